//! Lessons from scenes: lattices laid well and badly, and glances at numbers.

use std::f32::consts::TAU;

use puzzle_vision::Kind;
use puzzle_vision::learning::numeral::{self, Spot};
use puzzle_vision::learning::{CHROMA, LANES, Lattice, Part, Plane, Pyramid, features, output};

use crate::lesson::{Aim, Lesson};
use crate::scenes::{Dice, Numeral, Scene};

/// A scene, ready to be sampled.
pub struct Example {
    pub scene: Scene,
    pub pyramid: Pyramid,
    /// Whether it shows the puzzle that is being taught.
    pub has_board: bool,
}

/// How a lesson's lattice lies on the true one.
#[derive(Clone, Copy, PartialEq)]
enum Lie {
    /// As after snapping.
    Close,
    /// As in a sweep at about the right scale.
    Loose,
    WrongScale,
}

/// A map from a lattice of `size` to the cells of a board of `cells`.
fn lay(lie: Lie, size: [usize; 2], cells: [usize; 2], dice: &mut Dice) -> Plane {
    let is_snapped = lie == Lie::Close || lie == Lie::WrongScale && dice.chance(0.4);
    let slack = if is_snapped { dice.between(0.0, 0.25) } else { dice.between(0.3, 1.0) };
    let zoom = dice.around(0.14 * slack);
    let mut scale = [0; 2].map(|_| (zoom + dice.around(0.1 * slack)).exp());
    if lie == Lie::WrongScale {
        let factor = if is_snapped { 2.0 } else { dice.scale(1.6, 3.2) };
        let factor = if dice.chance(0.7) { 1.0 / factor } else { factor };
        let axes = dice.pick(&[[1, 1], [1, 1], [1, 1], [1, 1], [0, 1], [1, 0]]);
        scale = [0, 1].map(|axis| scale[axis] * factor.powi(axes[axis]));
    }
    let centre = [0, 1].map(|axis| {
        let reach = (cells[axis] as f32 / 2.0 - 1.0).max(1.5) + 0.7 * f32::from(lie != Lie::Close);
        let anywhere = cells[axis] as f32 / 2.0 + dice.around(reach);
        if is_snapped { anywhere.round() + dice.around(0.5 * slack) } else { anywhere }
    });
    let turn = Plane::turn(dice.around(0.2 * slack * slack));
    let from_middle = Plane::shift(size.map(|side| -((side / 2) as f32)));
    Plane::shift(centre).after(turn).after(Plane::scale(scale)).after(from_middle)
}

/// A way to see a board of `size` in a mirror, which leaves it a board of `kind`.
fn mirror(kind: Kind, size: [usize; 2], dice: &mut Dice) -> Plane {
    let flips = [kind != Kind::Numbers, kind == Kind::Klotski].map(|may| may && dice.chance(0.4));
    let far = [0, 1].map(|axis| size[axis] as f32 * f32::from(flips[axis]));
    Plane::shift(far).after(Plane::scale(flips.map(|flip| if flip { -1.0 } else { 1.0 })))
}

