//! The outlines of digits, letters and Chinese characters.

use std::collections::BTreeMap;

use resvg::tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::dice::Dice;

const LATIN: &str = "ABCDEFGHIKLMNOPRSTUVWYabcdeghilmnoprstuvwy:";
const DIGITS: &str = "0123456789";
const CHINESE: &str =
    "曹操关羽张飞赵云马超黄忠卒兵出口华容道步数分时间开始重新目标最高星消灭第返回提示";

/// Each character's outline and advance, in heights of a digit.
pub struct Font(BTreeMap<char, (Path, f32)>);

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }
    fn close(&mut self) {
        self.0.close();
    }
}

impl Font {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let face = Face::parse(bytes, 0).ok()?;
        let unit = 1.0 / f32::from(face.glyph_bounding_box(face.glyph_index('8')?)?.height());
        let glyph = |character| {
            let (id, mut outline) = (face.glyph_index(character)?, Outline(PathBuilder::new()));
            face.outline_glyph(id, &mut outline)?;
            let path = outline.0.finish()?.transform(Transform::from_scale(unit, -unit))?;
            Some((character, (path, f32::from(face.glyph_hor_advance(id)?) * unit)))
        };
        Some(Self([LATIN, DIGITS, CHINESE].concat().chars().filter_map(glyph).collect()))
    }

    /// `text` on one line, with `spacing` between its characters.
    pub fn line(&self, text: &str, spacing: f32) -> Option<Path> {
        let (mut line, mut x) = (PathBuilder::new(), 0.0);
        for character in text.chars() {
            let glyph = self.0.get(&character);
            if let Some((path, _)) = glyph {
                line.push_path(&path.clone().transform(Transform::from_translate(x, 0.0))?);
            }
            x += glyph.map_or(0.4, |(_, advance)| advance + spacing);
        }
        line.finish()
    }
}

pub struct Fonts(Vec<Font>);

impl Fonts {
    /// The game's own two, and those of `files` that have digits.
    pub fn new(files: impl Iterator<Item = Vec<u8>>) -> Self {
        let own: [&[u8]; 2] = [
            include_bytes!("../../../../../assets/fonts/popslide-text.ttf"),
            include_bytes!("../../../../../assets/fonts/popslide-display.ttf"),
        ];
        let others = files.filter_map(|bytes| Font::parse(&bytes));
        Self(own.into_iter().filter_map(Font::parse).chain(others).collect())
    }

    pub fn any(&self, dice: &mut Dice) -> &Font {
        &self.0[dice.below(self.0.len())]
    }

    /// Chinese characters, each on a line of its own.
    pub fn characters(&self, style: &mut Dice, dice: &mut Dice, count: usize) -> Vec<Path> {
        let able: Vec<_> = self.0.iter().filter(|font| font.0.contains_key(&'曹')).collect();
        let font = style.pick(&able);
        (0..count).filter_map(|_| font.line(&jumble(CHINESE, dice, 1), 0.0)).collect()
    }

    /// A few words or numbers that mean nothing.
    pub fn words(&self, dice: &mut Dice, most: usize) -> Option<Path> {
        let count = 1 + dice.below(most);
        if dice.chance(0.3) {
            return self.0[dice.below(2)].line(&jumble(CHINESE, dice, count.div_ceil(2)), 0.0);
        }
        let alphabet = dice.pick(&[LATIN, "aeinorst lmcd ", "0123456789 :"]);
        self.any(dice).line(&jumble(alphabet, dice, count), 0.0)
    }
}

fn jumble(alphabet: &str, dice: &mut Dice, count: usize) -> String {
    let characters: Vec<_> = alphabet.chars().collect();
    (0..count).map(|_| dice.pick(&characters)).collect()
}
