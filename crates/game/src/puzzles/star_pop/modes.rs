//! Free play and Endless: the boards that Star Pop deals for itself.

use puzzle_core::star_pop::{Collapse, Deal, Endless, Game, Rules, Scoring};
use puzzle_core::{Argument, Phrase, Size};
use serde::{Deserialize, Serialize};

use super::sprinkle::Sprinkle;
use crate::prelude::*;

pub(super) const SETUP: Page = Page::Own("setup");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Free { choices: Choices, seed: u64 },
    Endless(Endless),
}

/// What the player chooses for free play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub width: usize,
    pub height: usize,
    pub colours: usize,
    #[serde(with = "super::stored_rules")]
    pub rules: Rules,
    pub clearable: bool,
    #[serde(default)]
    pub sprinkle: Sprinkle,
}

impl Default for Choices {
    fn default() -> Self {
        let Deal { size, colours, .. } = Deal::default();
        Self {
            width: size.width(),
            height: size.height(),
            colours,
            rules: Rules::default(),
            clearable: false,
            sprinkle: Sprinkle::Plain,
        }
    }
}

impl Choices {
    fn game(&self, seed: u64) -> Result<Game, Phrase> {
        let mut deal = Deal::default();
        (deal.size, deal.colours) =
            (Size::new(self.width, self.height).map_err(|error| error.message())?, self.colours);
        deal.specials = self.sprinkle.on(deal.size);
        let board = if self.clearable {
            deal.clearable(seed).map(|(board, _)| board)
        } else {
            deal.board(seed)
        };
        Ok(Game::new(board.map_err(|error| error.message())?, self.rules))
    }
}

pub(super) fn scoring_name(scoring: Scoring) -> Phrase {
    phrase!(format!("star-pop-rules-{}", scoring.name()))
}

pub(super) fn collapse_name(collapse: Collapse) -> Phrase {
    phrase!(format!("star-pop-collapse-{}", collapse.name()))
}

impl Mode {
    /// With a seed short enough to read out.
    pub fn free(choices: Choices) -> Self {
        Self::Free { choices, seed: rand::random_range(0..1_000_000) }
    }

    pub fn new_run() -> Self {
        Self::Endless(Endless::new(rand::random()))
    }

    pub fn run(&self) -> Option<&Endless> {
        if let Self::Endless(run) = self { Some(run) } else { None }
    }

    pub(super) fn game(&self) -> Result<Game, Phrase> {
        match self {
            Self::Free { choices, seed } => choices.game(*seed),
            Self::Endless(run) => run.game_with_rescues().map_err(|error| error.message()),
        }
    }

    pub(super) fn heading(&self) -> Heading {
        let (choices, seed) = match self {
            Self::Free { choices, seed } => (choices, seed),
            Self::Endless(run) => {
                let mut heading = Heading::new("endless", phrase!("star-pop-endless"));
                heading.subtitle = phrase!("star-pop-stage", stage = run.stage());
                return heading;
            }
        };
        let &Choices { width, height, colours, rules, clearable, sprinkle } = choices;
        let (scoring, collapse) = (rules.scoring.name(), rules.collapse.name());
        let kind = if clearable { "clearable" } else { "random" };
        let mut category = format!("free/{width}x{height}/{colours}/{scoring}/{collapse}/{kind}");
        // Plain boards keep the tables that they had before there were special tiles.
        if sprinkle != Sprinkle::Plain || rules.boosters {
            category += &format!("/{}/{}", sprinkle.id(), rules.boosters);
        }
        let (size, scoring, collapse) = (
            format!("{width}×{height}"),
            scoring_name(rules.scoring),
            collapse_name(rules.collapse),
        );
        let setting = phrase!("star-pop-setting", size, colours, rules = &scoring, collapse, kind);
        let specials = (sprinkle != Sprinkle::Plain).then(|| sprinkle.name());
        let parts = [setting]
            .into_iter()
            .chain(specials)
            .chain(rules.boosters.then(|| phrase!("star-pop-boosters")));
        let mut heading = Heading::new(category, phrase!("star-pop"));
        heading.category_name = Phrase::verbatim(Argument::list(Phrase::verbatim(" · "), parts));
        heading.subtitle = phrase!("star-pop-deal", rules = scoring, seed = seed.to_string());
        heading
    }
}
