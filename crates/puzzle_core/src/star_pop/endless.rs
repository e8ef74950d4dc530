//! Endless: board after board against a rising target, with props earned by good play.

use serde::{Deserialize, Serialize};

use super::{Deal, DealError, Game, Move, Rules, Scoring};
use crate::Puzzle;
use crate::seeded::Seeded;

/// How many of each prop a player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Props {
    /// Each removes one tile.
    pub hammers: u8,
    /// Each repaints one tile.
    pub brushes: u8,
    /// Each rearranges the board.
    pub shuffles: u8,
}

/// A run, as it stands at the start of one of its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endless {
    seed: u64,
    stage: u16,
    banked: u32,
    props: Props,
}

impl Endless {
    /// A board that scores this much earns a hammer.
    pub const HAMMER_SCORE: u32 = 2500;
    /// A board that scores this much earns a brush.
    pub const BRUSH_SCORE: u32 = 3500;
    /// A board that ends with no more tiles than this earns a shuffle.
    pub const SHUFFLE_TILES: usize = 3;
    const MOST_OF_A_PROP: u8 = 9;

    /// A run at its first board, with one of each prop to try.
    pub fn new(seed: u64) -> Self {
        Self { seed, stage: 1, banked: 0, props: Props { hammers: 1, brushes: 1, shuffles: 1 } }
    }

    /// The number of this board, from 1.
    pub fn stage(&self) -> u32 {
        self.stage.into()
    }

    /// The total that this board must end on for the run to go on. The first board asks for 1000,
    /// the second for 1800 more, and each later one for 100 more than the one before.
    pub fn target(&self) -> u32 {
        let later = u64::from(self.stage.saturating_sub(1));
        u32::try_from(1000 + 1750 * later + 50 * later * later).unwrap_or(u32::MAX)
    }

    /// This board, before its first move.
    pub fn game(&self) -> Result<Game, DealError> {
        let seed = Seeded::new(self.seed).next_u64().wrapping_add(self.stage.into());
        let rules = Rules { scoring: Scoring::Popstar, ..Rules::default() };
        Ok(Game::new(Deal::default().board(seed)?, rules))
    }

    /// Like [`Endless::game`], but a prop can still save the board when no group is left.
    pub fn game_with_rescues(&self) -> Result<Game, DealError> {
        let game = self.game()?;
        Ok(Game::new(game.start().clone(), Rules { rescues: true, ..game.rules() }))
    }

    /// Whether `game` has ended short of the target, with a prop in hand that it can still use.
    ///
    /// A brush counts only where it can make a group.
    pub fn can_rescue(&self, game: &Game) -> bool {
        let (props, board) = (self.props(game), game.board());
        let allows = |action| game.preview(action).is_some();
        let paints_a_pair = |(cell, _)| {
            let mut colours = board.beside(cell).filter_map(|next| board.colour_at(next));
            colours.any(|colour| allows(Move::Brush(cell, colour)))
        };
        game.is_over()
            && self.total(game) < self.target()
            && (props.hammers > 0 && board.tiles().any(|(cell, _)| allows(Move::Hammer(cell)))
                || props.brushes > 0 && board.colours().any(paints_a_pair)
                || props.shuffles > 0 && allows(Move::Shuffle(0)))
    }

    /// The run's total, with `game` as its present board.
    pub fn total(&self, game: &Game) -> u32 {
        self.banked.saturating_add(game.score())
    }

    /// The props that `game` has not yet used.
    pub fn props(&self, game: &Game) -> Props {
        let mut props = self.props;
        for action in game.moves() {
            let stock = match action {
                Move::Pop(_) => continue,
                Move::Hammer(_) => &mut props.hammers,
                Move::Brush(..) => &mut props.brushes,
                Move::Shuffle(_) => &mut props.shuffles,
            };
            *stock = stock.saturating_sub(1);
        }
        props
    }

    /// The props that a finished board has earned.
    pub fn earned(game: &Game) -> Props {
        Props {
            hammers: (game.score() >= Self::HAMMER_SCORE).into(),
            brushes: (game.score() >= Self::BRUSH_SCORE).into(),
            shuffles: (game.board().remaining() <= Self::SHUFFLE_TILES).into(),
        }
    }

    /// The run at its next board, once `game` has ended on or above the target.
    pub fn next(&self, game: &Game) -> Option<Self> {
        if !game.is_over() || self.total(game) < self.target() {
            return None;
        }
        let add = |held: u8, earned: u8| held.saturating_add(earned).min(Self::MOST_OF_A_PROP);
        let (left, earned) = (self.props(game), Self::earned(game));
        let props = Props {
            hammers: add(left.hammers, earned.hammers),
            brushes: add(left.brushes, earned.brushes),
            shuffles: add(left.shuffles, earned.shuffles),
        };
        Some(Self { stage: self.stage.checked_add(1)?, banked: self.total(game), props, ..*self })
    }
}
