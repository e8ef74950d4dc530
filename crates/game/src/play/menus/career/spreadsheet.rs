//! Finished games as CSV.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use bevy::prelude::*;

use crate::interface::locale::Locale;
use crate::interface::numerals::date_and_time;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::Playable;
use crate::play::progress::entry::Entry;
use crate::tr;

const COLUMNS: [&str; 8] = [
    "date",
    "column-board",
    "column-result",
    "column-seconds",
    "column-moves",
    "column-won",
    "help-used",
    "column-attempt",
];

pub(super) fn spreadsheet<P: Playable>(
    games: &[Arc<Entry>],
    catalogue: &Catalogue<P>,
    locale: &Locale,
) -> io::Result<Vec<u8>> {
    // Without the mark, Excel takes the file for the system's own encoding.
    let mut sheet = csv::Writer::from_writer(Vec::from("\u{feff}"));
    sheet.write_record(COLUMNS.map(|key| tr!(locale, key)))?;
    let mut names = HashMap::new();
    for (at, finish) in games.iter().filter_map(|entry| Some((entry.at, entry.finish()?))) {
        let name = names.entry(&finish.source.category).or_insert_with(|| {
            as_text(locale.say(&finish.source.heading(catalogue).category_name))
        });
        sheet.write_record([
            date_and_time(at),
            name.clone(),
            finish.result.to_string(),
            format!("{}.{:02}", finish.milliseconds / 1000, finish.milliseconds % 1000 / 10),
            finish.moves.to_string(),
            u8::from(finish.is_won).to_string(),
            u8::from(!finish.help.is_none()).to_string(),
            finish.attempt.map(|it| it.to_string()).unwrap_or_default(),
        ])?;
    }
    sheet.into_inner().map_err(|error| error.into_error())
}

/// Anybody can name a level, and a spreadsheet takes `=1+1` for a sum and `1-2` for a date.
fn as_text(name: String) -> String {
    if name.starts_with(char::is_alphabetic) { name } else { format!("'{name}") }
}
