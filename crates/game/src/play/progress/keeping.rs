//! Opens the journal, keeps it up to date with the database, and tells the player what goes wrong.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use puzzle_core::{Phrase, phrase};

use super::journal::Journal;
use super::migration::converter::Fault;
use super::migration::folder::{Converters, migrate};
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::Screen;
use crate::interface::theme::Role;
use crate::interface::ui::{Layer, Ui, row, text};
use crate::platform::files::printable_path;
use crate::platform::format::Problem;
use crate::platform::frames::Redraw;
use crate::platform::home::Home;
use crate::platform::rows::Recovery;
use crate::platform::schedule::Phase;
use crate::platform::store::DATABASE_FILE;
use crate::tr;

/// Between two tries at old files that cannot be read for the moment, or new ones that cannot be written.
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Converters>()
        .init_resource::<FilesDue>()
        .add_systems(PreStartup, (open, poll, settle_files).chain())
        .add_systems(PreUpdate, (look_for_news, poll, settle_files).chain())
        .add_systems(Update, tell_of_loading.in_set(Phase::Describe));
    #[cfg(target_family = "wasm")]
    app.add_systems(Update, guard_against_clearing.in_set(Phase::Think));
}

/// When the files beside the database are next to be brought into line with it.
#[derive(Resource)]
struct FilesDue(Option<Duration>);

impl Default for FilesDue {
    fn default() -> Self {
        Self(Some(Duration::ZERO))
    }
}

fn open(home: Res<Home>, puzzles: Res<Converters>, redraw: Res<Redraw>, mut commands: Commands) {
    commands.insert_resource(Journal::open(&home.path, puzzles.no_entries(), redraw.waker()));
}

/// Asks the browser to keep its storage once a game has been finished, and says so if it will not.
#[cfg(target_family = "wasm")]
fn guard_against_clearing(
    (journal, screen, locale): (Res<Journal>, Res<State<Screen>>, Res<Locale>),
    mut has_asked: Local<bool>,
    mut notices: MessageWriter<Notice>,
) {
    use crate::interface::screen::Page;
    use crate::platform::web::page;

    // At home there is no board for a question or a notice to cover.
    let Screen::Of(puzzle, Page::Home) = **screen else { return };
    if journal.of(puzzle).past.all().len() > 0 && !std::mem::replace(&mut *has_asked, true) {
        page::ask_to_keep();
    }
    if page::take_warning_of_clearing() {
        notices.write(Notice::problem(tr!(locale, "storage-may-be-cleared")));
    }
}

/// Another copy of the game may have been at work.
fn look_for_news(
    mut focus: MessageReader<WindowFocused>,
    screen: Res<State<Screen>>,
    journal: Res<Journal>,
) {
    let is_due = focus.read().filter(|change| change.focused).count() > 0 || screen.is_changed();
    if is_due && !matches!(**screen, Screen::Loading | Screen::Loaded) {
        journal.refresh();
    }
}

fn poll(
    mut journal: ResMut<Journal>,
    mut home: ResMut<Home>,
    locale: Res<Locale>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let (polled, path) = (journal.bypass_change_detection().poll(), home.path.join(DATABASE_FILE));
    if polled.has_changed {
        journal.set_changed();
    }
    if polled.has_more {
        redraw.draw_again();
    }
    polled.problems.into_iter().for_each(|problem| home.report(&path, problem));
    if polled.is_writable {
        home.report_mended(&path);
    }
    for recovery in &polled.recoveries {
        commands.write_message(Notice::problem(locale.say(&news_of(recovery))));
    }
}

pub(crate) fn news_of(Recovery { set_aside, backup }: &Recovery) -> Phrase {
    let name = |path: &PathBuf| printable_path(path.file_name().unwrap_or_default());
    let loss = set_aside
        .as_ref()
        .map_or(phrase!("database-missing"), |it| phrase!("database-damaged", file = name(it)));
    backup.as_ref().map_or(phrase!("no-backup", loss = &loss), |it| {
        phrase!("backup-restored", loss = &loss, file = name(it))
    })
}

/// Takes in the files of earlier releases, and writes the levels that a merge left unwritten.
fn settle_files(
    mut due: ResMut<FilesDue>,
    mut journal: ResMut<Journal>,
    (puzzles, locale): (Res<Converters>, Res<Locale>),
    (time, mut redraw): (Res<Time<Real>>, ResMut<Redraw>),
    mut home: ResMut<Home>,
    mut has_migrated: Local<bool>,
    mut commands: Commands,
) {
    let Some(when) = due.0.filter(|_| journal.is_open) else { return };
    if when > time.elapsed() {
        return redraw.wake_in(when - time.elapsed());
    }
    let mut tries_again = !journal.is_complete;
    if !std::mem::replace(&mut *has_migrated, true) {
        for (path, fault) in migrate(&home.path, &puzzles, &mut journal) {
            *has_migrated &= !matches!(fault, Fault::Problem(Problem::Unreadable(_)));
            match fault {
                Fault::Problem(problem) => home.report(&path, problem),
                fault => {
                    let (file, cause) = (printable_path(path), fault.cause());
                    commands.write_message(Notice::problem(tr!(
                        locale,
                        "file-damaged",
                        file,
                        cause
                    )));
                }
            }
        }
    }
    let folder = home.levels_folder();
    if let Some(error) =
        journal.is_complete.then(|| journal.write_arrivals(&folder).err()).flatten()
    {
        home.report(&folder, Problem::Unwritable(error));
        tries_again = true;
    }
    due.0 = (tries_again || !*has_migrated).then(|| time.elapsed() + TRY_AGAIN_AFTER);
}

/// Or a player with years of games would think for a moment that their stars were gone.
fn tell_of_loading(journal: Res<Journal>, screen: Res<State<Screen>>, mut ui: Ui) {
    if journal.is_open && !journal.is_complete && !screen.has_board() {
        let words = text(tr!(ui.locale, "reading-progress"), 14.0).one_line();
        let label = row([words]).fill(Role::Well).radius(10.0).padding(10.0, 3.0);
        ui.show(Layer::Notices, label.pinned(Vec2::splat(6.0)));
    }
}
