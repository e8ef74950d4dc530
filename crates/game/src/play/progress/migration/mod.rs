//! What earlier releases stored, as opening entries of the journal.

pub(crate) mod converter;
pub(crate) mod folder;
pub(crate) mod formats;
mod overtaken;
