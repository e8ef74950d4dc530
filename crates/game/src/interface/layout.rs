//! Where the board and the panel go in a window of any size.

use bevy::prelude::*;
use puzzle_core::Size;

use super::geometry::{Geometry, extent};
use crate::platform::schedule::Phase;

// Widgets are designed for a canvas at least as large as one of these, and scaled to the window.
const WIDE_CANVAS: Vec2 = Vec2::new(880.0, 660.0);
const TALL_CANVAS: Vec2 = Vec2::new(620.0, 900.0);
const MARGIN: f32 = 18.0;
const PANEL_WIDTH: f32 = 284.0;
const PANEL_HEIGHT: f32 = 356.0;
const LONGEST_PANEL: f32 = 720.0;
const CAPTION_HEIGHT: f32 = 40.0;
const TITLE_HEIGHT: f32 = 46.0;

/// The window's parts, in canvas units from its top left.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Logical pixels to a canvas unit.
    pub scale: f32,
    /// Physical pixels to a logical one.
    pub(crate) density: f32,
    /// The size of the window.
    pub canvas: Vec2,
    /// Whether the panel is below the board rather than beside it.
    pub is_tall: bool,
    pub(crate) title: Rect,
    pub(crate) board: Rect,
    pub(crate) caption: Rect,
    pub(crate) panel: Rect,
}

impl Layout {
    pub(crate) fn new(window: Vec2, density: f32) -> Self {
        let (wide, tall) =
            ((window / WIDE_CANVAS).min_element(), (window / TALL_CANVAS).min_element());
        // In steps, because every size of text fills an atlas of its own.
        let scale = ((wide.max(tall) * 24.0).floor() / 24.0).max(0.25);
        let canvas = (window / scale).max(Vec2::splat(TALL_CANVAS.x));
        let is_tall = tall > wide;
        // A very long window leaves its ends empty rather than part the panel from the board.
        let used =
            Rect::from_center_size(canvas / 2.0, canvas.min(canvas.yx() * 1.8)).inflate(-MARGIN);
        let (mut board, mut panel) = (used, used);
        if is_tall {
            panel.min.y = used.max.y - PANEL_HEIGHT;
            board.max.y = panel.min.y - CAPTION_HEIGHT - 6.0;
        } else {
            panel.min.x = used.max.x - PANEL_WIDTH;
            panel = Rect::from_center_size(
                panel.center(),
                panel.size().min(Vec2::splat(LONGEST_PANEL)),
            );
            board.max = Vec2::new(panel.min.x - MARGIN, used.max.y + 12.0 - CAPTION_HEIGHT);
        }
        let top = board.min.y - 10.0;
        board.min.y = top + TITLE_HEIGHT;
        let title = Rect::new(board.min.x, top, board.max.x, board.min.y);
        let caption =
            Rect::new(board.min.x, board.max.y, board.max.x, board.max.y + CAPTION_HEIGHT);
        Self { scale, density, canvas, is_tall, title, board, caption, panel }
    }

    /// Fits a board, with `border` cells to spare on each side, on whole physical pixels.
    pub(crate) fn fit(&self, size: Size, border: f32) -> Geometry {
        let cells = extent(size);
        let physical = self.scale * self.density;
        let room = self.board.size() * physical;
        let largest = room.min_element() / 3.5;
        let pixels = (room / (cells + 2.0 * border)).min_element().min(largest).floor().max(2.0);
        let corner = (self.board.center() * physical - cells * pixels / 2.0).round() / self.density;
        Geometry {
            size,
            corner,
            cell: pixels / self.density,
            pixels,
            window: self.canvas * self.scale,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(WIDE_CANVAS, 1.0))
        .add_systems(Update, follow_window.in_set(Phase::Gather));
}

fn follow_window(
    window: Single<&Window>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window can report no size at all.
    if window.size().min_element() >= 1.0 {
        layout.set_if_neq(Layout::new(window.size(), window.scale_factor()));
    }
    if ui_scale.0 != layout.scale {
        ui_scale.0 = layout.scale;
    }
}
