//! Klotski pieces cut from photographs, which nothing but their straight edges tells apart.

use super::block::Block;
use super::canvas::{Area, Canvas};
use super::dice::{BLACK, Dice, Rgb, WHITE, shade};
use super::emblem::{blots, portrait};
use super::klotski::{SPANS, deal};
use super::stage::Stage;

/// Dark and light spots, such as eyes and buckles, in pairs or one to a cell.
fn features(canvas: &mut Canvas, cell: f32, inks: &[Rgb], dice: &mut Dice) {
    let area = canvas.area();
    for _ in 0..1 + dice.below(4) {
        let (ink, rim) =
            ([BLACK, WHITE, dice.pick(inks)][dice.below(3)], dice.pick(&[BLACK, WHITE]));
        let size = [cell * dice.scale(0.15, 0.9), cell * dice.scale(0.12, 0.8)];
        let [x, y] = [dice.between(0.12, 0.33), dice.around(0.33)];
        let twin = dice.pick(&[[-x, y], [-x, y], [x, -y], [-x, -y]]);
        let is_sharp = dice.chance(0.5);
        for shares in [[x, y], twin] {
            let spot = Area { centre: area.at(shares), size };
            if is_sharp {
                canvas.fill(&spot.oval(), ink, 0.8);
                canvas.stroke(&spot.oval(), cell * 0.04, rim, 0.7);
            } else {
                canvas.glow(
                    &spot.grown(size[0]).oval(),
                    spot.centre,
                    size[0],
                    [(ink, 0.9), (ink, 0.0)],
                );
            }
        }
    }
}

fn photograph(stage: &Stage, size: [f32; 2], inks: &[Rgb], style: Dice, mut dice: Dice) -> Canvas {
    let (mut canvas, cell, dice) = (Canvas::new(size), stage.cell(), &mut dice);
    let (area, whole) = (canvas.area(), canvas.area().path());
    canvas.fill(&whole, shade(dice.pick(inks), dice.around(0.4)), 1.0);
    if dice.chance(0.4) {
        let close = Area { size: [size[0].max(size[1]) * dice.scale(0.9, 2.2); 2], ..area };
        portrait(&mut canvas, stage.fonts, close, style, dice);
    } else {
        blots(&mut canvas, area, inks, dice.below(14), dice);
        canvas.mottle(
            &whole,
            [cell * dice.scale(0.2, 0.8); 2],
            dice.pick(&[BLACK, WHITE]),
            0.7,
            dice,
        );
    }
    features(&mut canvas, cell, inks, dice);
    let weave = [cell * dice.scale(0.03, 0.2), cell * dice.scale(0.03, 0.2)];
    canvas.mottle(&whole, weave, dice.pick(&[BLACK, BLACK, WHITE]), dice.between(0.1, 0.7), dice);
    canvas
}

pub fn draw(stage: &mut Stage, dice: &mut Dice) -> Vec<u8> {
    let (cells, pieces) = deal(dice);
    let inks = [dice.wood(), [dice.between(0.0, 1.0); 3], dice.colour(), dice.colour()];
    let inks = &inks[..2 + dice.below(3)];
    let (style, soldier, is_bare) = (dice.fork(), dice.fork(), dice.chance(0.55));
    let gap = stage.cell() * dice.pick(&[0.0, 0.0, 0.006, 0.015, 0.03]);
    for (first, shape) in pieces {
        let area = stage.cells(first, SPANS[shape]);
        let own = if shape == 0 && dice.chance(0.85) { soldier } else { dice.fork() };
        let picture = photograph(stage, area.size, inks, style, own);
        if is_bare {
            stage.canvas.inlay(&picture, area.grown(-gap));
        } else {
            let mut block = Block::new(area.size, stage.cell(), inks[0], stage.style, false);
            block.canvas.inlay(&picture, block.face);
            stage.canvas.stamp(&block.finish(), area.centre);
        }
    }
    cells
}
