//! The solver's live opinion of the draft.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Advice, Level};

use super::editable::{Draft, Editable};
use super::state::Editor;
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::theme::Role;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::play::parcels::{Fresh, Target};
use crate::play::playable::best_first;
use crate::tr;

const ROUNDS: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(3)];

#[derive(Resource)]
pub(super) struct Judge<P: Editable> {
    /// The valid board that the rest is about.
    game: Option<P>,
    advice: Option<Advice<P::Move>>,
    target: Option<P::Target>,
    search: Option<Job<Option<(Advice<P::Move>, Option<P::Target>)>>>,
    rounds_started: usize,
}

impl<P: Editable> Default for Judge<P> {
    fn default() -> Self {
        Self { game: None, advice: None, target: None, search: None, rounds_started: 0 }
    }
}

impl<P: Editable> Judge<P> {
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
            (Err(error), _) => {
                (tr!(locale, "draft-invalid", cause = locale.pick(&error.0)), Role::Bad)
            }
            (Ok(game), _) if game.is_over() => (tr!(locale, "draft-over"), Role::Bad),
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

pub(super) fn judge<P: Editable>(
    editor: Res<Editor<P>>,
    mut judge: ResMut<Judge<P>>,
    redraw: Res<Redraw>,
) {
    let game = editor.draft.game().ok();
    if game != judge.game {
        *judge = Judge { game, ..default() };
    }
    let Some(game) = judge.game.clone() else { return };
    if let Some((advice, target)) = Job::finished(&mut judge.search).flatten() {
        let known = judge.advice.as_ref().and_then(|advice| advice.result);
        let is_worse =
            advice.result.zip(known).is_some_and(|(new, old)| best_first::<P>(new, old).is_gt());
        if !is_worse {
            (judge.advice, judge.target) = (Some(advice), target);
        }
    }
    let is_settled = judge.advice.as_ref().is_some_and(|advice| advice.proven);
    if let Some(&time) =
        ROUNDS.get(judge.rounds_started).filter(|_| judge.search.is_none() && !is_settled)
    {
        judge.rounds_started += 1;
        judge.search = Some(Job::errand::<P, _, _>(
            &redraw,
            time,
            Fresh(game),
            |Fresh(game), means| {
                game.appraise(&means.budget)
                    .map(|(advice, target)| (advice, target.map(Target::<P>)))
            },
            |found| found.map(|(advice, target)| (advice, target.map(|it| it.0))),
        ));
    }
}
