//! Stepping through a study, playing it, and leaving it for an exercise or a game.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::{Detour, Exercise, Return, Task};
use puzzle_core::{Direction, Words};

use super::line::Line;
use super::study::{SPEEDS, Study, Subject};
use crate::interface::locale::{Language, Locale, in_both_languages};
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::platform::exchange::Exchange;
use crate::platform::frames::Redraw;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::coach::coachable::Coachable;
use crate::play::coach::hints::Suggestion;
use crate::play::conditions::on_page;
use crate::play::loan;
use crate::play::moves::GameChanged;
use crate::play::playable::Dealt;
use crate::play::practice::sitting::Sitting;
use crate::play::session::{Borrowed, Play};
use crate::play::starting::Open;
use crate::tr;

/// Between two moves at the usual speed.
const INTERVAL: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// Try again at a detour; drill the stage of any other line.
    Practise,
    SaveSheet,
    TakeOver,
}

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    let (screen, is_shown) = (Screen::Of(P::ID, Page::Review), || on_page::<P>(Page::Review));
    let forget = |world: &mut World| _ = world.remove_resource::<Study<P>>();
    app.add_systems(OnEnter(screen), begin::<P>)
        .add_systems(OnExit(screen), |mut suggestion: ResMut<Suggestion<P>>| suggestion.0 = None)
        .add_systems(OnExit(screen), forget.run_if(loan::has_ended::<P>))
        .add_systems(OnExit(Screen::Of(P::ID, Page::Practice)), forget.run_if(loan::has_ended::<P>))
        .add_systems(
            Respond,
            follow_keys::<P>.after(Step::Widgets).before(Step::Shortcuts).run_if(is_shown()),
        )
        .add_systems(
            Update,
            (play_on::<P>.in_set(Phase::Gather), follow::<P>.in_set(Phase::Think))
                .distributive_run_if(is_shown()),
        );
}

fn begin<P: Coachable>(world: &mut World) {
    if !world.contains_resource::<Study<P>>() {
        let study = Study::<P>::of_present_game(world);
        world.insert_resource(study);
    }
    loan::stage(world, world.resource::<Study<P>>().position());
}

fn follow_keys<P: Coachable>(
    mut input: ResMut<Input>,
    study: Res<Study<P>>,
    dialog: Res<State<Dialog>>,
    mut go: MessageWriter<Go>,
    mut commands: Commands,
) {
    loan::escape_to::<P>(study.back_to, &mut input, &dialog, &mut go);
    let (Input::Key(key), Dialog::None) = (*input, **dialog) else { return };
    let request = match key {
        Shortcut::Arrow(Direction::Left) | Shortcut::Undo => Browse::Back,
        Shortcut::Arrow(Direction::Right) | Shortcut::Redo => Browse::Forward,
        Shortcut::Arrow(Direction::Up) => Browse::To(0),
        Shortcut::Arrow(Direction::Down) => Browse::To(usize::MAX),
        Shortcut::Confirm { by_enter: false } => Browse::Forward,
        Shortcut::Confirm { by_enter: true } => Browse::TakeOver,
        Shortcut::Solver => Browse::PlayOrPause,
        Shortcut::Digit(digit) if digit <= SPEEDS.len() => Browse::Speed(digit - 1),
        Shortcut::New => Browse::NextDetour,
        Shortcut::Hint => Browse::BetterLine,
        Shortcut::Restart => Browse::Practise,
        _ => return,
    };
    commands.queue(move |world: &mut World| browse::<P>(world, request));
}

pub(super) fn browse<P: Coachable>(world: &mut World, request: Browse) {
    let mut study = world.resource_mut::<Study<P>>();
    let (at, length) = (study.at, study.line().map_or(0, Line::len));
    let was_playing = study.playback.take();
    match request {
        Browse::Back => seek::<P>(world, at.saturating_sub(1)),
        Browse::Forward => seek::<P>(world, at + 1),
        Browse::To(made) => seek::<P>(world, made),
        Browse::PlayOrPause if was_playing.is_some() => {}
        Browse::PlayOrPause => {
            study.playback = Some(Duration::ZERO);
            seek::<P>(world, if at == length { 0 } else { at });
        }
        Browse::Speed(speed) => (study.speed, study.playback) = (speed, was_playing),
        Browse::NextDetour => {
            let starts = || study.detours().iter().map(|detour| detour.moves.start);
            let next = starts().find(|&start| start > at).or(starts().next());
            seek::<P>(world, next.unwrap_or(at));
        }
        Browse::BetterLine => {
            let (subject, at) = match (&study.subject, study.detour_here()) {
                (Subject::Game, Some((detour, best))) => {
                    let index = detour.moves.start;
                    (
                        Subject::Better(
                            index,
                            Line::new(study.before_move(index), best.line.clone()),
                        ),
                        0,
                    )
                }
                (Subject::Better(index, _), _) => (Subject::Game, *index),
                (Subject::Solution, _) if study.own.len() > 0 => (Subject::Game, study.own.len()),
                _ => return,
            };
            turn_to(world, subject, at);
        }
        Browse::Solution => turn_to::<P>(world, Subject::Solution, 0),
        Browse::Practise => exercise(&study).into_iter().for_each(|sitting| sitting.begin(world)),
        Browse::SaveSheet => save_sheet::<P>(world),
        Browse::TakeOver => take_over::<P>(world),
    }
}

