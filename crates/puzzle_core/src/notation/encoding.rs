//! From bytes in whatever encoding an editor chose, to text with `\n` line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{ReadError, messages};

messages! {
    not_text() =>
        "this is not text in UTF-8, UTF-16 or GBK; save it as plain text in UTF-8",
        "这不是 UTF-8、UTF-16 或 GBK 编码的文本，请另存为 UTF-8 纯文本";
}

pub(super) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A name is too little to judge by alone, and our players' older files are Chinese.
    let likely = utf_16(bytes).unwrap_or_else(|| detector.guess(Some(b"cn"), Utf8Detection::Allow));
    // A byte-order mark overrides the guess.
    let (text, _, is_malformed) = likely.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(not_text());
    }
    // Some Windows tools end a file with Ctrl+Z, or add a second mark.
    let text = text.trim_end_matches('\u{1a}').trim_start_matches('\u{feff}');
    Ok(text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

/// The first release read UTF-16 without a mark, which the library never guesses. Its first ASCII
/// character gives the byte order; `0` does not, being the full-width space reversed.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    bytes.chunks_exact(2).find_map(|unit| match unit {
        [b'\n' | b'\r' | b' '..=b'/' | b'1'..=b'@', 0] => Some(UTF_16LE),
        [0, b'\n' | b'\r' | b' '..=b'/' | b'1'..=b'@'] => Some(UTF_16BE),
        _ => None,
    })
}
