//! What a mission still lacks.

use super::bits::Bits;
use super::tiles::Tiles;
use crate::star_pop::{Colour, Game, Goal, Tile};

/// Each count is 0 once its goal is met, so that positions with one future are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Needs {
    pub stones: u16,
    pub gems: u16,
    pub colours: [u16; Colour::COUNT],
    /// The size of the group to pop.
    pub group: u16,
    pub clear: bool,
    /// The final score to reach.
    pub score: u32,
}

impl Needs {
    pub fn of(game: &Game) -> Self {
        // No board has as many tiles as the largest count.
        let short = |count: u32| u16::try_from(count).unwrap_or(u16::MAX);
        let mut needs = Self::default();
        for progress in game.progress() {
            let missing = short(progress.missing());
            match progress.goal {
                Goal::Stones(_) => needs.stones = missing,
                Goal::Gems(_) => needs.gems = missing,
                Goal::Colour(colour, _) => needs.colours[colour.index()] = missing,
                Goal::Group(size) => needs.group = if missing > 0 { short(size) } else { 0 },
                Goal::Clear => needs.clear = true,
                Goal::Score(score) => needs.score = score,
            }
        }
        needs
    }

    pub fn note_group(&mut self, size: u32) {
        if size >= self.group.into() {
            self.group = 0;
        }
    }

    pub fn note_gems(&mut self, count: u32) {
        self.gems = self.gems.saturating_sub(count as u16);
    }

    pub fn note_removal<const N: usize>(&mut self, tiles: &Tiles<N>, gone: Bits<N>) {
        let colours = Colour::all().map(Tile::Plain).zip(&mut self.colours);
        for (tile, missing) in colours.chain([(Tile::Stone, &mut self.stones)]) {
            if *missing > 0 {
                *missing = missing.saturating_sub((tiles.of(tile) & gone).count() as u16);
            }
        }
    }

    /// The tiles that the counted goals lack.
    pub fn tiles(&self) -> u32 {
        self.colours.iter().chain([&self.stones, &self.gems]).map(|&count| u32::from(count)).sum()
    }
}
