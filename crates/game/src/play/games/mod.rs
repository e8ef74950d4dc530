//! Starting games, saving them at every change, and taking them up again.

pub(crate) mod dealer;
pub(crate) mod saving;
pub(crate) mod starting;

use bevy::prelude::*;

use crate::play::board::playable::Playable;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_plugins((saving::plugin::<P>, starting::plugin::<P>));
}
