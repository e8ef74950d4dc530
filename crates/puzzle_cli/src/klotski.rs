//! `solve klotski`, `generate klotski`, and the check of a Klotski level.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};
use puzzle_core::klotski::{self, Answer, Board, Game, Move};
use puzzle_core::{Level, Puzzle, phrase};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::fault::{self, Fault};
use crate::input::Source;
use crate::language::word;
use crate::options::Seed;
use crate::output::{self, Failure, Status};
use crate::search::{Limits, Searcher};
use crate::sheet;

pub const DEFAULT_TIME: Duration = Duration::from_secs(60);

const SOLVE_EXAMPLES: &str = "\
A board has a letter or digit for each piece, . for an empty cell, # for a wall and - for a gate.
Rows end at line ends or /. Rows and columns count from 0, from the top left.

Examples:
  echo BAAC/BAAC/DEEF/DGHF/I..J | popslide-cli solve klotski -
  echo 1A9BF0C | popslide-cli solve klotski - --metric steps --json
  popslide-cli solve klotski board.txt --goal=A=0,3 --goal=B=1,3
  popslide-cli solve klotski pack.ron --level 2
  popslide-cli solve klotski board.txt --sheet solution.svg";

#[derive(Args)]
#[command(after_help = SOLVE_EXAMPLES)]
pub struct SolveArgs {
    #[command(flatten)]
    source: Source,
    /// What to count
    #[arg(long, value_enum, default_value_t = Metric::Moves)]
    metric: Metric,
    /// Where a piece's top-left corner must end; repeat for several. Replaces the board's goals
    #[arg(long, value_name = "PIECE=ROW,COLUMN")]
    goal: Vec<String>,
    /// Also write the solution as a printable sheet of diagrams, in the system's language
    #[arg(long, value_name = "OUT.svg", conflicts_with = "all")]
    sheet: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, ValueEnum)]
enum Metric {
    /// Any run of slides by one piece is one
    Moves,
    /// Each cell slid is one
    Steps,
}

#[derive(Serialize)]
struct Solved<'a> {
    status: Verdict,
    length: Option<usize>,
    optimal: bool,
    moves: Vec<Slide<'a>>,
    states: u64,
    seconds: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Solved,
    Unsolvable,
    GaveUp,
}

#[derive(Serialize)]
struct Slide<'a> {
    piece: &'a str,
    path: String,
}

impl<'a> Slide<'a> {
    fn new(board: &'a Board, action: &Move) -> Self {
        let path = action.path.iter().map(|step| step.letter()).collect();
        Self { piece: board.pieces()[action.piece].name(), path }
    }
}

fn steps(moves: &[Slide]) -> usize {
    moves.iter().map(|slide| slide.path.len()).sum()
}

pub fn solve(args: &SolveArgs) -> Result<Status, Failure> {
    if let Some(sheet) = &args.sheet {
        sheet::check_path(sheet, args.source.path())?;
    }
    let goals: Vec<_> = args.goal.iter().map(|goal| ("goal", goal.as_str())).collect();
    let searcher = || Searcher::new(&args.limits, DEFAULT_TIME, !args.json);
    args.source
        .solve_each(&goals, args.json, searcher, |level, searcher| answer(args, level, searcher))
}

fn answer(args: &SolveArgs, level: &Level<Game>, searcher: &Searcher) -> Result<Status, Failure> {
    let game = level.game.restarted();
    let metric = match args.metric {
        Metric::Moves => klotski::Metric::Moves,
        Metric::Steps => klotski::Metric::Steps,
    };
    if !args.json {
        output::print(&format!("{}\n{}\n", output::level(level), output::rows_and_keys(&game).1))?;
    }
    let (report, seconds) = searcher.run(|budget| klotski::solve(&game, metric, budget));

    let (status, moves, optimal) = match report.answer {
        Answer::Solved { moves, optimal, .. } => (Verdict::Solved, moves, optimal),
        Answer::Unsolvable => (Verdict::Unsolvable, Vec::new(), false),
        _ => (Verdict::GaveUp, Vec::new(), false),
    };
    let line = moves;
    let moves: Vec<Slide> = line.iter().map(|action| Slide::new(game.board(), action)).collect();
    let length = (status == Verdict::Solved).then(|| match args.metric {
        Metric::Moves => moves.len(),
        Metric::Steps => steps(&moves),
    });
    let solved = Solved { status, length, optimal, moves, states: report.states, seconds };
    if args.json {
        output::print_answer(&solved, level)?;
    } else {
        output::print(&describe(&solved, args.metric, searcher.was_interrupted()))?;
    }
    match &args.sheet {
        Some(path) if status == Verdict::Solved => sheet::write(path, level, &line)?,
        Some(_) => output::tell(&phrase!("cli-no-sheet")),
        None => {}
    }
    Ok(if status == Verdict::GaveUp { Status::GaveUp } else { Status::Answered })
}

