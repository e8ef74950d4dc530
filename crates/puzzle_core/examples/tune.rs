//! Trains and measures the networks of the Star Pop solver, on boards that it deals itself.
//!
//! ```sh
//! cargo run --release -p puzzle_core --features tuning --example tune -- ARGUMENTS
//! ```

use std::error::Error;
use std::time::Duration;

use puzzle_core::Size;
use puzzle_core::star_pop::{Deal, Game, Rules, Scoring, tuning};

const USAGE: &str = "\
usage: tune train NETWORK CONTESTS SEED NEW_FILE [START_FILE]
       tune measure RULES WIDTH HEIGHT COLOURS SECONDS BOARDS [FILE]";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let Err(error) = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        eprintln!("{error}");
        std::process::exit(2);
    }
}

fn run(arguments: &[&str]) -> Outcome {
    match *arguments {
        ["train", name, contests, seed, output, ref start @ ..] if start.len() < 2 => {
            let report = |score, loss| println!("mean score in practice {score}, loss {loss:.3}");
            let file = tuning::train(
                name,
                read(start)?.as_deref(),
                contests.parse()?,
                seed.parse()?,
                report,
            );
            let names = tuning::networks().join(", ");
            let file =
                file.ok_or(format!("NETWORK must be one of {names}, and START_FILE a network"))?;
            Ok(std::fs::write(output, file).map_err(|error| format!("{output}: {error}"))?)
        }
        ["measure", scoring, width, height, colours, seconds, boards, ref file @ ..]
            if file.len() < 2 =>
        {
            let mut rules = Rules::default();
            let named = Scoring::ALL.iter().find(|known| known.name() == scoring);
            rules.scoring = *named.ok_or("RULES must be classic, popstar or samegame")?;
            let mut deal = Deal::default();
            deal.size = Size::new(width.parse()?, height.parse()?)?;
            deal.colours = colours.parse()?;
            let time = Duration::try_from_secs_f64(seconds.parse()?)?;
            measure(deal, rules, time, boards.parse()?, read(file)?.as_deref())
        }
        _ => Err(USAGE.into()),
    }
}

fn measure(deal: Deal, rules: Rules, time: Duration, boards: u64, file: Option<&[u8]>) -> Outcome {
    let (mut total, mut cleared) = (0, 0);
    for seed in 0..boards {
        let (score, clears) = tuning::measure(&Game::new(deal.board(seed)?, rules), file, time)
            .ok_or("FILE must be a network")?;
        total += u64::from(score);
        cleared += u64::from(clears);
    }
    println!("mean {}, cleared {cleared} of {boards}", total / boards.max(1));
    Ok(())
}

/// The contents of the file, if one is named.
fn read(path: &[&str]) -> Outcome<Option<Vec<u8>>> {
    let read = |path: &&str| std::fs::read(path).map_err(|error| format!("{path}: {error}"));
    Ok(path.first().map(read).transpose()?)
}
