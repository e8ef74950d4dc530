//! Star Pop as the play-through sees it.

use std::str::FromStr;

use bevy::prelude::*;
use puzzle_core::star_pop::{Game, Move, Tile};
use puzzle_core::{Cell, Notation, Puzzle, Reader, Size};

use super::modes::Mode;
use super::{look, view};
use crate::prelude::*;

impl Playable for Game {
    type Mode = Mode;

    const BORDER: f32 = look::BORDER;
    const SHOWS_CLOCK: bool = false;
    const HIGHER_IS_BETTER: bool = true;
    const LESSONS: usize = 6;
    const LEVELS_PAGE: Page = super::map::MAP;

    fn seeded(seed: u64) -> Mode {
        Mode::Free { choices: default(), seed }
    }

    fn make(mode: &Mode) -> Result<Dealt<Self>, NoBoard> {
        mode.game().map(Dealt::new).map_err(NoBoard)
    }

    fn save(&self) -> String {
        self.share_code()
    }

    fn load(saved: &str) -> Result<Self, NoBoard> {
        Ok(Reader::new(saved).without_limits().read()?.game)
    }

    /// Its tiles, under any rules.
    fn identity(&self) -> String {
        let mark = |cell| self.start().get(cell).map_or('.', Tile::mark);
        format!("{} {}", self.size().width(), String::from_iter(self.size().cells().map(mark)))
    }

    fn is_run(mode: &Mode) -> bool {
        mode.run().is_some()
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

    fn is_won(&self, mode: Option<&Mode>) -> bool {
        match mode.and_then(Mode::run) {
            Some(run) => run.next(self).is_some(),
            None if self.rules().mission.is_empty() => self.board().remaining() == 0,
            None => self.is_mission_done(),
        }
    }

    fn has_failed(&self) -> bool {
        !self.is_mission_done()
    }

    fn can_be_rescued(&self, mode: Option<&Mode>) -> bool {
        mode.and_then(Mode::run).is_some_and(|run| run.can_rescue(self))
    }

    fn result(&self, mode: Option<&Mode>) -> u32 {
        mode.and_then(Mode::run).map_or(self.score(), |run| run.total(self))
    }

    fn summary(&self) -> String {
        let mission = match self.is_mission_done() {
            _ if self.rules().mission.is_empty() => "",
            true => " mission=done",
            false => " mission=failed",
        };
        format!("score={} remaining={}{mission}", self.score(), self.board().remaining())
    }

    fn size(&self) -> Size {
        self.board().size()
    }

    fn emblem() -> Option<Self> {
        "..1.2/3.122/33451/14455/11425".parse().ok()
    }

    fn paint(&self, canvas: &mut Canvas) {
        look::paint_well(canvas, self.size());
        for (cell, tile) in self.board().tiles() {
            canvas.within(centre(cell), 1.0, |canvas| look::paint_rimmed(canvas, tile));
        }
    }

    fn spawn(&self, stage: &mut Stage, root: Root) {
        view::spawn_board(stage, root, self.board().size(), self.board().tiles());
    }

    fn paint_lesson(lesson: usize, frame: Rect, canvas: &mut Canvas) {
        let icons: &[&str] = match lesson {
            4 => &["stone", "rainbow", "gem", "row-rocket", "column-rocket", "bomb"],
            5 => &["stone", "gem", "group", "clear", "score", "moves"],
            6 => &["hammer", "brush", "shuffle"],
            _ => &[],
        };
        for (index, id) in icons.iter().enumerate() {
            let place = vec2(
                (index % 3) as f32 - 1.0,
                (index / 3) as f32 - if icons.len() > 3 { 0.5 } else { 0.0 },
            );
            canvas
                .icon(id, Rect::from_center_size(frame.center() + place * 49.0, Vec2::splat(45.0)));
        }
        if !icons.is_empty() {
            return;
        }
        let Ok(mut game) =
            Self::from_str(if lesson == 3 { "2222/2222/1221" } else { "3.14/1225/4323" })
        else {
            return;
        };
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
        match self.board().get(cell) {
            Some(Tile::Plain(colour)) => format!("#{}", colour.index() + 1),
            other => other.map_or('.', Tile::mark).to_string(),
        }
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
