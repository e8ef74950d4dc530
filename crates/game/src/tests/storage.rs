//! Saves, records and settings: what is kept, and what is never lost.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use puzzle_core::star_pop::{self, Endless};
use puzzle_core::{Budget, Coached, Notation, Puzzle, Words};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::harness::{Klotski, Player, StarPop};
use crate::interface::locale::Language;
use crate::interface::screen::{Page, Screen};
use crate::interface::settings::Settings;
use crate::interface::theme::Theme;
use crate::platform::store::Store;
use crate::play::daily::streak;
use crate::play::editor::editable::Draft;
use crate::play::editor::editable::Editable;
use crate::play::editor::state::Editor;
use crate::play::moves::Request;
use crate::play::playable::Playable;
use crate::play::records::{Record, Records};
use crate::play::saves::games::Games;
use crate::play::saves::saved::Saved;
use crate::play::saves::version_1::BothGames;
use crate::play::session::Play;
use crate::play::starting::{Open, Start};
use crate::puzzles::star_pop::modes::Mode;

/// Frozen: every later release must open these as they are.
static VERSION_1: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/version-1");

static VERSION_2: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/version-2");

/// The one unfinished game beside the present one.
fn other_game<P: Playable>(player: &Player) -> Play<P> {
    let others =
        player.get::<Games<P>>().played().filter(|(name, _)| **name != player.play::<P>().file);
    let [(name, saved)] = Vec::from_iter(others)[..] else { panic!("not just one other game") };
    saved.replay(name).unwrap()
}

fn home_with(files: &[(&str, &str)]) -> Arc<TempDir> {
    let home = TempDir::new().unwrap();
    files.iter().for_each(|(name, contents)| fs::write(home.path().join(name), contents).unwrap());
    Arc::new(home)
}

fn record(game: u64, result: u32) -> Record {
    Record { game, result, seconds: 60, date: Default::default(), coach: false, hints: false }
}

fn results<P: Playable>(player: &Player) -> Vec<u32> {
    let tables = player.get::<Records<P>>().tables.values();
    tables.flat_map(|table| &table.records).map(|record| record.result).collect()
}

#[test]
fn each_puzzle_resumes_its_own_game_with_its_undo_history() {
    let mut player = Player::new(&["klotski"]);
    player.stroke(&[(4, 0), (4, 1)]);
    player.stroke(&[(4, 3), (4, 2)]);
    player.keys("ctrl+z");
    let klotski = player.play::<Klotski>().clone();

    let mut player = Player::in_home(player.quit(), &["star-pop", "--seed", "1"]);
    let group = player.play::<StarPop>().game.board().groups()[0][0];
    player.stroke(&[(group.row, group.column)]);
    let star_pop = player.play::<StarPop>().game.clone();

    let player = Player::in_home(player.quit(), &["--continue"]);
    assert_eq!(player.screen(), Screen::Of(StarPop::ID, Page::Play));
    assert_eq!((&player.play::<StarPop>().game, star_pop.moves().len()), (&star_pop, 1));
    let mut player = Player::in_home(player.quit(), &["klotski"]);
    assert_eq!(
        (&player.play::<Klotski>().game, player.play::<Klotski>().id),
        (&klotski.game, klotski.id)
    );
    player.keys("ctrl+y");
    assert_eq!(player.play::<Klotski>().game.tally(), 2);
}

#[test]
fn slips_of_restart_and_new_can_be_taken_back_even_after_quitting() {
    let mut player = Player::new(&["klotski"]);
    player.stroke(&[(4, 0), (4, 1)]);
    let game = player.play::<Klotski>().game.clone();
    player.keys("r");
    assert_eq!(player.play::<Klotski>().game.tally(), 0);
    player.keys("n n ctrl+z");
    assert_eq!(player.play::<Klotski>().game, game);
    player.keys("r");
    let mut player = Player::in_home(player.quit(), &["--continue"]);
    player.keys("ctrl+z esc");
    assert_eq!(player.play::<Klotski>().game.tally(), 0);
    player.press("Bring back");
    assert_eq!(player.play::<Klotski>().game, game);
}

