//! Progress is exported as one file, and merged into another copy without loss.

use std::fs;

use puzzle_core::Puzzle;

use super::harness::keeping::{fixture, home_with};
use super::harness::{Klotski, Player, StarPop, TestClipboard};
use super::migration::bundle_of;
use super::own_levels::trio;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::platform::exchange::{Exchanged, Site};
use crate::platform::files::ron_files;
use crate::play::games::starting::Start;
use crate::play::progress::entry::Fact;
use crate::play::progress::journal::Journal;
use crate::play::progress::level_files::MOST_BYTES_CARRIED;
use crate::play::progress::totals::Counts;

const PAIRS: &str = "112233";

fn popped(board: &str, pops: usize) -> Player {
    let mut player = Player::on_board::<StarPop>(board);
    player.pop(pops);
    player
}

fn level_files(player: &Player) -> Vec<Vec<u8>> {
    let files = ron_files(&player.home().join("levels"));
    let mut contents = Vec::from_iter(files.iter().map(|file| fs::read(&file.path).unwrap()));
    contents.sort();
    contents
}

#[test]
fn both_copies_keep_their_own_and_merging_again_changes_nothing() {
    let (mut here, mut there) = (popped("1122", 2), popped(PAIRS, 3));
    for (player, level) in [(&here, &b"ours"[..]), (&there, b"\xb9\xd8 theirs")] {
        fs::create_dir(player.home().join("levels")).unwrap();
        fs::write(player.home().join("levels/a.ron"), level).unwrap();
    }
    let file = there.export();
    here.merge(&file);
    let Counts { games, moves, .. } = here.summary::<StarPop>().totals.counts();
    assert_eq!(
        (games, moves, here.results::<StarPop>().len(), here.summary::<StarPop>().past.all().len()),
        (2, 5, 2, 2)
    );
    assert_eq!(level_files(&here), [&b"ours"[..], b"\xb9\xd8 theirs"]);

    let once = here.export();
    here.merge(&file);
    here.merge(&once);
    assert_eq!(here.export(), once);
}

#[test]
fn each_copy_gets_the_others_times_whichever_is_merged_first() {
    let solved = |seeds: &[u64]| {
        let mut player = Player::new(&[]);
        seeds.iter().for_each(|&seed| player.solve_shuffled(seed));
        player
    };
    let (mut here, mut there) = (solved(&[1, 2]), solved(&[3]));
    here.merge(&there.export());
    there.merge(&here.export());
    assert_eq!((here.times().len(), there.times()), (3, here.times()));
}

#[test]
fn a_game_that_went_on_elsewhere_replaces_ours_unless_ours_went_another_way() {
    let mut home = popped("11223344", 1);
    let early = home.export();
    let played_on = |pops| {
        let mut player = Player::new(&[]);
        player.merge(&early);
        player.press("Continue");
        player.pop(pops);
        player.export()
    };
    home.merge(&played_on(1));
    home.merge(&early);
    assert_eq!(home.unfinished::<StarPop>(), [2]);
    home.merge(&played_on(2));
    assert_eq!(home.unfinished::<StarPop>(), [2, 3]);

    let mut other = Player::new(&[]);
    other.merge(&early);
    other.merge(&played_on(3));
    assert_eq!((other.unfinished::<StarPop>(), other.results::<StarPop>().len()), (vec![], 1));
}

#[test]
fn an_older_export_brings_back_nothing_that_was_discarded_deleted_or_renamed() {
    let mut player = popped("1122", 2);
    player.send(Start::<StarPop>::Again);
    player.pop(1);
    player.drop_file(&trio());
    let older = player.export();

    player.drop_file(&trio());
    player.manage(0);
    player.press("Rename");
    player.answer_with("Uno");
    player.list_unfinished::<StarPop>();
    player.press("Discard");
    player.keys("enter");
    player.send(Go::To(Screen::Of(StarPop::ID, Page::Finished)));
    player.press("Delete");
    player.keys("enter");
    let (renamed, newer) = (level_files(&player), player.export());
    let mut other = Player::new(&[]);
    other.merge(&older);
    other.merge(&newer);
    player.merge(&older);
    for player in [player, other].map(|player| Player::in_home(player.quit(), &[])) {
        let summary = player.summary::<StarPop>();
        assert_eq!((summary.played_games().count(), summary.past.all().len()), (0, 0));
        assert_eq!(
            (level_files(&player), player.results::<StarPop>()),
            (renamed.clone(), vec![2008])
        );
        assert!(
            player
                .get::<Journal>()
                .shared()
                .all(|entry| !matches!(entry.fact, Fact::Replay { .. }))
        );
    }
}

