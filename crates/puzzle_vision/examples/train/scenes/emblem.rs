//! What is drawn on tiles and pieces: icons, names and portraits.

use resvg::tiny_skia::PathBuilder;

use super::canvas::{Area, Canvas, polygon};
use super::dice::{BLACK, Dice, Rgb, WHITE, hsv, mix, shade};
use super::fonts::Fonts;

pub fn icon(canvas: &mut Canvas, fonts: &Fonts, area: Area, ink: Rgb, dice: &mut Dice) {
    let area = Area { size: [area.shorter(); 2], ..area };
    let path = match dice.below(8) {
        0..=2 => area.star(5, dice.between(0.5, 0.75)),
        3 => area.star(3 + dice.below(6), dice.between(0.4, 1.0)),
        4 => area.oval(),
        5 => fonts.words(dice, 1).map_or_else(|| area.path(), |letter| area.holding(letter)),
        6 => return scribble(canvas, area, &[ink, dice.colour(), shade(ink, -0.5)], 7, dice),
        _ => {
            for side in [-0.25, 0.25] {
                let eye = Area { centre: area.at([side, -0.12]), size: [area.shorter() * 0.36; 2] };
                canvas.fill(&eye.oval(), WHITE, 1.0);
                canvas.fill(&eye.grown(area.shorter() * -0.09).oval(), BLACK, 1.0);
            }
            Area { centre: area.at([0.0, 0.3]), size: [area.size[0] * 0.5, area.size[1] * 0.14] }
                .oval()
        }
    };
    if dice.chance(0.8) {
        let ends = [area.at([-0.2, -0.5]), area.at([0.2, 0.5])];
        canvas.ramp(&path, ends, [(ink, 1.0), (shade(ink, dice.around(0.4)), 1.0)]);
    }
    canvas.stroke(
        &path,
        area.shorter() * dice.scale(0.02, 0.1),
        shade(ink, -dice.between(0.0, 0.6)),
        1.0,
    );
}

/// Chinese characters along the longer side of `area`.
pub fn name(
    canvas: &mut Canvas,
    fonts: &Fonts,
    area: Area,
    ink: Rgb,
    mut style: Dice,
    dice: &mut Dice,
) {
    let axis = usize::from(area.size[1] > area.size[0]);
    let count = if area.size[axis] > 1.4 * area.shorter() || style.chance(0.3) { 2 } else { 1 };
    for (index, character) in fonts.characters(&mut style, dice, count).into_iter().enumerate() {
        let (mut shares, mut size) = ([0.0; 2], area.size);
        (shares[axis], size[axis]) =
            ((index as f32 + 0.5) / count as f32 - 0.5, size[axis] * 0.92 / count as f32);
        canvas.fill(&Area { centre: area.at(shares), size }.holding(character), ink, 1.0);
    }
}

fn scribble(canvas: &mut Canvas, area: Area, inks: &[Rgb], count: usize, dice: &mut Dice) {
    for _ in 0..count {
        let reach = area.shorter() * dice.scale(0.2, 1.1);
        let near = Area { centre: area.grown(reach * -0.25).anywhere(dice), size: [reach; 2] };
        let [a, b, c, d] = [0; 4].map(|_| near.anywhere(dice));
        let mut curve = PathBuilder::new();
        curve.move_to(a[0], a[1]);
        curve.cubic_to(b[0], b[1], c[0], c[1], d[0], d[1]);
        let Some(curve) = curve.finish() else { continue };
        let ink = shade(dice.pick(inks), dice.around(0.5));
        match dice.chance(0.5) {
            true => canvas.fill(&curve, ink, 1.0),
            false => canvas.stroke(&curve, area.shorter() * dice.scale(0.01, 0.08), ink, 1.0),
        }
    }
}

/// Overlapping blots of every size, which have much the same edges as a photograph.
pub fn blots(canvas: &mut Canvas, area: Area, inks: &[Rgb], count: usize, dice: &mut Dice) {
    for blot in 0..count {
        let reach = area.shorter() * dice.between(0.5, 1.3) / (1.0 + blot as f32).powf(0.65);
        let size = [reach * dice.scale(0.4, 2.0), reach * dice.scale(0.4, 2.0)];
        let shape = Area { centre: area.anywhere(dice), size };
        let outline = match dice.below(8) {
            0 => shape.path(),
            1..=3 => polygon(&[0; 4].map(|_| shape.grown(reach * 0.4).anywhere(dice))),
            _ => shape.oval(),
        };
        canvas.fill(&outline, shade(dice.pick(inks), dice.around(0.6)), dice.between(0.4, 1.2));
    }
}