#[test]
fn a_game_counts_once_and_two_copies_keep_each_others_records() {
    let mut first = Player::on_board::<StarPop>("22/11");
    let board = first.home().join("board.txt");
    let mut second = first.second_copy(&["star-pop", board.to_str().unwrap()]);
    first.keys("space space ctrl+z ctrl+y ctrl+z space");
    assert_eq!(results::<StarPop>(&first), [2008]);
    second.keys("space space");
    second.quit();
    assert_eq!(results::<StarPop>(&Player::in_home(first.quit(), &[])), [2008, 2008]);
}

#[test]
fn a_table_keeps_the_ten_best_in_each_puzzles_sense_of_best() {
    let (mut fewest, mut most) = (Records::<Klotski>::default(), Records::<StarPop>::default());
    for (game, result) in (0..).zip([7, 3, 12, 1, 9, 5, 11, 2, 8, 4, 10, 6]) {
        fewest.add("a".into(), Words::default(), record(game, result));
        most.add("a".into(), Words::default(), record(game, result));
    }
    assert!(fewest.of("a").iter().map(|record| record.result).eq(1..=10));
    assert!(most.of("a").iter().map(|record| record.result).eq((3..=12).rev()));
}

#[test]
fn a_streak_lasts_through_today_and_ends_with_a_missed_day() {
    let mut records = Records::<Klotski>::default();
    for day in ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"] {
        records.add(format!("daily/{day}"), Words::default(), record(0, 30));
    }
    let streak_on = |day| streak(&records, NaiveDate::from_ymd_opt(2027, 1, day).unwrap());
    assert_eq!([1, 2, 3].map(streak_on), [3, 3, 0]);
}

