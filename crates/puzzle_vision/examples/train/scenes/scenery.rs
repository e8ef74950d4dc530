//! What lies behind and around a board.

use super::block::Block;
use super::canvas::{Area, Canvas, centred, polygon};
use super::dice::{BLACK, Dice, Rgb, WHITE, shade};
use super::emblem::{icon, portrait};
use super::fonts::Fonts;

/// Fills `area` with something plain, or with a scene if it `is_busy`.
pub fn backdrop(
    canvas: &mut Canvas,
    area: Area,
    cell: f32,
    base: Rgb,
    is_busy: bool,
    dice: &mut Dice,
) {
    let path = area.path();
    if dice.chance(if is_busy { 0.6 } else { 0.2 }) {
        let other = if is_busy { dice.colour() } else { shade(base, dice.around(0.3)) };
        let lean = dice.pick(&[0.0, 0.0, 0.5]);
        canvas.ramp(
            &path,
            [area.at([-lean, -0.5]), area.at([lean, 0.5])],
            [(base, 1.0), (other, 1.0)],
        );
    } else {
        canvas.fill(&path, base, 1.0);
    }
    if !is_busy {
        return;
    }
    match dice.below(5) {
        0 => canvas.grain(&path, cell, dice),
        1 | 2 => {
            for size in [dice.scale(0.7, 3.0), dice.scale(0.05, 0.6)] {
                let blotch = [cell * size * dice.scale(0.7, 2.0), cell * size];
                canvas.mottle(&path, blotch, dice.colour(), dice.between(0.1, 0.9), dice);
            }
        }
        3 => {
            let tints = [dice.colour(), dice.colour(), shade(base, dice.around(0.5))];
            for _ in 0..dice.below(30) {
                let size = cell * dice.scale(0.2, 4.0);
                let shape =
                    Area { centre: area.anywhere(dice), size: [size * dice.scale(0.4, 2.5), size] };
                let shapes = [shape.oval(), shape.path(), shape.star(3 + dice.below(4), 0.8)];
                let tint = shade(dice.pick(&tints), dice.around(0.3));
                canvas.fill(&shapes[dice.below(3)], tint, dice.between(0.3, 1.3));
            }
        }
        _ => {}
    }
    if dice.chance(0.3) {
        for _ in 0..dice.below(40) {
            let spark =
                Area { centre: area.anywhere(dice), size: [cell * dice.scale(0.04, 0.5); 2] };
            canvas.fill(&spark.star(5, 0.6), WHITE, dice.between(0.2, 1.0));
        }
    }
}

/// Lines that part `area` into `cells`.
pub fn rule(canvas: &mut Canvas, area: Area, cells: [usize; 2], width: f32, colour: Rgb) {
    for axis in 0..2 {
        for line in 0..=cells[axis] {
            let (mut shares, mut size) = ([0.0; 2], area.size);
            (shares[axis], size[axis]) = (line as f32 / cells[axis] as f32 - 0.5, width);
            canvas.fill(&Area { centre: area.at(shares), size }.path(), colour, 1.0);
        }
    }
}

pub fn caption(canvas: &mut Canvas, fonts: &Fonts, centre: [f32; 2], height: f32, dice: &mut Dice) {
    let ink = [WHITE, BLACK, dice.colour()][dice.below(3)];
    if let Some(words) = fonts.words(dice, 14) {
        canvas.fill(&centred(words, centre, [height; 2]), ink, 1.0);
    }
}

/// Large outlined words on a cloud, as on a title screen.
fn logo(canvas: &mut Canvas, fonts: &Fonts, centre: [f32; 2], height: f32, dice: &mut Dice) {
    let (cloud, ink, rim) = (dice.colour(), dice.vivid(), dice.colour());
    let area = Area { centre, size: [height * 5.0, height * 2.0] };
    for _ in 0..dice.pick(&[0, 14]) {
        let puff = Area { centre: area.anywhere(dice), size: [height * dice.between(0.6, 1.8); 2] };
        canvas.fill(&puff.oval(), cloud, 1.0);
    }
    for line in 0..1 + dice.below(3) {
        let Some(words) = fonts.words(dice, 10) else { continue };
        let words = centred(words, area.at([0.0, line as f32 * 0.7 - 0.5]), [height; 2]);
        canvas.stroke(&words, height * 0.25, rim, 1.0);
        canvas.fill(&words, ink, 1.0);
    }
}

/// A row or a column of buttons, starting at `first`.
pub fn buttons(canvas: &mut Canvas, fonts: &Fonts, first: Area, style: Dice, dice: &mut Dice) {
    let (axis, colour, spacing) = (dice.below(2), dice.colour(), dice.between(1.0, 1.5));
    let (ink, has_icons) = (dice.unlike(&[colour], 0.3), dice.chance(0.4));
    for index in 0..1 + dice.below(5) {
        let mut button = Block::new(first.size, first.shorter(), colour, style, false);
        let face = button.face.grown(-0.25 * button.face.shorter());
        if has_icons {
            icon(&mut button.canvas, fonts, face, ink, dice);
        } else if let Some(words) = fonts.words(dice, 7) {
            button.canvas.fill(&face.holding(words), ink, 1.0);
        }
        let mut shares = [0.0; 2];
        shares[axis] = index as f32 * spacing;
        canvas.stamp(&button.finish(), first.at(shares));
    }
}

/// Bars, panels, buttons, pictures and words, anywhere on the canvas.
pub fn clutter(canvas: &mut Canvas, fonts: &Fonts, cell: f32, count: usize, dice: &mut Dice) {
    let whole = canvas.area();
    for _ in 0..count {
        let centre = whole.anywhere(dice);
        let height = cell * dice.scale(0.35, 1.5);
        match dice.below(13) {
            12 => logo(canvas, fonts, centre, height, dice),
            0 | 1 => {
                let centre = whole.at([0.0, dice.pick(&[-0.5, 0.5])]);
                canvas.fill(
                    &Area { centre, size: [whole.size[0], 2.0 * height] }.path(),
                    dice.colour(),
                    1.0,
                );
            }
            2 | 3 => {
                let size = whole.size.map(|side| side * dice.between(0.1, 0.9));
                let panel = Area { centre, size }.rounded(dice.pick(&[0.0, 0.2]) * cell);
                canvas.fill(&panel, dice.colour(), dice.pick(&[0.0, 0.3, 1.0]));
                canvas.stroke(&panel, cell * dice.scale(0.01, 0.1), dice.colour(), 1.0);
            }
            4..=6 => {
                let size = [height * dice.pick(&[1.0, 1.0, 1.6, 2.5, 4.0]), height];
                buttons(canvas, fonts, Area { centre, size }, dice.fork(), dice);
            }
            7 if dice.chance(0.5) => {
                let mut sprite = Canvas::new([2.0 * height, 2.5 * height]);
                let area = sprite.area();
                portrait(&mut sprite, fonts, area, dice.fork(), dice);
                canvas.stamp(&sprite, centre);
            }
            7 => {
                let line = polygon(&[centre, whole.anywhere(dice)]);
                canvas.stroke(&line, cell * dice.scale(0.02, 0.2), dice.colour(), 1.0);
            }
            _ => {
                for line in 0..dice.pick(&[1, 1, 1, 3]) {
                    let centre = [centre[0], centre[1] + line as f32 * height * 0.7];
                    caption(canvas, fonts, centre, height * 0.4, dice);
                }
            }
        }
    }
}
