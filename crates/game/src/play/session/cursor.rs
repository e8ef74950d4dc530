//! The keyboard's cursor on a board.

use bevy::prelude::*;
use puzzle_core::{Cell, Direction, Size};

use super::messages::GameChanged;
use super::shown::Play;
use crate::interface::art::line;
use crate::interface::geometry::centre;
use crate::interface::screen::{Page, Screen};
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Respond, Step};
use crate::play::board::conditions::on_page;
use crate::play::board::playable::Playable;
use crate::play::board::stage::{Overlay, Stage, Staging, depth};

/// The keyboard's place on the board.
#[derive(Resource, Default)]
#[non_exhaustive]
pub struct Cursor {
    /// The cell that it is on.
    pub cell: Cell,
    /// From the first use of the keys until the pointer presses.
    pub is_visible: bool,
}

impl Cursor {
    /// Goes to the bottom-left cell.
    pub(crate) fn reset(&mut self, size: Size) {
        self.cell = Cell::new(size.height() - 1, 0);
    }

    /// Stops at the edges.
    pub fn step(&mut self, direction: Direction, size: Size) {
        self.cell = size.neighbour(self.cell, direction).unwrap_or(self.cell);
    }
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let has_cursor = || {
        on_page::<P>(Page::Play)
            .or_else(on_page::<P>(Page::Practice))
            .or_else(on_page::<P>(Page::Way))
            .or_else(on_page::<P>(Page::Editor))
    };
    for page in [Page::Way, Page::Enter, Page::Picture] {
        app.add_systems(OnEnter(Screen::Of(P::ID, page)), |mut cursor: ResMut<Cursor>| {
            cursor.is_visible = false
        });
    }
    app.init_resource::<Cursor>()
        .add_systems(Respond, follow_device.in_set(Step::Shortcuts).run_if(has_cursor()))
        .add_systems(Respond, reset_for_new_game::<P>.in_set(Step::Follow))
        .add_systems(
            Update,
            show_cursor::<P>.in_set(Staging::Mark).run_if(
                has_cursor()
                    .or_else(on_page::<P>(Page::Enter))
                    .or_else(on_page::<P>(Page::Picture)),
            ),
        );
}

fn follow_device(input: Res<Input>, mut cursor: ResMut<Cursor>) {
    match *input {
        Input::Key(Shortcut::Arrow(_) | Shortcut::Confirm { .. }) => cursor.is_visible = true,
        Input::Press { .. } => cursor.is_visible = false,
        _ => {}
    }
}

fn reset_for_new_game<P: Playable>(
    mut changes: MessageReader<GameChanged<P>>,
    play: If<Res<Play<P>>>,
    mut cursor: ResMut<Cursor>,
) {
    for change in changes.read() {
        if matches!(change, GameChanged::Began) || !play.game.size().contains(cursor.cell) {
            cursor.reset(play.game.size());
        }
    }
}

fn show_cursor<P: Playable>(
    cursor: Res<Cursor>,
    play: Option<Res<Play<P>>>,
    screen: Res<State<Screen>>,
    mut overlay: Local<Overlay<Option<Cell>>>,
    mut stage: Stage,
) {
    let has_ended =
        |play: Res<Play<P>>| play.game.is_over() && !play.game.can_be_rescued(play.mode());
    let is_over = **screen == Screen::Of(P::ID, Page::Play) && play.is_some_and(has_ended);
    let cell = (cursor.is_visible && !is_over).then_some(cursor.cell);
    overlay.show(&mut stage, cell, |stage, root, cell| {
        let Some(cell) = *cell else { return Vec::new() };
        let sprite = stage.sprite(root, "cursor", Rect::new(-0.6, -0.6, 0.6, 0.6), |canvas| {
            // White on black, to show on every colour in either theme.
            for (width, colour) in [(0.13, Color::BLACK), (0.065, Color::WHITE)] {
                for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)]
                {
                    let bracket = [Vec2::new(0.22, 0.46), Vec2::splat(0.46), Vec2::new(0.46, 0.22)];
                    canvas.stroke(&line(bracket.map(|point| point * corner)), width, colour);
                }
            }
        });
        vec![stage.place(root, centre(cell), depth::MARKS + 5.0, sprite).id()]
    });
}
