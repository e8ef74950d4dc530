//! A browser, reached through the scripts in the checkout's `web` folder.

pub(super) mod adapter;
pub(super) mod alarm;
pub(super) mod database;
pub(super) mod dialogs;
pub(super) mod disk;
mod log;
pub(crate) mod page;
pub(super) mod sound;
pub(super) mod start;
pub(crate) mod workers;
