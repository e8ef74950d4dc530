//! A puzzle's levels: the packs that ship with it, the player's own, and the picker.

pub(crate) mod arranging;
pub(crate) mod bin;
mod cards;
pub(crate) mod dialogs;
pub(crate) mod history;
mod keeping;
pub(crate) mod naming;
pub(crate) mod own_file;
mod own_game;
mod pack_page;
pub(crate) mod packs;
pub(crate) mod picker;
pub(crate) mod shelf;

use bevy::prelude::*;
use puzzle_core::{Level, ReadError, Reader};

use self::history::OwnLevels;
use self::picker::Picker;
use super::sharing::given::opener_of;
use super::sharing::shareable::Shareable;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::Action;
use crate::play::board::registry::Puzzles;

pub(crate) fn plugin<P: Shareable>(app: &mut App) {
    app.world_mut().resource_mut::<Puzzles>().entry(P::ID).receive =
        Some(|bytes| (Reader::new(bytes).fit::<P>(), receive::<P>(bytes)));
    app.add_plugins((packs::plugin::<P>, shelf::plugin::<P>, history::plugin::<P>))
        .add_plugins((picker::plugin::<P>, pack_page::plugin::<P>, dialogs::plugin::<P>))
        .add_plugins((own_game::plugin::<P>, bin::plugin::<P>, keeping::plugin::<P>))
        .add_observer(keep_file::<P>);
    naming::add_once(app);
}

/// A board or a game opens at once. A level file also joins the player's own levels.
fn receive<P: Shareable>(bytes: &[u8]) -> Result<Action, ReadError> {
    let levels = Reader::new(bytes).read_each::<P>()?;
    if !levels.is_level_file() {
        return Reader::new(bytes).read().map(opener_of::<P>);
    }
    let mut levels: Vec<_> = levels.collect();
    if levels.iter().all(Result::is_err) {
        levels.remove(0)?;
    }
    let only = if levels.len() == 1 { levels.remove(0).ok() } else { None };
    Ok(Action::triggering(KeepFile(bytes.to_vec(), only)))
}

/// A level file that has been opened, with its level if it has only one.
#[derive(Event, Clone)]
struct KeepFile<P: Shareable>(Vec<u8>, Option<Level<P>>);

fn keep_file<P: Shareable>(
    request: On<KeepFile<P>>,
    mut levels: OwnLevels<P>,
    mut picker: ResMut<Picker<P>>,
) {
    let kept = levels.keep(&request.0).inspect(|file| picker.show_file(file, 0));
    match (request.1.clone(), kept) {
        (Some(level), _) => opener_of(level).take(&mut levels.commands),
        (None, Some(_)) => _ = levels.commands.write_message(Go::To(Screen::Of(P::ID, Page::Pack))),
        (None, None) => {}
    }
}
