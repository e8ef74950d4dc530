//! From the command line to the first screen.

use std::io;
use std::path::PathBuf;

use bevy::app::Plugins;
use bevy::prelude::*;
use clap::Parser;
use puzzle_core::{MAX_INPUT_BYTES, ReadError, Reader};

use crate::interface::locale::{Locale, io_cause};
use crate::interface::settings::Settings;
use crate::interface::ui::Action;
use crate::platform::engine;
use crate::platform::engine::StartError;
use crate::platform::files::{printable_path, read_at_most};
use crate::platform::workarounds::run_on_one_thread;
use crate::play::board::registry::Puzzles;
use crate::shell::{FirstScreen, ShellPlugin, load_settings_and_words};
use crate::tr;

#[cfg(not(target_family = "wasm"))]
use crate::platform::desktop::console::{self, complain};
#[cfg(target_family = "wasm")]
use crate::platform::web::{page, workers};
#[cfg(not(target_family = "wasm"))]
use crate::play::progress::migration::folder::Converters;
#[cfg(not(target_family = "wasm"))]
use crate::progress_command::ProgressCommand;

/// Classic puzzles, with solvers that hint and coach. With no arguments, shows the title screen.
#[derive(Parser, Debug, Default)]
#[command(name = "popslide", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[cfg(not(target_family = "wasm"))]
    #[command(subcommand)]
    command: Option<WithoutWindow>,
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
    /// A page that has been reloaded goes back to its puzzle, and to its game if it showed one.
    #[arg(skip)]
    reloaded: Option<(String, bool)>,
}

#[cfg(not(target_family = "wasm"))]
#[derive(clap::Subcommand, Debug)]
enum WithoutWindow {
    Progress(ProgressCommand),
}

/// Why the game cannot start.
#[derive(Debug)]
pub(crate) enum LaunchError {
    NeedsPuzzle,
    TakesNoFiles,
    Unopened(PathBuf, io::Error),
    Unread(PathBuf, ReadError),
    Engine(StartError),
}

impl LaunchError {
    pub fn message(&self, locale: &Locale) -> String {
        match self {
            Self::NeedsPuzzle => tr!(locale, "seed-needs-puzzle"),
            Self::TakesNoFiles => tr!(locale, "takes-no-files"),
            Self::Unopened(path, error) => {
                format!("{}: {}", printable_path(path), locale.say(&io_cause(error)))
            }
            Self::Unread(path, error) => {
                format!("{}: {}", printable_path(path), locale.say(&error.message()))
            }
            Self::Engine(StartError::NoAdapter) => tr!(locale, "no-adapter"),
            Self::Engine(StartError::NoDisplay) => tr!(locale, "no-display"),
            Self::Engine(StartError::Other(detail)) => tr!(locale, "cannot-start", detail = detail),
        }
    }
}

/// Runs the game with these puzzle plugins, as the command line asks, until its window closes.
pub fn run<M>(puzzles: impl Plugins<M>) -> AppExit {
    let mut app = App::new();
    app.add_plugins(puzzles);
    #[cfg(target_family = "wasm")]
    if workers::is_worker() {
        workers::serve();
        return AppExit::Success;
    }
    let arguments = parse_arguments(app.world_mut().get_resource_or_init::<Puzzles>().as_ref());
    #[cfg(not(target_family = "wasm"))]
    if let Some(WithoutWindow::Progress(command)) = &arguments.command {
        return run_without_window(command, &mut app);
    }
    let started = prepare(&mut app, &arguments).and_then(|()| {
        let size = app.world().resource::<Settings>().window_size();
        engine::start(&mut app, size).map_err(LaunchError::Engine)
    });
    if let Err(error) = started {
        complain(&error.message(app.world().resource()));
        return AppExit::from_code(if matches!(error, LaunchError::Engine(_)) { 1 } else { 2 });
    }
    app.add_plugins(ShellPlugin);
    run_on_one_thread(&mut app);
    app.run()
}

