//! Whatever a release has stored opens whole.

use std::collections::BTreeMap;
use std::fs;
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::utils::default;
use puzzle_core::{Coached, Notation, Puzzle};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::harness::keeping::{fixture, home_with};
use super::harness::{Klotski, Numbers, Player, StarPop};
use crate::interface::locale::Language;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::settings::Settings;
use crate::interface::theme::Theme;
use crate::platform::exported::is_exported_progress;
use crate::platform::files::ron_files;
use crate::play::board::playable::Playable;
use crate::play::games::starting::{Open, Start};
use crate::play::library::editor::editable::Draft;
use crate::play::library::editor::state::Editor;
use crate::play::progress::days::Medal;
use crate::play::progress::entry::{Contents, Fact, SolveTime};
use crate::play::progress::import::Import;
use crate::play::progress::journal::Journal;
use crate::play::progress::migration::folder::Converters;
use crate::play::progress::migration::formats::Bundle;
use crate::play::progress::series::Series;
use crate::play::session::origin::Origin;
use crate::play::session::state::Session;
use crate::puzzles::star_pop::modes::Choices;

const FIXTURES_OF_477814C: [&str; 6] =
    ["version-2", "progress-1", "coach-1", "numbers-version-1", "draft-2", "controls-1"];

/// The one unfinished game beside the present one.
fn other_game<P: Playable>(player: &Player) -> Session<P> {
    let others = player
        .summary::<P>()
        .played_games()
        .filter(|(game, _)| game.subject != player.play::<P>().id);
    let [(game, saved)] = Vec::from_iter(others)[..] else { panic!("not just one other game") };
    saved.resume((game.subject, game.version), player.get()).unwrap()
}

fn files_of_477814c() -> Vec<(PathBuf, &'static [u8])> {
    FIXTURES_OF_477814C.into_iter().flat_map(fixture).collect()
}

