//! Proves the pars of boards that do not ship with us, in the background and one at a time.

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::Budget;
use serde::{Deserialize, Serialize};

use super::shareable::Shareable;
use crate::interface::screen::Page;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::platform::work::{Work, register};
use crate::play::board::conditions::on_page;
use crate::play::board::playable::{load_game, save_game};
use crate::play::session::messages::GameChanged;
use crate::play::session::shown::OwnGame;

const TIME_FOR_A_BOARD: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub(crate) struct Pars<P: Shareable> {
    /// By the board's category. `None` could not be proven.
    known: HashMap<String, Option<[u32; 3]>>,
    /// The first board that was asked about in this frame and is not known.
    wanted: Option<(String, P)>,
    proving: String,
    proof: Option<Job<Option<[u32; 3]>>>,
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

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct ProvePar<P: Shareable>(
    #[serde(serialize_with = "save_game", deserialize_with = "load_game")] P,
);

impl<P: Shareable> Work for ProvePar<P> {
    type Output = Option<[u32; 3]>;

    fn run(self, budget: Budget, _: &dyn Fn()) -> Self::Output {
        self.0.prove_target(&budget).as_ref().map(P::star_marks)
    }
}

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    register::<ProvePar<P>>();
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

fn withhold_par<P: Shareable>(mut changes: MessageReader<GameChanged<P>>, mut play: OwnGame<P>) {
    if changes.read().any(|change| matches!(change, GameChanged::Began)) && play.origin.is_outside()
    {
        play.star_marks = None;
    }
}

fn ask_for_par<P: Shareable>(mut play: OwnGame<P>, mut pars: ResMut<Pars<P>>) {
    if play.origin.is_outside() && play.star_marks.is_none() {
        let marks = pars.marks(&play.heading.category, &play.game);
        play.reborrow().map_unchanged(|play| &mut play.star_marks).set_if_neq(marks);
    }
}

fn collect_proof<P: Shareable>(mut pars: ResMut<Pars<P>>) {
    if let Some(marks) = Job::finished(&mut pars.proof) {
        let category = std::mem::take(&mut pars.proving);
        pars.known.insert(category, marks);
    }
}

fn start_proof<P: Shareable>(mut pars: ResMut<Pars<P>>, redraw: Res<Redraw>) {
    match pars.wanted.take() {
        None => pars.proof = None,
        Some((category, _)) if pars.proof.is_some() && category == pars.proving => {}
        Some((category, game)) => {
            pars.proving = category;
            pars.proof =
                Some(Job::start(&redraw, TIME_FOR_A_BOARD, ProvePar(game), std::convert::identity));
        }
    }
}
