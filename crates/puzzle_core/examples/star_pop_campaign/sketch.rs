//! A level as it is drawn: its outline and set pieces, with `-` where any colour of `fill` may go.

use puzzle_core::star_pop::Game;
use puzzle_core::{ReadError, Seeded, Words};
use serde::Deserialize;

/// Stands in a mission for a score that simulated play is to set.
const OPEN_SCORE: &str = "score=?";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub name: Words,
    /// Lines of board text for every level.
    #[serde(default)]
    pub keys: String,
    pub sketches: Vec<Sketch>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sketch {
    pub name: Words,
    #[serde(default)]
    pub note: Words,
    mission: String,
    /// A first guess; 0 for none.
    limit: usize,
    fill: String,
    #[serde(default)]
    keys: String,
    rows: String,
}

/// One way to finish a sketch.
#[derive(Clone)]
pub struct Filling<'a> {
    sketch: &'a Sketch,
    chapter: &'a Chapter,
    marks: Vec<u8>,
    limit: usize,
}

impl Sketch {
    pub fn has_open_score(&self) -> bool {
        self.mission.contains(OPEN_SCORE)
    }

    fn open_places(&self) -> Vec<usize> {
        self.rows.match_indices('-').map(|(place, _)| place).collect()
    }

    /// The place across from `place` in a symmetric sketch, whose filling is mirrored too.
    fn twin(&self, place: usize) -> usize {
        let is_symmetric = self.rows.split('/').all(|row| row.bytes().eq(row.bytes().rev()));
        let width = self.rows.find('/').unwrap_or(self.rows.len());
        let column = place % (width + 1);
        if is_symmetric { place - column + (width - 1 - column) } else { place }
    }
}

impl<'a> Filling<'a> {
    pub fn new(sketch: &'a Sketch, chapter: &'a Chapter, random: &mut Seeded) -> Self {
        let marks = sketch.rows.clone().into_bytes();
        let mut filling = Self { sketch, chapter, marks, limit: sketch.limit };
        sketch.open_places().into_iter().for_each(|place| filling.paint(place, random));
        filling
    }

    fn paint(&mut self, place: usize, random: &mut Seeded) {
        let fill = self.sketch.fill.as_bytes();
        let colour = fill[random.below(fill.len())];
        (self.marks[place], self.marks[self.sketch.twin(place)]) = (colour, colour);
    }

    /// With a few tiles repainted, or a move more or less, within half of the sketch's guess.
    pub fn varied(&self, random: &mut Seeded) -> Self {
        let (mut varied, guess) = (self.clone(), self.sketch.limit);
        if guess > 0 && random.below(4) == 0 {
            let limit = self.limit + 2 * random.below(2) - 1;
            varied.limit = limit.clamp((guess * 2).div_ceil(3), guess * 3 / 2);
        } else {
            let places = self.sketch.open_places();
            for _ in 0..=random.below(3) {
                varied.paint(places[random.below(places.len())], random);
            }
        }
        varied
    }

    /// The game, with `score` for an open one, or else without that goal.
    pub fn game(&self, score: Option<u32>) -> Result<Game, ReadError> {
        let score = score.map(|score| format!("score={score}")).unwrap_or_default();
        let mission = self.sketch.mission.replace(OPEN_SCORE, &score);
        let mut text = format!("{}\nrules: popstar\n", String::from_utf8_lossy(&self.marks));
        text += &format!("{}\n{}\n", self.chapter.keys, self.sketch.keys);
        if !mission.is_empty() {
            text += &format!("mission: {mission}\n");
        }
        if self.limit > 0 {
            text += &format!("limit: {}\n", self.limit);
        }
        text.parse()
    }
}
