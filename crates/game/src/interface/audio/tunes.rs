//! What the game plays. All of it is in one pentatonic scale, so effects and music never clash.

use bevy::prelude::*;

use super::synth::{Note, Timbre, Tune};

const fn steady(partials: &'static [(f32, f32, f32)], attack: f32) -> Timbre {
    Timbre { partials, attack, glide: 0.0, roughness: 0.0 }
}

const BELL: Timbre = steady(&[(1.0, 1.0, 0.09), (2.0, 0.3, 0.05), (4.1, 0.12, 0.02)], 0.003);
const CHIME: Timbre = steady(&[(1.0, 1.0, 0.2), (3.0, 0.25, 0.12), (5.4, 0.1, 0.05)], 0.002);
const WOOD: Timbre = steady(&[(1.0, 1.0, 0.018), (2.6, 0.5, 0.009), (5.3, 0.25, 0.004)], 0.001);
const ZITHER: Timbre = steady(&[(1.0, 1.0, 0.5), (2.0, 0.35, 0.25), (3.0, 0.14, 0.12)], 0.008);
const DRONE: Timbre = steady(&[(1.0, 1.0, 0.9), (1.5, 0.4, 0.8)], 0.7);
const BUBBLE: Timbre = Timbre { glide: 9.0, ..steady(&[(1.0, 1.0, 0.02)], 0.002) };
const DRUM: Timbre =
    Timbre { glide: -5.0, ..steady(&[(1.0, 1.0, 0.035), (2.3, 0.3, 0.015)], 0.002) };
const RUSH: Timbre = Timbre {
    glide: 3.0,
    roughness: 0.5,
    ..steady(&[(1.0, 1.0, 0.09), (2.1, 0.7, 0.09), (4.3, 0.4, 0.07)], 0.08)
};
const RUMBLE: Timbre = Timbre {
    glide: -1.6,
    roughness: 0.95,
    ..steady(&[(1.0, 1.0, 0.12), (2.7, 0.6, 0.08), (7.0, 0.35, 0.05), (19.0, 0.2, 0.03)], 0.002)
};
const GRIT: Timbre = Timbre {
    roughness: 0.9,
    ..steady(&[(1.0, 1.0, 0.02), (3.1, 0.7, 0.015), (7.0, 0.4, 0.01)], 0.001)
};
const RUB: Timbre = Timbre { attack: 0.04, ..GRIT };

/// A message that plays an effect.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Sound {
    /// A button.
    Click,
    /// Something that cannot be done.
    Refuse,
    /// Wood on wood.
    Knock,
    /// This many things burst; more make a longer and higher run of notes.
    Burst(usize),
    /// A move taken back.
    Undo,
    /// A hint appearing.
    Hint,
    /// A game that was won.
    Win,
    /// A game that ended short of its target.
    End,
    /// A piece is picked up.
    Lift,
    /// A piece rubs along the board.
    Slide,
    /// Something lands.
    Thud,
    /// A rocket flies.
    Rocket,
    /// A bomb goes off.
    Blast,
    /// A stone breaks.
    Crumble,
    /// Something precious is collected.
    Gem,
    /// Something new appears on the board.
    Appear,
    /// A fine move is praised, more warmly for each step from 0.
    Praise(usize),
    /// One step of a count, higher for each step from 0.
    Tick(usize),
    /// The first, second or third star lands, counting from 0.
    Star(usize),
    /// A goal or a target is reached.
    Goal,
    /// A medal or an achievement is earned.
    Award,
}

/// The note `degree` steps up the scale from middle C.
fn note(timbre: Timbre, degree: i32, start: f32, loudness: f32) -> Note {
    let semitones = [0, 2, 4, 7, 9][degree.rem_euclid(5) as usize] + 12 * degree.div_euclid(5);
    Note { start, hertz: 261.63 * 2f32.powf(semitones as f32 / 12.0), loudness, timbre }
}

