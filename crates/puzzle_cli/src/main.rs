//! `popslide-cli`: solves, generates and checks Popslide boards.

mod args;
mod check;
mod fault;
mod input;
mod klotski;
mod language;
mod numbers;
mod options;
mod output;
mod picture;
mod read;
mod search;
mod sheet;
mod star_pop;

use std::process::ExitCode;

use args::{Command, Generate, Solve};
use output::{Failure, Status};

fn main() -> ExitCode {
    let status = args::parse().and_then(run).unwrap_or_else(|failure| {
        output::complain(&failure);
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(Solve::Klotski(args)) => klotski::solve(&args),
        Command::Solve(Solve::StarPop(args)) => star_pop::solve(&args),
        Command::Solve(Solve::Numbers(args)) => numbers::solve(&args),
        Command::Generate(Generate::Klotski(args)) => klotski::generate(&args),
        Command::Generate(Generate::StarPop(args)) => star_pop::generate(&args),
        Command::Generate(Generate::Numbers(args)) => numbers::generate(&args),
        Command::Read(args) => read::run(&args),
        Command::Check(args) => check::run(&args),
    }
}
