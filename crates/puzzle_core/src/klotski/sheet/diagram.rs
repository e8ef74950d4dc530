//! One position as a small drawing, and the escaping of what is written on it.

use std::fmt::{self, Display, Formatter, Write};

use crate::klotski::{Board, Ground, Move, Piece};
use crate::{Cell, Direction, printable};

/// Draws the positions of one board. Within a diagram the unit is a cell.
pub(super) struct Diagrams {
    pub cell: f32,
    /// What is written on each piece.
    pub marks: Vec<String>,
}

impl Diagrams {
    /// What all the diagrams share: the tray and the shapes.
    pub fn define(&self, f: &mut Formatter, board: &Board) -> fmt::Result {
        writeln!(
            f,
            r#"<defs><marker id="head" viewBox="0 0 2 2" refX="1" refY="1" markerWidth="3" markerHeight="3" orient="auto"><path d="M0 0L2 1L0 2z"/></marker><g id="tray">"#
        )?;
        for (ground, fill) in
            [(Ground::Floor, "#b9b2a6"), (Ground::Gate, "#e3b9b0"), (Ground::Wall, "#333")]
        {
            let cells =
                board.ground().iter().filter(|&(_, &it)| it == ground).map(|(cell, _)| cell);
            writeln!(f, r#"<path fill="{fill}" d="{}"/>"#, squares(cells))?;
        }
        writeln!(
            f,
            r##"</g><g id="goals" fill="none" stroke="#b3261e" stroke-width=".07" stroke-dasharray=".14">"##
        )?;
        for piece in board.pieces() {
            if let Some(goal) = piece.goal() {
                writeln!(f, r#"<path d="{}"/>"#, edges(&Vec::from_iter(piece.cells_at(goal))))?;
            }
        }
        writeln!(f, "</g>")?;
        for (index, piece) in board.pieces().iter().enumerate() {
            let (body, rim) = (squares(piece.shape().iter().copied()), edges(piece.shape()));
            writeln!(
                f,
                r##"<g id="p{index}"><path d="{body}"/><path d="{rim}" stroke="#222" stroke-width=".06" stroke-linecap="square"/></g>"##
            )?;
        }
        writeln!(f, "</defs>")
    }

    /// `board` with its top left at `[x, y]`, and the move to make there.
    pub fn draw(
        &self,
        f: &mut Formatter,
        [x, y]: [f32; 2],
        board: &Board,
        action: Option<&Move>,
    ) -> fmt::Result {
        let cell = self.cell;
        writeln!(
            f,
            r##"<g transform="translate({x:.1} {y:.1}) scale({cell:.2})" text-anchor="middle"><use xlink:href="#tray"/>"##
        )?;
        for (index, piece) in board.pieces().iter().enumerate() {
            let fill = match piece.goal() {
                _ if action.is_some_and(|action| action.piece == index) => "#ffd84d",
                Some(_) => "#f2a59d",
                None => "#fff",
            };
            let Cell { row, column } = piece.place();
            write!(f, r##"<use xlink:href="#p{index}" x="{column}" y="{row}" fill="{fill}"/>"##)?;
            let (mark, [x, y]) = (&self.marks[index], heart(piece, piece.place()));
            let size = (0.88 / width_in_ems(mark)).min(0.62);
            let y = y + 0.36 * size;
            // Some renderers lay out letters that are under a unit high badly, so they are scaled.
            let scale = size / 10.0;
            writeln!(
                f,
                r#"<text transform="translate({x} {y:.2}) scale({scale:.4})" font-size="10">{}</text>"#,
                Escaped(mark)
            )?;
        }
        write!(f, r##"<use xlink:href="#goals"/>"##)?;
        if let Some(action) = action {
            let piece = &board.pieces()[action.piece];
            let mut way: Vec<_> = places(board, action).map(|place| heart(piece, place)).collect();
            // It starts clear of the piece's name.
            way[0] = [0, 1].map(|axis| 0.55 * way[0][axis] + 0.45 * way[1][axis]);
            let points: String = way.iter().map(|[x, y]| format!("{x:.2},{y:.2} ")).collect();
            write!(
                f,
                r##"<polyline points="{points}" fill="none" stroke="#222" stroke-width=".13" marker-end="url(#head)"/>"##
            )?;
        }
        writeln!(f, "</g>")
    }
}

/// Every place on the way of a legal move, the first and the last included.
pub(super) fn places(board: &Board, action: &Move) -> impl Iterator<Item = Cell> {
    let mut steps = action.path.iter();
    let start = board.pieces()[action.piece].place();
    std::iter::successors(Some(start), move |&place| board.size().neighbour(place, *steps.next()?))
}

/// The middle of a rectangle, or else of a cell in the middle of the shape.
fn heart(piece: &Piece, place: Cell) -> [f32; 2] {
    let (shape, width, height) = (piece.shape(), piece.width(), piece.height());
    let (Cell { row, column }, width, height) = match shape.len() == width * height {
        true => (place, width, height),
        false => (place.offset_by(shape[shape.len() / 2]), 1, 1),
    };
    [column as f32 + width as f32 / 2.0, row as f32 + height as f32 / 2.0]
}

fn squares(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(|Cell { row, column }| format!("M{column} {row}h1v1h-1z")).collect()
}

/// The sides of `cells` that face no other of them.
fn edges(cells: &[Cell]) -> String {
    let sides = cells.iter().flat_map(|&cell| Direction::ALL.map(|side| (cell, side)));
    let edge = |(Cell { row, column }, side): (Cell, Direction)| {
        let (beyond, x, y, along) = match side {
            Direction::Up => (Cell::new(row.wrapping_sub(1), column), column, row, 'h'),
            Direction::Down => (Cell::new(row + 1, column), column, row + 1, 'h'),
            Direction::Left => (Cell::new(row, column.wrapping_sub(1)), column, row, 'v'),
            Direction::Right => (Cell::new(row, column + 1), column + 1, row, 'v'),
        };
        (!cells.contains(&beyond)).then(|| format!("M{x} {y}{along}1"))
    };
    sides.filter_map(edge).collect()
}

/// An estimate, since the font is the reader's.
pub(super) fn width_in_ems(text: &str) -> f32 {
    let width = |letter: char| match letter {
        '\u{2e80}'.. => 1.0,
        _ if letter.is_uppercase() => 0.72,
        _ => 0.54,
    };
    text.chars().map(width).sum::<f32>().max(0.5)
}

/// Text that stays text in XML.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        printable(self.0).chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            // XML has no way to write these.
            '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(letter),
        })
    }
}
