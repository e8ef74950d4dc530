//! Short exercises without end, and the rating that picks them.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::Words;
use puzzle_core::teaching::{Exercise, Pick, Support, Trained, Training};

use super::coach::coachable::Coachable;
use super::conditions::on_page;
use super::practice::sitting::Sitting;
use super::transfer::kinds::carry;
use crate::interface::locale::{Locale, in_both_languages};
use crate::interface::notice::Notice;
use crate::interface::screen::{Page, Screen};
use crate::interface::ui::{Slot, Ui, button_with};
use crate::platform::errand::Plain;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::platform::store::{Store, Stored};
use crate::tr;

#[derive(Resource)]
pub(crate) struct Trainer<P: Coachable> {
    pub training: Training,
    making: Option<Job<(Pick, Option<Exercise<P>>)>>,
}

impl Stored for Training {
    const VERSION: u32 = 1;

    /// Two open copies cannot add up their ratings, so the longer history is kept.
    fn merged_into(stored: Option<Self>, newer: Self) -> Self {
        stored.filter(|stored| stored.attempts() > newer.attempts()).unwrap_or(newer)
    }
}

fn file_name<P: Coachable>() -> String {
    format!("training-{}", P::ID)
}

pub(super) fn plugin<P: Coachable + Trained>(app: &mut App) {
    let give_up = |mut trainer: ResMut<Trainer<P>>| trainer.making = None;
    carry::<Training, _>(app, file_name::<P>(), load::<P>);
    app.insert_resource(Trainer::<P> { training: Training::new(rand::random()), making: None })
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Home)), load::<P>)
        .add_systems(OnExit(Screen::Of(P::ID, Page::Home)), give_up)
        .add_systems(OnExit(Screen::Of(P::ID, Page::Practice)), give_up)
        .add_systems(
            Update,
            (
                present::<P>.in_set(Phase::Gather),
                offer::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Home)),
            ),
        );
}

fn load<P: Coachable>(store: Res<Store>, mut trainer: ResMut<Trainer<P>>) {
    trainer.training =
        Training::merged_into(store.load(&file_name::<P>()), trainer.training.clone());
}

fn offer<P: Coachable + Trained>(trainer: Res<Trainer<P>>, mut ui: Ui) {
    let rating = trainer.training.rating().to_string();
    let training = button_with(tr!(ui.locale, "training"), rating).with_icon("medal-silver");
    ui.offer(Slot::Home, 24, training.on_press(make::<P>));
}

fn make<P: Coachable + Trained>(world: &mut World) {
    let pick = world.resource::<Trainer<P>>().training.pick::<P>();
    let making = Job::errand::<P, _, _>(
        world.resource(),
        Duration::MAX,
        Plain(pick),
        |Plain(pick), _| P::exercise(pick.grade, pick.seed),
        move |exercise| (pick, exercise),
    );
    world.resource_mut::<Trainer<P>>().making = Some(making);
}

fn present<P: Coachable + Trained>(world: &mut World) {
    let mut trainer = world.resource_mut::<Trainer<P>>();
    let Some((pick, exercise)) = Job::finished(&mut trainer.making) else { return };
    let (is_repeat, title) = (trainer.training.is_repeat(pick), title(&trainer.training, 0));
    let Some(exercise) = exercise else {
        let notice = Notice::problem(tr!(world.resource::<Locale>(), "no-exercise"));
        world.write_message(notice);
        return;
    };
    let mut sitting = Sitting::new(title, vec![exercise.with_support(Support::Alone)], Page::Home);
    let key = if is_repeat { "training-repeat" } else { "training-rules" };
    sitting.note = in_both_languages(|locale| tr!(locale, key, rating = pick.rating().to_string()));
    sitting.on_result = Arc::new(move |world, is_solved| record::<P>(world, pick, is_solved));
    // To skip an exercise is to fail it.
    let next = move |world: &mut World| {
        record::<P>(world, pick, false);
        make::<P>(world);
    };
    sitting.onward = Some(("next-exercise", Arc::new(next)));
    sitting.begin(world);
}

/// Only the first result of an exercise counts, since after it another is picked.
fn record<P: Coachable + Trained>(world: &mut World, pick: Pick, is_solved: bool) {
    let training = &mut world.resource_mut::<Trainer<P>>().into_inner().training;
    if training.pick::<P>() != pick {
        return;
    }
    let before = training.rating();
    training.record(pick, is_solved);
    let training = training.clone();
    let change = i64::from(training.rating()) - i64::from(before);
    world.resource_mut::<Sitting<P>>().title = title(&training, change);
    world.resource::<Store>().save(&file_name::<P>(), training);
}

fn title(training: &Training, change: i64) -> Words {
    let rating = match (training.rating(), change) {
        (rating, 0) => rating.to_string(),
        (rating, change) => format!("{rating} ({change:+})"),
    };
    in_both_languages(|locale| tr!(locale, "training-title", rating = &rating))
}
