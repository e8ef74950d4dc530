//! The likeliest way to tile the tray with one 2×2 piece, pairs, singles and gaps.

use super::part::Part::{self, *};

pub const SIZE: [usize; 2] = [4, 5];
pub const CELLS: usize = SIZE[0] * SIZE[1];
const BELOW: usize = SIZE[0];

/// The logarithm of the probability of each part in each cell.
pub type Scores = [[f32; Part::COUNT]; CELLS];

/// Each shape's parts, by their distance from its first cell.
const SHAPES: [&[(usize, Part)]; 5] = [
    &[(0, Empty)],
    &[(0, Single)],
    &[(0, Top), (BELOW, Bottom)],
    &[(0, Left), (1, Right)],
    &[(0, TopLeft), (1, TopRight), (BELOW, BottomLeft), (BELOW + 1, BottomRight)],
];

/// The score of each count of gaps. Nearly every set leaves two.
const GAPS: [f32; 9] = [-12.0, -9.0, 0.0, -6.0, -6.0, -9.0, -9.0, -12.0, -12.0];

/// The score of having other than the usual four singles.
const ODD_SINGLES: f32 = -3.0;

pub struct Tiling {
    pub score: f32,
    pub parts: [Part; CELLS],
    /// 0 for a gap, 1 for the 2×2 piece, and the others from 2 in reading order.
    pub pieces: [u8; CELLS],
}

#[derive(Clone, Copy, Default)]
struct Progress {
    covered: u32,
    gaps: usize,
    singles: usize,
    has_square: bool,
}

/// For each [`Progress::key`], the best score of the rest of the tray, and the shape that starts it.
type Known = [Option<(f32, u8)>];

impl Progress {
    const KEYS: usize = CELLS * (1 << BELOW) * GAPS.len() * 6 * 2;

    /// Pieces that have been placed reach no more than a row past the next cell.
    fn key(self) -> usize {
        let ahead = (self.covered >> self.next_cell() >> 1) as usize;
        let counts = (self.gaps * 6 + self.singles) * 2 + usize::from(self.has_square);
        (counts * CELLS + self.next_cell()) << BELOW | ahead
    }

    fn next_cell(self) -> usize {
        self.covered.trailing_ones() as usize
    }

    fn with(mut self, shape: &[(usize, Part)]) -> Option<Self> {
        let first = self.next_cell();
        for &(offset, part) in shape {
            let cell = first + offset;
            let wraps = cell % SIZE[0] < first % SIZE[0];
            if cell >= CELLS || wraps || self.covered >> cell & 1 == 1 {
                return None;
            }
            self.covered |= 1 << cell;
            self.gaps += usize::from(part == Empty);
            self.singles = (self.singles + usize::from(part == Single)).min(5);
            if part == TopLeft && std::mem::replace(&mut self.has_square, true) {
                return None;
            }
        }
        (self.gaps < GAPS.len()).then_some(self)
    }
}

fn finish(scores: &Scores, from: Progress, known: &mut Known) -> f32 {
    let first = from.next_cell();
    if first == CELLS {
        let singles = if from.singles == 4 { 0.0 } else { ODD_SINGLES };
        return if from.has_square { GAPS[from.gaps] + singles } else { f32::NEG_INFINITY };
    }
    if let Some((score, _)) = known[from.key()] {
        return score;
    }
    let mut best = (f32::NEG_INFINITY, 0);
    for (index, shape) in SHAPES.iter().enumerate() {
        let Some(next) = from.with(shape) else { continue };
        let own: f32 = shape.iter().map(|&(at, part)| scores[first + at][part as usize]).sum();
        let score = own + finish(scores, next, known);
        if score > best.0 {
            best = (score, index as u8);
        }
    }
    known[from.key()] = Some(best);
    best.0
}

pub fn likeliest(scores: &Scores) -> Tiling {
    let (mut known, mut progress) = (vec![None; Progress::KEYS], Some(Progress::default()));
    let score = finish(scores, Progress::default(), &mut known);
    let (mut tiling, mut numbered) =
        (Tiling { score, parts: [Empty; CELLS], pieces: [0; CELLS] }, 1);
    while let Some(from) = progress.filter(|from| from.next_cell() < CELLS)
        && let Some(shape) = known[from.key()].map(|(_, index)| SHAPES[usize::from(index)])
    {
        let piece = match shape[0].1 {
            Empty => 0,
            TopLeft => 1,
            _ => {
                numbered += 1;
                numbered
            }
        };
        for &(offset, part) in shape {
            tiling.parts[from.next_cell() + offset] = part;
            tiling.pieces[from.next_cell() + offset] = piece;
        }
        progress = from.with(shape);
    }
    tiling
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_outvote_a_cell_that_was_misread() {
        let classic = [
            [Top, TopLeft, TopRight, Top],
            [Bottom, BottomLeft, BottomRight, Bottom],
            [Top, Left, Right, Top],
            [Bottom, Single, Single, Bottom],
            [Single, Empty, Empty, Single],
        ];
        let mut scores = [[-5.0; Part::COUNT]; CELLS];
        for (scores, &part) in scores.iter_mut().zip(classic.as_flattened()) {
            scores[part as usize] = -1.0;
        }
        // A third gap, and half of a pair that would stick out of the tray.
        (scores[13][Empty as usize], scores[19][Left as usize]) = (0.0, 0.0);
        let tiling = likeliest(&scores);
        assert_eq!(tiling.parts, classic.as_flattened());
        assert_eq!(tiling.pieces, [2, 1, 1, 3, 2, 1, 1, 3, 4, 5, 5, 6, 4, 7, 8, 6, 9, 0, 0, 10]);
    }
}
