//! Turns drags, clicks and keys into moves.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use puzzle_core::klotski::{Board, Game, Move};
use puzzle_core::{Cell, Direction, Puzzle};

use super::drag::Drag;
use super::pieces::{PieceView, piece_drawn_at};
use super::speech;
use crate::prelude::*;

/// The piece that the player has in hand.
#[derive(Resource, Default)]
pub(crate) struct Grip {
    /// Chosen by a click, or picked up by a key.
    pub selected: Option<usize>,
    pub drag: Option<Drag>,
    /// The press that began the drag was the second of a double click.
    is_repeat: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>()
        .add_systems(
            Update,
            (|mut grip: ResMut<Grip>| *grip = default())
                .run_if(state_changed::<Screen>)
                .before(Phase::Respond),
        )
        .add_systems(OnExit(Dialog::None), |mut grip: ResMut<Grip>| grip.drag = None)
        .add_systems(
            Respond,
            (follow_pointer, follow_keys).in_set(Step::Controls).run_if(playing::<Game>()),
        )
        .add_systems(Respond, let_go.in_set(Step::Follow));
}

/// A grip is on the board as it was, so it ends when the board changes under it.
fn let_go(
    mut changes: MessageReader<GameChanged<Game>>,
    play: If<Res<Play<Game>>>,
    mut grip: ResMut<Grip>,
) {
    for change in changes.read() {
        let slid_selected =
            matches!(change, GameChanged::Played(outcome) if Some(outcome.piece) == grip.selected);
        *grip = Grip {
            selected: grip.selected.filter(|_| slid_selected && !play.game.is_over()),
            ..default()
        };
    }
}

fn follow_pointer(
    input: Res<Input>,
    play: Res<Play<Game>>,
    layout: Res<Layout>,
    views: Query<(&PieceView, &Drawn)>,
    mut dropped: Local<HashMap<usize, Cell>>,
    mut grip: ResMut<Grip>,
    mut requests: MessageWriter<Request<Game>>,
) {
    let (board, geometry) = (play.game.board(), play.geometry(&layout));
    match *input {
        Input::Press { at, again } if !play.game.is_over() => {
            let cell = geometry.cell_at(at);
            // A dragged piece is where the hand left it, even if no frame has shown it there yet.
            let was_dropped =
                |&piece: &usize| dropped.get(&piece) == Some(&board.pieces()[piece].place());
            let piece =
                cell.and_then(|cell| board.piece_at(cell)).filter(was_dropped).or_else(|| {
                    piece_drawn_at(geometry.to_board(at), board, &views)
                        .filter(|it| !was_dropped(it))
                });
            if let Some(piece) = piece {
                (grip.drag, grip.is_repeat) =
                    (Some(Drag::new(board, piece, geometry.to_board(at))), again);
            } else if !again {
                let action = grip
                    .selected
                    .take()
                    .zip(cell)
                    .and_then(|(piece, cell)| move_onto(board, piece, cell));
                requests.write_batch(action.map(Request::Move));
            }
        }
        Input::Point(at) => {
            grip.drag.iter_mut().for_each(|drag| drag.follow(geometry.to_board(at)))
        }
        Input::Release(_) => match grip.drag.take() {
            Some(drag) if drag.has_moved => {
                grip.selected = None;
                let Some(action) = drag.release() else { return };
                let start = board.pieces()[action.piece].place();
                let end =
                    action.path.iter().try_fold(start, |at, &way| board.size().neighbour(at, way));
                dropped.insert(action.piece, end.unwrap_or(start));
                requests.write(Request::Move(action));
            }
            Some(click) if !grip.is_repeat => {
                grip.selected = Some(click.piece).filter(|&piece| grip.selected != Some(piece))
            }
            _ => {}
        },
        Input::Leave => grip.drag = None,
        _ => {}
    }
}

/// The shortest move that brings some part of the piece onto `cell`.
fn move_onto(board: &Board, piece: usize, cell: Cell) -> Option<Move> {
    let reach = board.reach(piece);
    let covers =
        |&&place: &&Cell| board.pieces()[piece].cells_at(place).any(|covered| covered == cell);
    Some(Move { piece, path: reach.path_to(*reach.places().iter().find(covers)?)? })
}

fn follow_keys(
    input: Res<Input>,
    play: Res<Play<Game>>,
    mut grip: ResMut<Grip>,
    mut cursor: ResMut<Cursor>,
    mut requests: MessageWriter<Request<Game>>,
    mut sounds: MessageWriter<Sound>,
    (locale, mut announcements): (Res<Locale>, MessageWriter<Announcement>),
) {
    let board = play.game.board();
    let mut say = |key: &str, piece| {
        let piece = speech::piece(&play.game, piece, &locale);
        announcements.write(Announcement(tr!(locale, key, piece = piece)));
    };
    match (*input, grip.selected) {
        (Input::Key(Shortcut::Confirm { .. }), Some(piece)) => {
            grip.selected = None;
            say("klotski-spoken-put-down", piece);
        }
        (Input::Key(Shortcut::Confirm { .. }), None) if !play.game.is_over() => {
            grip.selected = board.piece_at(cursor.cell);
            grip.selected.into_iter().for_each(|piece| say("klotski-spoken-picked-up", piece));
        }
        (Input::Key(Shortcut::Arrow(direction)), None) => cursor.step(direction, board.size()),
        (Input::Key(Shortcut::Arrow(direction)), Some(piece))
            if can_slide(board, piece, direction) =>
        {
            if board.piece_at(cursor.cell) == Some(piece) {
                cursor.step(direction, board.size());
            }
            requests.write(Request::Move(Move { piece, path: vec![direction] }));
        }
        (Input::Key(Shortcut::Arrow(_)), Some(piece)) => {
            sounds.write(Sound::Refuse);
            say("klotski-spoken-blocked", piece);
        }
        _ => {}
    }
}

fn can_slide(board: &Board, piece: usize, direction: Direction) -> bool {
    board
        .size()
        .neighbour(board.pieces()[piece].place(), direction)
        .is_some_and(|next| board.reach(piece).contains(next))
}