#[test]
fn a_file_as_an_editor_saves_it_merges_like_a_clean_one() {
    let file = popped(PAIRS, 3).export().replace('\n', "\r\n") + "\r\n";
    let wide = Vec::from_iter(
        "\u{feff}".encode_utf16().chain(file.encode_utf16()).flat_map(u16::to_le_bytes),
    );
    for bytes in [format!("\u{feff}{file}").into(), wide] {
        let mut player = Player::new(&[]);
        assert!(player.try_merge(bytes).starts_with("Merged"));
        assert_eq!(player.results::<StarPop>(), [2012]);
    }
}

#[test]
fn a_bad_file_is_refused_whole_with_its_cause() {
    let good = popped(PAIRS, 3).export();
    let with = |path: &str, contents: String| {
        bundle_of(fixture("progress-1").into_iter().chain([(path.into(), contents.as_bytes())]))
    };
    let tables =
        String::from_iter((0..20_001).map(|it| format!(r#""{it}":(title:(),records:[]),"#)));
    let solves = "(seed:1,hundredths:1,steps:1),".repeat(20_001);
    let mut player = Player::new(&[]);
    for (file, cause) in [
        (good.replace("])\n", ""), "cut short"),
        (good.replace("])\n", "(id: 1, at: nonsense),\n])\n"), "line "),
        (good.replace("version: 2", "version: 3"), "a newer version"),
        (
            with("records-klotski.ron", "(version: 1, da".into()),
            "records-klotski.ron: it is damaged",
        ),
        (with("records-klotski.ron", "(version: 99, data: {})".into()), "a newer version"),
        (
            with("records-klotski.ron", format!("(version:1,data:{{{tables}}})")),
            "more than 20000 tables",
        ),
        (
            with(
                "data-numbers.ron",
                format!(r#"(version:1,data:{{"3x3":(solves:[{solves}],best:(None,None,None))}})"#),
            ),
            "more than 20000 times",
        ),
        (with("levels/a.ron", " ".repeat(MOST_BYTES_CARRIED + 1)), "larger than 4 MiB"),
        (
            with("draft-klotski.ron", format!("(version:1,data:{})", "[".repeat(5000))),
            "nested too deeply",
        ),
    ] {
        let notice = player.try_merge(file);
        assert!(notice.starts_with("Nothing was merged") && notice.contains(cause), "{notice}");
        assert_eq!((player.get::<Journal>().shared().count(), level_files(&player).len()), (0, 0));
    }
}

#[test]
fn an_old_export_writes_nowhere_else_and_may_hold_a_file_that_its_release_had_given_up_on() {
    let lessons = r#"(version: 1, data: (done: ["a"]))"#;
    let files = [
        ("../out.ron", ""),
        ("levels/../../up.ron", "x"),
        ("lessons-klotski.ron", "(ver"),
        ("lessons-klotski.1.ron", lessons),
    ];
    let mut player = Player::new(&[]);
    assert!(player.try_merge(bundle_of(files)).contains("except for 2 parts"));
    assert_eq!(player.summary::<Klotski>().learning.lessons_done.len(), 1);
    assert_eq!(fs::read(player.home().join("levels/_.._up.ron")).unwrap(), b"x");
}

#[test]
fn a_merge_that_cannot_be_stored_changes_nothing() {
    let file = popped(PAIRS, 3).export();
    let mut player = Player::in_home(home_with([("progress.db/in the way", "")]), &[]);
    assert!(player.try_merge(file).starts_with("Nothing was merged"));
    assert!(player.results::<StarPop>().is_empty());
}

#[test]
fn a_link_that_is_shared_opens_when_it_is_pasted() {
    let mut player = popped(PAIRS, 1);
    player.app.insert_resource(Site(Some("https://example.org/play/".into())));
    player.send(Go::Open(Dialog::Share));
    player.press("Copy a link");
    let link = player.get::<TestClipboard>().0.clone();
    assert!(link.starts_with("https://example.org/play/#PS1:star-pop:"), "{link}");

    let mut friend = Player::new(&[]);
    friend.send(Exchanged::Pasted(link));
    friend.until("the board", |friend| friend.screen() != Screen::Title);
    assert_eq!(friend.play::<StarPop>().game, player.play::<StarPop>().game.restarted());
}

#[test]
fn progress_also_travels_by_the_clipboard() {
    let mut player = Player::on_board::<StarPop>("11/22");
    player.pop_to_the_end();
    player.send(Go::Open(crate::interface::screen::Dialog::Transfer));
    player.press("Copy as text");
    let copied = |player: &Player| player.get::<super::harness::TestClipboard>().0.clone();
    player.until("the text", |player| !copied(player).is_empty());
    let mut other = Player::new(&[]);
    other.app.insert_resource(super::harness::TestClipboard(copied(&player)));
    other.keys("ctrl+v");
    other.until("the merge", |other| other.shows("Merged the progress"));
    assert_eq!(
        (other.results::<StarPop>(), other.screen()),
        (player.results::<StarPop>(), Screen::Title)
    );
}
