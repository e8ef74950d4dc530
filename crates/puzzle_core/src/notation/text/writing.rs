//! Games as clean board text.

use crate::{Cell, Grid, Notation};

pub(in crate::notation) fn write<P: Notation>(game: &P) -> String {
    let cells = game.cells(&[]);
    let mut text = if has_long_names(&cells) && !P::CELLS_ARE_SPACED {
        format!("[[{}]]", joined(&cells, ",", "],["))
    } else {
        // The slash tells a lone row from a code.
        write_rows::<P>(&cells) + if cells.size().height() == 1 { "/" } else { "" }
    };
    for (key, value) in game.key_values() {
        text += &format!("\n{key}: {value}");
    }
    text
}

/// The rows joined by `/`, with spaces between the cells only where they are needed.
pub(in crate::notation) fn write_rows<P: Notation>(cells: &Grid<String>) -> String {
    joined(cells, if P::CELLS_ARE_SPACED || has_long_names(cells) { " " } else { "" }, "/")
}

fn has_long_names(cells: &Grid<String>) -> bool {
    cells.iter().any(|(_, name)| name.chars().count() > 1)
}

fn joined(cells: &Grid<String>, between_cells: &str, between_rows: &str) -> String {
    let size = cells.size();
    let row = |row| (0..size.width()).map(move |column| &*cells[Cell::new(row, column)]);
    let rows = (0..size.height()).map(|index| row(index).collect::<Vec<_>>().join(between_cells));
    rows.collect::<Vec<_>>().join(between_rows)
}
