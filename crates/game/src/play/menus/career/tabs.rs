//! What the pages of the Progress door share.

use bevy::prelude::*;

use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::{Ui, Widget, page_with_foot, tab_bar, tab_button, tabbed_header};
use crate::play::board::playable::Playable;
use crate::tr;

pub(super) const WIDTH: f32 = 900.0;

const TABS: [(Page, &str); 4] = [
    (Page::Overview, "overview"),
    (Page::Finished, "finished-games"),
    (Page::Records, "records"),
    (Page::Achievements, "statistics"),
];

/// The page `shown`, under the tabs. It fills the window's height, so that they never move.
pub(super) fn career_page<P: Playable>(
    shown: Page,
    body: Widget,
    foot: Option<Widget>,
    ui: &Ui,
) -> Widget {
    let tab = |(page, key): (Page, &str)| {
        tab_button(tr!(ui.locale, key), page == shown).sends(Go::Instead(Screen::Of(P::ID, page)))
    };
    let header = tabbed_header(tr!(ui.locale, "door-progress"), tab_bar(TABS.map(tab)), &ui.layout);
    page_with_foot(WIDTH, [header, body], foot).at_full_height()
}
