//! The packed rules and the bounds, against the plain rules.

use std::num::NonZeroUsize;

use super::packed;
use super::position::Position;
use super::table::Table;
use crate::star_pop::{Board, Collapse, Colour, Game, Goal, Move, Rules, Scoring, Tile};
use crate::{Cell, Grid, Puzzle, Seeded, Size};

fn any_game(random: &mut Seeded) -> Game {
    let side = [3, 5, 8, 11, 17, 32][random.below(6)];
    let size = Size::new(1 + random.below(side), 1 + random.below(side)).unwrap();
    let (colours, rarity) = (1 + random.below(5), [3, 8, 30][random.below(3)]);
    let first = random.below(Colour::COUNT - colours + 1);
    let mut tops: Vec<usize> = (0..size.width())
        .map(|_| random.below(size.height() + 1) * usize::from(random.below(3) == 0))
        .collect();
    tops[0] %= size.height();
    let tiles = Grid::from_fn(size, |cell| match random.below(rarity) {
        _ if cell.row < tops[cell.column] => None,
        0 => Some(Tile::SPECIAL[random.below(6)]),
        _ => Colour::new(first + random.below(colours)).map(Tile::Plain),
    });
    let mut count = |most| random.below(most) as u32;
    let colour = Colour::new(first).unwrap();
    let goals = [
        Goal::Stones(count(3)),
        Goal::Gems(count(3)),
        Goal::Colour(colour, count(9)),
        Goal::Group(count(9)),
        Goal::Score(count(2500)),
        Goal::Clear,
    ];
    let rules = Rules {
        scoring: Scoring::ALL[random.below(3)],
        collapse: Collapse::ALL[random.below(2)],
        limit: NonZeroUsize::new(random.below(24).saturating_sub(12)),
        boosters: random.below(2) == 0,
        mission: goals.into_iter().filter(|_| random.below(4) == 0).collect(),
        ..Rules::default()
    };
    Game::new(Board::new(tiles).unwrap(), rules)
}

/// Plays at random. Returns whether the mission got done.
fn follow<const N: usize>(
    mut game: Game,
    table: &Table<N>,
    mut position: Position<N>,
    random: &mut Seeded,
) -> bool {
    let mut lowest_ceiling = Some(u32::MAX);
    loop {
        let expected = Position::of(&game, table);
        assert_eq!(position.tiles, expected.tiles, "{game:?}");
        assert_eq!((position.points, position.needs), (expected.points, expected.needs));
        assert_eq!(position.is_over(table), game.is_over());
        lowest_ceiling = lowest_ceiling.min(position.ceiling(table));
        let mut choices = Vec::new();
        position.choices(table, |choice| choices.push(choice));
        if game.is_over() {
            assert!(choices.is_empty());
            assert_eq!(position.score(table), game.score());
            assert_eq!(position.shortfall(table) == 0, game.is_mission_done());
            assert!(!game.is_mission_done() || lowest_ceiling >= Some(game.score()), "{game:?}");
            return game.is_mission_done();
        }
        assert_eq!(choices.len(), game.board().choices().len());
        let choice = choices[random.below(choices.len())];
        let cell: Cell = table.cell(choice.spot);
        game.play(&Move::Pop(cell)).unwrap();
        position = position.after(choice, table);
    }
}

#[test]
fn packed_play_matches_the_rules_and_never_passes_a_ceiling() {
    let mut random = Seeded::new(1);
    let mut done = 0;
    for _ in 0..1500 {
        let game = any_game(&mut random);
        done += usize::from(packed!(&game, |table, root| {
            follow(game.clone(), &table, root, &mut random)
        }));
    }
    assert!((300..1200).contains(&done), "{done}");
}
