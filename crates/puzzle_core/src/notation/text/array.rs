//! Array literals from C, Python or JSON, with whatever declares them.

use super::brackets::{CLOSERS, OPENERS, Parser};
use super::likeness::Body;
use super::lines::Line;
use super::sheet::Row;
use crate::ReadError;

/// The index of the line on which an array starts, if the text holds one.
pub(super) fn find(lines: &[Line]) -> Option<usize> {
    let last = lines.iter().rfind(|line| !line.is_blank())?;
    if !last.whole.contains(CLOSERS) && !last.whole.contains(OPENERS) && !has_nesting(lines) {
        return None;
    }
    lines.iter().position(|line| {
        let text = line.whole.trim();
        let literal = without_declaration(text);
        literal.starts_with(OPENERS) || (literal.is_empty() && text.contains(char::is_alphabetic))
    })
}

fn has_nesting(lines: &[Line]) -> bool {
    lines.iter().filter(|line| !line.slashed && line.text.trim().starts_with(OPENERS)).count() > 1
}

/// Drops `int board[5][4] =` or `board = np.array` from the front.
fn without_declaration(text: &str) -> &str {
    let is_declaration = |before: &str| !before.trim_start().starts_with(OPENERS);
    let text =
        text.split_once('=').filter(|(before, _)| is_declaration(before)).map_or(text, |s| s.1);
    let call = text.trim_start().trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '.');
    if call.starts_with("([") { call } else { text.trim_start() }
}

pub(super) fn read<'a>(
    lines: &[Line<'a>],
    start: usize,
    one_line_sizes: &[(usize, usize)],
) -> Result<(Option<&'a str>, Vec<Row<'a>>), ReadError> {
    // Slashes part no rows here, so each line is taken whole, once.
    let mut literal = lines[start..].to_vec();
    literal.dedup_by_key(|line| line.number);
    literal[0].whole = without_declaration(literal[0].whole);
    let mut parser = Parser::default();
    for line in &literal {
        parser.read_line(line).map_err(|error| error.on_line(line.number))?;
    }
    let rows = parser.finish(one_line_sizes).map_err(|error| error.on_line(literal[0].number))?;

    let body = Body::new(&rows);
    let mut above = lines[..start].to_vec();
    above.retain(|line| !line.is_blank());
    above.dedup_by_key(|line| line.number);
    above.iter().try_for_each(|line| body.check_title(line, true))?;
    Ok((above.first().map(Line::as_title), rows))
}
