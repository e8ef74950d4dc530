//! Web Workers. Each runs this same program, and so has registered the same work.

use std::any::type_name;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::platform::work::{Work, budget_of, runner};

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    fn send(name: &str, input: &str, seconds: f64, on_step: JsValue, on_end: JsValue) -> u32;
    fn recall(ticket: u32);
}

#[wasm_bindgen(raw_module = "./serving.js")]
extern "C" {
    #[wasm_bindgen(js_name = isWorker)]
    pub(crate) fn is_worker() -> bool;
    #[wasm_bindgen(js_name = serveWith)]
    fn serve_with(run: JsValue);
    #[wasm_bindgen(js_name = reportStep)]
    fn report_step();
}

/// Work that has been sent. Dropping it recalls the work.
pub(crate) struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        recall(self.0);
    }
}

/// Why no output came back.
pub(crate) enum Failure {
    /// There are no workers, or something could not be read.
    Undelivered,
    /// The worker ended, as when it has run out of memory.
    Crashed,
}

pub(crate) fn dispatch<W: Work>(
    input: &str,
    time: Duration,
    on_step: impl Fn() + 'static,
    on_end: impl FnOnce(Result<W::Output, Failure>) + 'static,
) -> Ticket {
    let mut on_end = Some(on_end);
    // Unlike a closure that is called once, this is freed even if it is never called.
    let on_end = move |output: Option<String>, has_crashed: bool| {
        let failure = if has_crashed { Failure::Crashed } else { Failure::Undelivered };
        if let Some(on_end) = on_end.take() {
            on_end(output.and_then(|text| ron::from_str(&text).ok()).ok_or(failure));
        }
    };
    Ticket(send(
        type_name::<W>(),
        input,
        time.as_secs_f64(),
        Closure::<dyn Fn()>::new(on_step).into_js_value(),
        Closure::<dyn FnMut(Option<String>, bool)>::new(on_end).into_js_value(),
    ))
}

/// Makes this copy of the program a worker.
pub(crate) fn serve() {
    let run = |name: String, input: String, seconds: f64| {
        let budget = budget_of(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
        runner(&name)?(&input, budget, &report_step)
    };
    serve_with(Closure::<dyn Fn(String, String, f64) -> Option<String>>::new(run).into_js_value());
}
