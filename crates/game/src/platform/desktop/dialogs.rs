//! The clipboard, dropped files and the system's file dialog.

use std::path::Path;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use puzzle_core::MAX_INPUT_BYTES;

use crate::platform::exchanged::{Exchange, Exchanged};
use crate::platform::exported::{self, is_exported_progress};
use crate::platform::files::{file_name_for, printable_path, read_at_most, write_atomically};
use crate::platform::frames::Redraw;
use crate::platform::job::Job;

#[derive(Resource, Default)]
pub(crate) struct FileDialog(Option<Job<Exchanged>>);

pub(crate) fn ask_system(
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
            Exchange::Paste => {
                match (clipboard.fetch_image(), clipboard.fetch_text().poll_result()) {
                    // A spreadsheet copies its cells as a picture too, and a browser an image with its address.
                    (_, Some(Ok(text))) if text.contains(['\t', '\n']) => Exchanged::Pasted(text),
                    (Ok(image), _) => {
                        Exchanged::Pixels(image.size().into(), image.data.unwrap_or_default())
                    }
                    (_, Some(Ok(text))) => Exchanged::Pasted(text),
                    _ => Exchanged::NothingToPaste,
                }
            }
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

pub(crate) fn collect(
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
    // One byte past the limit is enough for a reader to refuse the file.
    let contents = read_at_most(path, MAX_INPUT_BYTES + 1).and_then(|bytes| {
        if is_exported_progress(&bytes) {
            read_at_most(path, exported::MOST_BYTES + 1)
        } else if puzzle_vision::is_picture(&bytes) {
            read_at_most(path, puzzle_vision::MAX_BYTES + 1)
        } else {
            Ok(bytes)
        }
    });
    Exchanged::File { name, contents }
}
