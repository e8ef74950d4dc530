//! The game ID of Simon Tatham's Same Game: `5x5c3s2:2,1,…`.

use super::fault::StarPopFault;
use crate::notation::{GameId, excerpt};
use crate::star_pop::{Board, Colour};
use crate::{BoardError, Grid, ReadError};

pub(super) fn board(id: &GameId) -> Result<Board, ReadError> {
    let fields = id.tiles()?;
    let colours = id.colours.unwrap_or(Colour::COUNT);
    if !(1..=Colour::COUNT).contains(&colours) {
        return Err(BoardError::Colours(colours).into());
    }
    let mut tiles = Grid::filled(fields.size(), None);
    for (cell, field) in fields.iter() {
        let number = field.parse::<usize>().ok().filter(|&number| number <= colours);
        let refuse =
            || ReadError::new(StarPopFault::BadTile(excerpt(field), colours)).at_cell(cell);
        tiles[cell] =
            number.ok_or_else(refuse)?.checked_sub(1).and_then(Colour::new).map(Into::into);
    }
    Ok(Board::new(tiles)?)
}

impl Board {
    /// The board as a game ID of Simon Tatham's Same Game, which scores (n − 2)² for a group.
    ///
    /// Same Game has no special tiles, so only a [plain](Board::is_plain) board survives it.
    pub fn same_game_id(&self) -> String {
        let size = self.size();
        let numbers =
            size.cells().map(|cell| self.colour_at(cell).map_or(0, |colour| colour.index() + 1));
        // Same Game refuses fewer than three colours.
        let colours = numbers.clone().fold(3, usize::max);
        let tiles: Vec<String> = numbers.map(|number| number.to_string()).collect();
        format!("{}x{}c{colours}s2:{}", size.width(), size.height(), tiles.join(","))
    }
}
