//! Copying a board or a game as a code, and opening one that comes from outside.

pub(crate) mod copying;
pub(crate) mod given;
pub(crate) mod pars;
pub(crate) mod shareable;

use bevy::prelude::*;
use puzzle_core::Reader;

use self::given::{open_given, opener_of};
use self::shareable::Shareable;
use crate::play::board::registry::Puzzles;

pub(crate) fn plugin<P: Shareable>(app: &mut App) {
    let mut puzzles = app.world_mut().resource_mut::<Puzzles>();
    let entry = puzzles.entry(P::ID);
    entry.read_level = Some(|reader| reader.read().map(opener_of::<P>));
    entry.receive = Some(|bytes| {
        (Reader::new(bytes).fit::<P>(), Reader::new(bytes).read().map(opener_of::<P>))
    });
    app.add_observer(open_given::<P>).add_plugins((copying::plugin::<P>, pars::plugin::<P>));
}
