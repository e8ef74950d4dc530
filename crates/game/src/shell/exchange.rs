//! Boards that come in by paste or drop, and codes that go out to the clipboard.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use puzzle_core::MAX_INPUT_BYTES;

use super::input::Input;
use super::keys::Shortcut;
use super::locale::{Locale, tr};
use super::notice::Notice;
use super::registry::{PuzzleEntry, Puzzles};
use super::screen::{Dialog, Go, Screen};
use super::ui::{Layer, Ui, button, dialog, paragraph};
use super::{Phase, Respond, Step};

#[derive(Message, Clone, Debug)]
pub(crate) enum Exchange {
    Copy(String),
    Paste,
}

/// Bytes to open as whichever puzzle they are. `from` is named in an error.
#[derive(Message, Clone, Debug)]
pub(crate) struct Arrival {
    pub from: String,
    pub bytes: Vec<u8>,
}

/// The one system that touches the real clipboard.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SystemClipboard;

/// Text that reads as several puzzles, kept while the player chooses.
#[derive(Resource, Default)]
struct Undecided {
    bytes: Vec<u8>,
    puzzles: Vec<PuzzleEntry>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exchange>()
        .add_message::<Arrival>()
        .init_resource::<Undecided>()
        .add_systems(
            Respond,
            (
                paste_on_shortcut.in_set(Step::Shortcuts),
                (use_clipboard.in_set(SystemClipboard), open_arrivals)
                    .chain()
                    .in_set(Step::Exchange),
            ),
        )
        .add_systems(Update, read_dropped_files.in_set(Phase::Gather))
        .add_systems(
            Update,
            ask_which_puzzle.in_set(Phase::Describe).run_if(in_state(Dialog::WhichPuzzle)),
        );
}

/// Reads one byte past the limit at most, which is enough for the reader to refuse the file.
pub(crate) fn read_file(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A path with nothing in it that a terminal would obey.
pub(crate) fn printable(path: impl AsRef<Path>) -> String {
    puzzle_core::printable(&path.as_ref().to_string_lossy())
}

fn paste_on_shortcut(input: Res<Input>, mut requests: MessageWriter<Exchange>) {
    if input.is(Shortcut::Paste) {
        requests.write(Exchange::Paste);
    }
}

fn read_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    locale: Res<Locale>,
    mut arrivals: MessageWriter<Arrival>,
    mut notices: MessageWriter<Notice>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        let from = printable(path.file_name().unwrap_or_default());
        match read_file(path).map_err(|error| locale.io_error(&error)) {
            Ok(bytes) => _ = arrivals.write(Arrival { from, bytes }),
            Err(cause) => {
                _ = notices.write(Notice::problem(tr!(
                    locale,
                    "cannot-open",
                    from = from,
                    cause = cause
                )))
            }
        }
    }
}

fn use_clipboard(
    mut requests: MessageReader<Exchange>,
    mut clipboard: ResMut<Clipboard>,
    locale: Res<Locale>,
    mut notices: MessageWriter<Notice>,
    mut arrivals: MessageWriter<Arrival>,
) {
    for request in requests.read().cloned() {
        match request {
            Exchange::Copy(code) => {
                notices.write(match clipboard.set_text(code.clone()) {
                    Ok(()) => Notice::news(tr!(locale, "copied", code = code)),
                    Err(_) => Notice::problem(tr!(locale, "cannot-copy", code = code)),
                });
            }
            Exchange::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(pasted)) => {
                    let from = tr!(locale, "the-clipboard");
                    arrivals.write(Arrival { from, bytes: pasted.into_bytes() });
                }
                _ => _ = notices.write(Notice::problem(tr!(locale, "cannot-paste"))),
            },
        }
    }
}

fn open_arrivals(mut arrivals: MessageReader<Arrival>, mut commands: Commands) {
    for arrival in arrivals.read().cloned() {
        commands.queue(|world: &mut World| open(world, arrival));
    }
}

/// Opens the bytes as the puzzle on screen if they can be that, or else as the only one they can be.
fn open(world: &mut World, Arrival { from, bytes }: Arrival) {
    let on_screen = world.resource::<State<Screen>>().puzzle();
    let (mut readings, mut errors) = (Vec::new(), Vec::new());
    for &puzzle in world.resource::<Puzzles>().iter() {
        match (puzzle.receive)(&bytes) {
            Ok(opener) => readings.push((puzzle, opener)),
            Err(error) => errors.push((puzzle.id, error)),
        }
    }
    if readings.iter().any(|(puzzle, _)| Some(puzzle.id) == on_screen) {
        readings.retain(|(puzzle, _)| Some(puzzle.id) == on_screen);
    }
    if readings.len() > 1 {
        let puzzles = readings.iter().map(|&(puzzle, _)| puzzle).collect();
        world.insert_resource(Undecided { bytes, puzzles });
        world.write_message(Go::Open(Dialog::WhichPuzzle));
    } else if let Some((_, opener)) = readings.pop() {
        opener(world);
    } else {
        // The error worth telling is from the puzzle that the text was most likely meant for.
        let unlikeliness = |(puzzle, error): &(_, puzzle_core::ReadError)| {
            (error.is_other_puzzle(), Some(*puzzle) != on_screen)
        };
        let least = errors.iter().map(unlikeliness).min();
        let locale = world.resource::<Locale>();
        let mut causes: Vec<String> =
            (errors.iter().filter(|error| Some(unlikeliness(error)) == least))
                .map(|(_, error)| locale.pick(&error.words()).to_owned())
                .collect();
        causes.dedup();
        let message = tr!(locale, "cannot-open", from = from, cause = causes.join(" / "));
        world.write_message(Notice::problem(message));
    }
}

fn ask_which_puzzle(undecided: Res<Undecided>, mut ui: Ui) {
    let locale = &ui.locale;
    let choices = undecided.puzzles.iter().map(|&puzzle| {
        button(tr!(locale, puzzle.id)).on_press(move |world| {
            if let Ok(opener) = (puzzle.receive)(&world.resource::<Undecided>().bytes) {
                opener(world);
            }
        })
    });
    let body = [paragraph(tr!(locale, "which-puzzle-why"))].into_iter().chain(choices);
    let cancel = button(tr!(locale, "cancel")).sends(Go::Back);
    let card = dialog(tr!(locale, "which-puzzle"), 400.0, body.chain([cancel]));
    ui.show(Layer::Dialog, card);
}
