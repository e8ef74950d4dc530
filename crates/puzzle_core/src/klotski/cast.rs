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

    /// The character that board text means by a piece of this name: a surname, or a whole name.
    fn named(name: &str) -> Option<Self> {
        let generals = [Self::GuanYu].into_iter().chain(Self::GENERALS);
        let traditional = ["關", "張", "趙", "馬", "黃", "魏", "姜"];
        let is_it = |&(general, other): &(Self, &str)| {
            name.starts_with(general.surname()) || name.starts_with(other)
        };
        generals.zip(traditional).find(is_it).map(|(general, _)| general)
    }

    /// What to call a piece in board text, for it to be cast as this character.
    pub fn surname(self) -> &'static str {
        ["曹", "关", "张", "赵", "马", "黄", "魏", "姜", "卒"][self as usize]
    }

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
/// that alone has a goal. A domino that has the name of a general is that general.
pub fn cast(pieces: &[Piece]) -> Option<Vec<Character>> {
    let mut dominoes: Vec<&Piece> =
        pieces.iter().filter(|piece| piece.shape().len() == 2).collect();
    dominoes.sort_by_key(|piece| piece.place());
    let count = dominoes.len();
    let mut generals: Vec<(&Piece, Character)> = Vec::new();
    let is_free =
        |generals: &[(&Piece, Character)], general| generals.iter().all(|it| it.1 != general);
    dominoes.retain(|&piece| {
        let named = Character::named(piece.name()).filter(|&it| is_free(&generals, it));
        generals.extend(named.map(|general| (piece, general)));
        named.is_none()
    });
    // Guan Yu is the one who bars the way, so he is the first that lies across it.
    let lying = dominoes.iter().position(|piece| piece.height() == 1);
    let guan_yu = lying.or(dominoes.len().checked_sub(1).filter(|_| count > 4));
    if let Some(index) = guan_yu.filter(|_| is_free(&generals, Character::GuanYu)) {
        generals.push((dominoes.remove(index), Character::GuanYu));
    }
    let others =
        Vec::from_iter(Character::GENERALS.into_iter().filter(|&it| is_free(&generals, it)));
    generals.extend(dominoes.into_iter().zip(others));
    let character = |piece: &Piece| match (piece.goal(), piece.shape().len()) {
        (Some(_), 4) if (piece.width(), piece.height()) == (2, 2) => Some(Character::CaoCao),
        (None, 1) => Some(Character::Soldier),
        (None, 2) => generals.iter().find(|it| it.0 == piece).map(|it| it.1),
        _ => None,
    };
    let fits_the_story = pieces.iter().filter(|piece| piece.goal().is_some()).count() == 1;
    fits_the_story.then(|| pieces.iter().map(character).collect())?
}
