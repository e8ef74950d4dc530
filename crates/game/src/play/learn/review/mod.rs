//! Studying a game or a solution, and going back over what went wrong.

mod browsing;
mod chart;
mod comment;
mod leaving;
mod line;
mod list;
mod panel;
mod searches;
pub(crate) mod study;

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;

use self::leaving::leave;
use self::searches::{Analyse, FindSolution};
use self::study::Study;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::{Action, MenuItem, Slot, Ui, button};
use crate::platform::schedule::Phase;
use crate::platform::work::register;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::NoBoard;
use crate::play::learn::coach::advisor::Advisor;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::menus::past_games::{ReviewPastGame, Reviewable};
use crate::play::progress::journal::Progress;
use crate::play::session::messages::Helped;
use crate::play::session::shown::Play;
use crate::play::session::state::{Recorded, Session};
use crate::tr;

/// Studies the player's own game, or else the solution of its board.
#[derive(Event, Clone)]
pub(crate) struct StudyOwnGame<P> {
    pub shows_solution: bool,
    pub puzzle: PhantomData<P>,
}

pub(crate) fn plugin<P: Coachable>(app: &mut App) {
    register::<Analyse<P>>();
    register::<FindSolution<P>>();
    app.register_type::<Study<P>>()
        .add_plugins(browsing::plugin::<P>)
        .insert_resource(Reviewable::<P>(PhantomData))
        .add_observer(leave::<P>)
        .add_observer(study_own_game::<P>)
        .add_observer(study_past_game::<P>)
        .add_systems(OnExit(Screen::Of(P::ID, Page::Review)), end_study::<P>)
        .add_systems(OnExit(Screen::Of(P::ID, Page::Practice)), end_study::<P>)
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
    let study = |shows_solution| {
        Action::triggering(StudyOwnGame::<P> { shows_solution, puzzle: PhantomData })
            .after(progress.warning_of_help(&play))
    };
    for slot in [Slot::Pause, Slot::Ending] {
        let review = button(tr!(ui.locale, "review")).does(study(false));
        ui.offer(slot, MenuItem::Review, review.enabled(!play.game.moves().is_empty()));
    }
    let solution = button(tr!(ui.locale, "study-solution")).does(study(true));
    ui.offer(Slot::Pause, MenuItem::Solution, solution);
}

fn study_own_game<P: Coachable>(
    request: On<StudyOwnGame<P>>,
    own: Single<&Session<P>, With<Recorded>>,
    advisor: Res<Advisor<P>>,
    mut commands: Commands,
) {
    let study = Study::new(own.clone(), Page::Play, &advisor);
    begin(if request.shows_solution { study.on_solution() } else { study }, &mut commands);
}

fn study_past_game<P: Coachable>(
    request: On<ReviewPastGame<P>>,
    (progress, catalogue): (Progress<P>, Res<Catalogue<P>>),
    (advisor, locale): (Res<Advisor<P>>, Res<Locale>),
    mut commands: Commands,
) {
    let (&ReviewPastGame(id, back_to, _), past) = (&*request, &progress.summary().past);
    let Some((finish, moves)) = past.get(id).zip(past.moves(id)) else { return };
    match moves.replay(&finish.source, &catalogue) {
        Ok(mut session) => {
            (session.help, session.clock) =
                (finish.help, Duration::from_millis(finish.milliseconds));
            begin(Study::new(session, back_to, &advisor), &mut commands);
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
    if !matches!(**screen, Screen::Of(puzzle, Page::Review | Page::Practice) if puzzle == P::ID) {
        commands.entity(*study).despawn();
    }
}
