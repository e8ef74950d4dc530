//! Timers that wake the event loop.

use wasm_bindgen::prelude::*;
use web_time::Instant;

#[wasm_bindgen(raw_module = "./wake.js")]
extern "C" {
    #[wasm_bindgen(js_name = onWake)]
    fn on_wake(ring: JsValue);
    #[wasm_bindgen(js_name = wakeIn)]
    fn wake_in(milliseconds: f64);
    #[wasm_bindgen(js_name = letPageDraw)]
    pub(crate) async fn let_page_draw();
    #[wasm_bindgen(js_name = timeHidden)]
    pub(crate) fn milliseconds_hidden() -> f64;
}

#[derive(Clone)]
pub(crate) struct Alarm;

pub(crate) struct Clockwork;

impl Alarm {
    pub fn new() -> (Self, Clockwork) {
        (Self, Clockwork)
    }

    pub fn ring_at(&self, time: Instant) {
        wake_in(time.saturating_duration_since(Instant::now()).as_secs_f64() * 1000.0);
    }
}

impl Clockwork {
    pub fn start(self, ring: impl Fn() -> bool + Send + 'static) {
        on_wake(Closure::<dyn Fn() -> bool>::new(ring).into_js_value());
    }
}
