//! A puzzle's levels: the packs that ship with it, the player's own, and the picker.

pub(crate) mod arranging;
mod cards;
pub(crate) mod dialogs;
pub(crate) mod history;
pub(crate) mod naming;
pub(crate) mod own_file;
mod own_game;
mod pack_page;
pub(crate) mod packs;
pub(crate) mod picker;
pub(crate) mod shelf;

use bevy::prelude::*;
use puzzle_core::{ReadError, Reader};

use self::own_file::OwnFile;
use self::picker::Picker;
use super::registry::{Opener, Puzzles};
use super::sharing::given::opener_of;
use super::sharing::shareable::Shareable;
use crate::interface::screen::{Go, Page, Screen};

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.world_mut().resource_mut::<Puzzles>().entry(P::ID).receive = Some(receive::<P>);
    app.add_plugins((packs::plugin::<P>, shelf::plugin::<P>, history::plugin::<P>))
        .add_plugins((picker::plugin::<P>, pack_page::plugin::<P>, dialogs::plugin::<P>))
        .add_plugins(own_game::plugin::<P>);
    naming::add_once(app);
}

/// A board or a game opens at once. A level file also joins the player's own levels.
fn receive<P: Shareable>(bytes: &[u8]) -> Result<Opener, ReadError> {
    let levels = Reader::new(bytes).read_each::<P>()?;
    if !levels.is_level_file() {
        return Reader::new(bytes).read().map(opener_of::<P>);
    }
    let mut levels: Vec<_> = levels.collect();
    if levels.iter().all(Result::is_err) {
        levels.remove(0)?;
    }
    let only = if levels.len() == 1 { levels.remove(0).ok() } else { None };
    let bytes = bytes.to_vec();
    Ok(Box::new(move |world| {
        let kept: Option<OwnFile<P>> = history::keep(&bytes, world);
        if let Some(file) = &kept {
            world.resource_mut::<Picker<P>>().show_file(file, 0);
        }
        match (only, kept) {
            (Some(level), _) => opener_of(level)(world),
            (None, Some(_)) => _ = world.write_message(Go::To(Screen::Of(P::ID, Page::Pack))),
            (None, None) => {}
        }
    }))
}
