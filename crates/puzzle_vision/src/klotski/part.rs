//! What one cell of a Klotski board can be.

/// Which part of which shape of piece is in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Empty,
    Single,
    Top,
    Bottom,
    Left,
    Right,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Part {
    pub const COUNT: usize = 10;

    /// The part whose piece goes on to the left, to the right, above and below as given.
    pub fn joined(sides: [bool; 4]) -> Self {
        match sides {
            [_, true, _, true] => Self::TopLeft,
            [true, _, _, true] => Self::TopRight,
            [_, true, true, _] => Self::BottomLeft,
            [true, _, true, _] => Self::BottomRight,
            [_, true, ..] => Self::Left,
            [true, ..] => Self::Right,
            [.., true] => Self::Top,
            [.., true, _] => Self::Bottom,
            _ => Self::Single,
        }
    }

    /// For each part, the one that it is seen as in a mirror: left for right, then top for bottom.
    pub const MIRRORED: [[Self; Self::COUNT]; 2] = {
        use Part::*;
        [
            [Empty, Single, Top, Bottom, Right, Left, TopRight, TopLeft, BottomRight, BottomLeft],
            [Empty, Single, Bottom, Top, Left, Right, BottomLeft, BottomRight, TopLeft, TopRight],
        ]
    };
}
