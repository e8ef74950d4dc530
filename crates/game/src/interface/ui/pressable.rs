//! What makes a widget a button.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::action::Action;
use crate::interface::theme::Role;

#[derive(Component, Reflect, Clone)]
#[reflect(Component, opaque)]
pub(crate) struct Pressable {
    pub(super) response: Response,
    pub is_enabled: bool,
    pub is_preferred: bool,
    /// The colour of the ring that shows the focus.
    pub(super) ring: Role,
    /// Follows a press that leaves the widget: where it is in the window, and whether it has been let go.
    pub(super) carry: Option<Arc<dyn Fn(Vec2, bool) -> Action + Send + Sync>>,
    /// Stands for what is written on it, and when that came to be there.
    pub(super) face: (u64, Duration),
}

#[derive(Clone)]
pub(super) enum Response {
    /// A field only takes the focus.
    None,
    Press(Action),
    /// All through a drag, by how far across the widget the pointer is, from 0 to 1.
    Scrub(Arc<dyn Fn(f32) -> Action + Send + Sync>),
}

impl Pressable {
    pub(super) fn new(response: Response) -> Self {
        Self {
            response,
            is_enabled: true,
            is_preferred: false,
            ring: Role::Text,
            carry: None,
            face: default(),
        }
    }

    pub fn scrubs(&self) -> bool {
        matches!(self.response, Response::Scrub(_))
    }
}
