//! Sound through Web Audio, which asks for samples a little ahead of playing them.
//!
//! rodio's own output would keep the page busy even in silence.

use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::platform::cue::{Cue, Samples};

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playEffect)]
    fn play_effect(next_samples: JsValue, volume: f32);
    #[wasm_bindgen(js_name = playMusic)]
    fn play_music(next_samples: JsValue, volume: f32);
}

pub(crate) fn start(app: &mut App) -> Sender<Cue> {
    let (sender, cues) = mpsc::channel();
    let cues = Mutex::new(cues);
    app.add_systems(Last, move || {
        cues.lock().iter().flat_map(|it| it.try_iter()).for_each(perform)
    });
    sender
}

fn perform(cue: Cue) {
    match cue {
        Cue::Effect(samples, volume) => play_effect(feed(samples), volume),
        Cue::Music(volume, start) => play_music(feed(start()), volume),
        Cue::Close => {}
    }
}

/// A function that gives as many samples as it is asked for, or fewer at the end.
fn feed(mut samples: Samples) -> JsValue {
    let next = move |count: usize| samples.by_ref().take(count).collect();
    Closure::<dyn FnMut(usize) -> Vec<f32>>::new(next).into_js_value()
}
