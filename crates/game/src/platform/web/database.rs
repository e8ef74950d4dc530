//! IndexedDB, which `database.js` has begun to read before the game starts.

use std::io;
use std::marker::PhantomData;
use std::path::PathBuf;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use crate::platform::format::Problem;
use crate::platform::frames::Waker;
use crate::platform::rows::{Batch, Report, Row};

#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    fn write(ids: Vec<String>, current: &[u8], bodies: Vec<String>, removed: Vec<String>);
    fn refresh();

    type Answer;
    #[wasm_bindgen(js_name = nextAnswer)]
    fn next_answer() -> Option<Answer>;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &Answer) -> String;
    #[wasm_bindgen(method, getter)]
    fn error(this: &Answer) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn bodies(this: &Answer) -> Vec<String>;
}

pub(crate) struct Database<T> {
    has_unread_row: bool,
    rows: PhantomData<T>,
}

impl<T: Row> Database<T> {
    pub fn open(_: PathBuf, _: Waker) -> Self {
        Self { has_unread_row: false, rows: PhantomData }
    }

    pub fn write(&self, batch: Arc<Batch<T>>) {
        let (rows, key) = (|| batch.add.iter(), |id: u64| format!("{id:016x}"));
        write(
            rows().map(|row| key(row.id())).collect(),
            &Vec::from_iter(rows().map(|row| u8::from(row.is_current()))),
            rows().map(|row| ron::to_string(&**row).unwrap_or_default()).collect(),
            batch.remove.iter().copied().map(key).collect(),
        );
    }

    pub fn refresh(&self) {
        refresh();
    }

    pub fn poll(&mut self) -> Option<Report<T>> {
        if std::mem::take(&mut self.has_unread_row) {
            return Some(Report::Failed(Problem::damaged("IndexedDB")));
        }
        let answer = next_answer()?;
        let error = answer.error().map(|name| match name.as_str() {
            "QuotaExceededError" => io::ErrorKind::QuotaExceeded.into(),
            "SecurityError" => io::ErrorKind::PermissionDenied.into(),
            "VersionError" => io::ErrorKind::Unsupported.into(),
            _ => io::Error::other(name),
        });
        Some(match (answer.kind().as_str(), error) {
            ("written", error) => Report::Written(error.map_or(Ok(()), Err)),
            ("unwritable", Some(error)) => Report::Failed(Problem::Unwritable(error)),
            (_, Some(error)) if error.kind() == io::ErrorKind::Unsupported => {
                Report::Failed(Problem::Newer)
            }
            (_, Some(error)) => Report::Failed(Problem::Unreadable(error)),
            ("rows", None) => {
                let bodies = answer.bodies();
                let rows: Vec<T> = bodies.iter().filter_map(|it| ron::from_str(it).ok()).collect();
                self.has_unread_row = rows.len() < bodies.len();
                Report::Rows(rows)
            }
            (_, None) => Report::CaughtUp,
        })
    }
}
