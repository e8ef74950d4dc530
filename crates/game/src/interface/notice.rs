//! Short messages that come and go by themselves, and never take input.

use std::time::Duration;

use bevy::prelude::*;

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

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_systems(Update, show_notices.in_set(Phase::Compose));
}

fn show_notices(
    mut arrivals: MessageReader<Notice>,
    mut showing: Local<Vec<(Notice, Duration)>>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut redraw: ResMut<Redraw>,
    mut ui: Ui,
) {
    let now = time.elapsed();
    for notice in arrivals.read() {
        // News replaces news; problems stay to be read.
        showing.retain(|(older, _)| older.is_problem && older.text != notice.text);
        showing.push((notice.clone(), now + notice.lifetime()));
    }
    let surplus = showing.len().saturating_sub(MOST_AT_ONCE);
    showing.drain(..surplus);
    showing.retain(|&(_, until)| until > now);
    let Some(first_to_go) = showing.iter().map(|&(_, until)| until).min() else { return };
    redraw.wake_in(first_to_go - now);

    let area = match screen.has_board() {
        true => ui.layout.board.union(ui.layout.caption),
        false => Rect::from_corners(Vec2::ZERO, ui.layout.canvas).inflate(-8.0),
    };
    let cards = showing.iter().map(|(notice, _)| {
        let edge = if notice.is_problem { Role::Bad } else { Role::Highlight };
        let words = text(&notice.text, 16.0)
            .at_most(MOST_CHARACTERS)
            .centred_text()
            .breaking_anywhere()
            .with_node(|node| node.max_width = px((area.width() - 36.0).min(520.0)));
        column([words]).fill(Role::Well).border(edge).radius(12.0).padding(12.0, 6.0).live()
    });
    let stack = column(cards).gap(6.0).align(AlignItems::Center).justify(JustifyContent::End);
    ui.show(Layer::Notices, stack.at(area));
}
