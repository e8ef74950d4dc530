//! The games that each network practises on.

use std::num::NonZeroUsize;

use crate::Size;
use crate::seeded::Seeded;
use crate::star_pop::solver::plain::column::Column;
use crate::star_pop::solver::plain::game_kind::GameKind;
use crate::star_pop::solver::plain::goal::Goal;
use crate::star_pop::solver::plain::incumbent::pick;
use crate::star_pop::solver::plain::position::Position;
use crate::star_pop::{Collapse, Deal, Game, Rules, Scoring};

/// A random game of `kind`: often on the usual board of its rules,
/// and otherwise of any size, in any number of colours.
pub fn exercise<C: Column>(kind: GameKind, random: &mut Seeded) -> (Position<C>, Goal) {
    use Scoring::{Classic, Popstar, Samegame};
    let scoring = match kind {
        GameKind::Samegame => Some(Samegame),
        GameKind::Squares => Some(pick(&[Classic, Popstar, Popstar], random)),
        GameKind::Large => Some(pick(&[Classic, Classic, Popstar, Samegame], random)),
        GameKind::Clearing => None,
        GameKind::Rows => pick(&[Some(Classic), Some(Popstar), Some(Samegame), None], random),
        GameKind::Limited => {
            pick(&[Some(Classic), Some(Popstar), Some(Popstar), Some(Samegame), None], random)
        }
    };
    let collapse = match kind {
        GameKind::Rows => Collapse::Rows,
        GameKind::Limited => pick(&[Collapse::Columns, Collapse::Columns, Collapse::Rows], random),
        _ => Collapse::Columns,
    };
    let any_colours = pick(&[2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9], random);
    let (width, height, colours) = match (random.below(100), kind) {
        (..35, GameKind::Large) => (32, 32, 5),
        (_, GameKind::Large) => (18 + random.below(15), 18 + random.below(15), any_colours),
        (0, _) => (32, 16, any_colours),
        (..55, GameKind::Samegame) => (15, 15, 5),
        (..55, GameKind::Squares) | (..25, _) => (10, 10, 5),
        _ => (3 + random.below(18), 3 + random.below(14), any_colours),
    };
    let size = Size::new(width, height).expect("the size is within the limits");
    let deal = Deal { size, colours, min_group: 2, ..Deal::default() };
    let board = deal.board(random.next_u64()).expect("the colours are within the limits");
    let limit =
        NonZeroUsize::new(2 + random.below(size.area() / 4)).filter(|_| kind == GameKind::Limited);
    (
        Position::new(&Game::new(board, Rules { limit, ..Rules::default() })),
        Goal { scoring, collapse },
    )
}
