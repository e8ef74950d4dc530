//! Why a set-up is not a valid board.

use crate::{Cell, Size, Words};

/// The most pieces on a board.
pub(crate) const MAX_PIECES: usize = 128;
/// The most colours on a board.
pub(crate) const MAX_COLOURS: usize = 9;

/// Why a set-up is not a valid board of pieces or tiles. Pieces are given by name.
///
/// A puzzle with other faults to report has an error type of its own, and converts that to a
/// [`ReadError`](crate::ReadError).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.words().english())]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages in `words` explain each variant")]
pub enum BoardError {
    Size { width: usize, height: usize },
    TooManyPieces(usize),
    EmptyPiece(String),
    NameUsedTwice(String),
    SplitPiece { piece: String, cell: Cell },
    Blocked { piece: String, cell: Cell },
    NoGoal,
    GoalOffBoard(String),
    GoalOnWall { piece: String, cell: Cell },
    GoalsOverlap(String, String),
    Colours(usize),
    FloatingTile(Cell),
    NoTiles,
}

impl BoardError {
    /// The message in both languages.
    pub fn words(&self) -> Words {
        const SIDE: usize = Size::MAX_SIDE;
        let (english, chinese) = match self {
            Self::Size { width, height } => (
                format!("the board is {width}×{height}, but must be from 1×1 to {SIDE}×{SIDE}"),
                format!("棋盘为 {width}×{height}，但必须在 1×1 到 {SIDE}×{SIDE} 之间"),
            ),
            Self::TooManyPieces(count) => (
                format!("the board has {count} pieces, but the limit is {MAX_PIECES}"),
                format!("棋盘有 {count} 个棋子，超过了 {MAX_PIECES} 个的上限"),
            ),
            Self::EmptyPiece(piece) => {
                (format!("piece {piece} has no cells"), format!("棋子 {piece} 没有占据任何格子"))
            }
            Self::NameUsedTwice(piece) => {
                (format!("two pieces are named {piece}"), format!("有两个棋子都叫 {piece}"))
            }
            Self::SplitPiece { piece, cell } => (
                format!(
                    "piece {piece} is in two separate places: cell {cell} does not join the rest"
                ),
                format!("棋子 {piece} 分在两处：格子 {cell} 与其余部分不相连"),
            ),
            Self::Blocked { piece, cell } => (
                format!("piece {piece} cannot stand on cell {cell}"),
                format!("棋子 {piece} 不能放在格子 {cell} 上"),
            ),
            Self::NoGoal => ("no piece has a goal".into(), "没有棋子设定了目标".into()),
            Self::GoalOffBoard(piece) => (
                format!("the goal of piece {piece} is off the board"),
                format!("棋子 {piece} 的目标超出了棋盘"),
            ),
            Self::GoalOnWall { piece, cell } => (
                format!("the goal of piece {piece} covers the wall at cell {cell}"),
                format!("棋子 {piece} 的目标压在格子 {cell} 的墙上"),
            ),
            Self::GoalsOverlap(first, second) => (
                format!("the goals of pieces {first} and {second} overlap"),
                format!("棋子 {first} 和 {second} 的目标重叠"),
            ),
            Self::Colours(count) => (
                format!("the board has {count} colours, but must have from 1 to {MAX_COLOURS}"),
                format!("棋盘有 {count} 种颜色，但必须是 1 到 {MAX_COLOURS} 种"),
            ),
            Self::FloatingTile(cell) => (
                format!("the tile at cell {cell} is floating above an empty cell"),
                format!("格子 {cell} 的星星悬空了，它下面是空格"),
            ),
            Self::NoTiles => ("the board has no tiles".into(), "棋盘上没有星星".into()),
        };
        Words::new(english, chinese)
    }
}
