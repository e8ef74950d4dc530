//! The picture beside the board that was read from it, and the corners that the player can drag.

use bevy::prelude::*;
use puzzle_core::Size;

use super::entry::BoardEntry;
use super::entry::Enterable;
use super::reading::{Photo, PictureReader, Reread};
use super::state::Entering;
use crate::interface::art::{Canvas, line, rounded};
use crate::interface::layout::Layout;
use crate::interface::screen::{Dialog, Page};
use crate::interface::theme::{Role, rgb};
use crate::interface::ui::{Layer, Ui, picture, row};
use crate::platform::input::Input;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::board::conditions::{on_page, under};

/// How near a corner a press must be, in canvas units.
const REACH: f32 = 30.0;
const MARGIN: f32 = 14.0;

pub(super) fn plugin<P: Enterable>(app: &mut App) {
    let drag = drag_corner::<P>.after(Step::Widgets).before(Step::Shortcuts);
    app.add_systems(Respond, drag.run_if(under::<P>(Page::Picture, Dialog::None)))
        .add_systems(Update, show::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Picture)));
}

impl Photo {
    /// Where the part that is shown stands within an area of this size.
    fn frame(&self, room: Vec2) -> Rect {
        let shown = self.view.size() * UVec2::from(self.size).as_vec2();
        Rect::from_center_size(room / 2.0, shown * ((room - 2.0 * MARGIN) / shown).min_element())
    }

    fn corners_within(&self, room: Vec2) -> [Vec2; 4] {
        let frame = self.frame(room);
        self.corners
            .map(|corner| frame.min + (corner - self.view.min) / self.view.size() * frame.size())
    }
}

fn drag_corner<P: Enterable>(
    mut input: ResMut<Input>,
    layout: Res<Layout>,
    mut reader: ResMut<PictureReader<P>>,
    mut held: Local<Option<(usize, Vec2)>>,
    mut commands: Commands,
) {
    let (Some(photo), room) = (&mut reader.photo, layout.aside.size().floor()) else { return };
    let within = |at: Vec2| at / layout.scale - layout.aside.min;
    match (*input, *held) {
        (Input::Press { at, .. }, _) => {
            let offsets = photo
                .corners_within(room)
                .into_iter()
                .map(|corner| corner - within(at))
                .enumerate();
            *held = offsets
                .filter(|(_, offset)| offset.length() < REACH)
                .min_by(|a, b| a.1.length().total_cmp(&b.1.length()));
        }
        (Input::Point(at), Some((corner, offset))) => {
            let (frame, mut corners) = (photo.frame(room), photo.corners);
            let wanted = photo.view.min
                + (within(at) + offset - frame.min) / frame.size() * photo.view.size();
            corners[corner] = wanted.clamp(photo.view.min, photo.view.max);
            // The frame is never turned inside out.
            let turn = |at: usize| {
                (corners[(at + 1) % 4] - corners[at])
                    .perp_dot(corners[(at + 2) % 4] - corners[(at + 1) % 4])
            };
            if (0..4).all(|at| turn(at) > 1e-3) {
                photo.corners = corners;
            }
        }
        (Input::Release(_) | Input::Leave, Some(_)) => {
            *held = None;
            commands.trigger(Reread::<P>::Framed);
        }
        _ => return,
    }
    if held.is_some() {
        *input = Input::None;
    }
}

fn show<P: Enterable>(reader: Res<PictureReader<P>>, entering: Res<Entering<P>>, mut ui: Ui) {
    let (Some(photo), aside) = (&reader.photo, ui.layout.aside) else { return };
    let (room, view, size, rgba) =
        (aside.size().floor(), photo.view, photo.size, photo.rgba.clone());
    let (frame, corners, cells) =
        (photo.frame(room), photo.corners_within(room), entering.entry.size());
    let bits = |point: Vec2| point.to_array().map(f32::to_bits);
    let shown = picture((photo.id, [view.min, view.max].map(bits)), room, move |canvas| {
        canvas.clipped(&rounded(frame, 6.0), |canvas| canvas.photograph(size, &rgba, view, frame));
    });
    let grid = picture(("frame", corners.map(bits), cells), room, move |canvas| {
        paint_frame(canvas, corners, cells)
    });
    let both = row([shown, grid.pinned(Vec2::ZERO)])
        .fill(Role::Glass)
        .radius(16.0)
        .named_by("the-picture");
    ui.show(Layer::Page, both.at(aside));
}

fn paint_frame(canvas: &mut Canvas, [a, b, c, d]: [Vec2; 4], cells: Size) {
    let gold = rgb(0xffd25e);
    for (count, [from, to], [far_from, far_to]) in
        [(cells.width(), [a, b], [d, c]), (cells.height(), [a, d], [b, c])]
    {
        for part in (1..count).map(|index| index as f32 / count as f32) {
            canvas.stroke(
                &line([from.lerp(to, part), far_from.lerp(far_to, part)]),
                1.0,
                Color::WHITE.with_alpha(0.6),
            );
        }
    }
    canvas.stroke(&line([a, b, c, d, a]), 4.0, Color::BLACK.with_alpha(0.6));
    canvas.stroke(&line([a, b, c, d, a]), 2.2, gold);
    for corner in [a, b, c, d] {
        [(12.0, gold), (9.0, Color::WHITE), (3.0, rgb(0x8a5a10))]
            .into_iter()
            .for_each(|(radius, ink)| canvas.disc(corner, radius, ink));
    }
}
