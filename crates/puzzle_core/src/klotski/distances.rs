//! Moves to go from every position of a level.

use std::fmt::Debug;
use std::ops::ControlFlow::{Break, Continue};

use super::classic::Classic;
use super::exact::{Arena, Halt, Key, Layers, Space, Starts, Until};
use super::shaped::{Layout, Packed, Packing, with_words};
use super::{Answer, Board, Game, Metric, Piece};
use crate::Budget;
use crate::budget::Deadline;

/// Moves to go from every position reachable from a board, searched backwards from the goal once,
/// so that each later answer is a matter of look-ups.
///
/// ```
/// use std::time::Duration;
/// use puzzle_core::Budget;
/// use puzzle_core::klotski::{Answer, Distances, Game, generate};
///
/// let board = generate(40, 1)?;
/// let distances = Distances::new(&board, &Budget::new(Duration::from_secs(60))).unwrap();
/// let Answer::Solved { moves, .. } = distances.answer(&Game::new(board)) else { panic!() };
/// assert_eq!(moves.len(), 40);
/// # Ok::<(), puzzle_core::klotski::ParOutOfRange>(())
/// ```
#[derive(Debug)]
pub struct Distances {
    board: Board,
    table: Box<dyn Lookup>,
}

impl Distances {
    /// Builds the table, or gives `None` if `budget` is too small for it.
    pub fn new(board: &Board, budget: &Budget) -> Option<Self> {
        let deadline = budget.start();
        let table: Box<dyn Lookup> = if let Some(space) = Classic::of(board) {
            // These are so few that listing every solved position beats searching for them.
            let solved = space.solved_positions(&Classic::other_shapes(board));
            let layers = exhaust(&space, &solved, budget, &deadline)?;
            Box::new(Table { space, layers, has_all_solvable: true })
        } else {
            let packing = Packing::new(Layout::new(board, &deadline)?);
            if packing.layout.hopeless {
                Box::new(Hopeless(packing.layout))
            } else {
                with_words!(packing.words(), W => tabulate(Packed::<W>::new(packing), board, budget, &deadline)?)
            }
        };
        Some(Self { board: board.clone(), table })
    }

    /// An optimal line from the game's present position under [`Metric::Moves`], or
    /// [`Answer::Unsolvable`]. [`Game::free_piece`] goes on at no cost, so the first move may be a
    /// free one. A position that the table does not cover gives [`Answer::GaveUp`].
    pub fn answer(&self, game: &Game) -> Answer {
        let (ours, theirs) = (&self.board, game.board());
        let alike = |(a, b): (&Piece, &Piece)| a.shape() == b.shape() && a.goal() == b.goal();
        let same_puzzle = ours.ground() == theirs.ground()
            && ours.pieces().len() == theirs.pieces().len()
            && ours.pieces().iter().zip(theirs.pieces()).all(alike);
        same_puzzle.then(|| self.table.answer(game)).flatten().unwrap_or(Answer::GaveUp)
    }
}

/// A table with keys of any length.
trait Lookup: Debug + Send + Sync {
    /// `None` for a position that is not covered.
    fn answer(&self, game: &Game) -> Option<Answer>;
}

/// A board on which some piece is shut off from its goal.
#[derive(Debug)]
struct Hopeless(Layout);

impl Lookup for Hopeless {
    fn answer(&self, game: &Game) -> Option<Answer> {
        self.0.spots(game.board()).map(|_| Answer::Unsolvable)
    }
}

/// Positions in layers from the solved ones, or from the first if none of those can be reached.
#[derive(Debug)]
struct Table<S, const W: usize> {
    space: S,
    layers: Layers<W>,
    /// Whether a position that is missing is thereby unsolvable.
    has_all_solvable: bool,
}

impl<S: Space<W> + Debug, const W: usize> Lookup for Table<S, W> {
    fn answer(&self, game: &Game) -> Option<Answer> {
        let starts = Starts::new(&self.space, game, Metric::Moves)?;
        let known = starts.keys().filter_map(|key| Some((key, self.layers.distance(&key)?)));
        let Some((start, _)) = known.min_by_key(|&(_, distance)| distance) else {
            return self.has_all_solvable.then_some(Answer::Unsolvable);
        };
        if self.layers.goal().is_none() {
            return Some(Answer::Unsolvable);
        }
        let line = self.layers.line_back(&self.space, start)?;
        Some(Answer::Solved { moves: starts.moves(&self.space, &line)?, optimal: true })
    }
}

fn tabulate<const W: usize>(
    space: impl Space<W> + Debug + 'static,
    board: &Board,
    budget: &Budget,
    deadline: &Deadline,
) -> Option<Box<dyn Lookup>> {
    let mut layers = exhaust(&space, &[space.key(board)?], budget, deadline)?;
    if layers.goal().is_some() {
        let solved = solved_positions(&space, layers, budget, deadline)?;
        layers = exhaust(&space, &solved, budget, deadline)?;
    }
    Some(Box::new(Table { space, layers, has_all_solvable: false }))
}

/// Every position that can be reached from `starts`.
fn exhaust<const W: usize>(
    space: &impl Space<W>,
    starts: &[Key<W>],
    budget: &Budget,
    deadline: &Deadline,
) -> Option<Layers<W>> {
    let budget = Budget {
        memory_bytes: budget.memory_bytes.checked_sub(size_of_val(starts))?,
        ..budget.clone()
    };
    let mut layers = Layers::new(space, &[starts], Metric::Moves, &budget, deadline)?;
    (layers.run(space, Until::EXHAUSTED, deadline) == Halt::Exhausted).then_some(layers)
}

fn solved_positions<const W: usize>(
    space: &impl Space<W>,
    layers: Layers<W>,
    budget: &Budget,
    deadline: &Deadline,
) -> Option<Arena<Key<W>>> {
    let most = budget.memory_bytes.saturating_sub(layers.bytes()) / size_of::<Key<W>>();
    let mut solved = Arena::new();
    let outcome = layers.visit(0..layers.depth() + 1, |nodes| {
        let goals = || nodes.iter().map(|node| node.key).filter(|key| space.is_goal(key));
        let len = solved.len() + goals().count();
        if deadline.has_passed() || len > most || !solved.make_room(len, most) {
            return Break(());
        }
        solved.extend(goals());
        Continue(())
    });
    outcome.is_continue().then_some(solved)
}
