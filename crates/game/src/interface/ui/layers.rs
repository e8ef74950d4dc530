//! The widgets that systems ask for in one frame.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::slots::{MenuItem, Slot};
use super::widget::Widget;
use crate::interface::art::Canvas;
use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::prompts::Prompts;
use crate::interface::scenery::WantedScene;

/// From the back to the front.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[non_exhaustive]
pub enum Layer {
    /// The screen's own widgets.
    Page,
    /// Labels over the board, which take no input.
    Tooltip,
    /// The open dialog.
    Dialog,
    /// Passing messages.
    Notices,
    /// The debug overlay.
    Debug,
}

impl Layer {
    pub(super) const ALL: [Self; 5] =
        [Self::Page, Self::Tooltip, Self::Dialog, Self::Notices, Self::Debug];
}

/// The widgets that have been asked for in this frame, by layer.
#[derive(Resource, Default)]
pub(super) struct Wanted(pub [Vec<Widget>; Layer::ALL.len()]);

#[derive(Resource, Default)]
struct Offers(Vec<(Slot, MenuItem, Widget)>);

/// What a system needs to describe widgets.
#[derive(SystemParam)]
pub struct Ui<'w> {
    /// The language to describe them in.
    pub locale: Res<'w, Locale>,
    /// The room that there is.
    pub layout: Res<'w, Layout>,
    pub(crate) prompts: Prompts<'w>,
    wanted: ResMut<'w, Wanted>,
    offers: ResMut<'w, Offers>,
    scene: ResMut<'w, WantedScene>,
}

impl Ui<'_> {
    /// Shows `widget` for this frame.
    pub fn show(&mut self, layer: Layer, widget: Widget) {
        let widget = if self.layout.is_compact { widget.compacted() } else { widget };
        self.wanted.0[layer as usize].push(widget.with_larger_text(self.layout.text_boost));
    }

    /// Puts this [`scene`](Canvas::scene) behind everything for this frame, in place of `<ID>-scene`.
    pub fn scene(&mut self, id: &'static str) {
        self.paint_scene(id, move |canvas| canvas.scene(id));
    }

    /// Like [`scene`](Self::scene), for any painting of 1100 by 760 that `subject` tells from others.
    pub fn paint_scene(
        &mut self,
        subject: impl std::hash::Hash,
        paint: impl Fn(&mut Canvas) + Send + Sync + 'static,
    ) {
        self.scene.set(subject, Box::new(paint));
    }

    /// Offers `widget` to whichever page has `slot` in this frame.
    pub(crate) fn offer(&mut self, slot: Slot, item: MenuItem, widget: Widget) {
        self.offers.0.push((slot, item, widget));
    }

    pub(crate) fn has_offer(&self, slot: Slot, item: MenuItem) -> bool {
        self.offers.0.iter().any(|offer| (offer.0, offer.1) == (slot, item))
    }

    /// A page's `own` widgets among those that were offered to `slot`, in its order.
    pub(crate) fn gather(
        &mut self,
        slot: Slot,
        own: impl IntoIterator<Item = (MenuItem, Widget)>,
    ) -> Vec<Widget> {
        let offered = self.offers.0.extract_if(.., |offer| offer.0 == slot);
        let mut all: Vec<_> = offered.map(|(_, item, widget)| (item, widget)).chain(own).collect();
        all.sort_by_key(|&(item, _)| item);
        all.into_iter().map(|(_, widget)| widget).collect()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wanted>()
        .init_resource::<Offers>()
        .add_systems(First, |mut offers: ResMut<Offers>| offers.0.clear());
}
