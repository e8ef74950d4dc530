//! The controls that most puzzles share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use puzzle_core::Cell;

use super::cursor::Cursor;
use super::messages::Request;
use super::shown::Play;
use crate::interface::geometry::Geometry;
use crate::interface::layout::Layout;
use crate::platform::input::Input;
use crate::platform::keys::Shortcut;
use crate::play::board::playable::Playable;

/// What a system needs to turn input into moves.
///
/// Run that system in [`Step::Controls`](crate::prelude::Step::Controls), while
/// [`playing`](crate::prelude::playing).
#[derive(SystemParam)]
pub struct Controls<'w, 's, P: Playable> {
    /// The input to answer.
    pub input: Res<'w, Input>,
    /// The game that it is for.
    pub play: Res<'w, Play<P>>,
    /// The keyboard's place on the board.
    pub cursor: ResMut<'w, Cursor>,
    layout: Res<'w, Layout>,
    requests: MessageWriter<'w, Request<P>>,
    pressed: Local<'s, Option<Cell>>,
}

impl<P: Playable> Controls<'_, '_, P> {
    /// Where the board is in the window.
    pub fn geometry(&self) -> Geometry {
        self.play.geometry(&self.layout)
    }

    /// The cell that this input chooses, by a click or by Space or Enter. Arrows move the cursor.
    pub fn chosen_cell(&mut self) -> Option<Cell> {
        let geometry = self.geometry();
        match *self.input {
            Input::Press { at, .. } => *self.pressed = geometry.cell_at(at),
            Input::Release(at) => {
                return self.pressed.take().filter(|&cell| geometry.cell_at(at) == Some(cell));
            }
            Input::Leave => *self.pressed = None,
            Input::Key(Shortcut::Arrow(direction)) => self.cursor.step(direction, geometry.size),
            Input::Key(Shortcut::Confirm { .. }) => return Some(self.cursor.cell),
            _ => {}
        }
        None
    }

    /// Asks for the player's move.
    pub fn make_move(&mut self, action: P::Move) {
        self.requests.write(Request::Move(action));
    }
}
