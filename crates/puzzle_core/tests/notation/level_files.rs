//! Level files. The fixtures are frozen: every release must go on reading them.

use puzzle_core::star_pop::Targets;
use puzzle_core::{Cell, Notation, Pack, Reader, Words};

use crate::{CLASSIC, Klotski, StarPop, level, refused, saved_forms};

pub const KLOTSKI: &str = include_str!("../fixtures/klotski-v1.ron");
pub const STAR_POP: &str = include_str!("../fixtures/star-pop-v1.ron");

fn klotski() -> Pack<Klotski> {
    Pack::from_ron(KLOTSKI.as_bytes()).unwrap()
}

#[test]
fn the_frozen_klotski_file_opens() {
    let pack = klotski();
    let [first, second] = &pack.levels[..] else { panic!("two levels") };
    assert_eq!(pack.name, Words::new("Frozen", "定格"));
    assert_eq!((&*first.id, first.target), ("blade-and-steed", Some(81)));
    assert_eq!((first.name.chinese(), first.note.english()), ("横刀立马", "Say \"go\"."));
    assert_eq!(first.game.board_text(), CLASSIC);
    assert_eq!((&*second.id, second.name.english(), second.target), ("", "侧门", None));
    assert_eq!(second.game.board_text(), "曹a#./曹.-.\ngoal: 曹=0,3 a=0,0\ngates: 0,1");
    assert!(pack.to_ron().lines().eq(KLOTSKI.lines()));
}

#[test]
fn the_frozen_star_pop_file_opens() {
    let level = level::<StarPop>(STAR_POP);
    assert_eq!(level.game.board_text(), "1../122\nrules: popstar\ncollapse: rows\nlimit: 2");
    let solution = vec![Cell::new(0, 0), Cell::new(1, 0)];
    assert_eq!(level.target, Some(Targets::new([20, 1000, 2040], solution)));
}

#[test]
fn files_as_editors_and_people_save_them() {
    let edited = [
        format!("// Mine\n/* a\nb */\n{KLOTSKI}// end"),
        format!("#![enable(implicit_some)]\nPack{KLOTSKI}"),
        KLOTSKI.replace("    ", "\t").replace('\n', "  \n\n"),
        KLOTSKI.replace("/BAAC/DEEF/DGHF/I..J\\n", "\n  BAAC\n  DEEF\n  DGHF\n  I..J\n  "),
        KLOTSKI.replace("version: 1,", "").replace("    ],", "], version: 1"),
    ];
    for text in edited {
        for bytes in saved_forms(&text) {
            let mut pack = Pack::from_ron(&bytes).unwrap();
            pack.levels.iter_mut().for_each(|level| level.reading_notes.clear());
            assert_eq!(pack, klotski(), "{text}");
        }
    }
}

#[test]
fn faults_name_their_line_or_level() {
    for (from, to, cause) in [
        ("par: 81", "parr: 81", "line 11: a level file has no field `parr`"),
        ("par: 81", "stars: (1, 2, 3)", "line 11: a level file has no field `stars`"),
        ("puzzle:", "author: \"me\", puzzle:", "line 3: a level file has no field `author`"),
        ("zh: \"定格\"", "cn: \"定格\"", "line 4: a level file has no field `cn`"),
        ("par: 81", "par: 81, par: 82", "line 11: the field `par` is given twice"),
        ("par: 81", "par: -1", "line 11: the level file is not valid"),
        ("par: 81,", "par: 81，", "line 11: the level file is not valid"),
        ("version: 1,", "", "the field `version` is missing"),
        ("version: 1", "version: 0", "counts from 1"),
        ("board: \"曹", "// ", "the field `board` is missing"),
        (
            "name: (zh",
            "id: \"blade-and-steed\", name: (zh",
            "level 2: the id `blade-and-steed` is already that of level 1",
        ),
        ("A=3,1", "Z=3,1", "level 1: line 2: the goal names `Z`"),
        ("    ],\n)", "", "the level file is not valid"),
    ] {
        let text = KLOTSKI.replace('\r', "").replace(from, to);
        let error = Pack::<Klotski>::from_ron(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause) && !error.is_other_puzzle(), "{error}");
    }
    refused::<Klotski>("(version: 1, puzzle: \"klotski\", levels: [])", "no levels");
    refused::<StarPop>(STAR_POP.replace("(20,", "(2000,"), "level 1: the scores in `stars`");
    refused::<StarPop>(STAR_POP.replace("(20, ", "("), "line 10: ");
    refused::<StarPop>(STAR_POP.replace("stars", "//"), "also needs `stars`");
}

