//! Teaching any puzzle: plans in stages, exercises, lessons and rated training.
//!
//! A puzzle explains itself through the optional methods of [`Coached`](crate::Coached). It offers
//! a course by implementing [`Taught`], and training by implementing [`Trained`].
//!
//! ```
//! use std::time::Duration;
//! use puzzle_core::teaching::Plan;
//! use puzzle_core::{Budget, Coach, klotski};
//!
//! let game: klotski::Game = "BAAC/BAAC/DEEF/DGHF/I..J".parse()?;
//! let coach = Coach::default();
//! coach.search(&game, &Budget::new(Duration::from_secs(60)));
//! let plan = Plan::new(&game, coach.advice(&game).unwrap().line);
//! assert_eq!(plan.stages.last().unwrap().title.chinese(), "曹操出关");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod detour;
mod exercise;
mod guide;
mod lesson;
mod plan;
mod training;

pub use detour::{Detour, Return};
pub use exercise::{Exercise, Judgement, Support, Task};
pub use guide::{Guidance, Guide};
pub use lesson::{Lesson, Taught};
pub use plan::{MoveName, Plan, Stage};
pub use training::{Pick, Trained, Training};

pub(crate) use detour::detours;
pub(crate) use plan::after;

/// Formats [`Words`](crate::Words) from two literals, which name their values inline.
macro_rules! words {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::Words::new(format!($english), format!($chinese))
    };
}
pub(crate) use words;
