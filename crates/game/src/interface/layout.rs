//! Where the board and the panel go in a window of any size.

use bevy::prelude::*;
use puzzle_core::Size;

use super::geometry::{Geometry, extent};
use super::screen::{Page, Screen};
use super::settings::Settings;
use crate::platform::schedule::Phase;

/// The full layout is designed for a canvas at least this large, and scaled to the window.
const FULL_CANVAS: Vec2 = Vec2::new(880.0, 660.0);
/// Where that would make its text smaller than this, the compact layout is used.
const LEAST_FULL_SCALE: f32 = 0.8;
/// The short and the long side of the compact layout: the least, and before it is scaled up.
const LEAST_CANVAS: Vec2 = Vec2::new(360.0, 600.0);
const ROOMY_CANVAS: Vec2 = Vec2::new(440.0, 760.0);
const USUAL_PANEL: f32 = 196.0;
const MOST_TEXT_BOOST: f32 = 1.4;
const LONGEST_PANEL: f32 = 720.0;

/// The window's parts, in canvas units from its top left.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Logical pixels to a canvas unit.
    pub scale: f32,
    /// Physical pixels to a logical one.
    pub(crate) density: f32,
    /// The size of the window.
    pub canvas: Vec2,
    /// Whether the panel is below the board rather than beside it. Such a layout is compact.
    pub is_tall: bool,
    /// Whether room is short, as on a phone or with large text. Pages scroll, and buttons suit a
    /// finger. The canvas is still at least 360 by 600, one way or the other.
    pub is_compact: bool,
    /// How much larger text is set, where the window is too small to enlarge everything as asked.
    pub(crate) text_boost: f32,
    /// Where a picture stands beside the board. It is empty on other screens.
    pub(crate) aside: Rect,
    pub(crate) title: Rect,
    pub(crate) board: Rect,
    pub(crate) caption: Rect,
    pub(crate) panel: Rect,
}

/// All that a layout depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Demands {
    /// In logical pixels.
    pub window: Vec2,
    pub density: f32,
    /// 1 is the usual.
    pub text_size: f32,
    /// The least height of a panel below the board.
    pub panel_height: f32,
    pub has_aside: bool,
}

impl Demands {
    pub fn usual(window: Vec2) -> Self {
        Self { window, density: 1.0, text_size: 1.0, panel_height: USUAL_PANEL, has_aside: false }
    }

    fn scale(&self) -> f32 {
        let sides = Vec2::new(self.window.min_element(), self.window.max_element());
        let usual = match (self.window / FULL_CANVAS).min_element() {
            full if full >= LEAST_FULL_SCALE && self.window.x >= self.window.y => full,
            _ => (sides / ROOMY_CANVAS).min_element().max(1.0),
        };
        let wanted = (usual * self.text_size).min((sides / LEAST_CANVAS).min_element());
        // In steps, because every size of text fills an atlas of its own.
        ((wanted * 24.0).floor() / 24.0).max(0.25)
    }
}

impl Layout {
    pub(crate) fn new(demands: Demands) -> Self {
        let (scale, density) = (demands.scale(), demands.density);
        let canvas = (demands.window / scale).max(Vec2::splat(LEAST_CANVAS.x));
        let is_tall = canvas.y > canvas.x;
        let is_compact = is_tall || canvas.cmplt(FULL_CANVAS - 0.01).any();
        // A very long window leaves its ends empty rather than part the panel from the board.
        let used = Rect::from_center_size(canvas / 2.0, canvas.min(canvas.yx() * vec2(1.9, 2.4)));
        let (mut board, mut panel, mut caption_height) = (used, used.inflate(-4.0), 0.0);
        if is_tall {
            panel.min.y = used.max.y - demands.panel_height;
            board.max.y = panel.min.y - 1.0;
        } else if is_compact {
            panel.min.x = panel.max.x - 304.0;
            board.max.x = panel.min.x - 1.0;
        } else {
            let right = used.inflate(-18.0).max.x;
            let size = vec2(284.0, (used.height() - 36.0).min(LONGEST_PANEL));
            panel = Rect::from_center_size(vec2(right - size.x / 2.0, used.center().y), size);
            caption_height = 40.0;
            board = Rect::from_corners(
                used.min + vec2(18.0, 8.0),
                vec2(panel.min.x - 18.0, used.max.y - 6.0 - caption_height),
            );
        }
        let band = |top: f32, height: f32| Rect::new(board.min.x, top, board.max.x, top + height);
        let title = band(board.min.y, if is_compact { 46.0 } else { 52.0 });
        let caption = band(board.max.y, caption_height);
        board.min.y = title.max.y;
        let text_boost = (demands.text_size * Demands { text_size: 1.0, ..demands }.scale()
            / scale)
            .clamp(1.0, MOST_TEXT_BOOST);
        let text_boost = if is_compact && text_boost > 1.1 { text_boost } else { 1.0 };
        let layout = Self {
            scale,
            density,
            canvas,
            is_tall,
            is_compact,
            text_boost,
            aside: Rect::EMPTY,
            title,
            board,
            caption,
            panel,
        };
        if demands.has_aside { layout.with_aside(used) } else { layout }
    }

