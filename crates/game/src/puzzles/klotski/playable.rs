//! Klotski as the play-through sees it.

use std::str::FromStr;

use bevy::prelude::*;
use puzzle_core::klotski::{self, Game, Ground};
use puzzle_core::{Cell, Notation, Puzzle, Reader, Size};
use serde::{Deserialize, Serialize};

use super::{look, view};
use crate::prelude::*;

pub(super) const SETUP: Page = Page::Own("setup");
pub(super) const USUAL_PAR: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Fresh { par: usize, seed: u64 },
}

impl Mode {
    pub(super) fn fresh(par: usize) -> Self {
        Self::Fresh { par, seed: rand::random() }
    }
}

/// One star for finishing, two within half as many moves again as par, and three at par.
pub(super) fn marks_for(par: usize) -> [u32; 3] {
    let par = u32::try_from(par).unwrap_or(u32::MAX);
    [u32::MAX, par.saturating_add(par.div_ceil(2)), par]
}

impl Playable for Game {
    type Mode = Mode;

    const BORDER: f32 = look::BORDER;
    const FIRST_LEVEL: Option<&str> = Some("blade-and-steed");
    const FORMER_LEVELS: &[(&str, &str)] = &[("century", "sealed-lips-ii")];
    const LESSONS: usize = 3;

    fn seeded(seed: u64) -> Mode {
        Mode::Fresh { par: USUAL_PAR, seed }
    }

    fn make(&Mode::Fresh { par, seed }: &Mode) -> Result<Dealt<Self>, NoBoard> {
        let board = klotski::generate(par, seed).map_err(|error| NoBoard(error.message()))?;
        Ok(Dealt::new(Game::new(board)).with_stars(marks_for(par)))
    }

    fn save(&self) -> String {
        self.share_code()
    }

    fn load(saved: &str) -> Result<Self, NoBoard> {
        Ok(Reader::new(saved).without_limits().read()?.game)
    }

    /// Whatever its pieces are called, and in whatever order.
    fn identity(&self) -> String {
        let start = self.start();
        let mut pieces = Vec::from_iter(start.pieces().iter().map(|piece| {
            let cells = piece.cells().map(Some).chain([None, piece.goal()]);
            Vec::from_iter(cells.map(|cell| cell.map(|cell| (cell.row, cell.column))))
        }));
        pieces.sort_unstable();
        let ground = start.size().cells().map(|cell| start.ground()[cell] as u8);
        format!("{} {:?} {pieces:?}", start.size().width(), Vec::from_iter(ground))
    }

    fn heading(&Mode::Fresh { par, .. }: &Mode) -> Heading {
        let mut heading = Heading::new(format!("fresh/{par}"), phrase!("klotski-fresh"));
        heading.category_name = phrase!("klotski-fresh-of-par", par);
        heading.subtitle = phrase!("klotski-made-for-par", par);
        heading
    }

    fn sequel(&self, mode: Option<&Mode>) -> Sequel<Mode> {
        Sequel::Another(Mode::fresh(mode.map_or(USUAL_PAR, |&Mode::Fresh { par, .. }| par)))
    }

    fn summary(&self) -> String {
        format!("moves={} steps={}", self.moves().len(), self.steps())
    }

    fn size(&self) -> Size {
        self.board().size()
    }

    fn emblem() -> Option<Self> {
        "BAAC/BAAC/DEEF/DGHF/I..J".parse().ok()
    }

    fn paint(&self, canvas: &mut Canvas) {
        // A small picture has no room for the names in English.
        look::paint_position(canvas, self.start(), self.board(), &Locale(Language::Chinese));
    }

    fn spawn(&self, stage: &mut Stage, root: Root) {
        let start = self.start();
        view::spawn_board(stage, root, start.ground(), start.pieces(), self.board().pieces());
    }

    fn paint_lesson(lesson: usize, frame: Rect, canvas: &mut Canvas) {
        let (board, way): (_, &[_]) = match lesson {
            1 => ("BC.D/BAAD/EAAF/E..F/G..H", &[(2.0, 2.9), (2.0, 4.7)]),
            2 => ("BAAC/BAAC/DEEF/DGHF/I..J", &[(0.8, 4.5), (2.6, 4.5)]),
            _ => ("BAAC/BAAC/DEEF/DGHF/I..J", &[(1.5, 3.8), (1.5, 4.5), (2.7, 4.5)]),
        };
        let Ok(game) = Self::from_str(board) else { return };
        let whole = Rect::from_corners(Vec2::ZERO, extent(game.size())).inflate(0.3);
        canvas.fitted(whole, frame, |canvas| {
            game.paint(canvas);
            let way: Vec<Vec2> = way.iter().map(|&point| point.into()).collect();
            look::paint_arrow(canvas, &way, 0.16);
        });
    }

    fn cell_label(&self, cell: Cell) -> String {
        let board = self.board();
        match (board.piece_at(cell), board.ground()[cell]) {
            (Some(piece), _) => board.pieces()[piece].name(),
            (None, Ground::Wall) => "#",
            (None, Ground::Gate) => "-",
            (None, _) => ".",
        }
        .to_owned()
    }

    fn spoken_cell(&self, cell: Cell, locale: &Locale) -> String {
        super::speech::cell(self, cell, locale)
    }

    fn spoken_cursor(&self, cell: Cell, locale: &Locale) -> String {
        super::speech::cursor(self, cell, locale)
    }

    fn spoken_move(&self, action: &Self::Move, locale: &Locale) -> String {
        super::speech::action(self, action, locale)
    }
}
