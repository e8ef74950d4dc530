//! What a study says about the position on the board.

use puzzle_core::Advice;
use puzzle_core::teaching::{Detour, Return};

use super::study::{Study, Topic};
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::play::learn::coach::coachable::Coachable;
use crate::tr;

pub(super) fn comment<P: Coachable>(study: &Study<P>, game: &P, locale: &Locale) -> String {
    let Some(line) = study.line() else { return tr!(locale, "thinking") };
    match (&study.topic, &study.solution) {
        (Topic::Game, _) => on_game(study, locale),
        (Topic::Solution, Some((_, Some(Advice { result: None, .. })))) => {
            tr!(locale, "unsolvable")
        }
        _ if line.len() == 0 => tr!(locale, "none-found"),
        _ if study.at == line.len() => {
            tr!(locale, format!("{}-line-ends", P::ID), result = grouped(line.final_tally()))
        }
        (topic, _) => {
            let stage = &line.plan.stages[line.plan.stage_at(study.at)];
            let reason = game.reason(&line.plan.moves[study.at..]);
            let opens_stage = stage.moves.start == study.at && matches!(topic, Topic::Solution);
            let tells_aim = opens_stage || study.playback.is_some();
            locale.say(reason.as_ref().filter(|_| !tells_aim).unwrap_or(&stage.aim))
        }
    }
}

pub(super) fn cost<P: Coachable>(cost: u32, locale: &Locale) -> String {
    tr!(locale, format!("{}-cost", P::ID), cost = cost, shown = grouped(cost))
}

fn on_game<P: Coachable>(study: &Study<P>, locale: &Locale) -> String {
    let Some(review) = &study.review else { return tr!(locale, "study-keys") };
    if let Some((detour, _)) = study.detour_here() {
        return on_detour::<P>(detour, locale);
    }
    let lost = review.detours.iter().map(|detour| detour.cost).sum();
    match (&review.advice[study.at], review.detours.len()) {
        (None, _) => tr!(locale, "none-found"),
        (Some(Advice { result: None, .. }), 0) => tr!(locale, "unsolvable"),
        _ if study.at < study.own.len() => tr!(locale, "study-keys"),
        (_, 0) if review.is_faultless() => tr!(locale, "no-mistakes"),
        (_, 0) => tr!(locale, "no-sure-mistakes"),
        (_, count) => {
            let key = if P::HIGHER_IS_BETTER { "mistakes-cost" } else { "detours-cost" };
            tr!(locale, key, count = count, cost = cost::<P>(lost, locale))
        }
    }
}

pub(super) fn on_detour<P: Coachable>(detour: &Detour, locale: &Locale) -> String {
    let (first, last) = (detour.moves.start + 1, detour.moves.end);
    let key = match detour.end {
        Return::Lost => "detour-lost",
        _ if P::HIGHER_IS_BETTER => "mistake-cost",
        Return::Helped => "detour-helped",
        Return::Circled => "detour-circled",
        Return::Rejoined if first == last => "detour-idle",
        Return::Rejoined => "detour-rejoined",
        _ => "detour-open",
    };
    tr!(locale, key, first = first, last = last, cost = cost::<P>(detour.cost, locale))
}
