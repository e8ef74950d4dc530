//! Missions and special tiles in words, and what the coach says of a mission.

use puzzle_core::Puzzle;
use puzzle_core::star_pop::{Colour, Game, Tile};

use crate::prelude::*;

pub(super) fn colour_name(colour: Colour, locale: &Locale) -> String {
    tr!(locale, format!("star-pop-colour-{}", colour.index() + 1))
}

/// What a tile does, for the editor.
pub(super) fn tile_tip(tile: Tile, locale: &Locale) -> String {
    let kind = match tile {
        Tile::Plain(_) => return tr!(locale, "star-pop-paint-tip"),
        Tile::Stone => "stone",
        Tile::Rainbow => "rainbow",
        Tile::RowRocket => "row-rocket",
        Tile::ColumnRocket => "column-rocket",
        Tile::Bomb => "bomb",
        _ => "gem",
    };
    tr!(locale, format!("star-pop-tile-{kind}-tip"))
}

/// How the mission stands by the coach's lights, in a game that has one.
pub(super) fn remark(
    game: &Game,
    advisor: &Advisor<Game>,
    locale: &Locale,
) -> Option<(String, Role)> {
    if game.rules().mission.is_empty() || game.is_over() {
        return None;
    }
    if game.is_mission_done() {
        return Some((tr!(locale, "star-pop-mission-met"), Role::Good));
    }
    let key = match &advisor.advice {
        Some(advice) if advice.result.is_some() => {
            return Some((tr!(locale, "star-pop-mission-open"), Role::Good));
        }
        Some(_) => "star-pop-mission-lost",
        None if advisor.is_thinking() => return None,
        None => "star-pop-mission-doubtful",
    };
    Some((tr!(locale, key, moves = advisor.moves_back_to_a_solution(game).unwrap_or(0)), Role::Bad))
}
