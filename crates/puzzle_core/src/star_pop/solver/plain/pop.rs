//! Popping a group of a packed position, and closing up.

use super::column::{Bits, Column};
use super::groups::{Group, Spot};
use super::position::{Position, UNLIMITED};
use crate::star_pop::Collapse;

impl<C: Column> Position<C> {
    /// Pops the group at `spot`, and returns its size and colour.
    #[inline(always)]
    pub fn play(&mut self, spot: Spot, collapse: Collapse) -> (usize, usize) {
        let group = Group::at(self, spot);
        self.pop(&group, collapse);
        (group.size, group.colour)
    }

    #[inline(always)]
    pub fn pop(&mut self, group: &Group<C>, collapse: Collapse) {
        for x in group.first..group.last + 1 {
            self.columns[x] = self.columns[x].without(group.rows(x));
            self.has_gaps |= !self.columns[x].any();
        }
        self.counts[group.colour] -= group.size as u16;
        self.moves_left -= u16::from(self.moves_left != UNLIMITED);
        if std::mem::take(&mut self.has_gaps) {
            self.close_columns();
        }
        if collapse == Collapse::Rows {
            self.close_rows();
        }
    }

    #[inline(always)]
    fn close_columns(&mut self) {
        for x in 0..std::mem::take(&mut self.width) {
            let column = std::mem::take(&mut self.columns[x]);
            self.columns[self.width] = column;
            self.width += usize::from(column.any());
        }
    }

    /// Each sweep closes the first gap of every row at once. The bottom row has none, so the width
    /// stays as it is.
    #[inline(always)]
    fn close_rows(&mut self) {
        let columns = &mut self.columns[..self.width];
        let overhangs = |pair: &[C]| (pair[1].occupied() & !pair[0].occupied()).any();
        while columns.windows(2).any(overhangs) {
            let mut sliding = C::NONE;
            for x in 0..columns.len() {
                sliding = sliding | C::repeated(!columns[x].occupied());
                let next = columns.get(x + 1).copied().unwrap_or_default();
                columns[x] = columns[x] & !sliding | next & sliding;
            }
        }
    }
}
