//! Lessons, training, study and the finished games.

use puzzle_core::teaching::Judgement;
use puzzle_core::{Coached, Puzzle};

use super::harness::{Klotski, Numbers, Player, StarPop};
use crate::interface::screen::{Go, Page, Screen};
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::coach::hints::Suggestion;
use crate::play::learn::lessons::Course;
use crate::play::learn::practice::exercises::Exercises;
use crate::play::learn::training::Trainer;
use crate::play::session::messages::Request;
use crate::play::session::shown::Play;

fn at_home<P: Coachable>(mut player: Player) -> Player {
    player.send(Go::To(Screen::Of(P::ID, Page::Home)));
    player.frames(2);
    player
}

fn judgement<P: Coachable>(player: &mut Player) -> Judgement<P::Move> {
    let known = |player: &Player| player.find::<Exercises<P>>()?.attempt.judgement.clone();
    player.frames(1);
    player.until("a judgement", |player| known(player).is_some());
    known(player).unwrap()
}

fn do_exercise<P: Coachable>(player: &mut Player) {
    while let Judgement::Open(line) = judgement::<P>(player) {
        player.send(Request::<P>::Move(line[0].clone()));
    }
    assert_eq!(judgement::<P>(player), Judgement::Done);
}

fn take_course<P: Coachable>() {
    let mut player = at_home::<P>(Player::new(&[]));
    player.press("Learn");
    player.keys("enter");
    player.frames(1);
    while player.screen() == Screen::Of(P::ID, Page::Practice) {
        do_exercise::<P>(&mut player);
        player.keys("n");
        player.frames(1);
    }
    assert_eq!(player.screen(), Screen::Of(P::ID, Page::Lessons));
    assert!(player.summary::<P>().tables.is_empty());
    assert!(player.summary::<P>().latest_game().is_none());
    assert!(!player.app.world().contains_resource::<Play<P>>());

    let again = Player::in_home(player.quit(), &[]);
    let course = again.get::<Course<P>>();
    assert!(
        course.iter().all(|lesson| again.summary::<P>().learning.lessons_done.contains(&lesson.id))
    );
}

#[test]
fn every_course_can_be_taken_to_the_end_and_leave_nothing_but_progress() {
    take_course::<Klotski>();
    take_course::<StarPop>();
    take_course::<Numbers>();
}

#[test]
fn enter_begins_the_next_lesson_though_the_course_came_after_its_page() {
    let mut player = Player::new(&[]);
    assert!(player.get::<Course<Numbers>>().is_empty());
    player.send(Go::To(Screen::Of(Numbers::ID, Page::Lessons)));
    player.keys("enter");
    player.frames(1);
    assert_eq!(player.screen(), Screen::Of(Numbers::ID, Page::Practice));
}

#[test]
fn a_demonstration_takes_no_moves_and_the_game_under_way_comes_back() {
    let mut player = Player::new(&["klotski"]);
    player.stroke(&[(4, 0), (4, 1)]);
    let own = player.play::<Klotski>().game.clone();
    let mut player = at_home::<Klotski>(player);
    player.press("Learn");
    player.keys("enter");
    let Judgement::Open(line) = judgement::<Klotski>(&mut player) else { panic!() };
    player.keys("up right space");
    assert_eq!(player.play::<Klotski>().game.moves(), &line[..1]);
    player.keys("esc esc");
    assert_eq!(player.play::<Klotski>().game, own);
}

#[test]
fn the_last_lesson_does_not_count_with_a_hint() {
    let mut player = at_home::<Klotski>(Player::new(&[]));
    player.press("Learn");
    player.press("All by yourself");
    judgement::<Klotski>(&mut player);
    player.keys("h");
    assert!(player.shows("Stage 1 of 6"));
    do_exercise::<Klotski>(&mut player);
    assert!(player.summary::<Klotski>().learning.lessons_done.is_empty());
}

