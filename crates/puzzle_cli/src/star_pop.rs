//! `solve star-pop`, `generate star-pop`, and the check of a Star Pop level.

use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Args, value_parser};
use puzzle_core::star_pop::{
    self, Collapse, Deal, Game, Mission, MissionOutlook, Move, Outcome, Rules, Scoring, Solution,
    Tile,
};
use puzzle_core::{Cell, Grid, Level, Notation, Phrase, Puzzle, Size, phrase};
use serde::Serialize;

use crate::fault::Fault;
use crate::input::Source;
use crate::language::word;
use crate::options::{self, Seed};
use crate::output::{self, Failure, Status};
use crate::search::{Limits, Searcher};

const DEFAULT_TIME: Duration = Duration::from_secs(1);

const SOLVE_EXAMPLES: &str = "\
A board has a digit or letter for each colour, and . for an empty cell. Rows end at line ends or /.
The special tiles are # stone, * rainbow, > and ^ rockets, ! bomb and $ gem.
Each move is the row and column, from 0, of a tile on the board as it then stands.

Examples:
  echo 1122/1332/1232 | popslide-cli solve star-pop -
  popslide-cli solve star-pop board.csv --rules popstar --time 10 --json
  echo 3x2c3s2:1,1,2,3,3,2 | popslide-cli solve star-pop - --rules samegame
  echo '2$3!/11*2/#23>' | popslide-cli solve star-pop - --mission 'stones gems' --limit 2";

#[derive(Args)]
#[command(after_help = SOLVE_EXAMPLES)]
pub struct SolveArgs {
    #[command(flatten)]
    source: Source,
    /// How to score [default: the board's, or classic]
    #[arg(long, value_name = "R", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Scoring::ALL.iter().map(|rules| rules.name())))]
    rules: Option<String>,
    /// How tiles close up [default: the board's, or columns]
    #[arg(long, value_name = "C", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Collapse::ALL.iter().map(|way| way.name())))]
    collapse: Option<String>,
    /// End the game after this many moves
    #[arg(long, value_name = "MOVES", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Whether a pop of six or more leaves a rocket or bomb [default: the board's, or off]
    #[arg(long, value_name = "B", ignore_case = true, value_parser = ["on", "off"])]
    #[arg(num_args = 0..=1, default_missing_value = "on")]
    boosters: Option<String>,
    /// Goals to meet before points count, such as 'stones=6 gems 1=20 group=12 clear score=900', or none
    #[arg(long, value_name = "GOALS")]
    mission: Option<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Serialize)]
struct Solved {
    score: u32,
    remaining: usize,
    optimal: bool,
    moves: Vec<[usize; 2]>,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    mission: Option<&'static str>,
}

/// The word for JSON and the sentence for people, where the game has a mission.
fn mission_verdict(game: &Game, solution: &Solution) -> Option<(&'static str, Phrase)> {
    (!game.rules().mission.is_empty()).then_some(match solution.mission {
        MissionOutlook::Done => ("done", phrase!("cli-mission-done")),
        MissionOutlook::Impossible => ("impossible", phrase!("cli-mission-impossible")),
        _ => ("unknown", phrase!("cli-mission-unknown")),
    })
}

fn pairs(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.row, cell.column]).collect()
}

pub fn solve(args: &SolveArgs) -> Result<Status, Failure> {
    let limit = args.limit.map(|limit| limit.to_string());
    let flags = [
        ("rules", &args.rules),
        ("collapse", &args.collapse),
        ("limit", &limit),
        ("boosters", &args.boosters),
        ("mission", &args.mission),
    ];
    let overrides = flags.into_iter().filter_map(|(key, value)| Some((key, value.as_deref()?)));
    let overrides: Vec<_> = overrides.collect();
    let searcher = || Searcher::new(&args.limits, DEFAULT_TIME, !args.json);
    args.source.solve_each(&overrides, args.json, searcher, |level, searcher| {
        answer(args, level, searcher)
    })
}

fn answer(args: &SolveArgs, level: &Level<Game>, searcher: &Searcher) -> Result<Status, Failure> {
    let game = level.game.restarted();
    if !args.json {
        output::print(&format!("{}\n{}\n", output::level(level), describe_rules(&game)))?;
    }
    let (solution, seconds) = searcher.run(|budget| star_pop::solve(&game, budget));
    if args.json {
        let Solution { score, remaining, optimal, .. } = solution;
        let moves = pairs(&solution.moves);
        let mission = mission_verdict(&game, &solution).map(|(key, _)| key);
        output::print_answer(
            &Solved { score, remaining, optimal, moves, seconds, mission },
            level,
        )?;
    } else {
        output::print(&describe(level, &solution, seconds))?;
    }
    Ok(if solution.mission == MissionOutlook::Unknown { Status::GaveUp } else { Status::Answered })
}

fn describe_rules(game: &Game) -> String {
    let Rules { scoring, collapse, .. } = game.rules();
    let others =
        game.key_values().into_iter().filter(|(key, _)| !["rules", "collapse"].contains(key));
    let others: String = others.map(|(key, value)| format!("\n{key}: {value}")).collect();
    format!("rules: {}\ncollapse: {}{others}", scoring.name(), collapse.name())
}

