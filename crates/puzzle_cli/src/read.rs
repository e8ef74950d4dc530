//! `read`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use puzzle_vision::Kind;
use serde::Serialize;

use crate::language::word;
use crate::output::{self, Failure, Status};
use crate::{input, picture};

const EXAMPLES: &str = "\
Rows and columns count from 0, from the top left.

Examples:
  popslide-cli read klotski photo.jpg
  popslide-cli read star-pop screenshot.png --json
  popslide-cli solve numbers screenshot.png";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ReadArgs {
    /// The puzzle to look for
    #[arg(value_enum)]
    puzzle: Pictured,
    /// A PNG, JPEG or WebP file; - for standard input
    picture: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Pictured {
    Klotski,
    StarPop,
    Numbers,
}

impl Pictured {
    fn kind(self) -> Kind {
        match self {
            Self::Klotski => Kind::Klotski,
            Self::StarPop => Kind::StarPop,
            Self::Numbers => Kind::Numbers,
        }
    }
}

#[derive(Serialize)]
struct Read<'a> {
    board: &'a str,
    doubtful: &'a [[usize; 2]],
}

pub fn run(args: &ReadArgs) -> Result<Status, Failure> {
    let reading = picture::read(
        args.puzzle.kind(),
        &input::name(&args.picture),
        &input::bytes(&args.picture)?,
    )?;
    let board = reading.board_text();
    if args.json {
        output::print_json(&Read { board: &board, doubtful: &reading.doubtful })?;
    } else {
        let comment = picture::doubts(&reading).map(|doubts| format!("// {}\n", word(&doubts)));
        let rows = if reading.size[1] > 1 { board.replace('/', "\n") } else { board };
        output::print(&(comment.unwrap_or_default() + &rows))?;
    }
    Ok(Status::Answered)
}
