//! What a puzzle says about itself, and the stage that its board stands on.

pub(crate) mod catalogue;
pub(crate) mod conditions;
pub(crate) mod playable;
pub(crate) mod registry;
pub(crate) mod stage;