/// A painting with no face in it.
fn painting(canvas: &mut Canvas, area: Area, dice: &mut Dice) {
    let inks = [dice.colour(), dice.colour(), dice.wood()];
    canvas.fill(&area.path(), inks[0], 1.0);
    blots(canvas, area, &inks, 8 + dice.below(30), dice);
    canvas.mottle(
        &area.path(),
        [area.shorter() * dice.scale(0.03, 0.4); 2],
        dice.colour(),
        0.4,
        dice,
    );
}

/// A head and shoulders, painted or drawn, with as many edges inside as a real one has.
pub fn portrait(canvas: &mut Canvas, fonts: &Fonts, area: Area, mut style: Dice, dice: &mut Dice) {
    if style.chance(0.2) {
        return painting(canvas, area, dice);
    }
    let (whole, side) = (area.path(), area.shorter());
    let (is_painted, shared, gloom) =
        (style.chance(0.65), style.colour(), style.between(-0.3, 0.6).max(0.0));
    let behind = if style.chance(0.4) { shared } else { shade(dice.colour(), -gloom) };
    if style.chance(0.75) {
        canvas.fill(&whole, behind, 1.0);
    }
    if is_painted {
        canvas.mottle(&whole, [side * dice.scale(0.2, 0.8); 2], dice.colour(), 0.5, dice);
    }
    if is_painted && style.chance(0.5) {
        blots(canvas, area, &[behind, dice.colour()], 8, dice);
    }
    let skin = hsv(dice.between(0.02, 0.11), dice.between(0.15, 0.6), dice.between(0.55, 1.0));
    let (robe, hat, hair) = (dice.colour(), dice.colour(), shade(dice.colour(), -0.75));
    let width = side * dice.between(0.35, 0.8);
    // Some programs stretch one picture to each shape.
    let stretch = if style.chance(0.2) { area.size.map(|it| it / side) } else { [1.0; 2] };
    let size = [width * stretch[0], width * dice.between(1.1, 1.5) * stretch[1]];
    let head = Area { centre: area.at([dice.around(0.15), dice.between(-0.2, 0.05)]), size };
    let part = |shares, scale: [f32; 2]| Area {
        centre: head.at(shares),
        size: [size[0] * scale[0], size[1] * scale[1]],
    };
    let body = part([dice.around(0.2), 1.3], [dice.between(1.6, 3.0), 2.0]);
    let parts = [
        (body, robe),
        (part([0.0, -0.3], [dice.between(1.0, 1.5), dice.between(0.7, 1.4)]), hat),
        (head, skin),
        (part([0.0, -0.45], [1.0, 0.35]), hair),
        (part([0.0, 0.45], [dice.between(0.1, 0.8), dice.between(0.1, 0.7)]), hair),
        (part([-0.2, -0.05], [0.22, 0.07]), hair),
        (part([0.2, -0.05], [0.22, 0.07]), hair),
    ];
    for (shape, colour) in parts {
        let shadow = shade(colour, if is_painted { -0.6 } else { 0.0 });
        let lit = shape.at([dice.around(0.3), -0.15]);
        canvas.glow(&shape.oval(), lit, shape.size[1] * 0.7, [(colour, 1.0), (shadow, 1.0)]);
        if !is_painted {
            canvas.stroke(&shape.oval(), side * 0.02, BLACK, 0.9);
        } else if shape.shorter() > width {
            let trim = mix(dice.colour(), dice.pick(&[BLACK, WHITE]), 0.6);
            canvas.mottle(&shape.oval(), [side * dice.scale(0.025, 0.12); 2], trim, 0.9, dice);
        }
    }
    scribble(canvas, area, &[robe, hat, hair, skin, WHITE], 4 + dice.below(16), dice);
    if style.chance(0.5) {
        let mut size = [side * style.between(0.18, 0.3), side * style.between(0.4, 0.6)];
        size.rotate_left(style.below(2));
        let room =
            Area { size: [area.size[0] - size[0] * 1.2, area.size[1] - size[1] * 1.2], ..area };
        let label = Area { centre: room.corners()[style.below(4)], size };
        let band =
            Area { centre: [area.centre[0], label.centre[1]], size: [area.size[0], size[1]] };
        let plate = if size[0] > size[1] && style.chance(0.4) { band } else { label };
        canvas.fill(&plate.path(), style.colour(), style.pick(&[0.0, 0.9]));
        name(canvas, fonts, label, style.pick(&[WHITE, BLACK, [1.0, 0.8, 0.1]]), style, dice);
    }
}
