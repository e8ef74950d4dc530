//! A quick, seeded stand-in for the fuzzer: damaged input never panics or reads back differently.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::games::Random;
use crate::reading::{check_any_input, sealed};
use crate::{CLASSIC, level_files, share_codes};

const SAMPLES: [&str; 14] = [
    CLASSIC,
    "横刀立马\n\n  张曹曹马\n  张曹曹马\n  丙　　丁\n",
    "Title,,\n10,,\n1,2,2\n\"limit: 3\",,",
    "A\t\t#\nB\t-\t\ngoal: A=1,2",
    "int b[2][3] = {{0, -1, 1}, /* x */\n {0, 1, 1}};\ngoal: 0=0,1",
    "['AAB.', \"AAC.\"] # rows",
    "1A9BF0C",
    "# solvable\n3\n 1  2  3\n 4     6\n 7  5  8 # end",
    "7  1 2 3 4 x 6 7 5 8",
    "b = Board(3, [1 2 3; 4 0 6; 7 5 8])",
    "看 https://example.com/#2x2:1,2,3,0。",
    "3x2c3s2:2,1,1,3,3,2",
    level_files::KLOTSKI,
    level_files::STAR_POP,
];

const SPLICES: [&str; 24] = [
    "\n",
    " ",
    "\t",
    ",",
    ";",
    "/",
    "//",
    "/*",
    "[",
    "]",
    "(",
    ")",
    "\"",
    "#",
    "-1",
    "0",
    ".",
    ":",
    "=",
    "曹",
    "，",
    "\u{1b}",
    "\u{202e}",
    "99999999999999999999",
];

fn mutated(sample: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..random.random_range(1..4) {
        let start = random.random_range(0..=bytes.len());
        let end = (start + random.random_range(0..3)).min(bytes.len());
        let insert = match random.random_range(0..4) {
            0 => Vec::new(),
            1 => (start..end).map(|_| random.random()).collect(),
            2 => bytes[start / 2..end].to_vec(),
            _ => SPLICES.choose(random).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..end, insert);
    }
    bytes
}

#[test]
fn damaged_text() {
    let mut random = Random::seed_from_u64(1);
    for sample in SAMPLES {
        assert!(check_any_input(sample.as_bytes()), "{sample}");
        for _ in 0..1000 {
            check_any_input(&mutated(sample.as_bytes(), &mut random));
        }
    }
}

#[test]
fn damaged_codes_with_true_checksums() {
    let mut random = Random::seed_from_u64(1);
    for (puzzle, code) in [("klotski", share_codes::KLOTSKI), ("star-pop", share_codes::STAR_POP)] {
        let body = share_codes::body(code);
        let forged = (0..5000).map(|_| sealed(puzzle, &mutated(&body, &mut random)));
        let taken = forged.filter(|code| check_any_input(code.as_bytes())).count();
        assert!(taken > 0, "some mutations must get as far as a whole game");
    }
}
