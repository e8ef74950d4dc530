//! What the core says, and how it comes to be in a language.
//!
//! Errors, notes and reasons turn into a [`Phrase`], which is in no language. [`Texts`] words it
//! from the Fluent files in `assets/locales/<language>/`. [`Words`] is what an author wrote.

mod authored;
mod display;
mod phrase;
mod texts;

pub use authored::Words;
pub(crate) use phrase::phrase_enum;
pub use phrase::{Argument, Phrase};
pub use texts::Texts;
