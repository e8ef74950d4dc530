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
