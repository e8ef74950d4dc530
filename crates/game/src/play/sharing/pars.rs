//! Proves the pars of boards that do not ship with us, in the background and one at a time.

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;

use super::shareable::Shareable;
use crate::interface::screen::Page;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::conditions::on_page;
use crate::play::moves::GameChanged;
use crate::play::parcels::{Fresh, Target};
use crate::play::session::Play;

const TIME_FOR_A_BOARD: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub(crate) struct Pars<P: Shareable> {
    /// By the board's category. `None` could not be proven.
    known: HashMap<String, Option<[u32; 3]>>,
    /// The first board that was asked about in this frame and is not known.
    wanted: Option<(String, P)>,
    proving: String,
    proof: Option<Job<Option<P::Target>>>,
}

impl<P: Shareable> Pars<P> {
    /// The marks of the board of this category, once they are proven. Ask in every frame.
    pub fn marks(&mut self, category: &str, game: &P) -> Option<[u32; 3]> {
        if !self.known.contains_key(category) {
            self.wanted.get_or_insert_with(|| (category.to_owned(), game.restarted()));
        }
        *self.known.get(category)?
    }
}

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    let pars =
        Pars::<P> { known: HashMap::new(), wanted: None, proving: String::new(), proof: None };
    app.insert_resource(pars);
    if P::HAS_PAR {
        app.add_systems(Respond, withhold_par::<P>.in_set(Step::Follow))
            .add_systems(Update, collect_proof::<P>.in_set(Phase::Gather))
            .add_systems(
                Update,
                ask_for_par::<P>
                    .after(Phase::Respond)
                    .before(Phase::Think)
                    .run_if(on_page::<P>(Page::Play)),
            )
            .add_systems(Update, start_proof::<P>.in_set(Phase::Patch));
    }
}

fn withhold_par<P: Shareable>(
    mut changes: MessageReader<GameChanged<P>>,
    mut play: If<ResMut<Play<P>>>,
) {
    if changes.read().any(|change| matches!(change, GameChanged::Began)) && play.origin.is_outside()
    {
        play.star_marks = None;
    }
}

fn ask_for_par<P: Shareable>(mut play: ResMut<Play<P>>, mut pars: ResMut<Pars<P>>) {
    if play.origin.is_outside() && play.star_marks.is_none() {
        play.star_marks = pars.marks(&play.heading.category, &play.game);
    }
}

fn collect_proof<P: Shareable>(mut pars: ResMut<Pars<P>>) {
    if let Some(target) = Job::finished(&mut pars.proof) {
        let category = std::mem::take(&mut pars.proving);
        pars.known.insert(category, target.as_ref().map(P::star_marks));
    }
}

fn start_proof<P: Shareable>(mut pars: ResMut<Pars<P>>, redraw: Res<Redraw>) {
    match pars.wanted.take() {
        None => pars.proof = None,
        Some((category, _)) if pars.proof.is_some() && category == pars.proving => {}
        Some((category, game)) => {
            pars.proving = category;
            pars.proof = Some(Job::errand::<P, _, _>(
                &redraw,
                TIME_FOR_A_BOARD,
                Fresh(game),
                |Fresh(game), means| game.prove_target(&means.budget).map(Target::<P>),
                |target| target.map(|it| it.0),
            ));
        }
    }
}
