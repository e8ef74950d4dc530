//! What a screen reader makes of a widget, beyond the text that is in it.

use bevy::prelude::*;

#[derive(Component, Reflect, Clone, Default, PartialEq)]
#[reflect(Component, opaque)]
pub(crate) struct Spoken {
    /// Said in place of all the text within it.
    pub name: Option<Alias>,
    /// Whether it is the chosen one, if it is one of several to choose from.
    pub is_chosen: Option<bool>,
    /// Whether its text is said as one phrase, and begins the name of each button in it.
    pub is_phrase: bool,
    /// Whether it is announced when it appears or changes.
    pub is_live: bool,
    /// Whether it must be read or pressed now, and so be in view.
    pub is_essential: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Alias {
    Words(String),
    /// The text with this key, given this `$count`.
    Text(&'static str, usize),
}
