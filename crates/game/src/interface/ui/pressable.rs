//! What makes a widget a button.

use std::sync::Arc;

use bevy::prelude::*;

use crate::interface::theme::Role;

/// Takes the world, and how far across the widget the pointer is.
type Action = Arc<dyn Fn(&mut World, f32) + Send + Sync>;

#[derive(Component, Clone)]
pub(crate) struct Pressable {
    pub(super) action: Action,
    pub is_enabled: bool,
    pub is_preferred: bool,
    pub scrubs: bool,
    /// The colour of the ring that shows the focus.
    pub(super) ring: Role,
}

impl Pressable {
    pub(super) fn new(action: Action) -> Self {
        Self { action, is_enabled: true, is_preferred: false, scrubs: false, ring: Role::Text }
    }
}
