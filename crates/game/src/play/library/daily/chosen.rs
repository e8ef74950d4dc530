//! The day that the Daily door is showing, and its board.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use chrono::NaiveDate;

use super::board::{Daily, MakeDay};
use crate::interface::screen::{Page, Screen};
use crate::platform::clock::today;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;

#[derive(Resource)]
pub(super) struct Chosen<P> {
    pub day: NaiveDate,
    /// Once it has been made.
    pub board: Option<P>,
    making: Option<Job<Option<P>>>,
}

#[derive(Event, Clone)]
pub(crate) struct ChooseDay<P>(pub NaiveDate, pub PhantomData<P>);

pub(super) fn plugin<P: Daily>(app: &mut App) {
    app.insert_resource(Chosen::<P> { day: NaiveDate::MIN, board: None, making: None })
        .add_observer(choose_day::<P>)
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Home)), |mut chosen: ResMut<Chosen<P>>| {
            chosen.day = NaiveDate::MIN
        })
        .add_systems(OnEnter(Screen::Of(P::ID, Page::Daily)), choose_first::<P>)
        .add_systems(Update, collect::<P>.in_set(Phase::Gather).run_if(on_page::<P>(Page::Daily)));
}

/// Today, unless the player is coming back from another day's game.
fn choose_first<P: Daily>(chosen: Res<Chosen<P>>, mut commands: Commands) {
    if chosen.day == NaiveDate::MIN {
        commands.trigger(ChooseDay::<P>(today(), PhantomData));
    }
}

fn choose_day<P: Daily>(
    choice: On<ChooseDay<P>>,
    redraw: Res<Redraw>,
    mut chosen: ResMut<Chosen<P>>,
) {
    let day = choice.0.min(today());
    let making = Job::start(&redraw, Duration::MAX, MakeDay::<P>(day, PhantomData), |dealt| {
        Some(dealt.ok()?.game)
    });
    *chosen = Chosen { day, board: None, making: Some(making) };
}

fn collect<P: Daily>(mut chosen: ResMut<Chosen<P>>) {
    if let Some(board) = Job::finished(&mut chosen.making) {
        chosen.board = board;
    }
}
