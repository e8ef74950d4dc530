//! The sound output.

use std::sync::mpsc::Sender;

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
use super::desktop::sound;
#[cfg(target_family = "wasm")]
use super::web::sound;

pub(crate) use super::cue::{Cue, SAMPLE_RATE};

#[derive(Resource)]
pub(crate) struct Speaker(pub Sender<Cue>);

impl Speaker {
    pub fn cue(&self, cue: Cue) {
        // Sound is never worth an error.
        let _ = self.0.send(cue);
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.cue(Cue::Close);
    }
}

pub(super) fn plugin(app: &mut App) {
    if !app.world().contains_resource::<Speaker>() {
        let speaker = Speaker(sound::start(app));
        app.insert_resource(speaker);
    }
}
