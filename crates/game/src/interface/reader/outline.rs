//! The widgets as a screen reader meets them: a list of controls and phrases, in reading order.

use accesskit::{Action, Node as SpokenNode, Role, Toggled};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::EditableText;

use crate::interface::locale::Locale;
use crate::interface::ui::{Alias, Pressable, Spoken};
use crate::tr;

#[derive(Default)]
pub(super) struct Outline {
    pub nodes: Vec<(Entity, SpokenNode)>,
    /// The texts to announce when they are new.
    pub live: Vec<String>,
}

#[derive(SystemParam)]
pub(super) struct Widgets<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    spoken: Query<'w, 's, &'static Spoken>,
    texts: Query<'w, 's, &'static Text>,
    fields: Query<'w, 's, &'static EditableText>,
    buttons: Query<'w, 's, &'static Pressable>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    locale: Res<'w, Locale>,
}

impl Widgets<'_, '_> {
    /// Adds `entity` and all within it. `phrase` is that of the widget that it is a part of.
    pub fn add(&self, entity: Entity, phrase: Option<&str>, outline: &mut Outline) {
        let plain = Spoken::default();
        let spoken = self.spoken.get(entity).unwrap_or(&plain);
        if let Ok(button) = self.buttons.get(entity) {
            return outline.nodes.push((entity, self.control(entity, button, spoken, phrase)));
        }
        let is_whole = spoken.is_phrase || spoken.is_live || spoken.name.is_some();
        let own = (phrase.is_none() && (is_whole || self.texts.contains(entity)))
            .then(|| self.words(entity));
        if let Some(words) = own.as_ref().filter(|words| !words.is_empty()) {
            outline.live.extend(spoken.is_live.then(|| words.clone()));
            let mut label = self.node(entity, Role::Label);
            label.set_value(words.as_str());
            outline.nodes.push((entity, label));
        }
        for child in self.children_of(entity) {
            self.add(child, phrase.or(own.as_deref()), outline);
        }
    }

    fn control(
        &self,
        entity: Entity,
        button: &Pressable,
        spoken: &Spoken,
        phrase: Option<&str>,
    ) -> SpokenNode {
        let mut node = self.node(entity, Role::Button);
        node.set_label(joined(phrase.map(str::to_owned).into_iter().chain([self.words(entity)])));
        if let Ok(field) = self.fields.get(entity) {
            node.set_role(Role::TextInput);
            node.set_value(field.value().to_string());
        }
        // A chart only repeats what the buttons beside it do.
        if button.scrubs() {
            node.set_role(Role::Image);
            return node;
        }
        node.add_action(Action::Focus);
        match button.is_enabled {
            true => node.add_action(Action::Click),
            false => node.set_disabled(),
        }
        if let Some(is_chosen) = spoken.is_chosen {
            node.set_toggled(Toggled::from(is_chosen));
        }
        node
    }

    fn node(&self, entity: Entity, role: Role) -> SpokenNode {
        let mut node = SpokenNode::new(role);
        if let Ok((computed, place)) = self.places.get(entity) {
            node.set_bounds(bounds(Rect::from_center_size(place.translation, computed.size)));
        }
        node
    }

    /// All the text within a widget, but for that of the buttons in it.
    fn words(&self, entity: Entity) -> String {
        match (self.spoken.get(entity).ok().and_then(|it| it.name.as_ref()), self.texts.get(entity))
        {
            (Some(Alias::Words(words)), _) => words.clone(),
            (Some(&Alias::Text(key, count)), _) => tr!(self.locale, key, count = count),
            (None, Ok(text)) => text.0.clone(),
            (None, Err(_)) => {
                let parts = self.children_of(entity).filter(|&it| !self.buttons.contains(it));
                joined(parts.map(|part| self.words(part)))
            }
        }
    }

    fn children_of(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        self.children.get(entity).into_iter().flat_map(|children| children.iter())
    }
}

/// With commas, at which a voice pauses.
fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}

/// From physical pixels.
pub(super) fn bounds(area: Rect) -> accesskit::Rect {
    let (min, max) = (area.min.as_dvec2(), area.max.as_dvec2());
    accesskit::Rect::new(min.x, min.y, max.x, max.y)
}
