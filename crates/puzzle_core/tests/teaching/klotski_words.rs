//! Each sentence about a Klotski line is read back, and checked against the rules.

use puzzle_core::klotski::{Board, Game, Move, Piece, cast};
use puzzle_core::teaching::Plan;
use puzzle_core::{Cell, Coached, Puzzle};

use super::languages::{chinese, english};
use super::{advice, after, klotski_games};

/// The pieces that `words`, such as "Ma Chao" or "a soldier", can mean.
fn called(game: &Game, words: &str) -> Vec<usize> {
    let noun = ["a ", "an ", "the "].iter().find_map(|it| words.strip_prefix(it)).unwrap_or(words);
    let name = |piece| game.name_move(&Move { piece, path: Vec::new() }).unwrap().piece;
    let is_called = |&piece: &usize| english(&name(piece)).eq_ignore_ascii_case(noun);
    let pieces: Vec<_> = (0..game.board().pieces().len()).filter(is_called).collect();
    assert!(pieces.len() == 1 || words.starts_with('a') && !pieces.is_empty(), "{words}");
    pieces
}

fn place(game: &Game, piece: usize) -> Cell {
    game.board().pieces()[piece].place()
}

fn goes(from: Cell, to: Cell, way: &str) -> bool {
    let facts = [
        ("up", to.row < from.row),
        ("down", to.row > from.row),
        ("left", to.column < from.column),
        ("right", to.column > from.column),
    ];
    facts.into_iter().all(|(word, is_so)| way.contains(word) == is_so)
}

/// Only for boards that are all floor.
fn stands_in(board: &Board, piece: &Piece, region: &str) -> bool {
    let (Cell { row, column }, size) = (piece.place(), board.size());
    let facts = [
        ("top", row == 0),
        ("bottom", row + piece.height() == size.height()),
        ("left", column == 0),
        ("right", column + piece.width() == size.width()),
    ];
    facts.into_iter().all(|(word, is_so)| region.contains(word) == is_so)
}

/// Whether `line` can be played as far as a move of `who` that goes `way`, from `game`.
fn comes_to(game: &Game, line: &[Move], who: &[usize], way: &str) -> Option<usize> {
    let mut game = game.clone();
    line.iter().take(12).enumerate().find_map(|(index, action)| {
        let from = place(&game, action.piece);
        game.play(action).unwrap();
        (who.contains(&action.piece) && goes(from, place(&game, action.piece), way))
            .then_some(index)
    })
}

fn is_playable(game: &Game, line: &[Move]) -> bool {
    let mut game = game.clone();
    line.iter().all(|action| game.play(action).is_ok())
}

#[test]
fn every_reason_is_true() {
    let (mut reasons, mut moves) = (0, 0);
    for mut game in klotski_games() {
        let line = advice(&game).line;
        for made in 0..line.len() {
            let (line, mover) = (&line[made..], line[made].piece);
            let (reason, next) = (game.reason(line), after(&game, &line[..1]));
            let goal = game.board().pieces()[mover].goal();
            let apart = |game| {
                let (goal, place) = (goal.unwrap(), place(game, mover));
                goal.row.abs_diff(place.row) + goal.column.abs_diff(place.column)
            };
            match reason.as_ref().map(english).unwrap_or_default().trim_end_matches('.') {
                "" => {}
                "That wins" => assert!(next.is_over()),
                "That puts it on its goal" => assert_eq!(apart(&next), 0),
                "That takes him nearer the exit" => assert!(apart(&next) < apart(&game)),
                said if said.ends_with("blocks the way") => {
                    let who = said.strip_prefix("It must go before ").unwrap();
                    let who = called(&game, who.strip_suffix(" blocks the way").unwrap());
                    let is_too_late = |index: usize| {
                        let late = [&line[1..=index], &line[..1]].concat();
                        who.contains(&line[index].piece) && !is_playable(&game, &late)
                    };
                    assert!((1..line.len().min(12)).any(is_too_late), "{said}");
                }
                said => {
                    let (who, way) =
                        said.rsplit_once("for ").unwrap().1.split_once(" to go ").unwrap();
                    let who = called(&game, who);
                    let wait = said
                        .strip_prefix("It is the first of ")
                        .map_or(1, |it| it.split(' ').next().unwrap().parse().unwrap());
                    assert_eq!(
                        comes_to(&after(&game, &line[..wait]), &line[wait..], &who, way),
                        Some(0),
                        "{said}"
                    );
                    // That piece does go that way, and without this move the line does not get there.
                    let needs_it = |skipped: usize| {
                        let from = after(&game, &line[..skipped]);
                        let index = comes_to(&from, &line[skipped..], &who, way);
                        index.is_some_and(|it| !is_playable(&game, &line[1..=skipped + it]))
                    };
                    assert!((1..line.len().min(12)).any(needs_it), "{said}");
                }
            }
            assert!(reason.iter().all(|it| chinese(it) != english(it)));
            (reasons, moves) = (reasons + usize::from(reason.is_some()), moves + 1);
            game = next;
        }
    }
    assert!(reasons * 100 >= moves * 99, "{reasons} of {moves} moves have a reason");
}

#[test]
fn every_aim_is_true_of_the_end_of_its_stage() {
    for game in klotski_games().into_iter().filter(|it| cast(it.board().pieces()).is_some()) {
        let plan = Plan::new(&game, advice(&game).line);
        for stage in &plan.stages {
            let aim = english(&stage.aim);
            let (last, aim) = (stage.moves.end - 1, aim.trim_end_matches('.'));
            let [before, end] = [last, last + 1].map(|made| after(&game, &plan.moves[..made]));
            let is_placed = |placing: &str| {
                let (who, region) = placing.split_once(" to the ").unwrap();
                let stands =
                    |&it: &usize| stands_in(end.board(), &end.board().pieces()[it], region);
                called(&game, who).iter().any(stands)
            };
            let (first, ending) = aim.split_once(", then ").unwrap_or(("", aim));
            let placings =
                first.strip_prefix("Bring ").into_iter().flat_map(|it| it.split(" and "));
            assert!(placings.into_iter().all(is_placed), "{aim}");

            let (closer, clause) = (plan.moves[last].piece, &ending["move ".len()..]);
            let name = english(&game.name_move(&plan.moves[last]).unwrap().piece).to_lowercase();
            assert!(clause.to_lowercase().contains(&name), "{aim}");
            let is_true = match clause {
                "Cao Cao out" => end.is_over(),
                _ if clause.contains(" to the ") => is_placed(clause),
                _ => goes(place(&before, closer), place(&end, closer), clause),
            };
            assert!(is_true, "{aim}");

            if let Some(bar) = english(&stage.title).strip_prefix("Past ") {
                let is_behind = |game: &Game| {
                    let cao_cao = called(game, "Cao Cao")[0];
                    place(game, called(game, bar)[0]).row < place(game, cao_cao).row + 2
                };
                let is_ahead = |made| !is_behind(&after(&game, &plan.moves[..made]));
                assert!(is_behind(&end) && stage.moves.clone().any(is_ahead), "{bar}");
            }
        }
    }
}
