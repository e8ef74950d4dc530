//! Numbers as the play-through sees it.

use bevy::prelude::*;
use puzzle_core::numbers::{self, Game};
use puzzle_core::{Cell, Direction, Notation, Puzzle, Reader, Size};
use serde::{Deserialize, Serialize};

use super::{look, view};
use crate::prelude::*;

pub(super) const SETUP: Page = Page::Own("setup");
pub(super) const USUAL_SIDE: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Shuffled { width: usize, height: usize, seed: u64 },
}

impl Mode {
    pub(super) fn shuffled(width: usize, height: usize) -> Self {
        Self::Shuffled { width, height, seed: rand::random() }
    }
}

/// One star for finishing, two within twice the par, and three at par.
pub(super) fn marks_for(par: usize) -> [u32; 3] {
    let par = u32::try_from(par).unwrap_or(u32::MAX);
    [u32::MAX, par.saturating_mul(2), par]
}

impl Playable for Game {
    type Mode = Mode;

    const BORDER: f32 = look::BORDER;
    const IS_TIMED: bool = true;
    const LESSONS: usize = 3;

    fn seeded(seed: u64) -> Mode {
        Mode::Shuffled { width: USUAL_SIDE, height: USUAL_SIDE, seed }
    }

    fn make(&Mode::Shuffled { width, height, mut seed }: &Mode) -> Result<Dealt<Self>, NoBoard> {
        let size = Size::new(width, height)?;
        loop {
            let board = numbers::generate(size, seed).map_err(|error| NoBoard(error.message()))?;
            if !board.is_solved() {
                return Ok(Dealt::new(Game::new(board)));
            }
            seed = seed.wrapping_add(1);
        }
    }

    fn save(&self) -> String {
        self.share_code()
    }

    fn load(saved: &str) -> Result<Self, NoBoard> {
        Ok(Reader::new(saved).without_limits().read()?.game)
    }

    fn heading(&Mode::Shuffled { width, height, .. }: &Mode) -> Heading {
        let size = format!("{width}×{height}");
        let title = phrase!("numbers-shuffled", size);
        Heading::new(format!("shuffled/{width}x{height}"), title)
    }

    fn sequel(&self, _: Option<&Mode>) -> Sequel<Mode> {
        Sequel::Another(Mode::shuffled(self.size().width(), self.size().height()))
    }

    fn result(&self, _: Option<&Mode>) -> u32 {
        self.steps() as u32
    }

    fn summary(&self) -> String {
        format!("steps={} moves={}", self.steps(), self.moves().len())
    }

    fn size(&self) -> Size {
        self.board().size()
    }

    fn emblem() -> Option<Self> {
        "1 2 3 4/5 6 11 7/13 9 0 8/14 10 15 12".parse().ok()
    }

    fn paint(&self, canvas: &mut Canvas) {
        look::paint_board(canvas, self.board());
    }

    fn spawn(&self, stage: &mut Stage, root: Root) {
        view::spawn_board(stage, root, self.board());
    }

    fn paint_lesson(lesson: usize, frame: Rect, canvas: &mut Canvas) {
        let (board, slide) = match lesson {
            1 => ("1 2 3/4 5 6/7 0 8", (Cell::new(2, 2), Direction::Left)),
            2 => ("4 1 3/0 2 5/7 8 6", (Cell::new(1, 2), Direction::Left)),
            _ => ("1 0 2/6 8 3/4 7 5", (Cell::new(0, 2), Direction::Left)),
        };
        let Ok(game) = board.parse::<Self>() else { return };
        let whole = Rect::from_corners(Vec2::ZERO, extent(game.size())).inflate(look::BORDER);
        canvas.fitted(whole, frame, |canvas| {
            game.paint(canvas);
            look::paint_slide(canvas, slide.0, game.board().gap(), slide.1);
        });
    }

    fn cell_label(&self, cell: Cell) -> String {
        self.board().get(cell).unwrap_or(0).to_string()
    }

    fn spoken_cell(&self, cell: Cell, locale: &Locale) -> String {
        super::speech::cell(self, cell, locale)
    }

    fn spoken_cursor(&self, _: Cell, locale: &Locale) -> String {
        super::speech::gap(self, locale)
    }

    fn spoken_move(&self, action: &Self::Move, locale: &Locale) -> String {
        super::speech::action(self, action, locale)
    }

    /// Each row but the last two, which go together. A row counts from when it first stands.
    fn splits(&self) -> Vec<Split> {
        let (mut game, size) = (self.restarted(), self.size());
        let mut splits = Vec::new();
        for made in 0..=self.moves().len() {
            let in_order = size.cells().take_while(|&cell| game.board().is_in_place(cell)).count();
            let rows = (in_order / size.width()).min(size.height() - 2);
            splits.extend(
                (splits.len() + 1..=rows)
                    .map(|row| Split::new(phrase!("numbers-stage-row", row), made)),
            );
            self.moves().get(made).into_iter().for_each(|action| _ = game.play(action));
        }
        splits.extend(
            game.is_over().then(|| Split::new(phrase!("numbers-last-rows"), self.moves().len())),
        );
        splits
    }
}
