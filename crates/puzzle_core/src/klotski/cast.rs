//! Who each piece of a board is in the story.

use super::Piece;
use crate::Words;

/// A figure of the story of Huarong Pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Character {
    /// 曹操, the 2×2 piece that must escape.
    CaoCao,
    /// 关羽, who bars the way.
    GuanYu,
    /// 张飞.
    ZhangFei,
    /// 赵云.
    ZhaoYun,
    /// 马超.
    MaChao,
    /// 黄忠.
    HuangZhong,
    /// 魏延.
    WeiYan,
    /// 姜维.
    JiangWei,
    /// 卒, any piece of one cell.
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
    pub fn name(self) -> Words {
        let (english, chinese) = match self {
            Self::CaoCao => ("Cao Cao", "曹操"),
            Self::GuanYu => ("Guan Yu", "关羽"),
            Self::ZhangFei => ("Zhang Fei", "张飞"),
            Self::ZhaoYun => ("Zhao Yun", "赵云"),
            Self::MaChao => ("Ma Chao", "马超"),
            Self::HuangZhong => ("Huang Zhong", "黄忠"),
            Self::WeiYan => ("Wei Yan", "魏延"),
            Self::JiangWei => ("Jiang Wei", "姜维"),
            Self::Soldier => ("Soldier", "卒"),
        };
        Words::new(english, chinese)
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
