//! Boards of a chosen par.

use std::collections::HashSet;

use puzzle_core::klotski::{Game, Metric, PARS, generate, solve};
use puzzle_core::{Cell, Notation};

use crate::boards::{ample, game, proven};
use crate::plain;

#[test]
fn every_par_is_met_exactly_with_the_usual_pieces_and_exit() {
    for par in PARS {
        let game = Game::new(generate(par, par as u64).unwrap());
        let (first, others) = game.board().pieces().split_first().unwrap();
        assert_eq!(
            (first.name(), first.shape().len(), first.goal()),
            ("A", 4, Some(Cell::new(3, 1)))
        );
        assert!(others.iter().all(|piece| piece.shape().len() <= 2 && piece.goal().is_none()));
        assert_eq!(others.iter().map(|piece| piece.shape().len()).sum::<usize>(), 14);
        assert_eq!(
            proven(&game, &solve(&game, Metric::Moves, &ample()).answer, Metric::Moves),
            Some(par)
        );
        if par % 23 == 0 || par < 6 {
            assert_eq!(plain::optimum(&game, Metric::Moves), Some(par));
        }
    }
}

#[test]
fn seeds_give_varied_boards() {
    for (par, least) in [(1, 19), (45, 19), (138, 4)] {
        let boards: HashSet<_> = (0..20).map(|seed| generate(par, seed).unwrap()).collect();
        assert!(boards.len() >= least, "par {par} gave {} boards", boards.len());
    }
}

#[test]
fn seeds_are_pinned() {
    for (par, seed, rows) in [
        (1, 0, "BBCC/DEFF/GAAH/IAAJ/I..J"),
        (40, 1, "BAA./BAAC/DEEF/GGHI/JJK."),
        (81, u64::MAX, "BAAC/DAAC/.EFF/GHHI/GJJ."),
        (138, 7, "BCDE/BFAA/GFAA/GHHI/JJ.."),
    ] {
        assert_eq!(Game::new(generate(par, seed).unwrap()).board_text(), game(rows).board_text());
    }
}

#[test]
fn a_par_out_of_range_is_refused_with_the_range() {
    for par in [0, 139, usize::MAX] {
        let message = generate(par, 0).unwrap_err().message();
        assert!(message.to_string().contains("1 to 138"));
        assert!(crate::languages::chinese(&message).contains("1 到 138"));
    }
}
