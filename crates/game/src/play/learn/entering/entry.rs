//! What Solve my puzzle asks of a puzzle.

use bevy::prelude::*;
use puzzle_core::teaching::Remark;
use puzzle_core::{Budget, Cell, Phrase, Size, phrase};
use puzzle_vision::{Kind, Reading};

use crate::interface::locale::Locale;
use crate::interface::ui::{Ui, Widget};
use crate::play::board::stage::{Root, Stage};
use crate::play::learn::coach::coachable::Coachable;

/// A puzzle whose boards can be copied from elsewhere, to be solved.
pub trait Enterable: Coachable {
    /// A board on its way in.
    type Entry: BoardEntry<Puzzle = Self>;

    /// Why this board cannot be solved, with the likely slip marked; or nothing if it can, or if
    /// that is not found out within the budget. This runs in the background.
    fn obstacle(&self, budget: &Budget) -> Option<Remark> {
        let _ = budget;
        None
    }
}

/// A board that is being copied, and may be unfinished or wrong.
pub trait BoardEntry: Clone + PartialEq + Default + Send + Sync + 'static {
    /// The game that it becomes.
    type Puzzle;
    /// What a button of its rack stands for: a piece, a number, a colour or a rule.
    type Choice: Clone + Send + Sync + 'static;

    /// What to read a picture as, if the puzzle can be read from one.
    const PICTURES: Option<Kind> = None;

    /// With the board that was read from a picture, and its other choices as they are.
    #[must_use]
    fn with_reading(&self, reading: &Reading) -> Self {
        let _ = reading;
        self.clone()
    }

    /// The size of the board.
    fn size(&self) -> Size;

    /// With so many more columns and rows, or nothing where that cannot be.
    fn resized(&self, columns: isize, rows: isize) -> Option<Self> {
        let _ = (columns, rows);
        None
    }

    /// With nothing on the board.
    #[must_use]
    fn emptied(&self) -> Self;

    /// The cell that the next choice will fill, if the board is filled in order.
    fn caret(&self) -> Option<Cell>;

    /// After a button of the rack has been pressed, or has been dragged onto `cell`.
    #[must_use]
    fn chosen(&self, choice: &Self::Choice, cell: Option<Cell>) -> Self;

    /// After a press on the first of `cells` has been drawn through the rest.
    #[must_use]
    fn stroked(&self, cells: &[Cell]) -> Self;

    /// After a digit has been typed, with the keyboard's `cursor` where it is showing. `None` is
    /// Space or Enter while it is not.
    #[must_use]
    fn typed(&self, digit: Option<usize>, cursor: Option<Cell>) -> Self;

    /// The game on this board, or what is still to do.
    fn game(&self) -> Result<Self::Puzzle, Remark>;

    /// What to say once there is a game.
    fn advice(&self) -> Phrase {
        phrase!("entry-ready")
    }

    /// Its buttons, within `width`. `offer` makes a widget the button of a choice.
    fn rack(&self, width: f32, ui: &Ui, offer: &dyn Fn(Widget, Self::Choice) -> Widget) -> Widget;

    /// Rules that the picture cannot tell, such as the scoring, likewise.
    fn rules(&self, ui: &Ui, offer: &dyn Fn(Widget, Self::Choice) -> Widget) -> Option<Widget> {
        let _ = (ui, offer);
        None
    }

    /// What a screen reader says is in a cell.
    fn spoken_cell(&self, cell: Cell, locale: &Locale) -> String;

    /// Spawns the board.
    fn build_view(&self, stage: &mut Stage, root: Root);
}
