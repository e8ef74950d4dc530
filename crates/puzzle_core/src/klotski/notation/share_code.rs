//! The body of a Klotski share code: the ground, the pieces and the runs.
//!
//! Saved games are stored this way, so the tables and the order here are fixed for good.

use super::names;
use crate::klotski::{Board, Game, Ground, Move, Piece};
use crate::notation::{BitReader, BitWriter, damaged_code, is_name, replay};
use crate::{Direction, Grid, Puzzle, ReadError};

const GROUNDS: [Ground; 3] = [Ground::Floor, Ground::Wall, Ground::Gate];
const STEPS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// Names that take six bits. The choice after the last means that a name is spelled out.
const SHORT_NAMES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

pub(super) fn encode(game: &Game, bits: &mut BitWriter) {
    let board = game.start();
    let (size, count) = (board.size(), board.pieces().len());
    bits.size(size);
    let is_plain = board.ground().iter().all(|(_, &ground)| ground == Ground::Floor);
    bits.flag(is_plain);
    if !is_plain {
        board.ground().iter().for_each(|(_, ground)| bits.one_of(ground, &GROUNDS));
    }

    bits.choice(count - 1, Board::MAX_PIECES);
    let mut owners = Grid::filled(size, count);
    for (index, piece) in board.pieces().iter().enumerate() {
        piece.cells().for_each(|cell| owners[cell] = index);
    }
    owners.iter().for_each(|(_, &owner)| bits.choice(owner, count + 1));
    for (piece, name) in board.pieces().iter().zip(names::in_codes(board)) {
        encode_name(&name, bits);
        bits.flag(piece.goal().is_some());
        piece.goal().into_iter().for_each(|goal| bits.cell(goal, size));
    }

    bits.number(game.moves().len());
    for run in game.moves() {
        bits.choice(run.piece, count);
        for (taken, step) in (1..).zip(&run.path) {
            bits.one_of(step, &STEPS);
            bits.flag(taken < run.path.len());
        }
    }
}

pub(super) fn decode(bits: &mut BitReader) -> Result<Game, ReadError> {
    let size = bits.size()?;
    let mut ground = Grid::filled(size, Ground::Floor);
    if !bits.flag()? {
        for cell in size.cells() {
            ground[cell] = bits.one_of(&GROUNDS)?;
        }
    }

    let count = bits.choice(Board::MAX_PIECES)? + 1;
    let mut bodies = vec![Vec::new(); count + 1];
    for cell in size.cells() {
        bodies[bits.choice(count + 1)?].push(cell);
    }
    let mut pieces = Vec::new();
    for cells in bodies.into_iter().take(count) {
        let piece = Piece::new(&decode_name(bits)?, cells);
        pieces.push(piece.with_goal(bits.flag()?.then(|| bits.cell(size)).transpose()?));
    }

    replay(Game::new(Board::new(ground, pieces)?), bits.number()?, || {
        let mut run = Move { piece: bits.choice(count)?, path: vec![bits.one_of(&STEPS)?] };
        while bits.flag()? {
            run.path.push(bits.one_of(&STEPS)?);
        }
        Ok(run)
    })
}

fn encode_name(name: &str, bits: &mut BitWriter) {
    let short = SHORT_NAMES.find(name).filter(|_| name.len() == 1);
    bits.choice(short.unwrap_or(SHORT_NAMES.len()), SHORT_NAMES.len() + 1);
    if short.is_none() {
        bits.number(name.chars().count());
        name.chars().for_each(|letter| bits.number(letter as usize));
    }
}

fn decode_name(bits: &mut BitReader) -> Result<String, ReadError> {
    let short = bits.choice(SHORT_NAMES.len() + 1)?;
    if let Some(name) = SHORT_NAMES.get(short..=short) {
        return Ok(name.to_owned());
    }
    let mut name = String::new();
    for _ in 0..bits.number()? {
        let letter = u32::try_from(bits.number()?).ok().and_then(char::from_u32);
        name.push(letter.ok_or_else(damaged_code)?);
    }
    if is_name(&name) { Ok(name) } else { Err(damaged_code()) }
}
