//! Giving the colours of a picture the numbers of the game's own.

use std::f32::consts::{PI, TAU};

use puzzle_core::star_pop::Colour;

use crate::assignment::assign;

/// Red, yellow, green, blue, purple, pink, cyan, brown and white, as most programs draw them.
const USUAL: [u32; Colour::COUNT] =
    [0xe03030, 0xf2cc30, 0x40b840, 0x3070e8, 0xb040e0, 0xf7a1c4, 0x50dce0, 0x8a5a3a, 0xd9dce6];

fn hue_saturation_value([red, green, blue]: [f32; 3]) -> [f32; 3] {
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let hue = (0.87 * (green - blue)).atan2(red - green.midpoint(blue));
    [hue, (most - least) / (most + 0.05), most]
}

/// A different number from 1 for each of up to nine colours.
pub fn numbers(colours: &[[f32; 3]]) -> Vec<u8> {
    let cost = |index: usize, number: usize| {
        let [_, usual @ ..] = USUAL[number].to_be_bytes().map(|it| f32::from(it) / 255.0);
        let [a, b] = [colours[index], usual].map(hue_saturation_value);
        let turn = ((a[0] - b[0] + PI).rem_euclid(TAU) - PI) * (3.0 * a[1].min(b[1])).min(1.0);
        let rarity = if number < 5 { 0.0 } else { 0.15 };
        // A faded colour is still that colour.
        turn.powi(2)
            + 1.4 * (a[1].sqrt() - b[1].sqrt()).powi(2)
            + 0.6 * (a[2] - b[2]).powi(2)
            + rarity
    };
    assign(colours.len(), USUAL.len(), cost).iter().map(|&index| index as u8 + 1).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn colours_keep_their_names_where_they_can() {
        let (blue, magenta, dark_green) = ([0.0, 0.0, 1.0], [1.0, 0.0, 1.0], [0.0, 0.5, 0.0]);
        let (red, cyan, yellow) = ([1.0, 0.0, 0.0], [0.0, 1.0, 1.0], [1.0, 1.0, 0.0]);
        assert_eq!(
            super::numbers(&[blue, magenta, dark_green, red, cyan, yellow]),
            [4, 5, 3, 1, 7, 2]
        );
    }
}