fn describe(solved: &Solved, metric: Metric, interrupted: bool) -> String {
    let widest = solved.moves.iter().map(|slide| slide.piece.width()).max().unwrap_or(0);
    let line = |(number, slide): (usize, &Slide)| {
        format!("{number:4}. {} {}\n", output::padded(slide.piece, widest), slide.path)
    };
    let list: String = (1..).zip(&solved.moves).map(line).collect();
    let verdict = match solved.status {
        Verdict::Solved => {
            let steps = phrase!("cli-steps", count = steps(&solved.moves));
            let moves = phrase!("cli-moves", count = solved.moves.len());
            let (asked, other) = match metric {
                Metric::Moves => (moves, steps),
                Metric::Steps => (steps, moves),
            };
            phrase!("cli-klotski-solved", asked, other, proof = output::proof(solved.optimal))
        }
        Verdict::Unsolvable => phrase!("cli-klotski-unsolvable"),
        Verdict::GaveUp if interrupted => phrase!("cli-klotski-stopped"),
        Verdict::GaveUp => phrase!("cli-klotski-gave-up"),
    };
    let gap = if list.is_empty() { "" } else { "\n" };
    let positions = phrase!("cli-positions", count = solved.states);
    let effort =
        phrase!("cli-klotski-searched", positions, seconds = format!("{:.3}", solved.seconds));
    format!("{list}{gap}{}\n{}", word(&verdict), word(&effort))
}

#[derive(Args)]
#[command(after_help = "Example:\n  popslide-cli generate klotski --par 100 --seed 7 > board.txt")]
pub struct GenerateArgs {
    /// The fewest moves that solve the board, from 1 to 138
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    par: usize,
    #[command(flatten)]
    seed: Seed,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Generated<'a> {
    board: &'a str,
    goal: &'a str,
    par: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

pub fn generate(args: &GenerateArgs) -> Result<Status, Failure> {
    let (par, seed) = (args.par, args.seed.or_random());
    let board = klotski::generate(par, seed).map_err(|error| error.message())?;
    let (rows, keys) = output::rows_and_keys(&Game::new(board));
    if args.json {
        let goal = keys.trim_start_matches("goal: ");
        output::print_json(&Generated {
            board: &rows,
            goal,
            par,
            seed: args.seed.if_picked(seed),
        })?;
    } else {
        output::print(&format!("// par {par}, seed {seed}\n{}\n{keys}", rows.replace('/', "\n")))?;
    }
    Ok(Status::Answered)
}

/// Checks that the level can be solved, and that its par is the fewest moves.
pub fn verify(level: &Level<Game>, searcher: &Searcher) -> Result<(), Fault> {
    let game = level.game.restarted();
    let (report, _) = searcher.run(|budget| klotski::solve(&game, klotski::Metric::Moves, budget));
    let (found, optimal) = match report.answer {
        Answer::Solved { moves, optimal, .. } => (moves.len(), optimal),
        Answer::Unsolvable => return Err(Fault::Wrong(phrase!("check-unsolvable"))),
        _ => return Err(Fault::Unproven(phrase!("check-no-solution"))),
    };
    level.target.map_or(Ok(()), |par| fault::compare_par(par, found, optimal, phrase!("cli-moves")))
}
