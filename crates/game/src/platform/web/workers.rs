//! Errands in Web Workers. Each runs this same program, so a function's address names it there too.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::platform::errand::{Means, Parcel, Work, budget_of};

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    fn send(
        runner: usize,
        work: usize,
        input: &str,
        seconds: f64,
        on_step: JsValue,
        on_end: JsValue,
    ) -> u32;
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

/// Unpacks an input, runs the [`Work`] at an address, and packs its output.
type Runner = fn(usize, &str, Means) -> Option<String>;

/// An errand that has been sent. Dropping it recalls the errand.
pub(crate) struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        recall(self.0);
    }
}

/// Why no output came back.
pub(crate) enum Failure {
    /// There are no workers, or something could not be packed.
    Undelivered,
    /// The worker ended, as when it has run out of memory.
    Crashed,
}

pub(crate) fn dispatch<P, I: Parcel<P>, O: Parcel<P>>(
    input: &str,
    time: Duration,
    work: Work<I, O>,
    on_step: impl Fn() + 'static,
    on_end: impl FnOnce(Result<O, Failure>) + 'static,
) -> Ticket {
    let mut on_end = Some(on_end);
    // Unlike a closure that is called once, this is freed even if it is never called.
    let on_end = move |output: Option<String>, has_crashed: bool| {
        let failure = if has_crashed { Failure::Crashed } else { Failure::Undelivered };
        if let Some(on_end) = on_end.take() {
            on_end(output.and_then(|text| O::from_text(&text)).ok_or(failure));
        }
    };
    Ticket(send(
        run::<P, I, O> as Runner as usize,
        work as usize,
        input,
        time.as_secs_f64(),
        Closure::<dyn Fn()>::new(on_step).into_js_value(),
        Closure::<dyn FnMut(Option<String>, bool)>::new(on_end).into_js_value(),
    ))
}

/// Makes this copy of the program a worker.
#[allow(unsafe_code)]
pub(crate) fn serve() {
    let run = |runner: usize, work: usize, input: String, seconds: f64| {
        // SAFETY: Only `dispatch` sends errands, from the same module, and it gives a `Runner`.
        let runner = unsafe { std::mem::transmute::<usize, Runner>(runner) };
        let budget = budget_of(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
        runner(work, &input, Means { budget, step: &report_step })
    };
    serve_with(
        Closure::<dyn Fn(usize, usize, String, f64) -> Option<String>>::new(run).into_js_value(),
    );
}

#[allow(unsafe_code)]
fn run<P, I: Parcel<P>, O: Parcel<P>>(work: usize, input: &str, means: Means) -> Option<String> {
    // SAFETY: `dispatch` pairs this function with the address of a `Work` of the same types.
    let work = unsafe { std::mem::transmute::<usize, Work<I, O>>(work) };
    work(I::from_text(input)?, means).to_text()
}
