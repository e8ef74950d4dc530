//! The commands.

use clap::{Parser, Subcommand};
use puzzle_core::{phrase, printable};

use crate::output::Failure;
use crate::{check, klotski, numbers, read, star_pop};

const EXAMPLES: &str = "\
Examples:
  echo BAAC/BAAC/DEEF/DGHF/I..J | popslide-cli solve klotski -
  popslide-cli solve star-pop board.txt --rules popstar --time 5 --json
  popslide-cli read numbers screenshot.png
  popslide-cli generate klotski --par 100 --seed 7
  popslide-cli generate star-pop --clearable | popslide-cli solve star-pop -
  popslide-cli generate numbers | popslide-cli solve numbers -
  popslide-cli check levels

Exit status:
  0  an answer; \"unsolvable\" is one
  2  bad input or usage
  3  a limit ended the search with no answer";

/// Solves, generates and checks boards of Klotski, Star Pop and Numbers
#[derive(Parser)]
#[command(name = "popslide-cli", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve a board; Ctrl+C prints the best answer so far
    #[command(subcommand)]
    Solve(Solve),
    /// Read a board from a screenshot or a photograph
    Read(read::ReadArgs),
    /// Make a new board
    #[command(subcommand)]
    Generate(Generate),
    /// Validate level files, and verify their pars and targets
    Check(check::CheckArgs),
}

#[derive(Subcommand)]
pub enum Solve {
    /// Find the shortest solution, or prove that there is none
    Klotski(klotski::SolveArgs),
    /// Find the highest score
    StarPop(star_pop::SolveArgs),
    /// Find the shortest solution up to 4×4, and a short one of any size
    Numbers(numbers::SolveArgs),
}

#[derive(Subcommand)]
pub enum Generate {
    /// A classic 4×5 board of exactly the par asked for
    Klotski(klotski::GenerateArgs),
    /// A random board, or one that can be cleared
    StarPop(star_pop::GenerateArgs),
    /// A board drawn evenly from all the solvable ones
    Numbers(numbers::GenerateArgs),
}

/// Reads the arguments, or prints the help or a usage error and exits.
pub fn parse() -> Result<Command, Failure> {
    let error = match Cli::try_parse() {
        Ok(cli) => return Ok(cli.command),
        Err(error) => error,
    };
    // A usage error quotes the arguments, so it is made again from ones that are safe to show.
    let safe = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
    match Cli::try_parse_from(safe) {
        Err(error) => error.exit(),
        Ok(_) => Err(phrase!("cli-bad-argument", kind = error.kind().to_string())),
    }
}
