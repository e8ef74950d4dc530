//! The game IDs of Simon Tatham's Same Game and Fifteen: `5x5c3s2:2,1,…` and `4x4:1,2,…`.

use std::collections::HashSet;

use super::error::ReadError;
use super::fault::ReadFault;
use crate::{Grid, Size};

pub(crate) struct GameId<'a> {
    width: usize,
    height: usize,
    /// Same Game gives them, and Fifteen does not.
    pub colours: Option<usize>,
    /// None for a random seed.
    tiles: Option<&'a str>,
}

impl<'a> GameId<'a> {
    pub fn parse(mut text: &'a str) -> Option<Self> {
        let mut number_after = |letter: &str| {
            let digits = text.strip_prefix(letter)?;
            let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            let number = digits[..digits.len() - rest.len()].parse().ok()?;
            text = rest;
            Some(number)
        };
        let (width, height) = (number_after("")?, number_after("x")?);
        let (colours, _scoring) = (number_after("c"), number_after("s"));
        let rest = text.strip_prefix('r').unwrap_or(text);
        let data = rest.strip_prefix([':', '#'])?;
        // Without the colours, it might be a title such as `4x5: the classic`.
        let is_id = colours.is_some() || data.starts_with(|c: char| c.is_ascii_digit());
        is_id.then_some(Self { width, height, colours, tiles: rest.strip_prefix(':') })
    }

    /// Whether it is of Fifteen: it gives no colours, and most of its tiles differ.
    pub fn is_of_fifteen(&self) -> bool {
        let different: HashSet<&str> = self.fields().collect();
        self.colours.is_none()
            && (self.tiles.is_none() || 2 * different.len() > self.fields().count())
    }

    /// The id of the puzzle that reads it.
    pub fn puzzle(&self) -> &'static str {
        if self.is_of_fifteen() { "numbers" } else { "star-pop" }
    }

    fn fields(&self) -> impl Iterator<Item = &'a str> {
        self.tiles.unwrap_or_default().split_terminator(',').map(str::trim)
    }

    /// The text of each tile.
    pub fn tiles(&self) -> Result<Grid<&'a str>, ReadError> {
        self.tiles.ok_or(ReadFault::OnlyASeed)?;
        let (size, found) = (Size::new(self.width, self.height)?, self.fields().count());
        if found != size.area() {
            return Err(ReadFault::WrongCount(found, size, size.area()).into());
        }
        let mut fields = self.fields();
        Ok(Grid::from_fn(size, |_| fields.next().unwrap_or_default()))
    }
}
