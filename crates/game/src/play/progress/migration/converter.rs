//! Turns one puzzle's old files into opening entries.
//!
//! Their ids come from their contents, so the same file read twice, or from an export too, adds nothing.

use std::collections::HashMap;
use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Phrase, phrase};
use serde::de::IgnoredAny;

use super::formats::{
    BothGames, GameFile, LessonsDone, RecordLine, RecordTable, Records, SolverResults, Statistics,
    StoredHeading, TimedSeed, Times, TimesOfSize,
};
use super::overtaken::without_overtaken;
use crate::platform::format::{Problem, decode, parse_up_to};
use crate::play::board::playable::{Dealt, Heading, Playable};
use crate::play::progress::entries::Entries;
use crate::play::progress::entry::{
    Document, Entry, Fact, Moves, Opening, Record, SavedGame, Solve, SolveTime,
};
use crate::play::progress::own_data::OWN_DATA;
use crate::play::progress::ranking::Ranking;
use crate::play::progress::recording::finish_of;
use crate::play::progress::totals::Totals;
use crate::play::session::origin::{Label, Origin, Source};
use crate::play::session::state::{Help, Session, board_id, fingerprint};
use crate::play::session::version::Version;

/// The limits of one file. They are far above what a release could have written.
const MOST_TABLES: usize = 20_000;
const MOST_TIMES: usize = 20_000;

/// Why an old file is not taken.
#[derive(Debug)]
pub(crate) enum Fault {
    Problem(Problem),
    /// It is past a limit, or no such file at all.
    Refused(Phrase),
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

pub(crate) trait Converter: Send {
    /// Nothing, where the file at this path is not this puzzle's.
    fn convert(&mut self, path: &str, bytes: &[u8]) -> Option<Result<(), Fault>>;

    /// All the entries, less any unfinished game that `known` has gone on from.
    fn conclude(&mut self, known: &Entries) -> Vec<Entry>;
}

pub(crate) fn converter<P: Playable>() -> Box<dyn Converter> {
    Box::new(OldFiles::<P> {
        entries: Vec::new(),
        statistics: Vec::new(),
        solves: Vec::new(),
        has_any: false,
        puzzle: PhantomData,
    })
}

struct OldFiles<P> {
    entries: Vec<Entry>,
    statistics: Vec<Statistics>,
    /// Each with its place in its series, since they have no dates.
    solves: Vec<(usize, Solve)>,
    has_any: bool,
    puzzle: PhantomData<P>,
}

/// The kind of the file at `path`, and which of its numbered successors it is.
fn kind_of<'a>(path: &'a str, puzzle: &str) -> Option<(&'a str, u16)> {
    if let Some((folder, name)) = path.split_once('/') {
        return name.strip_prefix(puzzle)?.starts_with('/').then_some((folder, 0));
    }
    let (stem, number) = stem_and_number(path)?;
    Some((stem.strip_suffix(puzzle)?.strip_suffix('-')?, number))
}

/// After a file that it could not read, a release went on in `<stem>.1.ron`, and so on.
pub(crate) fn stem_and_number(path: &str) -> Option<(&str, u16)> {
    let stem = path.strip_suffix(".ron")?;
    Some(
        stem.rsplit_once('.')
            .and_then(|(stem, number)| Some((stem, number.parse().ok()?)))
            .unwrap_or((stem, 0)),
    )
}

impl<P: Playable> Converter for OldFiles<P> {
    fn convert(&mut self, path: &str, bytes: &[u8]) -> Option<Result<(), Fault>> {
        let (kind, number) = kind_of(path, P::ID)?;
        let outcome = match kind {
            "records" => self.records(bytes),
            "data" if P::ID == "numbers" => self.times(bytes),
            "games" | "finished" | "game" => self.games(kind, bytes).map_err(Fault::from),
            "statistics" | "daily" | "lessons" | "training" | "draft" | "data" => {
                self.small_file(kind, number, bytes).map_err(Fault::from)
            }
            _ => return None,
        };
        self.has_any = true;
        Some(outcome)
    }

