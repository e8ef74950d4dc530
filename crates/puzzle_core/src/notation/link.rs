//! Links that carry a board after their `#`.

use percent_encoding::percent_decode_str;

use super::characters::printable;

/// What stands before the first link in `line`, and what the link carries, which may be nothing.
pub(super) fn find(line: &str) -> Option<(&str, String)> {
    let start = ["https://", "http://", "file://"].iter().filter_map(|it| line.find(it)).min()?;
    let (before, link) = line.split_at(start);
    let address = link.split(char::is_whitespace).next().unwrap_or(link);
    let rest = address.find('#').map_or("", |hash| &link[hash + 1..]);
    // Only rows may have spaces in them, and end in a sign.
    let are_rows = rest.split(':').next().is_some_and(|rows| rows.contains('/'));
    let ends = |c: char| {
        "。，！？；、）】」”\"'`>".contains(c)
            || (!are_rows && (c.is_whitespace() || !c.is_ascii()))
    };
    let carried = percent_decode_str(rest.split(ends).next().unwrap_or(rest)).decode_utf8_lossy();
    let is_id = !are_rows && carried.contains(':');
    let carried =
        carried.trim_end_matches(|c: char| is_id && c.is_ascii_punctuation() && !"-_".contains(c));
    Some((before, printable(carried)))
}