pub fn survey(kind: Kind, example: &Example, dice: &mut Dice) -> Lesson {
    let Example { scene, pyramid, has_board } = example;
    let lie = match dice.below(20) {
        0..=7 => Lie::Close,
        8..=9 if kind == Kind::Klotski => Lie::Close,
        8..=15 => Lie::Loose,
        _ => Lie::WrongScale,
    };
    let least =
        if kind == Kind::StarPop { [6, 6] } else { [5, 5 + usize::from(kind == Kind::Klotski)] };
    let size = least.map(|side| side + dice.below(4));
    let (laid, mirror) =
        (lay(lie, size, scene.lattice.size, dice), mirror(kind, scene.lattice.size, dice));
    let lattice = Lattice { plane: scene.lattice.plane.after(mirror).after(laid), size };
    let index = |at: [f32; 2]| scene.lattice.index(mirror.at(at).map(|at| at.floor() as i32));
    let mut aims = Vec::new();
    for (cell, place) in lattice.places().enumerate() {
        let mut aim = |name, output: usize, aim| aims.push((name, cell * LANES + output, aim));
        let at @ [x, y] = laid.at(place.map(|at| at as f32 + 0.5));
        let is_cell = |&it: &usize| kind != Kind::StarPop || scene.cells[it] > 0;
        let found = index(at).filter(|_| *has_board && lie != Lie::WrongScale).filter(is_cell);
        let name = if lie == Lie::Close { "board" } else { "board in a sweep" };
        aim(name, output::ON_BOARD, Aim::Whether(found.is_some()));
        let Some(found) = found else { continue };
        let offsets = at.map(|at| at - at.floor() - 0.5);
        for (axis, (sin, cos)) in
            offsets.map(|offset| (offset * TAU).sin_cos()).into_iter().enumerate()
        {
            aim("phase", output::PHASES + 2 * axis, Aim::Value(cos, 0.7));
            aim("phase", output::PHASES + 2 * axis + 1, Aim::Value(sin, 0.7));
        }
        let (own, is_centred) =
            (scene.cells[found], offsets.iter().all(|offset| offset.abs() < 0.3));
        if kind == Kind::Klotski && is_centred {
            let around = [[x - 1.0, y], [x + 1.0, y], [x, y - 1.0], [x, y + 1.0]];
            let joins = around.map(|at| index(at).is_some_and(|other| scene.cells[other] == own));
            let part = if own == 0 { Part::Empty } else { Part::joined(joins) };
            aim("part", output::PARTS, Aim::OneOfTen(part as usize));
        }
        if kind == Kind::Numbers && is_centred {
            let Spot { centre, height } = scene.numerals[found].spot;
            let seen = laid.inverse().at(centre);
            for axis in 0..2 {
                aim(
                    "offset",
                    output::NUMERAL + axis,
                    Aim::Value(seen[axis] - place[axis] as f32 - 0.5, 3.0),
                );
            }
            aim("height", output::NUMERAL + 2, Aim::Value(height.ln(), 2.0));
        }
    }
    let mut input = features(kind, pyramid, &lattice);
    if dice.chance(0.6) {
        let (sin, cos) = dice.around(TAU / 2.0).sin_cos();
        for block in input.values.chunks_mut(input.channels) {
            let [a, b] = CHROMA.map(|channel| block[channel]);
            (block[CHROMA[0]], block[CHROMA[1]]) = (a * cos - b * sin, a * sin + b * cos);
        }
    }
    Lesson { input, aims }
}

pub fn glance(Example { scene, pyramid, .. }: &Example, dice: &mut Dice) -> Lesson {
    let gap = scene.cells.iter().position(|&tile| tile == 0).filter(|_| dice.chance(0.04));
    let cell = gap.unwrap_or_else(|| dice.below(scene.cells.len()));
    let (tile, Numeral { spot: mut truth, mut is_written }) =
        (usize::from(scene.cells[cell]), scene.numerals[cell]);
    if dice.chance(0.1) {
        // The reader looks just outside a board too.
        let (axis, is_before) = (dice.below(2), dice.chance(0.5));
        let line = if is_before { -1.0 } else { scene.lattice.size[axis] as f32 };
        (is_written, truth.centre[axis]) = (false, line + truth.centre[axis].fract());
    }
    let (to, from) = (Plane::shift(truth.centre), Plane::shift(truth.centre.map(|at| -at)));
    let plane = scene.lattice.plane.after(to.after(Plane::turn(dice.around(0.07))).after(from));
    let slack = dice.between(0.1, 1.0);
    let spot = truth.corrected(&plane, [0.45, 0.4, 0.45].map(|reach| dice.around(reach * slack)));
    let mut aims = vec![("blank", numeral::BLANK, Aim::Whether(!is_written))];
    if is_written {
        aims.push(("tens", numeral::TENS, Aim::OneOfTen(tile / 10)));
        aims.push(("units", numeral::UNITS, Aim::OneOfTen(tile % 10)));
        let parts = spot.correction(&plane, &truth).into_iter().zip(numeral::CORRECTION..);
        aims.extend(parts.map(|(value, at)| ("correction", at, Aim::Value(value, 2.0))));
    }
    Lesson { input: spot.view(pyramid, &plane), aims }
}
