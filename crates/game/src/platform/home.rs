//! The player's folder, and what has gone wrong in it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::files::usual_folder;
use super::format::Problem;

#[derive(Resource)]
pub(crate) struct Home {
    pub path: PathBuf,
    untold: Vec<(PathBuf, Problem)>,
    /// So that a lasting problem is told once, not at every move.
    told: HashSet<PathBuf>,
}

impl Default for Home {
    fn default() -> Self {
        Self::new(usual_folder())
    }
}

impl Home {
    pub fn new(path: PathBuf) -> Self {
        Self { path, untold: Vec::new(), told: HashSet::new() }
    }

    /// Where the player's own levels are.
    pub fn levels_folder(&self) -> PathBuf {
        self.path.join("levels")
    }

    pub fn report(&mut self, path: &Path, problem: Problem) {
        if self.told.insert(path.to_owned()) {
            self.untold.push((path.to_owned(), problem));
        }
    }

    /// Its next problem will be news again.
    pub fn report_mended(&mut self, path: &Path) {
        self.told.remove(path);
    }

    pub fn take_problems(&mut self) -> Vec<(PathBuf, Problem)> {
        std::mem::take(&mut self.untold)
    }
}
