//! Turns clicks and keys into pops, and into uses of props.

use bevy::prelude::*;
use puzzle_core::star_pop::{Colour, Game, Move, Props};
use puzzle_core::{Cell, Puzzle};

use super::effects::Refused;
use super::view::{Tile, tile_drawn_at};
use crate::prelude::*;

/// What the player is pointing at, and with what.
#[derive(Resource, Default)]
pub(super) struct Aim {
    /// In the window, so that it stays right when the board changes size.
    pub pointer: Option<Vec2>,
    /// The tile that was under the press, and where that was.
    pub pressed: Option<(Cell, Vec2)>,
    pub prop: Option<Prop>,
}

impl Aim {
    /// The pressed tile, while the pointer stays where it pressed. The tile itself may have moved.
    pub fn held(&self, pointer: Vec2, geometry: Geometry) -> Option<Cell> {
        self.pressed
            .filter(|(_, at)| at.distance(pointer) < geometry.cell / 4.0)
            .map(|(cell, _)| cell)
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Prop {
    Hammer,
    Brush(Colour),
    Shuffle,
}

/// The props in hand, while any may be used.
pub(super) fn props_left(play: &Play<Game>) -> Option<Props> {
    let run = play.mode()?.run()?;
    (!play.game.is_over() || run.can_rescue(&play.game)).then(|| run.props(&play.game))
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .add_message::<Prop>()
        .add_systems(
            Update,
            (|mut aim: ResMut<Aim>| *aim = default())
                .run_if(state_changed::<Screen>)
                .before(Phase::Respond),
        )
        .add_systems(OnExit(Dialog::None), |mut aim: ResMut<Aim>| *aim = default())
        .add_systems(
            Respond,
            (choose_tile, take_prop).chain().in_set(Step::Controls).run_if(playing::<Game>()),
        )
        .add_systems(
            Respond,
            drop_aim.in_set(Step::Follow).run_if(on_message::<GameChanged<Game>>),
        );
}

fn drop_aim(mut aim: ResMut<Aim>) {
    (aim.pressed, aim.prop) = (None, None);
}

fn choose_tile(
    mut controls: Controls<Game>,
    tiles: Query<(&Tile, &Drawn)>,
    entities: Query<(Entity, &Tile)>,
    mut aim: ResMut<Aim>,
    mut commands: Commands,
    mut props: MessageWriter<Prop>,
) {
    let (board, geometry) = (controls.play.game.board().clone(), controls.geometry());
    let tile_at =
        |at| tile_drawn_at(geometry.to_board(at), &tiles).filter(|&cell| board.get(cell).is_some());
    let mut chosen = None;
    match *controls.input {
        Input::Point(at) => aim.pointer = Some(at),
        Input::Leave => (aim.pointer, aim.pressed) = (None, None),
        Input::Press { at, again } => {
            (aim.pointer, aim.pressed) =
                (Some(at), tile_at(at).filter(|_| !again).map(|cell| (cell, at)))
        }
        // Popping on release lets a finger see its group first, and slide off to spare it.
        Input::Release(at) => {
            chosen = aim.held(at, geometry).or_else(|| {
                let (pressed, under) = (aim.pressed?.0, tile_at(at)?);
                board.group_at(pressed).contains(&under).then_some(pressed)
            });
            aim.pressed = None;
        }
        Input::Key(Shortcut::Arrow(_) | Shortcut::Confirm { .. }) => {
            (aim.pointer, chosen) = (None, controls.chosen_cell())
        }
        Input::Key(Shortcut::Digit(1)) => _ = props.write(Prop::Hammer),
        Input::Key(Shortcut::Digit(2)) => {
            _ = props.write(next_brush(&controls.play.game, aim.prop))
        }
        Input::Key(Shortcut::Digit(3)) => _ = props.write(Prop::Shuffle),
        _ => {}
    }
    let Some(cell) = chosen else { return };
    let action = match aim.prop {
        Some(Prop::Hammer) => Move::Hammer(cell),
        Some(Prop::Brush(colour)) => Move::Brush(cell, colour),
        _ => Move::Pop(cell),
    };
    if controls.play.game.preview(action).is_some() {
        controls.make_move(action);
    } else {
        let tile = entities.iter().find(|(_, tile)| tile.cell == cell);
        tile.into_iter().for_each(|(entity, _)| commands.trigger(Refused(entity)));
    }
}

/// The colours that a brush can paint: those that the board began with.
pub(super) fn palette(game: &Game) -> impl Iterator<Item = Colour> {
    Colour::all()
        .filter(|&colour| game.start().tiles().any(|(_, tile)| tile.colour() == Some(colour)))
}

/// Steps through the colours. After the last it gives the brush in hand, which puts it down.
pub(super) fn next_brush(game: &Game, in_hand: Option<Prop>) -> Prop {
    let present = if let Some(Prop::Brush(colour)) = in_hand { Some(colour) } else { None };
    Prop::Brush(
        palette(game).find(|&colour| Some(colour) > present).or(present).unwrap_or_default(),
    )
}

/// Takes a prop in hand, or puts it down if it already is. A shuffle needs no aiming.
fn take_prop(
    mut choices: MessageReader<Prop>,
    play: Res<Play<Game>>,
    mut aim: ResMut<Aim>,
    mut requests: MessageWriter<Request<Game>>,
) {
    for &prop in choices.read() {
        let left = props_left(&play).unwrap_or_default();
        match prop {
            _ if aim.prop == Some(prop) => aim.prop = None,
            Prop::Hammer if left.hammers > 0 => aim.prop = Some(prop),
            Prop::Brush(_) if left.brushes > 0 => aim.prop = Some(prop),
            Prop::Shuffle if left.shuffles > 0 => {
                _ = requests.write(Request::Move(Move::Shuffle(rand::random())))
            }
            _ => {}
        }
    }
}
