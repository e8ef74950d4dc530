//! What becomes of a drawing on its way to the reader: scaling, a camera, and JPEG.

use std::array::from_fn;

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use puzzle_vision::Picture;
use puzzle_vision::learning::{Lattice, Plane, Pyramid};

use super::canvas::Canvas;
use super::dice::Dice;

/// The picture, and the map from the canvas into it.
pub fn capture(canvas: Canvas, is_photograph: bool, dice: &mut Dice) -> (Picture, Plane) {
    let (whole, pixmap) = (canvas.area(), canvas.pixmap);
    let drawn = picture([pixmap.width() as usize, pixmap.height() as usize], pixmap.take());
    if !is_photograph && dice.chance(0.4) {
        return (drawn, Plane::scale([1.0; 2]));
    }
    let zoom = dice.between(0.7, 1.05);
    let size = whole.size.map(|side| (side * zoom) as usize);
    let mut corners = whole.corners();
    if is_photograph {
        let turn = Plane::shift(whole.centre)
            .after(Plane::turn(dice.around(0.5) * dice.between(0.0, 0.8)));
        let mut astray = |at: f32| at + dice.around(0.07) * whole.shorter();
        corners = corners
            .map(|[x, y]| turn.at([astray(x) - whole.centre[0], astray(y) - whole.centre[1]]));
    }
    let plane = Lattice::within(corners, size).plane;
    let samples = Pyramid::new(&drawn).patch(plane, size);
    let mut colours: Vec<[f32; 3]> = samples.iter().map(|it| [it[0], it[1], it[2]]).collect();
    if is_photograph {
        expose(&mut colours, size, dice);
    }
    let byte = |value: f32| (value * 255.0 + 0.5) as u8;
    let rgb: Vec<[u8; 3]> = colours.iter().map(|colour| colour.map(byte)).collect();
    if dice.chance(0.4) {
        let (mut file, [width, height]) = (Vec::new(), size.map(|side| side as u32));
        let mut encoder = JpegEncoder::new_with_quality(&mut file, 45 + dice.below(50) as u8);
        encoder
            .encode(rgb.as_flattened(), width, height, ExtendedColorType::Rgb8)
            .expect("it has a size");
        return (Picture::decode(&file).expect("it was just encoded"), plane.inverse());
    }
    let rgba: Vec<_> = rgb.iter().map(|&[red, green, blue]| [red, green, blue, 255]).collect();
    (picture(size, rgba.into_flattened()), plane.inverse())
}

fn picture([width, height]: [usize; 2], rgba: Vec<u8>) -> Picture {
    Picture::from_rgba(width as u32, height as u32, rgba).expect("the pixels fill the size")
}

/// Blur, uneven and tinted light, glare and noise.
fn expose(colours: &mut [[f32; 3]], size: [usize; 2], dice: &mut Dice) {
    let blur = dice.between(0.0, 0.45);
    for step in [1, size[0]] {
        let sharp = colours.to_vec();
        for at in step..colours.len() - step {
            let around = |i: usize| sharp[at - step][i].midpoint(sharp[at + step][i]);
            colours[at] = from_fn(|i| sharp[at][i] + blur * (around(i) - sharp[at][i]));
        }
    }
    let (gain, haze, noise) =
        (dice.between(0.65, 1.1), dice.between(0.0, 0.12), dice.between(0.0, 0.04));
    let (tint, slope) =
        ([0; 3].map(|_| gain + dice.around(0.08)), [dice.around(0.35), dice.around(0.35)]);
    let (glare, shine) = ([dice.around(0.5), dice.around(0.5)], dice.between(-0.25, 0.25).max(0.0));
    for (at, colour) in colours.iter_mut().enumerate() {
        let x = (at % size[0]) as f32 / size[0] as f32 - 0.5;
        let y = (at / size[0]) as f32 / size[1] as f32 - 0.5;
        let light = 1.0 + slope[0] * x + slope[1] * y;
        let added = haze + shine / (1.0 + 30.0 * ((x - glare[0]).powi(2) + (y - glare[1]).powi(2)));
        let grain = dice.around(noise);
        *colour = from_fn(|i| colour[i] * tint[i] * light * (1.0 - added) + added + grain);
    }
}
