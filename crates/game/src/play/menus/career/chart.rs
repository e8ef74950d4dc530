//! The chart of a trend: a dot for each game, and their average as a line.

use bevy::prelude::*;

use super::trend::Trend;
use crate::interface::art::line;
use crate::interface::locale::Locale;
use crate::interface::numerals::{date_of, short_date};
use crate::interface::theme::{Role, Theme, rgb};
use crate::interface::ui::{Widget, picture};

pub(super) fn trend_chart(trend: &Trend, size: Vec2, locale: &Locale) -> Widget {
    let (measure, best) = (trend.measure, trend.best());
    let values = Vec::from_iter(trend.points.iter().map(|&(_, value)| value));
    let averages = Vec::from_iter((0..values.len()).map(|index| trend.average_to(index)));
    let ends = [trend.points.first(), trend.points.last()].map(|point| {
        // What the first releases kept has no dates.
        point
            .filter(|it| it.0 > i64::from(u32::MAX))
            .map(|it| short_date(date_of(it.0), locale))
            .unwrap_or_default()
    });
    let chart = picture((values.clone(), measure, ends.clone()), size, move |canvas| {
        let plot = Rect::new(52.0, 12.0, size.x - 14.0, size.y - 26.0);
        let (low, high, step) = scale(&values);
        let y =
            |value: u32| plot.max.y - plot.height() * (value - low) as f32 / (high - low) as f32;
        let x = |index: usize| {
            if values.len() > 1 {
                plot.min.x + 8.0 + (plot.width() - 8.0) * index as f32 / (values.len() - 1) as f32
            } else {
                plot.center().x
            }
        };
        let muted = canvas.colour(Role::Muted);
        let ink = rgb(if canvas.theme == Theme::Night { 0x9cc8ff } else { 0x2c62b0 });
        for value in (low..=high).step_by(step as usize) {
            canvas.stroke(
                &line([plot.min.x, plot.max.x].map(|x| vec2(x, y(value)))),
                1.0,
                muted.with_alpha(0.2),
            );
            canvas.label(
                measure.shown(value).trim_end_matches(".00"),
                vec2(24.0, y(value)),
                13.0,
                46.0,
                muted,
            );
        }
        for (date, x) in ends.iter().zip([plot.min.x + 24.0, plot.max.x - 24.0]) {
            canvas.label(date, vec2(x, size.y - 10.0), 13.0, 74.0, muted);
        }
        let curve = || averages.iter().enumerate().map(|(index, &value)| vec2(x(index), y(value)));
        let feet = [x(values.len() - 1), x(0)].map(|x| vec2(x, plot.max.y));
        canvas.gradient(
            &line(curve().chain(feet)),
            plot.min,
            vec2(plot.min.x, plot.max.y),
            &[ink.with_alpha(0.2), ink.with_alpha(0.03)],
        );
        values.iter().enumerate().for_each(|(index, &value)| {
            canvas.disc(vec2(x(index), y(value)), 2.8, muted.with_alpha(0.6))
        });
        canvas.stroke(&line(curve()), 3.0, ink);
        if let Some((index, value)) = best {
            canvas
                .icon("star", Rect::from_center_size(vec2(x(index), y(value)), Vec2::splat(24.0)));
        }
    });
    chart.named_by("spoken-trend")
}

/// Round ends that hold all of `values`, and the round step between the lines.
fn scale(values: &[u32]) -> (u32, u32, u32) {
    let (least, most) =
        (values.iter().copied().min().unwrap_or(0), values.iter().copied().max().unwrap_or(0));
    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10u32.pow(power)));
    let step = steps
        .into_iter()
        .find(|&step| (most - least).max(most / 10) / step < 4)
        .unwrap_or(1_000_000_000);
    (least / step * step, (most / step + 1).saturating_mul(step), step)
}

#[test]
fn the_scale_is_round_and_holds_every_value() {
    assert_eq!(scale(&[1842, 4310]), (1000, 5000, 1000));
    assert_eq!(scale(&[0]), (0, 1, 1));
}
