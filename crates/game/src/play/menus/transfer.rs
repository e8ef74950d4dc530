//! The dialog that exports and merges, and the news of how it went.

use std::collections::VecDeque;
use std::io;

use bevy::prelude::*;
use puzzle_core::{Phrase, phrase};

use crate::interface::locale::{Locale, io_cause};
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Go};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, Ui, across, button, column, dialog, heading, paragraph, progress_bar,
};
use crate::platform::clock::today;
use crate::platform::exchange::{Exchange, Exchanged};
use crate::platform::exported::is_exported_progress;
use crate::platform::files::printable_path;
use crate::platform::format::Problem;
use crate::platform::frames::Redraw;
use crate::platform::home::Home;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::play::progress::entry::LevelFile;
use crate::play::progress::export::Export;
use crate::play::progress::import::{Import, Imported, Rejection};
use crate::play::progress::journal::Journal;
use crate::play::progress::migration::folder::Converters;
use crate::tr;

#[derive(Event, Clone)]
enum ExportProgress {
    ToFile,
    /// For the browsers inside other apps, which download nothing.
    ToClipboard,
}

#[derive(Resource, Default)]
struct Transfers {
    wants_export: bool,
    is_for_clipboard: bool,
    export: Option<Job<io::Result<Vec<u8>>>>,
    /// The files that wait for their turn, each with its name.
    waiting: VecDeque<(String, Vec<u8>)>,
    merge: Option<(String, Merge)>,
}

enum Merge {
    Reading(Option<Job<Result<Imported, Rejection>>>),
    /// With how many parts were left out, and the level files from before.
    Storing(usize, Vec<LevelFile>),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfers>().add_observer(ask_for_export).add_systems(
        Update,
        (
            (export, merge).in_set(Phase::Think),
            (show_progress, show.run_if(in_state(Dialog::Transfer))).in_set(Phase::Describe),
        ),
    );
}

fn show(mut ui: Ui) {
    let locale = &ui.locale;
    let rows = [
        paragraph(tr!(locale, "transfer-why")).centred_text(),
        button(tr!(locale, "export-progress")).triggers(ExportProgress::ToFile),
        button(tr!(locale, "merge-progress")).sends(Exchange::Open),
        across([
            button(tr!(locale, "copy-progress")).triggers(ExportProgress::ToClipboard),
            button(tr!(locale, "paste")).sends(Exchange::Paste),
        ]),
        button(tr!(locale, "done")).accented(true).sends(Go::Back),
    ];
    let card = dialog(tr!(locale, "transfer"), 400.0, rows);
    ui.show(Layer::Dialog, card);
}

/// Over whatever screen is showing, since the player may play on.
fn show_progress(transfers: Res<Transfers>, mut ui: Ui) {
    let (words, done) = match &transfers.merge {
        Some((file, Merge::Reading(job))) => {
            (phrase!("merging", file), job.as_ref().map_or(0, Job::steps_done) * 9 / 10)
        }
        Some((file, Merge::Storing(..))) => (phrase!("merging", file), 90),
        None if transfers.wants_export || transfers.export.is_some() => (phrase!("exporting"), 50),
        None => return,
    };
    let width = ui.layout.page_width(340.0);
    let parts = [
        heading(&ui.locale.say(&words), 16.0, width - 28.0).live(),
        progress_bar(done as f32 / 100.0),
    ];
    let card = column(parts)
        .gap(6.0)
        .fill(Role::Well)
        .border(Role::Highlight)
        .radius(12.0)
        .padding(12.0, 8.0)
        .width(width);
    let corner = Vec2::new((ui.layout.canvas.x - width) / 2.0, 8.0);
    ui.show(Layer::Notices, card.pinned(corner));
}

fn ask_for_export(request: On<ExportProgress>, mut transfers: ResMut<Transfers>) {
    transfers.is_for_clipboard = matches!(*request, ExportProgress::ToClipboard);
    transfers.wants_export = true;
}

