//! Telling RON from board text, parsing it, and putting its errors in our own words.

use ron::error::SpannedError;
use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::Deserialize;

use crate::ReadError;
use crate::notation::excerpt;
use crate::notation::fault::ReadFault;

/// Far deeper than a level file goes, in RON's own way of counting.
const DEEPEST: usize = 32;

/// Whether `text` opens as a RON struct does: with `(`, a field's name and a colon.
pub(in crate::notation) fn is_level_file(text: &str) -> bool {
    let start = skip_comments(text);
    let inside = skip_comments(start.strip_prefix("Pack").unwrap_or(start)).strip_prefix('(');
    let opens_with_field = inside.map(skip_comments).is_some_and(|inside| {
        let after = inside.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
        after.len() < inside.len() && after.trim_start().starts_with([':', '：'])
    });
    opens_with_field || start.starts_with("#![")
}

fn skip_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.get(..2) {
            Some("//") => "\n",
            Some("/*") => "*/",
            _ => return text,
        };
        text = text[2..].split_once(end).map_or("", |(_, rest)| rest);
    }
}

pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    options().from_str(text).map_err(explain)
}

/// Parses each of `parts`, which lie in `text` in order. An error gives its place in `text`.
pub(super) fn parse_parts<'a, T: Deserialize<'a>>(
    text: &'a str,
    parts: Vec<&'a RawValue>,
) -> impl Iterator<Item = Result<T, ReadError>> {
    let (mut passed, mut lines_before, mut columns_before) = (0, 0, 0);
    parts.into_iter().map(RawValue::get_ron).map(move |part| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        for character in text[passed..start].chars() {
            lines_before += usize::from(character == '\n');
            columns_before = if character == '\n' { 0 } else { columns_before + 1 };
        }
        passed = start;
        options().from_str(part).map_err(|mut error| {
            let end = &mut error.span.end;
            end.col += if end.line == 1 { columns_before } else { 0 };
            end.line += lines_before;
            explain(error)
        })
    })
}

pub(super) fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(DEEPEST)
}

fn explain(SpannedError { code, span }: SpannedError) -> ReadError {
    let error = match code {
        ron::Error::NoSuchStructField { found, .. } => ReadFault::UnknownField(excerpt(&found)),
        ron::Error::MissingStructField { field, .. } => ReadFault::MissingField(field.to_owned()),
        ron::Error::DuplicateStructField { field, .. } => {
            ReadFault::RepeatedField(field.to_owned())
        }
        ron::Error::ExceededRecursionLimit => ReadFault::FileTooDeep,
        // RON quotes the input, at any length.
        other => ReadFault::NotRon(span.end.col, other.to_string().chars().take(160).collect()),
    };
    error.on_line(span.end.line)
}