    fn conclude(&mut self, known: &Entries) -> Vec<Entry> {
        let mut finished = Totals::default();
        self.entries.iter().filter_map(Entry::finish).for_each(|finish| finished.add(finish));
        if self.has_any {
            self.add_totals(finished.sums());
        }
        let mut ended = HashMap::new();
        for entry in self.entries.iter().rev() {
            ended.extend(entry.finish().map(|finish| (finish.board, entry.at)));
        }
        for (place, solve) in std::mem::take(&mut self.solves) {
            self.add(ended.get(&solve.board).copied().unwrap_or(place as i64), Fact::Solve(solve));
        }
        without_overtaken::<P>(std::mem::take(&mut self.entries), known.of(P::ID))
    }
}

impl<P: Playable> OldFiles<P> {
    fn add(&mut self, at: i64, fact: Fact) -> u64 {
        let entry = Entry::derived(at, P::ID, fact);
        let id = entry.id;
        self.entries.push(entry);
        id
    }

    fn add_opening(&mut self, at: i64, opening: Opening) {
        self.add(at, Fact::Opening(Box::new(opening)));
    }

    fn add_state(&mut self, at: i64, subject: u64, contents: &str, document: Document) {
        let version = Version::default().next(fingerprint(contents.as_bytes()));
        self.add(at, Fact::State { subject, version, document: Some(document) });
    }

    fn small_file(&mut self, kind: &str, number: u16, bytes: &[u8]) -> Result<(), Problem> {
        match kind {
            "statistics" => self.statistics.push(parse_up_to(1, bytes)?),
            "training" => self.add_opening(0, Opening::Training(parse_up_to(1, bytes)?)),
            "daily" => {
                for (day, solver) in parse_up_to::<SolverResults>(1, bytes)? {
                    self.add_opening(
                        0,
                        Opening::DayMarks { day, marks: Ranking::of::<P>().medal_marks(solver) },
                    );
                }
            }
            "lessons" => {
                for lesson in parse_up_to::<LessonsDone>(1, bytes)?.done {
                    self.add(0, Fact::LessonStep { lesson, step: 0, is_last: true });
                }
            }
            // Only the editor, or the puzzle itself, knows what else these must be.
            _ => {
                parse_up_to::<IgnoredAny>(u32::MAX, bytes)?;
                let text = decode(bytes)?.into_owned();
                let (subject, document) = match kind {
                    "draft" => (fingerprint(text.as_bytes()), Document::Draft(text.clone())),
                    _ => (OWN_DATA, Document::Own(text.clone())),
                };
                self.add_state(number.into(), subject, &text, document);
            }
        }
        Ok(())
    }

    fn records(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let tables: Records = parse_up_to(1, bytes)?;
        if tables.len() > MOST_TABLES {
            return Err(Fault::Refused(phrase!("too-many-tables", most = MOST_TABLES)));
        }
        for (category, RecordTable { title, records }) in tables {
            // Every language can name a level or a day.
            let title = if Source::of_category(&category).is_some() { default() } else { title };
            for RecordLine { game, result, seconds, date, coach, hints } in records {
                let help = Help { coach, hints, others_moves: false };
                let record = Record {
                    game,
                    result,
                    seconds,
                    hundredths: None,
                    day: date.date_naive(),
                    help,
                    attempt: None,
                };
                let (category, title) = (category.clone(), title.clone());
                self.add_opening(
                    date.timestamp_millis(),
                    Opening::Record { category, title, record },
                );
            }
        }
        Ok(())
    }