fn turn_to<P: Coachable>(world: &mut World, subject: Subject<P>, at: usize) {
    let mut study = world.resource_mut::<Study<P>>();
    (study.subject, study.at) = (subject, at);
    let position = study.position();
    loan::stage(world, position);
}

/// A single step is animated.
fn seek<P: Coachable>(world: &mut World, made: usize) {
    let mut study = world.resource_mut::<Study<P>>();
    let Some(line) = study.line() else { return };
    let (from, to) = (study.at, made.min(line.len()));
    let (next, wanted) = (line.plan.moves.get(from).cloned(), line.after(to));
    study.at = to;
    let game = &mut world.resource_mut::<Play<P>>().into_inner().game;
    let step = match next {
        _ if to == from => return,
        Some(action) if to == from + 1 => game.play(&action).ok().map(GameChanged::<P>::Played),
        _ if to + 1 == from => game.undo().map(|(_, outcome)| GameChanged::Undone(outcome)),
        _ => None,
    };
    // The first move of a better line may have become one with the player's last.
    match step.filter(|_| game.moves() == wanted.moves()) {
        Some(step) => _ = world.write_message(step),
        None => loan::stage(world, wanted),
    }
}

fn exercise<P: Coachable>(study: &Study<P>) -> Option<Sitting<P>> {
    let words = |key: &str| in_both_languages(|locale| tr!(locale, key));
    let mut sitting = if study.is_on_game() {
        let (detour, best) = study.detour_here()?;
        let (game, task) =
            (study.before_move(detour.moves.start), Task::Keep(enough::<P>(detour, best.result?)));
        let exercise = Exercise::new(game, task, best.line.clone(), words("find-better"));
        Sitting::new(words("try-again"), vec![exercise], Page::Review)
    } else {
        let Line { start, plan, .. } = study.line()?;
        let index = plan.stage_at(study.at);
        let drill = Exercise::of_stage(start, plan, index)?;
        let mut sitting = Sitting::new(plan.stages[index].title.clone(), vec![drill], Page::Review);
        if index + 1 < plan.stages.len() {
            let next_start = plan.stages[index].moves.end;
            let next = move |world: &mut World| {
                let mut study = world.resource_mut::<Study<P>>();
                study.at = next_start;
                exercise(&study).into_iter().for_each(|sitting| sitting.begin(world));
            };
            sitting.onward = Some(("next-stage", Arc::new(next)));
        }
        sitting
    };
    sitting.coach = study.coach.clone();
    Some(sitting)
}

/// The result that a second try must keep, where `best` was within reach before `detour`.
fn enough<P: Coachable>(detour: &Detour, best: u32) -> u32 {
    match (detour.end, P::HIGHER_IS_BETTER) {
        (Return::Lost, true) => 0,
        (Return::Lost, false) => u32::MAX,
        // To win back most of the points is a better move, if not the very best.
        (_, true) => best - detour.cost / 4,
        (_, false) => best,
    }
}

fn save_sheet<P: Coachable>(world: &mut World) {
    let (study, locale) = (world.resource::<Study<P>>(), world.resource::<Locale>());
    let Some((sheet, line)) = P::SHEET.zip(study.line()) else { return };
    let language = if locale.0 == Language::Chinese { Words::chinese } else { Words::english };
    let title = &study.source.heading.title;
    let contents = sheet(&line.after(line.len()), title, language).into_bytes();
    world.write_message(Exchange::Save { name: format!("{}.svg", language(title)), contents });
}

fn take_over<P: Coachable>(world: &mut World) {
    let study = world.resource::<Study<P>>();
    if study.is_on_game() && study.back_to == Page::Play {
        let at = study.at;
        let mut borrowed = world.resource_mut::<Borrowed<P>>();
        borrowed.0.iter_mut().for_each(|play| play.seek(at));
        world.write_message(Go::To(Screen::Of(P::ID, Page::Play)));
        return;
    }
    // No redo leads back to the player's own moves from here, so their game stays as it is.
    let source = &study.source;
    let dealt = Dealt { game: study.position(), star_marks: source.star_marks };
    let mut taken = Play::new(dealt, source.origin.clone(), source.heading.clone());
    taken.help.hints = true;
    if study.is_on_game() {
        (taken.help.coach, taken.help.others_moves) = (source.help.coach, source.help.others_moves);
        taken.clock = source.clock;
    }
    world.write_message(Open::Game(Box::new(taken)));
}

fn play_on<P: Coachable>(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    let mut study = world.resource_mut::<Study<P>>();
    if study.playback.is_some_and(|due| due <= now) {
        let (next, length) = (study.at + 1, study.line().map_or(0, Line::len));
        study.playback = (next < length).then(|| now + INTERVAL.div_f32(SPEEDS[study.speed]));
        seek::<P>(world, next);
    }
}

fn follow<P: Coachable>(
    mut study: ResMut<Study<P>>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut suggestion: ResMut<Suggestion<P>>,
) {
    study.think(&redraw);
    if let Some(due) = study.playback {
        redraw.wake_in(due.saturating_sub(time.elapsed()));
    }
    let advised = study.line().filter(|_| !study.is_on_game() && study.playback.is_none());
    let next = advised.and_then(|line| line.plan.moves.get(study.at));
    suggestion.0 = next.map(|next| (next.clone(), P::HINT_STAGES));
}
