//! Sound effects and music, synthesised as they play.

mod synth;
mod tunes;

use bevy::prelude::*;

use super::settings::Settings;
use crate::platform::frames::Redraw;
use crate::platform::schedule::Phase;
use crate::platform::speaker::{Cue, Speaker};

pub use self::tunes::Sound;
#[cfg(test)]
pub(crate) use self::tunes::music;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, (play_effects, play_music).in_set(Phase::Patch));
}

/// Ears hear volume roughly as its square root.
fn volume(percent: u16) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}

fn play_effects(
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    redraw: Res<Redraw>,
    speaker: Res<Speaker>,
) {
    // Sounds that start together would only add up to a louder one.
    let mut sounds: Vec<Sound> = sounds.read().copied().collect();
    sounds.dedup_by_key(|sound| std::mem::discriminant(sound));
    for sound in sounds
        .into_iter()
        .rev()
        .take(3)
        .filter(|_| settings.sound_volume > 0 && redraw.is_in_front())
    {
        speaker
            .cue(Cue::Effect(Box::new(sound.tune().performance()), volume(settings.sound_volume)));
    }
}

fn play_music(
    settings: Res<Settings>,
    redraw: Res<Redraw>,
    speaker: Res<Speaker>,
    mut playing_at: Local<u16>,
) {
    let percent = if redraw.is_in_front() { settings.music_volume } else { 0 };
    if std::mem::replace(&mut *playing_at, percent) != percent {
        speaker.cue(Cue::Music(volume(percent), || Box::new(tunes::music().performance())));
    }
}
