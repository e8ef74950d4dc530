//! Exporting all progress as one file, and merging such a file in.

pub(crate) mod dialog;
pub(crate) mod games;
pub(crate) mod kinds;