/// What a move took and left. `cells` are those of `game`'s starting board, under their own names.
fn describe_move(outcome: &Outcome, game: &Game, cells: &Grid<String>) -> String {
    let name = |tile| match tile {
        Tile::RowRocket => phrase!("cli-row-rocket"),
        Tile::ColumnRocket => phrase!("cli-column-rocket"),
        _ => phrase!("cli-bomb"),
    };
    let tiles = format!("{:4}", outcome.group_size());
    let mut parts = vec![match outcome.blasts.first() {
        Some(first) => phrase!("cli-blast", tiles, booster = name(first.tile)),
        None => {
            let like = game.start().tiles().find(|tile| tile.1 == outcome.removed[0].1);
            phrase!("cli-pop", tiles, colour = &cells[like.expect("pops bring no new colours").0])
        }
    }];
    let extras = [
        (outcome.blasts.len().saturating_sub(1), phrase!("cli-further-blasts")),
        (outcome.count(Tile::Stone), phrase!("cli-stones")),
        (outcome.gems.len(), phrase!("cli-gems")),
    ];
    let extras = extras.into_iter().filter(|&(count, _)| count > 0);
    parts.extend(extras.map(|(count, unit)| unit.with("count", count)));
    parts.extend(outcome.earned.map(|(_, tile)| phrase!("cli-leaves", booster = name(tile))));
    word(&Phrase::list(phrase!("between-items"), parts))
}

fn describe(level: &Level<Game>, solution: &Solution, seconds: f64) -> String {
    let (mut game, cells) = (level.game.restarted(), level.cells());
    let mut text = String::new();
    for (number, &cell) in (1..).zip(&solution.moves) {
        let outcome = game.play(&Move::Pop(cell)).expect("the solver makes only legal moves");
        let (cell, deed) = (cell.to_string(), describe_move(&outcome, &game, &cells));
        text += &format!("{number:4}. {cell:5} {deed}  +{}\n", outcome.points);
    }
    let gap = if text.is_empty() { "" } else { "\n" };
    let mission = mission_verdict(&game, solution).map(|(_, sentence)| word(&sentence) + "\n");
    let result = phrase!(
        "cli-score",
        score = solution.score,
        moves = phrase!("cli-moves", count = solution.moves.len()),
        left = phrase!("cli-tiles", count = solution.remaining),
        bonus = game.bonus(),
        proof = output::proof(solution.optimal),
    );
    let effort = phrase!("cli-searched", seconds = format!("{seconds:.3}"));
    format!("{text}{gap}{}{}\n{}", mission.unwrap_or_default(), word(&result), word(&effort))
}

#[derive(Args)]
#[command(after_help = "Example:\n  popslide-cli generate star-pop --size 15x10 --clearable")]
pub struct GenerateArgs {
    /// Columns and rows, up to 32x32 [default: 10x10]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// How many colours, up to 9 [default: 5]
    #[arg(long, value_name = "N", alias = "colors", allow_negative_numbers = true)]
    colours: Option<usize>,
    /// Make a board that can be cleared under collapse columns, and show how
    #[arg(long)]
    clearable: bool,
    #[command(flatten)]
    specials: SpecialArgs,
    #[command(flatten)]
    seed: Seed,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
struct SpecialArgs {
    /// How many stones
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    stones: usize,
    /// How many rainbows
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    rainbows: usize,
    /// How many rockets, along a row and a column by turns
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    rockets: usize,
    /// How many bombs
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    bombs: usize,
    /// How many gems
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    gems: usize,
}

fn size(text: &str) -> Result<Size, String> {
    let (width, height) = options::sides(text)?;
    Size::new(width, height).map_err(|error| error.to_string())
}

#[derive(Serialize)]
struct Generated<'a> {
    board: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<[usize; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

pub fn generate(args: &GenerateArgs) -> Result<Status, Failure> {
    let (mut deal, seed) = (Deal::default(), args.seed.or_random());
    deal.size = args.size.unwrap_or(deal.size);
    deal.colours = args.colours.unwrap_or(deal.colours);
    let (wanted, dealt) = (&args.specials, &mut deal.specials);
    (dealt.stones, dealt.rainbows, dealt.gems) = (wanted.stones, wanted.rainbows, wanted.gems);
    (dealt.rockets, dealt.bombs) = (wanted.rockets, wanted.bombs);
    let dealt = match args.clearable {
        true => deal.clearable(seed).map(|(board, moves)| (board, Some(moves))),
        false => deal.board(seed).map(|board| (board, None)),
    };
    let (board, moves) = dealt.map_err(|error| error.message())?;
    let (rows, _) = output::rows_and_keys(&Game::new(board, Rules::default()));
    if args.json {
        output::print_json(&Generated {
            board: &rows,
            moves: moves.as_deref().map(pairs),
            seed: args.seed.if_picked(seed),
        })?;
    } else {
        let mut text = format!("// seed {seed}\n{}", rows.replace('/', "\n"));
        if let Some(moves) = moves {
            text += "\n// cleared by";
            moves.iter().for_each(|cell| text += &format!(" {cell}"));
        }
        output::print(&text)?;
    }
    Ok(Status::Answered)
}

/// Checks that the level's solution is a whole game that does its mission and earns three stars.
pub fn verify(level: &Level<Game>) -> Result<(), Fault> {
    let Some(targets) = &level.target else { return Ok(()) };
    let mut game = level.game.restarted();
    for (number, &cell) in (1..).zip(&targets.solution) {
        let illegal = |_| phrase!("check-illegal-move", number, cell);
        game.play(&Move::Pop(cell)).map_err(illegal).map_err(Fault::Wrong)?;
    }
    let (score, needed) = (game.score(), targets.stars[2]);
    if !game.is_over() {
        Err(Fault::Wrong(phrase!("check-unfinished")))
    } else if let Some(unmet) = game.progress().find(|progress| progress.missing() > 0) {
        let (goal, got) = (Mission::default().with(unmet.goal).to_string(), unmet.got);
        Err(Fault::Wrong(phrase!("check-mission-failed", got, goal)))
    } else if score < needed {
        Err(Fault::Wrong(phrase!("check-score-too-low", score, needed)))
    } else {
        Ok(())
    }
}
