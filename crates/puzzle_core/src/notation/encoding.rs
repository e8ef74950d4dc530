//! From bytes in whatever encoding an editor chose, to text with `\n` line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use super::error::ReadError;
use super::fault::{ReadFault, ReadingNote};

/// The text, and a note if its encoding is only a guess.
pub(super) fn decode(bytes: &[u8]) -> Result<(String, Option<ReadingNote>), ReadError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A name is too little to judge by alone, and our players' older files are Chinese.
    let guess = detector.guess(Some(b"cn"), Utf8Detection::Allow);
    // A byte-order mark overrides the guess.
    let (text, encoding, is_malformed) = guess.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(ReadFault::NotText.into());
    }
    // Some Windows tools end a file with Ctrl+Z, or add a second mark.
    let text = text.trim_end_matches('\u{1a}').trim_start_matches('\u{feff}');
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let is_unicode = encoding.output_encoding() == UTF_8;
    Ok((text, (!is_unicode).then(|| ReadingNote::Encoding(encoding.name().to_owned()))))
}
