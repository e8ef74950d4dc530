//! The lines that hold one board, and the cutting of a text into such passages.

use crate::Notation;
use crate::notation::characters::fold;
use crate::notation::{link, share_code};

/// Lines with their numbers in the whole input, from 1.
#[derive(Clone, Debug, Default)]
pub(in crate::notation) struct Passage(pub(super) Vec<(usize, String)>);

impl Passage {
    pub fn whole(text: &str) -> Self {
        Self((1..).zip(text.lines().map(String::from)).collect())
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().flat_map(|(_, line)| [line, "\n"]).collect()
    }

    /// The runs of lines between blank ones.
    pub(super) fn paragraphs(&self) -> impl Iterator<Item = Self> {
        let runs = self.0.split(|(_, line)| line.trim_matches(' ').is_empty());
        runs.filter(|run| !run.is_empty()).map(|run| Self(run.to_vec()))
    }

    /// The lines that are neither keys nor comments.
    pub(super) fn content<P: Notation>(&self) -> impl Iterator<Item = &(usize, String)> {
        self.0.iter().filter(|(_, line)| matches!(role::<P>(line), Role::Board | Role::Row))
    }

    /// A passage for each line that is a board, if most are; otherwise just this one.
    pub(super) fn by_lines<P: Notation>(self) -> Vec<Self> {
        let roles: Vec<Role> = self.0.iter().map(|(_, line)| role::<P>(line)).collect();
        let count = |wanted| roles.iter().filter(|&&role| role == wanted).count();
        if count(Role::Board) < 2 || count(Role::Row) > count(Role::Board) {
            return vec![self];
        }
        let keys_lead = roles.iter().find(|role| matches!(role, Role::Key | Role::Board));
        let keys_lead = keys_lead == Some(&Role::Key);
        let (mut passages, mut waiting) = (Vec::<Self>::new(), Vec::new());
        for (line, role) in self.0.into_iter().zip(roles) {
            match (role, passages.last_mut()) {
                (Role::Comment, _) => {}
                (Role::Key, Some(last)) if !keys_lead => last.0.push(line),
                (Role::Key | Role::Name, _) => waiting.push(line),
                (Role::Board | Role::Row, _) => {
                    passages.push(Self(waiting.drain(..).chain([line]).collect()));
                }
            }
        }
        passages.last_mut().into_iter().for_each(|last| last.0.append(&mut waiting));
        passages
    }

    pub(super) fn has_keys<P: Notation>(&self) -> bool {
        self.keys::<P>().next().is_some()
    }

    /// The lines that set the puzzle's own keys.
    pub(super) fn keys<P: Notation>(&self) -> impl Iterator<Item = &(usize, String)> {
        self.0.iter().filter(|(_, line)| role::<P>(line) == Role::Key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Comment,
    Name,
    Key,
    /// A whole board: rows with slashes between them, or a code.
    Board,
    /// A row, or a title.
    Row,
}

pub(super) fn role<P: Notation>(line: &str) -> Role {
    if link::is_link(line) || share_code::read::<P>(line).is_some() {
        return Role::Board;
    }
    let folded = fold(line);
    let text = folded.split("//").next().unwrap_or_default().trim();
    let key = text.split_once(':').map(|(word, _)| word.trim().to_lowercase());
    let cells = match P::CELLS_ARE_SPACED {
        true => text.split([' ', ',', '\t']).filter(|cell| !cell.is_empty()).count(),
        false => text.chars().count(),
    };
    let is_one_line = P::ONE_LINE_SIZES.iter().any(|(width, height)| width * height == cells);
    match key.as_deref() {
        _ if text.is_empty() || text.starts_with("```") => Role::Comment,
        Some("name") => Role::Name,
        Some(key) if key == "empty" || P::KEYS.contains(&key) => Role::Key,
        _ if text.ends_with('/') || text.starts_with('/') => Role::Row,
        _ if text.contains('/') || is_one_line || P::is_plainly_outside(text) => Role::Board,
        _ => Role::Row,
    }
}
