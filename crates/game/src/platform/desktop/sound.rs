//! The sound output, on a thread of its own, since opening a device can take long.
//!
//! Bevy's audio cannot be told that the sound server has gone, and then spins on it for good.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::app::App;
use rodio::cpal::StreamError;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, Source};
use web_time::Instant;

use crate::platform::cue::{Cue, Samples};

/// The waits between tries at opening the device double from the first of these to the second.
const RETRY: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(8)];

/// An open stream keeps a computer awake, so it is closed after this much silence.
const REST_AFTER: Duration = Duration::from_secs(10);

pub(crate) fn start(_: &mut App) -> Sender<Cue> {
    let (sender, cues) = mpsc::channel();
    let alarm = sender.clone();
    std::thread::spawn(move || perform(&cues, &alarm));
    sender
}

fn perform(cues: &Receiver<Cue>, alarm: &Sender<Cue>) {
    let mut output: Option<(MixerDeviceSink, Player)> = None;
    let mut music: Option<(f32, fn() -> Samples)> = None;
    let (mut next_try, mut wait, mut was_ever_open) = (Instant::now(), RETRY[0], false);
    loop {
        // On a machine that never had sound, only a new sound is worth another try.
        let awaits_server = output.is_none() && was_ever_open && music.is_some();
        let is_silent = output.is_some() && music.is_none();
        let patience = if awaits_server {
            wait
        } else if is_silent {
            REST_AFTER
        } else {
            Duration::MAX
        };
        let mut effect = None;
        match cues.recv_timeout(patience) {
            Ok(Cue::Effect(samples, volume)) => effect = Some(samples.amplify(volume)),
            Ok(Cue::Music(volume, start)) => music = (volume > 0.0).then_some((volume, start)),
            Ok(Cue::Lost) => (output, next_try) = (None, Instant::now() + RETRY[0]),
            Ok(Cue::Close) | Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) if is_silent => {
                (output, next_try) = (None, Instant::now())
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        if output.is_none() && (effect.is_some() || music.is_some()) && next_try <= Instant::now() {
            output = open(alarm.clone());
            was_ever_open |= output.is_some();
            wait = if output.is_some() { RETRY[0] } else { RETRY[1].min(wait * 2) };
            next_try = Instant::now() + wait;
        }
        let Some((device, player)) = &output else { continue };
        effect.into_iter().for_each(|effect| device.mixer().add(effect));
        let Some((volume, start)) = music else {
            player.pause();
            continue;
        };
        player.set_volume(volume);
        if player.empty() {
            player.append(start());
        }
        player.play();
    }
}

fn open(alarm: Sender<Cue>) -> Option<(MixerDeviceSink, Player)> {
    // Without a sound card, ALSA would print a page of errors at each try.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let on_error = move |error: StreamError| {
        if !matches!(error, StreamError::BufferUnderrun) {
            let _ = alarm.send(Cue::Lost);
            // The stream would report it again without pause until it is dropped.
            std::thread::sleep(Duration::from_millis(100));
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error);
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    let player = Player::connect_new(device.mixer());
    Some((device, player))
}
