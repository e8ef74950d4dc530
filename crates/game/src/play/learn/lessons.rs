//! A puzzle's course: the list of its lessons, and which of them the player has done.

use std::marker::PhantomData;
use std::sync::LazyLock;

use bevy::prelude::*;
use puzzle_core::teaching::{Lesson, Taught};

use super::coach::coachable::Coachable;
use super::practice::exercises::{ExerciseEnded, Exercises, RunEnded};
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Layer, MenuItem, Slot, Ui, Widget, button_with, card, heading, icon, in_columns, page,
    page_header, paragraph, plate, progress_bar, row, text,
};
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::progress::entry::Fact;
use crate::play::progress::journal::{Journal, Progress};
use crate::tr;

#[derive(Resource, Deref)]
pub(crate) struct Course<P: Coachable>(LazyLock<Vec<Lesson<P>>>);

/// Begins the lesson with this index, where it was left.
#[derive(Event, Clone)]
struct TakeLesson<P>(usize, PhantomData<P>);

/// On the exercises of the lesson with this index.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct OfLesson(usize);

pub(crate) fn plugin<P: Coachable + Taught>(app: &mut App) {
    app.insert_resource(Course::<P>(LazyLock::new(P::course)))
        .add_observer(take_lesson::<P>)
        .add_systems(
            Update,
            (
                offer::<P>.run_if(on_page::<P>(Page::Home)),
                show::<P>.run_if(on_page::<P>(Page::Lessons)),
            )
                .in_set(Phase::Describe),
        );
}

fn offer<P: Coachable>(progress: Progress<P>, mut ui: Ui) {
    let done =
        tr!(ui.locale, "lessons-done", count = progress.summary().learning.lessons_done.len());
    let lessons = button_with(tr!(ui.locale, "lessons"), done).with_icon("owl");
    ui.offer(
        Slot::Home,
        MenuItem::Lessons,
        lessons.sends(Go::To(Screen::Of(P::ID, Page::Lessons))),
    );
}

fn show<P: Coachable>(course: Res<Course<P>>, progress: Progress<P>, mut ui: Ui) {
    let locale = &ui.locale;
    let columns = if ui.layout.page_width(590.0) < 580.0 { 1 } else { 2 };
    let is_done =
        |lesson: &Lesson<P>| progress.summary().learning.lessons_done.contains(&lesson.id);
    let next = course.iter().position(|lesson| !is_done(lesson));
    let entry = |(index, lesson): (usize, &Lesson<P>)| {
        let mark = match is_done(lesson) {
            true => icon("tick", 22.0).named_by("done"),
            false => text((index + 1).to_string(), 15.0).ink(Role::Muted).one_line(),
        };
        let entry = plate([
            row([mark]).centred().width(24.0),
            heading(&locale.say(&lesson.title), 17.0, 220.0),
        ])
        .justify(JustifyContent::Start)
        .triggers(TakeLesson::<P>(index, PhantomData));
        if Some(index) == next { entry.accented(true).preferred() } else { entry }
    };
    // Down the first column, and then the second.
    let mut left: Vec<Widget> = course.iter().enumerate().map(entry).collect();
    let mut right = left.split_off(left.len().div_ceil(columns)).into_iter();
    let entries = left.into_iter().flat_map(|entry| [entry].into_iter().chain(right.next()));
    let rows = in_columns(columns, entries);
    let done = course.iter().filter(|lesson| is_done(lesson)).count();
    let body = card([
        paragraph(tr!(locale, format!("{}-course", P::ID))).width(ui.layout.card_room(590.0) - 6.0),
        progress_bar(done as f32 / course.len().max(1) as f32),
    ]);
    let body = body.with(rows).gap(GAP);
    let list = page(590.0, [page_header(tr!(locale, "lessons"), locale), body]);
    ui.show(Layer::Page, list);
}

fn take_lesson<P: Coachable>(
    request: On<TakeLesson<P>>,
    course: Res<Course<P>>,
    progress: Progress<P>,
    mut commands: Commands,
) {
    let Lesson { id, title, idea, exercises, .. } = course[request.0].clone();
    let step = progress.summary().learning.next_step(&id).min(exercises.len().saturating_sub(1));
    let Some(mut run) = Exercises::new(title, exercises, step, Page::Lessons) else { return };
    (run.note, run.onward) = (Some(idea), (request.0 + 1 < course.len()).then_some("next-lesson"));
    run.begin(&mut commands)
        .insert(OfLesson(request.0))
        .observe(record_step::<P>)
        .observe(take_next::<P>);
}

fn record_step<P: Coachable>(
    ending: On<ExerciseEnded>,
    lesson: Single<&OfLesson>,
    course: Res<Course<P>>,
    mut journal: ResMut<Journal>,
) {
    if ending.is_passed {
        let lesson = course[lesson.0].id.clone();
        journal.record(
            P::ID,
            Fact::LessonStep { lesson, step: ending.index, is_last: ending.is_last },
        );
    }
}

fn take_next<P: Coachable>(_: On<RunEnded>, lesson: Single<&OfLesson>, mut commands: Commands) {
    commands.trigger(TakeLesson::<P>(lesson.0 + 1, PhantomData));
}
