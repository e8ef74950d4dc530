//! Where a board came from, and so what it is called.

use chrono::NaiveDate;
use puzzle_core::{Phrase, Words, phrase};
use serde::{Deserialize, Serialize};

use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::{Heading, NoBoard, Playable};

/// Where a board came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Origin<M> {
    /// A level that ships with the game, by its id.
    Level(String),
    Daily(NaiveDate),
    Mode(M),
    /// A file, a code or one of the player's own levels.
    Given,
    /// A level of one of the player's packs, by the name of its file.
    Pack {
        file: String,
        place: usize,
        is_last: bool,
    },
    Editor,
    /// A board from elsewhere, whose answer the player is following.
    Entered,
}

/// What is known of a board that does not ship with the game, in its author's own words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Label {
    pub name: Words,
    pub note: Words,
    /// The name of its pack, and how many levels that has.
    pub pack: Option<(Words, usize)>,
    /// It came with somebody's moves.
    pub is_shared_game: bool,
    /// It came as a share code.
    pub is_shared: bool,
}

/// All that a [`Heading`] is worked out from. It holds no text of ours, so any language can word it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Source {
    /// With a mode as text, so that the journal need know no puzzle.
    pub origin: Origin<String>,
    pub category: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<Box<Label>>,
}

impl<M> Origin<M> {
    /// Whether the board's target is somebody else's word.
    pub fn is_outside(&self) -> bool {
        matches!(self, Self::Given | Self::Pack { .. })
    }

    fn with_mode<N, E>(&self, change: impl FnOnce(&M) -> Result<N, E>) -> Result<Origin<N>, E> {
        Ok(match self {
            Self::Level(id) => Origin::Level(id.clone()),
            &Self::Daily(day) => Origin::Daily(day),
            Self::Mode(mode) => Origin::Mode(change(mode)?),
            Self::Given => Origin::Given,
            &Self::Pack { ref file, place, is_last } => {
                Origin::Pack { file: file.clone(), place, is_last }
            }
            Self::Editor => Origin::Editor,
            Self::Entered => Origin::Entered,
        })
    }
}

impl Source {
    pub fn new<M: Serialize>(
        origin: &Origin<M>,
        category: String,
        label: Option<Box<Label>>,
    ) -> Self {
        Self { origin: origin.with_mode(ron::to_string).unwrap_or(Origin::Given), category, label }
    }

    /// The source of a shipped level or a day's board, which their categories alone give.
    pub fn of_category(category: &str) -> Option<Self> {
        let origin = match category.split_once('/')? {
            ("level", id) => Origin::Level(id.into()),
            ("daily", day) => Origin::Daily(day.parse().ok()?),
            _ => return None,
        };
        Some(Self { origin, category: category.into(), label: None })
    }

    pub fn origin<P: Playable>(&self) -> Result<Origin<P::Mode>, NoBoard> {
        match successor_of(P::FORMER_LEVELS, &self.category) {
            Some(id) => Ok(Origin::Level(id.into())),
            None => self.origin.with_mode(|mode| ron::from_str(mode)).map_err(NoBoard::because),
        }
    }

    pub fn heading<P: Playable>(&self, catalogue: &Catalogue<P>) -> Heading {
        match self.origin::<P>().unwrap_or(Origin::Given) {
            Origin::Level(id) => catalogue.get(&id).map_or_else(
                || Heading::new(level_category(&id), Phrase::verbatim(&id)),
                |level| level.heading.clone(),
            ),
            Origin::Daily(day) => day_heading(day),
            Origin::Mode(mode) => P::heading(&mode),
            origin => {
                self.label.clone().unwrap_or_default().heading::<P>(&origin, self.category.clone())
            }
        }
    }
}

impl Label {
    pub fn heading<P: Playable>(&self, origin: &Origin<P::Mode>, category: String) -> Heading {
        let subtitle = match (origin, &self.pack) {
            (Origin::Entered, _) => phrase!(P::ID),
            (Origin::Editor, _) => phrase!("test-play"),
            (Origin::Pack { place, .. }, Some((pack, count))) => {
                phrase!("level-of", pack, number = place.saturating_add(1), count = *count)
            }
            _ if self.is_shared_game => phrase!("shared-game"),
            _ if self.is_shared => phrase!("shared-level"),
            _ => phrase!("own-board"),
        };
        let title = match origin {
            _ if !self.name.is_empty() => self.name.clone().into(),
            Origin::Pack { place, .. } => phrase!("level-number", number = place.saturating_add(1)),
            Origin::Entered => phrase!("door-solve"),
            _ => phrase!(P::ID),
        };
        Heading { subtitle, note: self.note.clone().into(), ..Heading::new(category, title) }
    }
}

pub(crate) fn level_category(id: &str) -> String {
    format!("level/{id}")
}

pub(crate) fn day_category(day: NaiveDate) -> String {
    format!("daily/{day}")
}

pub(crate) fn day_heading(day: NaiveDate) -> Heading {
    Heading {
        category_name: phrase!("daily-of", day = day.to_string()),
        subtitle: Phrase::verbatim(day.to_string()),
        ..Heading::new(day_category(day), phrase!("daily"))
    }
}

/// The level that has taken the place of the one whose table is `category`, if any has.
pub(crate) fn successor_of(
    former_levels: &[(&str, &'static str)],
    category: &str,
) -> Option<&'static str> {
    let id = category.strip_prefix("level/")?;
    former_levels.iter().find(|(former, _)| *former == id).map(|&(_, present)| present)
}