#[test]
fn training_rates_each_position_once_and_is_remembered() {
    let mut player = at_home::<StarPop>(Player::new(&[]));
    let training = |player: &Player| player.get::<Trainer<StarPop>>().training.clone();
    let first = training(&player).rating();
    player.press("Learn");
    player.press("Training");
    player.press_named("Train");
    do_exercise::<StarPop>(&mut player);
    let risen = training(&player).rating();
    player.keys("r");
    do_exercise::<StarPop>(&mut player);
    assert!(risen > first && training(&player).rating() == risen);

    player.keys("n");
    player.until("the next", |player| !player.find::<Exercises<StarPop>>().unwrap().is_done());
    judgement::<StarPop>(&mut player);
    player.keys("h");
    do_exercise::<StarPop>(&mut player);
    let last = training(&player);
    assert!(last.rating() < risen);
    assert_eq!((last.attempts(), last.solved()), (2, 1));
    let mut again = Player::in_home(player.quit(), &[]);
    again.send(Go::To(Screen::Of(StarPop::ID, Page::Training)));
    again.frames(2);
    assert_eq!(training(&again), last);
    again.listen();
    again.until("the missed position", |player| {
        player.spoken_nodes().any(|(_, it)| it.label() == Some("Missed position 1"))
    });
}

#[test]
fn a_solution_is_studied_played_drilled_and_taken_over() {
    let mut player = Player::new(&["klotski"]);
    player.keys("esc");
    player.press("Show me the way");
    player.await_way::<Klotski>();
    player.until("the proof", |player| player.shows("Proven best"));
    player.press("All moves");
    player.until("the solution", |player| player.shows("81 moves"));
    player.keys("6 p");
    player.until("the end", |player| player.play::<Klotski>().game.is_over());
    player.keys("up");
    player.press("2 ");
    let stage_start = player.play::<Klotski>().game.clone();
    assert!(stage_start.tally() > 0 && player.get::<Suggestion<Klotski>>().0.is_some());

    player.press("Drill this stage");
    let Judgement::Open(line) = judgement::<Klotski>(&mut player) else { panic!() };
    player.send(Request::<Klotski>::Move(line[0].clone()));
    player.keys("ctrl+z ctrl+z ctrl+z");
    assert_eq!(player.play::<Klotski>().game.moves(), stage_start.moves());
    do_exercise::<Klotski>(&mut player);
    player.keys("esc right enter");
    player.finish_animations();
    assert_eq!(player.screen(), Screen::Of(Klotski::ID, Page::Play));
    assert_eq!(player.play::<Klotski>().game.tally(), stage_start.tally() + 1);
    assert!(player.play::<Klotski>().help.others_moves);
    player.assert_view_agrees();
}

#[test]
fn a_record_opens_its_game_in_a_later_run_and_try_again_judges_at_once() {
    let mut player = Player::on_board::<StarPop>("1122133");
    player.keys("space space right space");
    let mut player = at_home::<StarPop>(Player::in_home(player.quit(), &[]));
    player.press("Progress");
    player.press("Records");
    player.press("Review");
    player.until("the analysis", |player| player.is_analysed::<StarPop>());
    player.frames(3);
    assert!(
        ["Move 1 cost 1,105 points", "You played", "Better", "2,017"]
            .iter()
            .all(|it| player.shows(it)),
        "{:?}",
        player.texts()
    );

    player.press("Try it from here");
    player.stroke(&[(0, 0)]);
    assert_eq!(judgement::<StarPop>(&mut player), Judgement::Lost);
    // The right move is taken after a wrong one, with no undoing.
    player.frames(40);
    player.stroke(&[(0, 5)]);
    assert_eq!(judgement::<StarPop>(&mut player), Judgement::Done);
    player.keys("esc esc");
    assert_eq!(player.screen(), Screen::Of(StarPop::ID, Page::Records));
}

#[test]
fn a_lesson_that_was_left_half_done_goes_on_from_there() {
    let mut player = at_home::<Klotski>(Player::new(&[]));
    player.press("Learn");
    player.keys("enter");
    do_exercise::<Klotski>(&mut player);
    let mut player = at_home::<Klotski>(Player::in_home(player.quit(), &[]));
    player.press("Learn");
    player.keys("enter");
    assert_eq!(player.find::<Exercises<Klotski>>().unwrap().index, 1);
}
