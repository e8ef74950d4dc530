//! The keys of an exercise, and the verdict after each move.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::{Judgement, Support};

use super::sitting::{Sitting, ask_for_hint, demonstrate, fail, go_on, set_up, undo};
use crate::interface::audio::Sound;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::platform::frames::Redraw;
use crate::platform::input::Input;
use crate::platform::job::Job;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::coach::coachable::Coachable;
use crate::play::coach::hints::Suggestion;
use crate::play::conditions::on_page;
use crate::play::loan;
use crate::play::moves::GameChanged;
use crate::play::parcels::Position;
use crate::play::session::Play;

const JUDGING_TIME: Duration = Duration::from_millis(1200);
/// Long enough to see a stage done before the next begins.
const PAUSE: Duration = Duration::from_millis(700);

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    let (screen, is_shown) = (Screen::Of(P::ID, Page::Practice), || on_page::<P>(Page::Practice));
    app.add_systems(OnEnter(screen), set_up::<P>)
        .add_systems(OnExit(screen), end::<P>)
        .add_systems(
            Respond,
            (
                follow_keys::<P>.after(Step::Widgets).before(Step::Shortcuts),
                judge::<P>.in_set(Step::Follow).run_if(on_message::<GameChanged<P>>),
            )
                .distributive_run_if(is_shown()),
        )
        .add_systems(
            Update,
            (flow_on::<P>.in_set(Phase::Gather), follow::<P>.in_set(Phase::Think))
                .distributive_run_if(is_shown()),
        );
}

fn end<P: Coachable>(world: &mut World) {
    world.remove_resource::<Sitting<P>>();
    world.resource_mut::<Suggestion<P>>().0 = None;
}

fn follow_keys<P: Coachable>(
    mut input: ResMut<Input>,
    sitting: Res<Sitting<P>>,
    dialog: Res<State<Dialog>>,
    mut go: MessageWriter<Go>,
    mut commands: Commands,
) {
    loan::escape_to::<P>(sitting.back_to, &mut input, &dialog, &mut go);
    if **dialog != Dialog::None {
        return;
    }
    let is_watching = sitting.exercise().support == Support::Shown;
    let action: fn(&mut World) = match *input {
        // Space may only be putting down the piece that has just finished the exercise.
        Input::Key(Shortcut::Confirm { by_enter })
            if sitting.is_done() && (by_enter || is_watching) =>
        {
            go_on::<P>
        }
        Input::Key(Shortcut::Confirm { .. }) | Input::Press { .. } if is_watching => {
            demonstrate::<P>
        }
        Input::Key(Shortcut::New) => go_on::<P>,
        Input::Key(Shortcut::Hint) => ask_for_hint::<P>,
        Input::Key(Shortcut::Undo) => undo::<P>,
        Input::Key(Shortcut::Restart) => set_up::<P>,
        // The board is not the player's to move now.
        Input::Key(Shortcut::Arrow(_) | Shortcut::Confirm { .. })
        | Input::Press { .. }
        | Input::Release(_)
        | Input::Point(_)
            if is_watching || sitting.is_done() =>
        {
            |_| {}
        }
        _ => return,
    };
    *input = Input::None;
    commands.queue(action);
}

fn judge<P: Coachable>(
    mut sitting: ResMut<Sitting<P>>,
    play: Res<Play<P>>,
    redraw: Res<Redraw>,
    mut commands: Commands,
) {
    let at_sight = sitting.exercise().judge_at_sight(&play.game);
    let judging = at_sight.is_none().then(|| {
        Job::errand::<P, _, _>(
            &redraw,
            JUDGING_TIME,
            (sitting.coach.clone(), (sitting.exercise().clone(), Position(play.game.clone()))),
            |(coach, (exercise, Position(game))), means| {
                exercise.judge(&game, &coach, &means.budget)
            },
            std::convert::identity,
        )
    });
    let attempt = &mut sitting.attempt;
    if let Some(guidance) = attempt.guidance.take() {
        attempt.shows_aim &= !play.game.has_reached(&guidance.end);
    }
    (attempt.judgement, attempt.judging, attempt.hints) = (None, judging, 0);
    if let Some(judgement) = at_sight {
        commands.queue(|world: &mut World| pronounce::<P>(world, judgement));
    }
}

fn pronounce<P: Coachable>(world: &mut World, judgement: Judgement<P::Move>) {
    let now = world.resource::<Time<Real>>().elapsed();
    let mut sitting = world.resource_mut::<Sitting<P>>();
    sitting.attempt.judgement = Some(judgement.clone());
    match judgement {
        Judgement::Done => {
            sitting.attempt.flows_on = sitting.flows_on().then_some(now + PAUSE);
            let is_last = sitting.is_last();
            if is_last && !sitting.attempt.has_failed {
                sitting.on_result.clone()(world, true);
            }
            world.write_message(if is_last { Sound::Win } else { Sound::Hint });
        }
        Judgement::Lost => fail::<P>(world),
        _ => {}
    }
}

fn flow_on<P: Coachable>(world: &mut World) {
    let mut sitting = world.resource_mut::<Sitting<P>>();
    if let Some(judgement) = Job::finished(&mut sitting.attempt.judging) {
        pronounce::<P>(world, judgement);
    }
    let Some(due) = world.resource::<Sitting<P>>().attempt.flows_on else { return };
    match due.checked_sub(world.resource::<Time<Real>>().elapsed()) {
        Some(wait) => world.resource_mut::<Redraw>().wake_in(wait),
        None => go_on::<P>(world),
    }
}

fn follow<P: Coachable>(
    mut sitting: ResMut<Sitting<P>>,
    play: Res<Play<P>>,
    mut suggestion: ResMut<Suggestion<P>>,
    mut redraw: ResMut<Redraw>,
) {
    let attempt = &mut sitting.attempt;
    if let Some(Judgement::Open(line)) = &attempt.judgement
        && attempt.shows_aim
        && attempt.guidance.is_none()
    {
        attempt.guidance = attempt.guide.follow(&play.game, line);
    }
    if attempt.flows_on.is_some() {
        redraw.wake_in(PAUSE);
    }
    let detail = sitting.detail();
    suggestion.0 = sitting.line().first().filter(|_| detail > 0).map(|it| (it.clone(), detail));
}
