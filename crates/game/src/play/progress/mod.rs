//! The journal of all that the player has done, and all that is worked out from it.
//!
//! Start at [`entry`], which is what is stored, and [`summary`], which is what is shown.

pub(crate) mod achievements;
pub(crate) mod days;
pub(crate) mod documents;
pub(crate) mod entries;
pub(crate) mod entry;
pub(crate) mod export;
pub(crate) mod feats;
pub(crate) mod import;
pub(crate) mod journal;
pub(crate) mod keeping;
mod learning;
pub(crate) mod level_files;
pub(crate) mod migration;
pub(crate) mod own_data;
mod past;
pub(crate) mod ranking;
pub(crate) mod recording;
pub(crate) mod records;
pub(crate) mod saved;
pub(crate) mod series;
pub(crate) mod splits;
pub(crate) mod stakes;
pub(crate) mod summary;
pub(crate) mod totals;

use bevy::prelude::*;

use self::migration::folder::Converters;
use crate::play::board::playable::Playable;

pub(super) fn shared_plugin(app: &mut App) {
    app.add_plugins(keeping::plugin);
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.world_mut().get_resource_or_init::<Converters>().add::<P>();
    app.add_plugins((recording::plugin::<P>, achievements::plugin::<P>));
}
