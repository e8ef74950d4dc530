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
//! assert_eq!(plan.stages.last().unwrap().title.to_string(), "Cao Cao escapes");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use super::detour::{Detour, Return};
pub use super::exercise::{Exercise, Judgement, Support, Task};
pub use super::guide::{Guidance, Guide};
pub use super::lesson::{Lesson, Taught};
pub use super::plan::Plan;
pub use super::stage::{Mark, MoveName, Remark, Stage};
pub use super::training::{Pick, Trained, Training};
