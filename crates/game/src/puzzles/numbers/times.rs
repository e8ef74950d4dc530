//! Times as a stopwatch shows them.

use std::time::Duration;

use crate::prelude::*;

/// `9.05`, `1:09.05`, or a dash for no time.
pub(super) fn stopwatch(time: impl Into<Option<SolveTime>>, locale: &Locale) -> String {
    match time.into() {
        None => "–".to_owned(),
        Some(SolveTime::NotFinished) => tr!(locale, "numbers-not-finished"),
        Some(SolveTime::Hundredths(time)) => match (time / 100, time % 100) {
            (seconds @ ..60, part) => format!("{seconds}.{part:02}"),
            (seconds, part) => {
                format!("{}.{part:02}", clock_face(Duration::from_secs(seconds.into())))
            }
        },
    }
}

/// Steps a second, to one place.
pub(super) fn pace(steps: u32, time: Duration) -> String {
    match time.as_millis() {
        // The first slide starts the clock, so it alone has no pace.
        ..250 => "–".to_owned(),
        _ => format!("{:.1}", f64::from(steps) / time.as_secs_f64()),
    }
}

#[test]
fn the_stopwatch_shows_hundredths() {
    let shown = |time| stopwatch(SolveTime::Hundredths(time), &Locale(Language::English));
    assert_eq!([905, 6905].map(shown), ["9.05", "1:09.05"]);
}
