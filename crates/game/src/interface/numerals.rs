//! Numbers and times as they are shown.

use std::time::Duration;

use chrono::{DateTime, Datelike};

use super::locale::Locale;
use crate::tr;

/// `1184` as `1,184`.
pub fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `0:04`, or `1:02:03` from an hour up.
pub fn clock_face(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// `2026-12-25 14:05`, in local time, of milliseconds since 1970.
pub(crate) fn date_and_time(timestamp: i64) -> String {
    let time = DateTime::from_timestamp_millis(timestamp).unwrap_or_default();
    time.with_timezone(&chrono::Local).format("%Y-%m-%d %H:%M").to_string()
}

/// `9.05` or `1:09.05`, of hundredths of a second.
pub(crate) fn hundredths(time: u32) -> String {
    match (time / 100, time % 100) {
        (seconds @ ..60, part) => format!("{seconds}.{part:02}"),
        (seconds, part) => format!("{}.{part:02}", clock_face(Duration::from_secs(seconds.into()))),
    }
}

/// The player's own date at so many milliseconds since 1970.
pub(crate) fn date_of(timestamp: i64) -> chrono::NaiveDate {
    DateTime::from_timestamp_millis(timestamp)
        .unwrap_or_default()
        .with_timezone(&chrono::Local)
        .date_naive()
}

#[test]
fn the_stopwatch_shows_hundredths() {
    assert_eq!([905, 6905].map(hundredths), ["9.05", "1:09.05"]);
}

/// `22 Dec`, in the player's language.
pub(crate) fn short_date(date: chrono::NaiveDate, locale: &Locale) -> String {
    tr!(locale, "date-short", day = date.day(), month = date.month())
}
