//! A puzzle's levels: the packs that ship with it, the player's own, and the picker.

pub(crate) mod packs;
pub(crate) mod picker;
pub(crate) mod shelf;

use bevy::prelude::*;
use puzzle_core::{ReadError, Reader};

use self::picker::Picker;
use self::shelf::shelve;
use super::registry::{Opener, Puzzles};
use super::sharing::given::opener_of;
use super::sharing::shareable::Shareable;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::store::Store;
use crate::tr;

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.world_mut().resource_mut::<Puzzles>().entry(P::ID).receive = Some(receive::<P>);
    app.add_plugins((packs::plugin::<P>, shelf::plugin::<P>, picker::plugin::<P>));
}

/// A board or a game opens at once. A level file also joins the player's own levels.
fn receive<P: Shareable>(bytes: &[u8]) -> Result<Opener, ReadError> {
    let mut levels = Reader::new(bytes).read_pack::<P>()?.levels;
    let level_file = Reader::new(bytes).read_each::<P>()?.is_level_file().then(|| bytes.to_vec());
    Ok(Box::new(move |world| {
        if let Some(file) = level_file {
            keep(&file, world);
        }
        if levels.len() == 1 {
            opener_of(levels.remove(0))(world);
        } else {
            world.resource_mut::<Picker<P>>().show_own_levels();
            world.write_message(Go::To(Screen::Of(P::ID, Page::Levels)));
        }
    }))
}

/// Keeps the very bytes that were just read, so that they read again.
fn keep(file: &[u8], world: &mut World) {
    // Named by its length and checksum, so that opening a file twice keeps it once.
    let id = (file.len() as u64) << 32 | u64::from(crc32fast::hash(file));
    let locale = world.resource::<Locale>();
    let notice = match shelve(&world.resource::<Store>().levels_folder(), id, file) {
        Ok(()) => Notice::news(tr!(locale, "saved-to-my-levels")),
        Err(error) => Notice::problem(locale.pick(&error).to_owned()),
    };
    world.write_message(notice);
}
