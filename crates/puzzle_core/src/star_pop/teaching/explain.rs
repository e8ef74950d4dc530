//! What the moves of a line achieve.

use std::cmp::Reverse;

use crate::star_pop::{Colour, Game, Move, Outcome, Tile};
use crate::teaching::{Mark, MoveName, Remark, Stage};
use crate::{Cell, Phrase, Puzzle, phrase};

/// A smaller pop is not worth planning for.
const NOTABLE_POP: usize = 6;
const MOST_PEAKS: usize = 4;
const SHORTEST_STAGE: usize = 3;

const COLOURS: [&str; Colour::COUNT] =
    ["red", "yellow", "green", "blue", "purple", "pink", "cyan", "brown", "white"];

pub(super) fn colour_name(colour: Colour) -> Phrase {
    phrase!(format!("colour-{}", COLOURS[colour.index()]))
}

/// The pop of a group.
#[derive(Clone, Copy)]
struct Pop {
    colour: Colour,
    tiles: usize,
}

impl Pop {
    fn of(game: &Game, action: &Move) -> Option<Self> {
        let &Move::Pop(cell) = action else { return None };
        Some(Self {
            colour: game.board().colour_at(cell)?,
            tiles: game.board().group_at(cell).len(),
        })
    }

    /// `text`, with this group's `$tiles` and `$colour`.
    fn fill(self, text: Phrase) -> Phrase {
        text.with("tiles", self.tiles).with("colour", colour_name(self.colour))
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
        (Some(pop), _) => pop.fill(phrase!("star-pop-move-pop")),
        (_, &Move::Pop(cell)) if game.board().get(cell) == Some(Tile::Bomb) => {
            phrase!("star-pop-move-bomb")
        }
        (_, Move::Pop(_)) => phrase!("star-pop-move-rocket"),
        (_, Move::Hammer(_)) => phrase!("star-pop-move-hammer"),
        (_, Move::Brush(..)) => phrase!("star-pop-move-brush"),
        (_, Move::Shuffle(_)) => phrase!("star-pop-move-shuffle"),
    };
    MoveName::new(piece, phrase!("star-pop-move-points", points))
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
        let title = pop.fill(phrase!("star-pop-stage-peak"));
        let aim = pop.fill(phrase!("star-pop-stage-peak-aim"));
        stages.push(Stage::new(start..made, title, aim));
        start = made;
    }
    if start < pops.len() {
        let (title, aim) = match end.board().remaining() {
            0 => (phrase!("star-pop-stage-clear-board"), phrase!("star-pop-stage-clear-board-aim")),
            left => (
                if end.is_over() {
                    phrase!("star-pop-stage-ending")
                } else {
                    phrase!("plan-so-far")
                },
                phrase!("star-pop-stage-ending-aim", left),
            ),
        };
        stages.push(Stage::new(start..pops.len(), title, aim));
    }
    stages
}

/// What the first move of `line` does at once, and what the line makes of it.
pub(in crate::star_pop) fn reason(game: &Game, line: &[Move]) -> Option<Remark> {
    let (pops, end) = replay(game, line);
    let (first, rest) = pops.split_first()?;
    let left = end.board().remaining();
    if rest.is_empty() && left == 0 {
        return Some(phrase!("star-pop-reason-clears").into());
    }
    if let Some((group, cells)) = joined(game, &line[0]) {
        return Some(Remark::new(
            group.fill(phrase!("star-pop-reason-joins")),
            [Mark::new(cells, [])],
        ));
    }
    let in_hand = first.map_or(0, |pop| pop.tiles).max(NOTABLE_POP - 1);
    let later = (1..).zip(rest).filter_map(|(moves, pop)| Some((moves, (*pop)?)));
    if let Some((moves, peak)) = later.filter(|it| it.1.tiles > in_hand).max_by_key(|it| it.1.tiles)
    {
        let words = peak.fill(phrase!("star-pop-reason-peak", moves));
        return Some(Remark::new(words, taken_by(game, line, moves)));
    }
    let words = match first.filter(|pop| pop.tiles == game.board().count(pop.colour.into())) {
        Some(pop) => pop.fill(phrase!("star-pop-reason-takes-all")),
        None if left == 0 => phrase!("star-pop-reason-clearable"),
        None => end.is_over().then(|| phrase!("star-pop-reason-ending", left))?,
    };
    Some(words.into())
}

/// Where the tiles stand now that the move at `index` of `line` will take.
pub(super) fn taken_by(game: &Game, line: &[Move], index: usize) -> Option<Mark> {
    let mut later = game.clone();
    let outcomes: Vec<Outcome> =
        line.get(..=index)?.iter().map(|it| later.play(it).ok()).collect::<Option<_>>()?;
    let (last, earlier) = outcomes.split_last()?;
    let traced = |&(cell, _): &(Cell, Tile)| earlier.iter().rev().try_fold(cell, origin);
    Some(Mark::new(last.removed.iter().filter_map(traced), []))
}

/// Where the tile on `cell` was before `outcome`, unless that made it.
fn origin(cell: Cell, outcome: &Outcome) -> Option<Cell> {
    let from = outcome.travels.iter().find(|it| it.to == cell).map_or(cell, |it| it.from);
    outcome.earned.is_none_or(|(made, _)| made != from).then_some(from)
}

/// The largest group after `action` whose tiles were not all one group before it, and where they were.
fn joined(game: &Game, action: &Move) -> Option<(Pop, Vec<Cell>)> {
    let mut next = game.clone();
    let outcome = next.play(action).ok()?;
    let traced = |group: Vec<Cell>| {
        let pop = Pop { colour: next.board().colour_at(group[0])?, tiles: group.len() };
        let cells: Vec<Cell> =
            group.iter().map(|&cell| origin(cell, &outcome)).collect::<Option<_>>()?;
        let before = game.board().group_at(cells[0]);
        cells.iter().any(|cell| !before.contains(cell)).then_some((pop, cells))
    };
    next.board().groups().into_iter().filter_map(traced).max_by_key(|(pop, _)| pop.tiles)
}
