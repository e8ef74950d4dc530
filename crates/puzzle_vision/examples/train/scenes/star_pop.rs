//! Star Pop boards, full or part played.

use super::block::Block;
use super::canvas::{Area, Canvas};
use super::dice::{BLACK, Dice, Rgb, WHITE, difference, hsv, mix, shade};
use super::emblem::icon;
use super::scenery::caption;
use super::stage::Stage;

pub fn size(dice: &mut Dice) -> [usize; 2] {
    if dice.chance(0.45) { [10, 10] } else { [5 + dice.below(12), 5 + dice.below(9)] }
}

fn deal([columns, rows]: [usize; 2], colours: usize, dice: &mut Dice) -> Vec<u8> {
    let played = if dice.chance(0.35) { 0.0 } else { dice.between(0.0, 0.9) };
    let used = columns - (columns as f32 * played * dice.between(-0.6, 0.7).max(0.0)) as usize;
    let (mut cells, mut lack) = (vec![0; columns * rows], dice.between(0.0, 1.0));
    for column in 0..used {
        lack = (lack + dice.around(0.45)).clamp(0.0, 1.2);
        for row in ((rows as f32 * played * lack) as usize).min(rows - 1)..rows {
            cells[row * columns + column] = 1 + dice.below(colours) as u8;
        }
    }
    cells
}

fn palette(count: usize, floor: Rgb, dice: &mut Dice) -> Vec<Rgb> {
    let (mut colours, is_pale, is_pure) = (vec![floor], dice.chance(0.15), dice.chance(0.2));
    while colours.len() <= count {
        let hue = dice.between(0.0, 1.0);
        let colour = match dice.below(12) {
            0 => dice.colour(),
            _ if is_pale => hsv(hue, dice.between(0.25, 0.6), dice.between(0.75, 1.0)),
            _ if is_pure => hsv((hue * 12.0).floor() / 12.0, 1.0, dice.pick(&[1.0, 1.0, 0.55])),
            _ => dice.vivid(),
        };
        if colours.iter().all(|&other| difference(colour, other) > 0.19) || dice.chance(0.002) {
            colours.push(colour);
        }
    }
    colours.split_off(1)
}

fn sprite(stage: &Stage, colour: Rgb, mut style: Dice, mut own: Dice) -> Canvas {
    if style.chance(0.08) {
        // A fruit or an animal, with no tile under it.
        let mut sprite = Canvas::new(stage.pitch);
        let area = sprite.area();
        for (part, reach) in [0.8, 0.5, 0.45, 0.3, 0.2].into_iter().enumerate() {
            let centre = area.at([0; 2].map(|_| own.around(0.5 - reach / 2.0)));
            let shape =
                Area { centre, size: area.size.map(|side| side * reach * own.between(0.8, 1.1)) };
            let ink = if part < 3 { shade(colour, own.around(0.3)) } else { own.colour() };
            sprite.fill(&shape.oval(), ink, 1.0);
        }
        return sprite;
    }
    let mut block = Block::new(stage.pitch, stage.cell(), colour, stage.style, true);
    if style.chance(0.6) {
        let inks =
            [shade(colour, 0.5), shade(colour, 0.3), shade(colour, -0.35), WHITE, own.colour()];
        let area = block.face.grown(-stage.cell() * style.between(0.05, 0.28));
        let ink = style.pick(&inks);
        let dice = if style.chance(0.5) { &mut style } else { &mut own };
        icon(&mut block.canvas, stage.fonts, area, ink, dice);
    }
    block.finish()
}

/// Tiles of one colour run together, and only different colours are parted.
fn merged(stage: &mut Stage, cells: &[u8], colours: &[Rgb], dice: &mut Dice) {
    let (gap, columns) = (dice.pick(&[0.0, 0.02, 0.04, 0.06]) * stage.cell(), stage.size[0]);
    let seam = [None, None, Some(BLACK), Some(dice.colour())][dice.below(4)];
    for (index, &cell) in cells.iter().enumerate().filter(|&(_, &cell)| cell > 0) {
        if let Some(seam) = seam {
            let colour = mix(colours[usize::from(cell) - 1], seam, 0.7);
            stage.canvas.fill(&stage.cells(index, [1, 1]).path(), colour, 1.0);
        }
    }
    for (index, &cell) in cells.iter().enumerate().filter(|&(_, &cell)| cell > 0) {
        for [across, down] in [[1, 1], [2, 1], [1, 2], [2, 2]] {
            let others = [across - 1, (down - 1) * columns, across - 1 + (down - 1) * columns];
            let is_same = others.iter().all(|step| cells.get(index + step) == Some(&cell));
            if is_same && index % columns + across <= columns {
                let path = stage.cells(index, [across, down]).grown(-gap).path();
                stage.canvas.fill(&path, colours[usize::from(cell) - 1], 1.0);
            }
        }
    }
}

/// The group of the tile at `first`.
fn group(cells: &[u8], columns: usize, first: usize) -> Vec<usize> {
    let (mut group, mut next) = (vec![first], 0);
    while let Some(&at) = group.get(next) {
        let steps = |to: usize| {
            (to % columns).abs_diff(at % columns) + (to / columns).abs_diff(at / columns)
        };
        let joins = |to: &usize| steps(*to) == 1 && cells[*to] == cells[at] && !group.contains(to);
        group.extend((0..cells.len()).filter(joins).collect::<Vec<_>>());
        next += 1;
    }
    group
}

pub fn draw(stage: &mut Stage, dice: &mut Dice) -> Vec<u8> {
    let count = dice.pick(&[3, 3, 4, 4, 5, 5, 5, 5, 6, 7]);
    let (cells, colours) = (deal(stage.size, count, dice), palette(count, stage.floor, dice));
    if dice.chance(0.12) {
        stage.sockets(dice);
    }
    if dice.chance(0.25) {
        let (centre, height) = (stage.board.anywhere(dice), stage.cell() * dice.scale(0.3, 1.0));
        caption(&mut stage.canvas, stage.fonts, centre, height, dice);
    }
    if dice.chance(0.17) {
        merged(stage, &cells, &colours, dice);
        return cells;
    }
    let emblems = dice.fork();
    let sprites: Vec<_> =
        colours.iter().map(|&it| sprite(stage, it, emblems, dice.fork())).collect();
    for (index, &cell) in cells.iter().enumerate().filter(|&(_, &cell)| cell > 0) {
        stage.canvas.stamp(&sprites[usize::from(cell) - 1], stage.cells(index, [1, 1]).centre);
    }
    let chosen = dice.below(cells.len());
    if cells[chosen] > 0 && dice.chance(0.25) {
        let (veil, alpha, is_ringed) =
            (dice.pick(&[WHITE, BLACK]), dice.between(0.15, 0.5), dice.chance(0.3));
        for index in group(&cells, stage.size[0], chosen) {
            let area = stage.cells(index, [1, 1]).grown(stage.cell() * -0.04);
            match is_ringed {
                true => stage.canvas.stroke(&area.path(), stage.cell() * 0.08, WHITE, 1.0),
                false => stage.canvas.fill(&area.rounded(stage.cell() * 0.15), veil, alpha),
            }
        }
    }
    cells
}
