//! The solver's live opinion of the draft.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Advice, Coach, Level};

use super::{Draft, Editor};
use crate::play::Playable;
use crate::shell::idle::Pace;
use crate::shell::job::Job;
use crate::shell::locale::{Locale, grouped, tr};
use crate::shell::theme::Role;

const ROUNDS: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(3)];

#[derive(Resource)]
pub(super) struct Judge<P: Playable> {
    /// The valid board that the rest is about.
    game: Option<P>,
    coach: Arc<Coach<P>>,
    advice: Option<Advice<P::Move>>,
    search: Option<Job<()>>,
    rounds_started: usize,
}

impl<P: Playable> Default for Judge<P> {
    fn default() -> Self {
        Self { game: None, coach: default(), advice: None, search: None, rounds_started: 0 }
    }
}

impl<P: Playable> Judge<P> {
    /// The draft as a level, unless it is invalid, over before it starts, or known to be unsolvable.
    pub fn level(&self) -> Option<Level<P>> {
        let is_unsolvable = self.advice.as_ref().is_some_and(|advice| advice.result.is_none());
        let game = self.game.as_ref().filter(|game| !game.is_over() && !is_unsolvable)?;
        let mut level = Level::new(game.clone());
        level.target = self.advice.as_ref().and_then(|advice| game.target_from(advice));
        Some(level)
    }

    pub fn verdict(&self, draft: &P::Draft, locale: &Locale) -> (String, Role) {
        match (draft.game(), &self.advice) {
            (Err(error), _) => {
                (tr!(locale, "draft-invalid", cause = locale.pick(&error.words())), Role::Bad)
            }
            (Ok(game), _) if game.is_over() => (tr!(locale, "draft-over"), Role::Bad),
            (_, Some(Advice { result: None, .. })) => (tr!(locale, "unsolvable"), Role::Bad),
            (_, Some(Advice { result: Some(result), proven, .. })) => {
                let key =
                    format!("{}-{}", P::ID, if *proven { "draft-proven" } else { "draft-found" });
                (tr!(locale, key, result = grouped(*result)), Role::Good)
            }
            (_, None) if self.search.is_some() => (tr!(locale, "thinking"), Role::Muted),
            (_, None) => (tr!(locale, "none-found"), Role::Muted),
        }
    }
}

pub(super) fn judge<P: Playable>(
    editor: Res<Editor<P>>,
    mut judge: ResMut<Judge<P>>,
    pace: Res<Pace>,
) {
    let game = editor.draft.game().ok();
    if game != judge.game {
        *judge = Judge { game, ..default() };
    }
    let Some(game) = judge.game.clone() else { return };
    if Job::finished(&mut judge.search).is_some() {
        judge.advice = judge.coach.advice(&game);
    }
    let is_settled = judge.advice.as_ref().is_some_and(|advice| advice.proven);
    if let Some(&time) =
        ROUNDS.get(judge.rounds_started).filter(|_| judge.search.is_none() && !is_settled)
    {
        let coach = judge.coach.clone();
        judge.rounds_started += 1;
        judge.search = Some(Job::spawn(&pace, time, move |budget| coach.search(&game, &budget)));
    }
}
