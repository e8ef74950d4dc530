//! From the command line to the first screen.

use std::path::PathBuf;

use bevy::app::Plugins;
use bevy::prelude::*;
use clap::Parser;

use super::exchange::{printable, read_file};
use super::locale::{Locale, tr};
use super::registry::{Opener, Puzzles};
use super::screen::Screen;
use super::store::Store;
use super::{assets, engine, settings};

/// Classic puzzles, with solvers that hint and coach. With no arguments, shows the title screen.
#[derive(Parser, Debug, Default)]
#[command(name = "popslide", version)]
pub(crate) struct Arguments {
    /// Go straight onto a board of this puzzle
    puzzle: Option<String>,
    /// Board text, a share code or a level file to play
    file: Option<PathBuf>,
    /// Which level of the file to play, counting from 1
    #[arg(long, value_name = "N", requires = "file")]
    level: Option<usize>,
    /// Deal the board of this seed
    #[arg(long, value_name = "N", conflicts_with = "file")]
    seed: Option<u64>,
    /// Go straight back into the last unfinished game
    #[arg(long = "continue", conflicts_with_all = ["puzzle", "seed"])]
    resume: bool,
}

/// Runs the game with these puzzle plugins, as the command line asks, until its window closes.
pub fn run<M>(puzzles: impl Plugins<M>) -> AppExit {
    let mut app = App::new();
    app.add_plugins(puzzles);
    let arguments = parse_arguments(app.world_mut().get_resource_or_init::<Puzzles>().as_ref());
    let started = prepare(&mut app, &arguments, Store::in_usual_folder())
        .map_err(|message| (message, 2))
        .and_then(|()| engine::start(&mut app).map_err(|message| (message, 1)));
    if let Err((message, status)) = started {
        eprintln!("popslide: {message}");
        return AppExit::from_code(status);
    }
    app.add_plugins(super::plugin).run()
}

fn parse_arguments(puzzles: &Puzzles) -> Arguments {
    use clap::{CommandFactory, FromArgMatches};
    let names: Vec<&'static str> = puzzles.iter().map(|puzzle| puzzle.id).collect();
    let command = Arguments::command().mut_args(|argument| match argument.get_id().as_str() {
        "puzzle" => argument.value_parser(names.clone()),
        _ => argument,
    });
    Arguments::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}

/// All that comes before the engine, so that a bad file is reported without opening a window.
pub(crate) fn prepare(app: &mut App, arguments: &Arguments, store: Store) -> Result<(), String> {
    app.insert_resource(store);
    settings::load(app.world_mut());
    assets::embed(app);
    let opener = opener(arguments, app.world().resource(), app.world().resource())?;
    app.insert_resource(FirstScreen(Some(opener)));
    Ok(())
}

fn opener(arguments: &Arguments, puzzles: &Puzzles, locale: &Locale) -> Result<Opener, String> {
    if arguments.resume {
        return Ok(Box::new(|world| match world.resource::<Puzzles>().last_played(world) {
            Some((puzzle, _)) => (puzzle.resume)(world),
            None => world.resource_mut::<NextState<Screen>>().set(Screen::Title),
        }));
    }
    let named = puzzles.iter().find(|puzzle| arguments.puzzle.as_deref() == Some(puzzle.id));
    let Some(puzzle) = named.or(puzzles.first().filter(|_| puzzles.len() == 1)) else {
        return match arguments.seed {
            Some(_) => Err(tr!(locale, "seed-needs-puzzle")),
            None => {
                Ok(Box::new(|world| world.resource_mut::<NextState<Screen>>().set(Screen::Title)))
            }
        };
    };
    match (&arguments.file, arguments.seed) {
        (Some(path), _) => read_file(path)
            .map_err(|error| locale.io_error(&error))
            .and_then(|bytes| {
                (puzzle.read_level)(&bytes, arguments.level)
                    .map_err(|error| locale.pick(&error.words()).to_owned())
            })
            .map_err(|cause| format!("{}: {cause}", printable(path))),
        (None, Some(seed)) => (puzzle.deal)(seed).ok_or_else(|| tr!(locale, "seed-needs-puzzle")),
        (None, None) => Ok(Box::new(puzzle.resume)),
    }
}

/// What to do once the assets have loaded.
#[derive(Resource)]
struct FirstScreen(Option<Opener>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Loaded), open_first_screen);
}

fn open_first_screen(world: &mut World) {
    if let Some(open) = world.resource_mut::<FirstScreen>().0.take() {
        open(world);
    }
}
