//! What the panel says during a game of Klotski.

use bevy::prelude::*;
use puzzle_core::klotski::Game;
use puzzle_core::{Advice, Coached, Puzzle};

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Describe).run_if(on_page::<Game>(Page::Play)));
}

fn show(
    play: Res<Play<Game>>,
    advisor: Res<Advisor<Game>>,
    settings: Res<Settings>,
    locale: Res<Locale>,
    mut board: ResMut<Scoreboard>,
) {
    let moves = play.game.tally();
    let par = play.star_marks.map(|[.., par]| par);
    let advice = advisor.advice.as_ref();
    let to_go = advice.and_then(|advice| advice.result).map(|result| result - moves);
    let is_exact = advice.is_some_and(|advice| advice.proven);

    let mut facts = Vec::new();
    if play.shows_coach(&settings) && !play.game.is_over() {
        let label = if is_exact || to_go.is_none() {
            tr!(locale, "klotski-outlook")
        } else {
            tr!(locale, "klotski-to-go-found")
        };
        facts.push(fact(label, to_go.map_or_else(|| "–".to_owned(), grouped)));
    }
    facts.push(fact(tr!(locale, "klotski-steps"), grouped(play.game.steps() as u32)));
    facts.extend(shows_clock(&settings).then(|| fact(tr!(locale, "time"), clock_face(play.clock))));
    // With the coach, the bar is the way covered; without, it is the par used up.
    let covered = match to_go.filter(|_| play.shows_coach(&settings)) {
        Some(to_go) => par.unwrap_or(moves + to_go).saturating_sub(to_go),
        None => moves,
    };
    let remark = match (advice, advisor.last_cost.filter(|_| is_exact)) {
        (Some(Advice { result: None, .. }), _) => Some((tr!(locale, "unsolvable"), Role::Bad)),
        (None, _) if advisor.is_thinking() => Some((tr!(locale, "thinking"), Role::Muted)),
        (None, _) => Some((tr!(locale, "none-found"), Role::Muted)),
        (_, None) => None,
        (_, Some(0)) => Some((tr!(locale, "klotski-helped"), Role::Good)),
        (_, Some(1)) => Some((tr!(locale, "klotski-no-closer"), Role::Muted)),
        (_, Some(_)) => Some((tr!(locale, "klotski-further"), Role::Bad)),
    };
    let whole = par.or(to_go.map(|to_go| moves + to_go));
    board.progress = Some(whole.map_or(0.0, |whole| covered as f32 / whole.max(1) as f32));
    (board.facts, board.remark) = (facts, remark.filter(|_| play.shows_coach(&settings)));
    if par == Some(moves) {
        board.verdict = tr!(locale, "klotski-perfect");
    }
}
