//! The log, on the browser's console: the game's own news, and everybody's warnings.

use std::fmt::{Debug, Write};

use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Level, Metadata, Subscriber};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = console)]
extern "C" {
    fn log(line: &str);
    fn warn(line: &str);
    fn error(line: &str);
}

struct Console;

/// Bevy's own would wrap each line in styles, and mark every span on the browser's timeline.
pub(super) fn to_console() {
    // An app that has a log of its own keeps it.
    let _ = tracing::subscriber::set_global_default(Console);
}

impl Subscriber for Console {
    fn enabled(&self, about: &Metadata) -> bool {
        let is_ours = about.target().starts_with(env!("CARGO_CRATE_NAME"));
        about.is_event() && *about.level() <= if is_ours { Level::INFO } else { Level::WARN }
    }

    fn event(&self, event: &Event) {
        let mut line = String::new();
        event.record(&mut |_: &Field, value: &dyn Debug| _ = write!(line, "{value:?} "));
        match *event.metadata().level() {
            Level::ERROR => error(line.trim_end()),
            Level::WARN => warn(line.trim_end()),
            _ => log(line.trim_end()),
        }
    }

    fn new_span(&self, _: &Attributes) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
