use puzzle_core::star_pop::{Colour, Game, Goal, Move};
use puzzle_core::{Level, Notation, Pack, Puzzle, Reader, Seeded, Words};

use crate::{any_game, game, played_out};

fn error(text: &str) -> String {
    text.parse::<Game>().unwrap_err().to_string()
}

#[test]
fn games_read_back_from_text_level_files_and_codes() {
    let mut random = Seeded::new(1);
    for _ in 0..1000 {
        let mut game = any_game(8, &mut random);
        let text = game.board_text();
        let (rows, keys) = text.split_once('\n').unwrap_or((&text, ""));
        let parted = |by: &str| {
            let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(by);
            rows.split('/').map(row).collect::<Vec<_>>().join("\n")
        };
        for rows in [rows.to_owned(), parted(""), parted(" "), parted(",")] {
            let text = format!("{rows}\n{keys}");
            assert_eq!(text.parse().as_ref(), Ok(&game), "{text}");
        }
        let file = Pack::new(Words::default(), vec![Level::new(game.clone())]).to_ron();
        assert_eq!(Pack::<Game>::from_ron(file.as_bytes()).unwrap().levels[0].game, game);
        while !game.is_over() && random.below(6) > 0 {
            game.play(&Move::Pop(game.board().choices()[0])).unwrap();
        }
        assert_eq!(game.share_code().parse(), Ok(game));
    }
}

#[test]
fn only_a_game_that_needs_it_is_written_in_version_2() {
    assert!(game("12/11\nlimit: 2").share_code().starts_with("PS1:"));
    for text in ["1#/11", "12/11\nboosters: on", "12/11\nmission: clear", "12/11\nrescues: on"] {
        let code = game(text).share_code();
        assert!(code.starts_with("PS2:"), "{text}");
        assert!(code.replace("PS2:", "PS1:").parse::<Game>().is_err(), "{text}");
    }
}

#[test]
fn the_frozen_files_of_version_2_open() {
    let pack = Pack::<Game>::from_ron(include_bytes!("../fixtures/star-pop-v2.ron")).unwrap();
    let level = &pack.levels[0];
    let end = played_out(&level.game, &level.target.as_ref().unwrap().solution);
    assert_eq!(end.rules().mission.goals().count(), 6);
    assert!(end.is_mission_done() && end.rules().boosters);
    assert_eq!(include_str!("../fixtures/star-pop-v2.code").parse(), Ok(end));
}

#[test]
fn a_mission_names_colours_as_the_board_does() {
    let goals = |text| game(text).rules().mission.goals().collect::<Vec<_>>();
    let second = Colour::new(1).unwrap();
    assert_eq!(
        goals("RG#/RR#\nmission: R = 3, Stones"),
        [Goal::Stones(2), Goal::Colour(second, 3)]
    );
    assert_eq!(goals("2＃／22\nmission：2＝3"), [Goal::Colour(second, 3)]);
    assert_eq!(goals("11\nmission: none"), []);
}

#[test]
fn a_bad_mission_is_an_error_that_names_the_goal() {
    for (mission, cause) in [
        ("", "the mission is empty"),
        ("stone=1", "`stone=1` is not a goal"),
        ("clear=2", "`clear=2` is not a goal"),
        ("stones=0", "`stones=0` needs a whole number"),
        ("group=1", "from 2"),
        ("score", "`score` needs a whole number"),
        ("score=99999999999", "needs a whole number"),
        ("1=2 1=3", "asks for `1` twice"),
        ("stones=2", "has only 1 such"),
        ("gems", "has only 0 such"),
        ("group=4", "has only 3 such"),
    ] {
        let error = error(&format!("1#/11\nmission: {mission}"));
        assert!(error.contains(cause) && error.contains("line 2"), "{mission}: {error}");
    }
    assert!(error("11\nboosters: yes").contains("not one of on, off"));
    assert!(error("#2/.1").contains("0,0"));
}

#[test]
fn signs_are_tiles_in_a_row_and_punctuation_in_a_title() {
    for title in ["Wow!", "Go!", "*** Level one ***", "好难啊!", "> Finale"] {
        let level = Reader::new(&format!("{title}\n1122\n2211")).read::<Game>().unwrap();
        assert_eq!((level.name.english(), &*level.rows()), (title, "1122/2211"));
    }
    assert_eq!(game("*>^!\n1122").board().remaining(), 8);
    assert_eq!(game("B$Y!\nRRGG").board().remaining(), 8);
    assert!(error(">^\n11223\n22113").contains("mistyped row"));
}
