//! Reading, writing and listing single files.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[cfg(not(target_family = "wasm"))]
use super::desktop::disk;
#[cfg(target_family = "wasm")]
use super::web::disk;

pub(super) use disk::usual_folder;
use disk::{facts, paths_in};
pub(crate) use disk::{read_at_most, remove_file, write_atomically};

/// A file with its length and its last change, which tell whether it must be read again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listed {
    pub path: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
}

/// The `.ron` files of a folder, newest first. A folder that is missing has none.
pub(crate) fn ron_files(folder: &Path) -> Vec<Listed> {
    let mut files: Vec<Listed> = paths_in(folder)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron")))
        .filter_map(|path| {
            let (length, modified) = facts(&path)?;
            Some(Listed { path, length, modified })
        })
        .collect();
    files.sort_by(|a, b| b.modified.cmp(&a.modified).then_with(|| a.path.cmp(&b.path)));
    files
}

/// A path with nothing in it that a terminal would obey.
pub(crate) fn printable_path(path: impl AsRef<Path>) -> String {
    puzzle_core::printable(&path.as_ref().to_string_lossy())
}

/// Without what some system takes for a folder, or refuses in a name.
pub(crate) fn file_name_for(name: &str) -> String {
    const LONGEST_STEM: usize = 60;
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let safe = |it: char| if it.is_control() || r#"/\:*?"<>|"#.contains(it) { '_' } else { it };
    let stem: String = stem.trim_matches(['.', ' ']).chars().take(LONGEST_STEM).map(safe).collect();
    format!("{}.{extension}", if stem.is_empty() { "popslide" } else { &stem })
}

#[test]
fn a_suggested_name_leads_to_no_other_folder() {
    assert_eq!(file_name_for("../横刀: a\\b.ron"), "_横刀_ a_b.ron");
    assert_eq!(file_name_for("...svg"), "popslide.svg");
}
