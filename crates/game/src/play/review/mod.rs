//! Going back over a game. The review borrows the [`Play`]: stepping through it is undo and redo.

mod chart;
mod panel;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Advice, Direction, Review};

use super::advisor::{Advisor, Suggestion, TABLE_TIME};
use super::moves::{Changed, Request};
use super::session::Play;
use super::starting::SetAside;
use super::{Playable, on, under};
use crate::shell::idle::Pace;
use crate::shell::input::Input;
use crate::shell::job::Job;
use crate::shell::keys::Shortcut;
use crate::shell::screen::{Dialog, Go, Page, Screen};
use crate::shell::{Phase, Respond, Step};

/// The positions of a game share this time, within the limits for each.
const ANALYSIS_TIME: Duration = Duration::from_secs(8);
const TIME_FOR_A_POSITION: [Duration; 2] = [Duration::from_millis(20), Duration::from_millis(250)];

#[derive(Resource)]
pub(crate) struct Reviewing<P: Playable> {
    /// The game as the player left it.
    pub(super) original: Play<P>,
    analysis: Option<Job<Option<Review<P::Move>>>>,
    positions_done: Arc<AtomicUsize>,
    pub review: Option<Review<P::Move>>,
    /// The move at which the board left the game, to follow the better line.
    branch: Option<usize>,
    is_taken_over: bool,
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Browse {
    Back,
    Forward,
    To(usize),
    BetterLine,
    TakeOver,
}

impl<P: Playable> Reviewing<P> {
    fn length(&self) -> usize {
        self.original.game.moves().len()
    }

    /// What the player's move at `index` lost, and what was better.
    fn mistake_at(&self, index: usize) -> Option<(u32, &Advice<P::Move>)> {
        let review = self.review.as_ref()?;
        let mistake = review.mistakes.iter().find(|mistake| mistake.index == index)?;
        Some((mistake.cost, review.advice[index].as_ref()?))
    }
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let screen = Screen::Of(P::ID, Page::Review);
    app.add_message::<Browse>()
        .add_systems(OnEnter(screen), begin::<P>)
        .add_systems(OnExit(screen), end::<P>)
        .add_systems(
            Respond,
            (browse_by_keys, browse::<P>)
                .chain()
                .in_set(Step::Controls)
                .run_if(under::<P>(Page::Review, Dialog::None)),
        )
        .add_systems(Update, follow::<P>.in_set(Phase::Think).run_if(on::<P>(Page::Review)))
        .add_systems(
            Update,
            panel::show::<P>.in_set(Phase::Describe).run_if(on::<P>(Page::Review)),
        );
}

fn begin<P: Playable>(
    mut play: ResMut<Play<P>>,
    advisor: Res<Advisor<P>>,
    pace: Res<Pace>,
    mut commands: Commands,
) {
    // Whatever is played after this has had the benefit of the solver's moves.
    play.help.hints = true;
    let positions_done = Arc::<AtomicUsize>::default();
    let (coach, game, done, waker) =
        (advisor.coach.clone(), play.game.clone(), positions_done.clone(), pace.waker());
    let [least, most] = TIME_FOR_A_POSITION;
    let time_each = (ANALYSIS_TIME / (game.moves().len() as u32 + 1)).clamp(least, most);
    let analysis = Job::spawn(&pace, TABLE_TIME, move |budget| {
        coach.prepare(&game, &budget);
        coach.review(&game, &budget.with_time(time_each), || {
            done.fetch_add(1, Ordering::Relaxed);
            waker.wake();
        })
    });
    let original = play.clone();
    commands.insert_resource(Reviewing {
        original,
        analysis: Some(analysis),
        positions_done,
        review: None,
        branch: None,
        is_taken_over: false,
    });
}

fn end<P: Playable>(world: &mut World) {
    let Some(reviewing) = world.remove_resource::<Reviewing<P>>() else { return };
    world.resource_mut::<Suggestion<P>>().0 = None;
    let mut play = world.resource_mut::<Play<P>>();
    // A paste can have started another game meanwhile.
    if play.id == reviewing.original.id && !reviewing.is_taken_over {
        *play = reviewing.original;
    }
    world.write_message(Changed::<P>::Jumped);
}

fn browse_by_keys(input: Res<Input>, mut requests: MessageWriter<Browse>) {
    requests.write(match *input {
        Input::Key(Shortcut::Arrow(Direction::Left) | Shortcut::Undo) => Browse::Back,
        Input::Key(Shortcut::Arrow(Direction::Right) | Shortcut::Redo) => Browse::Forward,
        Input::Key(Shortcut::Arrow(Direction::Up)) => Browse::To(0),
        Input::Key(Shortcut::Arrow(Direction::Down)) => Browse::To(usize::MAX),
        Input::Key(Shortcut::Hint) => Browse::BetterLine,
        Input::Key(Shortcut::Confirm { by_enter: false }) => Browse::Forward,
        Input::Key(Shortcut::Confirm { by_enter: true }) => Browse::TakeOver,
        _ => return,
    });
}

fn browse<P: Playable>(
    mut browsing: MessageReader<Browse>,
    mut reviewing: ResMut<Reviewing<P>>,
    mut play: ResMut<Play<P>>,
    mut requests: MessageWriter<Request<P>>,
    mut changes: MessageWriter<Changed<P>>,
    mut aside: ResMut<SetAside<P>>,
    mut go: MessageWriter<Go>,
) {
    let Some(&request) = browsing.read().last() else { return };
    let here = play.game.moves().len();
    match (request, reviewing.branch) {
        (Browse::Forward, branch) if branch.is_some() || here < reviewing.length() => {
            _ = requests.write(Request::Redo)
        }
        (Browse::Back, None) => _ = requests.write(Request::Undo),
        (Browse::To(moves), None) if moves.min(reviewing.length()) == here => {}
        (Browse::To(moves), _) | (Browse::Back | Browse::BetterLine, Some(moves)) => {
            *play = reviewing.original.clone();
            play.seek(moves.min(reviewing.length()));
            reviewing.branch = None;
            changes.write(Changed::Jumped);
        }
        (Browse::BetterLine, None) => {
            if let Some((_, better)) = reviewing.mistake_at(here) {
                play.undone = better.line.iter().rev().cloned().collect();
                reviewing.branch = Some(here);
                requests.write(Request::Redo);
            }
        }
        (Browse::TakeOver, branch) => {
            if branch.is_some() {
                play.help.others_moves = true;
                play.undone.clear();
                // No redo leads back to the player's own moves from here.
                if reviewing.original.is_unfinished() {
                    *aside = SetAside { play: Some(reviewing.original.clone()), is_fresh: false };
                }
            }
            reviewing.is_taken_over = true;
            go.write(Go::Back);
        }
        (Browse::Forward, _) => {}
    }
}

fn follow<P: Playable>(
    mut reviewing: ResMut<Reviewing<P>>,
    play: Res<Play<P>>,
    mut suggestion: ResMut<Suggestion<P>>,
) {
    if let Some(review) = Job::finished(&mut reviewing.analysis) {
        reviewing.review = review;
    }
    let better = match reviewing.branch {
        Some(_) => play.undone.last(),
        None => reviewing
            .mistake_at(play.game.moves().len())
            .and_then(|(_, better)| better.line.first()),
    };
    suggestion.0 = better.map(|better| (better.clone(), P::HINT_STAGES));
}
