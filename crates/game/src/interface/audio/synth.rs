//! A small synthesiser: every note is a few sine waves that die away.

use std::f32::consts::TAU;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use rodio::{ChannelCount, SampleRate, Source};

use crate::platform::speaker::SAMPLE_RATE;

const INAUDIBLE: f32 = 0.0004;
/// The samples between changes of pitch, and between the starts of notes.
const BLOCK: u32 = 64;

/// The sound of an instrument.
#[derive(Clone, Copy)]
pub(super) struct Timbre {
    /// Each partial's multiple of the pitch, its loudness, and the seconds in which it halves.
    pub partials: &'static [(f32, f32, f32)],
    /// The seconds that it takes to swell.
    pub attack: f32,
    /// The octaves that its pitch rises in a second.
    pub glide: f32,
    /// How far its pitch trembles at random, as a share of it. Much of this makes noise.
    pub roughness: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    /// In seconds.
    pub start: f32,
    pub hertz: f32,
    pub loudness: f32,
    pub timbre: Timbre,
}

/// Notes to play, once or round and round.
#[derive(Clone)]
pub(crate) struct Tune {
    notes: Arc<[Note]>,
    repeats_after: Option<f32>,
}

impl Tune {
    pub(super) fn new(notes: impl IntoIterator<Item = Note>, repeats_after: Option<f32>) -> Self {
        let mut notes: Vec<Note> = notes.into_iter().collect();
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        Self { notes: notes.into(), repeats_after }
    }

    pub fn performance(&self) -> Performance {
        Performance { tune: self.clone(), sample: 0, next_note: 0, voices: Vec::new() }
    }
}

/// One partial, as a point that spirals in: each sample turns it and shrinks it a little.
struct Voice {
    point: Vec2,
    turn: Vec2,
    /// The radians of a turn, before any trembling.
    angle: f32,
    timbre: Timbre,
    swell: f32,
    swell_step: f32,
}

impl Voice {
    fn bend(&mut self) {
        let Timbre { glide, roughness, .. } = self.timbre;
        if glide != 0.0 || roughness != 0.0 {
            self.angle *= (glide * BLOCK as f32 / SAMPLE_RATE as f32).exp2();
            let tremble = 1.0 + roughness * rand::random_range(-1.0..1.0);
            self.turn = Vec2::from_angle(self.angle * tremble) * self.turn.length();
        }
    }
}

pub(crate) struct Performance {
    tune: Tune,
    sample: u32,
    next_note: usize,
    voices: Vec<Voice>,
}

impl Performance {
    fn strike(&mut self, note: Note) {
        let rate = SAMPLE_RATE as f32;
        for &(multiple, loudness, half_life) in note.timbre.partials {
            let hertz = note.hertz * multiple;
            if hertz < rate / 2.0 {
                self.voices.push(Voice {
                    point: Vec2::X * loudness * note.loudness,
                    turn: Vec2::from_angle(TAU * hertz / rate)
                        * 0.5f32.powf(1.0 / (half_life * rate)),
                    angle: TAU * hertz / rate,
                    timbre: note.timbre,
                    swell: 0.0,
                    swell_step: 1.0 / (note.timbre.attack * rate),
                });
            }
        }
    }
}

impl Iterator for Performance {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        // Notes start and end only every few milliseconds, which nobody can hear.
        if self.sample.is_multiple_of(BLOCK) {
            let now = self.sample as f32 / SAMPLE_RATE as f32;
            while let Some(&note) =
                self.tune.notes.get(self.next_note).filter(|note| note.start <= now)
            {
                self.next_note += 1;
                self.strike(note);
            }
            self.voices.retain(|voice| voice.point.length() > INAUDIBLE);
            self.voices.iter_mut().for_each(Voice::bend);
            match self.tune.repeats_after {
                Some(length) if now >= length => (self.sample, self.next_note) = (0, 0),
                None if self.voices.is_empty() && self.next_note == self.tune.notes.len() => {
                    return None;
                }
                _ => {}
            }
        }
        self.sample += 1;
        let mut sum = 0.0;
        for voice in &mut self.voices {
            voice.point = voice.turn.rotate(voice.point);
            voice.swell = (voice.swell + voice.swell_step).min(1.0);
            sum += voice.point.y * voice.swell;
        }
        Some(sum)
    }
}

impl Source for Performance {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
