//! What the panel says with a hint: the stage's aim, then the piece, then the move and its reason.

use bevy::prelude::*;

use super::advisor::Advisor;
use super::coachable::Coachable;
use super::hints::Suggestion;
use super::wording::{hint_words, stage_line};
use crate::interface::locale::Locale;
use crate::interface::reader::Announcement;
use crate::interface::screen::Page;
use crate::interface::theme::Role;
use crate::platform::accessibility::is_read_aloud;
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::hud::scoreboard::Scoreboard;
use crate::play::session::shown::Play;
use crate::tr;

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    let explain = explain::<P>.after(Phase::Describe).before(Phase::Compose);
    app.add_systems(Update, explain.run_if(on_page::<P>(Page::Play)))
        .add_systems(Update, announce::<P>.in_set(Phase::Describe).run_if(is_read_aloud));
}

/// Says the move that the board points out.
fn announce<P: Coachable>(
    suggestion: Res<Suggestion<P>>,
    play: If<Res<Play<P>>>,
    locale: Res<Locale>,
    mut said: Local<Option<String>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let whole = suggestion.0.as_ref().filter(|&&(_, detail)| detail >= P::HINT_STAGES);
    let words = whole.map(|(action, _)| play.game.spoken_move(action, &locale));
    let words = words.map(|words| tr!(locale, "spoken-hint", words = words));
    if std::mem::replace(&mut *said, words.clone()) != words {
        announcements.write_batch(words.map(Announcement));
    }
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
        board.stage = Some(stage_line(guidance, &locale));
        (board.remark, board.is_hinting) =
            (Some((locale.say(&guidance.stage.aim), Role::Text)), true);
        // One figure for what is left to do is enough.
        board.facts.clear();
    }
    let words = suggestion
        .0
        .as_ref()
        .map(|&(_, detail)| hint_words(&play.game, &guidance.line, detail, &locale));
    if let Some(words) = words.filter(|words| !words.is_empty()) {
        (board.remark, board.is_hinting) = (Some((words, Role::Text)), true);
    }
}
