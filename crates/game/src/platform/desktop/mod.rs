//! Linux, Windows and macOS. Most files here have a namesake in `web`, with the same functions.

pub(super) mod adapter;
pub(super) mod alarm;
mod backups;
pub(crate) mod console;
pub(super) mod database;
pub(super) mod dialogs;
pub(super) mod disk;
pub(super) mod sound;
mod sqlite;
pub(super) mod start;
