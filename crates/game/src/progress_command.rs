//! `popslide progress`: the totals, an export or a merge, with no window.

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use puzzle_core::{Phrase, phrase};

use crate::interface::locale::{Locale, io_cause};
use crate::interface::screen::PuzzleId;
use crate::platform::exported::MOST_BYTES;
use crate::platform::files::{printable_path, read_at_most, write_atomically};
use crate::platform::format::Problem;
use crate::platform::frames::Redraw;
use crate::platform::home::Home;
use crate::platform::store::DATABASE_FILE;
use crate::play::progress::export::Export;
use crate::play::progress::import::Import;
use crate::play::progress::journal::Journal;
use crate::play::progress::keeping::news_of;
use crate::play::progress::migration::converter::Fault;
use crate::play::progress::migration::folder::{Converters, migrate};
use crate::play::progress::totals::Counts;
use crate::tr;

/// Prints what each puzzle's statistics count. It is safe while the game is open.
#[derive(clap::Args, Debug)]
#[group(multiple = false)]
pub(crate) struct ProgressCommand {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Write all progress to a file
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// Add the progress in an exported file
    #[arg(long, value_name = "FILE")]
    merge: Option<PathBuf>,
}

impl ProgressCommand {
    /// Gives what to print. What the player should know besides goes to `warn`.
    pub fn run(
        &self,
        home: &Home,
        puzzles: &Converters,
        locale: &Locale,
        warn: &mut dyn FnMut(Phrase),
    ) -> Result<String, Phrase> {
        let mut journal =
            Journal::open(&home.path, puzzles.no_entries(), Redraw::default().waker());
        journal.refresh();
        wait_for(&mut journal, home, warn, |journal| journal.is_complete.then_some(()))?;
        for (path, fault) in migrate(&home.path, puzzles, &mut journal) {
            let (file, cause) = (printable_path(path), fault.cause());
            match fault {
                // An export or a count without it would be taken for the whole.
                Fault::Problem(Problem::Unreadable(_)) => {
                    return Err(phrase!("cannot-open", from = file, cause));
                }
                _ => warn(phrase!("file-damaged", file, cause)),
            }
        }
        let output = match (&self.export, &self.merge) {
            (Some(path), _) => export(&mut journal, home, path, warn).map(|news| locale.say(&news)),
            (_, Some(path)) => {
                merge(&mut journal, home, puzzles, path, warn).map(|news| locale.say(&news))
            }
            _ => Ok(self.report(&journal, puzzles, locale)),
        }?;
        // What was asked for is done, even if a migration cannot be stored.
        wait_for(&mut journal, home, warn, |journal| journal.is_settled().then_some(()))
            .unwrap_or_else(&mut *warn);
        Ok(output)
    }

    fn report(&self, journal: &Journal, puzzles: &Converters, locale: &Locale) -> String {
        let of_puzzle = |id: PuzzleId| {
            let Counts { games, wins, unaided_wins, .. } = journal.of(id).totals.counts();
            let unfinished = journal.of(id).played_games().count();
            match self.json {
                true => format!(
                    r#"{id:?}:{{"games":{games},"wins":{wins},"unaided_wins":{unaided_wins},"unfinished":{unfinished}}}"#
                ),
                false => tr!(
                    locale,
                    "progress-line",
                    puzzle = phrase!(id),
                    games,
                    wins,
                    unaided_wins,
                    unfinished
                ),
            }
        };
        let parts = Vec::from_iter(puzzles.ids().map(of_puzzle));
        if self.json { format!("{{{}}}", parts.join(",")) } else { parts.join("\n") }
    }
}

fn export(
    journal: &mut Journal,
    home: &Home,
    path: &Path,
    warn: &mut dyn FnMut(Phrase),
) -> Result<Phrase, Phrase> {
    let file = printable_path(path);
    let failed = |error: io::Error| {
        phrase!("cannot-export", cause = phrase!("in-part", part = &file, cause = io_cause(&error)))
    };
    // A slip must not write the export over the database or a backup of it.
    if read_at_most(path, 64).is_ok_and(|start| start.starts_with(b"SQLite")) {
        return Err(failed(io::ErrorKind::AlreadyExists.into()));
    }
    let mut export = Export::new(journal, &home.levels_folder()).map_err(failed)?;
    export
        .left_out
        .iter()
        .for_each(|name| warn(phrase!("level-not-exported", file = printable_path(name))));
    to_the_end(|| export.step())
        .and_then(|bytes| write_atomically(path, &bytes))
        .map_err(failed)?;
    Ok(phrase!("file-saved", file = &file))
}

fn merge(
    journal: &mut Journal,
    home: &Home,
    puzzles: &Converters,
    path: &Path,
    warn: &mut dyn FnMut(Phrase),
) -> Result<Phrase, Phrase> {
    let (file, levels) = (printable_path(path), home.levels_folder());
    let refused = |cause: Phrase| phrase!("cannot-merge", file = &file, cause);
    let failed = |error: io::Error| refused(io_cause(&error));
    let mut import = Import::new(read_at_most(path, MOST_BYTES + 1).map_err(failed)?, puzzles);
    let imported = to_the_end(|| import.step()).map_err(|rejection| refused(rejection.cause()))?;
    let (count, ours) = (imported.left_out, journal.take_stock(&levels).map_err(failed)?);
    let entries = imported.entries(journal);
    journal.merge(entries);
    wait_for(journal, home, warn, Journal::merged)?.map_err(failed)?;
    if let Err(error) =
        journal.remove_former_levels(&levels, ours).and_then(|()| journal.write_arrivals(&levels))
    {
        warn(phrase!("cannot-save", file = printable_path(&levels), cause = io_cause(&error)));
    }
    Ok(phrase!("merged", file = &file, count))
}

fn to_the_end<T>(mut step: impl FnMut() -> ControlFlow<T, usize>) -> T {
    loop {
        if let ControlFlow::Break(outcome) = step() {
            return outcome;
        }
    }
}

fn wait_for<T>(
    journal: &mut Journal,
    home: &Home,
    warn: &mut dyn FnMut(Phrase),
    outcome: impl Fn(&mut Journal) -> Option<T>,
) -> Result<T, Phrase> {
    loop {
        let polled = journal.poll();
        polled.recoveries.iter().for_each(|recovery| warn(news_of(recovery)));
        if let Some(problem) = polled.problems.into_iter().next() {
            let from = printable_path(home.path.join(DATABASE_FILE));
            return Err(phrase!("cannot-open", from, cause = Fault::from(problem).cause()));
        }
        match outcome(journal) {
            Some(outcome) => return Ok(outcome),
            None if polled.has_more => {}
            None => std::thread::sleep(Duration::from_millis(1)),
        }
    }
}