/// As 477814c exported them.
pub(super) fn bundle_of(
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> String {
    let files = files.into_iter().map(|(path, bytes)| {
        (path.as_ref().to_str().unwrap().replace('\\', "/"), Contents::new(bytes.as_ref().into()))
    });
    let files = Bundle::from_iter(files.filter(|(path, _)| path != "controls.ron"));
    format!("// Popslide progress\n(version: 1, data: {})", ron::to_string(&files).unwrap())
}

/// What the player would see of all three puzzles.
fn standing(player: &Player) -> String {
    let of = |puzzle| {
        let summary = player.get::<Journal>().of(puzzle);
        let times = Vec::from_iter(summary.series.values().flat_map(Series::times));
        let records = BTreeMap::from_iter(
            summary.tables.iter().map(|(name, it)| (name, Vec::from_iter(it.records()))),
        );
        let counts = [
            summary.played_games().count(),
            summary.past.all().len(),
            summary.documents.open().count(),
        ];
        format!("{:?} {counts:?} {times:?} {records:?}", summary.totals.counts())
    };
    [StarPop::ID, Klotski::ID, Numbers::ID].map(of).join("\n")
}

#[test]
fn the_files_of_21f89c3_open_whole_and_stay_as_they_are() {
    let mut player = Player::in_home(home_with(fixture("version-1")), &[]);
    assert!(!player.shows("ron"), "a file was refused");
    let settings = player.get::<Settings>();
    assert_eq!(
        (&settings.language, settings.theme, settings.window),
        (&Some(Language::Chinese), Theme::Paper, (900, 700))
    );
    assert_eq!((settings.sound_volume, settings.animation_speed, settings.coach), (50, 150, false));

    player.send(Start::<Klotski>::Resume);
    let play = player.play::<Klotski>();
    assert_eq!((play.game.tally(), play.undone.len(), play.star_marks.unwrap()[2]), (2, 1, 81));
    assert_eq!((play.clock.as_secs(), play.help.hints), (12, true));
    assert!(player.shows("横刀立马"));
    let aside = other_game::<Klotski>(&player);
    assert!(aside.mode().is_some() && aside.game.tally() == 1);

    player.send(Start::<StarPop>::Resume);
    let play = player.play::<StarPop>();
    assert_eq!((play.mode().unwrap().run().unwrap().stage(), play.game.moves().len()), (2, 2));
    let aside = other_game::<StarPop>(&player);
    assert!(aside.mode().unwrap().run().is_none() && aside.game.moves().len() == 1);

    let draft = player.get::<Editor<Klotski>>().draft.game().unwrap();
    assert_eq!(draft.board_text().trim_end(), "#AA./.AA./.BB./..B./-...\ngoal: A=3,1");
    let draft = player.get::<Editor<StarPop>>().draft.game().unwrap();
    assert_eq!(draft.board_text().trim_end(), "9../112\nrules: popstar\ncollapse: rows\nlimit: 5");

    let player = Player::in_home(player.quit(), &[]);
    assert_eq!(
        (player.results::<Klotski>(), player.results::<StarPop>()),
        (vec![41, 81, 96], vec![4210])
    );
    assert_eq!(
        (player.unfinished::<Klotski>(), player.unfinished::<StarPop>()),
        (vec![1, 2], vec![1, 2])
    );
    for (path, contents) in
        fixture("version-1").into_iter().filter(|(path, _)| path != Path::new("settings.ron"))
    {
        assert_eq!(fs::read(player.home().join(path)).unwrap(), contents);
    }
}

#[test]
fn the_files_of_477814c_open_whole() {
    let mut player = Player::in_home(home_with(files_of_477814c()), &["klotski"]);
    assert!(!player.shows("ron") && !player.shows("Achievement:"));
    let play = player.play::<Klotski>();
    assert_eq!((play.game.tally(), play.undone.len(), play.clock.as_secs()), (2, 1, 12));
    assert_eq!(other_game::<Klotski>(&player).game.tally(), 1);
    player.send(Start::<StarPop>::Resume);
    assert_eq!(player.play::<StarPop>().mode().unwrap().run().unwrap().stage(), 2);

    let learning = &player.summary::<Klotski>().learning;
    assert!(
        learning.lessons_done.contains("gaps-together") && learning.training(0).rating() == 765
    );
    let series = &player.summary::<Numbers>().series["shuffled/3x3"];
    assert_eq!(
        [series.average(1), series.best(1)],
        [1510, 905].map(|it| Some(SolveTime::Hundredths(it)))
    );
    assert_eq!(
        player.summary::<StarPop>().days.solver_result("2026-12-25".parse().unwrap()),
        Some(3412)
    );

    player.send(Go::To(Screen::Of(StarPop::ID, Page::Achievements)));
    assert!(player.shows("1,234") && player.shows("21 / 30") && player.shows("4 / 5"));
    let choices = Choices { width: 2, height: 2, colours: 2, clearable: true, ..default() };
    player.send(Start::<StarPop>::Exactly(crate::puzzles::star_pop::modes::Mode::Free {
        choices,
        seed: 1,
    }));
    player.pop_to_the_end();
    assert!(player.shows("Achievement: Steady hand (Bronze)"));
    assert_eq!(player.summary::<StarPop>().totals.counts().games, 58);

    player.send(Go::To(Screen::Of(Klotski::ID, Page::Finished)));
    player.press("Make Way");
    player.frames(1);
    assert!(player.play::<Klotski>().game.is_over());
}

#[test]
fn a_folder_merged_with_its_own_exports_old_and_new_counts_nothing_twice() {
    let mut player = Player::in_home(home_with(files_of_477814c()), &[]);
    let (before, export) = (standing(&player), player.export());
    let earlier = files_of_477814c().into_iter().map(|(path, bytes)| {
        (path, String::from_utf8_lossy(bytes).replace("games: 57", "games: 50"))
    });
    for file in [bundle_of(files_of_477814c()), bundle_of(earlier), export.clone()] {
        player.merge(&file);
        assert_eq!(standing(&player), before);
    }
    assert_eq!(standing(&Player::in_home(player.quit(), &[])), before);

    let mut other = Player::new(&[]);
    other.merge(&export);
    assert_eq!(standing(&other), before);
}

#[test]
fn the_old_games_of_two_machines_add_up() {
    let folder = |ids: Range<u32>| {
        let (_, game) =
            fixture("coach-1").into_iter().find(|(path, _)| path.starts_with("finished")).unwrap();
        let game = |id| {
            (
                format!("finished/klotski/{id}-3.ron"),
                String::from_utf8_lossy(game).replace("id: 42", &format!("id: {id}")),
            )
        };
        let count = ids.len();
        let totals = format!(
            "(version: 1, data: (games: {count}, wins: {count}, wins_without_hints: {count}, moves: 0, bests: {{}}))"
        );
        Vec::from_iter(ids.map(game).chain([("statistics-klotski.ron".into(), totals)]))
    };
    let mut player = Player::in_home(home_with(folder(0..10)), &[]);
    player.merge(&bundle_of(folder(8..16)));
    assert_eq!(player.summary::<Klotski>().totals.counts().games, 16);
}

#[test]
fn an_old_export_brings_back_no_game_that_has_gone_on_or_been_discarded() {
    let mut player = Player::in_home(home_with(fixture("version-2")), &["star-pop"]);
    player.pop(2);
    player.list_unfinished::<Klotski>();
    player.press("Discard");
    player.keys("enter");
    let before = (player.unfinished::<StarPop>(), player.unfinished::<Klotski>());
    assert_eq!((&before.0[..], before.1.len()), (&[1, 4][..], 1));
    // As if it had been exported with one more move undone.
    let earlier = fixture("version-2").into_iter().map(|(path, bytes)| {
        let is_the_run = path.ends_with("28377e6cb29c0c4d-0.ron");
        (
            path,
            String::from_utf8_lossy(bytes)
                .replace("undone: 0", if is_the_run { "undone: 1" } else { "undone: 0" }),
        )
    });
    player.merge(&bundle_of(earlier));
    assert_eq!((player.unfinished::<StarPop>(), player.unfinished::<Klotski>()), before);
}

#[test]
fn each_version_of_the_exported_file_merges_whole() {
    let mut player = Player::new(&[]);
    player.merge(str::from_utf8(fixture("bundle-1")[0].1).unwrap());
    assert_eq!(
        (player.results::<Klotski>(), player.unfinished::<Klotski>()),
        (vec![41, 81, 96], vec![1, 2])
    );
    assert_eq!(player.summary::<StarPop>().totals.counts().games, 57);
    assert_eq!(ron_files(&player.home().join("levels")).len(), 2);

    let mut merged = Player::new(&[]);
    merged.merge(str::from_utf8(fixture("export-2")[0].1).unwrap());
    let opened = Player::in_home(home_with(fixture("database-1")), &[]);
    assert_eq!(standing(&merged), standing(&opened));
    let export = str::from_utf8(fixture("export-2")[0].1).unwrap();
    let entries =
        export.lines().filter(|line| line.starts_with("(id:") && !line.contains("fact:Arrival"));
    assert_eq!(opened.get::<Journal>().shared().count(), entries.count());
}

#[test]
fn a_medal_that_was_earned_with_hints_or_against_a_slow_solver_stays() {
    let records = fixture("version-1")
        .into_iter()
        .find(|(path, _)| path.ends_with("records-star-pop.ron"))
        .unwrap();
    let text = String::from_utf8_lossy(records.1)
        .replace("\"endless\"", "\"daily/2026-12-25\"")
        .replace("hints: false", "hints: true");
    let mut player = Player::in_home(
        home_with(fixture("progress-1").into_iter().chain([(records.0, text.as_bytes())])),
        &[],
    );
    let day = "2026-12-25".parse().unwrap();
    player.journal().record(StarPop::ID, Fact::DayMarks { day, marks: [5000, 6000, 7000] });
    let days = &player.summary::<StarPop>().days;
    assert_eq!((days.count_with(Medal::Crown), days.longest_streak()), (1, 1));
}

#[test]
fn the_records_and_games_of_century_are_those_of_sealed_lips_ii() {
    let files = fixture("version-1").into_iter().map(|(path, bytes)| {
        let text =
            String::from_utf8_lossy(bytes).replace("daily/2026-12-25", "level/sealed-lips-ii");
        (path, text.replace("blade-and-steed", "century"))
    });
    let mut player = Player::in_home(home_with(files), &[]);
    assert!(
        player
            .summary::<Klotski>()
            .records("level/sealed-lips-ii")
            .map(|it| it.result)
            .eq([41, 81, 96])
    );
    player.send(Start::<Klotski>::Level("sealed-lips-ii".into()));
    let play = player.play::<Klotski>();
    assert_eq!((play.game.tally(), &play.origin), (2, &Origin::Level("sealed-lips-ii".into())));
}

#[test]
fn an_old_file_that_cannot_be_read_for_a_while_is_waited_for() {
    let home = home_with(fixture("coach-1"));
    // Unlike permissions, this stops root too.
    let settings = home.path().join("settings.ron");
    fs::create_dir(&settings).unwrap();
    let mut player = Player::in_home(home, &[]);
    assert!(player.shows("cannot be read just now"));
    player.set(|settings| settings.sound_volume = 10);
    fs::remove_dir(&settings).unwrap();
    fs::write(&settings, "(version: 1, data: (theme: Paper))").unwrap();
    player.until("the settings", |player| player.get::<Settings>().theme == Theme::Paper);
    assert_eq!(player.get::<Settings>().sound_volume, 10);

    let (path, statistics) = (player.home().join("statistics-star-pop.ron"), fixture("progress-1"));
    fs::write(&path, "(version: 1, da").unwrap();
    let mut player = Player::in_home(player.quit(), &[]);
    assert!(player.shows("statistics-star-pop.ron cannot be read"));
    fs::write(&path, statistics.iter().find(|it| path.ends_with(&it.0)).unwrap().1).unwrap();
    let player = Player::in_home(player.quit(), &[]);
    assert_eq!(player.summary::<StarPop>().totals.counts().games, 57);
}

/// `POPSLIDE_MUTATIONS` makes the run longer.
#[test]
fn mutated_files_are_refused_or_else_play() {
    let rounds = std::env::var("POPSLIDE_MUTATIONS").map_or(500, |rounds| rounds.parse().unwrap());
    let (mut player, mut random) = (Player::new(&["star-pop"]), ChaCha8Rng::seed_from_u64(1));
    let splices: [&[u8]; 8] =
        [b"0", b"65535", b"4294967295", b"18446744073709551615", b"(", b"None", b"\"", b"\xff"];
    let files = [fixture("version-1"), files_of_477814c(), fixture("export-2")].concat();
    let (puzzles, mut accepted) = (player.get::<Converters>().clone(), 0);
    for (path, bytes) in files.iter().cycle().take(rounds) {
        let (mut bytes, at) = (bytes.to_vec(), random.random_range(0..bytes.len()));
        let digits = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        match random.random_range(0..4) {
            0 => bytes.truncate(at),
            1 => bytes[at] = random.random(),
            _ => {
                _ = bytes.splice(
                    at..at + digits,
                    splices[random.random_range(0..splices.len())].iter().copied(),
                )
            }
        }
        let file =
            if is_exported_progress(&bytes) { bytes } else { bundle_of([(path, bytes)]).into() };
        let (mut import, mut entries) = (Import::new(file, &puzzles), puzzles.no_entries());
        let Ok(imported) =
            std::iter::repeat_with(|| import.step()).find_map(ControlFlow::break_value).unwrap()
        else {
            continue;
        };
        accepted += 1;
        imported.entries(&entries).into_iter().for_each(|entry| _ = entries.add(&Arc::new(entry)));
        for (game, saved) in entries.of(StarPop::ID).games() {
            if let Ok(session) = saved.resume::<StarPop>((game.subject, game.version), player.get())
            {
                player.send(Open::Game(Box::new(session)));
                player.assert_view_agrees();
            }
        }
    }
    assert!(accepted > rounds / 20 && accepted < rounds, "{accepted} of {rounds}");
}
