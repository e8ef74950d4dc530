//! How a file of exported progress is told from a board, which may be far smaller.

pub(crate) const FIRST_LINE: &str = "// Popslide progress";
pub(crate) const MOST_BYTES: usize = 512 << 20;

pub(crate) fn is_exported_progress(bytes: &[u8]) -> bool {
    encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(64)]).0.starts_with(FIRST_LINE)
}
