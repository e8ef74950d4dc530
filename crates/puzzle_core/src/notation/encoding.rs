//! From bytes in whatever encoding an editor chose, to text with `\n` line ends.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::{MAX_INPUT_BYTES, ReadError, messages};

messages! {
    too_large(mib: usize) =>
        "the input is larger than the limit of {mib} MiB",
        "内容超过了 {mib} MiB 的上限";
    not_text() =>
        "this is not text in UTF-8, UTF-16 or GBK; save it as plain text in UTF-8",
        "这不是 UTF-8、UTF-16 或 GBK 编码的文本，请另存为 UTF-8 纯文本";
}

pub(super) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(too_large(MAX_INPUT_BYTES >> 20));
    }
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => strictly(encoding, &bytes[mark..]),
        None if bytes.contains(&0) => unmarked_utf_16(bytes),
        None => utf_8_or_gbk(bytes),
    };
    let text = text.filter(|text| !text.contains('\0')).ok_or_else(not_text)?;
    // Some Windows tools end a file with Ctrl+Z, or add a second mark.
    let text = text.trim_end_matches('\u{1a}').trim_start_matches('\u{feff}');
    Ok(text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
}

/// In the wrong byte order, line ends and ASCII turn into rare characters.
fn unmarked_utf_16(bytes: &[u8]) -> Option<String> {
    let usual = |c: char| matches!(c, '\n' | '\r' | ' '..='~' | '！'..='～');
    // `0` and the full-width space are each other's mirror image, so neither is evidence.
    let evidence = |text: &String| text.chars().filter(|&c| usual(c) && c != '0').count();
    let readings = [UTF_16BE, UTF_16LE].into_iter().filter_map(|order| strictly(order, bytes));
    readings.max_by_key(evidence).filter(|text| evidence(text) > 0)
}

/// A few Chinese characters in GBK can also be valid UTF-8, where they read as phonetic signs
/// and other stray symbols.
fn utf_8_or_gbk(bytes: &[u8]) -> Option<String> {
    let Some(text) = strictly(UTF_8, bytes) else { return strictly(GBK, bytes) };
    let could_be_gbk = bytes.iter().all(|byte| matches!(byte, ..0x80 | 0xa1..0xe0));
    let stray = |c: char| matches!(c, 'ɐ'..='˿') || (c > 'ÿ' && !c.is_alphanumeric());
    if could_be_gbk && text.contains(stray) {
        strictly(GBK, bytes).or(Some(text))
    } else {
        Some(text)
    }
}
