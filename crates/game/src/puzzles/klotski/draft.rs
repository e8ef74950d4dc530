//! A Klotski board in the editor.

use puzzle_core::klotski::{Board, Game, Ground, Piece};
use puzzle_core::{BoardError, Cell, Grid, Size};

use crate::prelude::*;

/// Pieces that are each in one part and never overlap, but may lack a goal or have a bad one.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub(super) ground: Grid<Ground>,
    pub(super) pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Piece,
    Extend,
    Goal,
    Wall,
    Gate,
    Erase,
}

impl Tool {
    fn key(self) -> String {
        format!("klotski-tool-{self:?}").to_lowercase()
    }
}

impl Default for Setup {
    /// The traditional tray with Cao Cao alone in it.
    fn default() -> Self {
        let mut setup = Self::of(&Game::emblem().expect("the classic opening is a valid board"));
        setup.pieces.retain(|piece| piece.goal().is_some());
        setup
    }
}

impl Setup {
    pub(super) fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.cells().any(|covered| covered == cell))
    }

    fn take_piece_at(&mut self, cell: Cell) -> Option<Piece> {
        self.piece_at(cell).map(|index| self.pieces.remove(index))
    }

    fn is_free(&self, cell: Cell, has_goal: bool) -> bool {
        let is_open =
            |&ground: &Ground| ground == Ground::Floor || (ground == Ground::Gate && has_goal);
        self.ground.get(cell).is_some_and(is_open) && self.piece_at(cell).is_none()
    }

    /// A letter or digit that no piece has; there are more of them than a board has pieces.
    pub(super) fn unused_name(&self) -> String {
        let names = ('A'..='Z').chain('a'..='z').chain('1'..='9').chain('一'..).map(String::from);
        names
            .into_iter()
            .find(|name| self.pieces.iter().all(|piece| piece.name() != name))
            .unwrap_or_default()
    }

    /// Makes a piece of the stroke, or adds to the piece that it starts on, as far as there is room.
    fn draw_piece(&mut self, stroke: &[Cell]) {
        let old = self.take_piece_at(stroke[0]);
        let goal = old.as_ref().and_then(Piece::goal);
        let drawn = stroke.iter().copied().take_while(|&cell| self.is_free(cell, goal.is_some()));
        let cells: Vec<Cell> = old.iter().flat_map(Piece::cells).chain(drawn).collect();
        if !cells.is_empty() {
            let name = old.map_or_else(|| self.unused_name(), |old| old.name().to_owned());
            self.pieces.push(Piece::new(&name, cells).with_goal(goal));
        }
    }

    /// Changes the piece that the stroke starts on by the last place along it that `fits`.
    fn carry(
        &mut self,
        stroke: &[Cell],
        fits: impl Fn(&Self, &Piece, Cell) -> bool,
        change: impl Fn(Piece, Cell) -> Piece,
    ) {
        let Some(index) = self.piece_at(stroke[0]) else { return };
        let piece = self.pieces.remove(index);
        let shifted = |cell: &Cell| {
            let row = (piece.place().row + cell.row).checked_sub(stroke[0].row)?;
            Some(Cell::new(
                row,
                (piece.place().column + cell.column).checked_sub(stroke[0].column)?,
            ))
        };
        let place = stroke
            .iter()
            .rev()
            .filter_map(shifted)
            .find(|&place| piece.cells_at(place).all(|cell| fits(self, &piece, cell)));
        let place = place.unwrap_or(piece.place());
        self.pieces.insert(index, change(piece, place));
    }

    /// Lays `kind` on the cells that have no piece, or takes it up if the stroke starts on it.
    fn lay(&mut self, kind: Ground, stroke: &[Cell]) {
        let kind = if self.ground[stroke[0]] == kind { Ground::Floor } else { kind };
        for &cell in stroke {
            if self.piece_at(cell).is_none() {
                self.ground[cell] = kind;
            }
        }
    }
}

impl Draft for Setup {
    type Puzzle = Game;
    type Tool = Tool;

    const TOOLS: &[Tool] =
        &[Tool::Piece, Tool::Extend, Tool::Goal, Tool::Wall, Tool::Gate, Tool::Erase];
    const TOOLS_IN_A_ROW: usize = 3;

