//! Lines that would pass for a title or a comment, but are more likely a slip.

use super::lines::{Line, Role, has_spreadsheet_error, split_key, split_word};
use crate::notation::characters::{fold, without_padding};
use crate::notation::fault::ReadFault;
use crate::notation::{Keys, ReadError};

/// `own` are the puzzle's keys.
pub(super) fn check(lines: &[Line], own: &[&'static str]) -> Result<(), ReadError> {
    for line in lines.iter().filter(|line| line.role == Role::Content) {
        if has_spreadsheet_error(&line.text) {
            return Err(line.fault(ReadFault::SpreadsheetError));
        } else if hides_rows(&fold(&line.typed)) {
            return Err(ReadFault::DoubledSlash.on_line(line.number));
        } else if let Some(fault) = mistyped_key(without_padding(&line.text), own) {
            return Err(fault.on_line(line.number));
        }
    }
    Ok(())
}

/// Tells `gaol: A=3,1` and `limit 5` from a title such as `Klotski: the classic`.
fn mistyped_key(text: &str, own: &[&'static str]) -> Option<ReadFault> {
    let Some((word, value)) = split_key(text) else {
        let (word, rest) = split_word(text);
        let key = own.iter().find(|key| key.eq_ignore_ascii_case(word))?;
        let has_value = rest.starts_with([' ', '\t', ',', ';', '=']);
        return has_value.then(|| ReadFault::MissingColon(key.to_string()));
    };
    let value = value.trim();
    let is_near = |key: &&str| strsim::osa_distance(key, &word.to_lowercase()) <= 1;
    let is_translated = !word.is_ascii() && value.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_small = word.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_key = is_small || is_translated || value.contains('=') || own.iter().any(is_near);
    (is_key && !value.is_empty()).then(|| Keys::unknown(own, word))
}

/// Whether what follows `//` is as wide as the row before it, among rows parted by slashes.
fn hides_rows(text: &str) -> bool {
    let Some((before, comment)) = text.split_once("//") else { return false };
    let width = |row: &str| row.trim().chars().count();
    let adjoins = !before.ends_with(char::is_whitespace) && !comment.starts_with(' ');
    let uses_slashes = before.contains('/') || comment.contains('/');
    let [last, next] = [before.rsplit('/').next(), comment.split('/').next()];
    adjoins && uses_slashes && last.map(width) == next.map(width)
}
