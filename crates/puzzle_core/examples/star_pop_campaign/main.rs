//! Makes the Star Pop campaign from its sketches, and measures it with simulated players.
//!
//! ```sh
//! campaign="cargo run --release -p puzzle_core --features playtest --example star_pop_campaign --"
//! $campaign compose crates/puzzle_core/examples/star_pop_campaign/sketches/001-hare.ron levels/star-pop/001-hare.ron
//! $campaign measure levels/star-pop/*.ron
//! ```

mod composing;
mod results;
mod sketch;

use std::error::Error;
use std::fs;
use std::path::Path;

use puzzle_core::star_pop::Game;
use puzzle_core::star_pop::playtest::Player;
use puzzle_core::{Pack, Seeded};
use results::Results;
use sketch::Chapter;

/// Differs from every seed that composing uses, so that the measure is of fresh games.
const MEASURING_SEED: u64 = u64::MAX;
const MEASURED_GAMES: usize = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first().map(|(command, paths)| (command.as_str(), paths)) {
        Some(("compose", [sketches, pack])) => compose(Path::new(sketches), Path::new(pack)),
        Some(("measure", packs)) => measure(packs),
        _ => Err("give `compose SKETCHES PACK` or `measure PACK...`".into()),
    }
}

fn compose(sketches: &Path, pack: &Path) -> Result<(), Box<dyn Error>> {
    let name = sketches.file_stem().and_then(|stem| stem.to_str()?.split_once('-'));
    let (number, id) = name.ok_or("name the sketches as in 001-hare.ron")?;
    let chapter: Chapter = ron::from_str(&fs::read_to_string(sketches)?)?;
    let mut levels = Vec::new();
    for index in 0..chapter.sketches.len() {
        match composing::level(&chapter, number.parse()?, index) {
            Ok(mut level) => {
                level.id = format!("{id}-{}", index + 1);
                levels.push(level);
            }
            Err(error) => eprintln!("{id}-{}: {error}", index + 1),
        }
    }
    if levels.len() < chapter.sketches.len() {
        return Err("some sketches need another look".into());
    }
    Ok(fs::write(pack, Pack::new(chapter.name, levels).to_ron())?)
}

fn measure(packs: &[String]) -> Result<(), Box<dyn Error>> {
    println!("level\tcasual ★\t★★\t★★★\tattentive ★\t★★\t★★★\tplanner ★\t★★\t★★★");
    for path in packs {
        for level in Pack::<Game>::from_ron(&fs::read(path)?)?.levels {
            let stars = level.target.ok_or("a level has no stars")?.stars;
            print!("{}", level.id);
            for player in [Player::Casual, Player::Attentive, Player::Planner] {
                let random = &mut Seeded::new(MEASURING_SEED);
                let results = Results::of(&level.game, player, MEASURED_GAMES, random);
                stars.iter().for_each(|&mark| print!("\t{:.0}", results.percent_reaching(mark)));
            }
            println!();
        }
    }
    Ok(())
}