#[test]
fn damaged_and_newer_files_are_told_of_left_alone_and_worked_around() {
    let files = [
        ("game-klotski.ron", "(version: 1, data: (ga"),
        ("settings.ron", "(version: 2, data: [Future(1)])"),
    ];
    let mut player = Player::in_home(home_with(&files), &["klotski"]);
    assert!(player.shows("cannot be read") && player.shows("newer version"));
    player.stroke(&[(4, 0), (4, 1)]);
    player.set(|settings| settings.theme = Theme::Paper);

    let player = Player::in_home(player.quit(), &["--continue"]);
    assert_eq!(
        (player.play::<Klotski>().game.tally(), player.get::<Settings>().theme),
        (1, Theme::Paper)
    );
    for (name, contents) in files {
        assert_eq!(fs::read_to_string(player.home().join(name)).unwrap(), contents);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_the_game_goes_on() {
    let home = home_with(&[]);
    // Unlike permissions, this stops root too.
    fs::create_dir(home.path().join(".lock")).unwrap();
    let mut player = Player::in_home(home, &["klotski"]);
    player.until("the notice", |player| player.shows("Cannot save"));
    player.stroke(&[(4, 0), (4, 1)]);
    assert_eq!(player.play::<Klotski>().game.tally(), 1);
}

#[test]
fn files_of_version_1_open_whole() {
    let home = home_with(&[]);
    VERSION_1.extract(home.path()).unwrap();
    let mut player = Player::in_home(home, &[]);
    assert!(!player.shows("ron"), "a file was refused");

    let settings = player.get::<Settings>();
    assert_eq!(
        (settings.language, settings.theme, settings.window),
        (Some(Language::Chinese), Theme::Paper, (900, 700))
    );
    assert_eq!((settings.sound_volume, settings.animation_speed, settings.coach), (50, 150, false));

    player.send(Start::<Klotski>::Resume);
    let play = player.play::<Klotski>();
    assert_eq!((play.game.tally(), play.undone.len(), play.star_marks.unwrap()[2]), (2, 1, 81));
    assert_eq!(
        (play.heading.title.chinese(), play.clock.as_secs(), play.help.hints),
        ("横刀立马", 12, true)
    );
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

    assert_eq!(results::<Klotski>(&player), [41, 81, 96]);
    assert_eq!(results::<StarPop>(&player), [4210]);

    let player = Player::in_home(player.quit(), &[]);
    assert_eq!(player.get::<Games<Klotski>>().played().count(), 2);
    assert_eq!(player.get::<Games<StarPop>>().played().count(), 2);
    let archived = fs::read(player.home().join("version-1/game-klotski.ron")).unwrap();
    assert_eq!(archived, VERSION_1.get_file("game-klotski.ron").unwrap().contents());
}

#[test]
fn games_of_version_2_open_whole() {
    let home = home_with(&[]);
    VERSION_2.extract(home.path()).unwrap();
    let player = Player::in_home(home, &["klotski"]);
    let play = player.play::<Klotski>();
    assert_eq!((play.game.tally(), play.undone.len(), play.clock.as_secs()), (2, 1, 12));
    assert_eq!(other_game::<Klotski>(&player).game.tally(), 1);
    let player = Player::in_home(player.quit(), &["star-pop"]);
    assert_eq!(player.play::<StarPop>().mode().unwrap().run().unwrap().stage(), 2);
    assert_eq!(other_game::<StarPop>(&player).game.moves().len(), 1);
}

/// `POPSLIDE_MUTATIONS` makes the run longer.
#[test]
fn mutated_files_are_refused_or_else_play() {
    let rounds = std::env::var("POPSLIDE_MUTATIONS").map_or(600, |rounds| rounds.parse().unwrap());
    let home = home_with(&[]);
    let store = Store::new(home.path().to_owned());
    let mut player = Player::new(&["star-pop"]);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let splices: [&[u8]; 8] =
        [b"0", b"65535", b"4294967295", b"18446744073709551615", b"(", b"None", b"\"", b"\xff"];
    let mut accepted = 0;
    let games = VERSION_2.dirs().flat_map(|games| games.dirs()).flat_map(|puzzle| puzzle.files());
    for file in VERSION_1.files().chain(games).collect::<Vec<_>>().into_iter().cycle().take(rounds)
    {
        let mut bytes = file.contents().to_vec();
        let at = random.random_range(0..bytes.len());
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
        fs::write(home.path().join("file.ron"), bytes).unwrap();
        let readable = [
            store.load::<Settings>("file").is_some(),
            store
                .load::<<Klotski as Editable>::Draft>("file")
                .is_some_and(|draft| draft.game().is_ok()),
            store
                .load::<<StarPop as Editable>::Draft>("file")
                .is_some_and(|draft| draft.game().is_ok()),
            store.load::<Records<Klotski>>("file").is_some(),
            store.load::<BothGames<Klotski>>("file").is_some(),
            store.load::<BothGames<StarPop>>("file").is_some(),
        ];
        accepted += readable.iter().filter(|&&is_readable| is_readable).count();
        if let Some(Ok(play)) =
            store.load::<Saved<Mode>>("file").map(|saved| saved.replay::<StarPop>(""))
        {
            player.send(Open::Game(Box::new(play)));
            player.assert_view_agrees();
        }
    }
    assert!(accepted > 0 && accepted < rounds);
}

#[test]
fn an_endless_run_is_not_thrown_back_to_a_board_that_it_has_passed() {
    let mut player = Player::new(&[]);
    let run: Endless = ron::from_str(
        "(seed: 1, stage: 2, banked: 5000, props: (hammers: 1, brushes: 0, shuffles: 0))",
    )
    .unwrap();
    player.send(Start::<StarPop>::Mode(Mode::Endless(run)));
    player.keys("1 space r");
    let best =
        star_pop::solve(&player.play::<StarPop>().game, &Budget::new(Duration::from_millis(200)));
    best.moves
        .into_iter()
        .for_each(|cell| player.send(Request::<StarPop>::Move(star_pop::Move::Pop(cell))));
    player.keys("n ctrl+z");
    let play = player.play::<StarPop>();
    assert_eq!(
        (play.mode().unwrap().run().unwrap().stage(), play.game.result(play.mode())),
        (3, 5000 + best.score)
    );
    // The try that Restart set aside is still there to be chosen.
    assert_eq!(player.get::<Games<StarPop>>().played().count(), 2);
    assert_eq!(results::<StarPop>(&player), [5000 + best.score]);
}
