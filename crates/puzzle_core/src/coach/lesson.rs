//! A course of lessons.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use crate::{Coached, Phrase};

/// A puzzle with a course.
pub trait Taught: Coached {
    /// Its lessons, in the order to take them. This may take a moment.
    fn course() -> Vec<Lesson<Self>>;
}

/// One idea, and the exercises that teach it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "P: Serialize + DeserializeOwned")]
#[non_exhaustive]
pub struct Lesson<P: Coached> {
    /// What progress is kept under.
    pub id: String,
    /// Its name.
    pub title: Phrase,
    /// The idea in a sentence, which stays in view through the lesson.
    pub idea: Phrase,
    /// Its exercises. One that begins where the one before it ended follows without a pause.
    pub exercises: Vec<Exercise<P>>,
}

impl<P: Coached> Lesson<P> {
    /// A lesson of `exercises`, in their order.
    pub fn new(id: &str, title: Phrase, idea: Phrase, exercises: Vec<Exercise<P>>) -> Self {
        Self { id: id.to_owned(), title, idea, exercises }
    }

    /// A lesson whose texts are `PUZZLE-lesson-ID` for its title, and `PUZZLE-lesson-ID-idea`.
    pub fn named(id: &str, exercises: Vec<Exercise<P>>) -> Self {
        let title = format!("{}-lesson-{id}", P::ID);
        let idea = Phrase::new(format!("{title}-idea"));
        Self::new(id, Phrase::new(title), idea, exercises)
    }
}
