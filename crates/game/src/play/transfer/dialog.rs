//! The dialog that exports and merges, and the news of how it went.

use std::io;

use bevy::prelude::*;

use super::kinds::{Kinds, Merged};
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Go};
use crate::interface::ui::{Layer, Ui, button, dialog, paragraph};
use crate::platform::clock::today;
use crate::platform::exchange::{Exchange, Exchanged};
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::platform::store::bundle::{Bundle, is_bundle};
use crate::platform::store::{Problem, Store};
use crate::tr;

#[derive(Resource, Default)]
struct Transfers {
    export: Option<Job<io::Result<Vec<u8>>>>,
    /// Each with the name of its file.
    merges: Vec<(String, Option<Job<Result<usize, Problem>>>)>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Merged>().init_resource::<Kinds>().init_resource::<Transfers>().add_systems(
        Update,
        (
            (merge_arrivals, report).chain().in_set(Phase::Think),
            show.in_set(Phase::Describe).run_if(in_state(Dialog::Transfer)),
        ),
    );
}

fn show(mut ui: Ui) {
    let locale = &ui.locale;
    let rows = [
        paragraph(tr!(locale, "transfer-why")).centred_text(),
        button(tr!(locale, "export-progress")).on_press(export),
        button(tr!(locale, "merge-progress")).sends(Exchange::Open),
        button(tr!(locale, "done")).accented(true).sends(Go::Back),
    ];
    let card = dialog(tr!(locale, "transfer"), 400.0, rows);
    ui.show(Layer::Dialog, card);
}

fn export(world: &mut World) {
    let kinds = world.resource::<Kinds>().clone();
    let job = world.resource::<Store>().visit(world.resource(), move |folder| kinds.export(folder));
    world.resource_mut::<Transfers>().export = Some(job);
}

fn merge_arrivals(
    mut answers: MessageReader<Exchanged>,
    (store, kinds, redraw): (Res<Store>, Res<Kinds>, Res<Redraw>),
    mut transfers: ResMut<Transfers>,
) {
    for answer in answers.read() {
        if let Exchanged::File { name, contents: Ok(bytes) } = answer
            && is_bundle(bytes)
        {
            let (kinds, bytes) = (kinds.clone(), bytes.clone());
            let job = store.visit(&redraw, move |folder| {
                let bundle = Bundle::read(&bytes)?;
                folder.locked(|folder| kinds.merge(folder, &bundle)).map_err(Problem::Unwritable)
            });
            transfers.merges.push((name.clone(), Some(job)));
        }
    }
}

fn report(
    mut transfers: ResMut<Transfers>,
    locale: Res<Locale>,
    mut redraw: ResMut<Redraw>,
    mut exchange: MessageWriter<Exchange>,
    mut merged: MessageWriter<Merged>,
    mut notices: MessageWriter<Notice>,
) {
    match Job::finished(&mut transfers.export) {
        Some(Ok(contents)) => {
            exchange.write(Exchange::Save { name: format!("popslide-{}.ron", today()), contents });
            redraw.draw_again();
        }
        Some(Err(error)) => {
            let cause = locale.io_error(&error);
            notices.write(Notice::problem(tr!(locale, "cannot-export", cause = cause)));
        }
        None => {}
    }
    for (name, job) in &mut transfers.merges {
        let Some(outcome) = Job::finished(job) else { continue };
        if outcome.is_ok() {
            merged.write(Merged);
            redraw.draw_again();
        }
        notices.write(notice_of(outcome, name, &locale));
    }
    transfers.merges.retain(|(_, job)| job.is_some());
}

fn notice_of(outcome: Result<usize, Problem>, file: &str, locale: &Locale) -> Notice {
    let cause = match outcome {
        Ok(0) => return Notice::news(tr!(locale, "merged", file = file)),
        Ok(count) => {
            return Notice::problem(tr!(locale, "merged-in-part", file = file, count = count));
        }
        Err(Problem::Damaged(cause)) => tr!(locale, "bundle-damaged", cause = cause),
        Err(Problem::Newer) => tr!(locale, "bundle-newer"),
        Err(Problem::Unreadable(error) | Problem::Unwritable(error)) => locale.io_error(&error),
    };
    Notice::problem(tr!(locale, "cannot-merge", file = file, cause = cause))
}
