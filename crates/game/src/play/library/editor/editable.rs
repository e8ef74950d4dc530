//! What the editor asks of a puzzle.

use puzzle_core::{Advice, Budget, Cell, Size};

use crate::interface::locale::Locale;
use crate::interface::ui::Widget;
use crate::platform::format::Stored;
use crate::play::board::playable::NoBoard;
use crate::play::board::stage::{Root, Stage};
use crate::play::library::sharing::shareable::Shareable;

/// A puzzle whose boards can be drawn by the player.
pub trait Editable: Shareable {
    /// A board being edited.
    type Draft: Draft<Puzzle = Self>;

    /// What a solver makes of this starting board within the budget, if it has anything to say.
    fn appraise(&self, budget: &Budget) -> Option<(Advice<Self::Move>, Option<Self::Target>)> {
        let _ = budget;
        None
    }
}

/// A board being edited, which need not be valid. It is kept between runs.
pub trait Draft: Stored + Clone + PartialEq + Default + Sync {
    /// The game that it becomes.
    type Puzzle;
    /// Something to draw with.
    type Tool: Copy + PartialEq + Send + Sync + 'static;

    /// In the order of their buttons and their number keys. There must be at least one.
    const TOOLS: &[Self::Tool];
    /// How many of their buttons stand side by side.
    const TOOLS_IN_A_ROW: usize;

    /// The draft of a game's starting board.
    fn of(game: &Self::Puzzle) -> Self;
    /// The game on this board, or what is wrong with the board.
    fn game(&self) -> Result<Self::Puzzle, NoBoard>;
    /// The size of the board.
    fn size(&self) -> Size;
    /// With as much of the board as fits in `size`.
    fn resized(&self, size: Size) -> Self;
    /// After `tool` has been drawn over `cells`, each of which adjoins the one before.
    fn stroked(&self, tool: Self::Tool, cells: &[Cell]) -> Self;
    /// Whether the keyboard must start and end a stroke, rather than dab one cell.
    fn is_dragged(tool: Self::Tool) -> bool;
    /// What the tool's button shows.
    fn tool_face(tool: Self::Tool, locale: &Locale) -> Widget;
    /// The line under the board while the tool is in hand.
    fn tool_tip(tool: Self::Tool, locale: &Locale) -> String;
    /// Further buttons.
    fn options(&self, locale: &Locale) -> Vec<DraftOption<Self>>;
    /// What a screen reader says is in a cell.
    fn spoken_cell(&self, cell: Cell, locale: &Locale) -> String {
        let _ = (cell, locale);
        String::new()
    }
    /// Spawns the board.
    fn build_view(&self, stage: &mut Stage, root: Root);
}

/// One of the editor's further buttons, with its label and the change that it makes.
pub enum DraftOption<D> {
    /// A plain button.
    Button(String, fn(&D) -> D),
    /// A value between two arrows, which give -1 and 1.
    Stepper(String, fn(&D, isize) -> D),
}
