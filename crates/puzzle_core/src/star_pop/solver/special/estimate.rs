//! How promising a position looks: the points that its colours may yet give, less its distance
//! from the mission. All of it is counted in squares, the points of a group of n being n².

use super::bits::Bits;
use super::position::Position;
use super::table::Table;
use crate::Seeded;
use crate::star_pop::{Colour, Tile};

/// What one pass of the search cares for. No one taste suits every board, so passes differ.
#[derive(Clone, Copy, Debug)]
pub(super) struct Taste {
    /// The colour that it saves up for one great group.
    pub saved: Option<Colour>,
    /// The share of its square that the saved colour is expected to give, and each other one.
    pub hope: [f32; 2],
    /// How fast that falls with each further clump, for the saved colour and the others.
    pub scatter: [f32; 2],
    /// The cost of each clump, and the further cost of one that is a single tile.
    pub clump: f32,
    pub single: f32,
    /// The worth of a rocket or bomb in hand.
    pub explosive: f32,
    /// The cost of each step between here and the mission.
    pub urgency: f32,
}

impl Taste {
    pub const USUAL: Self = Self {
        saved: None,
        hope: [1.0, 0.5],
        scatter: [0.05, 0.3],
        clump: 4.0,
        single: 4.0,
        explosive: 30.0,
        urgency: 12.0,
    };

    /// Near the usual taste. Until some line finishes the mission, most put it above points.
    pub fn random(saved: Option<Colour>, is_mission_safe: bool, random: &mut Seeded) -> Self {
        let mut near = |usual: f32, octaves: f32| {
            usual * (octaves * (random.below(2001) as f32 / 1000.0 - 1.0)).exp2()
        };
        let usual = Self::USUAL;
        Self {
            saved,
            hope: usual.hope.map(|hope| near(hope, 0.3)),
            scatter: usual.scatter.map(|scatter| near(scatter, 1.0)),
            clump: near(usual.clump, 1.0),
            single: near(usual.single, 1.0),
            explosive: near(usual.explosive, 1.0),
            urgency: near(usual.urgency * if is_mission_safe { 1.0 } else { 8.0 }, 2.5),
        }
    }

    #[inline(never)]
    pub fn value<const N: usize>(&self, position: &Position<N>, table: &Table<N>) -> f32 {
        let (tiles, scoring) = (&position.tiles, table.rules.scoring);
        let square = (scoring.points(12) - scoring.points(10)) as f32 / 44.0;
        let rainbows = tiles.of(Tile::Rainbow);
        // With few moves left there is no time to gather what is scattered.
        let haste = position.moves_left.map_or(0.0, |moves| 2.0 / f32::from(moves).powi(2));
        let (mut promise, mut clumps, mut singles) = (0.0, 0.0, 0.0);
        for &colour in &table.colours {
            let own = tiles.of(colour.into());
            if own.any() {
                let (count, pieces) = clumps_of(own | rainbows, table);
                let rank = usize::from(self.saved != Some(colour));
                let spread = (self.scatter[rank] + haste) * (pieces - 1.0).max(0.0);
                promise += self.hope[rank] * count * count / (1.0 + spread);
                clumps += pieces;
                singles += (own & !table.beside(own | rainbows)).count() as f32;
            }
        }
        let gems = tiles.of(Tile::Gem);
        if gems.any() {
            let worth = scoring.points(Tile::GEM_WORTH) as f32 / square;
            let share = |spot| 1.0 / (1.0 + (0.04 + haste) * (spot % table.stride) as f32);
            promise += worth * gems.ones().map(share).sum::<f32>();
        }
        let stones = tiles.of(Tile::Stone).count() as f32;
        let mess = self.clump * (clumps + stones) + self.single * (singles + stones);
        let in_hand = self.explosive * tiles.explosives().count() as f32 / (1.0 + 2.0 * haste);
        let untidiness = if position.needs.clear { clumps + singles / 2.0 + stones } else { 0.0 };
        position.points as f32 / square + promise + in_hand
            - mess
            - self.urgency * (distance(position, table) + untidiness)
    }
}

/// The tiles of a set, and about how many clumps they lie in: Euler's count, blind to holes.
fn clumps_of<const N: usize>(bits: Bits<N>, table: &Table<N>) -> (f32, f32) {
    let upright = bits & bits >> 1;
    // Sideways joins, but for those right under another, which close a square.
    let sideways = bits & bits >> table.stride & !(upright & upright >> table.stride);
    let count = bits.count() as f32;
    (count, count - (upright.count() + sideways.count()) as f32)
}

/// Roughly the moves between `position` and its stones, gems, colours and group.
pub(super) fn distance<const N: usize>(position: &Position<N>, table: &Table<N>) -> f32 {
    let (tiles, needs) = (&position.tiles, &position.needs);
    let coloured: u32 = needs.colours.iter().map(|&count| u32::from(count)).sum();
    let mut distance = 1.5 * f32::from(needs.stones) + 0.5 * coloured as f32;
    if needs.gems > 0 {
        let gems = tiles.of(Tile::Gem);
        let heights = table.rows.iter().zip(0u8..).flat_map(|(&row, height)| {
            std::iter::repeat_n(1.0 + 0.7 * f32::from(height), (row & gems).count() as usize)
        });
        distance += heights.take(needs.gems.into()).sum::<f32>();
    }
    if needs.group > 0 {
        let (wanted, rainbows) = (u32::from(needs.group), tiles.of(Tile::Rainbow));
        let mut largest = 0;
        for &colour in &table.colours {
            let mut unseen = tiles.of(colour.into());
            let joining = unseen | rainbows;
            let is_enough = joining.count() >= wanted;
            while let Some(spot) = unseen.first().filter(|_| is_enough) {
                let group = table.flood(spot, joining);
                (largest, unseen) = (largest.max(group.count()), unseen & !group);
            }
        }
        distance += 1.0 + wanted.saturating_sub(largest) as f32;
    }
    distance
}