    fn times(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let times: Times = parse_up_to(1, bytes)?;
        if times.values().map(|it| it.solves.len()).sum::<usize>() > MOST_TIMES {
            return Err(Fault::Refused(phrase!("too-many-times", most = MOST_TIMES)));
        }
        for (size, TimesOfSize { solves, best }) in times {
            let (category, (width, height)) =
                (format!("shuffled/{size}"), size.split_once('x').unwrap_or_default());
            for (place, TimedSeed { seed, hundredths }) in solves.into_iter().enumerate() {
                let mode = ron::from_str(&format!(
                    "Shuffled(width: {width}, height: {height}, seed: {seed})"
                ));
                let board = board_id(
                    &P::make(&mode.map_err(Problem::from)?).map_err(Problem::damaged)?.game,
                );
                let (time, averages) =
                    (SolveTime::Hundredths(hundredths), [(1, hundredths)].into());
                self.solves
                    .push((place, Solve { category: category.clone(), board, time, averages }));
            }
            let best =
                [1, 5, 12].into_iter().zip(best).filter_map(|(span, best)| Some((span, best?)));
            self.add_opening(0, Opening::BestTimes { category, best: best.collect() });
        }
        Ok(())
    }

    fn games(&mut self, kind: &str, bytes: &[u8]) -> Result<(), Problem> {
        if kind != "game" {
            return self.game(parse_up_to(2, bytes)?, kind == "finished");
        }
        let BothGames { game, set_aside } = parse_up_to::<BothGames<P::Mode>>(1, bytes)?;
        if let Some(other) = set_aside {
            self.game(
                GameFile { is_set_aside: other.heading.category == game.heading.category, ..other },
                false,
            )?;
        }
        self.game(game, false)
    }

    fn game(&mut self, file: GameFile<P::Mode>, is_finished: bool) -> Result<(), Problem> {
        let StoredHeading { category, title, note } = file.heading;
        let is_labelled = file.origin.is_outside() || file.origin == Origin::Editor;
        let dealt = Dealt {
            game: P::load(&file.code).map_err(Problem::damaged)?,
            star_marks: file.star_marks,
        };
        let made = dealt.game.moves().len().checked_sub(file.undone);
        let mut session = Session::new(dealt, file.origin, Heading::new(category, phrase!(P::ID)));
        session.seek(made.ok_or_else(|| Problem::damaged("undone"))?);
        session.label = is_labelled.then(|| Box::new(Label { name: title, note, ..default() }));
        (session.id, session.help, session.times) = (file.id, file.help, Vec::new());
        session.clock = Duration::from_millis(file.milliseconds);
        if is_finished {
            let of = self.add(file.last_played, Fact::Finish(Box::new(finish_of(&session))));
            let moves = Moves {
                code: file.code,
                times: Vec::new(),
                hinted: Vec::new(),
                star_marks: file.star_marks,
            };
            self.add(file.last_played, Fact::Replay { of, moves });
        } else if session.is_unfinished() {
            let saved = SavedGame { is_set_aside: file.is_set_aside, ..SavedGame::of(&session) };
            let contents = format!("{} {}", file.code, file.undone);
            self.add_state(file.last_played, file.id, &contents, Document::Game(Box::new(saved)));
        }
        Ok(())
    }

    /// A numbered file started from nothing, so it adds to the others as far as the finished games bear out.
    fn add_totals(&mut self, finished: [i64; 5]) {
        let counts = |it: &Statistics| {
            [it.games, it.wins, it.wins_without_hints, it.wins_without_hints, it.moves]
        };
        let surplus = std::array::from_fn(|index| {
            let all = || self.statistics.iter().map(|it| i64::from(counts(it)[index]));
            all().sum::<i64>().min(all().fold(finished[index], i64::max)) - finished[index]
        });
        let mut feats: Vec<_> = self.statistics.drain(..).flat_map(|it| it.bests).collect();
        // So that the greatest of each comes last, and stays.
        feats.sort();
        self.add_opening(0, Opening::Totals { surplus, feats: feats.into_iter().collect() });
    }
}
