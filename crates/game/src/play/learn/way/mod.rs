//! Following the solver's answer, one move at a time, from wherever the board stands.
//!
//! The answer is the session's moves to redo. So Next is a redo and Back an undo, a move of the
//! player's own drops it, and a session that is saved keeps its place.

mod finding;
mod panel;
pub(crate) mod state;

use std::marker::PhantomData;

use bevy::prelude::*;
use puzzle_core::Finding;

use self::state::{Walk, Way};
use super::coach::advisor::Advisor;
use super::coach::coachable::Coachable;
use super::coach::hints::{Suggestion, clear_suggestion, hints_follow_method};
use crate::interface::screen::{Dialog, Go, Page, Screen, Trail};
use crate::interface::settings::Settings;
use crate::interface::ui::{Action, MenuItem, Slot, Ui, button_with_sign};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::board::conditions::{on_page, under};
use crate::play::games::saving::save;
use crate::play::games::starting::Follow;
use crate::play::progress::journal::{Journal, Progress};
use crate::play::session::cursor::Cursor;
use crate::play::session::messages::Helped;
use crate::play::session::origin::Origin;
use crate::play::session::shown::Play;
use crate::play::session::state::{Recorded, Session};
use crate::tr;

/// Follows the way from the position of the player's own game, which stays as it is.
#[derive(Event, Clone)]
pub(crate) struct ShowWay<P>(pub PhantomData<P>);

pub(crate) fn plugin<P: Coachable>(app: &mut App) {
    let is_shown = || on_page::<P>(Page::Way);
    app.register_type::<Way<P>>()
        .add_observer(show_way::<P>)
        .add_observer(follow::<P>)
        .add_observer(state::walk::<P>)
        .add_systems(OnExit(Screen::Of(P::ID, Page::Way)), clear_suggestion::<P>)
        .add_systems(
            Respond,
            (
                end_way::<P>.before(Step::Widgets).run_if(state_changed::<Screen>),
                follow_keys
                    .after(Step::Widgets)
                    .before(Step::Shortcuts)
                    .run_if(under::<P>(Page::Way, Dialog::None)),
            ),
        )
        .add_systems(
            Update,
            (
                offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Play)),
                (finding::find::<P>, point_out::<P>)
                    .chain()
                    .in_set(Phase::Think)
                    .run_if(is_shown()),
                panel::show::<P>.in_set(Phase::Describe).run_if(is_shown()),
            ),
        )
        .add_systems(Last, keep_place::<P>);
}

fn offer<P: Coachable>(play: Res<Play<P>>, progress: Progress<P>, mut ui: Ui) {
    let action =
        Action::triggering(ShowWay::<P>(PhantomData)).after(progress.warning_of_help(&play));
    for slot in [Slot::Pause, Slot::Panel] {
        let show = button_with_sign("hint", tr!(ui.locale, "show-way")).does(action.clone());
        ui.offer(slot, MenuItem::Way, show);
    }
}

fn show_way<P: Coachable>(
    _: On<ShowWay<P>>,
    own: Single<&Session<P>, With<Recorded>>,
    mut commands: Commands,
) {
    let game = if own.game.is_over() { own.game.restarted() } else { own.game.clone() };
    commands.trigger(Follow(Box::new(own.again_from(game))));
}

fn follow<P: Coachable>(
    request: On<Follow<P>>,
    others: Query<Entity, With<Way<P>>>,
    (advisor, settings): (Res<Advisor<P>>, Res<Settings>),
    mut commands: Commands,
) {
    let mut session = *request.0.clone();
    let coach = advisor.coach_of(&session.game.restarted()).unwrap_or_default();
    let mut way = Way::new(coach, hints_follow_method(&settings));
    if session.origin != Origin::Entered {
        // The answer's first move is a move of its own, and the line that a hint would give stays the line.
        let known = way
            .coach
            .advice(&session.game)
            .filter(|advice| advice.result.is_some() && !advice.proven);
        session.game.finish_move();
        way.coach.learn(
            &session.game,
            Vec::from_iter(known.map(|it| Finding::Line { moves: it.line, proven: false })),
        );
        way.first = session.game.moves().len();
    }
    others.iter().for_each(|other| commands.entity(other).despawn());
    commands.trigger(Helped::<P>(session.board, PhantomData));
    commands.spawn((session, way));
    commands.write_message(Go::To(Screen::Of(P::ID, Page::Way)));
}

/// It waits behind a study of its moves.
fn end_way<P: Coachable>(
    way: Single<Entity, With<Way<P>>>,
    (screen, trail): (Res<State<Screen>>, Res<Trail>),
    mut commands: Commands,
) {
    let own = Screen::Of(P::ID, Page::Way);
    if **screen != own && !trail.passes(own) {
        commands.entity(*way).despawn();
    }
}

fn follow_keys(mut input: ResMut<Input>, mut cursor: ResMut<Cursor>, mut commands: Commands) {
    let step = match *input {
        // Once the arrows have shown the cursor, the key is for a move of the player's own.
        Input::Key(Shortcut::Confirm { .. }) if !cursor.is_visible => Walk::Next,
        Input::Key(Shortcut::New | Shortcut::Redo) => Walk::Next,
        Input::Key(Shortcut::Undo) => Walk::Back,
        _ => return,
    };
    commands.trigger(step);
    (*input, cursor.is_visible) = (Input::None, false);
}

fn point_out<P: Coachable>(
    session: Single<&Session<P>, With<Way<P>>>,
    mut suggestion: ResMut<Suggestion<P>>,
) {
    *suggestion =
        Suggestion(session.undone.last().map(|next| (next.clone(), P::HINT_STAGES)), Vec::new());
}

fn keep_place<P: Coachable>(
    session: Single<&Session<P>, (With<Way<P>>, Changed<Session<P>>)>,
    mut journal: ResMut<Journal>,
) {
    if session.origin == Origin::Entered {
        save(&session, false, &mut journal);
    }
}
