//! Progress is exported as one file, and merged into another copy without loss.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use puzzle_core::Puzzle;

use super::harness::{Klotski, Numbers, Player, StarPop, TestClipboard};
use crate::interface::screen::{Dialog, Go, Screen};
use crate::platform::exchange::{Exchanged, Site};
use crate::play::records::Records;
use crate::play::saves::games::Games;
use crate::play::statistics::totals::Totals;

const FROZEN: &str = include_str!("../../tests/fixtures/bundle-1/popslide.ron");
const PAIRS: &str = "112233";

fn export(player: &mut Player) -> String {
    player.send(Go::To(Screen::Title));
    player.press("Progress");
    player.app.world_mut().resource_mut::<TestClipboard>().0.clear();
    player.press("Export to a file…");
    player.until("the file", |player| !player.get::<TestClipboard>().0.is_empty());
    player.get::<TestClipboard>().0.clone()
}

/// Waits for the notice that begins with `news`.
fn merge(player: &mut Player, text: &str, news: &str) {
    let name = format!("{:08x}", rand::random::<u32>());
    player.send(Exchanged::File { name: name.clone(), contents: Ok(text.into()) });
    player.until("the notice", |player| player.shows(&name));
    assert!(player.shows(news), "{:?}", player.texts());
    player.frames(2);
}

fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let of = |path: std::path::PathBuf| match path.is_dir() {
        true => files(&path),
        false => [(path.display().to_string(), fs::read(&path).unwrap())].into(),
    };
    paths.flat_map(of).collect()
}

fn popped(board: &str, pops: usize) -> Player {
    let mut player = Player::on_board::<StarPop>(board);
    for _ in 0..pops {
        player.stroke(&[(0, 0)]);
        player.finish_animations();
    }
    player
}

fn unfinished_moves(player: &Player) -> Vec<usize> {
    let games = player.get::<Games<StarPop>>().played();
    let mut moves = Vec::from_iter(games.map(|(_, saved)| saved.moves));
    moves.sort_unstable();
    moves
}

#[test]
fn both_copies_keep_their_own_and_merging_again_changes_nothing() {
    let (mut here, mut there) = (popped("1122", 2), popped(PAIRS, 3));
    for (player, level) in [(&here, &b"ours"[..]), (&there, b"\xb9\xd8 theirs")] {
        fs::create_dir(player.home().join("levels")).unwrap();
        fs::write(player.home().join("levels/a.ron"), level).unwrap();
    }
    let file = export(&mut there);
    merge(&mut here, &file, "Merged the progress");
    assert_eq!(here.get::<Records<StarPop>>().tables.len(), 2);
    assert_eq!(here.get::<Totals<StarPop>>().moves, 3);
    assert_eq!(files(&here.home().join("finished")).len(), 2);
    let levels = Vec::from_iter(files(&here.home().join("levels")).into_values());
    assert_eq!(levels, [&b"\xb9\xd8 theirs"[..], b"ours"]);

    let once = export(&mut here);
    merge(&mut here, &file, "Merged the progress");
    merge(&mut here, &once, "Merged the progress");
    assert_eq!(export(&mut here), once);
}

#[test]
fn a_game_that_went_on_elsewhere_replaces_ours_unless_ours_went_another_way() {
    let mut home = popped("11223344", 1);
    let early = export(&mut home);
    let played_on = |column| {
        let mut player = Player::new(&[]);
        merge(&mut player, &early, "Merged the progress");
        player.press("Continue");
        player.stroke(&[(0, column)]);
        assert_eq!(player.play::<StarPop>().game.moves().len(), 2);
        export(&mut player)
    };
    let mut home = Player::in_home(home.quit(), &[]);
    merge(&mut home, &played_on(0), "Merged the progress");
    merge(&mut home, &early, "Merged the progress");
    assert_eq!(unfinished_moves(&home), [2]);
    merge(&mut home, &played_on(2), "Merged the progress");
    assert_eq!(unfinished_moves(&home), [2, 2]);
}

#[test]
fn the_first_format_merges_whole() {
    let mut player = Player::new(&[]);
    merge(&mut player, FROZEN, "Merged the progress");
    assert!(!player.get::<Records<Klotski>>().tables.is_empty());
    assert!(player.get::<Games<Klotski>>().latest().is_some());
    let count = |text: &str| text.matches(".ron\": ").count();
    assert_eq!(count(&export(&mut player)), count(FROZEN));
    assert!(player.home().join(format!("data-{}.ron", Numbers::ID)).exists());
}

#[test]
fn a_bad_file_is_named_and_writes_nowhere_else() {
    let bundle =
        |version, files| format!("// Popslide progress\n(version: {version}, data: {{{files}}})");
    let mut player = Player::new(&[]);
    merge(&mut player, &FROZEN[..FROZEN.floor_char_boundary(400)], "it is damaged");
    merge(&mut player, &bundle(2, ""), "a newer version");
    let strays = r#""../out.ron": Text(""), "settings.ron": Text("(version: 1, data: ())"),
        "records-klotski.ron": Text("(version: 99, data: {})"), "levels/../../up.ron": Text("x")"#;
    merge(&mut player, &bundle(1, strays), "3 parts");
    let home = player.quit();
    let written = files(home.path()).into_keys().filter(|path| !path.ends_with(".lock"));
    let written = Vec::from_iter(written.filter(|path| !path.ends_with("settings.ron")));
    assert_eq!(written, [home.path().join("levels").join("_.._up.ron").display().to_string()]);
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
