//! Short exercises without end, and the rating that picks them.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::{Exercise, Pick, Support, Trained, Training};
use puzzle_core::{Budget, Phrase, phrase};
use serde::{Deserialize, Serialize};

use super::coach::coachable::Coachable;
use super::practice::exercises::{ExerciseEnded, Exercises, RunEnded};
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Page, Screen};
use crate::interface::ui::{MenuItem, Slot, Ui, button_with};
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::platform::work::{Work, register};
use crate::play::board::conditions::on_page;
use crate::play::progress::entry::Fact;
use crate::play::progress::journal::{Journal, Progress};
use crate::tr;

#[derive(Resource)]
pub(crate) struct Trainer<P: Coachable> {
    /// Worked out from the journal whenever that changes.
    pub training: Training,
    seed: u64,
    making: Option<Job<(Pick, Option<Exercise<P>>)>>,
}

/// On an exercise of the training until its first result, since only that counts.
#[derive(Component, Reflect, Clone)]
#[reflect(Component, opaque)]
struct Unrated(Pick);

#[derive(Event, Clone)]
struct Train<P>(PhantomData<P>);

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct MakeExercise<P>(Pick, PhantomData<P>);

impl<P: Coachable + Trained> Work for MakeExercise<P> {
    type Output = Option<Exercise<P>>;

    fn run(self, _: Budget, _: &dyn Fn()) -> Self::Output {
        P::exercise(self.0.grade, self.0.seed)
    }
}

pub(crate) fn plugin<P: Coachable + Trained>(app: &mut App) {
    register::<MakeExercise<P>>();
    let seed = rand::random();
    let is_stale = on_page::<P>(Page::Home)
        .and_then(resource_changed::<Journal>.or_else(state_changed::<Screen>));
    app.insert_resource(Trainer::<P> { training: Training::new(seed), seed, making: None })
        .add_observer(train::<P>)
        .add_systems(OnExit(Screen::Of(P::ID, Page::Home)), give_up::<P>)
        .add_systems(OnExit(Screen::Of(P::ID, Page::Practice)), give_up::<P>)
        .add_systems(
            Update,
            (
                present::<P>.in_set(Phase::Gather),
                recount::<P>.in_set(Phase::Think).run_if(is_stale),
                offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Home)),
            ),
        );
}

fn recount<P: Coachable>(progress: Progress<P>, mut trainer: ResMut<Trainer<P>>) {
    trainer.training = progress.summary().learning.training(trainer.seed);
}

fn give_up<P: Coachable>(mut trainer: ResMut<Trainer<P>>) {
    trainer.making = None;
}

fn offer<P: Coachable>(trainer: Res<Trainer<P>>, mut ui: Ui) {
    let rating = tr!(ui.locale, "training-rating", rating = trainer.training.rating().to_string());
    let training = button_with(tr!(ui.locale, "training"), rating).with_icon("medal-silver");
    ui.offer(Slot::Home, MenuItem::Training, training.triggers(Train::<P>(PhantomData)));
}

fn train<P: Coachable + Trained>(
    _: On<Train<P>>,
    mut trainer: ResMut<Trainer<P>>,
    redraw: Res<Redraw>,
) {
    let pick = trainer.training.pick::<P>();
    let work = MakeExercise::<P>(pick, PhantomData);
    trainer.making =
        Some(Job::start(&redraw, Duration::MAX, work, move |exercise| (pick, exercise)));
}

fn present<P: Coachable + Trained>(
    mut trainer: ResMut<Trainer<P>>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let Some((pick, exercise)) = Job::finished(&mut trainer.making) else { return };
    let exercises = exercise.into_iter().map(|it| it.with_support(Support::Alone)).collect();
    let Some(mut run) = Exercises::new(title(&trainer.training, 0), exercises, 0, Page::Home)
    else {
        commands.write_message(Notice::problem(tr!(locale, "no-exercise")));
        return;
    };
    let key = if trainer.training.is_repeat(pick) { "training-repeat" } else { "training-rules" };
    (run.note, run.onward) =
        (Some(phrase!(key, rating = pick.rating().to_string())), Some("next-exercise"));
    run.begin(&mut commands).insert(Unrated(pick)).observe(rate::<P>).observe(skip::<P>);
}

fn rate<P: Coachable>(
    ending: On<ExerciseEnded>,
    run: Single<(&Unrated, &mut Exercises<P>)>,
    (mut trainer, mut journal): (ResMut<Trainer<P>>, ResMut<Journal>),
    mut commands: Commands,
) {
    let ((&Unrated(pick), mut run), before) = (run.into_inner(), trainer.training.rating());
    journal.record(P::ID, Fact::Training { seed: trainer.seed, pick, is_solved: ending.is_passed });
    trainer.training = journal.of(P::ID).learning.training(trainer.seed);
    run.title = title(&trainer.training, i64::from(trainer.training.rating()) - i64::from(before));
    commands.entity(ending.entity).remove::<Unrated>();
}

/// To skip an exercise is to fail it.
fn skip<P: Coachable>(ending: On<RunEnded>, mut commands: Commands) {
    commands.trigger(ExerciseEnded {
        entity: ending.event_target(),
        index: 0,
        is_last: true,
        is_passed: false,
    });
    commands.trigger(Train::<P>(PhantomData));
}

fn title(training: &Training, change: i64) -> Phrase {
    let rating = match (training.rating(), change) {
        (rating, 0) => rating.to_string(),
        (rating, change) => format!("{rating} ({change:+})"),
    };
    phrase!("training-title", rating)
}
