//! How the player's results of one kind have gone.

use std::collections::HashSet;

use bevy::prelude::*;
use puzzle_core::{Phrase, phrase};

use super::kinds::GameKind;
use crate::interface::numerals::{grouped, hundredths};
use crate::platform::clock::timestamp;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::Playable;
use crate::play::progress::entry::{Finish, SolveTime};
use crate::play::progress::series::Series;
use crate::play::progress::summary::Summary;
use crate::play::session::origin::Origin;

/// The chart has no more games than this, and they are sought among no more than the next.
const MOST_POINTS: usize = 300;
const MOST_SEARCHED: usize = 20_000;
/// The line is the average of so many.
pub(super) const SPAN: usize = 12;
const WEEK: i64 = 7 * 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Measure {
    Hundredths,
    Score,
    Moves,
    /// Of the result that earns three stars, or of the solver's: what makes boards comparable.
    Percent,
}

impl Measure {
    pub fn is_better_higher(self) -> bool {
        matches!(self, Self::Score | Self::Percent)
    }

    pub fn shown(self, value: u32) -> String {
        match self {
            Self::Hundredths => hundredths(value),
            Self::Score | Self::Moves => grouped(value),
            Self::Percent => format!("{value}%"),
        }
    }
}

pub(super) struct Trend {
    pub measure: Measure,
    /// When each game was, and its value; the earliest first.
    pub points: Vec<(i64, u32)>,
    pub figures: Vec<Figure>,
}

pub(super) struct Figure {
    pub label: Phrase,
    pub value: Phrase,
    /// By how much it is better than a week ago.
    pub gain: Option<i64>,
}

impl Trend {
    pub fn new<P: Playable>(kind: &GameKind, summary: &Summary, catalogue: &Catalogue<P>) -> Self {
        let category = if let GameKind::Category(category) = kind { Some(category) } else { None };
        if let Some(series) = category.and_then(|it| summary.series.get(it)) {
            return Self::of_times(series);
        }
        let measure = match kind {
            GameKind::Levels | GameKind::Daily => Measure::Percent,
            _ if P::HIGHER_IS_BETTER => Measure::Score,
            _ => Measure::Moves,
        };
        let value = |finish: &Finish| {
            let mark = match &finish.source.origin {
                _ if measure != Measure::Percent => return Some(finish.result),
                Origin::Level(id) => catalogue.get(id)?.dealt.star_marks?[2],
                &Origin::Daily(day) => summary.days.solver_result(day)?,
                _ => return None,
            };
            let (part, whole) =
                if P::HIGHER_IS_BETTER { (finish.result, mark) } else { (mark, finish.result) };
            (u64::from(part) * 100).checked_div(whole.into())?.try_into().ok()
        };
        let mut points = Vec::new();
        let (mut played, mut won) = (0, 0);
        // A run has one result, which is that of its last board.
        let mut games = HashSet::new();
        for entry in summary.past.all().take(MOST_SEARCHED) {
            let Some(finish) = entry.finish().filter(|it| it.counts() && kind.holds(it)) else {
                continue;
            };
            (played, won) = (played + 1, won + u32::from(finish.is_won));
            if points.len() < MOST_POINTS && finish.help.is_none() && games.insert(finish.game) {
                points.extend(value(finish).map(|value| (entry.at, value)));
            }
        }
        points.reverse();
        let mut trend = Self { measure, points, figures: Vec::new() };
        let figure = |key, value: Option<String>, gain| Figure {
            label: phrase!(key, span = SPAN),
            value: Phrase::verbatim(value.unwrap_or_else(|| "–".into())),
            gain,
        };
        let (now, before) = (trend.average_at(i64::MAX), trend.average_at(timestamp() - WEEK));
        let rise = now.zip(before).map(|(now, before)| i64::from(now) - i64::from(before));
        let best = category
            .and_then(|it| summary.tables.get(it)?.best_unaided)
            .or(trend.best().map(|(_, best)| best));
        trend.figures = vec![
            figure("your-best", best.map(|it| measure.shown(it)), None),
            figure(
                "average-of",
                now.map(|it| measure.shown(it)),
                rise.map(|it| if measure.is_better_higher() { it } else { -it }),
            ),
            figure("total-games", Some(grouped(played)), None),
            figure("total-wins", Some(grouped(won)), None),
        ];
        trend
    }

    fn of_times(series: &Series) -> Self {
        let finished = series.dated().filter_map(|(at, time)| Some((at, time.hundredths()?)));
        let mut points = Vec::from_iter(finished.take(MOST_POINTS));
        points.reverse();
        let figure = |span: usize| {
            let now = if span == 1 { series.best(1) } else { series.average(span) };
            let before = series.average_at(span, timestamp() - WEEK).filter(|_| span > 1);
            let in_hundredths = |time: Option<SolveTime>| time?.hundredths().map(i64::from);
            Figure {
                label: phrase!(if span == 1 { "best-time" } else { "average-of" }, span),
                value: match now.map(SolveTime::hundredths) {
                    Some(None) => phrase!("not-finished"),
                    time => Phrase::verbatim(time.flatten().map_or("–".into(), hundredths)),
                },
                gain: in_hundredths(before)
                    .zip(in_hundredths(now))
                    .map(|(before, now)| before - now),
            }
        };
        Self { measure: Measure::Hundredths, points, figures: Series::SPANS.map(figure).into() }
    }

    /// With its place among the points.
    pub fn best(&self) -> Option<(usize, u32)> {
        let values = self.points.iter().map(|&(_, value)| value).enumerate();
        if self.measure.is_better_higher() {
            values.max_by_key(|it| it.1)
        } else {
            values.min_by_key(|it| it.1)
        }
    }

    /// The mean of the point at `index` and of those before it, up to [`SPAN`] in all.
    pub fn average_to(&self, index: usize) -> u32 {
        let latest = &self.points[(index + 1).saturating_sub(SPAN)..=index];
        (latest.iter().map(|&(_, value)| u64::from(value)).sum::<u64>() / latest.len() as u64)
            as u32
    }

    fn average_at(&self, at: i64) -> Option<u32> {
        Some(self.average_to(self.points.iter().rposition(|point| point.0 <= at)?))
    }
}
