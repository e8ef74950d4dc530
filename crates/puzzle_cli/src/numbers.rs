//! `solve numbers`, `generate numbers`, and the check of a Numbers level.

use std::time::Duration;

use clap::Args;
use clap::builder::PossibleValuesParser;
use puzzle_core::numbers::{self, Answer, Game, Goal};
use puzzle_core::{Level, Size, phrase};
use serde::Serialize;

use crate::fault::{self, Fault};
use crate::input::Source;
use crate::language::word;
use crate::options::{self, Seed};
use crate::output::{self, Failure, Status};
use crate::search::{Limits, Searcher};

const DEFAULT_TIME: Duration = Duration::from_secs(60);

const SOLVE_EXAMPLES: &str = "\
A board is numbers between spaces or commas, with 0 or . for the gap. Rows end at line ends or /.
Each letter of a solution, U, D, L or R, is the way that a tile slides into the gap.

Examples:
  echo 1 2 3/4 0 6/7 5 8 | popslide-cli solve numbers -
  popslide-cli generate numbers --size 10x10 | popslide-cli solve numbers - --time 1
  popslide-cli solve numbers boards.txt --goal gap-first --all --json";

#[derive(Args)]
#[command(after_help = SOLVE_EXAMPLES)]
pub struct SolveArgs {
    #[command(flatten)]
    source: Source,
    /// Where the tiles end, in place of the board's own goal [default: gap-last]
    #[arg(long, value_parser = PossibleValuesParser::new(Goal::ALL.map(Goal::name)))]
    goal: Option<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Serialize)]
struct Solved {
    status: &'static str,
    length: Option<usize>,
    optimal: bool,
    moves: String,
    goal: String,
    seconds: f64,
}

pub fn solve(args: &SolveArgs) -> Result<Status, Failure> {
    let searcher = || Searcher::new(&args.limits, DEFAULT_TIME, !args.json);
    let overrides: Vec<_> = args.goal.iter().map(|goal| ("goal", goal.as_str())).collect();
    args.source.solve_each(&overrides, args.json, searcher, |level, searcher| {
        answer(args, level, searcher)
    })
}

fn answer(args: &SolveArgs, level: &Level<Game>, searcher: &Searcher) -> Result<Status, Failure> {
    if !args.json {
        output::print(&output::level(level))?;
    }
    let solved = search(level, searcher);
    if args.json {
        output::print_answer(&solved, level)?;
    } else {
        let (name, rows) = (level.game.start().goal().name(), solved.goal.as_str());
        output::print(&format!("{}\n", word(&phrase!("cli-numbers-goal", name, rows))))?;
        output::print(&describe(&solved))?;
    }
    Ok(Status::Answered)
}

fn search(level: &Level<Game>, searcher: &Searcher) -> Solved {
    let goal = Level::new(Game::new(level.game.start().finished())).rows();
    match searcher.run(|budget| numbers::solve(level.game.start(), budget)) {
        (Answer::Solved { steps, optimal, .. }, seconds) => {
            let moves = steps.iter().map(|way| way.letter()).collect();
            Solved { status: "solved", length: Some(steps.len()), optimal, moves, goal, seconds }
        }
        (_, seconds) => {
            let moves = String::new();
            Solved { status: "unsolvable", length: None, optimal: false, moves, goal, seconds }
        }
    }
}

fn describe(solved: &Solved) -> String {
    let Some(length) = solved.length else {
        return word(&phrase!("cli-numbers-unsolvable"));
    };
    let mut text = String::new();
    for (index, letter) in solved.moves.chars().enumerate() {
        match index {
            _ if index % 50 == 0 => text += &format!("{:4}. ", index + 1),
            _ if index % 5 == 0 => text += " ",
            _ => {}
        }
        text.push(letter);
        text.extend((index % 50 == 49 || index + 1 == length).then_some('\n'));
    }
    let gap = if text.is_empty() { "" } else { "\n" };
    let (steps, proof) = (phrase!("cli-steps", count = length), output::proof(solved.optimal));
    let effort = phrase!("cli-searched", seconds = format!("{:.3}", solved.seconds));
    format!("{text}{gap}{}\n{}", word(&phrase!("cli-numbers-solved", steps, proof)), word(&effort))
}

#[derive(Args)]
#[command(after_help = "Example:\n  popslide-cli generate numbers --size 5x5 --seed 7 > board.txt")]
pub struct GenerateArgs {
    /// Columns and rows, from 2x2 to 10x10
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "4x4")]
    size: Size,
    #[command(flatten)]
    seed: Seed,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

fn size(text: &str) -> Result<Size, String> {
    let (width, height) = options::sides(text)?;
    let fits = numbers::SIDES.contains(&width) && numbers::SIDES.contains(&height);
    let (least, most) = numbers::SIDES.into_inner();
    let size = Size::new(width, height).ok().filter(|_| fits);
    size.ok_or_else(|| format!("a board must be from {least}×{least} to {most}×{most}"))
}

#[derive(Serialize)]
struct Generated {
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

pub fn generate(args: &GenerateArgs) -> Result<Status, Failure> {
    let seed = args.seed.or_random();
    let board = numbers::generate(args.size, seed);
    let board = board.map_err(|error| error.message())?.to_string();
    if args.json {
        output::print_json(&Generated { board, seed: args.seed.if_picked(seed) })?;
    } else {
        output::print(&format!("// seed {seed}\n{}", board.replace('/', "\n")))?;
    }
    Ok(Status::Answered)
}

/// Checks that the level can be solved, and that its par is the fewest steps.
pub fn verify(level: &Level<Game>, searcher: &Searcher) -> Result<(), Fault> {
    if !level.game.start().is_solvable() {
        return Err(Fault::Wrong(phrase!("check-unsolvable")));
    }
    let Some(par) = level.target else { return Ok(()) };
    let solved = search(level, searcher);
    fault::compare_par(par, solved.length.unwrap_or_default(), solved.optimal, phrase!("cli-steps"))
}
