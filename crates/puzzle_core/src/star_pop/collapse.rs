//! The ways in which a board closes up.

/// How tiles close up to the left after they have fallen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Collapse {
    /// Empty columns close.
    #[default]
    Columns,
    /// Every row packs to the left on its own.
    Rows,
}

impl Collapse {
    /// Every way of closing up.
    pub const ALL: &[Self] = &[Self::Columns, Self::Rows];

    /// Its name in board text and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Columns => "columns",
            Self::Rows => "rows",
        }
    }
}
