//! Klotski boards from and to board text.

use std::collections::HashMap;

use super::fault::KlotskiFault;
use super::names;
use super::shapes::{self, Shapes};
use crate::klotski::{Board, Ground, Piece};
use crate::notation::{Keys, Mark, Sheet, excerpt};
use crate::{BoardError, Cell, Grid, ReadError, Size};

pub(super) fn read(sheet: &Sheet, keys: &Keys) -> Result<Board, ReadError> {
    let mut shapes = Shapes::new();
    keys.each("shapes", |value| shapes::parse(&terms(value), &mut shapes))?;
    let zero_is_piece = match keys.has("shapes") {
        true => shapes.contains_key("0"),
        false => sheet.marks().iter().any(|(_, &mark)| mark == Mark::Empty),
    };
    let size = sheet.marks().size();
    let (mut ground, mut names) = (Grid::filled(size, Ground::Floor), Grid::filled(size, None));
    for (cell, &mark) in sheet.marks().iter() {
        match mark {
            Mark::Empty => {}
            Mark::Zero(_) if !zero_is_piece => {}
            Mark::Name(name) | Mark::Zero(name) => names[cell] = Some(name),
            Mark::Symbol("#") => ground[cell] = Ground::Wall,
            Mark::Symbol("-") => ground[cell] = Ground::Gate,
            Mark::Symbol(_) => return Err(sheet.refuse(cell)),
        }
    }
    let pieces = match keys.has("shapes") {
        true => shapes::cut(names, shapes, sheet)?,
        false => named(&names, keys)?,
    };
    with_keys(ground, pieces, keys)
}

/// A piece for each name, in reading order. Where there are several soldiers, each is lettered.
fn named(names: &Grid<Option<&str>>, keys: &Keys) -> Result<Vec<Piece>, ReadError> {
    let named = || names.iter().filter_map(|(cell, &name)| Some((cell, name?)));
    let mut bodies: HashMap<&str, Vec<Cell>> = HashMap::new();
    named().for_each(|(cell, name)| bodies.entry(name).or_default().push(cell));
    // A goal is for one piece, so what it names stays whole.
    let mut soldiers = names::SOLDIERS.to_vec();
    keys.each("goal", |goals| {
        soldiers.retain(|soldier| {
            !terms(goals).iter().any(|goal| goal.split('=').next() == Some(soldier))
        });
        Ok(())
    })?;
    let mut letters = names::letters().filter(|letter| !bodies.contains_key(&**letter));
    let piece = |(cell, name): (Cell, &str)| match &bodies[name][..] {
        [_, _, ..] if soldiers.contains(&name) => {
            Some(Piece::new(&letters.next().unwrap_or_default(), [cell]))
        }
        body => (body[0] == cell).then(|| Piece::new(name, body.iter().copied())),
    };
    Ok(named().filter_map(piece).collect())
}

/// Whether it is 4×5, with two empty cells and a 2×2 piece.
pub(super) fn is_like_the_classic(sheet: &Sheet) -> bool {
    let (marks, counts) = (sheet.marks(), sheet.names());
    let is_square = |(corner, mark): (Cell, &Mark)| {
        let others = [Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)];
        matches!(mark, Mark::Name(name) if counts[name] == 4)
            && others.iter().all(|&offset| marks.get(corner.offset_by(offset)) == Some(mark))
    };
    let empty = marks.iter().filter(|(_, mark)| matches!(mark, Mark::Empty | Mark::Zero(_)));
    Ok(marks.size()) == Size::new(4, 5) && empty.count() == 2 && marks.iter().any(is_square)
}

/// Applies the keys to pieces that have no goals yet, and checks the board.
pub(super) fn with_keys(
    mut ground: Grid<Ground>,
    mut pieces: Vec<Piece>,
    keys: &Keys,
) -> Result<Board, ReadError> {
    if pieces.len() > Board::MAX_PIECES {
        return Err(BoardError::TooManyPieces(pieces.len()).into());
    }
    keys.each("gates", |value| add_gates(&mut ground, value))?;
    keys.each("goal", |value| add_goals(&mut pieces, value))?;
    if !keys.has("goal")
        && let Some((index, goal)) = default_goal(ground.size(), &pieces)
    {
        pieces[index] = pieces[index].clone().with_goal(Some(goal));
    }
    let size = ground.size();
    Board::new(ground, pieces).map_err(|error| match error {
        BoardError::NoGoal => KlotskiFault::NoDefaultGoal(size).into(),
        BoardError::SplitPiece { piece, cell } if shapes::is_digit(&piece) => {
            KlotskiFault::SplitDigit(piece, cell).into()
        }
        other => other.into(),
    })
}

