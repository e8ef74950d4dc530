//! Studying a game or a solution, and going back over what went wrong.

mod browsing;
mod chart;
mod comment;
mod leaving;
pub(crate) mod line;
mod list;
mod mistake;
mod panel;
mod searches;
pub(crate) mod study;

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::Advice;

use self::leaving::leave;
use self::line::Line;
use self::searches::{Analyse, FindSolution};
use self::study::Study;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::settings::Settings;
use crate::interface::ui::{Action, MenuItem, Slot, Ui, button};
use crate::platform::schedule::{Phase, Respond, Step};
use crate::platform::work::register;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::NoBoard;
use crate::play::learn::coach::advisor::Advisor;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::menus::career::games::{ReviewPastGame, Reviewable};
use crate::play::progress::journal::Progress;
use crate::play::session::messages::Helped;
use crate::play::session::shown::Play;
use crate::play::session::state::{Recorded, Session};
use crate::tr;

/// Reviews the player's own game.
#[derive(Event, Clone)]
pub(crate) struct StudyOwnGame<P>(pub PhantomData<P>);

/// Studies the moves that lie ahead of this session.
#[derive(Event, Clone)]
pub(crate) struct StudyLine<P: Coachable>(pub Box<Session<P>>, pub Option<Advice<P::Move>>);

pub(crate) fn plugin<P: Coachable>(app: &mut App) {
    register::<Analyse<P>>();
    register::<FindSolution<P>>();
    app.register_type::<Study<P>>()
        .add_plugins((browsing::plugin::<P>, mistake::plugin::<P>))
        .add_observer(study_line::<P>)
        .insert_resource(Reviewable::<P>(PhantomData))
        .add_observer(leave::<P>)
        .add_observer(study_own_game::<P>)
        .add_observer(study_past_game::<P>)
        .add_systems(Respond, end_study::<P>.before(Step::Widgets).run_if(state_changed::<Screen>))
        .add_systems(
            Update,
            (
                panel::show::<P>.run_if(on_page::<P>(Page::Review)),
                offer::<P>.run_if(on_page::<P>(Page::Play)),
            )
                .in_set(Phase::Describe),
        );
}

fn offer<P: Coachable>(play: Res<Play<P>>, progress: Progress<P>, mut ui: Ui) {
    let study =
        Action::triggering(StudyOwnGame::<P>(PhantomData)).after(progress.warning_of_help(&play));
    let review = button(tr!(ui.locale, "review")).does(study);
    ui.offer(Slot::Ending, MenuItem::Review, review.enabled(!play.game.moves().is_empty()));
}

fn study_own_game<P: Coachable>(
    _: On<StudyOwnGame<P>>,
    own: Single<&Session<P>, With<Recorded>>,
    (advisor, settings): (Res<Advisor<P>>, Res<Settings>),
    mut commands: Commands,
) {
    begin(Study::new(own.clone(), true, &advisor, &settings), &mut commands);
}

fn study_line<P: Coachable>(
    request: On<StudyLine<P>>,
    (advisor, settings): (Res<Advisor<P>>, Res<Settings>),
    mut commands: Commands,
) {
    let StudyLine(session, advice) = request.clone();
    let line = Line::new(session.game.clone(), session.ahead());
    begin(
        Study::new(*session, false, &advisor, &settings).on_solution(line, advice),
        &mut commands,
    );
}

fn study_past_game<P: Coachable>(
    request: On<ReviewPastGame<P>>,
    (progress, catalogue): (Progress<P>, Res<Catalogue<P>>),
    (advisor, locale, settings): (Res<Advisor<P>>, Res<Locale>, Res<Settings>),
    mut commands: Commands,
) {
    let (&ReviewPastGame(id, _), past) = (&*request, &progress.summary().past);
    let Some((finish, moves)) = past.get(id).zip(past.moves(id)) else { return };
    match moves.replay(&finish.source, &catalogue) {
        Ok(mut session) => {
            (session.help, session.clock) =
                (finish.help, Duration::from_millis(finish.milliseconds));
            begin(Study::new(session, false, &advisor, &settings), &mut commands);
        }
        Err(NoBoard(cause)) => {
            _ = commands.write_message(Notice::problem(tr!(locale, "cannot-review", cause)))
        }
    }
}

fn begin<P: Coachable>(study: Study<P>, commands: &mut Commands) {
    commands.trigger(Helped::<P>(study.source.board, PhantomData));
    commands.spawn((Session::of_position(study.position()), study));
    commands.write_message(Go::To(Screen::Of(P::ID, Page::Review)));
}

/// It lasts through the exercises that it leads to.
fn end_study<P: Coachable>(
    study: Single<Entity, With<Study<P>>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if !screen.is_study() || screen.puzzle() != Some(P::ID) {
        commands.entity(*study).despawn();
    }
}
