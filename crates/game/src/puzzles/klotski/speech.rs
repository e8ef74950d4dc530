//! Klotski in words, for a screen reader.

use puzzle_core::klotski::{Game, Ground, Move};
use puzzle_core::{Cell, Coached, Direction};

use crate::prelude::*;

/// As the coach calls it.
pub(super) fn piece(game: &Game, piece: usize, locale: &Locale) -> String {
    let name = game.name_move(&Move { piece, path: vec![Direction::Up] });
    name.map(|name| locale.say(&name.piece)).unwrap_or_default()
}

pub(super) fn ground(ground: Ground, locale: &Locale) -> String {
    match ground {
        Ground::Wall => tr!(locale, "klotski-tool-wall"),
        Ground::Gate => tr!(locale, "klotski-tool-gate"),
        _ => tr!(locale, "spoken-empty"),
    }
}

pub(super) fn cell(game: &Game, cell: Cell, locale: &Locale) -> String {
    match game.board().piece_at(cell) {
        Some(index) => piece(game, index, locale),
        None => ground(game.board().ground()[cell], locale),
    }
}

pub(super) fn cursor(game: &Game, at: Cell, locale: &Locale) -> String {
    let board = game.board();
    let mut parts = vec![cell(game, at, locale), spoken_place(at, locale)];
    if let Some(index) = board.piece_at(at) {
        let (piece, reach) = (&board.pieces()[index], board.reach(index));
        let is_open = |&way: &Direction| {
            board.size().neighbour(piece.place(), way).is_some_and(|next| reach.contains(next))
        };
        let ways = Direction::ALL.into_iter().filter(is_open);
        let ways: Vec<_> =
            ways.map(|way| tr!(locale, format!("spoken-{way:?}").to_lowercase())).collect();
        let goal = piece.goal().map(|goal| spoken_place(goal, locale));
        parts.push(match ways.is_empty() {
            true => tr!(locale, "klotski-spoken-stuck"),
            false => tr!(locale, "klotski-spoken-free", ways = ways.join(", ")),
        });
        parts.push(tr!(
            locale,
            "klotski-spoken-size",
            width = piece.width(),
            height = piece.height()
        ));
        parts.extend(goal.map(|place| tr!(locale, "klotski-spoken-goal", place = place)));
    }
    parts.join(", ")
}

pub(super) fn action(game: &Game, action: &Move, locale: &Locale) -> String {
    let cell = game.board().pieces().get(action.piece).and_then(|it| it.cells().next());
    let Some((cell, name)) = cell.zip(game.name_move(action)) else { return String::new() };
    let (piece, way) = (name.piece, name.way);
    tr!(locale, "klotski-spoken-move", piece = piece, place = spoken_place(cell, locale), way = way)
}
