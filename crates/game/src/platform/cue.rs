//! What the sound output is told.

use rodio::Source;

/// rodio plays the start of every source at this rate, whatever the source declares.
pub(crate) const SAMPLE_RATE: u32 = 48_000;

pub(crate) type Samples = Box<dyn Source + Send>;

pub(crate) enum Cue {
    /// A sound, and its volume from 0 to 1.
    Effect(Samples, f32),
    /// The music's volume, where 0 pauses it, and the way to start it.
    Music(f32, fn() -> Samples),
    #[cfg(not(target_family = "wasm"))]
    Lost,
    Close,
}
