//! Leaving a study for an exercise, a game, or a sheet of paper.

use bevy::prelude::*;
use puzzle_core::phrase;
use puzzle_core::teaching::{Detour, Exercise, Return, Task};

use super::line::Line;
use super::study::Study;
use crate::interface::locale::Locale;
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::exchange::Exchange;
use crate::play::games::starting::Open;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::practice::exercises::{Exercises, RunEnded};
use crate::play::session::origin::{Label, Origin};
use crate::play::session::state::{Recorded, Session};

#[derive(Event, Clone, Copy)]
pub(super) enum Leave {
    /// Try again at a detour; drill the stage of any other line.
    Practise,
    SaveSheet,
    TakeOver,
}

pub(super) fn leave<P: Coachable>(
    request: On<Leave>,
    mut study: Single<&mut Study<P>>,
    mut own_game: Query<&mut Session<P>, With<Recorded>>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    study.playback = None;
    match (*request, own_game.single_mut()) {
        (Leave::Practise, _) => begin_exercise(&study, &mut commands),
        (Leave::SaveSheet, _) => {
            sheet(&study, &locale).into_iter().for_each(|it| _ = commands.write_message(it))
        }
        (Leave::TakeOver, Ok(mut own))
            if study.is_on_game() && study.is_of_own_game && !own.is_final() =>
        {
            own.seek(study.at);
            commands.write_message(Go::To(Screen::Of(P::ID, Page::Play)));
        }
        (Leave::TakeOver, _) => {
            _ = commands.write_message(Open::Game(Box::new(taken_over(&study))))
        }
    }
}

fn begin_exercise<P: Coachable>(study: &Study<P>, commands: &mut Commands) {
    if let Some(mut run) = exercise(study) {
        run.coach = study.coach.clone();
        run.begin(commands).observe(drill_next_stage::<P>);
    }
}

fn exercise<P: Coachable>(study: &Study<P>) -> Option<Exercises<P>> {
    if study.is_on_game() {
        let (detour, best) = study.detour_here()?;
        let (game, task) =
            (study.before_move(detour.moves.start), Task::Keep(enough::<P>(detour, best.result?)));
        let exercise = Exercise::new(game, task, best.line.clone(), phrase!("find-better"));
        return Exercises::new(phrase!("try-again"), vec![exercise], 0);
    }
    let Line { start, plan, .. } = study.line()?;
    let index = plan.stage_at(study.at);
    let drill = Exercise::of_stage(start, plan, index)?;
    let mut run = Exercises::new(plan.stages[index].title.clone(), vec![drill], 0)?;
    run.onward = (index + 1 < plan.stages.len()).then_some("next-stage");
    Some(run)
}

fn drill_next_stage<P: Coachable>(
    _: On<RunEnded>,
    studied: Single<(&mut Study<P>, &mut Session<P>)>,
    mut commands: Commands,
) {
    let (mut study, mut session) = studied.into_inner();
    let Some(Line { plan, .. }) = study.line() else { return };
    study.at = plan.stages[plan.stage_at(study.at)].moves.end;
    session.game = study.position();
    begin_exercise(&study, &mut commands);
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

fn sheet<P: Coachable>(study: &Study<P>, locale: &Locale) -> Option<Exchange> {
    let (line, title) = (study.line()?, locale.say(&study.source.heading.title));
    let contents =
        P::SHEET?(&line.after(line.len()), &title, &|phrase| locale.say(phrase)).into_bytes();
    Some(Exchange::Save { name: format!("{title}.svg"), contents })
}

/// No redo leads back to the player's own moves from here, so their game stays as it is.
fn taken_over<P: Coachable>(study: &Study<P>) -> Session<P> {
    let source = &study.source;
    let mut taken = source.again_from(study.position());
    if study.is_on_game() {
        (taken.help, taken.clock) = (source.help, source.clock);
    }
    taken.help.hints = true;
    // It is one board, and carries no run on.
    if source.is_run() {
        taken.origin = Origin::Given;
        taken.heading =
            Label::default().heading::<P>(&taken.origin, format!("board/{:016x}", taken.board));
    }
    taken
}
