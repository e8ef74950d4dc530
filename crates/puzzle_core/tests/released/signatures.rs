//! Every signature, field, variant and trait of the first release. Nothing here may change.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::Duration;

use puzzle_core::*;
use serde::{Serialize, de::DeserializeOwned};

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        check::<$type>();
    }};
}

/// The compiler checks these.
const _KLOTSKI: fn() = || {
    let _: usize = klotski::Board::MAX_PIECES;
    let _: fn(Grid<klotski::Ground>, Vec<klotski::Piece>) -> Result<klotski::Board, BoardError> =
        klotski::Board::new;
    let _: fn(&klotski::Board) -> Size = klotski::Board::size;
    let _: fn(&klotski::Board) -> &Grid<klotski::Ground> = klotski::Board::ground;
    let _: fn(&klotski::Board) -> &[klotski::Piece] = klotski::Board::pieces;
    let _: fn(&klotski::Board, Cell) -> Option<usize> = klotski::Board::piece_at;
    let _: fn(&klotski::Board) -> bool = klotski::Board::is_solved;
    let _: fn(&klotski::Board) -> Option<String> = klotski::Board::common_code;
    let _: fn(&klotski::Board, usize) -> klotski::Reach = klotski::Board::reach;
    implements!(klotski::Board: Clone + Debug + PartialEq + Eq + Hash);
    let _ = |it: klotski::Ground| {
        use klotski::Ground::*;
        matches!(it, Floor | Wall | Gate)
    };
    implements!(klotski::Ground: Clone + Copy + Debug + Default + PartialEq + Eq + Hash);
    let _: fn(klotski::Piece, Option<Cell>) -> klotski::Piece = klotski::Piece::with_goal;
    let _: fn(klotski::Piece, Cell) -> klotski::Piece = klotski::Piece::with_place;
    let _: fn(&klotski::Piece) -> &str = klotski::Piece::name;
    let _: fn(&klotski::Piece) -> &[Cell] = klotski::Piece::shape;
    let _: fn(&klotski::Piece) -> usize = klotski::Piece::width;
    let _: fn(&klotski::Piece) -> usize = klotski::Piece::height;
    let _: fn(&klotski::Piece) -> Cell = klotski::Piece::place;
    let _: fn(&klotski::Piece) -> Option<Cell> = klotski::Piece::goal;
    implements!(klotski::Piece: Clone + Debug + PartialEq + Eq + Hash);
    let _: fn(&klotski::Board, &Budget) -> Option<klotski::Distances> = klotski::Distances::new;
    let _: fn(&klotski::Distances, &klotski::Game) -> klotski::Answer = klotski::Distances::answer;
    implements!(klotski::Distances: Debug);
    let _: fn(i32, u32, u32) -> Result<(klotski::Game, usize), klotski::ParOutOfRange> =
        klotski::Game::daily;
    let _: fn(klotski::Board) -> klotski::Game = klotski::Game::new;
    let _: fn(&klotski::Game) -> &klotski::Board = klotski::Game::start;
    let _: fn(&klotski::Game) -> &klotski::Board = klotski::Game::board;
    let _: fn(&klotski::Game) -> usize = klotski::Game::steps;
    let _: fn(&klotski::Game) -> Option<usize> = klotski::Game::free_piece;
    implements!(klotski::Game: Coached + Clone + Debug + PartialEq + Eq + Puzzle + Notation);
    let _ =
        |klotski::Move { piece, path }: klotski::Move| -> (usize, Vec<Direction>) { (piece, path) };
    implements!(klotski::Move: Clone + Debug + PartialEq + Eq + Hash);
    let _ = |klotski::Outcome { piece, places, .. }: klotski::Outcome| -> (usize, Vec<Cell>) {
        (piece, places)
    };
    implements!(klotski::Outcome: Clone + Debug + PartialEq + Eq);
    let _: RangeInclusive<usize> = klotski::PARS;
    let _: fn(&klotski::ParOutOfRange) -> Words = klotski::ParOutOfRange::words;
    implements!(klotski::ParOutOfRange: Clone + Copy + Debug + PartialEq + Eq + Error + Display);
    let _: fn(usize, u64) -> Result<klotski::Board, klotski::ParOutOfRange> = klotski::generate;
    let _: fn(&klotski::Reach) -> &[Cell] = klotski::Reach::places;
    let _: fn(&klotski::Reach, Cell) -> bool = klotski::Reach::contains;
    let _: fn(&klotski::Reach, Cell) -> Option<Vec<Direction>> = klotski::Reach::path_to;
    implements!(klotski::Reach: Clone + Debug);
    let _ = |it: klotski::Answer| {
        use klotski::Answer::*;
        matches!(it, Solved { .. } | Unsolvable | GaveUp)
    };
    implements!(klotski::Answer: Clone + Debug + PartialEq + Eq);
    let _ = |it: klotski::Metric| {
        use klotski::Metric::*;
        matches!(it, Moves | Steps)
    };
    implements!(klotski::Metric: Clone + Copy + Debug + Default + PartialEq + Eq + Hash);
    let _ = |klotski::Report { answer, states, .. }: klotski::Report| -> (klotski::Answer, u64) {
        (answer, states)
    };
    implements!(klotski::Report: Clone + Debug + PartialEq + Eq);
    let _: fn(&klotski::Game, klotski::Metric, &Budget) -> klotski::Report = klotski::solve;
};

