//! Files and raw pixels, sound and not.

use puzzle_vision::{Guidance, Kind, MAX_BYTES, Picture, PictureError, is_picture, read};

use crate::likeness::is_same_board;
use crate::scenes::Dice;

/// The JPEG is stored on its side, with an EXIF orientation.
const FILES: [(Kind, &[u8], &str); 3] = [
    (
        Kind::Numbers,
        include_bytes!("../fixtures/numbers.png"),
        "11 6 15 13/1 10 0 4/2 14 12 8/9 3 7 5",
    ),
    (Kind::Klotski, include_bytes!("../fixtures/klotski.jpg"), "JCFF/GCH./DD.I/EBAA/EBAA"),
    (
        Kind::StarPop,
        include_bytes!("../fixtures/star-pop.webp"),
        "15.125.3../11531555../345342522./455252341./3442232135/3221443214/5114515455/5345221135",
    ),
];

#[test]
fn each_format_is_read_upright() {
    for (kind, bytes, board) in FILES {
        assert!(is_picture(&bytes[..12]));
        let reading = read(kind, &Picture::decode(bytes).unwrap(), Guidance::default()).unwrap();
        assert!(is_same_board(kind, &reading.board_text(), board), "{}", reading.board_text());
    }
}

#[test]
fn other_files_are_not_pictures() {
    for bytes in [&b""[..], b"BAAC/BAAC", b"GIF89a......", b"RIFF....WAVEfmt ", b"P1 2 3/4 5 6"] {
        assert!(!is_picture(bytes));
        assert_eq!(Picture::decode(bytes), Err(PictureError::UnknownFormat));
    }
}

#[test]
fn limits_are_checked_before_decoding() {
    let mut long = FILES[0].1.to_vec();
    long.resize(MAX_BYTES + 1, 0);
    assert_eq!(Picture::decode(&long), Err(PictureError::TooManyBytes));

    // Only the frame's header is changed, so decoding could not have given this size.
    let mut vast = FILES[1].1.to_vec();
    let frame = vast.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    vast[frame + 5..frame + 9]
        .copy_from_slice([5001_u16, 10_000].map(u16::to_be_bytes).as_flattened());
    assert_eq!(Picture::decode(&vast), Err(PictureError::TooManyPixels([10_000, 5001])));
}

#[test]
fn damage_never_panics() {
    let dice = &mut Dice(11);
    for (_, bytes, _) in FILES {
        assert_eq!(Picture::decode(&bytes[..40]), Err(PictureError::Damaged));
        for _ in 0..30 {
            let mut damaged = bytes[..bytes.len() - dice.below(bytes.len() / 2)].to_vec();
            let at = dice.below(damaged.len());
            damaged[at] ^= 1 << dice.below(8);
            let _ = Picture::decode(&damaged);
        }
    }
}

#[test]
fn raw_pixels_are_checked_put_on_white_and_shrunk() {
    assert_eq!(Picture::from_rgba(2, 2, vec![0; 15]), Err(PictureError::Damaged));
    assert_eq!(Picture::from_rgba(0, 2, vec![]), Err(PictureError::Damaged));
    let vast = Picture::from_rgba(u32::MAX, u32::MAX, vec![]);
    assert_eq!(vast, Err(PictureError::TooManyPixels([u32::MAX; 2])));

    let red_and_clear = [200, 0, 0, 255, 0, 0, 0, 0].repeat(1600 * 4);
    let picture = Picture::from_rgba(3200, 4, red_and_clear).unwrap();
    assert_eq!(picture.size(), [1600, 2]);
    assert_eq!(picture.to_rgba(), [228, 128, 128, 255].repeat(1600 * 2));
}
