//! Short exercises without end, and the rating that picks them.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::{Exercise, Pick, Support, Trained, Training};
use puzzle_core::{Budget, Phrase, phrase};
use serde::{Deserialize, Serialize};

use super::coach::coachable::Coachable;
use super::door::{WIDTH, offer_tab, show_learning};
use super::practice::exercises::{ExerciseEnded, Exercises, RunEnded};
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::settings::Settings;
use crate::interface::theme::Role;
use crate::interface::ui::{
    Door, DoorKind, MenuItem, PagesTurned, Slot, Ui, card, column, display, in_columns,
    main_button, paragraph, plate, row, text,
};
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::platform::work::{Work, register};
use crate::play::board::conditions::{in_settings, on_page};
use crate::play::board::playable::thumbnail;
use crate::play::progress::entry::Fact;
use crate::play::progress::journal::{Journal, Progress};
use crate::tr;

#[derive(Resource)]
pub(crate) struct Trainer<P: Coachable> {
    /// Worked out from the journal whenever that changes.
    pub training: Training,
    seed: u64,
    making: Option<Job<(Pick, Option<Exercise<P>>)>>,
    /// The boards of the positions that were missed, as far as they have been made again.
    boards: Vec<(Pick, Option<String>)>,
    remaking: Option<Job<(Pick, Option<String>)>>,
}

/// On an exercise of the training until its first result, since only that counts.
#[derive(Component, Reflect, Clone)]
#[reflect(Component, opaque)]
struct Unrated(Pick);

/// On this position, or else on the one that is due.
#[derive(Event, Clone)]
struct Train<P>(Option<Pick>, PhantomData<P>);

/// The setting that hides the rating.
const HIDES_RATING: &str = "setting-rating";
const MISSED_ON_A_PAGE: usize = 6;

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
    let is_stale = on_page::<P>(Page::Training)
        .and_then(resource_changed::<Journal>.or_else(state_changed::<Screen>));
    app.insert_resource(Trainer::<P> {
        training: Training::new(seed),
        seed,
        making: None,
        boards: Vec::new(),
        remaking: None,
    })
    .add_observer(train::<P>)
    .add_systems(OnExit(Screen::Of(P::ID, Page::Training)), give_up::<P>)
    .add_systems(OnExit(Screen::Of(P::ID, Page::Practice)), give_up::<P>)
    .add_systems(
        Update,
        (
            present::<P>.in_set(Phase::Gather),
            recount::<P>.in_set(Phase::Think).run_if(is_stale),
            offer_tab::<P>(Page::Training, MenuItem::Training, "training").in_set(Phase::Describe),
            offer_setting.in_set(Phase::Describe).run_if(in_settings::<P>),
            offer_door::<P>
                .after(Phase::Describe)
                .before(Phase::Compose)
                .run_if(on_page::<P>(Page::Home)),
            show::<P>.in_set(Phase::Compose).run_if(on_page::<P>(Page::Training)),
        ),
    );
}

fn recount<P: Coachable>(progress: Progress<P>, mut trainer: ResMut<Trainer<P>>) {
    trainer.training = progress.summary().learning.training(trainer.seed);
}

fn give_up<P: Coachable>(mut trainer: ResMut<Trainer<P>>) {
    trainer.making = None;
}

/// Where there are lessons, the door leads to them.
fn offer_door<P: Coachable>(mut ui: Ui) {
    if !ui.has_offer(Slot::Home, MenuItem::Door(DoorKind::Learn)) {
        ui.offer_door(
            Door::new(DoorKind::Learn, tr!(ui.locale, "training")),
            Go::To(Screen::Of(P::ID, Page::Training)),
        );
    }
}

fn offer_setting(settings: Res<Settings>, mut ui: Ui) {
    ui.offer_setting(HIDES_RATING, 2, &settings);
}

