//! The chart of a study: a value for each position, the detours as bands, and the stages below.

use std::ops::Range;

use bevy::prelude::*;

use super::browsing::Browse;
use crate::interface::art::{Canvas, line, rounded};
use crate::interface::numerals::grouped;
use crate::interface::theme::Role;
use crate::interface::ui::{PANEL_ROOM, Widget, picture, row};

const SIZE: Vec2 = Vec2::new(PANEL_ROOM, 104.0);
const PLOT: Rect =
    Rect { min: Vec2::new(10.0, 20.0), max: Vec2::new(SIZE.x - 10.0, SIZE.y - 22.0) };
/// The room that a band's label needs.
const LABEL_WIDTH: f32 = 30.0;

#[derive(Clone, Hash)]
pub(super) struct Chart {
    /// One for each position.
    pub values: Vec<Option<u32>>,
    /// The moves of each detour, and its cost as it is written; the costliest first.
    pub bands: Vec<(Range<usize>, String)>,
    pub stages: Vec<Range<usize>>,
}

impl Chart {
    /// With a needle at `here`. A press or a drag goes to another position.
    pub fn widget(self, here: usize) -> Widget {
        let (moves, x) = (self.moves(), self.x(here));
        let needle = row([]).fill(Role::Text).width(2.0).height(SIZE.y - 8.0);
        let plot = picture(self.clone(), SIZE, move |canvas| self.paint(canvas));
        let chart = row([plot, needle.pinned(Vec2::new(x - 1.0, 4.0))]);
        chart.fill(Role::Well).radius(10.0).width(SIZE.x).on_scrub(move |across| {
            Browse::To(((across * SIZE.x - PLOT.min.x) / PLOT.width() * moves).round() as usize)
        })
    }

    fn moves(&self) -> f32 {
        self.values.len().saturating_sub(1).max(1) as f32
    }

    fn x(&self, index: usize) -> f32 {
        PLOT.min.x + PLOT.width() * index as f32 / self.moves()
    }

    fn paint(&self, canvas: &mut Canvas) {
        self.paint_bands(canvas);
        let (ink, muted) = (canvas.colour(Role::Good), canvas.colour(Role::Muted));
        for (number, moves) in (1..).zip(&self.stages) {
            let (left, right, y) = (self.x(moves.start) + 2.0, self.x(moves.end) - 2.0, PLOT.max.y);
            canvas.stroke(&line([left, right].map(|x| Vec2::new(x, y + 5.0))), 2.0, muted);
            let middle = Vec2::new((left + right) / 2.0, y + 13.0);
            canvas.label(&format!("{number}"), middle, 10.0, (right - left).max(6.0), muted);
        }
        let known = || self.values.iter().flatten().copied();
        let (Some(low), Some(high)) = (known().min(), known().max()) else { return };
        let point = |(index, value): (usize, &Option<u32>)| {
            let rise = ((*value)? - low) as f32;
            let height = if high == low { 0.5 } else { rise / (high - low) as f32 };
            Some(Vec2::new(self.x(index), PLOT.max.y - height * PLOT.height()))
        };
        canvas.stroke(&line(self.values.iter().enumerate().filter_map(point)), 2.2, ink);
        // The corners that the line leaves free.
        let falls = known().next() >= known().next_back();
        let [near, far] = [PLOT.min.x + 16.0, PLOT.max.x - 16.0];
        let (high_x, low_x) = if falls { (far, near) } else { (near, far) };
        canvas.label(&grouped(high), Vec2::new(high_x, PLOT.min.y + 5.0), 11.0, 34.0, muted);
        canvas.label(&grouped(low), Vec2::new(low_x, PLOT.max.y - 6.0), 11.0, 34.0, muted);
    }

    fn paint_bands(&self, canvas: &mut Canvas) {
        let (ink, mut labelled) = (canvas.colour(Role::Bad), Vec::<f32>::new());
        for (moves, cost) in &self.bands {
            let band = Rect::new(self.x(moves.start), 17.0, self.x(moves.end), PLOT.max.y);
            canvas.fill(&rounded(band, 1.0), ink.with_alpha(0.3));
            let x =
                band.center().x.clamp(LABEL_WIDTH / 2.0 + 3.0, SIZE.x - LABEL_WIDTH / 2.0 - 3.0);
            if labelled.iter().all(|other| (other - x).abs() >= LABEL_WIDTH) {
                canvas.label(cost, Vec2::new(x, 9.5), 12.0, LABEL_WIDTH, ink);
                labelled.push(x);
            }
        }
    }
}
