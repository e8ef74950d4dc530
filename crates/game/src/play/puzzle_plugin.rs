//! The plugin that makes a [`Playable`] part of the game.

use std::marker::PhantomData;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use puzzle_core::teaching::{Taught, Trained};

use super::board::catalogue::Catalogue;
use super::board::playable::{Playable, thumbnail};
use super::board::registry::{PuzzleEntry, Puzzles};
use super::games::starting::Start;
use super::learn::coach::coachable::Coachable;
use super::learn::entering::entry::Enterable;
use super::learn::{coach, entering, lessons, practice, review, training, way};
use super::library::daily::board::Daily;
use super::library::editor::editable::Editable;
use super::library::sharing::shareable::Shareable;
use super::library::{daily, editor, levels, sharing};
use super::progress::feats::Accomplished;
use super::progress::{feats, own_data};
use super::{games, hud, menus, progress, session};
use crate::interface::locale::Language;
use crate::interface::ui::Action;
use crate::platform::content::Content;
use crate::platform::format::Stored;

/// Adds a puzzle: its place on the title screen, undo and redo, pause, saves and records.
///
/// Each `with_` method adds one optional part. What is not asked for is absent from the menus.
#[must_use]
pub struct PuzzlePlugin<P> {
    files: Vec<(String, &'static [u8])>,
    /// By name, so that a part that two others need is added once.
    parts: Vec<(&'static str, fn(&mut App))>,
    puzzle: PhantomData<P>,
}

impl<P: Playable> Default for PuzzlePlugin<P> {
    fn default() -> Self {
        Self { files: Vec::new(), parts: Vec::new(), puzzle: PhantomData }
    }
}

impl<P: Playable> PuzzlePlugin<P> {
    /// Its texts, in [Fluent](https://projectfluent.org). Begin each key with the puzzle's id.
    ///
    /// The `dev` feature reloads them from `assets/locales/<language>/<ID>.ftl`.
    pub fn with_words(mut self, language: Language, fluent: &'static str) -> Self {
        self.files.push((format!("{}{}.ftl", language.folder(), P::ID), fluent.as_bytes()));
        self
    }

    /// An SVG file whose top-level paths [`Canvas::symbol`](crate::prelude::Canvas::symbol) draws by id.
    ///
    /// The `dev` feature reloads it from `assets/art/<ID>/<name>`.
    pub fn with_art(mut self, name: &str, svg: &'static [u8]) -> Self {
        self.files.push((format!("assets/art/{}/{name}", P::ID), svg));
        self
    }

    /// A board for each day.
    pub fn with_daily(self) -> Self
    where
        P: Daily,
    {
        self.with_part("daily", daily::plugin::<P>)
    }

    /// Achievements of the puzzle's own, beside those that every puzzle has.
    pub fn with_feats(self) -> Self
    where
        P: Accomplished,
    {
        self.with_part("feats", feats::plugin::<P>)
    }

    /// Hints, the coach, and the solver's own play.
    pub fn with_coach(self) -> Self
    where
        P: Coachable,
    {
        self.with_part("coach", coach::plugin::<P>)
    }

    /// Reviewing games, showing the way, drilling its stages, and the coach that these need.
    pub fn with_review(self) -> Self
    where
        P: Coachable,
    {
        self.with_practice()
            .with_part("review", review::plugin::<P>)
            .with_part("way", way::plugin::<P>)
    }

    /// Solve my puzzle: entering a board from elsewhere, and following its answer.
    pub fn with_entering(self) -> Self
    where
        P: Enterable,
    {
        self.with_review().with_part("entering", entering::plugin::<P>)
    }

    /// The puzzle's course of lessons. The text `<ID>-course` introduces it.
    pub fn with_lessons(self) -> Self
    where
        P: Coachable + Taught,
    {
        self.with_practice().with_part("lessons", lessons::plugin::<P>)
    }

    /// Exercises without end, picked by a rating.
    pub fn with_training(self) -> Self
    where
        P: Coachable + Trained,
    {
        self.with_practice().with_part("training", training::plugin::<P>)
    }

    /// Copying and pasting boards, and opening files.
    pub fn with_sharing(self) -> Self
    where
        P: Shareable,
    {
        self.with_part("sharing", sharing::plugin::<P>)
    }

    /// The level picker with these level files, and the sharing that the player's own levels need.
    ///
    /// Packs are ordered by name. The `dev` feature reloads them from `levels/<ID>/<name>`.
    pub fn with_levels(
        mut self,
        packs: impl IntoIterator<Item = (impl AsRef<Path>, &'static [u8])>,
    ) -> Self
    where
        P: Shareable,
    {
        let path = |name: &Path| format!("levels/{}/{}", P::ID, name.display());
        self.files.extend(packs.into_iter().map(|(name, bytes)| (path(name.as_ref()), bytes)));
        self.with_sharing().with_part("levels", levels::plugin::<P>)
    }

    /// The level editor, and the picker that its levels are saved to.
    pub fn with_editor(self) -> Self
    where
        P: Editable,
    {
        self.with_levels(None::<(&str, &[u8])>).with_part("editor", editor::plugin::<P>)
    }

    /// One resource of the puzzle's own, which is loaded at the start and stored whenever it changes.
    ///
    /// # Panics
    ///
    /// If it is called twice. Put all that is to be kept in one type.
    pub fn with_stored<T: Resource + Stored + Clone + Default>(self) -> Self {
        assert!(
            self.parts.iter().all(|&(name, _)| name != "stored"),
            "{} can store only one resource",
            P::ID
        );
        self.with_part("stored", own_data::plugin::<P, T>)
    }

    fn with_practice(self) -> Self
    where
        P: Coachable,
    {
        self.with_coach().with_part("practice", practice::plugin::<P>)
    }

    fn with_part(mut self, name: &'static str, part: fn(&mut App)) -> Self {
        if self.parts.iter().all(|&(added, _)| added != name) {
            self.parts.push((name, part));
        }
        self
    }
}

impl<P: Playable> Plugin for PuzzlePlugin<P> {
    fn build(&self, app: &mut App) {
        let mut content = app.world_mut().get_resource_or_init::<Content>();
        self.files.iter().cloned().for_each(|(path, bytes)| content.insert(path, bytes));
        app.world_mut().get_resource_or_init::<Puzzles>().push(entry::<P>());
        app.insert_resource(Catalogue::<P>(Vec::new()))
            .add_plugins((session::plugin::<P>, progress::plugin::<P>, games::plugin::<P>))
            .add_plugins((hud::plugin::<P>, menus::plugin::<P>));
        self.parts.iter().for_each(|(_, part)| part(app));
    }
}

fn entry<P: Playable>() -> PuzzleEntry {
    let emblem: LazyLock<String> =
        LazyLock::new(|| P::emblem().map(|game| game.save()).unwrap_or_default());
    PuzzleEntry {
        id: P::ID,
        emblem: Arc::new(move |side| thumbnail::<P>(emblem.clone(), 0, Vec2::splat(side))),
        resume: Action::sending(Start::<P>::Resume),
        deal: |seed| Action::sending(Start::<P>::Exactly(P::seeded(seed))),
        read_level: None,
        receive: None,
        read_picture: None,
    }
}