fn export(
    mut transfers: ResMut<Transfers>,
    mut journal: ResMut<Journal>,
    (home, locale): (Res<Home>, Res<Locale>),
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let mut outcome = Job::finished(&mut transfers.export);
    // Where the database cannot be read, what is in memory is all the more worth saving.
    if transfers.wants_export && (journal.is_complete || !journal.is_open) {
        transfers.wants_export = false;
        match Export::new(&mut journal, &home.levels_folder()) {
            Ok(mut export) => {
                for name in &export.left_out {
                    commands.write_message(Notice::problem(tr!(
                        locale,
                        "level-not-exported",
                        file = printable_path(name)
                    )));
                }
                transfers.export = Some(Job::in_steps(redraw.waker(), move || export.step()));
            }
            Err(error) => outcome = Some(Err(error)),
        }
    }
    match outcome {
        Some(Ok(contents)) if transfers.is_for_clipboard => {
            commands.write_message(Exchange::Copy(String::from_utf8_lossy(&contents).into()))
        }
        Some(Ok(contents)) => commands
            .write_message(Exchange::Save { name: format!("popslide-{}.ron", today()), contents }),
        Some(Err(error)) => commands.write_message(Notice::problem(tr!(
            locale,
            "cannot-export",
            cause = io_cause(&error)
        ))),
        None => return,
    };
    redraw.draw_again();
}

fn merge(
    mut answers: MessageReader<Exchanged>,
    mut transfers: ResMut<Transfers>,
    mut journal: ResMut<Journal>,
    (mut home, puzzles, locale): (ResMut<Home>, Res<Converters>, Res<Locale>),
    mut redraw: ResMut<Redraw>,
    mut notices: MessageWriter<Notice>,
) {
    for answer in answers.read() {
        let (name, bytes) = match answer {
            Exchanged::File { name, contents: Ok(bytes) } => (name.clone(), &bytes[..]),
            Exchanged::Pasted(text) => (tr!(locale, "the-clipboard"), text.as_bytes()),
            _ => continue,
        };
        transfers.waiting.extend(is_exported_progress(bytes).then(|| (name, bytes.to_vec())));
    }
    let is_ready = transfers.merge.is_none() && (journal.is_complete || !journal.is_open);
    if let Some((name, bytes)) = transfers.waiting.pop_front_if(|_| is_ready) {
        let mut import = Import::new(bytes, &puzzles);
        transfers.merge = Some((
            name,
            Merge::Reading(Some(Job::in_steps(redraw.waker(), move || import.step()))),
        ));
    }
    let Some((file, merge)) = &mut transfers.merge else { return };
    let Some(outcome) = advance(merge, &mut journal, &mut home).transpose() else { return };
    notices.write(match outcome {
        Ok(count @ 0) => Notice::news(tr!(locale, "merged", file = &*file, count)),
        Ok(count) => Notice::problem(tr!(locale, "merged", file = &*file, count)),
        Err(cause) => Notice::problem(tr!(locale, "cannot-merge", file = &*file, cause)),
    });
    transfers.merge = None;
    redraw.draw_again();
}

/// Once it has ended, gives how many parts were left out.
fn advance(
    merge: &mut Merge,
    journal: &mut Journal,
    home: &mut Home,
) -> Result<Option<usize>, Phrase> {
    let levels = home.levels_folder();
    match merge {
        Merge::Reading(job) => {
            if let Some(imported) =
                Job::finished(job).transpose().map_err(|rejection| rejection.cause())?
            {
                *merge = Merge::Storing(
                    imported.left_out,
                    journal.take_stock(&levels).map_err(|it| io_cause(&it))?,
                );
                let entries = imported.entries(journal);
                journal.merge(entries);
            }
            Ok(None)
        }
        Merge::Storing(left_out, ours) => {
            let Some(()) = journal.merged().transpose().map_err(|error| io_cause(&error))? else {
                return Ok(None);
            };
            let removed = journal.remove_former_levels(&levels, std::mem::take(ours));
            if let Err(error) = removed.and(journal.write_arrivals(&levels)) {
                home.report(&levels, Problem::Unwritable(error));
            }
            Ok(Some(*left_out))
        }
    }
}
