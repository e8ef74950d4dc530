//! Work that a Web Worker can find by its name, since it shares no memory with the page.

use std::any::type_name;
use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use puzzle_core::Budget;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A phone gives a page little memory, and each worker has its own.
const SEARCH_MEMORY_MIB: usize = if cfg!(target_family = "wasm") { 128 } else { 256 };

/// The input of a [`Job`](super::job::Job), and what is done with it. Each needs [`register`].
pub(crate) trait Work: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// `step` tells the job that one more step is done.
    fn run(self, budget: Budget, step: &dyn Fn()) -> Self::Output;
}

/// Reads an input, runs it, and writes its output.
type Runner = fn(&str, Budget, &dyn Fn()) -> Option<String>;

/// Shared by the process, since a worker has no running `App` to hold it.
static RUNNERS: RwLock<BTreeMap<&str, Runner>> = RwLock::new(BTreeMap::new());

pub(crate) fn register<W: Work>() {
    let runner: Runner = |input, budget, step| {
        ron::to_string(&ron::from_str::<W>(input).ok()?.run(budget, step)).ok()
    };
    RUNNERS.write().unwrap_or_else(PoisonError::into_inner).insert(type_name::<W>(), runner);
}

pub(crate) fn runner(name: &str) -> Option<Runner> {
    RUNNERS.read().unwrap_or_else(PoisonError::into_inner).get(name).copied()
}

pub(crate) fn budget_of(time: Duration) -> Budget {
    Budget::new(time).with_memory_mib(SEARCH_MEMORY_MIB)
}
