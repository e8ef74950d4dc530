//! The board that is being entered: its caret, its doubtful cells, and any likely slip.

use bevy::prelude::*;
use puzzle_core::Cell;
use puzzle_core::teaching::Mark;

use super::entry::BoardEntry;
use super::entry::Enterable;
use super::state::{Entering, is_entering};
use crate::interface::art::rounded;
use crate::interface::geometry::{centre, extent};
use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::reader::SpokenBoard;
use crate::interface::theme::rgb;
use crate::platform::accessibility::is_read_aloud;
use crate::platform::schedule::Phase;
use crate::play::board::stage::{Overlay, Stage, Staging, depth};
use crate::play::hud::speech::spoken_grid;
use crate::play::learn::coach::marks::paint_mark;
use crate::play::session::cursor::Cursor;

pub(super) fn plugin<P: Enterable>(app: &mut App) {
    let systems = (
        show_board::<P>.in_set(Staging::Build),
        show_marks::<P>.in_set(Staging::Mark),
        describe::<P>.in_set(Phase::Describe).run_if(is_read_aloud),
    );
    app.add_systems(Update, systems.run_if(is_entering::<P>));
}

fn show_board<P: Enterable>(
    entering: Res<Entering<P>>,
    mut shown: Local<Option<P::Entry>>,
    mut stage: Stage,
) {
    let geometry = stage.layout.fit(entering.entry.size(), P::BORDER);
    if let Some(root) = stage.renew_for(&entering.entry, &mut shown, geometry) {
        entering.entry.build_view(&mut stage, root);
    }
}

fn show_marks<P: Enterable>(
    entering: Res<Entering<P>>,
    mut overlay: Local<Overlay<(Option<Cell>, Vec<Cell>, Vec<Mark>)>>,
    mut stage: Stage,
) {
    let slips = entering.game().err().map(|(remark, _)| remark.marks).unwrap_or_default();
    overlay.show(
        &mut stage,
        (entering.entry.caret(), entering.doubtful.clone(), slips),
        |stage, root, (caret, doubtful, slips)| {
            let square = Rect::new(-0.62, -0.62, 0.62, 0.62);
            let box_of_caret = stage.sprite(root, "caret", square, |canvas| {
                let edge = rounded(square.inflate(-0.18), 0.12);
                canvas.fill(&edge, rgb(0xffd25e).with_alpha(0.08));
                canvas.stroke(&edge, 0.055, rgb(0xffd25e));
            });
            let ring = stage.sprite(root, "doubt", square, |canvas| {
                let edge = rounded(square.inflate(-0.1), 0.52);
                canvas.stroke(&edge, 0.15, Color::BLACK);
                canvas.stroke(&edge, 0.08, Color::WHITE);
                canvas.disc(vec2(0.38, -0.38), 0.22, Color::WHITE);
                canvas.label("?", vec2(0.38, -0.38), 0.36, 1.0, Color::BLACK);
            });
            let sprites = caret
                .iter()
                .map(|cell| (cell, &box_of_caret))
                .chain(doubtful.iter().map(|cell| (cell, &ring)));
            let mut marks = Vec::from_iter(sprites.map(|(&cell, sprite)| {
                stage.place(root, centre(cell), depth::MARKS, sprite.clone()).id()
            }));
            if !slips.is_empty() {
                let whole = Rect::from_corners(Vec2::ZERO, extent(root.geometry.size)).inflate(0.1);
                let sprite = stage.sprite(root, slips, whole, |canvas| {
                    slips.iter().for_each(|mark| paint_mark(canvas, mark))
                });
                marks.push(stage.place(root, Vec2::ZERO, depth::MARKS, sprite).id());
            }
            marks
        },
    );
}

fn describe<P: Enterable>(
    entering: Res<Entering<P>>,
    cursor: Res<Cursor>,
    (locale, layout): (Res<Locale>, Res<Layout>),
    mut board: ResMut<SpokenBoard>,
) {
    let geometry = layout.fit(entering.entry.size(), P::BORDER);
    *board = spoken_grid(
        geometry,
        cursor.cell,
        |cell| entering.entry.spoken_cell(cell, &locale),
        (&locale, &layout),
    );
}
