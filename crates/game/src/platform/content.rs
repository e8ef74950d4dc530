//! The words, art and levels that the shell and the puzzles bring with them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use bevy::prelude::*;

/// Files by their paths in a checkout, such as `levels/klotski/traditional.ron`.
#[derive(Resource, Default)]
pub(crate) struct Content(BTreeMap<String, Cow<'static, [u8]>>);

/// A file of [`Content`] has been edited, by its path. Only the `dev` feature sends this.
#[derive(Message)]
pub(crate) struct ContentEdited(pub String);

impl Content {
    pub fn insert(&mut self, path: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.0.insert(path.into(), bytes.into());
    }

    /// The files whose paths start with `folder`, in the order of their paths.
    pub fn under(&self, folder: &str) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self.0.iter().filter(move |(path, _)| path.starts_with(folder));
        files.map(|(path, bytes)| (path.as_str(), &**bytes))
    }
}
