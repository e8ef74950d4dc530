//! Rules in the player's files, under the names that board text gives them. For `#[serde(with)]`.

use std::num::NonZeroUsize;

use puzzle_core::star_pop::{Collapse, Colour, Goal, Rules, Scoring};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Names {
    scoring: String,
    collapse: String,
    limit: Option<NonZeroUsize>,
    #[serde(default)]
    boosters: bool,
    #[serde(default)]
    mission: Vec<StoredGoal>,
}

#[derive(Serialize, Deserialize)]
enum StoredGoal {
    Stones(u32),
    Gems(u32),
    /// By its mark in board text.
    Colour(usize, u32),
    Group(u32),
    Clear,
    Score(u32),
}

impl StoredGoal {
    fn of(goal: Goal) -> Option<Self> {
        Some(match goal {
            Goal::Stones(count) => Self::Stones(count),
            Goal::Gems(count) => Self::Gems(count),
            Goal::Colour(colour, count) => Self::Colour(colour.index() + 1, count),
            Goal::Group(size) => Self::Group(size),
            Goal::Clear => Self::Clear,
            Goal::Score(score) => Self::Score(score),
            _ => return None,
        })
    }

    fn goal(self) -> Option<Goal> {
        Some(match self {
            Self::Stones(count) => Goal::Stones(count),
            Self::Gems(count) => Goal::Gems(count),
            Self::Colour(digit, count) => Goal::Colour(Colour::new(digit.checked_sub(1)?)?, count),
            Self::Group(size) => Goal::Group(size),
            Self::Clear => Goal::Clear,
            Self::Score(score) => Goal::Score(score),
        })
    }
}

pub(super) fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
    let (scoring, collapse) = (rules.scoring.name().into(), rules.collapse.name().into());
    let mission = rules.mission.goals().filter_map(StoredGoal::of).collect();
    Names { scoring, collapse, limit: rules.limit, boosters: rules.boosters, mission }
        .serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
    let Names { scoring, collapse, limit, boosters, mission } = Names::deserialize(deserializer)?;
    let unknown = |name: &str| Error::custom(format!("there is no rule named {name:?}"));
    let mut rules = Rules::default();
    rules.scoring =
        *Scoring::ALL.iter().find(|it| it.name() == scoring).ok_or_else(|| unknown(&scoring))?;
    rules.collapse =
        *Collapse::ALL.iter().find(|it| it.name() == collapse).ok_or_else(|| unknown(&collapse))?;
    (rules.limit, rules.boosters) = (limit, boosters);
    let mission: Option<_> = mission.into_iter().map(StoredGoal::goal).collect();
    rules.mission = mission.ok_or_else(|| Error::custom("a colour is from 1 to 9"))?;
    Ok(rules)
}