impl Sound {
    pub(crate) fn tune(self) -> Tune {
        let (timbre, degrees, gap, loudness) = match self {
            Self::Click => (WOOD, vec![8], 0.0, 0.2),
            Self::Refuse => (WOOD, vec![-1, -2], 0.08, 0.35),
            Self::Knock => (WOOD, vec![2], 0.0, 0.45),
            Self::Burst(count) => {
                let lowest = 4 + count.clamp(2, 30).ilog2() as i32;
                (BELL, (lowest..).take(1 + count.min(24) / 3).collect(), 0.04, 0.2)
            }
            Self::Undo => (BELL, vec![5, 3], 0.06, 0.16),
            Self::Hint => (BELL, vec![8, 10], 0.1, 0.16),
            Self::Win => (ZITHER, vec![0, 2, 3, 5, 7, 8, 10], 0.1, 0.14),
            Self::End => (ZITHER, vec![4, 3, 1, -1], 0.18, 0.16),
            Self::Lift => (WOOD, vec![6], 0.0, 0.12),
            Self::Slide => (RUB, vec![-2, -1, -2], 0.025, 0.2),
            Self::Thud => (DRUM, vec![-3], 0.0, 0.32),
            Self::Rocket => (RUSH, vec![2], 0.0, 0.26),
            Self::Blast => (RUMBLE, vec![-7], 0.0, 0.42),
            Self::Crumble => (GRIT, vec![3, 0, 2, -2], 0.035, 0.2),
            Self::Gem => (CHIME, vec![10, 13, 15], 0.06, 0.13),
            Self::Appear => (BUBBLE, vec![3, 5, 8], 0.06, 0.24),
            Self::Praise(tier) => {
                (ZITHER, [5, 7, 8, 10, 12, 13, 15][..3 + tier.min(4)].into(), 0.06, 0.09)
            }
            Self::Tick(step) => (BUBBLE, vec![2 + step.min(12) as i32], 0.0, 0.3),
            Self::Star(index) => {
                (CHIME, [5, 10].map(|it| it + [0, 2, 3][index.min(2)]).into(), 0.0, 0.18)
            }
            Self::Goal => (CHIME, vec![8, 10, 12], 0.09, 0.15),
            Self::Award => (CHIME, vec![5, 8, 10, 8, 10, 13], 0.11, 0.13),
        };
        let notes = (0u8..)
            .zip(degrees)
            .map(|(index, degree)| note(timbre, degree, f32::from(index) * gap, loudness));
        Tune::new(notes, None)
    }
}

/// A slow air for zither over a drone, about two minutes round.
pub(crate) fn music() -> Tune {
    const BEAT: f32 = 0.9;
    const BEATS_IN_A_PHRASE: f32 = 8.0;
    /// Each phrase is its bass note, and its melody as pairs of a degree and its beats.
    const PHRASES: [(i32, &[(i32, f32)]); 6] = [
        (-5, &[(2, 1.0), (3, 1.0), (4, 1.5), (3, 0.5), (5, 4.0)]),
        (-6, &[(4, 1.0), (5, 0.5), (4, 0.5), (3, 1.0), (2, 1.0), (1, 4.0)]),
        (-4, &[(1, 1.5), (2, 0.5), (3, 2.0), (6, 1.0), (5, 1.0), (4, 2.0)]),
        (-5, &[(3, 1.0), (2, 0.5), (1, 0.5), (2, 1.0), (-1, 1.0), (0, 4.0)]),
        (-6, &[(7, 2.0), (6, 1.0), (5, 1.0), (4, 1.0), (6, 1.0), (5, 2.0)]),
        (-7, &[(3, 3.0), (1, 1.0), (3, 4.0)]),
    ];
    const ORDER: [usize; 16] = [0, 1, 0, 3, 2, 4, 1, 5, 0, 4, 2, 3, 5, 1, 2, 3];

    let mut notes = Vec::new();
    for (place, phrase) in (0u8..).zip(ORDER) {
        let (bass, melody) = PHRASES[phrase];
        let mut time = f32::from(place) * BEATS_IN_A_PHRASE * BEAT;
        notes.push(note(DRONE, bass, time, 0.2));
        notes.push(note(ZITHER, bass + 3, time + 6.5 * BEAT, 0.08));
        for &(degree, beats) in melody {
            notes.push(note(ZITHER, degree, time, 0.22));
            // A faint echo stands in for a room.
            notes.push(note(ZITHER, degree, time + 0.37, 0.04));
            time += beats * BEAT;
        }
    }
    Tune::new(notes, Some(ORDER.len() as f32 * BEATS_IN_A_PHRASE * BEAT))
}
