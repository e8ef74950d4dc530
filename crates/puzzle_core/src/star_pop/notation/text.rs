//! Star Pop boards and rules from and to board text.

use std::collections::BTreeSet;

use super::mission;
use crate::notation::{Keys, Mark, Sheet, excerpt, messages, notes};
use crate::star_pop::{Board, Collapse, Colour, Rules, Scoring, Tile};
use crate::{BoardError, Cell, Direction, Grid, ReadError, Words};

messages! {
    bad_choice(text: &str, choices: &str) =>
        "{text} is not one of {choices}",
        "{text} 无效，可选的有 {choices}";
    bad_limit(text: &str) =>
        "the limit {text} is not a whole number of moves, from 1",
        "步数限制 {text} 不是从 1 开始的整数";
}

notes! {
    zero_as_colour() =>
        "`0` was read as a colour, since tiles rest on it. For an empty cell, write `.`.",
        "`0` 上面还有星星，所以被当作一种颜色。空格子请写作 `.`。";
    zero_as_empty() =>
        "`0` was read as an empty cell. If it is a colour, add the line `empty: .`.",
        "`0` 被当作空格子。如果它是一种颜色，请加上一行 `empty: .`。";
}

/// The board, and the name of each colour unless all are the usual digits.
pub(super) fn read(sheet: &Sheet) -> Result<(Board, Vec<String>), ReadError> {
    let zero_is_colour = is_zero_a_colour(sheet);
    let mut tiles = Grid::filled(sheet.marks().size(), None);
    let mut specials = Grid::filled(sheet.marks().size(), None);
    for (cell, &mark) in sheet.marks().iter() {
        tiles[cell] = match mark {
            Mark::Empty => None,
            Mark::Zero(name) => zero_is_colour.then_some(name),
            Mark::Name(name) => Some(name),
            Mark::Symbol(text) => {
                let special = text.parse().ok().and_then(Tile::from_mark);
                specials[cell] = Some(special.ok_or_else(|| sheet.refuse(cell))?);
                None
            }
        };
    }
    let used: BTreeSet<&str> = tiles.iter().filter_map(|(_, &name)| name).collect();
    if used.len() > Colour::COUNT {
        return Err(BoardError::Colours(used.len()).into());
    }
    let digits: Vec<String> = Colour::all().map(digit).collect();
    let are_digits = used.iter().all(|&name| digits.iter().any(|digit| digit == name));
    let own = if are_digits { Vec::new() } else { used.into_iter().map(String::from).collect() };
    let names = if are_digits { &digits } else { &own };
    let colour = |name| Colour::new(names.iter().position(|other| other == name)?);
    let tile = |cell| specials[cell].or_else(|| colour(tiles[cell]?).map(Tile::Plain));
    Ok((Board::from_tiles(Grid::from_fn(tiles.size(), tile))?, own))
}

/// A full board has no `-1` to show that it counts colours from 0, but tiles cannot rest on nothing.
fn is_zero_a_colour(sheet: &Sheet) -> bool {
    (sheet.is_array() || !has_empty_mark(sheet)) && has_tile_on_zero(sheet.marks())
}

fn has_empty_mark(sheet: &Sheet) -> bool {
    sheet.marks().iter().any(|(_, &mark)| mark == Mark::Empty)
}

/// Says what `0` was taken for, where it could well be the other thing.
pub(super) fn doubt(sheet: &Sheet) -> Option<Words> {
    let marks = sheet.marks();
    let is_zero = |(_, mark): (Cell, &Mark)| matches!(mark, Mark::Zero(_));
    let fills_a_column = marks.iter().skip(marks.size().area() - marks.size().width()).any(is_zero);
    if is_zero_a_colour(sheet) {
        (!sheet.is_array()).then(zero_as_colour)
    } else {
        (fills_a_column && !has_empty_mark(sheet)).then(zero_as_empty)
    }
}

fn has_tile_on_zero(marks: &Grid<Mark>) -> bool {
    let above = |cell: Cell| marks.size().neighbour(cell, Direction::Up).map(|above| marks[above]);
    marks.iter().any(|(cell, mark)| {
        matches!((mark, above(cell)), (Mark::Zero(_), Some(Mark::Name(_) | Mark::Symbol(_))))
    })
}

pub(super) fn rules(keys: &Keys, board: &Board, names: &[String]) -> Result<Rules, ReadError> {
    let scoring = keys.one("rules", |text| choose(text, Scoring::ALL, Scoring::name))?;
    let collapse = keys.one("collapse", |text| choose(text, Collapse::ALL, Collapse::name))?;
    let limit = keys.one("limit", |text| text.parse().map_err(|_| bad_limit(&excerpt(text))))?;
    let switch = |key| keys.one(key, |text| choose(text, &[true, false], switch_name));
    let mission = keys.one("mission", |text| mission::read(text, board, names))?;
    Ok(Rules {
        scoring: scoring.unwrap_or_default(),
        collapse: collapse.unwrap_or_default(),
        limit,
        boosters: switch("boosters")?.unwrap_or_default(),
        mission: mission.unwrap_or_default(),
        rescues: switch("rescues")?.unwrap_or_default(),
    })
}

fn switch_name(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

fn choose<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, ReadError> {
    let chosen = all.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(text));
    let names = || all.iter().copied().map(name).collect::<Vec<_>>().join(", ");
    chosen.ok_or_else(|| bad_choice(&excerpt(text), &names()))
}

pub(super) fn digit(colour: Colour) -> String {
    (colour.index() + 1).to_string()
}

pub(super) fn cells(board: &Board, names: &[String]) -> Grid<String> {
    let name = |colour: Colour| names.get(colour.index()).cloned().unwrap_or_else(|| digit(colour));
    Grid::from_fn(board.size(), |cell| match board.tile(cell) {
        Some(Tile::Plain(colour)) => name(colour),
        other => other.map_or('.', Tile::mark).to_string(),
    })
}

/// Leaves out the keys that have their defaults.
pub(super) fn key_values(rules: Rules) -> Vec<(&'static str, String)> {
    let mut keys = Vec::new();
    if rules.scoring != Scoring::default() {
        keys.push(("rules", rules.scoring.name().to_owned()));
    }
    if rules.collapse != Collapse::default() {
        keys.push(("collapse", rules.collapse.name().to_owned()));
    }
    keys.extend(rules.limit.map(|limit| ("limit", limit.to_string())));
    for (key, is_on) in [("boosters", rules.boosters), ("rescues", rules.rescues)] {
        keys.extend(is_on.then(|| (key, switch_name(true).to_owned())));
    }
    keys.extend((!rules.mission.is_empty()).then(|| ("mission", rules.mission.to_string())));
    keys
}
