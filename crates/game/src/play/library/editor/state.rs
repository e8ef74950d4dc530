//! The draft, its strokes and its history.

use std::path::PathBuf;

use bevy::prelude::*;
use puzzle_core::{Cell, Phrase, Words};

use super::editable::{Draft, Editable};
use crate::play::library::levels::own_file::OwnFile;
use crate::play::library::sharing::given::board_category;
use crate::play::session::version::Version;

#[derive(Resource)]
pub(crate) struct Editor<P: Editable> {
    pub draft: P::Draft,
    pub(super) earlier: Vec<P::Draft>,
    pub(super) undone: Vec<P::Draft>,
    pub(super) tool: usize,
    /// The draft before the stroke that is under way, and the cells of that stroke.
    pub(super) stroke: Option<(P::Draft, Vec<Cell>)>,
    pub(super) source: Option<Original>,
    /// The board that the draft was opened from or saved as, which need not be kept for its own sake.
    pub(super) elsewhere: Option<P::Draft>,
    pub(super) kept: Kept<P::Draft>,
    /// A draft in the journal that is no longer wanted.
    pub(super) to_close: Option<(u64, Version)>,
}

/// The draft as the journal has it.
pub(super) struct Kept<D> {
    pub subject: u64,
    pub version: Version,
    pub writer: u64,
    pub draft: D,
    pub is_unsaved: bool,
}

impl<D: Default> Default for Kept<D> {
    fn default() -> Self {
        Self {
            subject: rand::random(),
            version: default(),
            writer: rand::random(),
            draft: default(),
            is_unsaved: false,
        }
    }
}

/// The level that the draft was opened from, or last saved as.
pub(super) struct Original {
    pub name: Words,
    pub title: Phrase,
    path: PathBuf,
    place: usize,
    category: String,
}

impl Original {
    /// Nothing, where the level's file cannot be written anew.
    pub fn of<P: Editable>(file: &OwnFile<P>, place: usize) -> Option<Self> {
        let category = board_category(&file.level(place).filter(|_| file.is_whole())?.game);
        Some(Self {
            name: file.name_of(place),
            title: file.title_of(place),
            path: file.path.clone(),
            place,
            category,
        })
    }

    /// Its file as that is now, and its place there.
    pub fn find<P: Editable>(&self) -> Option<(OwnFile<P>, usize)> {
        let file = OwnFile::read(&self.path)?;
        file.find(&self.category, self.place).map(|place| (file, place))
    }
}

impl<P: Editable> Default for Editor<P> {
    fn default() -> Self {
        Self {
            draft: default(),
            earlier: Vec::new(),
            undone: Vec::new(),
            tool: 0,
            stroke: None,
            source: None,
            elsewhere: None,
            kept: default(),
            to_close: None,
        }
    }
}

impl<P: Editable> Editor<P> {
    /// Takes a board to edit. Undo brings back the draft that was there, and so does the bin.
    pub fn open(&mut self, game: &P) {
        let old = std::mem::replace(&mut self.kept, Kept { is_unsaved: true, ..default() });
        self.to_close =
            (self.elsewhere.as_ref() == Some(&old.draft)).then_some((old.subject, old.version));
        self.change(|_| P::Draft::of(game));
        (self.source, self.elsewhere) = (None, Some(self.draft.clone()));
    }

    /// Goes on with a draft from the journal.
    pub(super) fn take_up(&mut self, subject: u64, version: Version, draft: P::Draft) {
        *self = Self {
            tool: self.tool,
            draft: draft.clone(),
            kept: Kept { subject, version, draft, ..default() },
            ..default()
        };
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&P::Draft) -> P::Draft) {
        self.end_stroke();
        let changed = change(&self.draft);
        let before = std::mem::replace(&mut self.draft, changed);
        self.remember(before);
    }

    fn remember(&mut self, before: P::Draft) {
        if before != self.draft {
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    pub(super) fn undo(&mut self) {
        self.end_stroke();
        self.undone
            .extend(self.earlier.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
    }

    pub(super) fn redo(&mut self) {
        self.end_stroke();
        self.earlier
            .extend(self.undone.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
    }

    pub(super) fn choose_tool(&mut self, tool: usize) {
        self.end_stroke();
        self.tool = tool.min(P::Draft::TOOLS.len() - 1);
    }

    /// Starts a stroke at `cell`, or draws the one under way on to it.
    pub(super) fn stroke_to(&mut self, cell: Cell) {
        let (before, cells) = self.stroke.get_or_insert_with(|| (self.draft.clone(), vec![cell]));
        // A fast pointer skips cells.
        while let Some(&last) = cells.last().filter(|&&last| last != cell) {
            let closer = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
            cells.push(match last.row.abs_diff(cell.row) > last.column.abs_diff(cell.column) {
                true => Cell::new(closer(last.row, cell.row), last.column),
                false => Cell::new(last.row, closer(last.column, cell.column)),
            });
        }
        self.draft = before.stroked(P::Draft::TOOLS[self.tool], cells);
    }

    pub(super) fn end_stroke(&mut self) {
        if let Some((before, _)) = self.stroke.take() {
            self.remember(before);
        }
    }
}
