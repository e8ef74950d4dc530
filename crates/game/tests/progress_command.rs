//! `popslide progress`, as a script would use it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;

const OLD_EXPORT: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/bundle-1/popslide.ron");

fn progress(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_popslide"));
    command.arg("progress").args(arguments).current_dir(home).env("POPSLIDE_HOME", home);
    command.env("LANGUAGE", "en").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn output_of(home: &Path, arguments: &[&str]) -> String {
    let output = progress(home, arguments).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_counts_merges_and_exports() {
    let [here, there] = [(); 2].map(|()| TempDir::new().unwrap());
    output_of(here.path(), &["--merge", OLD_EXPORT]);
    let json = output_of(here.path(), &["--json"]);
    let expected = [
        r#"{"star-pop":{"games":57,"wins":31,"unaided_wins":4,"unfinished":2}"#,
        r#""klotski":{"games":0,"wins":0,"unaided_wins":0,"unfinished":2}"#,
        r#""numbers":{"games":0,"wins":0,"unaided_wins":0,"unfinished":0}}"#,
    ];
    assert_eq!(json, expected.join(",") + "\n");
    assert!(output_of(here.path(), &[]).starts_with("Star Pop: 57 played, 31 won, 4 without help"));

    output_of(here.path(), &["--export", "all.ron"]);
    output_of(there.path(), &["--merge", here.path().join("all.ron").to_str().unwrap()]);
    assert_eq!(output_of(there.path(), &["--json"]), json);
    assert_eq!(fs::read_dir(there.path().join("levels")).unwrap().count(), 2);
}

#[test]
fn it_fails_with_status_2_and_the_cause() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("board.txt"), "1122").unwrap();
    for (arguments, cause) in [
        (&["--merge", "board.txt"][..], "not a file of exported progress"),
        (&["--merge", "missing.ron"], "no such file"),
        (&["--export", "board.txt/inside.ron"], "Cannot export"),
        (&["--export", "progress.db"], "Cannot export"),
        (&["--json", "--merge", OLD_EXPORT], "cannot be used with"),
    ] {
        let output = progress(home.path(), arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(cause), "{message}");
    }
}

/// `POPSLIDE_KILLS` makes the run longer.
#[test]
fn a_merge_that_is_killed_at_any_moment_is_whole_or_absent() {
    const GAMES: usize = 200;
    let kills: usize = std::env::var("POPSLIDE_KILLS").map_or(8, |kills| kills.parse().unwrap());
    let (home, files) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let finish = include_str!("fixtures/export-2/popslide.ron")
        .lines()
        .find(|line| line.contains("fact:Finish"))
        .unwrap();
    let (_, rest) = finish.split_once(",board:").unwrap();
    let merge = |round: usize| {
        let game = |id| {
            format!("(id:{id},at:{id},puzzle:\"numbers\",fact:Finish((game:{id},board:{rest}\n")
        };
        let (games, path) = (
            String::from_iter((round * GAMES..(round + 1) * GAMES).map(game)),
            files.path().join("more.ron"),
        );
        fs::write(&path, format!("// Popslide progress\n(version: 2, data: [\n{games}])\n"))
            .unwrap();
        progress(home.path(), &["--merge", path.to_str().unwrap()])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    let games = || {
        let json = output_of(home.path(), &["--json"]);
        json.split_once(r#""numbers":{"games":"#)
            .unwrap()
            .1
            .split(',')
            .next()
            .unwrap()
            .parse::<usize>()
            .unwrap()
    };
    assert!(merge(0).wait().unwrap().success());
    let (mut known, mut cut_short) = (games(), 0);
    assert_eq!(known, GAMES);
    for round in 1..=kills {
        let (mut child, mut began) = (merge(round), None);
        // SQLite has this file only in the middle of a write.
        let unfinished_write = home.path().join("progress.db-journal");
        while child.try_wait().unwrap().is_none() {
            began = began.or_else(|| unfinished_write.exists().then(Instant::now));
            if began.is_some_and(|began| began.elapsed().as_micros() >= round as u128 % 25 * 400) {
                child.kill().unwrap();
            }
        }
        cut_short += usize::from(!child.wait().unwrap().success());
        let now = games();
        assert!(now == known || now == known + GAMES, "{known} games became {now}");
        known = now;
    }
    println!(
        "{cut_short} of {kills} merges were killed while writing, and {} were stored",
        known / GAMES - 1
    );
}
