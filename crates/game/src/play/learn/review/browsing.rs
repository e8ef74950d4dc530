//! Stepping through a study, and playing it.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Direction, Review};

use super::leaving::Leave;
use super::line::Line;
use super::study::{SPEEDS, Study, Topic};
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::platform::frames::{Redraw, in_front};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::board::conditions::{on_page, under};
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::coach::hints::{Suggestion, clear_suggestion};
use crate::play::session::messages::GameChanged;
use crate::play::session::shown::Play;
use crate::play::session::state::Session;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Browse {
    Back,
    Forward,
    To(usize),
    PlayOrPause,
    Speed(usize),
    NextDetour,
    /// To the better line at a detour; from any line but the player's, back to that.
    BetterLine,
    Solution,
}

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    let is_shown = || on_page::<P>(Page::Review);
    app.add_observer(browse::<P>)
        .add_systems(OnExit(Screen::Of(P::ID, Page::Review)), clear_suggestion::<P>)
        .add_systems(
            Respond,
            (
                follow_keys.run_if(is_shown()),
                follow_keys_of_mistake::<P>.run_if(under::<P>(Page::Mistake, Dialog::None)),
            )
                .after(Step::Widgets)
                .before(Step::Shortcuts),
        )
        .add_systems(
            Update,
            (play_on::<P>.in_set(Phase::Gather).run_if(in_front), follow::<P>.in_set(Phase::Think))
                .distributive_run_if(is_shown()),
        );
}

fn follow_keys(input: Res<Input>, dialog: Res<State<Dialog>>, mut commands: Commands) {
    let (Input::Key(key), Dialog::None) = (*input, **dialog) else { return };
    let request = match key {
        Shortcut::Confirm { by_enter: true } => return commands.trigger(Leave::TakeOver),
        Shortcut::Restart => return commands.trigger(Leave::Practise),
        Shortcut::Arrow(Direction::Left) | Shortcut::Undo => Browse::Back,
        Shortcut::Arrow(Direction::Right) | Shortcut::Redo | Shortcut::Confirm { .. } => {
            Browse::Forward
        }
        Shortcut::Arrow(Direction::Up) => Browse::To(0),
        Shortcut::Arrow(Direction::Down) => Browse::To(usize::MAX),
        Shortcut::Solver => Browse::PlayOrPause,
        Shortcut::Digit(digit) if digit <= SPEEDS.len() => Browse::Speed(digit - 1),
        Shortcut::New => Browse::NextDetour,
        Shortcut::Hint => Browse::BetterLine,
        _ => return,
    };
    commands.trigger(request);
}

/// The other keys are for that page's buttons.
fn follow_keys_of_mistake<P: Coachable>(input: Res<Input>, mut commands: Commands) {
    match *input {
        Input::Key(Shortcut::New) => commands.trigger(Browse::NextDetour),
        Input::Key(Shortcut::Restart) => commands.trigger(Leave::Practise),
        Input::Key(Shortcut::Hint) => {
            commands.trigger(Browse::BetterLine);
            commands.write_message(Go::Instead(Screen::Of(P::ID, Page::Review)));
        }
        _ => {}
    }
}

