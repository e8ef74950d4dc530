//! Klotski as the play-through sees it.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use puzzle_core::klotski::{self, Game, Ground, Move};
use puzzle_core::{Advice, Cell, Level, Puzzle, Size, Words};
use serde::{Deserialize, Serialize};

use super::draft::Setup;
use super::look;
use crate::play::session::{Heading, Origin};
use crate::play::{Playable, Sequel, game_of};
use crate::shell::art::Canvas;
use crate::shell::layout::extent;
use crate::shell::locale::{Language, Locale, both, tr};
use crate::shell::screen::{Go, Page, Screen};
use crate::shell::ui::{Widget, button_with};

pub(super) const USUAL_PAR: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mode {
    Fresh { par: usize, seed: u64 },
}

impl Mode {
    pub(super) fn fresh(par: usize) -> Self {
        Self::Fresh { par, seed: rand::random() }
    }
}

fn level(game: Game, par: usize) -> Level<Game> {
    let mut level = Level::new(game);
    level.target = Some(par);
    level
}

impl Playable for Game {
    type Mode = Mode;
    type Draft = Setup;

    const BORDER: f32 = look::BORDER;
    const HINT_STAGES: u8 = 2;
    const SHOWS_CLOCK: bool = true;

    fn opening() -> Origin<Mode> {
        Origin::Level("blade-and-steed".into())
    }

    fn seeded(seed: u64) -> Option<Mode> {
        Some(Mode::Fresh { par: USUAL_PAR, seed })
    }

    fn make(&Mode::Fresh { par, seed }: &Mode) -> Result<Level<Self>, Words> {
        Ok(level(Game::new(klotski::generate(par, seed).map_err(|error| error.words())?), par))
    }

    fn daily(date: NaiveDate) -> Result<Level<Self>, Words> {
        let (game, par) =
            Game::daily(date.year(), date.month(), date.day()).map_err(|error| error.words())?;
        Ok(level(game, par))
    }

    fn heading(&Mode::Fresh { par, .. }: &Mode) -> Heading {
        Heading {
            category: format!("fresh/{par}"),
            category_name: both(|locale| tr!(locale, "klotski-fresh-of-par", par = par)),
            title: both(|locale| tr!(locale, "klotski-fresh")),
            subtitle: both(|locale| tr!(locale, "klotski-made-for-par", par = par)),
            note: default(),
        }
    }

    fn sequel(&self, mode: Option<&Mode>) -> Sequel<Mode> {
        Sequel::Another(Mode::fresh(mode.map_or(USUAL_PAR, |&Mode::Fresh { par, .. }| par)))
    }

    /// One star for finishing, two within half as many moves again as par, and three at par.
    fn star_marks(&par: &usize) -> [u32; 3] {
        let par = u32::try_from(par).unwrap_or(u32::MAX);
        [u32::MAX, par.saturating_add(par.div_ceil(2)), par]
    }

    fn target_from(&self, advice: &Advice<Move>) -> Option<usize> {
        advice.result.filter(|_| advice.proven).map(|par| par as usize)
    }

    fn is_won(&self, _: Option<&Mode>) -> bool {
        true
    }

    fn outlook(result: u32, moves: usize) -> u32 {
        result.saturating_sub(moves as u32)
    }

    fn summary(&self) -> String {
        format!("moves={} steps={}", self.moves().len(), self.steps())
    }

    fn size(&self) -> Size {
        self.board().size()
    }

    fn emblem() -> Self {
        game_of("BAAC/BAAC/DEEF/DGHF/I..J")
    }

    fn paint(&self, canvas: &mut Canvas) {
        // A small picture has no room for the names in English.
        look::paint_board(canvas, self.board(), &Locale(Language::Chinese));
    }

    fn paint_lesson(lesson: usize, frame: Rect, canvas: &mut Canvas) {
        let (board, way): (_, &[_]) = match lesson {
            1 => ("BC.D/BAAD/EAAF/E..F/G..H", &[(2.0, 2.9), (2.0, 4.7)]),
            2 => ("BAAC/BAAC/DEEF/DGHF/I..J", &[(0.8, 4.5), (2.6, 4.5)]),
            _ => ("BAAC/BAAC/DEEF/DGHF/I..J", &[(1.5, 3.8), (1.5, 4.5), (2.7, 4.5)]),
        };
        let game: Self = game_of(board);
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

    fn mode_buttons(locale: &Locale) -> Vec<Widget> {
        let fresh = button_with(tr!(locale, "klotski-fresh"), tr!(locale, "klotski-any-par"));
        vec![fresh.sends(Go::To(Screen::Of(Self::ID, Page::Setup)))]
    }

    fn outside_code(&self) -> Option<(&'static str, String)> {
        Some(("CommonCode", self.start().common_code()?))
    }
}
