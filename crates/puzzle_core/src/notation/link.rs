//! Links that carry a board after their `#`.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::{ReadError, messages};

messages! {
    empty_link() =>
        "this link has no board in it; copy one that ends in `#` and a code",
        "这个链接里没有棋盘；请复制以 `#` 加代码结尾的链接";
}

pub(super) fn is_link(line: &str) -> bool {
    let line = line.trim().trim_start_matches(['"', '\'', '`', '<']);
    ["https://", "http://", "file://"].iter().any(|scheme| line.starts_with(scheme))
}

/// What `line` carries if it is a link, and otherwise `line`.
pub(super) fn unwrapped(line: &str) -> Result<Cow<'_, str>, ReadError> {
    if !is_link(line) {
        return Ok(line.into());
    }
    let address = line.trim().trim_end_matches(['"', '\'', '`', '>']);
    let fragment = address.split_once('#').filter(|(_, fragment)| !fragment.is_empty());
    Ok(percent_decode_str(fragment.ok_or_else(empty_link)?.1).decode_utf8_lossy())
}
