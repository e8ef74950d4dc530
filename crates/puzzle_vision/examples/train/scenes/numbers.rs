//! Numbers boards, with numerals plain, outlined, shadowed or engraved.

use puzzle_vision::learning::Point;
use puzzle_vision::learning::numeral::Spot;
use resvg::tiny_skia::Path;

use super::block::Block;
use super::canvas::{Area, Canvas, centred};
use super::dice::{BLACK, Dice, Rgb, WHITE, difference, shade};
use super::scenery::{backdrop, rule};
use super::stage::Stage;

/// Where a cell's number is, or would be.
#[derive(Clone, Copy)]
pub struct Numeral {
    pub spot: Spot,
    pub is_written: bool,
}

pub fn size(dice: &mut Dice) -> [usize; 2] {
    let side = dice.pick(&[3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 10]);
    if dice.chance(0.85) { [side; 2] } else { [side.min(7), 2 + dice.below(5)] }
}

fn letter(canvas: &mut Canvas, path: Path, centre: Point, height: f32, ink: Rgb, mut style: Dice) {
    let opposite = if ink[1] > 0.5 { BLACK } else { WHITE };
    let offset = height * style.between(0.02, 0.09);
    let moved = |by: f32| centred(path.clone(), centre.map(|at| at + by), [1.0; 2]);
    match style.below(14) {
        0 | 1 => canvas.fill(&moved(offset), BLACK, style.between(0.3, 0.9)),
        2 => canvas.stroke(&path, offset * 2.0, opposite, style.between(0.4, 1.2)),
        3 => canvas.stroke(&path, offset * 2.0, style.colour(), 1.0),
        4 => {
            canvas.fill(&moved(offset / 2.0), WHITE, 0.7);
            canvas.fill(&moved(offset / -2.0), BLACK, 0.7);
        }
        5 | 6 => canvas.stroke(&path, offset, ink, 1.0),
        7 if style.chance(0.3) => return canvas.stroke(&path, offset.max(1.0), ink, 1.0),
        _ => {}
    }
    canvas.fill(&path, ink, 1.0);
}

/// The tile in each cell, and where its numeral is.
pub fn draw(stage: &mut Stage, dice: &mut Dice) -> (Vec<u8>, Vec<Numeral>) {
    let (cell, count) = (stage.cell(), stage.size[0] * stage.size[1]);
    let mut cells: Vec<_> = (0..count).map(|tile| tile as u8).collect();
    dice.shuffle(&mut cells);
    let (font, lettering) = (stage.fonts.any(dice), dice.fork());
    let is_cornered = dice.chance(0.07);
    let height = if is_cornered {
        dice.between(0.16, 0.3)
    } else {
        dice.scale(0.15, 0.6).max(dice.between(0.0, 0.75))
    };
    let height = (height * cell).max(8.0);
    let (stretch, spacing) = (dice.scale(0.85, 1.15), dice.between(-0.1, 0.08));
    let offset = match is_cornered {
        true => [dice.pick(&[-0.24, -0.24, 0.0, 0.24]), dice.pick(&[-0.27, -0.27, 0.27])],
        false => [dice.around(0.02), dice.around(0.3) * (0.6 - height / cell).clamp(0.05, 0.3)],
    };
    let colours = [0; 10].map(|_| dice.unlike(&[stage.floor], 0.1));
    let first = if dice.chance(0.15) { stage.floor } else { colours[0] };
    let (scheme, contrast) = (dice.below(10), dice.pick(&[0.13, 0.25, 0.35, 0.35, 0.45, 0.45]));
    let ink = [BLACK, WHITE, dice.unlike(&[first], contrast), shade(first, -0.6)][dice.below(4)];
    let (has_tiles, is_gap_a_tile, has_discs) =
        (dice.chance(0.9), dice.chance(0.2), dice.chance(0.06));
    let (is_round, has_zero, digits) =
        (dice.chance(0.25), dice.chance(0.08), 1 + usize::from(dice.chance(0.03)));
    if !has_tiles && dice.chance(0.85) {
        rule(
            &mut stage.canvas,
            stage.board,
            stage.size,
            cell * dice.scale(0.012, 0.06),
            dice.unlike(&[stage.floor], 0.15),
        );
    }
    let mut numerals = Vec::new();
    for (index, &tile) in cells.iter().enumerate() {
        let area = stage.cells(index, [1, 1]);
        let colour = match scheme {
            _ if !has_tiles => stage.floor,
            _ if tile == 0 => colours[9],
            0 => colours[usize::from(tile) % 10],
            1 => colours[usize::from(tile - 1) / stage.size[0]],
            2 => colours[usize::from(tile) % 2],
            3 if dice.chance(0.25) => colours[1],
            _ => first,
        };
        if has_tiles && (tile > 0 || is_gap_a_tile) {
            let mut block = Block::new(area.size, cell, colour, stage.style, is_round);
            if scheme == 4 && tile > 0 && is_cornered {
                backdrop(&mut block.canvas, block.face, cell / 2.0, colour, true, dice);
            }
            if has_discs && tile > 0 {
                let disc = Area { centre: block.face.at(offset), size: [height * 2.0; 2] };
                block.canvas.stroke(&disc.oval(), cell * 0.03, ink, 0.8);
            }
            stage.canvas.stamp(&block.finish(), area.centre);
        }
        let (mut centre, mut height) = (area.at(offset), height);
        let is_written = tile > 0 || has_zero;
        if let Some(path) = font.line(&format!("{tile:0digits$}"), spacing).filter(|_| is_written) {
            let squeeze =
                (area.size[0] * 0.85 / (path.bounds().width() * height * stretch)).min(1.0);
            height *= squeeze.sqrt();
            centre[0] += dice.around(0.03) * height;
            let path = centred(path, centre, [height * stretch * squeeze.sqrt(), height]);
            let plain = if colour[1] > 0.5 { BLACK } else { WHITE };
            let ink = if difference(ink, colour) < contrast { plain } else { ink };
            letter(&mut stage.canvas, path, centre, height, ink, lettering);
        }
        let centre = stage.lattice().plane.inverse().at(centre);
        numerals
            .push(Numeral { spot: Spot { centre, height: height / stage.pitch[1] }, is_written });
    }
    (cells, numerals)
}
