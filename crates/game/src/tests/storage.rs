//! The database and the settings, when the disk fails them.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use puzzle_core::{Coached, Puzzle};
use tempfile::TempDir;

use super::harness::keeping::home_with;
use super::harness::{Klotski, Player, StarPop};
use crate::interface::screen::{Go, Screen};
use crate::interface::settings::Settings;
use crate::interface::theme::Theme;
use crate::platform::store::DATABASE_FILE;
use crate::play::progress::entry::{Entry, Fact};

fn after_one_game() -> Arc<TempDir> {
    let mut player = Player::on_board::<StarPop>("22/11");
    player.keys("space space");
    player.wait_for_disk();
    player.quit()
}

fn files_like(folder: &Path, start: &str) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let named = paths.filter(|path| path.file_name().unwrap().to_string_lossy().starts_with(start));
    named.map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn a_damaged_database_is_set_aside_unchanged_and_its_backup_takes_its_place() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes[..16].fill(b'x'),
        |bytes| bytes.truncate(5000),
        |bytes| bytes.clear(),
        // SQLite itself would not notice this one.
        |bytes| {
            let places = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"result:2008"));
            Vec::from_iter(places).into_iter().for_each(|at| bytes[at + 7] = b'9');
        },
    ];
    let mut home = after_one_game();
    for damage in damages {
        let path = home.path().join(DATABASE_FILE);
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        fs::write(&path, &bytes).unwrap();
        let mut player = Player::in_home(home, &[]);
        assert!(
            player.shows("was damaged") && player.shows("has taken its place"),
            "{:?}",
            player.texts()
        );
        assert_eq!(player.results::<StarPop>(), [2008]);
        assert!(files_like(player.home(), "progress-damaged").contains(&bytes));
        home = player.quit();
    }
}

#[test]
fn what_is_in_memory_outlives_a_database_that_is_lost_with_its_backups() {
    let mut player = Player::in_home(after_one_game(), &[]);
    player.wait_for_disk();
    fs::remove_dir_all(player.home().join("backups")).unwrap();
    fs::write(player.home().join(DATABASE_FILE), "not a database at all").unwrap();
    player.focus(true);
    player.until("the notice", |player| player.shows("no sound backup"));
    assert_eq!(Player::in_home(player.quit(), &[]).results::<StarPop>(), [2008]);
}

#[test]
fn a_database_that_cannot_be_opened_for_a_while_is_tried_again_and_never_started_afresh() {
    let home = after_one_game();
    let [path, away, board] =
        [DATABASE_FILE, "away", "board.txt"].map(|name| home.path().join(name));
    fs::rename(&path, &away).unwrap();
    // Unlike permissions, this stops root too.
    fs::create_dir(&path).unwrap();
    fs::write(path.join("so that it has a length"), "").unwrap();
    let mut player = Player::in_home(home, &["star-pop", board.to_str().unwrap()]);
    assert!(player.shows("cannot be read just now"));
    player.keys("space space");
    assert!(player.export().contains("result:2008"), "what could not be written is exported");

    fs::remove_dir_all(player.home().join("backups")).unwrap();
    fs::remove_dir_all(&path).unwrap();
    fs::rename(&away, &path).unwrap();
    player.until("both games", |player| player.results::<StarPop>().len() == 2);
    assert_eq!(Player::in_home(player.quit(), &[]).results::<StarPop>(), [2008, 2008]);
}

#[test]
fn what_a_newer_release_has_stored_is_told_of_and_left_alone() {
    let home = after_one_game();
    let (database, settings) = (home.path().join(DATABASE_FILE), home.path().join("settings.ron"));
    rusqlite::Connection::open(&database).unwrap().pragma_update(None, "user_version", 2).unwrap();
    fs::write(&settings, "(version: 2, data: [Future(1)])").unwrap();
    let before = [&database, &settings].map(|path| fs::read(path).unwrap());
    let mut player = Player::in_home(home, &["klotski"]);
    assert!(
        player.shows("progress.db is from a newer version")
            && player.shows("settings.ron is from a newer")
    );
    player.stroke(&[(4, 0), (4, 1)]);
    player.set(|settings| settings.theme = Theme::Paper);
    assert_eq!(player.play::<Klotski>().game.tally(), 1);
    let _home = player.quit();
    assert_eq!([&database, &settings].map(|path| fs::read(path).unwrap()), before);
}

#[test]
fn mistyped_settings_are_kept_and_numbered_ones_still_count() {
    let typo = "(version: 1, data: (theme: Papre))";
    let mut player = Player::in_home(home_with([("settings.ron", typo)]), &[]);
    assert!(player.shows("Papre"));
    player.set(|settings| settings.sound_volume = 10);
    let player = Player::in_home(player.quit(), &[]);
    assert_eq!(player.get::<Settings>().sound_volume, 10);
    assert_eq!(files_like(player.home(), "settings-damaged"), [typo.as_bytes()]);

    let files = [("settings.ron", typo), ("settings.1.ron", "(version: 1, data: (theme: Paper))")];
    assert_eq!(Player::in_home(home_with(files), &[]).get::<Settings>().theme, Theme::Paper);
}

#[test]
fn with_thousands_of_entries_an_old_unfinished_game_is_there_at_once_and_the_rest_follow() {
    let mut player = Player::new(&["star-pop", "--seed", "1"]);
    player.pop(2);
    player.send(Go::To(Screen::Title));
    player.frames(2);
    let steps =
        (0..5000).map(|step| Fact::LessonStep { lesson: step.to_string(), step, is_last: true });
    player.journal().add(steps.map(|step| Entry::derived(0, Klotski::ID, step)));
    let mut player = Player::in_home(player.quit(), &["--continue"]);
    assert_eq!(player.play::<StarPop>().game.moves().len(), 2);
    player.wait_for_disk();
    assert_eq!(player.summary::<Klotski>().learning.lessons_done.len(), 5000);
}
