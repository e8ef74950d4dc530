//! The reader, on pictures drawn from seeds that it was not trained on.

mod files;
mod finding;
mod guiding;
mod likeness;
#[path = "../../examples/train/scenes/mod.rs"]
#[expect(dead_code, reason = "the trainer uses the rest")]
mod scenes;

use std::sync::LazyLock;

use puzzle_vision::Kind;
use scenes::{Dice, Fonts, Framing, Scene};

const KINDS: [Kind; 3] = [Kind::StarPop, Kind::Klotski, Kind::Numbers];

static FONTS: LazyLock<Fonts> = LazyLock::new(|| Fonts::new(std::iter::empty()));

/// Boards of `kind`, or menus.
fn scenes(kind: Option<Kind>, seed: u64) -> impl Iterator<Item = Scene> {
    let mut seeds = Dice(seed);
    std::iter::repeat_with(move || Scene::new(kind, Framing::Whole, &FONTS, &mut seeds.fork()))
}