#[test]
fn newer_and_foreign_files_are_known_whatever_else_they_hold() {
    let newer = KLOTSKI.replace("version: 1", "version: 2").replace("levels", "worlds");
    refused::<Klotski>(newer, "version 2");
    assert!(refused::<Klotski>(STAR_POP, "`star-pop`, not klotski").is_other_puzzle());
    assert!(refused::<StarPop>(&KLOTSKI[..60], "`klotski`, not star-pop").is_other_puzzle());
}

#[test]
fn a_pack_of_several_needs_a_number_and_lists_its_levels() {
    let read = |number| Reader::new(KLOTSKI).with_level(number).read::<Klotski>();
    assert_eq!(read(Some(2)).unwrap().name.chinese(), "侧门");
    for number in [None, Some(0), Some(3)] {
        let error = read(number).unwrap_err();
        assert!(error.to_string().ends_with(":\n   1  Blade and Steed\n   2  侧门"), "{error}");
    }
}

#[test]
fn an_override_applies_to_the_chosen_level_and_drops_its_target() {
    let level =
        Reader::new(KLOTSKI).with_level(1).with_key("goal", "A=3,0").read::<Klotski>().unwrap();
    assert_eq!((level.game.board_text(), level.target), (CLASSIC.replace("3,1", "3,0"), None));
}

#[test]
fn names_lose_their_control_characters() {
    let text = KLOTSKI.replace("Blade and", r"\u{1b}[2JBlade\u{202e}\nand");
    let pack = Pack::<Klotski>::from_ron(text.as_bytes()).unwrap();
    assert_eq!(pack.levels[0].name.english(), "[2JBlade and Steed");
    let listing = Reader::new(&text).read::<Klotski>().unwrap_err().to_string();
    assert!(listing.contains("1  [2JBlade and Steed"), "{listing:?}");
}

#[test]
fn from_ron_takes_only_level_files() {
    assert_eq!(Pack::from_ron(KLOTSKI.as_bytes()), Ok(klotski()));
    let error = Pack::<Klotski>::from_ron(CLASSIC.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("not a level file"));
}

#[test]
fn a_level_with_a_faulty_field_hides_no_other() {
    let file = r#"(version: 1, puzzle: "klotski", levels: [
        (id: "a", board: "A.\ngoal: A=0,1"),
        (bored: "A."),
        (name: (en: "好")), (board: "A.", par: "few"),
        (id: "a", board: "A..\ngoal: A=0,1"),
        (id: "b", board: "A...\ngoal: A=0,1"),
    ])"#;
    let levels = puzzle_core::Reader::new(file).read_each::<puzzle_core::klotski::Game>().unwrap();
    let read: Vec<_> = levels.map(|it| it.map_or_else(|e| e.to_string(), |it| it.id)).collect();
    let expected = [
        "a",
        "level 2: line 3: a level file has no field `bored` here",
        "level 3: line 4: the field `board` is missing",
        "level 4: line 4: the level file is not valid at column 47: Expected integer",
        "level 5: the id `a` is already that of level 1",
        "b",
    ];
    assert_eq!(read, expected);
    assert!(Pack::<puzzle_core::klotski::Game>::from_ron(file.as_bytes()).is_err());
}
