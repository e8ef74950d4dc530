//! Star Pop in words, for a screen reader.

use puzzle_core::star_pop::{Game, Move, Tile};
use puzzle_core::{Cell, Coached};

use super::mission::colour_name;
use crate::prelude::*;

pub(super) fn tile(tile: Option<Tile>, locale: &Locale) -> String {
    let key = match tile {
        None => "spoken-empty",
        Some(Tile::Plain(colour)) => return colour_name(colour, locale),
        Some(Tile::Stone) => "star-pop-spoken-stone",
        Some(Tile::Rainbow) => "star-pop-spoken-rainbow",
        Some(Tile::RowRocket) => "star-pop-leaves-row-rocket",
        Some(Tile::ColumnRocket) => "star-pop-leaves-column-rocket",
        Some(Tile::Bomb) => "star-pop-leaves-bomb",
        Some(_) => "star-pop-spoken-gem",
    };
    tr!(locale, key)
}

pub(super) fn cell(game: &Game, cell: Cell, locale: &Locale) -> String {
    tile(game.board().get(cell), locale)
}

pub(super) fn cursor(game: &Game, at: Cell, locale: &Locale) -> String {
    let (name, place) = (cell(game, at, locale), spoken_place(at, locale));
    let Some(outcome) = game.preview(Move::Pop(at)) else {
        return tr!(locale, "spoken-at", what = name, place = place);
    };
    let key =
        if outcome.blasts.is_empty() { "star-pop-spoken-group" } else { "star-pop-spoken-blast" };
    let tiles = match outcome.blasts.is_empty() {
        true => game.board().group_at(at).len(),
        false => outcome.blasts.iter().map(|blast| blast.hits.len()).sum(),
    };
    let what = tr!(locale, key, name = name, tiles = tiles, points = outcome.points);
    tr!(locale, "spoken-at", what = what, place = place)
}

pub(super) fn action(game: &Game, action: &Move, locale: &Locale) -> String {
    let Some(name) = game.name_move(action) else { return String::new() };
    let what = format!("{} {}", locale.say(&name.piece), locale.say(&name.way));
    match *action {
        Move::Pop(cell) | Move::Hammer(cell) | Move::Brush(cell, _) => {
            tr!(locale, "spoken-at", what = what, place = spoken_place(cell, locale))
        }
        _ => locale.say(&name.piece),
    }
}
