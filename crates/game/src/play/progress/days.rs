//! The medal of each day, and the streaks of days.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::entry::{Entry, Fact, Record};
use super::ranking::Ranking;
use crate::play::session::state::Help;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
    /// As good as the solver or better, and without help.
    Crown,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Crown];

    /// Its icon, and its name among the texts.
    pub fn id(self) -> &'static str {
        ["medal-bronze", "medal-silver", "medal-gold", "medal-solver"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Days {
    ranking: Ranking,
    days: BTreeMap<NaiveDate, Day>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Day {
    /// The best of each [`Kind`], with the order of its entry.
    best: [Option<(Record, (i64, u64))>; 3],
    marks: Option<[u32; 3]>,
    /// Those that an earlier release measured its games against, which differed between machines.
    earlier_marks: Option<[u32; 3]>,
    /// It was finished on the day or the next, since a game may run past midnight.
    is_on_time: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Helped,
    /// Of an earlier release, under which help cost no medal.
    Earlier,
    Unaided,
}

const KINDS: [Kind; 3] = [Kind::Helped, Kind::Earlier, Kind::Unaided];

impl Days {
    pub fn new(ranking: Ranking) -> Self {
        Self { ranking, days: BTreeMap::new() }
    }

    /// Each day whose board has been finished, earliest first.
    pub fn finished(&self) -> impl DoubleEndedIterator<Item = NaiveDate> {
        let days = self.days.iter().filter(|(_, day)| day.best.iter().any(Option::is_some));
        days.map(|(&date, _)| date)
    }

    /// The results that earn silver, gold and the crown, once they have been worked out.
    pub fn marks(&self, date: NaiveDate) -> Option<[u32; 3]> {
        self.days.get(&date)?.marks
    }

    /// The solver's result, by this release or else by an earlier one.
    pub fn solver_result(&self, date: NaiveDate) -> Option<u32> {
        self.days
            .get(&date)
            .and_then(|day| day.marks.or(day.earlier_marks))
            .map(|[.., crown]| crown)
    }

    /// Whether there are any marks to give its best result a medal by.
    pub fn is_judged(&self, date: NaiveDate) -> bool {
        let is_earlier = |day: &Day| {
            day.earlier_marks.is_some() && self.earned(date).all(|it| it.0 == Kind::Earlier)
        };
        self.days.get(&date).is_some_and(|day| day.marks.is_some() || is_earlier(day))
    }

    /// The attempt with the best medal.
    pub fn best(&self, date: NaiveDate) -> Option<(Medal, &Record)> {
        let earned = self.earned(date).map(|(_, medal, record)| (medal, record));
        earned.max_by_key(|&(medal, record)| (medal, Reverse(self.ranking.cost(record.result))))
    }

    /// The days on which `least` or better was earned without help.
    pub fn count_with(&self, least: Medal) -> usize {
        let has_it = |&date: &NaiveDate| {
            self.earned(date).any(|(kind, medal, _)| kind != Kind::Helped && medal >= least)
        };
        self.finished().filter(has_it).count()
    }

    pub fn medal_for(&self, date: NaiveDate, result: u32, help: Help) -> Medal {
        let medal = self.medal_by(self.marks(date), result);
        if help.is_none() { medal } else { medal.min(Medal::Gold) }
    }

    /// The days in a row whose board was finished in time. Today does not break it until it is over.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let is_on_time = |date: &NaiveDate| self.days.get(date).is_some_and(|day| day.is_on_time);
        let earlier = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
        usize::from(is_on_time(&today)) + earlier.take_while(is_on_time).count()
    }

    pub fn longest_streak(&self) -> usize {
        let dates =
            Vec::from_iter(self.days.iter().filter(|(_, day)| day.is_on_time).map(|it| *it.0));
        dates
            .chunk_by(|date, next| date.succ_opt() == Some(*next))
            .map(<[_]>::len)
            .max()
            .unwrap_or(0)
    }

    pub fn add(&mut self, date: NaiveDate, record: &Record, entry: &Entry) {
        let kind = match entry.fact {
            Fact::Opening(_) => Kind::Earlier,
            _ if record.help.is_none() => Kind::Unaided,
            _ => Kind::Helped,
        };
        let (ranking, day) = (self.ranking, self.days.entry(date).or_default());
        day.is_on_time |= (record.day - date).num_days() <= 1;
        let best = &mut day.best[kind as usize];
        let both = best.take().into_iter().chain([(record.clone(), entry.order())]);
        *best = both.min_by_key(|(record, order)| (ranking.cost(record.result), *order));
    }

    /// Of two sets of marks the easier stand, so that no medal is taken back.
    pub fn add_marks(&mut self, date: NaiveDate, marks: [u32; 3], is_earlier: bool) {
        let (ranking, day) = (self.ranking, self.days.entry(date).or_default());
        let known = if is_earlier { &mut day.earlier_marks } else { &mut day.marks };
        let other = known.unwrap_or(marks);
        let easier =
            |index: usize| std::cmp::max_by_key(marks[index], other[index], |&it| ranking.cost(it));
        *known = Some(std::array::from_fn(easier));
    }

    fn earned(&self, date: NaiveDate) -> impl Iterator<Item = (Kind, Medal, &Record)> {
        KINDS.into_iter().filter_map(move |kind| {
            let day = self.days.get(&date)?;
            let (record, _) = day.best[kind as usize].as_ref()?;
            let by = |marks| self.medal_by(marks, record.result);
            let medal = match kind {
                Kind::Earlier => by(day.marks).max(by(day.earlier_marks)),
                _ => self.medal_for(date, record.result, record.help),
            };
            Some((kind, medal, record))
        })
    }

    fn medal_by(&self, marks: Option<[u32; 3]>, result: u32) -> Medal {
        let is_reached = |&mark: &u32| self.ranking.cost(result) <= self.ranking.cost(mark);
        Medal::ALL[marks.into_iter().flatten().filter(is_reached).count()]
    }
}
