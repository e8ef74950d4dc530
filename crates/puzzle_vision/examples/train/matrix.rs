//! Products of matrices, stored row by row. Sums are fused, and in the same order on any processor.

use puzzle_vision::learning::LANES;

type Lanes = [f32; LANES];
/// Rows that are summed at once, to share each load.
const ROWS: usize = 8;

#[inline(always)]
fn add_scaled(sums: &mut Lanes, scale: f32, values: &Lanes) {
    for lane in 0..LANES {
        sums[lane] = scale.mul_add(values[lane], sums[lane]);
    }
}

/// `left` × `right`, where `right` has `columns`.
pub fn product(left: &[f32], right: &[f32], columns: usize) -> Vec<f32> {
    let (inner, blocks) = (right.len() / columns, columns / LANES);
    let rows = left.len() / inner;
    let mut result = vec![[0.0; LANES]; rows * blocks];
    for first in (0..rows).step_by(ROWS) {
        let lefts =
            std::array::from_fn(|row| &left[(first + row).min(rows - 1) * inner..][..inner]);
        for block in 0..blocks {
            let sums = match rows - first {
                1 => [rows_by_block([lefts[0]], right.as_chunks().0, block, blocks)[0]; ROWS],
                _ => rows_by_block::<ROWS>(lefts, right.as_chunks().0, block, blocks),
            };
            (first..rows).zip(sums).for_each(|(row, sums)| result[row * blocks + block] = sums);
        }
    }
    result.into_flattened()
}

#[inline(never)]
fn rows_by_block<const N: usize>(
    lefts: [&[f32]; N],
    right: &[Lanes],
    block: usize,
    blocks: usize,
) -> [Lanes; N] {
    let inner = lefts[0].len();
    let lefts = lefts.map(|left| &left[..inner]);
    let mut sums = [[0.0; LANES]; N];
    for step in 0..inner {
        let values = right[step * blocks + block];
        for row in 0..N {
            add_scaled(&mut sums[row], lefts[row][step], &values);
        }
    }
    sums
}

/// Adds the transpose of `left` × `right` to `total`, where `right` has `columns`.
pub fn add_transposed_product(total: &mut [f32], left: &[f32], right: &[f32], columns: usize) {
    let (blocks, groups) = (columns / LANES, total.len() / columns / ROWS);
    let (left, right) = (left.as_chunks::<ROWS>().0, right.as_chunks::<LANES>().0);
    // A stretch of rows at a time stays in the cache.
    for (left, right) in left.chunks(64 * groups).zip(right.chunks(64 * blocks)) {
        for (group, total) in total.as_chunks_mut().0.chunks_exact_mut(ROWS * blocks).enumerate() {
            for block in 0..blocks {
                let mut sums: [Lanes; ROWS] =
                    std::array::from_fn(|row| total[row * blocks + block]);
                columns_by_block(&mut sums, &left[group..], groups, &right[block..], blocks);
                (0..ROWS).for_each(|row| total[row * blocks + block] = sums[row]);
            }
        }
    }
}

#[inline(never)]
fn columns_by_block(
    total: &mut [Lanes; ROWS],
    left: &[[f32; ROWS]],
    groups: usize,
    right: &[Lanes],
    blocks: usize,
) {
    let mut sums = *total;
    for step in 0..right.len().div_ceil(blocks) {
        let (scales, values) = (&left[step * groups], right[step * blocks]);
        for row in 0..ROWS {
            add_scaled(&mut sums[row], scales[row], &values);
            // Keeps the compiler from vectorising across the rows, by slow gathers.
            std::hint::black_box(());
        }
    }
    *total = sums;
}

pub fn transposed(matrix: &[f32], columns: usize) -> Vec<f32> {
    let mut result = Vec::with_capacity(matrix.len());
    (0..columns).for_each(|column| result.extend(matrix[column..].iter().step_by(columns)));
    result
}
