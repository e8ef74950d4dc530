//! Numbers in words, for a screen reader.

use puzzle_core::numbers::{Game, Move};
use puzzle_core::{Cell, Coached, Direction};

use crate::prelude::*;

pub(super) fn cell(game: &Game, cell: Cell, locale: &Locale) -> String {
    game.board().get(cell).map_or_else(|| tr!(locale, "numbers-spoken-gap"), |it| it.to_string())
}

/// The arrows slide tiles, so the gap stands for the cursor, with what each arrow would slide.
pub(super) fn gap(game: &Game, locale: &Locale) -> String {
    let gap = game.board().gap();
    let slides = Direction::ALL.into_iter().filter_map(|way| {
        game.board().size().neighbour(gap, way.opposite())?;
        Some(action(game, &way.into(), locale))
    });
    let slides = slides.collect::<Vec<_>>().join(", ");
    tr!(locale, "numbers-spoken-cursor", place = spoken_place(gap, locale), slides = slides)
}

pub(super) fn action(game: &Game, action: &Move, locale: &Locale) -> String {
    let Some(name) = game.name_move(action) else { return String::new() };
    format!("{} {}", locale.say(&name.piece), locale.say(&name.way))
}
