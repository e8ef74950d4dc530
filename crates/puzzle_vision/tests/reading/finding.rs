//! With no help from the player.

use puzzle_vision::{Guidance, Kind, Picture, PictureError, read};

use crate::likeness::is_same_board;
use crate::{KINDS, scenes};

#[test]
fn nearly_every_board_is_read_exactly_and_mistakes_are_in_doubt() {
    for kind in KINDS {
        let (mut exact, mut sure, mut sure_and_wrong) = (0, 0, 0);
        for scene in scenes(Some(kind), 3).take(12) {
            let Ok(reading) = read(kind, &scene.picture, Guidance::default()) else { continue };
            let is_exact =
                is_same_board(kind, &reading.board_text(), &scene.truth(kind).board_text());
            exact += usize::from(is_exact);
            sure += usize::from(reading.doubtful.is_empty());
            sure_and_wrong += usize::from(reading.doubtful.is_empty() && !is_exact);
        }
        assert!(
            exact >= 10 && sure >= 8 && sure_and_wrong <= 1,
            "{kind:?}: {exact} {sure} {sure_and_wrong}"
        );
    }
}

#[test]
fn the_corners_found_are_those_of_the_board() {
    for scene in scenes(Some(Kind::Klotski), 4).take(3) {
        let reading = read(Kind::Klotski, &scene.picture, Guidance::default()).unwrap();
        let truth = scene.truth(Kind::Klotski).corners;
        let mut pairs = reading.corners.as_flattened().iter().zip(truth.as_flattened());
        assert!(pairs.all(|(found, truth)| (found - truth).abs() < 0.03), "{reading:?} {truth:?}");
    }
}

#[test]
fn a_menu_has_no_board() {
    for (scene, kind) in scenes(None, 5).zip(KINDS.repeat(2)) {
        assert_eq!(
            read(kind, &scene.picture, Guidance::default()),
            Err(PictureError::NoBoard(kind))
        );
    }
}

const RED: [u8; 4] = [230, 40, 40, 255];
const GREEN: [u8; 4] = [40, 190, 60, 255];
const BLUE: [u8; 4] = [40, 90, 240, 255];

/// Square tiles on black: `r`, `g` and `b`, `R` for a selected red, and `o` for a blank one.
fn tiles(board: &str) -> Picture {
    let rows: Vec<_> = board.split('/').map(str::as_bytes).collect();
    let [width, height] = [rows[0].len(), rows.len()].map(|cells| 24 * (cells + 2));
    let pixel = |at: usize| {
        let [x, y] = [at % width, at / width];
        let cell =
            rows.get((y / 24).wrapping_sub(1)).and_then(|row| row.get((x / 24).wrapping_sub(1)));
        match cell.filter(|_| x % 24 > 1 && y % 24 > 1) {
            Some(b'r') => RED,
            Some(b'R') => [250, 130, 130, 255],
            Some(b'g') => GREEN,
            Some(b'b') => BLUE,
            Some(b'o') => [225, 225, 225, 255],
            _ => [0, 0, 0, 255],
        }
    };
    Picture::from_rgba(width as u32, height as u32, (0..width * height).flat_map(pixel).collect())
        .unwrap()
}

#[test]
fn a_selected_group_has_its_own_colour_and_is_in_doubt() {
    let picture = tiles("rgbgrbgr/gbrbgrbg/bgRRbgrb/rbgRgbgr/grbgrrbg/bgrbgbrr/rrgbrgbg");
    let reading = read(Kind::StarPop, &picture, Guidance::default()).unwrap();
    assert_eq!(
        reading.board_text(),
        "13431431/34143143/43114314/14313431/31431143/43143411/11341343"
    );
    assert_eq!(reading.doubtful, [[2, 2], [2, 3], [3, 3]]);
}

#[test]
fn blank_tiles_that_nothing_rests_on_are_empty_cells() {
    let picture = tiles("roooogr/gboorbg/bgrobgr/rbgrgbg/grbgrrb/bgrbgbr");
    let reading = read(Kind::StarPop, &picture, Guidance::default()).unwrap();
    assert_eq!(reading.board_text(), "1....31/34..143/431.431/1431343/3143114/4314341");
}
