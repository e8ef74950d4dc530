//! The solver's live opinion of the draft.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Advice, Budget, Level};
use serde::{Deserialize, Serialize};

use super::editable::{Draft, Editable};
use super::state::Editor;
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::theme::Role;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::work::Work;
use crate::play::board::playable::{best_first, load_game, save_game};
use crate::tr;

const ROUNDS: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(3)];

#[derive(Resource)]
pub(super) struct Appraisal<P: Editable> {
    /// The valid board that the rest is about.
    game: Option<P>,
    advice: Option<Advice<P::Move>>,
    target: Option<P::Target>,
    search: Option<Job<Option<Verdict<P>>>>,
    rounds_started: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Appraise<P: Editable>(
    #[serde(serialize_with = "save_game", deserialize_with = "load_game")] P,
);

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Verdict<P: Editable> {
    advice: Advice<P::Move>,
    #[serde(with = "as_fields")]
    target: Option<P::Target>,
}

impl<P: Editable> Work for Appraise<P> {
    type Output = Option<Verdict<P>>;

    fn run(self, budget: Budget, _: &dyn Fn()) -> Self::Output {
        self.0.appraise(&budget).map(|(advice, target)| Verdict { advice, target })
    }
}

impl<P: Editable> Default for Appraisal<P> {
    fn default() -> Self {
        Self { game: None, advice: None, target: None, search: None, rounds_started: 0 }
    }
}

impl<P: Editable> Appraisal<P> {
    /// The draft as a level, unless it is invalid, over before it starts, or known to be unsolvable.
    pub fn level(&self) -> Option<Level<P>> {
        let is_unsolvable = self.advice.as_ref().is_some_and(|advice| advice.result.is_none());
        let game = self.game.as_ref().filter(|game| !game.is_over() && !is_unsolvable)?;
        let mut level = Level::new(game.clone());
        level.target = self.target.clone();
        Some(level)
    }

    pub fn verdict(&self, draft: &P::Draft, locale: &Locale) -> (String, Role) {
        match (draft.game(), &self.advice) {
            // Every board is unfinished on its way to being made, so this is no alarm.
            (Err(error), _) => (locale.say(&error.0), Role::Muted),
            (Ok(game), _) if game.is_over() => (tr!(locale, "draft-over"), Role::Muted),
            (_, Some(Advice { result: None, .. })) => (tr!(locale, "unsolvable"), Role::Bad),
            (_, Some(Advice { result: Some(result), proven, .. })) => {
                let key =
                    format!("{}-{}", P::ID, if *proven { "draft-proven" } else { "draft-found" });
                (tr!(locale, key, result = grouped(*result)), Role::Good)
            }
            (_, None) if self.search.is_some() => (tr!(locale, "thinking"), Role::Muted),
            (_, None) => (tr!(locale, format!("{}-draft-unjudged", P::ID)), Role::Muted),
        }
    }
}

pub(super) fn appraise<P: Editable>(
    editor: Res<Editor<P>>,
    mut appraisal: ResMut<Appraisal<P>>,
    redraw: Res<Redraw>,
) {
    let game = editor.draft.game().ok();
    if game != appraisal.game {
        *appraisal = Appraisal { game, ..default() };
    }
    let Some(game) = appraisal.game.clone() else { return };
    if let Some(Verdict { advice, target }) = Job::finished(&mut appraisal.search).flatten() {
        let known = appraisal.advice.as_ref().and_then(|advice| advice.result);
        let is_worse =
            advice.result.zip(known).is_some_and(|(new, old)| best_first::<P>(new, old).is_gt());
        if !is_worse {
            (appraisal.advice, appraisal.target) = (Some(advice), target);
        }
    }
    let is_settled = appraisal.advice.as_ref().is_some_and(|advice| advice.proven);
    if let Some(&time) =
        ROUNDS.get(appraisal.rounds_started).filter(|_| appraisal.search.is_none() && !is_settled)
    {
        appraisal.rounds_started += 1;
        appraisal.search = Some(Job::start(&redraw, time, Appraise(game), std::convert::identity));
    }
}

/// For `#[serde(with)]`: a level's target, as a level file has it.
mod as_fields {
    use puzzle_core::notation::TargetFields;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: TargetFields, S: Serializer>(
        target: &Option<T>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        target.as_ref().map(T::to_fields).serialize(serializer)
    }

    pub fn deserialize<'de, T: TargetFields, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<T>, D::Error> {
        let fields = Option::<T::Fields>::deserialize(deserializer)?;
        fields.map(|fields| T::from_fields(&fields)).transpose().map_err(serde::de::Error::custom)
    }
}
