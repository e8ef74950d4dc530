//! Turns clicks, drags and arrows into slides.

use bevy::prelude::*;
use puzzle_core::numbers::{Game, Move};
use puzzle_core::{Cell, Puzzle};

use crate::prelude::*;

/// How far, in cells, the pointer goes before a click becomes a drag. Fast clicks are sloppy.
const DRAG: f32 = 0.3;

/// The setting by which a line slides as the pointer passes over it.
pub(crate) const HOVER_SETTING: &str = "numbers-hover";

/// The line of tiles under the pointer, from the press until it is let go.
#[derive(Resource, Default)]
pub(crate) struct Grip(pub Option<Drag>);

#[derive(Clone, Copy)]
pub(crate) struct Drag {
    action: Move,
    /// The cells of the tiles that go along.
    line: Rect,
    pressed_at: Vec2,
    /// Cells towards the gap.
    travel: f32,
    has_moved: bool,
}

impl Drag {
    fn new(game: &Game, pressed_at: Vec2) -> Option<Self> {
        let cell = cell_of(pressed_at).filter(|_| !game.is_over())?;
        let action = game.slide_of(cell)?;
        let first = centre(game.board().gap()) - unit(action.way);
        let line = Rect::from_corners(centre(cell), first).inflate(0.5);
        Some(Self { action, line, pressed_at, travel: 0.0, has_moved: false })
    }

    fn follow(&mut self, pointer: Vec2) {
        self.travel = (pointer - self.pressed_at).dot(unit(self.action.way));
        self.has_moved |= self.travel.abs() > DRAG;
    }

    /// How far the tile of `cell` is pulled from it.
    pub fn offset(&self, cell: Cell) -> Option<Vec2> {
        self.line
            .contains(centre(cell))
            .then(|| unit(self.action.way) * self.travel.clamp(0.0, 1.0))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>()
        .add_systems(OnExit(Dialog::None), let_go)
        .add_systems(Respond, slide.in_set(Step::Controls).run_if(playing::<Game>()))
        // A grip is on the board as it was.
        .add_systems(Respond, let_go.in_set(Step::Follow).run_if(on_message::<GameChanged<Game>>))
        .add_systems(Update, let_go.run_if(state_changed::<Screen>).before(Phase::Respond));
}

fn let_go(mut grip: ResMut<Grip>) {
    grip.0 = None;
}

fn slide(
    mut controls: Controls<Game>,
    settings: Res<Settings>,
    mut grip: ResMut<Grip>,
    mut sounds: MessageWriter<Sound>,
) {
    // The arrows slide tiles, so there is no cell to point at.
    controls.cursor.is_visible = false;
    let (geometry, game) = (controls.geometry(), &controls.play.game);
    match *controls.input {
        Input::Press { at, .. } => grip.0 = Drag::new(game, geometry.to_board(at)),
        // The first slide is a click, or the way to the board would start the clock.
        Input::Point(at)
            if grip.0.is_none()
                && settings.choice(HOVER_SETTING) > 0
                && !game.moves().is_empty()
                && !controls.play.clock.is_zero() =>
        {
            let slide = geometry
                .cell_at(at)
                .filter(|_| !game.is_over())
                .and_then(|cell| game.slide_of(cell));
            slide.into_iter().for_each(|action| controls.make_move(action));
        }
        Input::Point(at) => grip.0.iter_mut().for_each(|drag| drag.follow(geometry.to_board(at))),
        Input::Release(at) => {
            let Some(mut drag) = grip.0.take() else { return };
            drag.follow(geometry.to_board(at));
            if !drag.has_moved || drag.travel > DRAG {
                controls.make_move(drag.action);
            }
        }
        Input::Leave => grip.0 = None,
        Input::Key(Shortcut::Arrow(way)) if !game.is_over() => {
            match geometry.size.neighbour(game.board().gap(), way.opposite()) {
                Some(_) => controls.make_move(way.into()),
                None => _ = sounds.write(Sound::Refuse),
            }
        }
        _ => {}
    }
}
