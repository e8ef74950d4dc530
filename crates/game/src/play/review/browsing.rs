//! The review borrows the [`Play`]: stepping through it is undo and redo.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Advice, Direction, Review};

use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::platform::frames::Redraw;
use crate::platform::input::Input;
use crate::platform::job::Job;
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::coach::advisor::{Advisor, TABLE_TIME};
use crate::play::coach::coachable::Coachable;
use crate::play::coach::hints::Suggestion;
use crate::play::conditions::{on_page, under};
use crate::play::moves::{GameChanged, Request};
use crate::play::session::{Borrowed, Play};
use crate::play::starting::Open;

/// The positions of a game share this time, within the limits for each.
const ANALYSIS_TIME: Duration = Duration::from_secs(8);
const TIME_FOR_A_POSITION: [Duration; 2] = [Duration::from_millis(20), Duration::from_millis(250)];

#[derive(Resource)]
pub(crate) struct Reviewing<P: Coachable> {
    /// The game as the player left it.
    original: Play<P>,
    analysis: Option<Job<Option<Review<P::Move>>>>,
    pub(super) positions_done: Arc<AtomicUsize>,
    pub review: Option<Review<P::Move>>,
    /// The move at which the board left the game, to follow the better line.
    pub(super) branch: Option<usize>,
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Browse {
    Back,
    Forward,
    To(usize),
    BetterLine,
    TakeOver,
}

impl<P: Coachable> Reviewing<P> {
    pub(super) fn length(&self) -> usize {
        self.original.game.moves().len()
    }

    /// What the player's move at `index` lost, and what was better.
    pub(super) fn mistake_at(&self, index: usize) -> Option<(u32, &Advice<P::Move>)> {
        let review = self.review.as_ref()?;
        let mistake = review.mistakes.iter().find(|mistake| mistake.index == index)?;
        Some((mistake.cost, review.advice[index].as_ref()?))
    }
}

pub(super) fn plugin<P: Coachable>(app: &mut App) {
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
        .add_systems(Update, follow::<P>.in_set(Phase::Think).run_if(on_page::<P>(Page::Review)));
}

fn begin<P: Coachable>(
    mut play: ResMut<Play<P>>,
    advisor: Res<Advisor<P>>,
    redraw: Res<Redraw>,
    mut commands: Commands,
) {
    // Whatever is played after this has had the benefit of the solver's moves.
    play.help.hints = true;
    let positions_done = Arc::<AtomicUsize>::default();
    let (coach, game, done, waker) =
        (advisor.coach.clone(), play.game.clone(), positions_done.clone(), redraw.waker());
    let [least, most] = TIME_FOR_A_POSITION;
    let time_each = (ANALYSIS_TIME / (game.moves().len() as u32 + 1)).clamp(least, most);
    let analysis = Job::spawn(&redraw, TABLE_TIME, move |budget| {
        coach.prepare(&game, &budget);
        coach.review(&game, &budget.with_time(time_each), || {
            done.fetch_add(1, Ordering::Relaxed);
            waker.wake();
        })
    });
    let original = play.clone();
    commands.insert_resource(Borrowed(play.clone()));
    commands.insert_resource(Reviewing {
        original,
        analysis: Some(analysis),
        positions_done,
        review: None,
        branch: None,
    });
}

fn end<P: Coachable>(world: &mut World) {
    world.remove_resource::<Reviewing<P>>();
    world.resource_mut::<Suggestion<P>>().0 = None;
    // It is not given back if it was taken over, or another game has been started meanwhile.
    if let Some(Borrowed::<P>(original)) = world.remove_resource() {
        world.insert_resource(original);
    }
    world.write_message(GameChanged::<P>::Jumped);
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

fn browse<P: Coachable>(
    mut browsing: MessageReader<Browse>,
    mut reviewing: ResMut<Reviewing<P>>,
    mut play: ResMut<Play<P>>,
    mut requests: MessageWriter<Request<P>>,
    mut changes: MessageWriter<GameChanged<P>>,
    mut commands: Commands,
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
            changes.write(GameChanged::Jumped);
        }
        (Browse::BetterLine, None) => {
            if let Some((_, better)) = reviewing.mistake_at(here) {
                play.undone = better.line.iter().rev().cloned().collect();
                reviewing.branch = Some(here);
                requests.write(Request::Redo);
            }
        }
        (Browse::TakeOver, None) => {
            commands.remove_resource::<Borrowed<P>>();
            commands.write_message(Go::Back);
        }
        // No redo leads back to the player's own moves from here, so their game stays as it is.
        (Browse::TakeOver, Some(_)) => {
            let mut taken = Play { undone: Vec::new(), file: String::new(), ..play.clone() };
            taken.help.others_moves = true;
            commands.write_message(Open::Game(Box::new(taken)));
        }
        (Browse::Forward, _) => {}
    }
}

fn follow<P: Coachable>(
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
