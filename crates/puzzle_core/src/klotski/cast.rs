//! Who each piece of a board is in the story.

use super::Piece;
use crate::{Phrase, phrase};

/// A figure of the story of Huarong Pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the other generals differ only in name")]
pub enum Character {
    /// The 2×2 piece that must escape.
    CaoCao,
    /// The general who bars the way.
    GuanYu,
    ZhangFei,
    ZhaoYun,
    MaChao,
    HuangZhong,
    WeiYan,
    JiangWei,
    /// Any piece of one cell.
    Soldier,
}

impl Character {
    /// In the order in which they are handed out, after Guan Yu.
    const GENERALS: [Self; 6] = [
        Self::ZhangFei,
        Self::ZhaoYun,
        Self::MaChao,
        Self::HuangZhong,
        Self::WeiYan,
        Self::JiangWei,
    ];

    /// The name on the piece.
    pub fn name(self) -> Phrase {
        match self {
            Self::CaoCao => phrase!("character-cao-cao"),
            Self::GuanYu => phrase!("character-guan-yu"),
            Self::ZhangFei => phrase!("character-zhang-fei"),
            Self::ZhaoYun => phrase!("character-zhao-yun"),
            Self::MaChao => phrase!("character-ma-chao"),
            Self::HuangZhong => phrase!("character-huang-zhong"),
            Self::WeiYan => phrase!("character-wei-yan"),
            Self::JiangWei => phrase!("character-jiang-wei"),
            Self::Soldier => phrase!("character-soldier"),
        }
    }
}

/// A character for each of `pieces`, which must be where they start so that it never changes.
///
/// Only a board of the story's pieces has any: singles, at most seven dominoes, and a 2×2 piece
/// that alone has a goal.
pub fn cast(pieces: &[Piece]) -> Option<Vec<Character>> {
    let mut dominoes: Vec<&Piece> =
        pieces.iter().filter(|piece| piece.shape().len() == 2).collect();
    dominoes.sort_by_key(|piece| piece.place());
    // Guan Yu is the one who bars the way, so he is the first that lies across it.
    let lying = dominoes.iter().position(|piece| piece.height() == 1);
    if let Some(guan_yu) = lying.or(dominoes.len().checked_sub(1).filter(|&last| last >= 4)) {
        dominoes.remove(guan_yu);
    }
    let character = |piece: &Piece| match (piece.goal(), piece.shape().len()) {
        (Some(_), 4) if (piece.width(), piece.height()) == (2, 2) => Some(Character::CaoCao),
        (None, 1) => Some(Character::Soldier),
        (None, 2) => Some(match dominoes.iter().position(|&other| other == piece) {
            Some(rank) => Character::GENERALS[rank],
            None => Character::GuanYu,
        }),
        _ => None,
    };
    let fits_the_story = pieces.iter().filter(|piece| piece.goal().is_some()).count() == 1
        && dominoes.len() <= Character::GENERALS.len();
    fits_the_story.then(|| pieces.iter().map(character).collect())?
}
