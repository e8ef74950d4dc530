//! What each piece wears: its colours, and a figure of the story or the symbol of its goal.

use puzzle_core::klotski::{self, Character, Piece};

/// Each goal piece bears one, and so does its target.
const GOAL_SYMBOLS: [&str; 9] =
    ["star", "heart", "moon", "triangle", "ring", "cross", "sun", "sparkle", "square"];

const GOAL_COLOURS: [u32; 4] = [0xa9291d, 0xb4561a, 0xa62f6f, 0x7f3f1d];
const BENT_COLOURS: [u32; 3] = [0x5e3a72, 0x1f6570, 0x525a70];
const UPRIGHT: u32 = 0x285a86;
const LYING: u32 = 0x216b52;
const BOXWOOD: u32 = 0xdfc596;
const GOLD_INK: u32 = 0xf7dfa0;
const DARK_INK: u32 = 0x7a2217;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Costume {
    pub colour: u32,
    pub ink: u32,
    pub badge: Badge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Badge {
    None,
    Figure(Character),
    Symbol(&'static str),
}

/// A costume for each of `pieces`, which must be where they start, so that it never changes.
pub(super) fn cast(pieces: &[Piece]) -> Vec<Costume> {
    if let Some(characters) = klotski::cast(pieces) {
        return characters.into_iter().map(costume_of).collect();
    }
    let mut goals: Vec<&Piece> = pieces.iter().filter(|piece| piece.goal().is_some()).collect();
    goals.sort_by_key(|piece| piece.goal());
    let dress =
        |piece: &Piece| match (goals.iter().position(|&it| it == piece), piece.shape().len()) {
            (Some(rank), _) => costume(
                GOAL_COLOURS[rank % GOAL_COLOURS.len()],
                Badge::Symbol(GOAL_SYMBOLS[rank % GOAL_SYMBOLS.len()]),
            ),
            (None, 1) => costume(BOXWOOD, Badge::None),
            (None, 2) => costume(if piece.height() == 1 { LYING } else { UPRIGHT }, Badge::None),
            (None, cells) => {
                costume(BENT_COLOURS[(cells + piece.width()) % BENT_COLOURS.len()], Badge::None)
            }
        };
    pieces.iter().map(dress).collect()
}

pub(super) fn costume_of(character: Character) -> Costume {
    costume(figure(character).1, Badge::Figure(character))
}

/// The drawing of a character's portrait.
pub(super) fn portrait(character: Character) -> &'static str {
    figure(character).0
}

/// The portrait, and the lacquer behind it.
fn figure(character: Character) -> (&'static str, u32) {
    match character {
        Character::CaoCao => ("klotski-cao-cao", GOAL_COLOURS[0]),
        Character::GuanYu => ("klotski-guan-yu", LYING),
        Character::ZhangFei => ("klotski-zhang-fei", 0x5d686c),
        Character::ZhaoYun => ("klotski-zhao-yun", UPRIGHT),
        Character::MaChao => ("klotski-ma-chao", 0x5e3a64),
        Character::HuangZhong => ("klotski-huang-zhong", 0x8f5319),
        Character::WeiYan => ("klotski-wei-yan", 0x66702c),
        Character::JiangWei => ("klotski-jiang-wei", 0x1f7480),
        _ => ("klotski-soldier", BOXWOOD),
    }
}

fn costume(colour: u32, badge: Badge) -> Costume {
    Costume { colour, ink: if colour == BOXWOOD { DARK_INK } else { GOLD_INK }, badge }
}
