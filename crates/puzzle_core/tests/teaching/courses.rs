//! The lessons can be done, and say what is so.

use puzzle_core::star_pop::{Colour, Move};
use puzzle_core::teaching::{Exercise, Judgement, Support, Task, Taught};
use puzzle_core::{Cell, Coached, Puzzle, klotski, numbers, star_pop};

use super::after;
use super::languages::{chinese, english};

fn can_be_taken<P: Taught>(lessons: usize) {
    let course = P::course();
    assert_eq!(course.len(), lessons);
    for lesson in &course {
        assert_eq!(course.iter().filter(|other| other.id == lesson.id).count(), 1);
        for exercise in &lesson.exercises {
            let judge =
                |made| exercise.judge_at_sight(&after(&exercise.game, &exercise.line[..made]));
            assert_eq!(judge(0), Some(Judgement::Open(exercise.line.clone())), "{}", lesson.id);
            assert_eq!(judge(exercise.line.len()), Some(Judgement::Done), "{}", lesson.id);
            for message in [&lesson.title, &lesson.idea, &exercise.prompt] {
                assert!(!chinese(message).is_ascii() && english(message) != chinese(message));
            }
        }
    }
}

fn exercises<P: Taught>(id: &str) -> Vec<Exercise<P>> {
    P::course().into_iter().find(|lesson| lesson.id == id).unwrap().exercises
}

#[test]
fn every_exercise_is_done_by_its_own_line_in_both_languages() {
    can_be_taken::<klotski::Game>(15);
    can_be_taken::<star_pop::Game>(6);
    can_be_taken::<numbers::Game>(8);
}

#[test]
fn the_stages_of_the_classic_join_into_a_shortest_solution_and_help_fades() {
    let course = klotski::Game::course();
    let stages = &course.iter().find(|it| it.id == "classic-pictures").unwrap().exercises;
    let line: Vec<_> = stages.iter().flat_map(|it| it.line.clone()).collect();
    assert!(line.len() == 81 && after(&stages[0].game, &line).is_over());
    assert!(course.iter().all(|lesson| lesson.exercises.is_sorted_by_key(|it| it.support)));
    assert_eq!(course.last().unwrap().exercises[0].support, Support::Alone);
}

#[test]
fn each_manoeuvre_is_in_the_positions_that_teach_it() {
    // The rows and the columns between the two gaps.
    let gaps = |game: &klotski::Game| {
        let board = game.board();
        let gaps: Vec<Cell> =
            board.size().cells().filter(|&it| board.piece_at(it).is_none()).collect();
        (gaps[0].row.abs_diff(gaps[1].row), gaps[0].column.abs_diff(gaps[1].column))
    };
    for lesson in &klotski::Game::course()[..6] {
        for Exercise { game, line, .. } in &lesson.exercises {
            let cells = |action: &klotski::Move| game.board().pieces()[action.piece].shape().len();
            let (last, rest) = line.split_last().unwrap();
            let (first_gaps, last_gaps) = (gaps(game), gaps(&after(game, rest)));
            let is_there = match &*lesson.id {
                "gaps-together" => {
                    first_gaps.0 + first_gaps.1 > 1 && last_gaps.0 + last_gaps.1 == 1
                }
                "turn-the-gaps" => {
                    first_gaps == (last_gaps.1, last_gaps.0) && rest.iter().all(|it| cells(it) == 1)
                }
                "soldiers-in-pairs" => {
                    rest.len() == 2 && rest[0].path == rest[1].path && cells(&rest[0]) == 1
                }
                "the-wheel" => {
                    rest.iter().all(|it| cells(it) == 2) && rest[rest.len() - 1].path.len() == 2
                }
                "gaps-to-the-front" => cells(last) == 4 && rest.iter().all(|it| cells(it) < 4),
                _ => after(game, line).is_over(),
            };
            assert!(is_there && cells(last) > 1, "{}: {line:?}", lesson.id);
        }
    }
}

/// Every way to end `game`, with the size of its largest pop of red.
fn endings(game: &star_pop::Game, most_red: usize) -> Vec<(star_pop::Game, usize)> {
    let ending = |group: Vec<Cell>| {
        let is_red = game.board().get(group[0]) == Colour::new(0).map(Into::into);
        endings(
            &after(game, &[Move::Pop(group[0])]),
            most_red.max(usize::from(is_red) * group.len()),
        )
    };
    match game.is_over() {
        true => vec![(game.clone(), most_red)],
        false => game.board().groups().into_iter().flat_map(ending).collect(),
    }
}

#[test]
fn only_saving_the_red_passes_the_lesson_on_saving() {
    for Exercise { game, task, .. } in exercises::<star_pop::Game>("saving") {
        let (Task::Achieve(score), red) = (task, Colour::new(0).unwrap()) else { panic!() };
        for (end, most_red) in endings(&game, 0) {
            let has_saved = most_red == game.board().count(red.into()) && end.is_cleared();
            assert_eq!(end.score() >= score, has_saved);
        }
    }
}

#[test]
fn the_endings_have_their_traps_and_the_joinings_their_lone_tiles() {
    for Exercise { game, .. } in exercises::<star_pop::Game>("ending") {
        let (board, groups) = (game.board(), game.board().groups());
        let most = groups.iter().map(Vec::len).max().unwrap();
        for group in groups.iter().filter(|group| group.len() == most) {
            assert_eq!(board.count(board.get(group[0]).unwrap()), most + 1);
        }
    }
    for Exercise { game, .. } in exercises::<star_pop::Game>("joining") {
        assert!(game.board().tiles().any(|(cell, _)| game.board().group_at(cell).len() == 1));
    }
}
