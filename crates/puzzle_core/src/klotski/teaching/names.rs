//! What pieces, ways and parts of the board are called.

use crate::klotski::{Board, Character, Ground, Piece, cast};
use crate::teaching::words;
use crate::{Cell, Direction, Words};

/// What each piece of one board is called.
pub(in crate::klotski) struct Names {
    /// Standing alone, as in a list.
    labels: Vec<Words>,
    /// Within a sentence.
    mentions: Vec<Words>,
    /// On the piece in a small diagram.
    marks: Vec<Words>,
    /// Whether the goal is Cao Cao's way out.
    pub has_exit: bool,
}

impl Names {
    /// By what a player sees: the story's names, or else the shapes.
    pub fn by_looks(start: &Board) -> Self {
        let Some(characters) = cast(start.pieces()) else {
            return Self::by_shapes(start);
        };
        let mention = |&character: &Character| match character {
            Character::Soldier => words!("a soldier", "小卒"),
            general => general.name(),
        };
        let mark = |&character: &Character| {
            let name = character.name();
            let initials = name.english().matches(char::is_uppercase);
            let initials: String = initials.collect();
            Words::new(initials, name.chinese().chars().take(1).collect::<String>())
        };
        Self {
            labels: characters.iter().map(|character| character.name()).collect(),
            mentions: characters.iter().map(mention).collect(),
            marks: characters.iter().map(mark).collect(),
            has_exit: start.pieces().iter().any(|piece| is_bound_for_an_edge(start, piece)),
        }
    }

    /// By the story's names where the board has only letters, or else by the board's own.
    pub fn in_print(start: &Board) -> Self {
        let is_letter = |piece: &Piece| piece.name().len() == 1;
        if cast(start.pieces()).is_some() && start.pieces().iter().all(is_letter) {
            return Self::by_looks(start);
        }
        let own: Vec<_> = start.pieces().iter().map(|it| Words::new(it.name(), "")).collect();
        Self { labels: own.clone(), mentions: own.clone(), marks: own, has_exit: false }
    }

    fn by_shapes(start: &Board) -> Self {
        let kinds: Vec<_> = start.pieces().iter().map(kind).collect();
        let label = |&(english, chinese): &(&str, &str)| Words::new(capitalised(english), chinese);
        let mention = |kind: &(&str, &str)| {
            let (english, chinese) = kind;
            match kinds.iter().filter(|&other| other == kind).count() {
                1 => words!("the {english}", "{chinese}"),
                _ if english.starts_with('u') => words!("an {english}", "一个{chinese}"),
                _ => words!("a {english}", "一个{chinese}"),
            }
        };
        Self {
            labels: kinds.iter().map(label).collect(),
            mentions: kinds.iter().map(mention).collect(),
            marks: vec![Words::default(); kinds.len()],
            has_exit: false,
        }
    }

    pub fn label(&self, piece: usize) -> &Words {
        &self.labels[piece]
    }

    pub fn mark(&self, piece: usize) -> &Words {
        &self.marks[piece]
    }

    /// In English and in Chinese.
    pub fn mention(&self, piece: usize) -> (&str, &str) {
        both(&self.mentions[piece])
    }
}

pub(super) fn both(words: &Words) -> (&str, &str) {
    (words.english(), words.chinese())
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn is_bound_for_an_edge(board: &Board, piece: &Piece) -> bool {
    let is_at_edge =
        |cell| Direction::ALL.iter().any(|&it| board.size().neighbour(cell, it).is_none());
    piece.goal().is_some_and(|goal| piece.cells_at(goal).any(is_at_edge))
}

fn kind(piece: &Piece) -> (&'static str, &'static str) {
    let (width, height, cells) = (piece.width(), piece.height(), piece.shape().len());
    match (width, height) {
        _ if piece.goal().is_some() => ("goal piece", "目标块"),
        (1, 1) => ("single", "小方块"),
        (1, 2) => ("upright bar", "竖条"),
        (2, 1) => ("lying bar", "横条"),
        (1, _) => ("tall bar", "长竖条"),
        (_, 1) => ("wide bar", "长横条"),
        (2, 2) if cells == 3 => ("corner piece", "拐角块"),
        _ if cells < width * height => ("bent piece", "异形块"),
        _ if width == height => ("square", "大方块"),
        _ => ("slab", "长方块"),
    }
}

pub(super) fn direction(step: Direction) -> (&'static str, &'static str) {
    match step {
        Direction::Up => ("up", "上"),
        Direction::Down => ("down", "下"),
        Direction::Left => ("left", "左"),
        Direction::Right => ("right", "右"),
    }
}

/// A path, leg by leg: `left 2, up` and `左2上`.
pub(in crate::klotski) fn way(path: &[Direction]) -> Words {
    let leg = |steps: &[Direction]| match (direction(steps[0]), steps.len()) {
        ((english, chinese), 1) => (english.to_owned(), chinese.to_owned()),
        ((english, chinese), cells) => (format!("{english} {cells}"), format!("{chinese}{cells}")),
    };
    let (english, chinese): (Vec<_>, String) = path.chunk_by(|a, b| a == b).map(leg).unzip();
    Words::new(english.join(", "), chinese)
}

/// Where `to` lies from `from`: `down and left` and `左下`.
pub(super) fn bearing(from: Cell, to: Cell) -> Words {
    let along = |from: usize, to: usize, less, more| {
        (from != to).then(|| direction(if to < from { less } else { more }))
    };
    let vertical = along(from.row, to.row, Direction::Up, Direction::Down);
    match (vertical, along(from.column, to.column, Direction::Left, Direction::Right)) {
        (Some((down, lower)), Some((left, side))) => words!("{down} and {left}", "{side}{lower}"),
        (Some((english, chinese)), None) | (None, Some((english, chinese))) => {
            Words::new(english, chinese)
        }
        (None, None) => Words::default(),
    }
}

/// The part of the floor in which `piece` would stand at `place`, by the edges that it touches.
pub(super) fn region(board: &Board, piece: &Piece, place: Cell) -> (&'static str, &'static str) {
    let floor = || board.ground().iter().filter(|(_, ground)| **ground == Ground::Floor);
    let side = |start: usize, length: usize, of: fn(Cell) -> usize| {
        let is_first = floor().all(|(cell, _)| of(cell) >= start);
        let is_last = floor().all(|(cell, _)| of(cell) < start + length);
        i8::from(is_last) - i8::from(is_first)
    };
    let vertical = side(place.row, piece.height(), |cell| cell.row);
    match (vertical, side(place.column, piece.width(), |cell| cell.column)) {
        (-1, -1) => ("the top left", "左上角"),
        (-1, 0) => ("the top middle", "顶部中间"),
        (-1, _) => ("the top right", "右上角"),
        (0, -1) => ("the middle left", "左侧中部"),
        (0, 0) => ("the centre", "中央"),
        (0, _) => ("the middle right", "右侧中部"),
        (_, -1) => ("the bottom left", "左下角"),
        (_, 0) => ("the bottom middle", "底部中间"),
        (_, _) => ("the bottom right", "右下角"),
    }
}