    /// The picture and the board share the board's room; in a full layout the panel goes below both.
    fn with_aside(mut self, used: Rect) -> Self {
        if !self.is_compact {
            let inner = used.inflate(-18.0);
            self.panel = Rect::new(inner.min.x, inner.max.y - 168.0, inner.max.x, inner.max.y);
            (self.title.max.x, self.caption) = (inner.max.x, Rect::EMPTY);
            self.board.max = vec2(inner.max.x, self.panel.min.y - 10.0);
        } else if !self.is_tall {
            self.panel.min.x = self.panel.max.x - 244.0;
            (self.title.max.x, self.board.max.x) = (self.panel.min.x, self.panel.min.x - 1.0);
        }
        self.aside = self.board;
        if self.is_tall {
            self.aside.max.y = self.board.min.y.lerp(self.board.max.y, 0.42);
            self.board.min.y = self.aside.max.y;
        } else {
            self.aside.max.x = self.board.center().x;
            self.board.min.x = self.aside.max.x;
        }
        self.aside = self.aside.inflate(-4.0);
        self
    }

    /// The width that a [`page`](crate::prelude::page) or a dialog gets when it asks for `width`.
    pub fn page_width(&self, width: f32) -> f32 {
        width.min(self.canvas.x - 16.0).floor()
    }

    /// The room within a [`card`](crate::prelude::card) that fills such a page.
    pub fn card_room(&self, width: f32) -> f32 {
        self.page_width(width) - if self.is_compact { 24.0 } else { 44.0 }
    }

    /// Fits a board, with `border` cells to spare on each side, on whole physical pixels.
    pub(crate) fn fit(&self, size: Size, border: f32) -> Geometry {
        let cells = extent(size);
        let physical = self.scale * self.density;
        let room = self.board.size() * physical;
        let largest = room.min_element() / 3.5;
        let pixels = (room / (cells + 2.0 * border)).min_element().min(largest).floor().max(2.0);
        let mut corner = self.board.center() * physical - cells * pixels / 2.0;
        if self.is_tall {
            corner.y = self.board.min.y * physical + border * pixels;
        }
        Geometry {
            size,
            corner: corner.round() / self.density,
            cell: pixels / self.density,
            pixels,
            window: self.canvas * self.scale,
        }
    }

    /// Gives a panel below the board all the room that the board leaves. Tells if that changed it.
    pub(crate) fn close_up(&mut self, board: Geometry) -> bool {
        let border = board.corner.y / self.scale - self.board.min.y;
        let top = (board.to_window(extent(board.size)).y / self.scale + border).ceil();
        self.is_tall && std::mem::replace(&mut self.panel.min.y, top) != top
    }
}

pub(super) fn plugin(app: &mut App) {
    // Again after the input, which may have changed the screen or the size of the text.
    app.insert_resource(Layout::new(Demands::usual(FULL_CANVAS)))
        .init_resource::<LaidOutFor>()
        .add_systems(
            Update,
            (follow_window.in_set(Phase::Gather), follow_window.in_set(Phase::Think)),
        );
}

#[derive(Resource, Default)]
struct LaidOutFor(Option<Demands>);

fn follow_window(
    window: Single<&Window>,
    (settings, screen): (Res<Settings>, Res<State<Screen>>),
    mut last: ResMut<LaidOutFor>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let panel_height = match **screen {
        Screen::Of(_, Page::Review | Page::Practice | Page::Editor | Page::Enter) => 290.0,
        Screen::Of(_, Page::Picture) => 216.0,
        _ => USUAL_PANEL,
    };
    let demands = Demands {
        window: window.size(),
        density: window.scale_factor(),
        text_size: f32::from(settings.text_size.clamp(100, 200)) / 100.0,
        panel_height,
        has_aside: matches!(**screen, Screen::Of(_, Page::Picture)),
    };
    // A minimised window can report no size at all.
    if window.size().min_element() >= 1.0 && last.0.replace(demands) != Some(demands) {
        layout.set_if_neq(Layout::new(demands));
    }
    if ui_scale.0 != layout.scale {
        ui_scale.0 = layout.scale;
    }
}
