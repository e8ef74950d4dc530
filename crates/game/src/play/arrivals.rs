//! Opening what was pasted, dropped or chosen, as whichever puzzle it is.

use bevy::prelude::*;

use super::registry::{PuzzleEntry, Puzzles};
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Dialog, Go, Screen};
use crate::interface::ui::{Layer, Ui, button, dialog, paragraph};
use crate::platform::exchange::{Exchange, Exchanged, SystemExchange};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::platform::store::bundle::is_bundle;
use crate::tr;

/// Text that reads as several puzzles, kept while the player chooses.
#[derive(Resource, Default)]
struct Undecided {
    bytes: Vec<u8>,
    puzzles: Vec<PuzzleEntry>,
}

pub(super) fn plugin(app: &mut App) {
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
    locale: Res<Locale>,
    mut commands: Commands,
) {
    for answer in answers.read() {
        let (from, bytes) = match answer {
            Exchanged::Pasted(text) => (tr!(locale, "the-clipboard"), text.clone().into_bytes()),
            Exchanged::Link(link) => (tr!(locale, "the-link"), link.clone().into_bytes()),
            Exchanged::File { name, contents: Ok(bytes) } if !is_bundle(bytes) => {
                (name.clone(), bytes.clone())
            }
            _ => continue,
        };
        commands.queue(|world: &mut World| open(world, from, bytes));
    }
}

/// Opens the bytes as the puzzle on screen if they can be that, or else as the only one they can be.
fn open(world: &mut World, from: String, bytes: Vec<u8>) {
    let on_screen = world.resource::<State<Screen>>().puzzle();
    let (mut readings, mut errors) = (Vec::new(), Vec::new());
    for puzzle in world.resource::<Puzzles>().iter() {
        let Some(receive) = puzzle.receive else { continue };
        match receive(&bytes) {
            Ok(opener) => readings.push((puzzle.clone(), opener)),
            Err(error) => errors.push((puzzle.id, error)),
        }
    }
    if readings.iter().any(|(puzzle, _)| Some(puzzle.id) == on_screen) {
        readings.retain(|(puzzle, _)| Some(puzzle.id) == on_screen);
    }
    if readings.len() > 1 {
        let puzzles = readings.into_iter().map(|(puzzle, _)| puzzle).collect();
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
    let choices =
        undecided.puzzles.iter().filter_map(|puzzle| Some((puzzle.id, puzzle.receive?))).map(
            |(id, receive)| {
                button(tr!(locale, id)).on_press(move |world| {
                    if let Ok(opener) = receive(&world.resource::<Undecided>().bytes) {
                        opener(world);
                    }
                })
            },
        );
    let body = [paragraph(tr!(locale, "which-puzzle-why"))].into_iter().chain(choices);
    let cancel = button(tr!(locale, "cancel")).sends(Go::Back);
    let card = dialog(tr!(locale, "which-puzzle"), 400.0, body.chain([cancel]));
    ui.show(Layer::Dialog, card);
}
