//! Klotski boards: plain blocks, named ones and portraits.

use puzzle_vision::learning::Lattice;

use super::block::Block;
use super::canvas::{Area, Canvas};
use super::dice::{BLACK, Dice, Rgb, WHITE, difference, shade};
use super::emblem::{icon, name, portrait};
use super::scenery::caption;
use super::stage::Stage;

pub const SIZE: [usize; 2] = [4, 5];
pub const SPANS: [[usize; 2]; 4] = [[1, 1], [2, 1], [1, 2], [2, 2]];

/// The piece in each cell, and each piece's first cell and shape.
pub fn deal(dice: &mut Dice) -> (Vec<u8>, Vec<(usize, usize)>) {
    let (mut cells, mut pieces) = (vec![0; 20], Vec::new());
    let mut place = |first: usize, shape: usize| {
        let [across, down] = SPANS[shape];
        let covered =
            [0, across - 1, (down - 1) * 4, across - 1 + (down - 1) * 4].map(|it| first + it);
        let is_free =
            first % 4 + across <= 4 && covered.iter().all(|&it| cells.get(it) == Some(&0));
        if is_free {
            pieces.push((first, shape));
            covered.iter().for_each(|&cell| cells[cell] = pieces.len() as u8);
        }
        is_free
    };
    while !place(if dice.chance(0.4) { 1 } else { dice.below(20) }, 3) {}
    let (mut left, upright) = (if dice.chance(0.93) { 14 } else { 12 }, dice.between(0.1, 0.95));
    for _ in 0..dice.pick(&[2, 3, 4, 5, 5, 5, 5, 5, 6]) {
        if (0..60).any(|_| place(dice.below(20), 1 + usize::from(dice.chance(upright)))) {
            left -= 2;
        }
    }
    while left > 0 {
        left -= usize::from(place(dice.below(20), 0));
    }
    (cells, pieces)
}

fn sprite(stage: &Stage, area: Area, colour: Rgb, mut style: Dice, mut own: Dice) -> Canvas {
    let cell = stage.cell();
    let mut block = Block::new(area.size, cell, colour, stage.style, false);
    let (face, fonts) = (block.face, stage.fonts);
    let inks = [BLACK, WHITE, shade(colour, -0.6), [0.7, 0.1, 0.05], style.colour()];
    let ink = Some(style.pick(&inks)).filter(|&ink| difference(ink, colour) > 0.15);
    let ink = ink.unwrap_or(if colour[1] > 0.5 { BLACK } else { WHITE });
    let (motif, share) = (style.below(22), style.scale(0.25, 0.85));
    let middle = Area { size: face.size.map(|side| side * share), ..face };
    match motif {
        0..=7 => {
            let area = face.grown(-cell * style.between(-0.15, 0.12).max(0.0));
            let mut picture = Canvas::new(area.size.map(|side| side.ceil() + 1.0));
            let whole = picture.area();
            portrait(&mut picture, fonts, whole, style, &mut own);
            block.canvas.inlay(&picture, area);
        }
        8..=12 => name(&mut block.canvas, fonts, middle, ink, style, &mut own),
        13 | 14 => {
            let line = Area { size: [face.size[0] * 0.8, cell * share * 0.45], ..face };
            if let Some(words) = fonts.words(&mut own, 6) {
                block.canvas.fill(&line.holding(words), ink, 1.0);
            }
        }
        15 => icon(&mut block.canvas, fonts, middle, ink, &mut own),
        16 => {
            // The same mark in each of its cells.
            let whole = Area { size: area.size, ..face };
            let cells = Lattice::within(
                whole.corners(),
                [0, 1].map(|it| (area.size[it] / stage.pitch[it]) as usize),
            );
            for place in cells.places() {
                let centre = cells.plane.at(place.map(|at| at as f32 + 0.5));
                let mark = Area { centre, size: [cell * share * 0.6; 2] };
                icon(&mut block.canvas, fonts, mark, ink, &mut { own });
            }
        }
        17 => {
            let inset = cell * style.between(0.05, 0.16);
            block.canvas.stroke(
                &face.grown(-inset).path(),
                cell * style.scale(0.01, 0.05),
                ink,
                1.0,
            );
            name(&mut block.canvas, fonts, middle.grown(-inset / 2.0), ink, style, &mut own);
        }
        _ => {}
    }
    if !block.is_distinct && motif > 7 {
        block.canvas.stroke(&face.path(), cell * style.scale(0.015, 0.06), ink, 1.0);
    }
    block.finish()
}

