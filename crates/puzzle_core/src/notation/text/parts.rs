//! Cutting lines into the text of each row.

use super::lines::Line;

/// A line, or the part of one between row ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part<'a> {
    pub line: usize,
    pub text: &'a str,
}

impl<'a> Part<'a> {
    /// Rows end at line ends and slashes, and in a board of numbers they may end at semicolons.
    pub fn all(lines: &[&'a Line], has_numbers: bool) -> Vec<Self> {
        let of_line = |line: &&'a Line| {
            let (text, number) = (&*line.text, line.number);
            let is_list = |part: &str| part.trim().is_empty() || part.trim().contains([',', ' ']);
            let end = match text.matches('/').count() {
                0 if has_numbers && text.split(';').all(is_list) => ";",
                slashes if slashes == text.matches(" / ").count() => " / ",
                _ => "/",
            };
            let texts = text.split(end).filter(|text| !text.is_empty());
            texts.map(move |text| Self { line: number, text: unframed(text) })
        };
        lines.iter().flat_map(of_line).collect()
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// What is inside the quotes or the bars round a whole row.
fn unframed(text: &str) -> &str {
    let inside = |mark| text.trim().strip_prefix(mark)?.strip_suffix(mark);
    let quoted = inside('"').or_else(|| inside('\'')).filter(|inner| !inner.contains(['"', '\'']));
    quoted.or_else(|| inside('|')).unwrap_or(text)
}
