//! The body of a Star Pop share code: the rules, the tiles and the moves.
//!
//! Saved games are stored this way, so the tables and the order here are fixed for good.

use std::num::NonZeroUsize;

use crate::notation::{BitReader, BitWriter, damaged_code, messages, replay};
use crate::star_pop::{Board, Collapse, Colour, Game, Move, Rules, Scoring};
use crate::{Grid, Puzzle, ReadError, Size};

const SCORINGS: [Scoring; 3] = [Scoring::Classic, Scoring::Popstar, Scoring::Samegame];
const COLLAPSES: [Collapse; 2] = [Collapse::Columns, Collapse::Rows];
const PROPS: usize = 3;
/// A game keeps a board for each move, so a code of endless props could fill the memory. The
/// largest board allows 512 pops.
const MOST_MOVES: usize = 20_000;

messages! {
    too_many_moves(count: usize, most: usize) =>
        "the share code has {count} moves, but the limit is {most}",
        "分享码有 {count} 步，超过了 {most} 步的上限";
}

pub(super) fn encode(game: &Game, bits: &mut BitWriter) {
    let (board, rules) = (game.start(), game.rules());
    bits.one_of(&rules.scoring, &SCORINGS);
    bits.one_of(&rules.collapse, &COLLAPSES);
    bits.number(rules.limit.map_or(0, NonZeroUsize::get));

    let size = board.size();
    bits.size(size);
    // 0 stands for an empty cell; a full board leaves it out, which often saves a bit a tile.
    let numbers = size.cells().map(|cell| board.get(cell).map_or(0, |colour| colour.index() + 1));
    let lowest = numbers.clone().fold(1, usize::min);
    let highest = numbers.clone().fold(1, usize::max);
    bits.choice(lowest, 2);
    bits.choice(highest - 1, Colour::COUNT);
    numbers.for_each(|number| bits.choice(number - lowest, highest - lowest + 1));

    bits.number(game.moves().len());
    game.moves().iter().for_each(|&action| encode_move(action, size, bits));
}

pub(super) fn decode(bits: &mut BitReader) -> Result<Game, ReadError> {
    let (scoring, collapse) = (bits.one_of(&SCORINGS)?, bits.one_of(&COLLAPSES)?);
    let rules =
        Rules { scoring, collapse, limit: NonZeroUsize::new(bits.number()?), ..Rules::default() };

    let size = bits.size()?;
    let (lowest, highest) = (bits.choice(2)?, bits.choice(Colour::COUNT)? + 1);
    let mut tiles = Grid::filled(size, None);
    for cell in size.cells() {
        let number = bits.choice(highest - lowest + 1)? + lowest;
        tiles[cell] = number.checked_sub(1).and_then(Colour::new);
    }

    let count = bits.number()?;
    if count > MOST_MOVES {
        return Err(too_many_moves(count, MOST_MOVES));
    }
    replay(Game::new(Board::new(tiles)?, rules), count, || decode_move(size, bits))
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
