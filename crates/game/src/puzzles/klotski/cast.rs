//! Who each piece is: its colour and, on a traditional board, its name from the story.

use puzzle_core::Grid;
use puzzle_core::klotski::{Ground, Piece};

/// The translation keys of the dominoes, in the order they are handed out after Guan Yu.
const GENERALS: [&str; 6] =
    ["zhang-fei", "zhao-yun", "ma-chao", "huang-zhong", "wei-yan", "jiang-wei"];
/// Each goal piece bears one, and so does its target.
const GOAL_SYMBOLS: [&str; 9] =
    ["star", "heart", "moon", "triangle", "ring", "cross", "sun", "sparkle", "square"];

const GOAL_COLOURS: [u32; 4] = [0xb92b27, 0xb4561a, 0xa62f6f, 0x7f3f1d];
const BENT_COLOURS: [u32; 3] = [0x6a4fa3, 0x24737f, 0x59627a];
const UPRIGHT: u32 = 0x3d5f9b;
const LYING: u32 = 0x237a58;
const SINGLE: u32 = 0xdfc08f;
const GOLD_INK: u32 = 0xffe08f;
const LIGHT_INK: u32 = 0xf7f2e6;
const DARK_INK: u32 = 0x57361c;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Costume {
    pub colour: u32,
    pub ink: u32,
    pub badge: Badge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Badge {
    None,
    /// The end of a translation key.
    Name(&'static str),
    Symbol(&'static str),
}

/// A costume for each of `pieces`, which must be where they start, so that it never changes.
pub(super) fn cast(ground: &Grid<Ground>, pieces: &[Piece]) -> Vec<Costume> {
    let has_story = is_traditional(ground, pieces);
    let is_lying = |piece: &Piece| piece.height() == 1;
    let mut dominoes: Vec<&Piece> =
        pieces.iter().filter(|piece| piece.shape().len() == 2).collect();
    dominoes.sort_by_key(|piece| piece.place());
    // Guan Yu is the one who bars the way, so he is the first that lies across it.
    let guan_yu = dominoes
        .iter()
        .position(|piece| is_lying(piece))
        .or(dominoes.len().checked_sub(1).filter(|&last| last >= 4));
    let guan_yu = guan_yu.map(|index| dominoes.remove(index));
    let mut goals: Vec<&Piece> = pieces.iter().filter(|piece| piece.goal().is_some()).collect();
    goals.sort_by_key(|piece| piece.goal());

    let dress = |piece: &Piece| {
        let rank_among = |others: &[&Piece]| others.iter().position(|&other| other == piece);
        let named = |key| if has_story { Badge::Name(key) } else { Badge::None };
        let (colour, ink, badge) = match (rank_among(&goals), piece.shape().len()) {
            (Some(_), _) if has_story => (GOAL_COLOURS[0], GOLD_INK, Badge::Name("cao-cao")),
            (Some(rank), _) => (
                GOAL_COLOURS[rank % GOAL_COLOURS.len()],
                GOLD_INK,
                Badge::Symbol(GOAL_SYMBOLS[rank % GOAL_SYMBOLS.len()]),
            ),
            (None, 1) => (SINGLE, DARK_INK, named("soldier")),
            (None, 2) => {
                let general = rank_among(&dominoes).filter(|_| guan_yu != Some(piece));
                let name = general.map_or("guan-yu", |rank| GENERALS[rank % GENERALS.len()]);
                (if is_lying(piece) { LYING } else { UPRIGHT }, LIGHT_INK, named(name))
            }
            (None, cells) => {
                (BENT_COLOURS[(cells + piece.width()) % BENT_COLOURS.len()], LIGHT_INK, Badge::None)
            }
        };
        Costume { colour, ink, badge }
    };
    pieces.iter().map(dress).collect()
}

/// A plain 4×5 board of dominoes, singles and a 2×2 piece that alone has a goal.
fn is_traditional(ground: &Grid<Ground>, pieces: &[Piece]) -> bool {
    let fits_the_story = |piece: &Piece| match piece.goal() {
        Some(_) => (piece.width(), piece.height(), piece.shape().len()) == (2, 2, 4),
        None => piece.shape().len() <= 2,
    };
    (ground.size().width(), ground.size().height()) == (4, 5)
        && ground.iter().all(|(_, &ground)| ground == Ground::Floor)
        && pieces.iter().all(fits_the_story)
        && pieces.iter().filter(|piece| piece.goal().is_some()).count() == 1
}
