//! How the player stands with each day, and what the end of a day's game says.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::NaiveDate;

use super::board::Daily;
use super::medals::Marking;
use crate::interface::locale::Locale;
use crate::interface::numerals::{clock_face, grouped};
use crate::interface::screen::Page;
use crate::interface::theme::Role;
use crate::interface::ui::{
    MenuItem, Slot, Ui, Widget, button, column, display, heading, icon, row,
};
use crate::platform::exchange::Exchange;
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::hud::scoreboard::Scoreboard;
use crate::play::progress::days::{Days, Medal};
use crate::play::progress::journal::Progress;
use crate::play::session::origin::{Origin, day_category};
use crate::play::session::shown::Play;
use crate::tr;

#[derive(SystemParam)]
pub(super) struct DayResults<'w, P: Daily> {
    pub progress: Progress<'w, P>,
    marking: Res<'w, Marking<P>>,
}

impl<P: Daily> DayResults<'_, P> {
    pub fn days(&self) -> &Days {
        &self.progress.summary().days
    }

    pub fn best(&self, day: NaiveDate) -> Option<u32> {
        Some(self.days().best(day)?.1.result)
    }

    pub fn is_under_way(&self, day: NaiveDate) -> bool {
        self.progress.summary().under_way(&day_category(day)).is_some()
    }

    /// `None` also while the solver is at work on it.
    pub fn medal(&self, day: NaiveDate) -> Option<Medal> {
        Some(self.days().best(day)?.0)
            .filter(|_| self.days().is_judged(day) || !self.marking.is_busy())
    }

    /// How a result on this day compares with the solver's.
    pub fn comparison(&self, day: NaiveDate, result: Option<u32>, locale: &Locale) -> String {
        match (result, self.days().solver_result(day)) {
            (Some(result), Some(solver)) if P::HIGHER_IS_BETTER => {
                let percent = (u64::from(result) * 100).checked_div(solver.into()).unwrap_or(100);
                tr!(locale, "daily-share", percent, solver = grouped(solver))
            }
            (Some(_), Some(solver)) => tr!(locale, "daily-par", solver = grouped(solver)),
            (Some(_), None) if self.marking.is_busy() => tr!(locale, "daily-judging"),
            _ => String::new(),
        }
    }

    /// The day's best. It gives away nothing of the board.
    pub fn as_text(&self, day: NaiveDate, locale: &Locale) -> Option<String> {
        let (medal, (_, record)) = (self.medal(day)?, self.days().best(day)?);
        let time = clock_face(std::time::Duration::from_secs(record.seconds));
        let attempt = record.attempt.map(|attempt| tr!(locale, "daily-attempt", attempt));
        let help = tr!(locale, if record.help.hints { "daily-with-help" } else { "daily-unaided" });
        let lines = [
            format!("Popslide · {} · {day}", tr!(locale, P::ID)),
            format!("{} {}", ["🥉", "🥈", "🥇", "👑"][medal as usize], tr!(locale, medal.id())),
            format!(
                "{} {} · {time}",
                tr!(locale, format!("{}-tally", P::ID)),
                grouped(record.result)
            ),
            self.comparison(day, Some(record.result), locale),
            Vec::from_iter(attempt.into_iter().chain([help])).join(" · "),
        ];
        Some(lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }

    pub fn copy_button(&self, day: NaiveDate, locale: &Locale) -> Widget {
        let result = self.as_text(day, locale);
        let is_ready = result.is_some();
        button(tr!(locale, "daily-copy"))
            .sends(Exchange::Copy(result.unwrap_or_default()))
            .enabled(is_ready)
    }
}

pub(super) fn plugin<P: Daily>(app: &mut App) {
    app.add_systems(
        Update,
        add_to_ending::<P>
            .after(Phase::Describe)
            .before(Phase::Compose)
            .run_if(on_page::<P>(Page::Play)),
    );
}

fn add_to_ending<P: Daily>(
    play: Res<Play<P>>,
    days: DayResults<P>,
    mut board: ResMut<Scoreboard>,
    mut ui: Ui,
) {
    let (&Origin::Daily(day), locale) = (&play.origin, ui.locale.clone()) else { return };
    if !play.game.is_over() {
        let marks = days.days().marks(day).map(|marks| marks.map(grouped));
        let marks =
            marks.map(|[silver, gold, crown]| tr!(locale, "daily-marks", silver, gold, crown));
        let rules = play.game.rules_of_day(&locale).into_iter().skip(1).map(|(_, rule)| rule);
        let words = Vec::from_iter(rules.chain(marks)).join(" · ");
        board.caption = board.caption.take().or((!words.is_empty()).then_some(words));
        return;
    }
    if let Some(finish) = days.progress.finish_of(&play).filter(|finish| finish.counts()) {
        let is_marked = days.days().marks(day).is_some() || !days.marking.is_busy();
        let medal = is_marked.then(|| days.days().medal_for(day, finish.result, finish.help));
        let name = medal.map(|medal| display(tr!(locale, medal.id()), 16.0).ink(Role::OnCard));
        let comparison = heading(&days.comparison(day, Some(finish.result), &locale), 13.0, 204.0)
            .ink(Role::OnCardMuted);
        let words = column(name).with([comparison]);
        board.award =
            Some(row([icon(medal.map_or("medal-empty", Medal::id), 40.0), words]).gap(6.0));
        ui.offer(Slot::Ending, MenuItem::Share, days.copy_button(day, &locale));
    }
}
