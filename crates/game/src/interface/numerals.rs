//! Numbers and times as they are shown.

use std::time::Duration;

use chrono::DateTime;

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
