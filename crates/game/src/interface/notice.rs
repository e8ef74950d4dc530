//! Short messages that come and go by themselves, and never take input.

use std::time::Duration;

use bevy::prelude::*;

use super::art::width_of;
use super::screen::Screen;
use super::theme::Role;
use super::ui::{Layer, Ui, column, text};
use crate::platform::frames::Redraw;
use crate::platform::schedule::Phase;

const MOST_AT_ONCE: usize = 3;
const MOST_CHARACTERS: usize = 320;

/// A short message for the player.
#[derive(Message, Clone, Debug)]
pub struct Notice {
    text: String,
    is_problem: bool,
}

impl Notice {
    /// Shown for a few seconds, or until other news comes.
    pub fn news(text: String) -> Self {
        Self { text, is_problem: false }
    }

    /// Takes away any news that is showing, once it is no longer true.
    pub(crate) fn dismissal() -> Self {
        Self::news(String::new())
    }

    /// News that must be read, and so stays as long as a problem does.
    pub(crate) fn caution(text: String) -> Self {
        Self { text, is_problem: true }
    }

    /// Shown for longer, and logged.
    pub fn problem(text: String) -> Self {
        warn!("{text}");
        Self { text, is_problem: true }
    }

    fn lifetime(&self) -> Duration {
        Duration::from_secs(if self.is_problem { 12 } else { 4 })
    }
}

/// The notices on screen, each with when it goes, once it has been shown.
#[derive(Resource, Default)]
struct Showing(Vec<(Notice, Option<Duration>)>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().init_resource::<Showing>().add_systems(
        Update,
        (take_notices.after(Phase::Describe), show_notices.in_set(Phase::Compose)).chain(),
    );
}

/// While the game is loading too, when nothing can be shown yet.
fn take_notices(mut arrivals: MessageReader<Notice>, mut showing: ResMut<Showing>) {
    let showing = &mut showing.0;
    for notice in arrivals.read() {
        // News replaces news that has been seen; problems stay to be read.
        showing.retain(|(older, until)| {
            (older.is_problem || until.is_none()) && older.text != notice.text
        });
        if notice.text.is_empty() {
            showing.retain(|(older, _)| older.is_problem);
        } else if notice.is_problem
            || showing.iter().filter(|it| it.1.is_none()).count() < MOST_AT_ONCE
        {
            showing.push((notice.clone(), None));
        }
    }
    showing.drain(..showing.len().saturating_sub(MOST_AT_ONCE));
}

fn show_notices(
    mut showing: ResMut<Showing>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut redraw: ResMut<Redraw>,
    mut ui: Ui,
) {
    let (now, showing) = (time.elapsed(), &mut showing.0);
    showing.retain_mut(|(notice, until)| *until.get_or_insert(now + notice.lifetime()) > now);
    let Some(first_to_go) = showing.iter().filter_map(|&(_, until)| until).min() else { return };
    redraw.wake_in(first_to_go - now);

    // Clear of a board's tip, and of the buttons at the foot of a page.
    let whole = Rect::from_corners(Vec2::ZERO, ui.layout.canvas).inflate(-8.0);
    let (area, end) = match screen.has_board() {
        true => (ui.layout.board, JustifyContent::End),
        false => (Rect { min: whole.min + Vec2::Y * 48.0, ..whole }, JustifyContent::Start),
    };
    let cards = showing.iter().map(|(notice, _)| {
        let edge = if notice.is_problem { Role::Bad } else { Role::Highlight };
        let words = text(&notice.text, 16.0)
            .at_most(MOST_CHARACTERS)
            .centred_text()
            .breaking_anywhere()
            .width(
                (width_of(&notice.text, false) * 16.0 * ui.layout.text_boost + 4.0)
                    .min(area.width() - 36.0)
                    .min(520.0),
            );
        column([words]).fill(Role::Well).border(edge).radius(12.0).padding(12.0, 6.0).live()
    });
    let stack = column(cards).gap(6.0).align(AlignItems::Center).justify(end);
    ui.show(Layer::Notices, stack.at(area));
}
