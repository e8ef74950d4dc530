//! Grids as rows of characters, for draft files. Board text cannot hold a board that is not valid.

use puzzle_core::{BoardError, Grid, Size};

/// What is wrong with a stored draft.
#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error(transparent)]
    Size(#[from] BoardError),
    #[error("{0:?} is not a row of the draft")]
    Row(String),
    #[error("a piece of the draft does not fit on its board")]
    Piece,
}

pub(crate) fn write<T>(grid: &Grid<T>, mark: impl Fn(&T) -> char) -> Vec<String> {
    let marks: Vec<char> = grid.iter().map(|(_, value)| mark(value)).collect();
    marks.chunks(grid.size().width()).map(String::from_iter).collect()
}

pub(crate) fn read<T: Clone>(
    rows: &[String],
    value: impl Fn(char) -> Option<T>,
) -> Result<Grid<T>, DraftError> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let size = Size::new(width, rows.len())?;
    let read_row = |row: &String| {
        let values: Option<Vec<T>> = row.chars().map(&value).collect();
        values.filter(|values| values.len() == width).ok_or_else(|| DraftError::Row(row.clone()))
    };
    let rows = rows.iter().map(read_row).collect::<Result<Vec<_>, _>>()?;
    Ok(Grid::from_fn(size, |cell| rows[cell.row][cell.column].clone()))
}
