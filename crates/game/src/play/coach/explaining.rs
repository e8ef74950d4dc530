//! What the panel says with a hint: the stage's aim, then the piece, then the move and its reason.

use bevy::prelude::*;

use super::advisor::Advisor;
use super::coachable::Coachable;
use super::hints::Suggestion;
use super::wording::{hint_words, stage_card};
use crate::interface::locale::Locale;
use crate::interface::screen::Page;
use crate::interface::theme::Role;
use crate::platform::schedule::Phase;
use crate::play::conditions::on_page;
use crate::play::scoreboard::Scoreboard;
use crate::play::session::Play;

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    let explain = explain::<P>.after(Phase::Describe).before(Phase::Compose);
    app.add_systems(Update, explain.run_if(on_page::<P>(Page::Play)));
}

fn explain<P: Coachable>(
    advisor: Res<Advisor<P>>,
    suggestion: Res<Suggestion<P>>,
    play: Res<Play<P>>,
    locale: Res<Locale>,
    mut board: ResMut<Scoreboard>,
) {
    let Some(guidance) = &advisor.guidance else { return };
    if advisor.shows_aim {
        board.feature = Some(stage_card(guidance, &locale));
        board.caption = Some(locale.pick(&guidance.stage.aim).to_owned());
        // The card takes their room.
        board.facts.truncate(1);
    }
    let words = suggestion
        .0
        .as_ref()
        .map(|&(_, detail)| hint_words(&play.game, &guidance.line, detail, &locale));
    if let Some(words) = words.filter(|words| !words.is_empty() && !play.game.explains_hint()) {
        board.remark = Some((words, Role::Text));
    }
}
