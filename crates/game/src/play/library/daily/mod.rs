//! A board for each day, its medal, and the calendar of days gone by.

pub(crate) mod board;
mod calendar;
pub(crate) mod chosen;
mod medals;
mod page;
mod results;

use bevy::prelude::*;

use self::board::Daily;

pub(crate) fn plugin<P: Daily>(app: &mut App) {
    app.add_plugins((
        board::plugin::<P>,
        medals::plugin::<P>,
        chosen::plugin::<P>,
        page::plugin::<P>,
        results::plugin::<P>,
    ));
}
