//! Games as clean board text.

use crate::{Cell, Grid};

/// The rows on one line, and then a line for each key.
pub(super) fn board_text(
    cells: &Grid<String>,
    are_numbers: bool,
    keys: &[(&str, String)],
) -> String {
    let mut text = if has_long_names(cells) && !are_numbers {
        format!("[[{}]]", joined(cells, ",", "],["))
    } else {
        // The slash tells a lone row from a code.
        rows(cells, are_numbers) + if cells.size().height() == 1 { "/" } else { "" }
    };
    for (key, value) in keys {
        text += &format!("\n{key}: {value}");
    }
    text
}

/// The rows joined by `/`, with spaces between the cells only where they are needed.
pub(super) fn rows(cells: &Grid<String>, are_numbers: bool) -> String {
    joined(cells, if are_numbers || has_long_names(cells) { " " } else { "" }, "/")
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
