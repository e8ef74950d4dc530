//! The two move generators against each other.

use std::collections::BTreeSet;

use super::*;
use crate::cpu::with_portable_instructions;
use crate::klotski::shaped::Layout;
use crate::klotski::support::boards::{METRICS, ample, game, small_board};
use crate::klotski::support::pens::pen;

const W: usize = 6;

fn children(
    space: &Packed<W>,
    parents: &[Node<W>],
    metric: Metric,
    generator: Generator<W>,
) -> Vec<(Key<W>, u32)> {
    let (mut scratch, mut all) = (Scratch { generator, children: Vec::new() }, Vec::new());
    let _ = space.expand::<()>(parents, metric, &mut scratch, |batch| {
        all.extend(batch.iter().map(|node| (node.key, node.settled)));
        Continue(())
    });
    all.sort_unstable();
    all
}

#[test]
fn bitboards_of_every_width_on_any_processor_agree_with_walking_the_floor() {
    let strips = [
        "A.B.CC.D.E.F.G.H.I.J.K.L.M.N.O..\ngoal: A=0,1",
        "A.BCDEFGHIJKLMNOPQRSTUVWXYZabcde/fghijklmnopqrstuv...ww..........\ngoal: A=1,31",
        "A/./B/B/./C\ngoal: A=1,0",
    ];
    let pens = (7..12).flat_map(|side| (0..3).map(move |seed| pen(side, 30, seed)));
    let boards = (0..90).map(small_board).chain(pens);
    for board in boards.chain(strips.map(|text| game(text).board().clone())) {
        let layout = Layout::new(&board, &ample().start()).unwrap();
        if layout.hopeless {
            continue;
        }
        let space = Packed::<W>::new(Packing::new(layout));
        let mut keys = BTreeSet::from([space.key(&board).unwrap()]);
        for (round, metric) in (0..8).zip(METRICS.into_iter().cycle()) {
            let node = |&key: &Key<W>| Node::new(key, some_settled(key, round));
            let parents: Vec<_> = keys.iter().take(300).map(node).collect();
            let walked = children(&space, &parents, metric, space.floor_generator());
            let check = || {
                let generator = space.scratch().generator;
                assert!(matches!(generator, Generator::Bitboards(..)));
                assert_eq!(children(&space, &parents, metric, generator), walked, "{board:?}");
            };
            with_portable_instructions(check);
            check();
            keys.extend(walked.iter().map(|&(key, _)| key));
        }
    }
}

/// Settled pieces that look like chance, in the later rounds.
fn some_settled(key: Key<W>, round: u32) -> u32 {
    (key[0].wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32 * u32::from(round >= 6)
}
