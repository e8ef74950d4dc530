//! The move list: the stages, with the one that the board is in opened.

use std::ops::Range;

use bevy::prelude::*;
use puzzle_core::teaching::{Detour, MoveName};

use super::browsing::Browse;
use super::line::Line;
use crate::interface::art::width_of;
use crate::interface::locale::Locale;
use crate::interface::theme::Role;
use crate::interface::ui::{PANEL_ROOM, Widget, column, row, text};
use crate::play::learn::coach::coachable::Coachable;

const ROW_HEIGHT: f32 = 23.0;
/// The rows that the open stage keeps, however many stages there are.
const LEAST_MOVE_ROWS: usize = 5;
const LETTERS: f32 = 13.0;
/// What an entry needs besides its words: the number, the face and the gaps.
const TRIMMINGS: f32 = 50.0;

pub(super) struct List<'a, P: Coachable> {
    pub line: &'a Line<P>,
    pub detours: &'a [Detour],
    /// The move that is made next.
    pub at: usize,
    pub locale: &'a Locale,
}

impl<P: Coachable> List<'_, P> {
    pub fn widget(&self, height: f32) -> Widget {
        let (plan, rows) = (&self.line.plan, (height / ROW_HEIGHT) as usize);
        let open = plan.stage_at(self.at);
        let Some(moves) = plan.stages.get(open).map(|stage| stage.moves.clone()) else {
            return column([]);
        };
        let fits_half =
            |index| width_of(&self.name(index), false) * LETTERS + TRIMMINGS <= PANEL_ROOM / 2.0;
        let columns = if moves.clone().all(fits_half) { 2 } else { 1 };
        let least = LEAST_MOVE_ROWS.min(moves.len().div_ceil(columns));
        let stages = around(open, 0..plan.stages.len(), rows.saturating_sub(least).max(1));
        let move_rows = rows.saturating_sub(stages.len()).clamp(1, moves.len().div_ceil(columns));
        let shown: Vec<usize> = around(self.at, moves, move_rows * columns).collect();
        let entries = shown.chunks(move_rows).map(|indices| {
            column(indices.iter().map(|&index| self.entry(index)))
                .width(PANEL_ROOM / columns as f32)
        });
        let mut list: Vec<Widget> = stages.clone().map(|it| self.header(it, it == open)).collect();
        list.insert(open - stages.start + 1, row(entries).align(AlignItems::Start));
        column(list)
    }

    fn name(&self, index: usize) -> String {
        let name = |name: &MoveName| {
            format!("{} {}", self.locale.say(&name.piece), self.locale.say(&name.way))
        };
        self.line.names[index].as_ref().map(name).unwrap_or_default()
    }

    /// As the player counts: a line that leaves their game goes on from its moves.
    fn number(&self, index: usize) -> usize {
        self.line.start.moves().len() + index + 1
    }

    fn header(&self, index: usize, is_open: bool) -> Widget {
        let stage = &self.line.plan.stages[index];
        let Range { start, end } = stage.moves;
        let title = format!("{}  {}", index + 1, self.locale.say(&stage.title));
        let ink = if is_open { Role::Highlight } else { Role::Text };
        let span = format!("{}–{}", self.number(start), self.number(end - 1));
        row([
            text(title, 14.0).ink(ink).one_line().at_most(27),
            text(span, 12.0).ink(Role::Muted).one_line(),
        ])
        .spread()
        .height(ROW_HEIGHT)
        .triggers(Browse::To(start))
    }

    fn entry(&self, index: usize) -> Widget {
        let (fill, ink) = match self.detours.iter().any(|detour| detour.moves.contains(&index)) {
            _ if index == self.at => (Role::Accent, Role::OnAccent),
            true => (Role::Well, Role::Bad),
            false => (Role::Well, Role::Text),
        };
        let number = text(self.number(index).to_string(), 11.0).one_line();
        row([row([number]).justify(JustifyContent::End).width(22.0)])
            .with(self.line.faces[index].as_ref().map(|face| face(19.0)))
            .with([text(self.name(index), LETTERS).one_line().at_most(28)])
            .gap(3.0)
            .fill(fill)
            .ink(ink)
            .height(ROW_HEIGHT)
            .triggers(Browse::To(index))
    }
}

/// At most `count` of `all`, with `centre` as near their middle as it can be.
fn around(centre: usize, all: Range<usize>, count: usize) -> Range<usize> {
    let count = count.min(all.len());
    let start = centre.saturating_sub(count / 2).clamp(all.start, all.end - count);
    start..start + count
}
