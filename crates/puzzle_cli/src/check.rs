//! `check`: every level of every file, going on past the bad ones.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use puzzle_core::{Level, Notation, Pack};

use crate::output::{self, Failure, Status, counted};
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

/// What the check of one level found.
pub enum Fault {
    Wrong(String),
    /// A limit ended the search first.
    Unproven(String),
}

/// Compares a par with the solver's count of `unit`s.
pub fn compare_par(par: usize, found: usize, optimal: bool, unit: &str) -> Result<(), Fault> {
    let length = counted(found, unit);
    if found < par {
        Err(Fault::Wrong(format!("the par is {par}, but it can be solved in {length}")))
    } else if !optimal {
        Err(Fault::Unproven(format!(
            "the par of {par} was not proven within the limits; the best found is {length}"
        )))
    } else if found > par {
        Err(Fault::Wrong(format!("the par is {par}, but it takes {length}")))
    } else {
        Ok(())
    }
}

struct Checker {
    searcher: Searcher,
    /// Files and folders already met, since links may lead to one twice, or round in a loop.
    visited: HashSet<PathBuf>,
    /// The file in which each puzzle's ids were first met.
    ids: HashMap<(&'static str, String), String>,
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
            checker.error(&format!("{}: the folder has no .ron files", input::name(path)));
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
            Err(error) => self.error(&Failure::Open(input::name(path), error)),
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
            Some(error) => error.to_string(),
            None => r#"the puzzle is neither "klotski", "star-pop" nor "numbers""#.to_owned(),
        };
        self.error(&format!("{name}: {cause}"));
        Ok(())
    }

    fn check_pack<P: Notation>(
        &mut self,
        file: &str,
        pack: &Pack<P>,
        verify: impl Fn(&Level<P>, &Searcher) -> Result<(), Fault>,
    ) -> Result<(), Failure> {
        let faults = self.errors + self.unproven;
        for (number, level) in (1..).zip(&pack.levels) {
            if self.searcher.was_interrupted() {
                return Ok(());
            }
            self.levels += 1;
            let place = match level.name.english() {
                "" => format!("{file}: level {number}"),
                name => format!("{file}: level {number} ({name})"),
            };
            output::notes(level).for_each(|note| output::tell(&format!("note: {place}: {note}")));
            match verify(level, &self.searcher) {
                Ok(()) => {}
                Err(Fault::Wrong(cause)) => self.error(&format!("{place}: {cause}")),
                Err(Fault::Unproven(cause)) => {
                    self.unproven += 1;
                    output::tell(&format!("unproven: {place}: {cause}"));
                }
            }
            let first =
                self.ids.entry((P::ID, level.id.clone())).or_insert_with(|| file.to_owned());
            if !level.id.is_empty() && first != file {
                output::tell(&format!(
                    "warning: {place}: shares its id, and so its records, with {first}"
                ));
            }
        }
        if faults == self.errors + self.unproven {
            output::print(&format!(
                "ok: {file}: {} of {}",
                counted(pack.levels.len(), "level"),
                P::ID
            ))?;
        }
        Ok(())
    }

    fn error(&mut self, message: &impl Display) {
        self.errors += 1;
        output::complain(message);
    }

    fn finish(self) -> Result<Status, Failure> {
        let interrupted = self.searcher.was_interrupted();
        output::print(&format!(
            "{} {} in {}: {}, {} unproven.",
            if interrupted { "Stopped after" } else { "Checked" },
            counted(self.levels, "level"),
            counted(self.files, "file"),
            counted(self.errors, "error"),
            self.unproven,
        ))?;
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
