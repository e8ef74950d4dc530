//! `check`: every level of every file, going on past the bad ones.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use puzzle_core::{Level, Notation, Pack, Phrase, phrase};

use crate::fault::Fault;
use crate::language::word;
use crate::output::{self, Failure, Status};
use crate::search::{Limits, Searcher};
use crate::{input, klotski, numbers, star_pop};

const EXAMPLES: &str = "\
Each par is compared with the solver's. Each Star Pop solution is replayed, and must do its
mission and earn three stars. The exit status is 2 if anything is wrong, or else 3 if anything is
unproven.

Example:
  popslide-cli check levels my-pack.ron";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckArgs {
    /// Level files, or folders to search for .ron files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

struct Checker {
    searcher: Searcher,
    /// Files and folders already met, since links may lead to one twice, or round in a loop.
    visited: HashSet<PathBuf>,
    /// The file in which each puzzle's ids were first met.
    ids: HashMap<(&'static str, String), Phrase>,
    repeats: usize,
    files: usize,
    levels: usize,
    errors: usize,
    unproven: usize,
}

pub fn run(args: &CheckArgs) -> Result<Status, Failure> {
    let mut checker = Checker {
        searcher: Searcher::new(&args.limits, klotski::DEFAULT_TIME, true),
        visited: HashSet::new(),
        ids: HashMap::new(),
        repeats: 0,
        files: 0,
        levels: 0,
        errors: 0,
        unproven: 0,
    };
    for path in &args.paths {
        let before = (checker.files, checker.errors, checker.repeats);
        checker.visit(path)?;
        let met_nothing = before == (checker.files, checker.errors, checker.repeats);
        if met_nothing && !checker.searcher.was_interrupted() {
            checker.error(&phrase!("check-empty-folder", folder = input::name(path)));
        }
    }
    checker.finish()
}

impl Checker {
    fn visit(&mut self, path: &Path) -> Result<(), Failure> {
        let is_repeat = path.canonicalize().is_ok_and(|real| !self.visited.insert(real));
        self.repeats += usize::from(is_repeat);
        if is_repeat || self.searcher.was_interrupted() {
            return Ok(());
        }
        if input::is_standard_input(path) || !path.is_dir() {
            return self.check_file(path);
        }
        match contents(path) {
            Ok(paths) => paths.iter().try_for_each(|path| self.visit(path))?,
            Err(error) => self.error(&output::at(&input::name(path), error.to_string())),
        }
        Ok(())
    }

    fn check_file(&mut self, path: &Path) -> Result<(), Failure> {
        self.files += 1;
        let name = input::name(path);
        let bytes = match input::bytes(path) {
            Ok(bytes) => bytes,
            Err(failure) => {
                self.error(&failure);
                return Ok(());
            }
        };
        let as_klotski = match Pack::from_ron(&bytes) {
            Ok(pack) => return self.check_pack(&name, &pack, klotski::verify),
            Err(error) => error,
        };
        let as_star_pop = match Pack::from_ron(&bytes) {
            Ok(pack) => return self.check_pack(&name, &pack, |level, _| star_pop::verify(level)),
            Err(error) => error,
        };
        let as_numbers = match Pack::from_ron(&bytes) {
            Ok(pack) => return self.check_pack(&name, &pack, numbers::verify),
            Err(error) => error,
        };
        let errors = [as_klotski, as_star_pop, as_numbers];
        let cause = match errors.iter().find(|error| !error.is_other_puzzle()) {
            Some(error) => error.message(),
            None => phrase!("check-unknown-puzzle"),
        };
        self.error(&output::at(&name, cause));
        Ok(())
    }

    fn check_pack<P: Notation>(
        &mut self,
        file: &Phrase,
        pack: &Pack<P>,
        verify: impl Fn(&Level<P>, &Searcher) -> Result<(), Fault>,
    ) -> Result<(), Failure> {
        let faults = self.errors + self.unproven;
        for (number, level) in (1..).zip(&pack.levels) {
            if self.searcher.was_interrupted() {
                return Ok(());
            }
            self.levels += 1;
            let place = &match &level.name {
                name if name.is_empty() => phrase!("check-level", file, number),
                name => phrase!("check-named-level", file, number, name),
            };
            for note in &level.reading_notes {
                output::tell(&phrase!("check-note", place, note));
            }
            match verify(level, &self.searcher) {
                Ok(()) => {}
                Err(Fault::Wrong(cause)) => self.error(&output::at(place, cause)),
                Err(Fault::Unproven(cause)) => {
                    self.unproven += 1;
                    output::tell(&phrase!("check-unproven", place, cause));
                }
            }
            let first = self.ids.entry((P::ID, level.id.clone())).or_insert_with(|| file.clone());
            if !level.id.is_empty() && first != file {
                output::tell(&phrase!("check-shared-id", place, file = &*first));
            }
        }
        if faults == self.errors + self.unproven {
            let levels = phrase!("cli-levels", count = pack.levels.len());
            output::print(&word(&phrase!("check-ok", file, levels, puzzle = P::ID)))?;
        }
        Ok(())
    }

    fn error(&mut self, message: &Phrase) {
        self.errors += 1;
        output::complain(message);
    }

    fn finish(self) -> Result<Status, Failure> {
        let interrupted = self.searcher.was_interrupted();
        let summary =
            if interrupted { phrase!("check-stopped") } else { phrase!("check-finished") }
                .with("levels", phrase!("cli-levels", count = self.levels))
                .with("files", phrase!("cli-files", count = self.files))
                .with("errors", phrase!("cli-errors", count = self.errors))
                .with("unproven", self.unproven);
        output::print(&word(&summary))?;
        Ok(match (self.errors, self.unproven) {
            (0, 0) if !interrupted => Status::Answered,
            (0, _) => Status::GaveUp,
            _ => Status::BadInput,
        })
    }
}

/// A folder's level files and folders, in order, without the hidden ones.
fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, is_hidden) =
            (entry.path(), entry.file_name().to_string_lossy().starts_with('.'));
        let is_ron = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
        // A broken link is worth reporting; a pipe would never end.
        if !is_hidden && (path.is_dir() || (is_ron && (path.is_file() || !path.exists()))) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}
