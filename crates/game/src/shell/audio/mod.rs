//! Sound effects and music, synthesised as they play.

mod synth;
mod tunes;

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;

use self::synth::Tune;
pub(crate) use self::tunes::Sound;
#[cfg(test)]
pub(crate) use self::tunes::music;
use super::Phase;
use super::settings::Settings;

#[derive(Component)]
struct Music;

#[derive(Component)]
struct Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Tune>().add_message::<Sound>().add_systems(
        Update,
        (forget_unheard, play_effects, play_music).chain().in_set(Phase::Patch),
    );
}

/// Ears hear volume roughly as its square root.
fn volume(percent: u16) -> Volume {
    Volume::Linear((f32::from(percent.min(100)) / 100.0).powi(2))
}

/// Without an output device a sound never starts, and so would never despawn.
fn forget_unheard(
    unheard: Query<Entity, (With<Effect>, Without<AudioSink>)>,
    mut commands: Commands,
) {
    unheard.iter().for_each(|effect| commands.entity(effect).despawn());
}

fn play_effects(
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    mut tunes: ResMut<Assets<Tune>>,
    mut commands: Commands,
) {
    // Sounds that start together would only add up to a louder one.
    let mut sounds: Vec<Sound> = sounds.read().copied().collect();
    sounds.dedup_by_key(|sound| std::mem::discriminant(sound));
    for sound in sounds.into_iter().rev().take(3).filter(|_| settings.sound_volume > 0) {
        let playback = PlaybackSettings::DESPAWN.with_volume(volume(settings.sound_volume));
        commands.spawn((Effect, AudioPlayer(tunes.add(sound.tune())), playback));
    }
}

fn play_music(
    settings: Res<Settings>,
    window: Single<&Window>,
    mut music: Query<Option<&mut AudioSink>, With<Music>>,
    mut tunes: ResMut<Assets<Tune>>,
    mut commands: Commands,
) {
    let loudness = volume(settings.music_volume);
    match music.single_mut() {
        Ok(Some(mut sink)) => {
            sink.set_volume(loudness);
            if window.focused && settings.music_volume > 0 { sink.play() } else { sink.pause() }
        }
        Ok(None) => {}
        Err(_) => {
            let player = AudioPlayer(tunes.add(tunes::music()));
            commands.spawn((Music, player, PlaybackSettings::ONCE.with_volume(loudness)));
        }
    }
}
