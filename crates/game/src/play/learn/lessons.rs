//! A puzzle's course: the list of its lessons, and which of them the player has done.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::Budget;
use puzzle_core::teaching::{Lesson, Taught};
use serde::{Deserialize, Serialize};

use super::coach::coachable::Coachable;
use super::door::{WIDTH, offer_tab, show_learning};
use super::practice::exercises::{ExerciseEnded, Exercises, RunEnded};
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Door, DoorKind, GAP, MenuItem, Ui, Widget, card, heading, icon, in_columns, paragraph, plate,
    progress_bar, row, text,
};
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::platform::work::{Work, register};
use crate::play::board::conditions::on_page;
use crate::play::progress::entry::Fact;
use crate::play::progress::journal::{Journal, Progress};
use crate::tr;

/// It is made in the background when it is first wanted.
#[derive(Resource, Deref)]
pub(crate) struct Course<P: Coachable>(#[deref] Vec<Lesson<P>>, Option<Job<Vec<Lesson<P>>>>);

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct MakeCourse<P>(PhantomData<P>);

impl<P: Coachable + Taught> Work for MakeCourse<P> {
    type Output = Vec<Lesson<P>>;

    fn run(self, _: Budget, _: &dyn Fn()) -> Self::Output {
        P::course()
    }
}

fn make_course<P: Coachable + Taught>(mut course: ResMut<Course<P>>, redraw: Res<Redraw>) {
    if let Some(lessons) = Job::finished(&mut course.1) {
        course.0 = lessons;
    } else if course.is_empty() && course.1.is_none() {
        course.1 = Some(Job::start(
            &redraw,
            Duration::MAX,
            MakeCourse::<P>(PhantomData),
            std::convert::identity,
        ));
    }
}

/// Begins the lesson with this index, where it was left.
#[derive(Event, Clone)]
struct TakeLesson<P>(usize, PhantomData<P>);

/// On the exercises of the lesson with this index.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct OfLesson(usize);

pub(crate) fn plugin<P: Coachable + Taught>(app: &mut App) {
    register::<MakeCourse<P>>();
    app.add_systems(
        Update,
        make_course::<P>
            .in_set(Phase::Think)
            .run_if(on_page::<P>(Page::Home).or_else(on_page::<P>(Page::Lessons))),
    );
    app.insert_resource(Course::<P>(Vec::new(), None))
        .add_observer(take_lesson::<P>)
        .add_systems(
            Update,
            (
                offer::<P>.run_if(on_page::<P>(Page::Home)),
                offer_tab::<P>(Page::Lessons, MenuItem::Lessons, "lessons"),
            )
                .in_set(Phase::Describe),
        )
        .add_systems(Update, show::<P>.in_set(Phase::Compose).run_if(on_page::<P>(Page::Lessons)));
}

fn offer<P: Coachable>(course: Res<Course<P>>, progress: Progress<P>, mut ui: Ui) {
    let done = course
        .iter()
        .filter(|it| progress.summary().learning.lessons_done.contains(&it.id))
        .count();
    let door = match done {
        0 => Door::new(DoorKind::Learn, tr!(ui.locale, "lessons-start")),
        _ => Door::new(
            DoorKind::Learn,
            tr!(ui.locale, "so-far-of", result = done, mark = course.len()),
        )
        .marked("tick", Some(done as f32 / course.len() as f32)),
    };
    ui.offer_door(door, Go::To(Screen::Of(P::ID, Page::Lessons)));
}

fn show<P: Coachable>(course: Res<Course<P>>, progress: Progress<P>, mut ui: Ui) {
    let locale = &ui.locale;
    let columns = if ui.layout.page_width(WIDTH) < 580.0 { 1 } else { 2 };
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
            heading(
                &locale.say(&lesson.title),
                17.0,
                ui.layout.card_room(WIDTH) / columns as f32 - 60.0,
            ),
        ])
        .justify(JustifyContent::Start)
        .triggers(TakeLesson::<P>(index, PhantomData));
        if Some(index) == next { entry.border(Role::Accent) } else { entry }
    };
    // Down the first column, and then the second.
    let mut left: Vec<Widget> = course.iter().enumerate().map(entry).collect();
    let mut right = left.split_off(left.len().div_ceil(columns)).into_iter();
    let entries = left.into_iter().flat_map(|entry| [entry].into_iter().chain(right.next()));
    let rows = in_columns(columns, entries);
    let done = course.iter().filter(|lesson| is_done(lesson)).count();
    let body = card([
        paragraph(tr!(locale, format!("{}-course", P::ID))).width(ui.layout.card_room(WIDTH) - 6.0),
        progress_bar(done as f32 / course.len().max(1) as f32),
    ]);
    let take = next.map(|index| {
        let label = heading(
            &tr!(locale, "next-lesson-is", title = &course[index].title),
            19.0,
            ui.layout.page_width(WIDTH) - 30.0,
        );
        plate([label])
            .accented(true)
            .height(50.0)
            .triggers(TakeLesson::<P>(index, PhantomData))
            .preferred()
    });
    let body = body.with(rows).gap(GAP);
    show_learning(body, take, &mut ui);
}

fn take_lesson<P: Coachable>(
    request: On<TakeLesson<P>>,
    course: Res<Course<P>>,
    progress: Progress<P>,
    mut commands: Commands,
) {
    let Lesson { id, title, idea, exercises, .. } = course[request.0].clone();
    let step = progress.summary().learning.next_step(&id).min(exercises.len().saturating_sub(1));
    let Some(mut run) = Exercises::new(title, exercises, step) else { return };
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
