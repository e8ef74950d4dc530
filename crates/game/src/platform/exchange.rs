//! The clipboard, dropped files and the system's file dialog.

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
use super::desktop::dialogs;
use super::schedule::{Phase, Respond, Step};
#[cfg(target_family = "wasm")]
use super::web::dialogs;

pub(crate) use super::exchanged::{Exchange, Exchanged};

/// The systems that touch the real clipboard and dialog.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SystemExchange;

/// Where the game is on the web, for links. `POPSLIDE_SITE` sets it when the game is built.
#[derive(Resource)]
pub(crate) struct Site(pub Option<String>);

impl Default for Site {
    fn default() -> Self {
        let built_in = option_env!("POPSLIDE_SITE").filter(|it| !it.is_empty()).map(String::from);
        #[cfg(target_family = "wasm")]
        let built_in = built_in.or_else(|| Some(super::web::page::address()));
        Self(built_in)
    }
}

pub(super) fn plugin(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.init_resource::<dialogs::FileDialog>();
    app.add_message::<Exchange>()
        .add_message::<Exchanged>()
        .init_resource::<Site>()
        .add_systems(Respond, dialogs::ask_system.in_set(SystemExchange).in_set(Step::Exchange))
        .add_systems(Update, dialogs::collect.in_set(Phase::Gather));
}
