//! The board that is being entered, its history, and whether it can be solved.

use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::teaching::Remark;
use puzzle_core::{Budget, Cell, phrase};
use serde::{Deserialize, Serialize};

use super::entry::BoardEntry;
use super::entry::Enterable;
use crate::interface::layout::Layout;
use crate::interface::screen::{Page, Screen};
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::platform::work::{Work, register};
use crate::play::board::playable::Dealt;
use crate::play::games::dealer::ready;
use crate::play::games::starting::Open;
use crate::play::session::origin::Label;
use crate::play::session::origin::Origin;
use crate::play::session::state::{Session, board_id};

const CHECKING_TIME: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub(crate) struct Entering<P: Enterable> {
    pub entry: P::Entry,
    pub(super) earlier: Vec<P::Entry>,
    /// The entry as it was before the stroke or the drag that is under way.
    pub(super) before_drag: Option<P::Entry>,
    /// The cells that the reader of a picture was not sure of, and the player has not touched.
    pub doubtful: Vec<Cell>,
    /// The game that the next two are about.
    checked: Option<P>,
    obstacle: Option<Remark>,
    check: Option<Job<Option<Remark>>>,
}

impl<P: Enterable> Entering<P> {
    /// A change that can be undone.
    pub(super) fn change(&mut self, change: impl FnOnce(&P::Entry) -> P::Entry) {
        let before = self.before_drag.take().unwrap_or_else(|| self.entry.clone());
        self.entry = change(&before);
        self.earlier.extend((self.entry != before).then_some(before));
    }

    /// Shows what a change would come to, in place of what was last tried.
    pub(super) fn try_out(&mut self, change: impl FnOnce(&P::Entry) -> P::Entry) {
        self.entry = change(self.before_drag.get_or_insert_with(|| self.entry.clone()));
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The game to solve, or else what stands in the way, and whether that is a fault.
    pub fn game(&self) -> Result<P, (Remark, bool)> {
        let game = self.entry.game().map_err(|remark| (remark, false))?;
        match self.obstacle.clone().filter(|_| self.checked.as_ref() == Some(&game)) {
            Some(obstacle) => Err((obstacle, true)),
            None if game.is_over() => Err((phrase!(format!("{}-entry-over", P::ID)).into(), false)),
            None => Ok(game),
        }
    }
}

#[derive(Event, Clone)]
pub(super) enum Edit<P: Enterable> {
    Choose(<P::Entry as BoardEntry>::Choice),
    /// Carries a choice to this place in the window, and perhaps lets go of it.
    Carry(<P::Entry as BoardEntry>::Choice, Vec2, bool),
    Resize(isize, isize),
    Undo,
    Empty,
    Solve,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Check<P: Enterable>(P);

impl<P: Enterable> Work for Check<P> {
    type Output = Option<Remark>;

    fn run(self, budget: Budget, _: &dyn Fn()) -> Self::Output {
        self.0.obstacle(&budget)
    }
}

/// A run condition: the board is being entered, by hand or beside its picture.
pub(super) fn is_entering<P: Enterable>(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Of(id, Page::Enter | Page::Picture) if id == P::ID)
}

pub(super) fn plugin<P: Enterable>(app: &mut App) {
    register::<Check<P>>();
    let entering = Entering::<P> {
        entry: default(),
        earlier: Vec::new(),
        before_drag: None,
        doubtful: Vec::new(),
        checked: None,
        obstacle: None,
        check: None,
    };
    app.insert_resource(entering)
        .add_observer(edit::<P>)
        .add_systems(Update, check::<P>.in_set(Phase::Think).run_if(is_entering::<P>));
}

fn edit<P: Enterable>(
    edit: On<Edit<P>>,
    mut entering: ResMut<Entering<P>>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    match &*edit {
        Edit::Choose(choice) => entering.change(|entry| entry.chosen(choice, None)),
        Edit::Carry(choice, at, is_dropped) => {
            let cell = layout.fit(entering.entry.size(), P::BORDER).cell_at(*at);
            let put = |entry: &P::Entry| {
                cell.map_or_else(|| entry.clone(), |cell| entry.chosen(choice, Some(cell)))
            };
            if *is_dropped { entering.change(put) } else { entering.try_out(put) }
        }
        &Edit::Resize(columns, rows) => {
            entering.change(|entry| entry.resized(columns, rows).unwrap_or_else(|| entry.clone()))
        }
        Edit::Undo => {
            entering.entry = entering.earlier.pop().unwrap_or_else(|| entering.entry.clone())
        }
        Edit::Empty => {
            entering.change(BoardEntry::emptied);
            entering.doubtful.clear();
        }
        Edit::Solve => {
            let Ok(game) = entering.game() else { return };
            let heading = Label::default()
                .heading::<P>(&Origin::Entered, format!("entered/{:016x}", board_id(&game)));
            let session = Session::new(Dealt::new(game), Origin::Entered, heading);
            commands
                .write_message(Open::Category(session.heading.category.clone(), ready(session)));
        }
    }
}

fn check<P: Enterable>(mut entering: ResMut<Entering<P>>, redraw: Res<Redraw>) {
    let game = entering.entry.game().ok();
    if game != entering.checked {
        entering.check = game
            .clone()
            .map(|game| Job::start(&redraw, CHECKING_TIME, Check(game), std::convert::identity));
        (entering.checked, entering.obstacle) = (game, None);
    }
    if let Some(obstacle) = Job::finished(&mut entering.check) {
        entering.obstacle = obstacle;
    }
}