/// The compiler checks these.
const _STAR_POP: fn() = || {
    let _: fn(Grid<Option<star_pop::Colour>>) -> Result<star_pop::Board, BoardError> =
        star_pop::Board::new;
    let _: fn(&star_pop::Board) -> Size = star_pop::Board::size;
    let _: fn(&star_pop::Board, Cell) -> Option<star_pop::Colour> = star_pop::Board::get;
    let _: fn(&star_pop::Board) -> usize = star_pop::Board::remaining;
    let _: fn(&star_pop::Board, Cell) -> Vec<Cell> = star_pop::Board::group_at;
    let _: fn(&star_pop::Board) -> Vec<Vec<Cell>> = star_pop::Board::groups;
    let _: fn(&star_pop::Board) -> bool = star_pop::Board::has_group;
    let _: fn(&star_pop::Board) -> String = star_pop::Board::same_game_id;
    implements!(star_pop::Board: Clone + Debug + PartialEq + Eq + Hash);
    let _: usize = star_pop::Colour::COUNT;
    let _: fn(usize) -> Option<star_pop::Colour> = star_pop::Colour::new;
    let _: fn(star_pop::Colour) -> usize = star_pop::Colour::index;
    implements!(star_pop::Colour: Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash);
    let _ = |star_pop::Travel { from, landed, to, .. }: star_pop::Travel| -> (Cell, Cell, Cell) {
        (from, landed, to)
    };
    implements!(star_pop::Travel: Clone + Copy + Debug + PartialEq + Eq);
    let _ =
        |star_pop::Deal { size, colours, min_group, .. }: star_pop::Deal| -> (Size, usize, usize) {
            (size, colours, min_group)
        };
    let _: fn(&star_pop::Deal, u64) -> Result<star_pop::Board, star_pop::DealError> =
        star_pop::Deal::board;
    let _: fn(&star_pop::Deal, u64) -> Result<(star_pop::Board, Vec<Cell>), star_pop::DealError> =
        star_pop::Deal::clearable;
    implements!(star_pop::Deal: Clone + Copy + Debug + PartialEq + Eq + Hash + Default);
    let _ = |it: star_pop::DealError| {
        use star_pop::DealError::*;
        matches!(it, Colours { .. } | NeverClearable { .. })
    };
    let _: fn(&star_pop::DealError) -> Words = star_pop::DealError::words;
    implements!(star_pop::DealError: Clone + Debug + PartialEq + Eq + Error + Display);
    let _: u32 = star_pop::Endless::HAMMER_SCORE;
    let _: u32 = star_pop::Endless::BRUSH_SCORE;
    let _: usize = star_pop::Endless::SHUFFLE_TILES;
    let _: fn(u64) -> star_pop::Endless = star_pop::Endless::new;
    let _: fn(&star_pop::Endless) -> u32 = star_pop::Endless::stage;
    let _: fn(&star_pop::Endless) -> u32 = star_pop::Endless::target;
    let _: fn(&star_pop::Endless) -> Result<star_pop::Game, star_pop::DealError> =
        star_pop::Endless::game;
    let _: fn(&star_pop::Endless, &star_pop::Game) -> u32 = star_pop::Endless::total;
    let _: fn(&star_pop::Endless, &star_pop::Game) -> star_pop::Props = star_pop::Endless::props;
    let _: fn(&star_pop::Game) -> star_pop::Props = star_pop::Endless::earned;
    let _: fn(&star_pop::Endless, &star_pop::Game) -> Option<star_pop::Endless> =
        star_pop::Endless::next;
    implements!(star_pop::Endless: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned);
    let _ = |star_pop::Props { hammers, brushes, shuffles, .. }: star_pop::Props| -> (u8, u8, u8) {
        (hammers, brushes, shuffles)
    };
    implements!(star_pop::Props: Clone + Copy + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    let _: fn(i32, u32, u32) -> Result<star_pop::Game, star_pop::DealError> = star_pop::Game::daily;
    let _: fn(star_pop::Board, star_pop::Rules) -> star_pop::Game = star_pop::Game::new;
    let _: fn(&star_pop::Game) -> star_pop::Rules = star_pop::Game::rules;
    let _: fn(&star_pop::Game) -> &star_pop::Board = star_pop::Game::start;
    let _: fn(&star_pop::Game) -> &star_pop::Board = star_pop::Game::board;
    let _: fn(&star_pop::Game) -> u32 = star_pop::Game::score;
    let _: fn(&star_pop::Game) -> u32 = star_pop::Game::bonus;
    let _: fn(&star_pop::Game) -> Option<usize> = star_pop::Game::moves_left;
    implements!(star_pop::Game: Coached + Clone + Debug + PartialEq + Eq + Puzzle + Notation);
    let _ = |it: star_pop::Move| {
        use star_pop::Move::*;
        matches!(it, Pop { .. } | Hammer { .. } | Brush { .. } | Shuffle { .. })
    };
    implements!(star_pop::Move: Clone + Copy + Debug + PartialEq + Eq + Hash);
    let _ = |star_pop::Outcome { removed, repainted, travels, points, .. }: star_pop::Outcome| -> (
        Vec<(Cell, star_pop::Colour)>,
        Option<(Cell, star_pop::Colour, star_pop::Colour)>,
        Vec<star_pop::Travel>,
        u32,
    ) { (removed, repainted, travels, points) };
    implements!(star_pop::Outcome: Clone + Debug + Default + PartialEq + Eq);
    let _ =
        |star_pop::Targets { stars, solution, .. }: star_pop::Targets| -> ([u32; 3], Vec<Cell>) {
            (stars, solution)
        };
    let _: fn([u32; 3], Vec<Cell>) -> star_pop::Targets = star_pop::Targets::new;
    implements!(star_pop::Targets: Clone + Debug + PartialEq + Eq);
    let _ = |it: star_pop::Collapse| {
        use star_pop::Collapse::*;
        matches!(it, Columns | Rows)
    };
    let _: &[star_pop::Collapse] = star_pop::Collapse::ALL;
    let _: fn(star_pop::Collapse) -> &'static str = star_pop::Collapse::name;
    implements!(star_pop::Collapse: Clone + Copy + Debug + Default + PartialEq + Eq + Hash);
    let _ = |star_pop::Rules { scoring, collapse, limit, .. }: star_pop::Rules| -> (star_pop::Scoring, star_pop::Collapse, Option<NonZeroUsize>,) { (scoring, collapse, limit,) };
    implements!(star_pop::Rules: Clone + Copy + Debug + Default + PartialEq + Eq + Hash);
    let _ = |it: star_pop::Scoring| {
        use star_pop::Scoring::*;
        matches!(it, Classic | Popstar | Samegame)
    };
    let _: &[star_pop::Scoring] = star_pop::Scoring::ALL;
    let _: fn(star_pop::Scoring) -> &'static str = star_pop::Scoring::name;
    let _: fn(star_pop::Scoring, usize) -> u32 = star_pop::Scoring::points;
    let _: fn(star_pop::Scoring, usize) -> u32 = star_pop::Scoring::bonus;
    implements!(star_pop::Scoring: Clone + Copy + Debug + Default + PartialEq + Eq + Hash);
    let _ = |it: star_pop::Clearing| {
        use star_pop::Clearing::*;
        matches!(it, Possible { .. } | Impossible | Unknown)
    };
    implements!(star_pop::Clearing: Clone + Debug + PartialEq + Eq);
    let _ = |star_pop::Solution { moves, score, remaining, optimal, .. }: star_pop::Solution| -> (Vec<Cell>, u32, usize, bool,) { (moves, score, remaining, optimal,) };
    implements!(star_pop::Solution: Clone + Debug + PartialEq + Eq);
    let _: fn(&star_pop::Game, &Budget) -> star_pop::Clearing = star_pop::clearing;
    let _: fn(&star_pop::Game, &Budget) -> star_pop::Solution = star_pop::solve;
};

/// The compiler checks these.
const _SHARED: fn() = || {
    let _ = |it: BoardError| {
        use BoardError::*;
        matches!(
            it,
            Size { .. }
                | TooManyPieces { .. }
                | EmptyPiece { .. }
                | NameUsedTwice { .. }
                | SplitPiece { .. }
                | Blocked { .. }
                | NoGoal
                | GoalOffBoard { .. }
                | GoalOnWall { .. }
                | GoalsOverlap { .. }
                | Colours { .. }
                | FloatingTile { .. }
                | NoTiles
        )
    };
    let _: fn(&BoardError) -> Words = BoardError::words;
    implements!(BoardError: Clone + Debug + PartialEq + Eq + Error + Display);
    let _: fn(Duration) -> Budget = Budget::new;
    let _: fn(Budget, Duration) -> Budget = Budget::with_time;
    let _: fn(Budget, usize) -> Budget = Budget::with_memory_mib;
    let _: fn(Budget, usize) -> Budget = Budget::with_threads;
    let _: fn(Budget, Cancel) -> Budget = Budget::with_cancel;
    implements!(Budget: Clone + Debug);
    let _: fn(&Cancel) = Cancel::cancel;
    let _: fn(&Cancel) -> bool = Cancel::is_cancelled;
    implements!(Cancel: Clone + Debug + Default);
    let _ = |Advice { line, result, proven, clearable, settled, .. }: Advice<klotski::Move>| -> (Vec<klotski::Move>, Option<u32>, bool, Option<bool>, bool,) { (line, result, proven, clearable, settled,) };
    implements!(Advice<klotski::Move>: Clone + Debug + PartialEq + Eq);
    let _: fn(
        &Coach<klotski::Game>,
        &klotski::Game,
    ) -> Option<Advice<<klotski::Game as Puzzle>::Move>> = Coach::<klotski::Game>::advice;
    let _: fn(&Coach<klotski::Game>, &klotski::Game, &Budget) = Coach::<klotski::Game>::search;
    let _: fn(&Coach<klotski::Game>, &klotski::Game, &Budget) = Coach::<klotski::Game>::prepare;
    let _: fn(&Coach<klotski::Game>) -> bool = Coach::<klotski::Game>::is_prepared;
    implements!(Coach<klotski::Game>: Default);
    let _: fn(&klotski::Game) -> u32 = <klotski::Game as Coached>::tally;
    let _: fn(u32, u32) -> u32 = <klotski::Game as Coached>::shortfall;
    let _ = |Cell { row, column }: Cell| -> (usize, usize) { (row, column) };
    let _: fn(usize, usize) -> Cell = Cell::new;
    let _: fn(Cell, Cell) -> Cell = Cell::offset_by;
    implements!(Cell: Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash + Display);
    let _ = |it: Direction| {
        use Direction::*;
        matches!(it, Up | Down | Left | Right)
    };
    let _: [Direction; 4] = Direction::ALL;
    let _: fn(Direction) -> Direction = Direction::opposite;
    let _: fn(Direction) -> char = Direction::letter;
    implements!(Direction: Clone + Copy + Debug + PartialEq + Eq + Hash);
    let _: fn(Size, u8) -> Grid<u8> = Grid::<u8>::filled;
    let _: fn(&Grid<u8>) -> Size = Grid::<u8>::size;
    let _: fn(&Grid<u8>, Cell) -> Option<&u8> = Grid::<u8>::get;
    implements!(Grid<u8>: Clone + Debug + PartialEq + Eq + Hash);
    let _: usize = Size::MAX_SIDE;
    let _: fn(usize, usize) -> Result<Size, BoardError> = Size::new;
    let _: fn(Size) -> usize = Size::width;
    let _: fn(Size) -> usize = Size::height;
    let _: fn(Size) -> usize = Size::area;
    let _: fn(Size, Cell) -> bool = Size::contains;
    let _: fn(Size, Cell, Direction) -> Option<Cell> = Size::neighbour;
    implements!(Size: Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
    let _ = |Level { id, name, note, game, target, .. }: Level<klotski::Game>| -> (
        String,
        Words,
        Words,
        klotski::Game,
        Option<<klotski::Game as Notation>::Target>,
    ) { (id, name, note, game, target) };
    let _: fn(klotski::Game) -> Level<klotski::Game> = Level::<klotski::Game>::new;
    let _: fn(&[u8], Option<usize>, &[(&str, &str)]) -> Result<Level<klotski::Game>, ReadError> =
        Level::<klotski::Game>::read;
    let _: fn(&Level<klotski::Game>) -> Grid<String> = Level::<klotski::Game>::cells;
    implements!(Level<klotski::Game>: Clone + Debug + PartialEq);
    let _: usize = MAX_INPUT_BYTES;
    let _: fn(&klotski::Game) -> String = <klotski::Game as Notation>::board_text;
    let _: fn(&klotski::Game) -> String = <klotski::Game as Notation>::share_code;
    let _ = |Pack { name, levels, .. }: Pack<klotski::Game>| -> (Words, Vec<Level<klotski::Game>>) {
        (name, levels)
    };
    let _: fn(Words, Vec<Level<klotski::Game>>) -> Pack<klotski::Game> = Pack::<klotski::Game>::new;
    let _: fn(&[u8]) -> Result<Pack<klotski::Game>, ReadError> = Pack::<klotski::Game>::read;
    let _: fn(&[u8]) -> Result<Pack<klotski::Game>, ReadError> = Pack::<klotski::Game>::from_ron;
    let _: fn(Pack<klotski::Game>, Option<usize>) -> Result<Level<klotski::Game>, ReadError> =
        Pack::<klotski::Game>::pick;
    let _: fn(&Pack<klotski::Game>) -> String = Pack::<klotski::Game>::to_ron;
    implements!(Pack<klotski::Game>: Clone + Debug + PartialEq);
    let _: fn(&ReadError) -> Words = ReadError::words;
    let _: fn(&ReadError) -> bool = ReadError::is_other_puzzle;
    let _: fn(&ReadError) -> bool = ReadError::is_newer_version;
    implements!(ReadError: Clone + Debug + PartialEq + Eq + Error + Display);
    let _: fn(&str) -> String = printable;
    implements!(IllegalMove: Clone + Copy + Debug + PartialEq + Eq + Error + Display);
    let _: fn(
        &mut klotski::Game,
        &<klotski::Game as Puzzle>::Move,
    ) -> Result<<klotski::Game as Puzzle>::Outcome, IllegalMove> = <klotski::Game as Puzzle>::play;
    let _: fn(
        &mut klotski::Game,
    )
        -> Option<(<klotski::Game as Puzzle>::Move, <klotski::Game as Puzzle>::Outcome)> =
        <klotski::Game as Puzzle>::undo;
    let _: fn(&klotski::Game) -> &[<klotski::Game as Puzzle>::Move] =
        <klotski::Game as Puzzle>::moves;
    let _: fn(&klotski::Game) -> bool = <klotski::Game as Puzzle>::is_over;
    let _: fn(&klotski::Game) -> klotski::Game = <klotski::Game as Puzzle>::restarted;
    let _ = |Mistake { index, cost, .. }: Mistake| -> (usize, u32) { (index, cost) };
    implements!(Mistake: Clone + Copy + Debug + PartialEq + Eq);
    let _ = |Review { advice, mistakes, .. }: Review<klotski::Move>| -> (Vec<Option<Advice<klotski::Move>>>, Vec<Mistake>,) { (advice, mistakes,) };
    implements!(Review<klotski::Move>: Clone + Debug + PartialEq + Eq);
    let _: fn(&Words) -> &str = Words::english;
    let _: fn(&Words) -> &str = Words::chinese;
    let _: fn(&Words) -> bool = Words::is_empty;
    implements!(Words: Clone + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
};
