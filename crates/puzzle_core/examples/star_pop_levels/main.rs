//! Writes the Star Pop level packs, with stars set by simulated play, and prints the pass rates.
//!
//! ```sh
//! cargo run --release -p puzzle_core --example star_pop_levels -- levels/star-pop
//! ```

mod designs;
mod players;

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use designs::{Design, Look, PACKS};
use players::Attempts;
use puzzle_core::star_pop::{Board, Colour, Deal, Game, Rules, Targets};
use puzzle_core::{Cell, Grid, Level, Pack, Size, Words};

/// The percentage of casual games that earn a star, on the first level and on the last.
const PASS_RATES: (usize, usize) = (95, 35);
/// The percentage of planned games that earn two stars, and three, on the first level and the last.
const TWO_STAR_RATES: (usize, usize) = (50, 20);
const THREE_STAR_RATES: (usize, usize) = (8, 1);
const BOARDS_TRIED: usize = 400;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder to write to")?);
    let last = PACKS.iter().map(|pack| pack.levels.len()).sum::<usize>() - 1;
    let mut numbers = 0..;
    println!("level\tstars\t% of casual games with 1, 2, 3 stars\t% of planned games");
    for pack in PACKS {
        let designs = pack.levels.iter().zip(&mut numbers);
        let levels = designs.map(|(design, number)| level(design, number, last));
        let text = Pack::new(words(pack.name), levels.collect::<Result<_, _>>()?).to_ron();
        let path = folder.join(pack.file);
        std::fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(())
}

fn level(design: &Design, number: usize, last: usize) -> Result<Level<Game>, Box<dyn Error>> {
    let mut rules = Rules::default();
    rules.scoring = design.scoring;
    rules.collapse = design.collapse;
    rules.limit = NonZeroUsize::new(design.limit);
    let rate = |(from, to): (usize, usize)| from - (from - to) * number / last;
    for seed in (number as u64..).step_by(100).take(BOARDS_TRIED) {
        let game = Game::new(board(design, seed)?, rules);
        let casual = Attempts::new(&game, players::casual);
        let planned = Attempts::new(&game, players::planner);
        let one = casual.score_reached_by(rate(PASS_RATES));
        let three = planned.score_reached_by(rate(THREE_STAR_RATES));
        // A good board rewards planning, and has few enough tied scores to keep to the curve.
        let is_good = one > 0
            && three >= one + one / 5
            && casual.percent_reaching(three) <= rate(THREE_STAR_RATES) + 2
            && casual.percent_reaching(one) <= rate(PASS_RATES) + 3;
        if !is_good {
            continue;
        }
        let margin = (three - one) / 40 * 10;
        let two =
            planned.score_reached_by(rate(TWO_STAR_RATES)).clamp(one + margin, three - margin);
        let stars = [one, two, three];
        let rates = |attempts: &Attempts| stars.map(|score| attempts.percent_reaching(score));
        println!("{}\t{stars:?}\t{:?}\t{:?}", design.name.0, rates(&casual), rates(&planned));

        let mut level = Level::new(game);
        level.id = design.name.0.to_lowercase().replace(' ', "-");
        level.name = words(design.name);
        level.note = words(design.note);
        level.target = Some(Targets::new(stars, planned.best_line));
        return Ok(level);
    }
    Err(format!("no board of {} rewards planning", design.name.0).into())
}

fn board(design: &Design, seed: u64) -> Result<Board, Box<dyn Error>> {
    let mut deal = Deal::default();
    deal.colours = design.colours;
    match design.look {
        Look::Clearable(width, height) => {
            deal.size = Size::new(width, height)?;
            Ok(deal.clearable(seed)?.0)
        }
        Look::Skyline(heights) => {
            let height = heights.iter().copied().max().unwrap_or(0);
            deal.size = Size::new(heights.len(), height)?;
            let full = deal.board(seed)?;
            let tile =
                |cell: Cell| full.get(cell).filter(|_| height - cell.row <= heights[cell.column]);
            Ok(Board::new(Grid::from_fn(deal.size, tile))?)
        }
        Look::Picture(picture) => {
            let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
            deal.size = Size::new(rows[0].len(), rows.len())?;
            deal.colours -= 1;
            let background = deal.board(seed)?;
            let tile = |cell: Cell| match rows[cell.row][cell.column] {
                b'#' => Colour::new(0),
                b'-' => Colour::new(background.get(cell)?.colour()?.index() + 1),
                _ => None,
            };
            Ok(Board::new(Grid::from_fn(deal.size, |cell| tile(cell).map(Into::into)))?)
        }
    }
}

fn words((english, chinese): designs::Text) -> Words {
    Words::new(english, chinese)
}
