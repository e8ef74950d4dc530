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
    pub const ALL: [Self; Self::COUNT] = {
        use Part::*;
        [Empty, Single, Top, Bottom, Left, Right, TopLeft, TopRight, BottomLeft, BottomRight]
    };

    /// Whether its piece goes on to the left, to the right, above and below.
    pub fn joins(self) -> [bool; 4] {
        use Part::*;
        [
            [Right, TopRight, BottomRight],
            [Left, TopLeft, BottomLeft],
            [Bottom, BottomLeft, BottomRight],
            [Top, TopLeft, TopRight],
        ]
        .map(|parts| parts.contains(&self))
    }

    /// The part of a piece that [`Part::joins`] these sides.
    pub fn joined(sides: [bool; 4]) -> Self {
        Self::ALL.into_iter().rfind(|part| part.joins() == sides).unwrap_or(Self::Single)
    }

    /// As it is seen when each axis is reversed or not.
    pub fn mirrored(self, flips: [bool; 2]) -> Self {
        let sides = [0, 1, 2, 3].map(|side| self.joins()[side ^ usize::from(flips[side / 2])]);
        if self == Self::Empty { self } else { Self::joined(sides) }
    }
}
