//! Where boards come from, and go to: levels, the daily board, the editor and sharing.

pub(crate) mod campaign;
pub(crate) mod daily;
pub(crate) mod editor;
pub(crate) mod levels;
pub(crate) mod opening;
pub(crate) mod picture;
pub(crate) mod sharing;
