//! The look ahead in bit tricks, against one that pops the tiles.

use super::*;
use crate::star_pop::solver::plain::batch::Batch;
use crate::star_pop::solver::plain::lookahead;

/// Whether each tile is of the `own` colour, by column from the bottom up, once the groups of the
/// colours that are not `kept` have gone.
fn plain_lookahead(board: &Board, own: Colour, kept: [Colour; 2]) -> Vec<Vec<bool>> {
    let grouped = board.groups().concat();
    let mut columns = vec![Vec::new(); board.size().width()];
    for (cell, colour) in board.colours() {
        if kept.contains(&colour) || !grouped.contains(&cell) {
            columns[cell.column].insert(0, colour == own);
        }
    }
    columns.retain(|column| !column.is_empty());
    columns
}

/// The singles, the matches, and the other tiles between two own ones of a column.
fn plain_counts(columns: &[Vec<bool>]) -> [u16; 3] {
    let is_own = |x: usize, y: usize| columns.get(x).and_then(|tiles| tiles.get(y)) == Some(&true);
    let [mut singles, mut matches, mut between] = [0; 3];
    for (x, column) in columns.iter().enumerate() {
        for (y, &own) in column.iter().enumerate() {
            let onward = u16::from(is_own(x + 1, y)) + u16::from(is_own(x, y + 1));
            let backward = is_own(x.wrapping_sub(1), y) || is_own(x, y.wrapping_sub(1));
            singles += u16::from(own && onward == 0 && !backward);
            matches += u16::from(own) * onward;
            between +=
                u16::from(!own && column[..y].contains(&true) && column[y..].contains(&true));
        }
    }
    [singles, matches, between]
}

fn check_lookahead<C: Column>(rows: usize) {
    for seed in 0..60 {
        let random = &mut Seeded::new(seed);
        let game = random_game(rows, random);
        let (board, position) = (game.board(), Position::<C>::new(&game));
        let tiles: Vec<_> = board.colours().collect();
        let [own, held] = [(); 2].map(|()| {
            let (cell, colour) = tiles[random.below(tiles.len())];
            let row = C::Rows::ONE << (board.size().height() - 1 - cell.row);
            (colour, position.used()[cell.column].colour_at(row))
        });
        let mut batch = Batch::new(position.width);
        batch.push(&position);
        batch.hold([held.1 as u16; LANES]);
        batch.attend_to(own.1);
        let found = lookahead::count(&batch).patterns.map(|lanes| lanes[0]);
        let expected = plain_counts(&plain_lookahead(board, own.0, [own.0, held.0]));
        assert_eq!(found[..3], expected, "seed {seed}");
    }
}

#[test]
fn the_lookahead_is_what_popping_the_other_groups_leaves() {
    check_lookahead::<u64>(16);
    check_lookahead::<u128>(32);
}
