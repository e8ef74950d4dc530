//! What a screen reader is told. None of it runs until one has asked.

mod outline;
mod tree;

use accesskit::Action;
use bevy::a11y::ActionRequest;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;

pub use self::tree::Announcement;
pub(crate) use self::tree::SpokenBoard;
use super::ui::{Activated, Pressable};
use crate::platform::accessibility::is_read_aloud;
use crate::platform::schedule::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Announcement>()
        .init_resource::<SpokenBoard>()
        .add_systems(Update, obey.in_set(Phase::Gather).run_if(on_message::<ActionRequest>))
        .add_systems(
            PostUpdate,
            tree::describe.after(bevy::ui::UiSystems::Layout).run_if(is_read_aloud),
        );
}

fn obey(
    mut requests: MessageReader<ActionRequest>,
    buttons: Query<(), With<Pressable>>,
    (mut focus, mut is_visible): (ResMut<InputFocus>, ResMut<InputFocusVisible>),
    mut commands: Commands,
) {
    for request in requests.read() {
        let entity = Entity::try_from_bits(request.target_node.0);
        match (request.action, entity.filter(|&entity| buttons.contains(entity))) {
            (Action::Click, Some(entity)) => commands.trigger(Activated { entity, across: 0.0 }),
            (Action::Focus, Some(entity)) => {
                focus.set(entity, FocusCause::Navigated);
                is_visible.0 = true;
            }
            // The board has the keys when no widget has.
            (Action::Focus, None) => focus.clear(),
            _ => {}
        }
    }
}
