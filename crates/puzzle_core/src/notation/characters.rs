//! Which characters mean the same, which make a name, and which must never be shown.

/// The most characters in the name of a piece or a colour.
const LONGEST_NAME: usize = 32;

/// What programs print for nothing. Each is an empty cell, and never a name.
pub(super) const NULLS: [&str; 4] = ["None", "null", "NaN", "nan"];

/// `text` without the characters that steer a terminal or reorder what it shows.
///
/// ```
/// assert_eq!(puzzle_core::printable("\u{1b}[2Jone\ttwo\u{202e}"), "[2Jone two");
/// ```
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
        _ => (!c.is_control() && !is_invisible(c)).then_some(c),
    };
    text.chars().filter_map(shown).collect()
}

/// The start of `text`, quoted for a message, with control characters spelled out.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = text.chars();
    let spelled = |c: char| match c.is_control() || is_invisible(c) {
        true => format!("<U+{:04X}>", u32::from(c)),
        false => c.to_string(),
    };
    let start: String = characters.by_ref().take(LONGEST_NAME).map(spelled).collect();
    format!("`{start}{}`", if characters.next().is_some() { "…" } else { "" })
}

/// Whether board text can use `text` for a piece or a colour.
pub(crate) fn is_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.chars().count())
        && !NULLS.contains(&text)
        && text.chars().all(|c| c.is_alphanumeric() && fold_character(c) == c)
}

/// Replaces what Chinese input methods and word processors type with the ASCII that was meant.
pub(super) fn fold(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(fold_character).collect()
}

pub(super) fn fold_character(c: char) -> char {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_SHIFT).unwrap_or(c),
        '。' | '｡' => '.',
        '、' => ',',
        '−' | '–' | '—' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '\t' | '\n' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Zero-width spaces, stray byte-order marks and the controls of bidirectional text.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// Drops the empty fields and the quotes that a spreadsheet adds to a line of text.
pub(super) fn without_padding(text: &str) -> &str {
    let text = text.trim_end_matches([',', ';', '\t', ' ']).trim();
    text.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).map_or(text, str::trim)
}
