//! The game's clock, which runs only while the player can play. A timed board is hidden meanwhile.

use std::time::Duration;

use bevy::prelude::*;

use super::shown::Play;
use super::state::{Recorded, Session};
use crate::interface::art::rounded;
use crate::interface::geometry::extent;
use crate::interface::screen::{Dialog, Page, Screen};
use crate::interface::theme::Role;
use crate::platform::clock::time_hidden;
use crate::platform::frames::Redraw;
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::Playable;
use crate::play::board::stage::{Overlay, Stage, Staging, depth};

/// Hundredths cannot be read while they run, so they are not drawn in every frame.
const STOPWATCH_FRAME: Duration = Duration::from_millis(70);

/// On a session whose clock was running when the last frame ended, and so through the sleep since.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Running;

/// On a timed session whose clock is stopped in the middle of a solve.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Covered;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        (
            tick::<P>.in_set(Phase::Gather),
            (start_or_stop::<P>, cover::<P>.run_if(on_page::<P>(Page::Play)))
                .chain()
                .in_set(Staging::Mark),
        ),
    );
}

fn tick<P: Playable>(
    mut running: Query<&mut Session<P>, With<Running>>,
    // Virtual time is clamped and scaled for the sake of tweens.
    time: Res<Time<Real>>,
    mut hidden_before: Local<Duration>,
    play: Option<ResMut<Play<P>>>,
) {
    let hidden = time_hidden();
    let passed =
        time.delta().saturating_sub(hidden - std::mem::replace(&mut *hidden_before, hidden));
    if let Some((mut session, mut play)) = running.single_mut().ok().zip(play) {
        let clock = session.clock.saturating_add(passed);
        session.bypass_change_detection().clock = clock;
        play.set_clock(clock);
    }
}

fn start_or_stop<P: Playable>(
    own: Single<(Entity, &Session<P>, Has<Running>, Has<Covered>), With<Recorded>>,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let (entity, session, was_running, was_covered) = *own;
    let is_in_view = **screen == Screen::Of(P::ID, Page::Play)
        && **dialog == Dialog::None
        && redraw.is_in_front();
    let has_begun = !P::IS_TIMED || !session.clock.is_zero() || !session.game.moves().is_empty();
    let is_under_way = has_begun && !session.game.is_over();
    let (runs, is_covered) =
        (is_under_way && is_in_view, is_under_way && !is_in_view && session.is_timed());
    if (runs, is_covered) != (was_running, was_covered) {
        let mut entity = commands.entity(entity);
        entity
            .remove::<(Running, Covered)>()
            .insert_if(Running, || runs)
            .insert_if(Covered, || is_covered);
    }
    if runs && P::IS_TIMED {
        redraw.wake_in(STOPWATCH_FRAME);
    } else if runs && P::SHOWS_CLOCK {
        redraw.wake_in(Duration::from_millis(1005 - u64::from(session.clock.subsec_millis())));
    }
}

fn cover<P: Playable>(
    own: Single<(&Session<P>, Has<Covered>), With<Recorded>>,
    mut overlay: Local<Overlay<bool>>,
    mut stage: Stage,
) {
    let (session, is_covered) = *own;
    overlay.show(&mut stage, is_covered, |stage, root, &is_covered| {
        if !is_covered {
            return Vec::new();
        }
        let board = Rect::from_corners(Vec2::ZERO, extent(session.game.size()));
        let sprite =
            stage.sprite(root, ("cover", session.game.size()), board.inflate(0.2), |canvas| {
                let (cloth, span) = (rounded(board.inflate(0.08), 0.2), board.size().min_element());
                canvas.fill(&cloth, canvas.colour(Role::Well).with_alpha(1.0));
                canvas.symbol("pause", board.center(), span / 5.0, canvas.colour(Role::Muted));
            });
        vec![stage.place(root, Vec2::ZERO, depth::COVER, (Name::new("Cover"), sprite)).id()]
    });
}