    fn of(game: &Game) -> Self {
        Self { ground: game.board().ground().clone(), pieces: game.board().pieces().to_vec() }
    }

    fn game(&self) -> Result<Game, NoBoard> {
        // The core names pieces and cells as a file has them, which a player here never sees.
        let board =
            Board::new(self.ground.clone(), self.pieces.clone()).map_err(|error| match error {
                BoardError::NoGoal => NoBoard(phrase!("klotski-draft-no-goal")),
                BoardError::GoalOnWall { .. } => NoBoard(phrase!("klotski-draft-goal-on-wall")),
                BoardError::GoalsOverlap(..) => NoBoard(phrase!("klotski-draft-goals-overlap")),
                BoardError::Blocked { .. } => NoBoard(phrase!("klotski-draft-on-gate")),
                BoardError::SplitPiece { .. } => NoBoard(phrase!("klotski-draft-split")),
                error => NoBoard(phrase!("draft-invalid", cause = error.message())),
            });
        Ok(Game::new(board?))
    }

    fn size(&self) -> Size {
        self.ground.size()
    }

    fn resized(&self, size: Size) -> Self {
        let fits = |piece: &Piece, place| piece.cells_at(place).all(|cell| size.contains(cell));
        let kept = self.pieces.iter().filter(|piece| fits(piece, piece.place()));
        Self {
            ground: Grid::from_fn(size, |cell| self.ground.get(cell).copied().unwrap_or_default()),
            pieces: kept
                .map(|piece| {
                    piece.clone().with_goal(piece.goal().filter(|&goal| fits(piece, goal)))
                })
                .collect(),
        }
    }

    fn stroked(&self, tool: Tool, stroke: &[Cell]) -> Self {
        let mut setup = self.clone();
        match tool {
            Tool::Extend => setup.draw_piece(stroke),
            Tool::Piece if self.piece_at(stroke[0]).is_none() => setup.draw_piece(stroke),
            Tool::Piece => setup.carry(
                stroke,
                |setup, piece, cell| setup.is_free(cell, piece.goal().is_some()),
                Piece::with_place,
            ),
            Tool::Goal => setup.carry(
                stroke,
                |setup, _, cell| {
                    setup.ground.get(cell).is_some_and(|&ground| ground != Ground::Wall)
                },
                // A click, which goes nowhere, takes the goal away.
                |piece, place| piece.with_goal((stroke.len() > 1).then_some(place)),
            ),
            Tool::Wall => setup.lay(Ground::Wall, stroke),
            Tool::Gate => setup.lay(Ground::Gate, stroke),
            Tool::Erase => {
                for &cell in stroke {
                    setup.take_piece_at(cell);
                    setup.ground[cell] = Ground::Floor;
                }
            }
        }
        setup
    }

    fn is_dragged(tool: Tool) -> bool {
        matches!(tool, Tool::Piece | Tool::Extend | Tool::Goal)
    }

    fn tool_face(tool: Tool, locale: &Locale) -> Widget {
        text(tr!(locale, tool.key()), 17.0).one_line()
    }

    fn tool_tip(tool: Tool, locale: &Locale) -> String {
        tr!(locale, format!("{}-tip", tool.key()))
    }

    fn options(&self, locale: &Locale) -> Vec<DraftOption<Self>> {
        vec![
            DraftOption::Button(tr!(locale, "clear-board"), |setup| Self {
                ground: Grid::filled(setup.size(), Ground::Floor),
                pieces: Vec::new(),
            }),
            DraftOption::Button(tr!(locale, "klotski-classic-tray"), |_| Self::default()),
        ]
    }

    fn spoken_cell(&self, cell: Cell, locale: &Locale) -> String {
        match self.pieces.iter().position(|piece| piece.cells().any(|it| it == cell)) {
            Some(index) => format!("{} {}", tr!(locale, Tool::Piece.key()), index + 1),
            None => super::speech::ground(self.ground[cell], locale),
        }
    }

    fn build_view(&self, stage: &mut Stage, root: Root) {
        super::view::spawn_board(stage, root, &self.ground, &self.pieces, &self.pieces);
    }
}
