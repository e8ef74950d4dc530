//! Star Pop as the play-through sees it.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use puzzle_core::star_pop::{Game, Move, Targets};
use puzzle_core::{Advice, Cell, Level, Puzzle, Size, Words};

use super::draft::Painting;
use super::look;
use super::modes::Mode;
use crate::play::session::{Heading, Origin};
use crate::play::starting::Start;
use crate::play::{Playable, Sequel, game_of};
use crate::shell::art::Canvas;
use crate::shell::layout::{centre, extent};
use crate::shell::locale::{Locale, tr};
use crate::shell::screen::{Go, Page, Screen};
use crate::shell::theme::Role;
use crate::shell::ui::{Widget, button_with};

/// For a board with no marks of its own: the percentages of the best score found.
const STAR_SHARES: [u64; 3] = [35, 60, 85];

impl Playable for Game {
    type Mode = Mode;
    type Draft = Painting;

    const BORDER: f32 = look::BORDER;
    const HINT_STAGES: u8 = 1;
    const SHOWS_CLOCK: bool = false;

    fn opening() -> Origin<Mode> {
        Origin::Mode(Mode::free(default()))
    }

    fn seeded(seed: u64) -> Option<Mode> {
        Some(Mode::Free { choices: default(), seed })
    }

    fn make(mode: &Mode) -> Result<Level<Self>, Words> {
        mode.game().map(Level::new)
    }

    fn daily(date: NaiveDate) -> Result<Level<Self>, Words> {
        Game::daily(date.year(), date.month(), date.day())
            .map(Level::new)
            .map_err(|error| error.words())
    }

    fn heading(mode: &Mode) -> Heading {
        mode.heading()
    }

    fn sequel(&self, mode: Option<&Mode>) -> Sequel<Mode> {
        match mode {
            Some(Mode::Endless(run)) => match run.next(self) {
                Some(next) => Sequel::Onward(Mode::Endless(next)),
                None => Sequel::Another(Mode::new_run()),
            },
            Some(Mode::Free { choices, .. }) => Sequel::Another(Mode::free(choices.clone())),
            None => Sequel::Another(Mode::free(default())),
        }
    }

    fn star_marks(target: &Targets) -> [u32; 3] {
        target.stars
    }

    fn target_from(&self, advice: &Advice<Move>) -> Option<Targets> {
        let best = u64::from(advice.result?);
        let marks = STAR_SHARES.map(|share| (best * share).div_ceil(100) as u32);
        let pops = advice
            .line
            .iter()
            .map(|action| if let Move::Pop(cell) = action { Some(*cell) } else { None });
        let solution = pops.collect::<Option<_>>()?;
        marks.is_sorted_by(|a, b| a < b).then(|| Targets::new(marks, solution))
    }

    fn is_won(&self, mode: Option<&Mode>) -> bool {
        match mode.and_then(Mode::run) {
            Some(run) => run.next(self).is_some(),
            None => self.board().remaining() == 0,
        }
    }

    fn result(&self, mode: Option<&Mode>) -> u32 {
        mode.and_then(Mode::run).map_or(self.score(), |run| run.total(self))
    }

    fn outlook(result: u32, _moves: usize) -> u32 {
        result
    }

    fn summary(&self) -> String {
        format!("score={} remaining={}", self.score(), self.board().remaining())
    }

    fn size(&self) -> Size {
        self.board().size()
    }

    fn emblem() -> Self {
        game_of("..1.2/3.122/33451/14455/11425")
    }

    fn paint(&self, canvas: &mut Canvas) {
        look::paint_well(canvas, self.size());
        for (cell, colour) in self.board().tiles() {
            canvas.within(centre(cell), 1.0, |canvas| look::paint_tile(canvas, colour));
        }
    }

    fn paint_lesson(lesson: usize, frame: Rect, canvas: &mut Canvas) {
        let mut game: Self = game_of(if lesson == 3 { "2222/2222/1221" } else { "3.14/1225/4323" });
        let group = game.board().group_at(Cell::new(1, 1));
        if lesson == 2 && game.play(&Move::Pop(group[0])).is_err() {
            return;
        }
        let whole = Rect::from_corners(Vec2::ZERO, extent(game.size())).inflate(look::BORDER);
        canvas.fitted(whole, frame, |canvas| {
            game.paint(canvas);
            if lesson == 2 {
                canvas.arrow(
                    &[Vec2::new(2.5, 0.4), Vec2::new(2.5, 1.7)],
                    0.28,
                    0.12,
                    canvas.colour(Role::Highlight),
                );
            } else {
                group.iter().for_each(|&cell| {
                    canvas.within(centre(cell), 1.0, |canvas| look::paint_ring(canvas, Role::Text))
                });
            }
        });
    }

    fn cell_label(&self, cell: Cell) -> String {
        self.board()
            .get(cell)
            .map_or_else(|| ".".to_owned(), |colour| format!("#{}", colour.index() + 1))
    }

    fn outside_code(&self) -> Option<(&'static str, String)> {
        Some(("Same Game ID", self.start().same_game_id()))
    }

    fn mode_buttons(locale: &Locale) -> Vec<Widget> {
        let start_run = |world: &mut World| {
            _ = world.write_message(Start::<Game>::From(Origin::Mode(Mode::new_run())))
        };
        vec![
            button_with(tr!(locale, "star-pop-endless"), tr!(locale, "star-pop-endless-why"))
                .on_press(start_run),
            button_with(tr!(locale, "star-pop-free"), tr!(locale, "star-pop-free-why"))
                .sends(Go::To(Screen::Of(Self::ID, Page::Setup))),
        ]
    }
}
