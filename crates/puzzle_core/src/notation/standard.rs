//! `FromStr` and `Display` for the puzzles of this crate.

/// Lets `Game` and `Board` be parsed, and `Board` be shown. `$start` makes a game of a board.
macro_rules! parse_and_display {
    ($start:expr) => {
        /// Reads whatever a [`Reader`](crate::Reader) does.
        impl std::str::FromStr for Game {
            type Err = $crate::ReadError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Ok($crate::Reader::new(text).read()?.game)
            }
        }

        /// Reads whatever a [`Reader`](crate::Reader) does, and gives the board after any moves.
        impl std::str::FromStr for Board {
            type Err = $crate::ReadError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Ok(text.parse::<Game>()?.board().clone())
            }
        }

        /// Writes board text.
        impl std::fmt::Display for Board {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(&$crate::Notation::board_text(&$start(self.clone())))
            }
        }
    };
}
pub(crate) use parse_and_display;
