//! Running a search: its limits, its clock, the progress bar and Ctrl+C.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use puzzle_core::{Budget, Cancel, phrase};

use crate::language::word;

const YEAR_IN_SECONDS: f64 = 365.0 * 24.0 * 3600.0;
/// What a shell reports for a program that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Seconds that a search may take [default: 60 for Klotski and Numbers, 1 for Star Pop]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    /// Memory that a search may use, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1024, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..=1 << 24))]
    max_memory: u32,
    /// Threads that a search may use [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= YEAR_IN_SECONDS);
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and at most a year")
}

/// Runs searches within the limits, until Ctrl+C. A process makes only one.
pub struct Searcher {
    budget: Budget,
    time: Duration,
    cancel: Cancel,
    shows_progress: bool,
}

impl Searcher {
    pub fn new(limits: &Limits, default_time: Duration, for_people: bool) -> Self {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let (time, cancel) = (limits.time.unwrap_or(default_time), Cancel::default());
        let budget = Budget::new(time)
            .with_memory_mib(limits.max_memory as usize)
            .with_threads(limits.threads.map_or_else(cores, usize::from))
            .with_cancel(cancel.clone());
        cancel_on_interrupt(cancel.clone());
        Self { budget, time, cancel, shows_progress: for_people && io::stderr().is_terminal() }
    }

    /// Gives what `search` found, and the seconds that all of it took.
    pub fn run<T>(&self, search: impl FnOnce(&Budget) -> T) -> (T, f64) {
        thread::scope(|scope| {
            let (_running, ended) = mpsc::channel();
            if self.shows_progress {
                scope.spawn(move || show_progress(self.time, &ended));
            }
            let started = Instant::now();
            (search(&self.budget), started.elapsed().as_secs_f64())
        })
    }

    pub fn was_interrupted(&self) -> bool {
        self.cancel.is_cancelled()
    }
}

fn cancel_on_interrupt(cancel: Cancel) {
    // Should this fail, Ctrl+C simply ends the program, as a second one does anyway.
    let _ = ctrlc::set_handler(move || {
        if cancel.is_cancelled() {
            std::process::exit(INTERRUPTED);
        }
        cancel.cancel();
    });
}

/// Draws the time spent until `ended` is disconnected. A quick search never shows a bar.
fn show_progress(time: Duration, ended: &Receiver<()>) {
    let started = Instant::now();
    let style = ProgressStyle::with_template("{bar:30} {msg}").expect("the template is valid");
    let bar = ProgressBar::new(time.as_millis() as u64).with_style(style);
    while ended.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
        let (spent, allowed) = (started.elapsed(), time.as_secs_f64().to_string());
        bar.set_position(spent.as_millis() as u64);
        let spent = format!("{:.1}", spent.as_secs_f64());
        bar.set_message(word(&phrase!("cli-progress", spent, allowed)));
    }
    bar.finish_and_clear();
}
