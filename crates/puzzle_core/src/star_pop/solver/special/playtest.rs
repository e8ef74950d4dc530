//! Simulated players, by which the campaign's difficulty is set and measured.

use super::beam::{self, Line};
use super::estimate::{Taste, distance};
use super::packed;
use super::position::{Choice, Position};
use super::schedule::Search;
use super::table::Table;
use crate::star_pop::{Game, Tile};
use crate::{Cell, Seeded};

/// A way of playing. None takes a move back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// Picks by chance, drawn to large groups and to whatever counts for the mission at once.
    Casual,
    /// Weighs each move by what it does for the mission, and saves up a colour, but sees no further.
    Attentive,
    /// Keeps three lines of play in mind, and misjudges each a little.
    Planner,
}

/// How one game ended.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// The final score.
    pub score: u32,
    /// Roughly the tiles that the mission lacked; 0 if it was done.
    pub shortfall: u32,
}

/// Plays `game` to its end `count` times.
pub fn attempts(game: &Game, player: Player, count: usize, random: &mut Seeded) -> Vec<Attempt> {
    packed!(game, |table, root| (0..count).map(|_| player.play(&table, root, random)).collect())
}

/// The solver's best line after passes of up to `width`, whatever the machine's speed.
pub fn best_line(game: &Game, width: usize) -> Vec<Cell> {
    packed!(game, |table, root| {
        let mut search = Search::new(&table, &root, 0);
        let widths = (1..=20).map(|pass| (width * pass * pass).div_ceil(400));
        let _is_proven = widths.into_iter().any(|width| search.pass(width, |_| false));
        search.best.moves
    })
}

impl Player {
    fn play<const N: usize>(
        self,
        table: &Table<N>,
        root: Position<N>,
        random: &mut Seeded,
    ) -> Attempt {
        let commonest = table.colours.iter().max_by_key(|&&it| root.tiles.of(it.into()).count());
        if self == Self::Planner {
            let taste = Taste { saved: commonest.copied(), urgency: 40.0, ..Taste::USUAL };
            let value = |position: &Position<N>| taste.value(position, table) + 15.0 * whim(random);
            let mut line = Line { moves: Vec::new(), shortfall: u32::MAX, score: 0, remaining: 0 };
            beam::pass(table, &root, 3, &mut line, value, |_| false);
            return Attempt { score: line.score, shortfall: line.shortfall };
        }
        let (mut position, saved) = (root, commonest.map(|&colour| Tile::Plain(colour)));
        loop {
            let mut favourite: Option<(f32, Position<N>)> = None;
            position.choices(table, |choice| {
                let next = position.after(choice, table);
                let liking = whim(random)
                    + match self {
                        Self::Casual => casual_liking(&position, &next),
                        _ => attentive_liking(&position, choice, &next, saved, table),
                    };
                if favourite.is_none_or(|(best, _)| liking > best) {
                    favourite = Some((liking, next));
                }
            });
            let Some((_, next)) = favourite else {
                return Attempt {
                    score: position.score(table),
                    shortfall: position.shortfall(table),
                };
            };
            position = next;
        }
    }
}

/// Gumbel noise: added to likings, it picks each move in proportion to e to the power of its own.
fn whim(random: &mut Seeded) -> f32 {
    let chance = (random.below(1 << 20) as f32 + 0.5) / (1 << 20) as f32;
    -(-chance.ln()).ln()
}

fn tiles_taken<const N: usize>(before: &Position<N>, after: &Position<N>) -> f32 {
    (before.tiles.all().count() - after.tiles.all().count()) as f32
}

fn casual_liking<const N: usize>(before: &Position<N>, after: &Position<N>) -> f32 {
    2.0 * tiles_taken(before, after).ln() + if after.needs == before.needs { 0.0 } else { 1.5 }
}

fn attentive_liking<const N: usize>(
    before: &Position<N>,
    choice: Choice<N>,
    after: &Position<N>,
    saved: Option<Tile>,
    table: &Table<N>,
) -> f32 {
    let has_time = before.moves_left.is_none_or(|moves| moves > 2);
    let spends_savings = saved.is_some_and(|saved| (before.tiles.of(saved) & choice.group).any())
        || !choice.group.any();
    let is_lost = match after.is_over(table) {
        true => after.shortfall(table) > 0,
        false => after.ceiling(table).is_none(),
    };
    let rainbows = after.tiles.of(Tile::Rainbow);
    let singles = table.colours.iter().filter(|_| after.needs.clear).map(|&colour| {
        let own = after.tiles.of(colour.into());
        (own & !table.beside(own | rainbows)).count()
    });
    tiles_taken(before, after).ln()
        - 1.2 * distance(after, table)
        - 0.7 * singles.sum::<u32>() as f32
        - if has_time && spends_savings { 1.5 } else { 0.0 }
        - if is_lost { 50.0 } else { 0.0 }
}
