//! Opening what was pasted, dropped or chosen, as whichever puzzle it is.

use bevy::prelude::*;
use puzzle_core::{Fit, Phrase, ReadError, phrase};

use super::picture::ArrivedPicture;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Go, PuzzleId, Screen};
use crate::interface::ui::{Action, Layer, Ui, button, dialog, paragraph};
use crate::platform::exchange::{Exchange, Exchanged, SystemExchange};
use crate::platform::exported::is_exported_progress;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::board::registry::Puzzles;
use crate::tr;

/// The ways to open a text that reads as several puzzles, or hardly as any, while the player chooses.
#[derive(Resource, Default)]
struct Undecided {
    readings: Vec<(PuzzleId, Action)>,
    /// The key of the text that says why.
    why: &'static str,
}

pub(crate) fn plugin(app: &mut App) {
    let can_receive = |puzzles: Res<Puzzles>| puzzles.can_receive();
    app.init_resource::<Undecided>()
        .add_systems(
            Respond,
            (
                ask_on_shortcut.in_set(Step::Shortcuts),
                open_arrivals.in_set(Step::Exchange).after(SystemExchange),
            )
                .run_if(can_receive),
        )
        .add_systems(
            Update,
            ask_which_puzzle.in_set(Phase::Describe).run_if(in_state(Dialog::WhichPuzzle)),
        );
}

fn ask_on_shortcut(input: Res<Input>, mut requests: MessageWriter<Exchange>) {
    requests.write(match *input {
        Input::Key(Shortcut::Paste) => Exchange::Paste,
        Input::Key(Shortcut::Open) => Exchange::Open,
        _ => return,
    });
}

fn open_arrivals(
    mut answers: MessageReader<Exchanged>,
    (puzzles, screen, locale): (Res<Puzzles>, Res<State<Screen>>, Res<Locale>),
    mut commands: Commands,
) {
    for answer in answers.read() {
        if let Some(picture) = ArrivedPicture::of(answer) {
            let readers = Vec::from_iter(
                puzzles.iter().filter_map(|it| Some((it.id, it.read_picture.clone()?))),
            );
            commands.insert_resource(picture);
            match readers.iter().find(|(id, _)| screen.puzzle() == Some(id) || readers.len() == 1) {
                Some((_, reader)) => reader.take(&mut commands),
                None if readers.is_empty() => {
                    _ = commands.write_message(Notice::problem(tr!(locale, "takes-no-pictures")))
                }
                None => {
                    commands.insert_resource(Undecided { readings: readers, why: "which-picture" });
                    commands.write_message(Go::Open(Dialog::WhichPuzzle));
                }
            }
            continue;
        }
        let (from, bytes) = match answer {
            Exchanged::Pasted(text) if !is_exported_progress(text.as_bytes()) => {
                (phrase!("the-clipboard"), text.as_bytes())
            }
            Exchanged::Link(link) => (phrase!("the-link"), link.as_bytes()),
            Exchanged::File { name, contents: Ok(bytes) } if !is_exported_progress(bytes) => {
                (Phrase::verbatim(name), &bytes[..])
            }
            _ => continue,
        };
        let (fit, readings) = readings(bytes, &puzzles, screen.puzzle());
        // A file or a link was meant to be opened, but anything can be on the clipboard.
        let is_doubtful = fit == Fit::Doubtful && matches!(answer, Exchanged::Pasted(_));
        match readings {
            Ok(readings) if readings.len() == 1 && !is_doubtful => {
                readings[0].1.take(&mut commands)
            }
            Ok(readings) => {
                commands.insert_resource(Undecided {
                    readings,
                    why: if is_doubtful { "hardly-a-board" } else { "which-puzzle-why" },
                });
                commands.write_message(Go::Open(Dialog::WhichPuzzle));
            }
            Err(errors) => {
                let mut causes =
                    Vec::from_iter(errors.iter().map(|error| locale.say(&error.message())));
                causes.dedup();
                commands.write_message(Notice::problem(tr!(
                    locale,
                    "cannot-open",
                    from,
                    cause = causes.join(" / ")
                )));
            }
        }
    }
}

/// Of the puzzles that the bytes fit best: as the one on screen if they can be that, or else as
/// each that they can be.
fn readings(
    bytes: &[u8],
    puzzles: &Puzzles,
    on_screen: Option<PuzzleId>,
) -> (Fit, Result<Vec<(PuzzleId, Action)>, Vec<ReadError>>) {
    let (mut readings, mut errors) = (Vec::new(), Vec::new());
    let all = Vec::from_iter(puzzles.iter().filter_map(|it| Some((it.id, it.receive?(bytes)))));
    let best = all.iter().map(|&(_, (fit, _))| fit).max().unwrap_or(Fit::No);
    for (id, (_, reading)) in all.into_iter().filter(|&(_, (fit, _))| fit == best) {
        match reading {
            Ok(opener) if Some(id) == on_screen => return (best, Ok(vec![(id, opener)])),
            Ok(opener) => readings.push((id, opener)),
            Err(error) => errors.push(((error.is_other_puzzle(), Some(id) != on_screen), error)),
        }
    }
    // The error worth telling is from the puzzle that the text was most likely meant for.
    let least = errors.iter().map(|&(unlikeliness, _)| unlikeliness).min();
    let errors = errors.into_iter().filter(|&(it, _)| Some(it) == least).map(|(_, error)| error);
    (best, if readings.is_empty() { Err(errors.collect()) } else { Ok(readings) })
}

fn ask_which_puzzle(undecided: Res<Undecided>, mut ui: Ui) {
    let locale = &ui.locale;
    let choices =
        undecided.readings.iter().map(|(id, opener)| button(tr!(locale, *id)).does(opener.clone()));

    let body = [paragraph(tr!(locale, undecided.why))].into_iter().chain(choices);
    let cancel = button(tr!(locale, "cancel")).sends(Go::Back);
    let card = dialog(tr!(locale, "which-puzzle"), 400.0, body.chain([cancel]));
    ui.show(Layer::Dialog, card);
}
