//! Each sentence about a Star Pop line is read back, and checked against the rules.

use puzzle_core::star_pop::{Colour, Deal, Game, Move, Rules};
use puzzle_core::teaching::Plan;
use puzzle_core::{Coached, Puzzle, Size};

use super::languages::english;
use super::{advice, after};

fn games() -> impl Iterator<Item = (Game, Vec<Move>)> {
    (0..20).map(|seed| {
        let mut deal = Deal::default();
        (deal.size, deal.colours) = (Size::new(6, 4).unwrap(), 3 + seed as usize % 2);
        let game = Game::new(deal.board(seed).unwrap(), Rules::default());
        let line = advice(&game).line;
        (game, line)
    })
}

/// The size and the colour that follow `words` in `said`.
fn group_after(words: &str, said: &str) -> Option<(usize, Colour)> {
    let mut rest = said.split_once(words)?.1.split([' ', '.']).filter(|&word| word != "marked");
    let (tiles, colour) = (rest.next()?.parse().unwrap(), rest.next()?);
    let index = ["red", "yellow", "green", "blue"].iter().position(|&it| it == colour).unwrap();
    Some((tiles, Colour::new(index)?))
}

fn pops(game: &Game, line: &[Move]) -> Vec<(usize, Colour)> {
    let mut game = game.clone();
    let removed = line.iter().map(|action| game.play(action).unwrap().removed);
    removed.map(|tiles| (tiles.len(), tiles[0].1.colour().unwrap())).collect()
}

#[test]
fn every_reason_is_true() {
    let mut kinds = [0; 3];
    for (mut game, line) in games() {
        for made in 0..line.len() {
            let (line, reason) = (&line[made..], game.reason(&line[made..]));
            let (said, next, end) = (
                &reason.as_ref().map(english).unwrap_or_default(),
                after(&game, &line[..1]),
                after(&game, line),
            );
            if let Some((tiles, colour)) = group_after("joins the ", said) {
                let count = |game: &Game| {
                    let groups = game.board().groups().into_iter();
                    groups
                        .filter(|it| {
                            it.len() == tiles && game.board().get(it[0]) == Some(colour.into())
                        })
                        .count()
                };
                assert!(count(&next) > 0, "{said}");
                kinds[0] += usize::from(count(&next) > count(&game));
            }
            if let Some((tiles, colour)) =
                group_after("joins the ", said).or(group_after(", the ", said))
            {
                let marked = &game.explain(line).unwrap().marks[0].cells;
                assert!(
                    marked.len() == tiles
                        && marked.iter().all(|&it| game.board().get(it) == Some(colour.into())),
                    "{said}"
                );
            }
            if let Some(pop) = group_after(", the ", said) {
                let wait = said.split(' ').nth(1).unwrap().parse().unwrap_or(1);
                assert_eq!(pops(&game, line)[wait], pop, "{said}");
                kinds[1] += 1;
            }
            if said.contains("takes all the") {
                assert_eq!(next.board().count(pops(&game, line)[0].1.into()), 0);
            }
            assert!(!said.contains("clear") || end.is_cleared(), "{said}");
            kinds[2] += usize::from(said.contains("clear"));
            game = next;
        }
    }
    assert!(kinds.iter().all(|&count| count > 5), "{kinds:?}");
}

#[test]
fn a_stage_ends_with_the_pop_that_it_is_named_for() {
    for (game, line) in games() {
        let (plan, pops) = (Plan::new(&game, line.clone()), pops(&game, &line));
        assert_eq!(plan.stages, game.stages(&line));
        for stage in plan.stages.iter().filter(|it| english(&it.title).ends_with("at once")) {
            assert_eq!(group_after("", &english(&stage.title)), Some(pops[stage.moves.end - 1]));
        }
    }
}