fn show<P: Coachable + Trained>(
    mut trainer: ResMut<Trainer<P>>,
    (settings, turned, redraw): (Res<Settings>, Res<PagesTurned>, Res<Redraw>),
    mut ui: Ui,
) {
    let (locale, trainer) = (&ui.locale.clone(), &mut *trainer);
    let training = &trainer.training;
    let rating = (settings.choice(HIDES_RATING) == 0).then(|| {
        column([
            text(tr!(locale, "rating"), 14.0).ink(Role::Muted).one_line(),
            display(training.rating().to_string(), 40.0).ink(Role::Highlight),
        ])
        .centred()
        .in_one_phrase()
    });
    let why = tr!(locale, if rating.is_some() { "training-why" } else { "training-why-unrated" });
    let tally = text(
        tr!(locale, "training-tally", solved = training.solved(), count = training.attempts()),
        14.0,
    )
    .ink(Role::Muted);
    let about =
        card([row(rating).with([column([text(why, 16.0), tally]).gap(4.0).share()]).gap(16.0)]);

    let missed = Vec::from_iter(training.missed());
    let (places, arrows) = turned.page(missed.len(), MISSED_ON_A_PAGE);
    trainer.boards.extend(Job::finished(&mut trainer.remaking));
    let board = |pick: Pick| trainer.boards.iter().find(|it| it.0 == pick).map(|it| it.1.clone());
    if let Some(&pick) = missed[places.clone()].iter().find(|&&pick| board(pick).is_none())
        && trainer.remaking.is_none()
    {
        let work = MakeExercise::<P>(pick, PhantomData);
        trainer.remaking = Some(Job::start(&redraw, Duration::MAX, work, move |it| {
            (pick, it.map(|it| it.game.save()))
        }));
    }
    let columns = if ui.layout.is_tall { 3 } else { MISSED_ON_A_PAGE };
    let side = (ui.layout.card_room(WIDTH) / columns as f32 - 24.0).floor();
    let again = places.map(|place| {
        let picture =
            board(missed[place]).flatten().map(|board| thumbnail::<P>(board, 0, Vec2::splat(side)));
        let face = plate(picture).padding(2.0, 2.0).height(side + 14.0).named(tr!(
            locale,
            "missed-number",
            number = place + 1
        ));
        face.triggers(Train::<P>(Some(missed[place]), PhantomData))
    });
    let advice =
        paragraph(tr!(locale, if missed.is_empty() { "none-missed" } else { "missed-why" }));
    let list = card([text(tr!(locale, "missed"), 19.0), advice])
        .with(in_columns(columns, again))
        .with(arrows.map(|it| row([it]).centred()));
    let start = main_button("play", tr!(locale, "train"))
        .triggers(Train::<P>(None, PhantomData))
        .preferred();
    show_learning(column([about, list]).gap(12.0), Some(start), &mut ui);
}

fn train<P: Coachable + Trained>(
    request: On<Train<P>>,
    mut trainer: ResMut<Trainer<P>>,
    redraw: Res<Redraw>,
) {
    let pick = request.0.unwrap_or_else(|| trainer.training.pick::<P>());
    let work = MakeExercise::<P>(pick, PhantomData);
    trainer.making =
        Some(Job::start(&redraw, Duration::MAX, work, move |exercise| (pick, exercise)));
}

fn present<P: Coachable + Trained>(
    mut trainer: ResMut<Trainer<P>>,
    (locale, settings): (Res<Locale>, Res<Settings>),
    mut commands: Commands,
) {
    let Some((pick, exercise)) = Job::finished(&mut trainer.making) else { return };
    let exercises = exercise.into_iter().map(|it| it.with_support(Support::Alone)).collect();
    let Some(mut run) = Exercises::new(title(&trainer.training, 0, &settings), exercises, 0) else {
        commands.write_message(Notice::problem(tr!(locale, "no-exercise")));
        return;
    };
    let key = if trainer.training.is_repeat(pick) {
        "training-repeat"
    } else if settings.choice(HIDES_RATING) > 0 {
        "training-rules-unrated"
    } else {
        "training-rules"
    };
    (run.note, run.onward) =
        (Some(phrase!(key, rating = pick.rating().to_string())), Some("next-exercise"));
    run.begin(&mut commands).insert(Unrated(pick)).observe(rate::<P>).observe(skip::<P>);
}

fn rate<P: Coachable>(
    ending: On<ExerciseEnded>,
    run: Single<(&Unrated, &mut Exercises<P>)>,
    (mut trainer, mut journal): (ResMut<Trainer<P>>, ResMut<Journal>),
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let ((&Unrated(pick), mut run), before) = (run.into_inner(), trainer.training.rating());
    journal.record(P::ID, Fact::Training { seed: trainer.seed, pick, is_solved: ending.is_passed });
    trainer.training = journal.of(P::ID).learning.training(trainer.seed);
    run.title = title(
        &trainer.training,
        i64::from(trainer.training.rating()) - i64::from(before),
        &settings,
    );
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
    commands.trigger(Train::<P>(None, PhantomData));
}

fn title(training: &Training, change: i64, settings: &Settings) -> Phrase {
    if settings.choice(HIDES_RATING) > 0 {
        return phrase!("training");
    }
    let rating = match (training.rating(), change) {
        (rating, 0) => rating.to_string(),
        (rating, change) => format!("{rating} ({change:+})"),
    };
    phrase!("training-title", rating)
}
