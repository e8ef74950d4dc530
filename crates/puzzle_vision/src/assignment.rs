//! Giving each row a column of its own, at the least cost.

/// The column of each row, by the Hungarian method. There are no more rows than columns.
pub fn assign(rows: usize, columns: usize, cost: impl Fn(usize, usize) -> f32) -> Vec<usize> {
    // The last column is a spare, from which each row in turn sets out.
    let mut owners: Vec<Option<usize>> = vec![None; columns + 1];
    let (mut row_prices, mut column_prices) = (vec![0.0; rows], vec![0.0; columns + 1]);
    for newcomer in 0..rows {
        owners[columns] = Some(newcomer);
        let (mut slack, mut came_from) = (vec![f32::MAX; columns], vec![columns; columns]);
        let (mut reached, mut at) = (vec![false; columns + 1], columns);
        while let Some(row) = owners[at] {
            reached[at] = true;
            let mut nearest = None;
            for column in (0..columns).filter(|&column| !reached[column]) {
                let reduced = cost(row, column) - row_prices[row] - column_prices[column];
                if reduced < slack[column] {
                    (slack[column], came_from[column]) = (reduced, at);
                }
                if nearest.is_none_or(|nearest| slack[column] < slack[nearest]) {
                    nearest = Some(column);
                }
            }
            at = nearest.expect("there are no more rows than columns");
            let step = slack[at];
            for column in 0..=columns {
                match owners[column].filter(|_| reached[column]) {
                    Some(owner) => {
                        row_prices[owner] += step;
                        column_prices[column] -= step;
                    }
                    None => slack[column] -= step,
                }
            }
        }
        while at != columns {
            owners[at] = owners[came_from[at]];
            at = came_from[at];
        }
    }
    let mut chosen = vec![0; rows];
    for (column, owner) in owners[..columns].iter().enumerate() {
        if let Some(row) = *owner {
            chosen[row] = column;
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use puzzle_core::Seeded;

    use super::*;

    fn cheapest(costs: &[[f32; 6]], taken: u32) -> f32 {
        let Some((row, rest)) = costs.split_first() else { return 0.0 };
        let free = (0..6).filter(|column| taken >> column & 1 == 0);
        free.map(|it| row[it] + cheapest(rest, taken | 1 << it)).fold(f32::MAX, f32::min)
    }

    #[test]
    fn it_matches_trying_everything() {
        let mut seeded = Seeded::new(1);
        for rows in (1..=6).cycle().take(60) {
            let costs: Vec<_> =
                (0..rows).map(|_| [0; 6].map(|_| seeded.below(20) as f32)).collect();
            let chosen = assign(rows, 6, |row, column| costs[row][column]);
            let total: f32 = costs.iter().zip(&chosen).map(|(row, &column)| row[column]).sum();
            let taken = chosen.iter().fold(0_u32, |taken, column| taken | 1 << column);
            assert_eq!((total, taken.count_ones() as usize), (cheapest(&costs, 0), rows));
        }
    }
}
