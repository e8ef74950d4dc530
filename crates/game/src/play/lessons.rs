//! A puzzle's course: the list of its lessons, and which of them the player has done.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use puzzle_core::teaching::{Lesson, Taught};
use serde::{Deserialize, Serialize};

use super::coach::coachable::Coachable;
use super::conditions::on_page;
use super::practice::sitting::Sitting;
use super::transfer::kinds::carry;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Layer, Slot, Ui, Widget, button_with, card, heading, icon, in_columns, page, page_header,
    paragraph, plate, progress_bar, row, text,
};
use crate::platform::schedule::Phase;
use crate::platform::store::{Store, Stored};
use crate::tr;

#[derive(Resource)]
pub(crate) struct Course<P: Coachable> {
    pub lessons: LazyLock<Vec<Lesson<P>>>,
    pub progress: Progress,
}

/// The ids of the lessons that are done.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub done: BTreeSet<String>,
}

impl Stored for Progress {
    const VERSION: u32 = 1;

    fn merged_into(stored: Option<Self>, mut newer: Self) -> Self {
        newer.done.extend(stored.unwrap_or_default().done);
        newer
    }
}

fn file_name<P: Coachable>() -> String {
    format!("lessons-{}", P::ID)
}

pub(super) fn plugin<P: Coachable + Taught>(app: &mut App) {
    carry::<Progress, _>(app, file_name::<P>(), load::<P>);
    app.insert_resource(Course::<P> { lessons: LazyLock::new(P::course), progress: default() })
        .add_systems(Startup, load::<P>)
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Lessons)), load::<P>)
        .add_systems(
            Update,
            (
                offer::<P>.run_if(on_page::<P>(Page::Home)),
                show::<P>.run_if(on_page::<P>(Page::Lessons)),
            )
                .in_set(Phase::Describe),
        );
}

fn load<P: Coachable>(store: Res<Store>, mut course: ResMut<Course<P>>) {
    course.progress = Progress::merged_into(store.load(&file_name::<P>()), course.progress.clone());
}

fn offer<P: Coachable>(course: Res<Course<P>>, mut ui: Ui) {
    let done = tr!(ui.locale, "lessons-done", count = course.progress.done.len());
    let lessons = button_with(tr!(ui.locale, "lessons"), done).with_icon("owl");
    ui.offer(Slot::Home, 22, lessons.sends(Go::To(Screen::Of(P::ID, Page::Lessons))));
}

fn show<P: Coachable>(course: Res<Course<P>>, mut ui: Ui) {
    let locale = &ui.locale;
    let columns = if ui.layout.page_width(590.0) < 580.0 { 1 } else { 2 };
    let is_done = |lesson: &Lesson<P>| course.progress.done.contains(&lesson.id);
    let next = course.lessons.iter().position(|lesson| !is_done(lesson));
    let entry = |(index, lesson): (usize, &Lesson<P>)| {
        let mark = match is_done(lesson) {
            true => icon("tick", 22.0).named_by("done"),
            false => text((index + 1).to_string(), 15.0).ink(Role::Muted).one_line(),
        };
        let entry = plate([
            row([mark]).centred().width(24.0),
            heading(locale.pick(&lesson.title), 17.0, 220.0),
        ])
        .justify(JustifyContent::Start)
        .on_press(move |world| take::<P>(world, index));
        if Some(index) == next { entry.accented(true).preferred() } else { entry }
    };
    // Down the first column, and then the second.
    let mut left: Vec<Widget> = course.lessons.iter().enumerate().map(entry).collect();
    let mut right = left.split_off(left.len().div_ceil(columns)).into_iter();
    let entries = left.into_iter().flat_map(|entry| [entry].into_iter().chain(right.next()));
    let rows = in_columns(columns, entries);
    let done = course.lessons.iter().filter(|lesson| is_done(lesson)).count();
    let body = card([
        paragraph(tr!(locale, format!("{}-course", P::ID))).width(ui.layout.card_room(590.0) - 6.0),
        progress_bar(done as f32 / course.lessons.len().max(1) as f32),
    ]);
    let body = body.with(rows).gap(GAP);
    let list = page(590.0, [page_header(tr!(locale, "lessons"), locale), body]);
    ui.show(Layer::Page, list);
}

fn take<P: Coachable>(world: &mut World, index: usize) {
    let lessons = &world.resource::<Course<P>>().lessons;
    let Lesson { id, title, idea, exercises, .. } = lessons[index].clone();
    let mut sitting = Sitting::new(title, exercises, Page::Lessons);
    sitting.note = idea;
    if index + 1 < lessons.len() {
        sitting.onward = Some(("next-lesson", Arc::new(move |world| take::<P>(world, index + 1))));
    }
    sitting.on_result = Arc::new(move |world, is_passed| {
        let progress = &mut world.resource_mut::<Course<P>>().into_inner().progress;
        if is_passed && progress.done.insert(id.clone()) {
            let progress = progress.clone();
            world.resource::<Store>().save(&file_name::<P>(), progress);
        }
    });
    sitting.begin(world);
}
