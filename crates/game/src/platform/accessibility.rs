//! The link to screen readers, through the AccessKit adapter that Bevy gives the window.

use accesskit::TreeUpdate;
use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;
#[cfg(not(target_family = "wasm"))]
use bevy::winit::accessibility::WinitActionRequestHandlers;

use super::frames::Redraw;

/// All that a screen reader is told in this frame. Its root has the id of the window's entity.
#[derive(Resource, Default)]
pub(crate) struct SpokenTree(pub Option<TreeUpdate>);

/// A run condition: a screen reader has asked for the window's contents.
pub(crate) fn is_read_aloud(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

pub(super) fn plugin(app: &mut App) {
    // Bevy's own tree has its nodes in no order, and would leave out the board.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    // Requests are collected after `Update`, so it takes another frame to answer them.
    let answer_soon = |mut redraw: ResMut<Redraw>| redraw.draw_again();
    app.init_resource::<SpokenTree>()
        .add_message::<ActionRequest>()
        .add_systems(Last, publish.run_if(resource_changed::<SpokenTree>))
        .add_systems(
            PostUpdate,
            answer_soon
                .after(bevy::a11y::AccessibilitySystems::Update)
                .run_if(on_message::<ActionRequest>),
        );
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Update, wake_for_readers.run_if(has_window.and_then(run_once)));
}

fn publish(tree: Res<SpokenTree>, _main_thread: NonSendMarker) {
    let Some(tree) = &tree.0 else { return };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        adapters.values_mut().for_each(|adapter| adapter.update_if_active(|| tree.clone()));
    });
}

#[cfg(not(target_family = "wasm"))]
fn has_window(requests: Option<Res<WinitActionRequestHandlers>>) -> bool {
    requests.is_some_and(|requests| !requests.is_empty())
}

/// Bevy notes a reader's arrival and its requests on another thread, and causes no frame for them.
#[cfg(not(target_family = "wasm"))]
fn wake_for_readers(
    requested: Res<AccessibilityRequested>,
    requests: Res<WinitActionRequestHandlers>,
    redraw: Res<Redraw>,
) {
    use std::time::Duration;

    let (requested, waker) = (requested.clone(), redraw.waker());
    let queues: Vec<_> = requests.values().cloned().collect();
    std::thread::spawn(move || {
        while !requested.get() {
            std::thread::sleep(Duration::from_secs(1));
        }
        waker.wake();
        loop {
            std::thread::sleep(Duration::from_millis(50));
            if queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty())) {
                waker.wake();
            }
        }
    });
}