/// The only 2×2 piece, and the bottom centre.
pub(super) fn default_goal(size: Size, pieces: &[Piece]) -> Option<(usize, Cell)> {
    let is_square =
        |piece: &Piece| (piece.width(), piece.height(), piece.shape().len()) == (2, 2, 4);
    let mut squares = (0..pieces.len()).filter(|&index| is_square(&pieces[index]));
    let only = squares.next().filter(|_| squares.next().is_none())?;
    size.width()
        .is_multiple_of(2)
        .then(|| (only, Cell::new(size.height() - 2, size.width() / 2 - 1)))
}

/// The words of a value, without the spaces that people put round `=` and `,`.
fn terms(value: &str) -> Vec<String> {
    let mut terms: Vec<String> = Vec::new();
    for word in value.split([' ', '\t', ';']).filter(|word| !word.is_empty()) {
        let starts_term = word.contains('=') && !word.starts_with('=');
        match terms.last_mut() {
            Some(last) if word.starts_with(['=', ',']) => *last += word,
            Some(last) if last.ends_with(['=', ',']) && !starts_term => *last += word,
            _ => terms.push(word.to_owned()),
        }
    }
    terms
}

fn parse_cell(text: &str) -> Option<Cell> {
    let (row, column) = text.trim_end_matches(',').split_once(',')?;
    Some(Cell::new(row.parse().ok()?, column.parse().ok()?))
}

fn add_goals(pieces: &mut [Piece], value: &str) -> Result<(), ReadError> {
    let terms = terms(value);
    if terms.is_empty() {
        return Err(KlotskiFault::BadGoal(excerpt(value)).into());
    }
    for term in &terms {
        let parts = term.split_once('=').and_then(|(name, cell)| Some((name, parse_cell(cell)?)));
        let (name, goal) = parts.ok_or_else(|| KlotskiFault::BadGoal(excerpt(term)))?;
        let piece = pieces.iter_mut().find(|piece| piece.name() == name);
        let piece = piece.ok_or_else(|| KlotskiFault::GoalForMissingPiece(excerpt(name)))?;
        if piece.goal().is_some_and(|other| other != goal) {
            return Err(KlotskiFault::TwoGoals(name.to_owned()).into());
        }
        *piece = piece.clone().with_goal(Some(goal));
    }
    Ok(())
}

fn add_gates(ground: &mut Grid<Ground>, value: &str) -> Result<(), ReadError> {
    for term in terms(value) {
        let is_open = |&cell: &Cell| ground.get(cell).is_some_and(|&ground| ground != Ground::Wall);
        let cell = parse_cell(&term)
            .filter(is_open)
            .ok_or_else(|| KlotskiFault::BadGate(excerpt(&term)))?;
        ground[cell] = Ground::Gate;
    }
    Ok(())
}

pub(super) fn cells(board: &Board) -> Grid<String> {
    let mut cells = Grid::from_fn(board.size(), |cell| match board.ground()[cell] {
        Ground::Floor => ".".to_owned(),
        Ground::Wall => "#".to_owned(),
        Ground::Gate => "-".to_owned(),
    });
    for (piece, name) in board.pieces().iter().zip(names::in_text(board)) {
        piece.cells().for_each(|cell| cells[cell].clone_from(&name));
    }
    cells
}

pub(super) fn key_values(board: &Board) -> Vec<(&'static str, String)> {
    let (cells, names) = (cells(board), names::in_text(board));
    let goal = |(piece, name): (&Piece, &String)| Some(format!("{name}={}", piece.goal()?));
    let goals: Vec<String> = board.pieces().iter().zip(&names).filter_map(goal).collect();
    let mut keys = vec![("goal", goals.join(" "))];

    let is_hidden_gate = |&cell: &Cell| board.ground()[cell] == Ground::Gate && cells[cell] != "-";
    let hidden = Vec::from_iter(board.size().cells().filter(is_hidden_gate).map(|c| c.to_string()));
    if !hidden.is_empty() {
        keys.push(("gates", hidden.join(" ")));
    }
    // On a board without dots, a piece named 0 would be taken for the empty cells.
    let has_zero = names.iter().any(|name| name.bytes().all(|digit| digit == b'0'));
    if has_zero && cells.iter().all(|(_, mark)| mark != ".") {
        keys.push(("empty", ".".to_owned()));
    }
    keys
}
