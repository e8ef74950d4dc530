//! Writes our own Klotski level packs. A level that is in its file already is kept as it is.
//!
//! ```sh
//! cargo run --release -p puzzle_core --example klotski_levels -- levels/klotski
//! ```
//!
//! A level's tray is filled at random, every position that the filling leads to is graded by its
//! moves to go, and the best-looking one of the wanted par becomes the level. The search shares no
//! code with the solver, so the tests that solve each level check its par independently.

mod designs;
mod maze;
mod tray;

use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use designs::{PACKS, TrayDesign};
use maze::Maze;
use puzzle_core::klotski::Game;
use puzzle_core::{Level, Pack, Words};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tray::{Position, Tray};

/// The work spent on one level, in positions, before it settles for a lower par.
const EFFORT: usize = 600_000;
/// How many boards of the wanted par compete on their looks.
const FINALISTS: usize = 3;

struct Candidate {
    par: usize,
    looks: i32,
    position: Position,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder to write to")?);
    let mut shipped = shipped_levels(&folder)?;
    let mut failures = 0;
    println!("level\twanted\tpar");
    for pack in PACKS {
        let (first, last) = pack.pars;
        let mut levels = Vec::new();
        for (index, design) in pack.levels.iter().enumerate() {
            let wanted = first + (last - first) * index / (pack.levels.len() - 1);
            let id = design.name.0.to_lowercase().replace(['\'', ','], "").replace(' ', "-");
            if !shipped.iter().any(|level| level.id == id) {
                let mut tries = design.tray.loosenings().map(|it| level(&id, it, wanted, &shipped));
                match tries.find(|it| !matches!(it, Ok(None))).transpose()?.flatten() {
                    Some(level) => shipped.push(level),
                    None => {
                        eprintln!("{id}: no filling of the tray can be solved");
                        failures += 1;
                    }
                }
            }
            let Some(level) = shipped.iter().find(|level| level.id == id) else { continue };
            println!("{id}\t{wanted}\t{}", level.target.unwrap_or(0));
            let mut level = level.clone();
            level.name = Words::new(design.name.0, design.name.1);
            levels.push(level);
        }
        levels.sort_by_key(|level| level.target);
        let text = Pack::new(Words::new(pack.name.0, pack.name.1), levels).to_ron();
        let path = folder.join(pack.file);
        fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    if failures == 0 { Ok(()) } else { Err(format!("{failures} levels are left out").into()) }
}

fn shipped_levels(folder: &Path) -> Result<Vec<Level<Game>>, Box<dyn Error>> {
    let mut levels = Vec::new();
    for entry in fs::read_dir(folder)? {
        levels.extend(Pack::from_ron(&fs::read(entry?.path())?)?.levels);
    }
    Ok(levels)
}

fn level(
    id: &str,
    design: TrayDesign,
    wanted: usize,
    others: &[Level<Game>],
) -> Result<Option<Level<Game>>, Box<dyn Error>> {
    let tray = Tray::new(design)?;
    let taken = others.iter().flat_map(|other| tray.images_of(other.game.start())).collect();
    let mut random = ChaCha8Rng::seed_from_u64(crc32fast::hash(id.as_bytes()).into());

    let (mut candidates, mut effort) = (Vec::<Candidate>::new(), 0);
    while effort < EFFORT && candidates.iter().filter(|it| it.par == wanted).count() < FINALISTS {
        effort += 1;
        let Some(filling) = tray.fill(&mut random) else { continue };
        let maze = Maze::explore(&tray, filling);
        effort += maze.len();
        candidates.extend(best_in(&maze, &tray, wanted, &taken));
    }
    let best = candidates.into_iter().max_by_key(|it| (it.par, it.looks));
    let Some(best) = best else { return Ok(None) };

    let mut level = Level::new(Game::new(tray.board(&best.position)?));
    level.id = id.into();
    level.target = Some(best.par);
    Ok(Some(level))
}

/// The position nearest to the wanted par that is not just a few moves from another level.
fn best_in(
    maze: &Maze,
    tray: &Tray,
    wanted: usize,
    taken: &HashSet<Position>,
) -> Option<Candidate> {
    if !maze.makes_a_puzzle() {
        return None;
    }
    let to_go = maze.moves_from(|position| tray.is_solved(position));
    let apart = maze.moves_from(|position| taken.contains(position));
    let candidates = maze.positions().iter().zip(to_go).zip(apart);
    let candidates = candidates.filter_map(|((position, par), apart)| {
        let (par, apart) = (par.filter(|&par| par <= wanted)?, apart.unwrap_or(usize::MAX));
        (apart >= (par / 3).clamp(4, 12)).then_some((par, apart.min(40) as i32 / 4, position))
    });
    let candidates: Vec<_> = candidates.collect();
    let par = candidates.iter().map(|&(par, ..)| par).max().filter(|&par| par > 0)?;
    let finalists = candidates.into_iter().filter(|&(other, ..)| other == par);
    let (looks, position) =
        finalists.map(|(_, novelty, position)| (tray.looks(position) + novelty, position)).max()?;
    Some(Candidate { par, looks, position: position.clone() })
}
