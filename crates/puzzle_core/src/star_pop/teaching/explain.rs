//! What the moves of a line achieve.

use std::cmp::Reverse;

use crate::star_pop::{Colour, Game, Move, Outcome, Tile};
use crate::teaching::{MoveName, Stage, words};
use crate::{Puzzle, Words};

/// A smaller pop is not worth planning for.
const NOTABLE_POP: usize = 6;
const MOST_PEAKS: usize = 4;
const SHORTEST_STAGE: usize = 3;

pub(super) const COLOURS: [(&str, &str); Colour::COUNT] = [
    ("red", "红"),
    ("yellow", "黄"),
    ("green", "绿"),
    ("blue", "蓝"),
    ("purple", "紫"),
    ("pink", "粉"),
    ("cyan", "青"),
    ("brown", "棕"),
    ("white", "白"),
];

/// The pop of a group.
#[derive(Clone, Copy)]
struct Pop {
    colour: Colour,
    tiles: usize,
}

impl Pop {
    fn of(game: &Game, action: &Move) -> Option<Self> {
        let &Move::Pop(cell) = action else { return None };
        Some(Self { colour: game.board().get(cell)?, tiles: game.board().group_at(cell).len() })
    }

    fn names(self) -> (&'static str, &'static str) {
        COLOURS[self.colour.index()]
    }
}

/// The pop that each move of `line` is, if it is one, and the game after the last.
fn replay(game: &Game, line: &[Move]) -> (Vec<Option<Pop>>, Game) {
    let mut game = game.clone();
    let play = |action| {
        let pop = Pop::of(&game, action);
        game.play(action).ok().map(|_| pop)
    };
    (line.iter().map_while(play).collect(), game)
}

pub(in crate::star_pop) fn name_move(game: &Game, action: &Move) -> MoveName {
    let points = game.preview(*action).map_or(0, |outcome| outcome.points);
    let piece = match (Pop::of(game, action), action) {
        (Some(pop), _) => {
            let ((colour, hue), tiles) = (pop.names(), pop.tiles);
            words!("{tiles} {colour}", "{tiles} 颗{hue}星")
        }
        (_, &Move::Pop(cell)) if game.board().tile(cell) == Some(Tile::Bomb) => {
            words!("Bomb", "炸弹")
        }
        (_, Move::Pop(_)) => words!("Rocket", "火箭"),
        (_, Move::Hammer(_)) => words!("Hammer", "锤子"),
        (_, Move::Brush(..)) => words!("Brush", "刷子"),
        (_, Move::Shuffle(_)) => words!("Shuffle", "重排"),
    };
    MoveName::new(piece, words!("+{points}", "+{points}"))
}

/// A stage ends at each of the largest pops, and at the end.
pub(in crate::star_pop) fn stages(game: &Game, line: &[Move]) -> Vec<Stage> {
    let (pops, end) = replay(game, line);
    let mut notable: Vec<(usize, Pop)> = (1..)
        .zip(&pops)
        .filter_map(|(made, pop)| Some((made, pop.filter(|pop| pop.tiles >= NOTABLE_POP)?)))
        .collect();
    notable.sort_by_key(|(_, pop)| Reverse(pop.tiles));
    let mut peaks: Vec<(usize, Pop)> = Vec::new();
    for (made, pop) in notable {
        let is_apart = peaks.iter().all(|&(other, _)| other.abs_diff(made) >= SHORTEST_STAGE);
        if is_apart && peaks.len() < MOST_PEAKS {
            peaks.push((made, pop));
        }
    }
    peaks.sort_by_key(|&(made, _)| made);

    let (mut stages, mut start) = (Vec::new(), 0);
    for (made, pop) in peaks {
        let ((colour, hue), tiles) = (pop.names(), pop.tiles);
        let title = words!("{tiles} {colour} at once", "连消 {tiles} 颗{hue}星");
        let aim = words!("Pop a {colour} group of {tiles}.", "一次消去 {tiles} 颗{hue}星。");
        stages.push(Stage::new(start..made, title, aim));
        start = made;
    }
    if start < pops.len() {
        let (title, aim) = match end.board().remaining() {
            0 => (words!("Clear the board", "清盘"), words!("Pop every tile.", "消去所有星星。")),
            left => (
                if end.is_over() {
                    words!("The ending", "收官")
                } else {
                    words!("So far", "到目前")
                },
                words!("Bring the tiles down to {left}.", "消到只剩 {left} 颗。"),
            ),
        };
        stages.push(Stage::new(start..pops.len(), title, aim));
    }
    stages
}

/// What the first move of `line` does at once, and what the line makes of it.
pub(in crate::star_pop) fn reason(game: &Game, line: &[Move]) -> Words {
    let (pops, end) = replay(game, line);
    let Some(first) = pops.first() else { return Words::default() };
    let is_cleared = end.board().remaining() == 0;
    if pops.len() == 1 && is_cleared {
        return words!("That clears the board.", "这一步就清盘了。");
    }
    let joined = joined(game, &line[0]);
    let now = match (joined, first) {
        (Some(group), _) => {
            let ((colour, hue), tiles) = (group.names(), group.tiles);
            words!("That joins {tiles} {colour} tiles. ", "让 {tiles} 颗{hue}星连成一片。")
        }
        (None, Some(pop)) if pop.tiles == game.board().count(pop.colour.into()) => {
            let (colour, hue) = pop.names();
            words!("That takes all the {colour} at once. ", "{hue}星一次消光。")
        }
        _ => Words::default(),
    };
    let in_hand = first.map_or(0, |pop| pop.tiles).max(NOTABLE_POP - 1);
    let peak =
        pops[1..].iter().flatten().filter(|pop| pop.tiles > in_hand).max_by_key(|it| it.tiles);
    let left = end.board().remaining();
    let later = match (peak.map(|pop| (pop.names(), pop.tiles)), is_cleared) {
        (Some(((colour, hue), tiles)), true) => words!(
            "It leads to a pop of {tiles} {colour} and a clear board.",
            "之后能一次消去 {tiles} 颗{hue}星，还能清盘。",
        ),
        (Some(((colour, hue), tiles)), false) => {
            words!("It leads to a pop of {tiles} {colour}.", "之后能一次消去 {tiles} 颗{hue}星。")
        }
        (None, true) => words!("The board can still be cleared.", "之后仍能清盘。"),
        (None, false) if end.is_over() => {
            words!("It leads to an ending with {left} left.", "照此走完，剩 {left} 颗。")
        }
        (None, false) => Words::default(),
    };
    let english = format!("{}{}", now.english(), later.english());
    Words::new(english.trim_end(), format!("{}{}", now.chinese(), later.chinese()))
}

/// The largest group after `action` whose tiles were not all one group before it.
fn joined(game: &Game, action: &Move) -> Option<Pop> {
    let mut next = game.clone();
    let Outcome { travels, .. } = next.play(action).ok()?;
    let origin = |cell| travels.iter().find(|it| it.to == cell).map_or(cell, |it| it.from);
    let is_new = |group: &Vec<_>| {
        let before = game.board().group_at(origin(group[0]));
        group.iter().any(|&cell| !before.contains(&origin(cell)))
    };
    let group = next.board().groups().into_iter().filter(is_new).max_by_key(Vec::len)?;
    Some(Pop { colour: next.board().get(group[0])?, tiles: group.len() })
}