fn browse<P: Coachable>(
    request: On<Browse>,
    studied: Single<(&mut Study<P>, &mut Session<P>)>,
    mut changes: MessageWriter<GameChanged<P>>,
) {
    let (mut study, mut session) = studied.into_inner();
    let (at, length) = (study.at, study.line().map_or(0, Line::len));
    let was_playing = study.playback.take();
    study.is_untouched = false;
    let (topic, to) = match *request {
        Browse::Back => (None, at.saturating_sub(1)),
        Browse::Forward => (None, at + 1),
        Browse::To(made) => (None, made),
        Browse::PlayOrPause if was_playing.is_some() => return,
        Browse::PlayOrPause => {
            study.playback = Some(Duration::ZERO);
            (None, if at == length { 0 } else { at })
        }
        Browse::Speed(speed) => return (study.speed, study.playback) = (speed, was_playing),
        Browse::NextDetour => {
            let starts = || study.detours().iter().map(|detour| detour.moves.start);
            (None, starts().find(|&start| start > at).or(starts().next()).unwrap_or(at))
        }
        Browse::BetterLine => match (&study.topic, study.detour_here()) {
            (Topic::Game, Some((detour, best))) => {
                let index = detour.moves.start;
                (
                    Some(Topic::Better(
                        index,
                        Line::new(study.before_move(index), best.line.clone()),
                    )),
                    0,
                )
            }
            (Topic::Better(index, _), _) => (Some(Topic::Game), *index),
            (Topic::Solution, _) if study.own.len() > 0 => (Some(Topic::Game), study.solved_from),
            _ => return,
        },
        Browse::Solution => {
            study.solve_from_here();
            (Some(Topic::Solution), 0)
        }
    };
    if let Some(topic) = topic {
        (study.topic, study.at) = (topic, to);
        session.game = study.position();
        changes.write(GameChanged::Jumped);
    } else {
        changes.write_batch(seek(&mut study, &mut session.game, to));
    }
}

/// A single step is animated.
fn seek<P: Coachable>(study: &mut Study<P>, game: &mut P, made: usize) -> Option<GameChanged<P>> {
    let line = study.line()?;
    let (from, to) = (study.at, made.min(line.len()));
    let (next, wanted) = (line.plan.moves.get(from).cloned(), line.after(to));
    study.at = to;
    let step = match next {
        _ if to == from => return None,
        Some(action) if to == from + 1 => game.play(&action).ok().map(GameChanged::Played),
        _ if to + 1 == from => game.undo().map(|(_, outcome)| GameChanged::Undone(outcome)),
        _ => None,
    };
    // The first move of a better line may have become one with the player's last.
    step.filter(|_| game.moves() == wanted.moves()).or_else(|| {
        *game = wanted;
        Some(GameChanged::Jumped)
    })
}

fn play_on<P: Coachable>(
    studied: Single<(&mut Study<P>, &mut Session<P>)>,
    time: Res<Time<Real>>,
    mut changes: MessageWriter<GameChanged<P>>,
) {
    let ((mut study, mut session), now) = (studied.into_inner(), time.elapsed());
    // Counted from when each was due, so that slow frames do not slow a replay.
    while let Some(due) = study.playback.filter(|&due| due <= now) {
        let (next, length) = (study.at + 1, study.line().map_or(0, Line::len));
        let since = if now - due < Duration::from_secs(1) { due } else { now };
        study.playback =
            (next < length).then(|| since + study.interval(next).div_f32(SPEEDS[study.speed]));
        changes.write_batch(seek(&mut study, &mut session.game, next));
    }
}

fn follow<P: Coachable>(
    mut study: Single<&mut Study<P>>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    play: Res<Play<P>>,
    mut suggestion: ResMut<Suggestion<P>>,
    mut commands: Commands,
) {
    study.think(&redraw);
    let gravest = study.review.as_ref().and_then(Review::gravest).map(|detour| detour.moves.start);
    if let Some(index) = gravest.filter(|_| study.is_untouched && study.is_on_game()) {
        commands.trigger(Browse::To(index));
        redraw.draw_again();
        if P::COMPARES_MOVES {
            commands.write_message(Go::Instead(Screen::Of(P::ID, Page::Mistake)));
        }
    }
    if let Some(due) = study.playback {
        redraw.tick_in(due.saturating_sub(time.elapsed()));
    }
    let advised = study.line().filter(|_| !study.is_on_game() && study.playback.is_none());
    let ahead = advised.map_or(&[][..], |line| &line.plan.moves[study.at..]);
    *suggestion = Suggestion::new(&play.game, ahead, P::HINT_STAGES, &[]);
}
