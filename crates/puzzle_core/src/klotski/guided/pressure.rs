//! How much each cell is wanted empty.

use std::collections::VecDeque;

use crate::klotski::shaped::{CELLS, Layout, Slide, Spot, at};

/// The pressure on a cell that is needed next.
pub(super) const FULL: i32 = 1 << 12;

/// The sixteenths of its pressure that a cell hands on to those of the next step, and to those beside it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fade {
    pub along: u32,
    pub aside: u32,
}

pub(super) struct Pressure(Box<[u16; CELLS]>);

impl Pressure {
    /// The pressure of the `steps` that are to come. It spreads to the cells around them, which
    /// draws gaps in, but not through the pieces that are `standing`: a gap has to go round those.
    pub(super) fn new(layout: &Layout, standing: &[Slide], steps: &[Slide], fade: Fade) -> Self {
        let cells = |slide: &Slide| layout.kind(slide.slot()).cells_at(slide.to);
        let mut levels = Box::new([0; CELLS]);
        standing.iter().flat_map(cells).for_each(|cell| levels[cell] = u16::MAX);
        let (mut open, mut level) = (VecDeque::new(), FULL as u32);
        for step in steps {
            for cell in cells(step) {
                if levels[cell] == 0 {
                    levels[cell] = level as u16;
                    open.push_back(cell);
                }
            }
            level = (level * fade.along / 16).max(1);
        }
        while let Some(cell) = open.pop_front() {
            let level = (u32::from(levels[cell]) * fade.aside / 16) as u16;
            for next in layout.steps.map(|step| at(cell as Spot, step)) {
                if layout.is_open(next as Spot) && levels[next] < level {
                    levels[next] = level;
                    open.push_back(next);
                }
            }
        }
        standing.iter().flat_map(cells).for_each(|cell| levels[cell] = 0);
        Self(levels)
    }

    pub(super) fn at(&self, cell: Spot) -> u16 {
        self.0[at(cell, 0)]
    }

    /// The pressure on a piece at the end of `slide`.
    pub(super) fn on(&self, layout: &Layout, slide: Slide) -> i32 {
        layout.kind(slide.slot()).cells_at(slide.to).map(|cell| i32::from(self.0[cell])).sum()
    }
}
