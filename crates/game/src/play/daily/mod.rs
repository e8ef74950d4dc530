//! A board for each day, its medal, and the calendar of days gone by.

mod board;
mod calendar;
pub(crate) mod medals;

use bevy::prelude::*;

pub use self::board::Daily;
pub(crate) use self::board::{finished_days, longest_streak};
#[cfg(test)]
pub(crate) use self::board::{open_day, streak};

pub(super) fn plugin<P: Daily>(app: &mut App) {
    app.add_plugins((board::plugin::<P>, medals::plugin::<P>, calendar::plugin::<P>));
}
