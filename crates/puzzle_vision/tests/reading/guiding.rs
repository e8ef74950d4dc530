//! With corners or a size from the player.

use puzzle_core::{klotski, numbers, star_pop};
use puzzle_vision::{Guidance, Kind, Picture, PictureError, Reading, read};

use crate::likeness::is_same_board;
use crate::scenes::Dice;
use crate::{KINDS, scenes};

const WHOLE: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

fn noise([width, height]: [u32; 2], dice: &mut Dice) -> Picture {
    let pixels = (0..width * height * 4).map(|_| dice.below(256) as u8);
    Picture::from_rgba(width, height, pixels.collect()).unwrap()
}

#[test]
fn rough_corners_give_the_size_and_the_board() {
    let dice = &mut Dice(6);
    for kind in KINDS {
        let mut exact = 0;
        for scene in scenes(Some(kind), 7).take(6) {
            let (truth, [width, height]) = (scene.truth(kind), scene.picture.size());
            let slip = 0.2 * scene.lattice.pitch()[1] / width.max(height) as f32;
            let corners = truth.corners.map(|corner| corner.map(|at| at + dice.around(slip)));
            let reading =
                read(kind, &scene.picture, Guidance { corners: Some(corners), size: None })
                    .unwrap();
            assert_eq!(reading.corners, corners);
            let is_same = is_same_board(kind, &reading.board_text(), &truth.board_text());
            exact += usize::from(is_same && reading.size == truth.size);
        }
        assert!(exact >= 5, "{kind:?}: {exact}");
    }
}

#[test]
fn a_size_is_obeyed_and_a_wrong_one_is_in_doubt() {
    let scene = scenes(Some(Kind::Numbers), 8).next().unwrap();
    let size = scene.lattice.size.map(|side| if side < 6 { side + 1 } else { side - 2 });
    let reading =
        read(Kind::Numbers, &scene.picture, Guidance { corners: None, size: Some(size) }).unwrap();
    assert_eq!((reading.size, reading.cells.len()), (size, size[0] * size[1]));
    assert!(reading.doubtful.len() > reading.cells.len() / 2);
}

#[test]
fn any_corners_on_any_picture_give_a_legal_board_that_is_in_doubt() {
    let dice = &mut Dice(9);
    let quadrilaterals = [
        WHOLE,
        [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]],
        [[0.5, 0.5], [0.5001, 0.5], [0.5001, 0.5001], [0.5, 0.5001]],
        [[0.499, 0.0], [0.501, 0.0], [1.0, 1.0], [0.0, 1.0]],
        [[-1e9, -1e9], [1e9, -1e9], [1e9, 1e9], [-1e9, 1e9]],
        [[2.0, 2.0], [3.0, 2.0], [3.0, 3.0], [2.0, 3.0]],
    ];
    for (picture, size) in [([1, 1], None), ([1600, 2], Some([2, 10])), ([70, 90], None)] {
        let picture = noise(picture, dice);
        for (kind, corners) in
            KINDS.into_iter().flat_map(|kind| quadrilaterals.map(|it| (kind, it)))
        {
            let reading = read(kind, &picture, Guidance { corners: Some(corners), size }).unwrap();
            let text = reading.board_text();
            let fault = match kind {
                Kind::StarPop => text.parse::<star_pop::Game>().err(),
                Kind::Klotski => text.parse::<klotski::Game>().err(),
                Kind::Numbers => text.parse::<numbers::Game>().err(),
            };
            assert!(fault.is_none() && !reading.doubtful.is_empty(), "{text}: {fault:?}");
        }
        assert!(KINDS.iter().all(|&kind| read(kind, &picture, Guidance::default()).is_err()));
    }
}

#[test]
fn impossible_guidance_is_refused() {
    let picture = noise([20, 20], &mut Dice(10));
    let [a, b, c, d] = WHOLE;
    for corners in [[a, c, b, d], [a, b, [0.2, 0.2], d], [a; 4], [a, b, c, [f32::NAN, 1.0]]] {
        let guidance = Guidance { corners: Some(corners), size: None };
        assert_eq!(read(Kind::Klotski, &picture, guidance), Err(PictureError::Corners));
    }
    let guidance = Guidance { corners: Some(WHOLE), size: Some([11, 4]) };
    let error = read(Kind::Numbers, &picture, guidance).unwrap_err();
    assert_eq!(error.to_string(), "the board is 11×4, but must be from 2×2 to 10×10");
}

#[test]
fn star_pop_text_leaves_out_what_is_empty_above_and_to_the_right() {
    let cells = vec![0, 0, 0, 0, 2, 0, 1, 3, 0];
    let reading =
        Reading { kind: Kind::StarPop, corners: WHOLE, size: [3, 3], cells, doubtful: vec![] };
    assert_eq!(reading.board_text(), ".2/13");
}