/// A wall around the board in the pieces' own style, with a gate in it.
fn walls(stage: &mut Stage, colour: Rgb, dice: &mut Dice) {
    let (cell, board) = (stage.cell(), stage.board);
    let depth = if dice.chance(0.6) { cell } else { cell * dice.between(0.3, 0.8) };
    let (outer, middle) = (board.grown(depth), board.grown(depth / 2.0));
    let foot = [stage.pitch[0] + depth, depth];
    let foot_at =
        |side: f32| [board.centre[0] + side * (outer.size[0] - foot[0]), middle.at([0.0, 0.5])[1]];
    let mut parts = vec![
        (middle.at([-0.5, 0.0]), [depth, outer.size[1]], colour),
        (middle.at([0.5, 0.0]), [depth, outer.size[1]], colour),
        (middle.at([0.0, -0.5]), [outer.size[0], depth], colour),
        (foot_at(-0.5), foot, colour),
        (foot_at(0.5), foot, colour),
    ];
    if dice.chance(0.6) {
        let (gate, y) = (dice.colour(), foot_at(0.0)[1]);
        let at = |side: f32| [board.centre[0] + side * stage.pitch[0], y];
        parts.extend([-0.5, 0.5].map(|side| (at(side), [stage.pitch[0], depth], gate)));
    }
    let mut wall = Canvas::new(stage.canvas.area().size);
    for &(centre, size, colour) in &parts {
        wall.stamp(&Block::new(size, cell, colour, stage.style, false).finish(), centre);
    }
    if dice.chance(0.6) {
        // The wall is all one piece.
        for &(centre, size, _) in &parts[..5] {
            wall.fill(&Area { centre, size }.grown(depth * -0.18).path(), colour, 1.0);
        }
    }
    stage.canvas.stamp(&wall, wall.area().centre);
}

pub fn draw(stage: &mut Stage, dice: &mut Dice) -> Vec<u8> {
    let (cells, pieces) = deal(dice);
    let (floor, gap) = ([stage.floor], dice.pick(&[0.07, 0.15, 0.2]));
    let mut colours = [0; 4].map(|_| dice.unlike(&floor, gap));
    match dice.below(6) {
        0 => colours = [colours[0]; 4],
        1 => colours[..3].copy_from_slice(&[dice.unlike(&floor, gap); 3]),
        2 | 3 => colours[2] = colours[1],
        _ => {}
    }
    if dice.chance(0.12) {
        walls(stage, if dice.chance(0.6) { colours[1] } else { dice.colour() }, dice);
    }
    if dice.chance(0.12) {
        stage.sockets(dice);
    }
    if dice.chance(0.06) {
        // Gaps drawn as blank, grey pieces.
        let colour = [dice.pick(&[1.0, 0.93, 0.75, 0.1]); 3];
        let blank = Block::new(stage.pitch, stage.cell(), colour, dice.fork(), false).finish();
        for index in (0..20).filter(|&index| cells[index] == 0) {
            stage.canvas.stamp(&blank, stage.cells(index, [1, 1]).centre);
        }
    }
    let goal = stage.cells(13, [2, 2]).grown(stage.cell() * -0.04);
    match dice.below(12) {
        0 => stage.canvas.stroke(
            &goal.rounded(stage.cell() * 0.1),
            stage.cell() * 0.03,
            dice.colour(),
            0.8,
        ),
        1 => stage.canvas.fill(&goal.path(), dice.colour(), 0.25),
        2 => {
            caption(&mut stage.canvas, stage.fonts, goal.at([0.0, 0.3]), goal.size[1] * 0.12, dice)
        }
        3 => icon(
            &mut stage.canvas,
            stage.fonts,
            goal.grown(goal.shorter() * -0.2),
            shade(floor[0], dice.around(0.2)),
            dice,
        ),
        _ => {}
    }
    let (motifs, soldier) = (dice.fork(), dice.fork());
    let (is_motley, are_soldiers_alike) = (dice.chance(0.15), dice.chance(0.8));
    let play = stage.cell() * dice.pick(&[0.0, 0.0, 0.0, 0.02, 0.05]);
    for &(first, shape) in &pieces {
        let area = stage.cells(first, SPANS[shape]);
        let colour = if is_motley { dice.unlike(&floor, 0.15) } else { colours[shape] };
        let own = if shape == 0 && are_soldiers_alike { soldier } else { dice.fork() };
        // Pieces are often a little out of true, above all wooden ones.
        let centre = area.centre.map(|at| at + dice.around(play));
        stage.canvas.stamp(&sprite(stage, area, colour, motifs, own), centre);
    }
    if dice.chance(0.15) {
        let (first, shape) = dice.pick(&pieces);
        let chosen = stage.cells(first, SPANS[shape]).grown(stage.cell() * -0.03).path();
        stage.canvas.stroke(&chosen, stage.cell() * 0.05, dice.vivid(), 1.0);
    }
    cells
}
