//! The rules once more, on four planes of bits. Tests hold them to [`Game`].

use super::bits::Bits;
use super::needs::Needs;
use super::table::Table;
use super::tiles::Tiles;
use crate::star_pop::{Game, Tile};

/// A move: the bit to choose, and the group that it pops, or nothing for an explosive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice<const N: usize> {
    pub spot: usize,
    pub group: Bits<N>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Position<const N: usize> {
    pub tiles: Tiles<N>,
    /// Since the game began, without the end bonus.
    pub points: u32,
    pub moves_left: Option<u16>,
    pub needs: Needs,
}

impl<const N: usize> Position<N> {
    /// The present position of `game`.
    pub fn of(game: &Game, table: &Table<N>) -> Self {
        let board = game.board();
        let mut tiles = Tiles::NONE;
        for (cell, tile) in board.tiles() {
            tiles.put(cell.column * table.stride + board.size().height() - 1 - cell.row, tile);
        }
        // Every move takes a tile, so a longer limit is none.
        let moves_left = game.moves_left().filter(|&moves| moves < board.remaining());
        Self {
            tiles,
            points: game.score() - game.bonus(),
            moves_left: moves_left.map(|moves| moves as u16),
            needs: Needs::of(game),
        }
    }

    pub fn to_be_cleared(mut self) -> Self {
        self.needs.clear = true;
        self
    }

    /// Calls `visit` with each different move; with none once the game is over.
    pub fn choices(&self, table: &Table<N>, mut visit: impl FnMut(Choice<N>)) {
        if self.moves_left == Some(0) {
            return;
        }
        let rainbows = self.tiles.of(Tile::Rainbow);
        for &colour in &table.colours {
            let own = self.tiles.of(colour.into());
            let mut unseen = own & table.beside(own | rainbows);
            while let Some(spot) = unseen.first() {
                let group = table.flood(spot, own | rainbows);
                unseen = unseen & !group;
                visit(Choice { spot, group });
            }
        }
        self.tiles.explosives().ones().for_each(|spot| visit(Choice { spot, group: Bits::NONE }));
    }

    #[inline(never)]
    pub fn is_over(&self, table: &Table<N>) -> bool {
        let rainbows = self.tiles.of(Tile::Rainbow);
        let pairs = |own: Bits<N>| (own & table.beside(own | rainbows)).any();
        self.moves_left == Some(0)
            || !(self.tiles.explosives().any()
                || table.colours.iter().any(|&colour| pairs(self.tiles.of(colour.into()))))
    }

    /// The score if the game ended here.
    pub fn score(&self, table: &Table<N>) -> u32 {
        self.points + table.rules.scoring.bonus(self.tiles.all().count() as usize)
    }

    #[inline(never)]
    pub fn after(&self, Choice { spot, group }: Choice<N>, table: &Table<N>) -> Self {
        let (mut next, scoring) = (*self, table.rules.scoring);
        let (mut gone, size) = if group.any() {
            let size = group.count();
            next.needs.note_group(size);
            (group | table.beside(group) & self.tiles.of(Tile::Stone), size)
        } else {
            let hit = self.chain(spot, table);
            (hit, (hit & self.tiles.scoring()).count())
        };
        next.points += if size >= 2 { scoring.points(size as usize) } else { 0 };
        next.needs.note_removal(&self.tiles, gone);
        if let Some((spot, booster)) = booster(group, size, table) {
            next.tiles.put(spot, booster);
            gone = gone & !Bits::single(spot);
        }
        next.tiles.remove(gone, table);

        let gems = next.tiles.of(Tile::Gem);
        if (gems & table.floor).any() {
            let leaving = table.under(table.cells & !gems);
            next.points += leaving.count() * scoring.points(Tile::GEM_WORTH);
            next.needs.note_gems(leaving.count());
            next.tiles.remove(leaving, table);
        }
        next.tiles.close_up(table);
        next.moves_left = self.moves_left.map(|moves| moves - 1);
        next
    }

    /// All that goes when the explosive at `first` is chosen.
    fn chain(&self, first: usize, table: &Table<N>) -> Bits<N> {
        let targets = self.tiles.all() & !self.tiles.of(Tile::Gem);
        let (mut hit, mut unlit) = (Bits::single(first), self.tiles.explosives());
        while let Some(spot) = (hit & unlit).first() {
            let bit = Bits::single(spot);
            let is = |tile| (self.tiles.of(tile) & bit).any();
            let reach = match () {
                () if is(Tile::RowRocket) => table.rows[spot % table.stride],
                () if is(Tile::ColumnRocket) => table.columns[spot / table.stride],
                () => table.diamond(spot),
            };
            (hit, unlit) = (hit | reach & targets, unlit & !bit);
        }
        hit
    }
}

/// What a popped `group` of `size` leaves, and where.
fn booster<const N: usize>(group: Bits<N>, size: u32, table: &Table<N>) -> Option<(usize, Tile)> {
    if !table.rules.boosters || (size as usize) < Tile::LEAST_FOR_A_BOOSTER {
        return None;
    }
    let extent = |lines: &[Bits<N>]| lines.iter().filter(|&&line| (line & group).any()).count();
    let spot = table.rows.iter().find_map(|&row| (row & group).first())?;
    Some((spot, Tile::booster(size as usize, extent(&table.columns), extent(&table.rows))?))
}
