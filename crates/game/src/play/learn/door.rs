//! What the pages of the Learn door share.

use bevy::prelude::*;

use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::{
    Layer, MenuItem, Slot, Ui, Widget, page_header, page_with_foot, tab_bar, tab_button,
    tabbed_header,
};
use crate::play::board::playable::Playable;
use crate::tr;

pub(super) const WIDTH: f32 = 720.0;

/// Offers the tab of `page`, while any page of the door is showing.
pub(super) fn offer_tab<P: Playable>(
    page: Page,
    item: MenuItem,
    key: &'static str,
) -> impl Fn(Res<State<Screen>>, Ui) {
    move |screen, mut ui| {
        if let Screen::Of(id, shown @ (Page::Lessons | Page::Training)) = **screen
            && id == P::ID
        {
            let tab = tab_button(tr!(ui.locale, key), shown == page)
                .sends(Go::Instead(Screen::Of(P::ID, page)));
            ui.offer(Slot::Learn, item, tab);
        }
    }
}

/// Call it in [`Phase::Compose`], when the tabs have been offered.
pub(super) fn show_learning(body: Widget, foot: Option<Widget>, ui: &mut Ui) {
    let (tabs, title) = (ui.gather(Slot::Learn, []), tr!(ui.locale, "door-learn"));
    let header = if tabs.len() > 1 {
        tabbed_header(title, tab_bar(tabs), &ui.layout)
    } else {
        page_header(title)
    };
    ui.show(Layer::Page, page_with_foot(WIDTH, [header, body], foot).at_full_height());
}
