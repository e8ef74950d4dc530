//! Which session is on the stage, and the copy of it that views read.

use std::time::Duration;

use bevy::ecs::change_detection::Tick;
use bevy::prelude::*;

use super::messages::GameChanged;
use super::state::{Recorded, Session, ShownOn};
use crate::interface::screen::{Page, Screen};
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::board::playable::Playable;

/// The [`Session`] that is on the stage, for a puzzle's views and controls to read.
///
/// It is the player's game, except during a review or an exercise, which have sessions of their own.
#[derive(Resource, Deref)]
pub struct Play<P: Playable> {
    #[deref]
    session: Session<P>,
    pub(crate) entity: Entity,
    /// Whether it is the player's own game.
    pub(crate) is_recorded: bool,
    copied_at: Tick,
}

/// The player's own game of a puzzle. A system that takes it runs only while there is one.
pub(crate) type OwnGame<'w, 's, P> = Single<'w, 's, &'static mut Session<P>, With<Recorded>>;

/// Brings [`Play`] up to date after the moves of an input, and before the views follow them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Showing;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.register_type::<Session<P>>()
        .add_systems(
            Respond,
            (
                show_session::<P>.before(Step::Widgets),
                show_session::<P>.in_set(Showing).after(Step::Apply).before(Step::Follow),
            ),
        )
        .add_systems(Update, show_session::<P>.after(Phase::Think).before(Phase::Describe));
}

impl<P: Playable> Play<P> {
    /// Without a copy of the whole session in every frame.
    pub(super) fn set_clock(&mut self, clock: Duration) {
        self.session.clock = clock;
    }
}

fn show_session<P: Playable>(
    sessions: Query<(Entity, Ref<Session<P>>, &ShownOn)>,
    screen: Res<State<Screen>>,
    play: Option<ResMut<Play<P>>>,
    mut commands: Commands,
) {
    let shown_on = |page| sessions.iter().find(|(.., shown)| shown.0 == page);
    let wanted = match **screen {
        Screen::Of(puzzle, page) if puzzle == P::ID => shown_on(page),
        _ => None,
    };
    let Some((entity, session, &ShownOn(page))) = wanted.or(shown_on(Page::Play)) else {
        return play.into_iter().for_each(|_| commands.remove_resource::<Play<P>>());
    };
    let copied_at = session.last_changed();
    let copy = || Play {
        session: Session::clone(&session),
        entity,
        is_recorded: page == Page::Play,
        copied_at,
    };
    match play {
        Some(play) if (play.entity, play.copied_at) == (entity, copied_at) => {}
        Some(mut play) if play.entity == entity => *play = copy(),
        _ => {
            commands.insert_resource(copy());
            commands.write_message(GameChanged::<P>::Jumped);
        }
    }
}
