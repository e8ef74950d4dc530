//! A course of lessons.

use super::Exercise;
use crate::{Coached, Words};

/// A puzzle with a course.
pub trait Taught: Coached {
    /// Its lessons, in the order to take them. This may take a moment.
    fn course() -> Vec<Lesson<Self>>;
}

/// One idea, and the exercises that teach it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lesson<P: Coached> {
    /// What progress is kept under.
    pub id: String,
    /// Its name.
    pub title: Words,
    /// The idea in a sentence, which stays in view through the lesson.
    pub idea: Words,
    /// Its exercises. One that begins where the one before it ended follows without a pause.
    pub exercises: Vec<Exercise<P>>,
}

impl<P: Coached> Lesson<P> {
    /// A lesson of `exercises`, in their order.
    pub fn new(id: &str, title: Words, idea: Words, exercises: Vec<Exercise<P>>) -> Self {
        Self { id: id.to_owned(), title, idea, exercises }
    }
}
