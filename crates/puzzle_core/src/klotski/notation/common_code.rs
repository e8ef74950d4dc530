//! The Huarongdao CommonCode: a classic 4×5 board in up to nine hexadecimal digits.
//!
//! The first digit is the 2×2 piece's cell. Then each cell not yet filled has two bits, which
//! choose from [`SHAPES`].

use super::fault::KlotskiFault;
use super::{names, text};
use crate::klotski::{Board, Ground, Piece};
use crate::notation::Keys;
use crate::{Cell, Grid, ReadError, Size};

const DIGITS: usize = 9;
const SQUARE: &[Cell] = &[Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)];
/// An empty cell, a horizontal domino, a vertical domino and a single.
const SHAPES: [&[Cell]; 4] = [
    &[],
    &[Cell::new(0, 0), Cell::new(0, 1)],
    &[Cell::new(0, 0), Cell::new(1, 0)],
    &[Cell::new(0, 0)],
];

fn classic_size() -> Size {
    Size::new(4, 5).expect("4×5 is within the limits")
}

fn is_hexadecimal(line: &str) -> bool {
    !line.is_empty() && line.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// The digits of a code that is written as a program writes numbers.
fn without_prefix(line: &str) -> Option<&str> {
    let code = line.strip_prefix("0x").or_else(|| line.strip_prefix("0X"))?;
    is_hexadecimal(code).then_some(code)
}

/// Whether `line` is a valid code that nobody would write as a row of another puzzle.
pub(super) fn is_plainly_common_code(line: &str) -> bool {
    if let Some(code) = without_prefix(line) {
        return pieces(code).is_ok();
    }
    let is_mixed = line.contains(char::is_alphabetic) && line.contains(char::is_numeric);
    is_hexadecimal(line) && line.len() >= 6 && is_mixed && pieces(line).is_ok()
}

/// Gives nothing if `line` is better read as board text.
pub(super) fn read(line: &str, keys: &Keys) -> Option<Result<Board, ReadError>> {
    let floor = |size| Grid::filled(size, Ground::Floor);
    let board = |code| text::with_keys(floor(classic_size()), pieces(code)?, keys);
    if let Some(code) = without_prefix(line) {
        return Some(board(code));
    }
    // A digit for each cell is the board itself.
    if !is_hexadecimal(line) || line.len() == classic_size().area() {
        return None;
    }
    let as_code = board(line);
    // A lone row has no default goal, so only a goal key can make a board of it.
    let is_row = Size::new(line.len(), 1)
        .is_ok_and(|size| text::with_keys(floor(size), pieces_in_row(line), keys).is_ok());
    match (as_code, is_row) {
        (Ok(_), true) => Some(Err(KlotskiFault::CodeOrRow.into())),
        (Err(_), true) => None,
        (as_code, false) => Some(as_code),
    }
}

fn pieces_in_row(line: &str) -> Vec<Piece> {
    let piece = |digit: char| {
        let cells = line.match_indices(digit).map(|(column, _)| Cell::new(0, column));
        line.contains(digit).then(|| Piece::new(&digit.to_string(), cells))
    };
    ('1'..='9').chain('A'..='F').chain('a'..='f').filter_map(piece).collect()
}

/// The pieces in reading order. The 2×2 piece is `A`, and the others are lettered from `B`.
fn pieces(code: &str) -> Result<Vec<Piece>, ReadError> {
    if code.len() > DIGITS {
        return Err(KlotskiFault::CodeTooLong.into());
    }
    let mut digits =
        code.chars().filter_map(|digit| digit.to_digit(16)).map(|digit| digit as usize);
    let corner = digits.next().unwrap_or(0);
    let mut choices = digits.flat_map(|digit| [digit >> 2, digit & 3]);

    let mut filled = Grid::filled(classic_size(), false);
    let mut letters = names::letters();
    let mut place = |filled: &mut Grid<bool>, shape: &[Cell], corner: Cell| {
        let cells = shape.iter().map(|&offset| corner.offset_by(offset));
        if cells.clone().any(|cell| filled.get(cell) != Some(&false)) {
            return Err(KlotskiFault::CodeDoesNotFit(corner));
        }
        cells.clone().for_each(|cell| filled[cell] = true);
        Ok(Piece::new(&letters.next().unwrap_or_default(), cells))
    };
    let mut pieces = vec![place(&mut filled, SQUARE, Cell::new(corner / 4, corner % 4))?];
    for cell in classic_size().cells() {
        if !filled[cell]
            && let Some(choice @ 1..) = choices.next()
        {
            pieces.push(place(&mut filled, SHAPES[choice], cell)?);
        }
    }
    if choices.any(|choice| choice != 0) {
        return Err(KlotskiFault::CodeOverflows.into());
    }
    pieces.sort_by_key(Piece::place);
    Ok(pieces)
}

impl Board {
    /// The Huarongdao CommonCode, without trailing zeros.
    ///
    /// Only a classic board has one: 4×5 without walls or gates, with dominoes, singles and one
    /// 2×2 piece whose goal is the bottom centre.
    pub fn common_code(&self) -> Option<String> {
        let (square, exit) = text::default_goal(self.size(), self.pieces())?;
        let is_classic = self.size() == classic_size()
            && self.ground().iter().all(|(_, &ground)| ground == Ground::Floor)
            && (self.pieces().iter().enumerate())
                .all(|(index, piece)| piece.goal() == (index == square).then_some(exit));
        if !is_classic {
            return None;
        }
        let corner = self.pieces()[square].place();
        let mut choices = vec![corner.row, corner.column];
        for cell in classic_size().cells() {
            match self.piece_at(cell).map(|index| (index, &self.pieces()[index])) {
                None => choices.push(0),
                Some((index, piece)) if index != square && piece.cells().next() == Some(cell) => {
                    choices.push(SHAPES.iter().position(|&shape| shape == piece.shape())?);
                }
                Some(_) => {}
            }
        }
        choices.resize(2 * DIGITS, 0);
        let code = choices.iter().fold(0, |code, &choice| code << 2 | choice as u64);
        let digits = format!("{code:0DIGITS$X}");
        Some(digits[..digits.trim_end_matches('0').len().max(1)].to_owned())
    }
}
