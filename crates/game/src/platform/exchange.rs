//! The clipboard, dropped files and the system's file dialog.

use std::io;
use std::path::Path;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::files::{printable_path, read_input, write_atomically};
use super::frames::Redraw;
use super::job::Job;
use super::schedule::{Phase, Respond, Step};

/// Asks the system for something.
#[derive(Message, Clone, Debug)]
pub(crate) enum Exchange {
    Copy(String),
    Paste,
    Open,
    /// Asks where to write a file, suggesting `name`, which may be any text with an extension.
    Save {
        name: String,
        contents: Vec<u8>,
    },
}

/// What came of an [`Exchange`], or of a drop.
#[derive(Message, Debug)]
pub(crate) enum Exchanged {
    Copied(String),
    NotCopied(String),
    Pasted(String),
    NothingToPaste,
    File {
        name: String,
        contents: io::Result<Vec<u8>>,
    },
    /// The file dialog closed with no choice, or never opened.
    NoFile,
    Saved {
        name: String,
        outcome: io::Result<()>,
    },
    /// The dialog for saving closed with no choice, or never opened.
    NotSaved,
}

/// The systems that touch the real clipboard and dialog.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SystemExchange;

#[derive(Resource, Default)]
struct FileDialog(Option<Job<Exchanged>>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exchange>()
        .add_message::<Exchanged>()
        .init_resource::<FileDialog>()
        .add_systems(Respond, ask_system.in_set(SystemExchange).in_set(Step::Exchange))
        .add_systems(Update, collect_files.in_set(Phase::Gather));
}

fn ask_system(
    mut requests: MessageReader<Exchange>,
    mut clipboard: ResMut<Clipboard>,
    mut dialog: ResMut<FileDialog>,
    redraw: Res<Redraw>,
    mut answers: MessageWriter<Exchanged>,
) {
    for request in requests.read().cloned() {
        answers.write(match request {
            Exchange::Copy(code) => match clipboard.set_text(code.clone()) {
                Ok(()) => Exchanged::Copied(code),
                Err(_) => Exchanged::NotCopied(code),
            },
            Exchange::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => Exchanged::Pasted(text),
                _ => Exchanged::NothingToPaste,
            },
            Exchange::Open => {
                dialog.0.get_or_insert_with(|| Job::awaiting(&redraw, choose_file()));
                continue;
            }
            Exchange::Save { name, contents } => {
                dialog.0.get_or_insert_with(|| Job::awaiting(&redraw, save_file(&name, contents)));
                continue;
            }
        });
    }
}

fn choose_file() -> impl Future<Output = Exchanged> {
    let choice = rfd::AsyncFileDialog::new().pick_file();
    async { choice.await.map_or(Exchanged::NoFile, |file| read(file.path())) }
}

fn save_file(name: &str, contents: Vec<u8>) -> impl Future<Output = Exchanged> + use<> {
    let choice = rfd::AsyncFileDialog::new().set_file_name(file_name_for(name)).save_file();
    async move {
        choice.await.map_or(Exchanged::NotSaved, |file| Exchanged::Saved {
            name: printable_path(file.path()),
            outcome: write_atomically(file.path(), &contents),
        })
    }
}

/// Without what some system takes for a folder, or refuses in a name.
fn file_name_for(name: &str) -> String {
    const LONGEST_STEM: usize = 60;
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let safe = |it: char| if it.is_control() || r#"/\:*?"<>|"#.contains(it) { '_' } else { it };
    let stem: String = stem.trim_matches(['.', ' ']).chars().take(LONGEST_STEM).map(safe).collect();
    format!("{}.{extension}", if stem.is_empty() { "popslide" } else { &stem })
}

fn collect_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut dialog: ResMut<FileDialog>,
    mut answers: MessageWriter<Exchanged>,
) {
    answers.write_batch(Job::finished(&mut dialog.0));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            answers.write(read(path_buf));
        }
    }
}

fn read(path: &Path) -> Exchanged {
    let name = printable_path(path.file_name().unwrap_or_default());
    Exchanged::File { name, contents: read_input(path) }
}

#[test]
fn a_suggested_name_leads_to_no_other_folder() {
    assert_eq!(file_name_for("../横刀: a\\b.ron"), "_横刀_ a_b.ron");
    assert_eq!(file_name_for("...svg"), "popslide.svg");
}
