//! The editor's buttons for a mission.

use puzzle_core::star_pop::{Colour, Goal};

use super::draft::Painting;
use super::mission::colour_name;
use crate::prelude::*;

/// Asks for as many as the board turns out to have.
const ALL: u32 = u32::MAX;
const TILE_COUNTS: [u32; 8] = [ALL, 6, 8, 10, 12, 15, 20, 25];
const GROUP_SIZES: [u32; 9] = [0, 6, 8, 10, 12, 15, 20, 25, 30];
const SCORES: [u32; 12] = [0, 100, 200, 500, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 6000];

/// What the buttons show of a mission. Of several colours they change the first.
#[derive(Default)]
struct Asked {
    stones: u32,
    gems: u32,
    colour: Option<(Colour, u32)>,
    group: u32,
    clear: bool,
    score: u32,
}

impl Painting {
    fn asked(&self) -> Asked {
        let mut asked = Asked::default();
        for goal in self.rules.mission.goals() {
            match goal {
                Goal::Stones(count) => asked.stones = count,
                Goal::Gems(count) => asked.gems = count,
                Goal::Colour(colour, count) => _ = asked.colour.get_or_insert((colour, count)),
                Goal::Group(size) => asked.group = size,
                Goal::Clear => asked.clear = true,
                Goal::Score(score) => asked.score = score,
                _ => {}
            }
        }
        asked
    }

    fn asking(&self, goals: impl IntoIterator<Item = Goal>) -> Self {
        self.with_rules(|rules| rules.mission = rules.mission.goals().chain(goals).collect())
    }

    /// Steps through the colours on the board, and then to none.
    fn with_next_colour(&self) -> Self {
        let (present, count) = self.asked().colour.unzip();
        let next = self.colours().into_iter().find(|&colour| Some(colour) > present);
        let dropped = present.map(|colour| Goal::Colour(colour, 0));
        self.asking(
            dropped.into_iter().chain(next.map(|it| Goal::Colour(it, count.unwrap_or(ALL)))),
        )
    }

    fn with_clearing_switched(&self) -> Self {
        if !self.asked().clear {
            return self.asking([Goal::Clear]);
        }
        self.with_rules(|rules| {
            rules.mission = rules.mission.goals().filter(|&goal| goal != Goal::Clear).collect();
        })
    }

    pub(super) fn mission_options(&self, locale: &Locale) -> Vec<DraftOption<Self>> {
        let asked = self.asked();
        let label = |key: &str, count: u32| {
            let count = match count {
                0 => tr!(locale, "star-pop-ask-off"),
                ALL => tr!(locale, "star-pop-ask-all"),
                count => grouped(count),
            };
            tr!(locale, format!("star-pop-ask-{key}"), count = count)
        };
        let (colour, tiles) = asked.colour.unzip();
        let colour =
            colour.map_or_else(|| tr!(locale, "star-pop-ask-off"), |it| colour_name(it, locale));
        vec![
            DraftOption::Button(label("stones", asked.stones), |it| {
                it.asking([Goal::Stones(if it.asked().stones == 0 { ALL } else { 0 })])
            }),
            DraftOption::Button(label("gems", asked.gems), |it| {
                it.asking([Goal::Gems(if it.asked().gems == 0 { ALL } else { 0 })])
            }),
            DraftOption::Button(
                tr!(locale, "star-pop-ask-colour", colour = colour),
                Self::with_next_colour,
            ),
            DraftOption::Stepper(label("tiles", tiles.unwrap_or(0)), |it, by| {
                match it.asked().colour {
                    Some((colour, count)) => {
                        it.asking([Goal::Colour(colour, cycled(&TILE_COUNTS, count, by))])
                    }
                    None => it.with_next_colour(),
                }
            }),
            DraftOption::Stepper(label("group", asked.group), |it, by| {
                it.asking([Goal::Group(cycled(&GROUP_SIZES, it.asked().group, by))])
            }),
            DraftOption::Stepper(label("score", asked.score), |it, by| {
                it.asking([Goal::Score(cycled(&SCORES, it.asked().score, by))])
            }),
            DraftOption::Button(
                label("clear", if asked.clear { ALL } else { 0 }),
                Self::with_clearing_switched,
            ),
            DraftOption::Button(tr!(locale, "star-pop-ask-done"), |it| Self {
                shows_mission: false,
                ..it.clone()
            }),
        ]
    }
}
