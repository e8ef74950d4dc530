//! What a browser sends to its workers, and gets back, arrives as it was.

use std::fmt::Debug;
use std::time::Duration;

use puzzle_core::teaching::{Taught, Trained};
use puzzle_core::{Budget, Coach, Coached, Puzzle};

use super::harness::{Klotski, Numbers, StarPop};
use crate::platform::errand::Parcel;
use crate::play::coach::coachable::Coachable;
use crate::play::parcels::{Fresh, Moves, Position, Target};
use crate::prelude::{Editable, Playable};

fn budget() -> Budget {
    Budget::new(Duration::from_secs(60))
}

fn sent<P, T: Parcel<P>>(parcel: &T) -> T {
    T::from_text(&parcel.to_text().unwrap()).unwrap()
}

fn assert_arrives<P, T: Parcel<P> + PartialEq + Debug>(parcel: T) {
    assert_eq!(sent::<P, T>(&parcel), parcel);
}

fn assert_searches_arrive<P: Coachable + Trained + Taught>(start: P) {
    let coach = Coach::default();
    coach.learn(&start, sent::<P, _>(&start.search(&budget())));
    let advice = coach.advice(&start).unwrap();
    let mut game = start.clone();
    advice.line.iter().for_each(|action| _ = game.play(action).unwrap());
    assert!(game.is_over());
    assert_arrives::<P, _>(coach.review(&game, &budget(), || {}).unwrap());
    assert_arrives::<P, _>((Moves::<P>(advice.line.clone()), Some(advice)));

    let exercises = P::course().into_iter().flat_map(|lesson| lesson.exercises);
    for exercise in exercises.chain(P::exercise(1, 7)) {
        let (there, judge) = (sent::<P, _>(&exercise), |it: &P| exercise.judge_at_sight(it));
        assert_eq!(there.to_text(), exercise.to_text());
        assert_eq!((&there.line, there.support), (&exercise.line, exercise.support));
        assert_eq!(there.judge_at_sight(&there.game), judge(&exercise.game));
        assert_arrives::<P, _>(judge(&exercise.game));
    }
    let dealt = P::make(&P::seeded(7));
    let (here, there) = (dealt.clone().unwrap(), sent::<P, _>(&dealt).unwrap());
    assert_eq!((here.game, here.star_marks), (there.game, there.star_marks));
}

#[test]
fn searches_reviews_exercises_and_deals_arrive() {
    assert_searches_arrive::<StarPop>("1122/1332/2311".parse().unwrap());
    assert_searches_arrive::<Klotski>("BAAC/BAAC/D..F/D..F/I..J".parse().unwrap());
    assert_searches_arrive::<Numbers>("4 1 3/0 2 5/7 8 6".parse().unwrap());
}

#[test]
fn a_klotski_piece_that_may_go_on_for_nothing_is_told_from_one_that_may_not() {
    let mut game: Klotski = "BAAC/BAAC/DEEF/DGHF/I..J".parse().unwrap();
    let coach = Coach::default();
    coach.search(&game, &budget());
    game.play(&coach.advice(&game).unwrap().line[0]).unwrap();
    assert!(sent::<Klotski, _>(&Position(game.clone())).0.free_piece().is_some());
    game.finish_move();
    assert_eq!(sent::<Klotski, _>(&Position(game)).0.free_piece(), None);
}

#[test]
fn the_editors_targets_arrive() {
    let stars: StarPop = "1122/1332/2311".parse().unwrap();
    let target = Target::<StarPop>(stars.appraise(&budget()).unwrap().1.unwrap());
    assert_arrives::<StarPop, _>((Fresh(stars), target));
    assert_arrives::<Klotski, _>(Target::<Klotski>(81));
    assert_eq!(Klotski::move_from_numbers(&[0, 4]), None);
}
