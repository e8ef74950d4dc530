//! The game's clock, which runs only while the player can play.

use std::time::Duration;

use bevy::prelude::*;

use super::playable::Playable;
use super::saves::SaveNow;
use super::session::Play;
use crate::interface::screen::{Dialog, Page, Screen};
use crate::platform::frames::Redraw;
use crate::platform::schedule::Phase;

/// How much thinking time a killed game can lose.
const SAVE_EVERY_SECONDS: u64 = 15;

/// Hundredths cannot be read while they run, so they are not drawn in every frame.
const STOPWATCH_FRAME: Duration = Duration::from_millis(70);

/// Whether the clock was running when the last frame ended, and so through the sleep since.
#[derive(Resource)]
struct Running<P>(bool, std::marker::PhantomData<P>);

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.insert_resource(Running::<P>(false, default())).add_systems(
        Update,
        (tick::<P>.in_set(Phase::Gather), start_or_stop::<P>.in_set(Phase::Describe)),
    );
}

fn tick<P: Playable>(
    running: Res<Running<P>>,
    // Virtual time is clamped and scaled for the sake of tweens.
    time: Res<Time<Real>>,
    mut play: If<ResMut<Play<P>>>,
    mut saves: MessageWriter<SaveNow<P>>,
) {
    if running.0 {
        let before = play.clock.as_secs() / SAVE_EVERY_SECONDS;
        play.clock = play.clock.saturating_add(time.delta());
        if play.clock.as_secs() / SAVE_EVERY_SECONDS != before {
            saves.write(default());
        }
    }
}

fn start_or_stop<P: Playable>(
    mut running: ResMut<Running<P>>,
    play: If<Res<Play<P>>>,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    window: Query<&Window>,
    mut redraw: ResMut<Redraw>,
    mut saves: MessageWriter<SaveNow<P>>,
) {
    let is_in_view = **screen == Screen::Of(P::ID, Page::Play) && **dialog == Dialog::None;
    let has_begun = !P::IS_TIMED || !play.clock.is_zero() || !play.game.moves().is_empty();
    let runs = is_in_view
        && has_begun
        && !play.game.is_over()
        && window.iter().any(|window| window.focused);
    if std::mem::replace(&mut running.0, runs) && !runs {
        saves.write(default());
    }
    if runs && P::IS_TIMED {
        redraw.wake_in(STOPWATCH_FRAME);
    } else if runs && P::SHOWS_CLOCK {
        redraw.wake_in(Duration::from_millis(1005 - u64::from(play.clock.subsec_millis())));
    }
}
