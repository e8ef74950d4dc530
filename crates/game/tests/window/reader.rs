//! A level of each puzzle, finished from nothing but what is spoken on the accessibility bus.

use puzzle_core::{Cell, Direction};

use crate::bus::Bus;
use crate::desktop::{Desktop, Running};
use crate::{arrows, key};

/// What a listener knows of a language.
struct Tongue {
    language: &'static str,
    hint: &'static str,
    tallies: [&'static str; 3],
    stars: &'static str,
    row: &'static str,
    /// In the order of [`Direction::ALL`].
    ways: [&'static str; 4],
}

const ENGLISH: Tongue = Tongue {
    language: "en",
    hint: "Hint: ",
    tallies: ["Score ", "Moves ", "Steps "],
    stars: "of 3 stars",
    row: "row ",
    ways: ["up", "down", "left", "right"],
};

const CHINESE: Tongue = Tongue {
    language: "zh_CN",
    hint: "提示：",
    tallies: ["得分 ", "步数 ", "步数 "],
    stars: "满分 3 颗",
    row: "第 ",
    ways: ["上", "下", "左", "右"],
};

impl Tongue {
    fn place(&self, words: &str) -> Option<Cell> {
        let numbers = words[words.find(self.row)?..].split(|it: char| !it.is_ascii_digit());
        let mut numbers = numbers.filter_map(|number| number.parse::<usize>().ok());
        Some(Cell::new(numbers.next()? - 1, numbers.next()? - 1))
    }

    /// The first that is named after the last colon.
    fn way(&self, words: &str) -> Direction {
        let words = words.rsplit([':', '：']).next().unwrap();
        let named = Direction::ALL.into_iter().zip(self.ways);
        named
            .filter_map(|(way, name)| Some((words.find(name)?, way)))
            .min_by_key(|it| it.0)
            .unwrap()
            .1
    }

    fn go_to(&self, words: &str, window: &Running, bus: &mut Bus) {
        let goal = self.place(words).unwrap();
        bus.listen_until("cursor", |bus| self.place(&bus.focus).is_some());
        let keys = arrows(self.place(&bus.focus).unwrap(), goal);
        if !keys.is_empty() {
            window.xdotool(&format!("key {keys}"));
        }
        bus.listen_until("arrival", |bus| self.place(&bus.focus) == Some(goal));
    }
}

fn finish_by_ear(tongue: &Tongue) {
    let desktop = Desktop::new();
    let levels = ["star-pop/001-hare", "klotski/1-first-steps", "numbers/1-first-slides"];
    for (level, tally) in levels.into_iter().zip(tongue.tallies) {
        let (puzzle, mut bus) = (level.split('/').next().unwrap(), Bus::new());
        let file = format!("{}/../../levels/{level}.ron", env!("CARGO_MANIFEST_DIR"));
        let mut command = desktop.command();
        command.env("DBUS_SESSION_BUS_ADDRESS", &bus.session).env("LANGUAGE", tongue.language);
        let window = desktop.run(command.args([puzzle, &file, "--level", "1"]));
        bus.listen_until("cursor", |bus| tongue.place(&bus.focus).is_some());
        loop {
            window.xdotool("key h h h");
            let hint = bus.hear(&[tongue.hint, tongue.stars]);
            if hint.contains(tongue.stars) {
                break;
            }
            if puzzle != "numbers" {
                tongue.go_to(&hint, &window, &mut bus);
            }
            let before = tongue.place(&bus.focus);
            window.xdotool(&match puzzle {
                "star-pop" => "key space".to_owned(),
                "klotski" => format!("key space {} space", key(tongue.way(&hint))),
                _ => format!("key {}", key(tongue.way(&hint))),
            });
            bus.hear(&[tally]);
            // The cursor goes with the piece.
            bus.listen_until("slide", |bus| {
                puzzle != "klotski" || tongue.place(&bus.focus) != before
            });
        }
        window.logged(&format!("finished puzzle={puzzle}"));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and at-spi2-core"]
fn each_puzzle_is_finished_by_ear_in_english() {
    finish_by_ear(&ENGLISH);
}

#[test]
#[ignore = "needs Xvfb, xdotool and at-spi2-core"]
fn each_puzzle_is_finished_by_ear_in_chinese() {
    finish_by_ear(&CHINESE);
}
