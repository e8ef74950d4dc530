//! Free play and Endless: the boards that Star Pop deals for itself.

use puzzle_core::star_pop::{Collapse, Deal, Endless, Game, Rules, Scoring};
use puzzle_core::{Size, Words};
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
    fn game(&self, seed: u64) -> Result<Game, Words> {
        let mut deal = Deal::default();
        (deal.size, deal.colours) =
            (Size::new(self.width, self.height).map_err(|error| error.words())?, self.colours);
        deal.specials = self.sprinkle.on(deal.size);
        let board = if self.clearable {
            deal.clearable(seed).map(|(board, _)| board)
        } else {
            deal.board(seed)
        };
        Ok(Game::new(board.map_err(|error| error.words())?, self.rules))
    }
}

pub(super) fn scoring_name(scoring: Scoring, locale: &Locale) -> String {
    tr!(locale, format!("star-pop-rules-{}", scoring.name()))
}

pub(super) fn collapse_name(collapse: Collapse, locale: &Locale) -> String {
    tr!(locale, format!("star-pop-collapse-{}", collapse.name()))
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

    pub(super) fn game(&self) -> Result<Game, Words> {
        match self {
            Self::Free { choices, seed } => choices.game(*seed),
            Self::Endless(run) => run.game_with_rescues().map_err(|error| error.words()),
        }
    }

    pub(super) fn heading(&self) -> Heading {
        match self {
            Self::Endless(run) => {
                let title = in_both_languages(|locale| tr!(locale, "star-pop-endless"));
                let mut heading = Heading::new("endless", title);
                heading.subtitle =
                    in_both_languages(|locale| tr!(locale, "star-pop-stage", stage = run.stage()));
                heading
            }
            Self::Free { choices, seed } => {
                let Choices { width, height, colours, rules, clearable, sprinkle } = choices;
                let (scoring, collapse) = (rules.scoring.name(), rules.collapse.name());
                let kind = if *clearable { "clearable" } else { "random" };
                let category_name = in_both_languages(|locale| {
                    let (scoring, collapse) = (
                        scoring_name(rules.scoring, locale),
                        collapse_name(rules.collapse, locale),
                    );
                    let size = format!("{width}×{height}");
                    let mut name = tr!(
                        locale,
                        "star-pop-setting",
                        size = size,
                        colours = *colours,
                        rules = scoring,
                        collapse = collapse,
                        kind = kind
                    );
                    let specials = (*sprinkle != Sprinkle::Plain).then(|| sprinkle.name(locale));
                    let boosters = rules.boosters.then(|| tr!(locale, "star-pop-boosters"));
                    name.extend(
                        specials.into_iter().chain(boosters).map(|extra| format!(" · {extra}")),
                    );
                    name
                });
                let mut category =
                    format!("free/{width}x{height}/{colours}/{scoring}/{collapse}/{kind}");
                // Plain boards keep the tables that they had before there were special tiles.
                if *sprinkle != Sprinkle::Plain || rules.boosters {
                    category += &format!("/{}/{}", sprinkle.id(), rules.boosters);
                }
                let mut heading =
                    Heading::new(category, in_both_languages(|locale| tr!(locale, "star-pop")));
                heading.category_name = category_name;
                heading.subtitle = in_both_languages(|locale| {
                    tr!(
                        locale,
                        "star-pop-deal",
                        rules = scoring_name(rules.scoring, locale),
                        seed = seed.to_string()
                    )
                });
                heading
            }
        }
    }
}
