//! A puzzle's totals, and the achievements that reward skill at it.

mod achievements;
pub(crate) mod feats;
mod page;
pub(crate) mod totals;

use bevy::prelude::*;

use super::playable::Playable;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_plugins((totals::plugin::<P>, achievements::plugin::<P>, page::plugin::<P>));
}
