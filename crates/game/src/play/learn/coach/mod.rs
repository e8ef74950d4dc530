//! Hints, the coach, and the solver's own play.

pub(crate) mod advisor;
pub(crate) mod coachable;
mod explaining;
pub(crate) mod hints;
pub(crate) mod marks;
pub(crate) mod wording;

use bevy::prelude::*;

use self::coachable::Coachable;

pub(crate) fn plugin<P: Coachable>(app: &mut App) {
    app.add_plugins((
        advisor::plugin::<P>,
        hints::plugin::<P>,
        explaining::plugin::<P>,
        marks::plugin::<P>,
    ));
}