#[cfg(not(target_family = "wasm"))]
fn run_without_window(command: &ProgressCommand, app: &mut App) -> AppExit {
    use std::io::Write;
    load_settings_and_words(app);
    let world = app.init_resource::<Converters>().world();
    let locale = world.resource::<Locale>();
    let mut warn = |phrase| eprintln!("popslide: {}", locale.say(&phrase));
    let output = command.run(world.resource(), world.resource(), locale, &mut warn);
    match output.and_then(|text| writeln!(io::stdout(), "{text}").map_err(|error| io_cause(&error)))
    {
        Ok(()) => AppExit::Success,
        Err(cause) => {
            warn(cause);
            AppExit::from_code(2)
        }
    }
}

#[cfg(not(target_family = "wasm"))]
fn parse_arguments(puzzles: &Puzzles) -> Arguments {
    use clap::{CommandFactory, FromArgMatches};
    console::attach();
    let names: Vec<&'static str> = puzzles.iter().map(|puzzle| puzzle.id).collect();
    let command = Arguments::command().mut_args(|argument| match argument.get_id().as_str() {
        "puzzle" => argument.value_parser(names.clone()),
        _ => argument,
    });
    Arguments::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}

#[cfg(target_family = "wasm")]
fn parse_arguments(puzzles: &Puzzles) -> Arguments {
    // A page that is reloaded, as a phone does to free memory, goes on where it was.
    let place = page::last_place();
    let reloaded = Some((place.trim_end_matches("/play").to_owned(), place.ends_with("/play")));
    let puzzle = page::parameter("puzzle").filter(|id| puzzles.iter().any(|it| it.id == id));
    let seed = page::parameter("seed").and_then(|seed| seed.parse().ok());
    Arguments { seed: seed.filter(|_| puzzle.is_some()), puzzle, reloaded, ..default() }
}

#[cfg(target_family = "wasm")]
fn complain(message: &str) {
    wasm_bindgen::throw_str(message);
}

/// All that comes before the engine, so that a bad file is reported without opening a window.
pub(crate) fn prepare(app: &mut App, arguments: &Arguments) -> Result<(), LaunchError> {
    load_settings_and_words(app);
    let puzzles = app.world().resource::<Puzzles>();
    let reloaded = arguments.reloaded.as_ref().and_then(|(id, was_in_game)| {
        Some((puzzles.iter().find(|it| it.id == id)?.id, *was_in_game))
    });
    if let Some((puzzle, was_in_game)) = reloaded {
        app.insert_resource(FirstScreen::Reloaded { puzzle, was_in_game });
    } else if arguments.resume {
        app.insert_resource(FirstScreen::LastGame);
    } else if let Some(opener) = opener(arguments, app.world().resource())? {
        app.insert_resource(FirstScreen::Opened(opener));
    }
    Ok(())
}

/// Nothing, where the arguments leave the choice to the shell.
fn opener(arguments: &Arguments, puzzles: &Puzzles) -> Result<Option<Action>, LaunchError> {
    let named = puzzles.iter().find(|puzzle| arguments.puzzle.as_deref() == Some(puzzle.id));
    let Some(puzzle) = named.or(puzzles.first().filter(|_| puzzles.len() == 1)) else {
        return arguments.seed.map_or(Ok(None), |_| Err(LaunchError::NeedsPuzzle));
    };
    Ok(Some(match (arguments.file.clone(), arguments.seed) {
        (Some(path), _) => {
            let read_level = puzzle.read_level.ok_or(LaunchError::TakesNoFiles)?;
            let bytes = read_at_most(&path, MAX_INPUT_BYTES + 1)
                .map_err(|error| LaunchError::Unopened(path.clone(), error))?;
            read_level(Reader::new(&bytes).with_level(arguments.level))
                .map_err(|error| LaunchError::Unread(path, error))?
        }
        (None, Some(seed)) => (puzzle.deal)(seed),
        (None, None) => puzzle.resume.clone(),
    }))
}
