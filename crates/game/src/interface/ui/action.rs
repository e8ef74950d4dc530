//! What a button or a key does: it sends a message, or triggers an event for an observer.

use std::sync::Arc;

use bevy::prelude::*;
use puzzle_core::Phrase;

/// A message or an event, ready to be sent any number of times.
#[derive(Clone)]
pub(crate) struct Action(Arc<dyn Fn(&mut Commands) + Send + Sync>);

/// Asks the player before `action` is taken.
#[derive(Event, Resource, Clone)]
pub(crate) struct Question {
    pub warning: Warning,
    pub action: Action,
}

/// What an action would cost.
#[derive(Clone)]
pub(crate) struct Warning {
    pub text: Phrase,
    /// The key of the label of the button that goes ahead.
    pub go_ahead: &'static str,
}

impl Action {
    pub fn sending(message: impl Message + Clone) -> Self {
        Self(Arc::new(move |commands| _ = commands.write_message(message.clone())))
    }

    pub fn triggering<E: for<'a> Event<Trigger<'a>: Default> + Clone>(event: E) -> Self {
        Self(Arc::new(move |commands| commands.trigger(event.clone())))
    }

    /// With a `warning`, the player is asked first.
    #[must_use]
    pub fn after(self, warning: Option<Warning>) -> Self {
        match warning {
            Some(warning) => Self::triggering(Question { warning, action: self }),
            None => self,
        }
    }

    pub fn take(&self, commands: &mut Commands) {
        self.0(commands);
    }
}
