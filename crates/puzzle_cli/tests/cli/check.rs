//! `check`.

use std::fs;
use std::path::Path;

use crate::{LONG_SEARCH, Run, finish, pack, run, start};

fn check(files: &[(&str, String)]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    finish(start("check", &[folder.path()]))
}

fn klotski(par: usize) -> String {
    pack("klotski", &[&format!(r#"id: "a", board: "AB./...\ngoal: A=0,2", par: {par}"#)])
}

fn star_pop(top: u32, solution: &str) -> String {
    pack("star-pop", &[&format!(r#"board: "1221", stars: (1, 2, {top}), solution: [{solution}]"#)])
}

#[test]
fn good_files_pass_and_others_in_the_folder_are_left_alone() {
    let run = check(&[
        ("a.ron", klotski(1)),
        ("deeper/b.RON", star_pop(2008, "(0, 1), (0, 0)")),
        ("notes.txt", "?".into()),
        (".hidden.ron", "?".into()),
    ]);
    assert_eq!((run.status, &*run.err), (0, ""));
    assert!(
        run.out.ends_with("Checked 2 levels in 2 files: 0 errors, 0 unproven.\n"),
        "{}",
        run.out
    );
}

#[test]
fn every_bad_file_is_reported() {
    let files = [
        (klotski(0), "level 1: the par is 0, but it takes 1 move"),
        (klotski(2), "level 1: the par is 2, but it can be solved in 1 move"),
        (klotski(1).replace("/...", "/"), "level 1: the board cannot be solved"),
        (
            star_pop(2009, "(0, 1), (0, 0)"),
            "level 1: the solution scores 2008, but three stars need 2009",
        ),
        (star_pop(4, "(0, 0)"), "level 1: move 1 of the solution, at 0,0, breaks the rules"),
        (star_pop(4, "(0, 1)"), "level 1: the solution is missing, or stops"),
        (star_pop(4, "").replace("1221", "12/.1"), "level 1: the tile at cell 0,0 is floating"),
        (pack("chess", &[]), "the puzzle is neither"),
        ("hello".into(), "this is not a level file"),
    ];
    let names: Vec<String> = (0..files.len()).map(|index| format!("{index}.ron")).collect();
    let run = check(&Vec::from_iter(
        names.iter().zip(&files).map(|(name, file)| (&**name, file.0.clone())),
    ));
    for (name, (_, cause)) in names.iter().zip(files) {
        run.refuses(&format!("{name}: {cause}"));
    }
}

#[test]
fn an_id_in_two_files_is_a_warning() {
    let run = check(&[("a.ron", klotski(1)), ("b.ron", klotski(1))]);
    assert!(run.status == 0 && run.err.contains("b.ron: level 1: shares its id"), "{}", run.err);
}

#[test]
fn nothing_to_check_is_an_error() {
    check(&[]).refuses("has no .ron files");
    finish(start("check", &[Path::new("no-such-folder")])).refuses("no-such-folder: ");
}

#[test]
fn a_par_that_the_limits_leave_unproven_does_not_pass() {
    let run = run(
        "check - --time 1e-9",
        &pack("klotski", &[&format!("board: {LONG_SEARCH:?}, par: 23")]),
    );
    assert!(
        run.status == 3 && run.err.starts_with("unproven: standard input: level 1"),
        "{}",
        run.err
    );
}

#[cfg(unix)]
#[test]
fn a_link_back_to_the_folder_is_followed_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), klotski(1)).unwrap();
    std::os::unix::fs::symlink(folder.path(), folder.path().join("loop")).unwrap();
    let run = finish(start("check", &[folder.path(), folder.path()]));
    assert!(run.status == 0 && run.out.contains("1 level in 1 file"), "{}", run.out);
}
