//! How far a position is from its mission, and the bounds that show it to be hopeless.

use super::position::Position;
use super::table::Table;
use crate::star_pop::{Colour, Tile};

impl<const N: usize> Position<N> {
    /// How far a game that ends here is from its mission, roughly in tiles; 0 if it is done.
    pub fn shortfall(&self, table: &Table<N>) -> u32 {
        let needs = &self.needs;
        let left = if needs.clear { self.tiles.all().count() } else { 0 };
        let points = needs.score.saturating_sub(self.score(table));
        needs.tiles()
            + u32::from(needs.group)
            + left
            + points.div_ceil(table.rules.scoring.points(4))
    }

    /// A score that no line from here can pass, or `None` if no line can finish the mission.
    #[inline(never)]
    pub fn ceiling(&self, table: &Table<N>) -> Option<u32> {
        let (tiles, needs, scoring) = (&self.tiles, &self.needs, table.rules.scoring);
        let count = |tile| tiles.of(tile).count() as usize;
        let (rainbows, gems) = (count(Tile::Rainbow), count(Tile::Gem));
        let (mut largest, mut coloured, mut by_pops, mut loners, mut colours) = (0, 0, 0, 0, 0);
        let (mut wanted_colours, mut wants_a_loner) = (0, false);
        for colour in Colour::all() {
            let wanted = usize::from(needs.colours[colour.index()]);
            let own = if table.colours.contains(&colour) { count(colour.into()) } else { 0 };
            if wanted > own {
                return None;
            }
            if own > 0 {
                let is_loner = own + rainbows == 1;
                (largest, coloured) = (largest.max(own + rainbows), coloured + own);
                by_pops += if is_loner { 0 } else { scoring.points(own + rainbows) };
                (loners, colours) = (loners + usize::from(is_loner), colours + 1);
                wanted_colours += usize::from(wanted > 0);
                wants_a_loner |= is_loner && wanted > 0;
            }
        }
        let may_blast = tiles.explosives().any()
            || table.rules.boosters && largest >= Tile::LEAST_FOR_A_BOOSTER;
        let pops_needed = if needs.clear { colours } else { wanted_colours };
        let pops_fall_short = wants_a_loner
            || needs.clear && loners > 0
            || self.moves_left.is_some_and(|moves| usize::from(moves) < pops_needed);
        let is_hopeless = usize::from(needs.group) > largest
            || usize::from(needs.gems) > gems
            || needs.stones > 0 && usize::from(needs.stones) > count(Tile::Stone)
            || pops_fall_short && !may_blast;
        let groups = match may_blast {
            true => scoring.points(coloured + rainbows) + scoring.bonus(0),
            false => by_pops + scoring.bonus(loners),
        };
        let most = self.points + groups + gems as u32 * scoring.points(Tile::GEM_WORTH);
        (!is_hopeless && most >= needs.score).then_some(most)
    }
}
