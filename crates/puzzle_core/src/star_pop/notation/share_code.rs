//! The body of a Star Pop share code: the rules, the tiles and the moves.
//!
//! Saved games are stored this way, so the tables and the order here are fixed for good. Version 2
//! adds boosters, rescues and the mission after the limit, and the special tiles after the colours.

use std::num::NonZeroUsize;

use super::fault::StarPopFault;
use crate::notation::{BitReader, BitWriter, damaged_code, replay};
use crate::star_pop::{Board, Collapse, Colour, Game, Goal, Mission, Move, Rules, Scoring, Tile};
use crate::{Grid, Notation, Puzzle, ReadError, Size};

const SCORINGS: [Scoring; 3] = [Scoring::Classic, Scoring::Popstar, Scoring::Samegame];
const COLLAPSES: [Collapse; 2] = [Collapse::Columns, Collapse::Rows];
const SPECIALS: [Tile; 6] =
    [Tile::Stone, Tile::Rainbow, Tile::RowRocket, Tile::ColumnRocket, Tile::Bomb, Tile::Gem];
const PROPS: usize = 3;
/// A game keeps a board for each move, so a code of endless props could fill the memory. The
/// largest board allows 512 pops.
const MOST_MOVES: usize = 20_000;

pub(super) fn encode(game: &Game, bits: &mut BitWriter) {
    let (board, rules) = (game.start(), game.rules());
    bits.one_of(&rules.scoring, &SCORINGS);
    bits.one_of(&rules.collapse, &COLLAPSES);
    bits.number(rules.limit.map_or(0, NonZeroUsize::get));
    let is_extended = game.format_version() >= 2;
    if is_extended {
        bits.flag(rules.boosters);
        bits.flag(rules.rescues);
        encode_mission(rules.mission, bits);
    }

    let size = board.size();
    bits.size(size);
    // 0 stands for an empty cell; a full board leaves it out, which often saves a bit a tile.
    let numbers =
        size.cells().map(|cell| board.colour_at(cell).map_or(0, |colour| colour.index() + 1));
    let lowest = numbers.clone().fold(1, usize::min);
    let highest = numbers.clone().fold(1, usize::max);
    bits.choice(lowest, 2);
    bits.choice(highest - 1, Colour::COUNT);
    numbers.for_each(|number| bits.choice(number - lowest, highest - lowest + 1));
    for cell in size.cells().filter(|&cell| is_extended && board.colour_at(cell).is_none()) {
        bits.flag(board.get(cell).is_some());
        board.get(cell).iter().for_each(|special| bits.one_of(special, &SPECIALS));
    }

    bits.number(game.moves().len());
    game.moves().iter().for_each(|&action| encode_move(action, size, bits));
}

pub(super) fn decode(bits: &mut BitReader) -> Result<Game, ReadError> {
    let (scoring, collapse) = (bits.one_of(&SCORINGS)?, bits.one_of(&COLLAPSES)?);
    let mut rules =
        Rules { scoring, collapse, limit: NonZeroUsize::new(bits.number()?), ..Rules::default() };
    let is_extended = bits.version() >= 2;
    if is_extended {
        (rules.boosters, rules.rescues) = (bits.flag()?, bits.flag()?);
        rules.mission = decode_mission(bits)?;
    }

    let size = bits.size()?;
    let (lowest, highest) = (bits.choice(2)?, bits.choice(Colour::COUNT)? + 1);
    let mut tiles = Grid::filled(size, None);
    for cell in size.cells() {
        let number = bits.choice(highest - lowest + 1)? + lowest;
        tiles[cell] = number.checked_sub(1).and_then(Colour::new).map(Tile::Plain);
    }
    for cell in size.cells() {
        if is_extended && tiles[cell].is_none() && bits.flag()? {
            tiles[cell] = Some(bits.one_of(&SPECIALS)?);
        }
    }

    let count = bits.number()?;
    if count > MOST_MOVES {
        return Err(StarPopFault::TooManyMoves(count, MOST_MOVES).into());
    }
    let game = Game::new(Board::new(tiles)?, rules);
    // The checksum does not cover the version, and a game is written in only one.
    if game.format_version() != bits.version() {
        return Err(damaged_code());
    }
    replay(game, count, || decode_move(size, bits))
}

/// Each goal as its kind and its count. The kinds after the fifth are the colours.
fn encode_mission(mission: Mission, bits: &mut BitWriter) {
    bits.number(mission.goals().count());
    for goal in mission.goals() {
        let (kind, count) = match goal {
            Goal::Stones(count) => (0, count),
            Goal::Gems(count) => (1, count),
            Goal::Group(size) => (2, size),
            Goal::Clear => (3, 1),
            Goal::Score(score) => (4, score),
            Goal::Colour(colour, count) => (5 + colour.index(), count),
        };
        bits.number(kind);
        bits.number(count as usize);
    }
}

fn decode_mission(bits: &mut BitReader) -> Result<Mission, ReadError> {
    let goals = bits.number()?;
    let goal = |_| {
        let (kind, count) =
            (bits.number()?, bits.number()?.try_into().map_err(|_| damaged_code())?);
        Ok(match kind {
            0 => Goal::Stones(count),
            1 => Goal::Gems(count),
            2 => Goal::Group(count),
            3 => Goal::Clear,
            4 => Goal::Score(count),
            _ => Goal::Colour(Colour::new(kind - 5).ok_or_else(damaged_code)?, count),
        })
    };
    (0..goals).map(goal).collect()
}

fn encode_move(action: Move, size: Size, bits: &mut BitWriter) {
    bits.flag(matches!(action, Move::Pop(_)));
    match action {
        Move::Pop(cell) => bits.cell(cell, size),
        Move::Hammer(cell) => {
            bits.choice(0, PROPS);
            bits.cell(cell, size);
        }
        Move::Brush(cell, colour) => {
            bits.choice(1, PROPS);
            bits.cell(cell, size);
            bits.choice(colour.index(), Colour::COUNT);
        }
        Move::Shuffle(seed) => {
            bits.choice(2, PROPS);
            bits.number(seed as usize);
        }
    }
}

fn decode_move(size: Size, bits: &mut BitReader) -> Result<Move, ReadError> {
    if bits.flag()? {
        return Ok(Move::Pop(bits.cell(size)?));
    }
    Ok(match bits.choice(PROPS)? {
        0 => Move::Hammer(bits.cell(size)?),
        1 => {
            let cell = bits.cell(size)?;
            Move::Brush(cell, Colour::new(bits.choice(Colour::COUNT)?).ok_or_else(damaged_code)?)
        }
        _ => Move::Shuffle(bits.number()?.try_into().map_err(|_| damaged_code())?),
    })
}
