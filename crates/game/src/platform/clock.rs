//! The date and the time of day.

use chrono::{DateTime, FixedOffset, NaiveDate, SubsecRound};

/// The local time, in whole seconds.
pub(crate) fn now() -> DateTime<FixedOffset> {
    chrono::Local::now().fixed_offset().trunc_subsecs(0)
}

pub(crate) fn today() -> NaiveDate {
    now().date_naive()
}

/// Milliseconds since 1970.
pub(crate) fn timestamp() -> i64 {
    chrono::Utc::now().timestamp_millis()
}

/// For how long in all the game has been a hidden tab, which is not told of that until it is shown.
pub(crate) fn time_hidden() -> std::time::Duration {
    #[cfg(target_family = "wasm")]
    return std::time::Duration::from_secs_f64(super::web::alarm::milliseconds_hidden() / 1000.0);
    #[cfg(not(target_family = "wasm"))]
    std::time::Duration::ZERO
}
