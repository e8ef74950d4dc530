//! A stage's aim is true whenever it is shown, on the line and off it, and goes when it is done.

use puzzle_core::klotski::{self, Character, cast};
use puzzle_core::teaching::{Guidance, Guide, Plan};
use puzzle_core::{Coach, Coached, Direction, Puzzle, Seeded, Size, numbers};

use super::languages::english;
use super::{CLASSIC, advice, after, budget, klotski_games};

#[test]
fn klotski_marks_only_pieces_that_have_still_to_get_there() {
    let (mut random, mut marks) = (Seeded::new(1), 0);
    for mut game in klotski_games().into_iter().filter(|it| cast(it.board().pieces()).is_some()) {
        let (coach, mut guide) = (Coach::default(), Guide::default());
        for turn in 0.. {
            coach.search(&game, &budget());
            let Some(guidance) = guide.follow(&game, &coach.advice(&game).unwrap().line) else {
                break;
            };
            let Guidance { end, line, stage, .. } = &guidance;
            let (said, pieces) = (english(&stage.aim), game.board().pieces());
            for (index, mark) in guidance.marks.iter().enumerate() {
                let piece =
                    pieces.iter().position(|it| it.cells().eq(mark.cells.iter().copied())).unwrap();
                let name =
                    game.name_move(&klotski::Move { piece, path: Vec::new() }).unwrap().piece;
                assert!(said.to_lowercase().contains(&english(&name).to_lowercase()), "{said}");
                let goes_to = Vec::from_iter(end.board().pieces()[piece].cells());
                // The piece that ends the stage may have to step aside, and come back.
                let comes_back = index + 1 == guidance.marks.len() && goes_to == mark.cells;
                assert!(comes_back || mark.to == goes_to && mark.to != mark.cells, "{said}");
                marks += 1;
            }
            let ways = (0..pieces.len()).filter_map(|piece| {
                let reach = game.board().reach(piece);
                Some(klotski::Move { piece, path: reach.path_to(*reach.places().get(1)?)? })
            });
            let ways = Vec::from_iter(ways);
            let strays = turn < 60 && turn % 4 == 3;
            game.play(if strays { &ways[random.below(ways.len())] } else { &line[0] }).unwrap();
            game.finish_move();
        }
        assert!(game.is_over());
    }
    assert!(marks > 200, "{marks}");
}

#[test]
fn numbers_marks_the_tiles_that_it_names_and_the_coach_never_faults_its_own_move() {
    let mut random = Seeded::new(2);
    for seed in 0..12 {
        let size = Size::new(3 + seed as usize % 3, 4).unwrap();
        let (mut game, mut guide) =
            (numbers::Game::new(numbers::generate(size, seed).unwrap()), Guide::default());
        for turn in 0.. {
            let Some(guidance) = guide.follow(&game, &game.method().unwrap()) else { break };
            let said = english(&guidance.stage.aim);
            for mark in guidance.marks.iter().filter(|it| !it.to.is_empty()) {
                let number = game.board().get(mark.cells[0]).unwrap();
                assert_ne!(mark.cells, mark.to, "{said}");
                assert!(
                    said.contains(&number.to_string()) || said.contains("last three"),
                    "{number}: {said}"
                );
            }
            if turn < 80 && turn % 5 == 4 {
                let _ = game.play(&Direction::ALL[random.below(4)].into());
            } else {
                game.play(&guidance.line[0]).unwrap();
                assert!(guide.has_led_to(&game), "{said}");
            }
        }
        assert!(game.is_over());
    }
}

#[test]
fn blade_and_steed_has_its_six_stages_either_way_round() {
    for text in [CLASSIC, "CAAB/CAAB/FEED/FHGD/J..I"] {
        let game: klotski::Game = text.parse().unwrap();
        let plan = Plan::new(&game, advice(&game).line);
        let titles = Vec::from_iter(plan.stages.iter().map(|stage| english(&stage.title)));
        assert_eq!(
            (titles.len(), &*titles[0], &*titles[2]),
            (6, "Guan Yu gives way", "The first step down")
        );
        let cao_cao = game.board().pieces().iter().position(|it| it.goal().is_some()).unwrap();
        let row_after = |stage: usize| {
            after(&game, &plan.moves[..plan.stages[stage].moves.end]).board().pieces()[cao_cao]
                .place()
                .row
        };
        assert_eq!([0, 1, 2, 3, 4, 5].map(row_after), [0, 0, 1, 2, 2, 3]);
    }
}

#[test]
fn a_general_keeps_the_name_that_he_was_given() {
    let game: klotski::Game = "馬曹曹黄/馬曹曹黄/赵DD张/赵ab张/c..d".parse().unwrap();
    let pieces = game.board().pieces();
    let named =
        |name| cast(pieces).unwrap()[pieces.iter().position(|it| it.name() == name).unwrap()];
    let generals =
        [Character::MaChao, Character::HuangZhong, Character::ZhaoYun, Character::GuanYu];
    assert_eq!(["馬", "黄", "赵", "D"].map(named), generals);
}
