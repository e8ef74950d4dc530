//! The journal, as a test looks at it; and the files that carry it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::Mut;
use bevy::window::WindowFocused;
use puzzle_core::Puzzle;
use puzzle_core::star_pop::Move;
use tempfile::TempDir;

use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::platform::exchange::Exchanged;
use crate::play::progress::journal::Journal;
use crate::play::progress::records::Table;
use crate::play::progress::summary::Summary;
use crate::play::session::messages::Request;
use crate::tests::harness::{Player, StarPop, TestClipboard};

impl Player {
    pub fn summary<P: Puzzle>(&self) -> &Summary {
        self.get::<Journal>().of(P::ID)
    }

    pub fn journal(&mut self) -> Mut<'_, Journal> {
        self.app.world_mut().resource_mut()
    }

    /// Every result in the records, by category and then from the best.
    pub fn results<P: Puzzle>(&self) -> Vec<u32> {
        let tables = BTreeMap::from_iter(&self.summary::<P>().tables);
        tables.into_values().flat_map(Table::records).map(|record| record.result).collect()
    }

    /// The moves made in each unfinished game, fewest first.
    pub fn unfinished<P: Puzzle>(&self) -> Vec<usize> {
        let mut moves =
            Vec::from_iter(self.summary::<P>().played_games().map(|(_, saved)| saved.made));
        moves.sort_unstable();
        moves
    }

    pub fn wait_for_disk(&mut self) {
        self.frames(1);
        self.until("the database", |player| player.get::<Journal>().is_settled());
    }

    pub fn focus(&mut self, focused: bool) {
        let (window, mut state) = self.window();
        state.focused = focused;
        self.send(WindowFocused { window, focused });
    }

    /// Brings this copy to the front, and waits until it has all that `other` has.
    pub fn come_back_from(&mut self, other: &mut Self) {
        other.wait_for_disk();
        self.focus(true);
        let theirs = Vec::from_iter(other.get::<Journal>().shared().map(|entry| entry.id));
        self.until("the other's entries", |player| {
            theirs.iter().all(|&id| player.get::<Journal>().knows(id))
        });
        self.frames(2);
    }

    pub fn list_unfinished<P: Puzzle>(&mut self) {
        self.send(Go::To(Screen::Of(P::ID, Page::Home)));
        self.send(Go::Open(Dialog::Unfinished));
    }

    /// Goes on with the unfinished game that is listed with these words.
    pub fn bring_back<P: Puzzle>(&mut self, words: &str) {
        self.list_unfinished::<P>();
        self.press(words);
    }

    pub fn pop(&mut self, times: usize) {
        for _ in 0..times {
            let cell = self.play::<StarPop>().game.board().choices()[0];
            self.send(Request::<StarPop>::Move(Move::Pop(cell)));
        }
    }

    pub fn pop_to_the_end(&mut self) {
        while !self.play::<StarPop>().game.is_over() {
            self.pop(1);
        }
        self.finish_animations();
    }

    pub fn export(&mut self) -> String {
        self.send(Go::To(Screen::Title));
        self.press("Progress");
        self.app.world_mut().resource_mut::<TestClipboard>().0.clear();
        self.press("Export to a file…");
        self.until("the file", |player| !player.get::<TestClipboard>().0.is_empty());
        self.keys("esc");
        self.get::<TestClipboard>().0.clone()
    }

    /// Gives the notice of how it went.
    pub fn try_merge(&mut self, file: impl Into<Vec<u8>>) -> String {
        let name = format!("{:08x}", rand::random::<u32>());
        self.send(Exchanged::File { name: name.clone(), contents: Ok(file.into()) });
        let notice = |player: &mut Self| {
            let mut texts = player.texts().into_iter().map(|(text, _)| text);
            texts.find(|text| text.contains(&name) && !text.starts_with("Merging"))
        };
        self.until("the notice", |player| notice(player).is_some());
        notice(self).unwrap()
    }

    pub fn merge(&mut self, file: &str) {
        let notice = self.try_merge(file);
        assert!(notice.starts_with("Merged the progress"), "{notice}");
        self.frames(2);
    }
}

/// Frozen: every later release must open these as they are.
pub static FIXTURES: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures");

/// The files of one folder of the fixtures, by their paths within it.
pub fn fixture(name: &str) -> Vec<(PathBuf, &'static [u8])> {
    let (mut folders, mut files) = (vec![FIXTURES.get_dir(name).unwrap()], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(
            folder
                .files()
                .map(|file| (file.path().strip_prefix(name).unwrap().into(), file.contents())),
        );
    }
    files
}

pub fn home_with(
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Arc<TempDir> {
    let home = TempDir::new().unwrap();
    for (name, contents) in files {
        let path = home.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    Arc::new(home)
}
