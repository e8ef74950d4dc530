//! A wooden set being copied, piece by piece in reading order.

use bevy::prelude::*;
use puzzle_core::klotski::{self, Board, Character, Game, Ground, Piece};
use puzzle_core::teaching::Remark;
use puzzle_core::{Budget, Cell, Grid, Size};
use puzzle_vision::{Kind, Reading};

use super::figure::{Figure, GENERALS};
use super::rack::rack;
use super::{look, slips, speech, view};
use crate::prelude::*;

const EXIT: Cell = Cell::new(3, 1);

/// The traditional tray, as far as it has been filled.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tray {
    placed: Vec<(Figure, Cell)>,
    /// The cells that the player has said are empty.
    gaps: Vec<Cell>,
    /// Where the next piece goes, if not in the first open cell.
    chosen: Option<Cell>,
}

impl Enterable for Game {
    type Entry = Tray;

    fn obstacle(&self, budget: &Budget) -> Option<Remark> {
        slips::obstacle(self, budget)
    }
}

impl Tray {
    fn ground() -> Grid<Ground> {
        Grid::filled(Size::new(4, 5).expect("4×5 is within the limit"), Ground::Floor)
    }

    fn index_at(&self, cell: Cell) -> Option<usize> {
        self.placed.iter().position(|&(figure, place)| figure.cells_at(place).any(|it| it == cell))
    }

    fn fits(&self, figure: Figure, place: Cell) -> bool {
        figure
            .cells_at(place)
            .all(|cell| self.size().contains(cell) && self.index_at(cell).is_none())
    }

    /// The place nearest to `cell` at which `figure` would cover it.
    fn place_over(&self, figure: Figure, cell: Cell) -> Option<Cell> {
        let places = figure.cells_at(Cell::default()).filter_map(|it| {
            Some(Cell::new(cell.row.checked_sub(it.row)?, cell.column.checked_sub(it.column)?))
        });
        places.into_iter().find(|&place| self.fits(figure, place))
    }

    /// Without `figure` wherever it stands, unless there are many of it.
    fn without(&self, figure: Figure) -> Self {
        let mut tray = self.clone();
        tray.placed.retain(|(it, _)| {
            it.character != figure.character || it.character == Character::Soldier
        });
        tray
    }

    fn has_room_for(&self, figure: Figure) -> bool {
        self.caret().is_some_and(|cell| self.without(figure).place_over(figure, cell).is_some())
    }

    fn with(&self, figure: Figure, cell: Cell) -> Option<Self> {
        let mut tray = self.without(figure);
        let place = tray.place_over(figure, cell)?;
        tray.placed.push((figure, place));
        tray.gaps.retain(|&gap| figure.cells_at(place).all(|it| it != gap));
        Some(Self { chosen: None, ..tray })
    }

    fn pieces(&self) -> Vec<Piece> {
        let mut placed = self.placed.clone();
        placed.sort_by_key(|&(_, place)| place);
        let piece = |(&(figure, place), letter): (&(Figure, Cell), char)| match figure.character {
            Character::Soldier => Piece::new(&letter.to_string(), [place]),
            named => Piece::new(named.surname(), figure.cells_at(place))
                .with_goal((named == Character::CaoCao).then_some(EXIT)),
        };
        placed.iter().zip('a'..).map(piece).collect()
    }

    fn empty_cells(&self) -> usize {
        self.size().cells().filter(|&cell| self.index_at(cell).is_none()).count()
    }
}

impl BoardEntry for Tray {
    type Puzzle = Game;
    /// `None` leaves a cell empty.
    type Choice = Option<Figure>;

    const PICTURES: Option<Kind> = Some(Kind::Klotski);

    fn with_reading(&self, reading: &Reading) -> Self {
        let cells_of = |number| {
            self.size().cells().zip(&reading.cells).filter(move |it| *it.1 == number).map(|it| it.0)
        };
        let bodies = (1..=20).filter(|&number| cells_of(number).next().is_some());
        let pieces = Vec::from_iter(bodies.map(|number| {
            let piece = Piece::new("", cells_of(number));
            let goal = (piece.shape().len() == 4).then_some(EXIT);
            piece.with_goal(goal)
        }));
        let cast = klotski::cast(&pieces).unwrap_or_default();
        let placed = pieces.iter().zip(cast).map(|(piece, character)| {
            (Figure { character, is_lying: piece.width() > piece.height() }, piece.place())
        });
        Self { placed: placed.collect(), gaps: cells_of(0).collect(), chosen: None }
    }

    fn size(&self) -> Size {
        Self::ground().size()
    }

    fn emptied(&self) -> Self {
        Self::default()
    }

    fn caret(&self) -> Option<Cell> {
        self.chosen.or_else(|| {
            self.size()
                .cells()
                .find(|cell| self.index_at(*cell).is_none() && !self.gaps.contains(cell))
        })
    }

    fn chosen(&self, choice: &Option<Figure>, cell: Option<Cell>) -> Self {
        let tray = match (*choice, cell.or(self.caret())) {
            (Some(figure), Some(cell)) => self.with(figure, cell),
            (None, Some(cell)) => Some(Self {
                gaps: [&self.gaps[..], &[cell]].concat(),
                chosen: None,
                ..self.clone()
            }),
            (_, None) => None,
        };
        tray.unwrap_or_else(|| self.clone())
    }

    /// A tap takes a piece off, and a drag moves it.
    fn stroked(&self, cells: &[Cell]) -> Self {
        let mut tray = self.clone();
        match (self.index_at(cells[0]).map(|index| tray.placed.remove(index)), &cells[1..]) {
            (Some((figure, _)), [.., last]) => {
                tray.with(figure, *last).unwrap_or_else(|| self.clone())
            }
            (taken, _) => Self { chosen: Some(taken.map_or(cells[0], |(_, place)| place)), ..tray },
        }
    }

    /// A general stands upright where he can, and his digit again turns him.
    fn typed(&self, digit: Option<usize>, cursor: Option<Cell>) -> Self {
        let character = match digit {
            None | Some(0) => return self.chosen(&None, cursor),
            Some(1) => Character::CaoCao,
            Some(digit @ 2..=8) => GENERALS[digit - 2],
            Some(_) => Character::Soldier,
        };
        let last = self
            .placed
            .last()
            .filter(|(it, _)| it.character == character && GENERALS.contains(&character));
        let (is_lying, cell) = last
            .map_or((character == Character::GuanYu, cursor.or(self.caret())), |&(it, place)| {
                (!it.is_lying, Some(place))
            });
        let ways = [is_lying, !is_lying].map(|is_lying| Figure { character, is_lying });
        ways.into_iter().find_map(|figure| self.with(figure, cell?)).unwrap_or_else(|| self.clone())
    }

    fn game(&self) -> Result<Game, Remark> {
        let has_cao_cao = self.placed.iter().any(|(it, _)| it.character == Character::CaoCao);
        let open = self.empty_cells();
        match Board::new(Self::ground(), self.pieces()) {
            _ if self.placed.is_empty() => Err(phrase!("klotski-entry-begin").into()),
            _ if open > 2 && self.caret().is_some() => {
                Err(phrase!("klotski-entry-to-go", open).into())
            }
            _ if !has_cao_cao => Err(phrase!("klotski-entry-no-cao-cao").into()),
            board => board.map(Game::new).map_err(|error| error.message().into()),
        }
    }

    fn advice(&self) -> Phrase {
        phrase!("klotski-entry-ready", open = self.empty_cells())
    }

    fn rack(
        &self,
        width: f32,
        ui: &Ui,
        offer: &dyn Fn(Widget, Option<Figure>) -> Widget,
    ) -> Widget {
        let placed = Vec::from_iter(self.placed.iter().map(|(it, _)| it.character));
        rack(&placed, &|figure| self.has_room_for(figure), width, ui, offer)
    }

    fn spoken_cell(&self, cell: Cell, locale: &Locale) -> String {
        let name =
            self.index_at(cell).map(|index| locale.say(&self.placed[index].0.character.name()));
        name.unwrap_or_else(|| speech::ground(Ground::Floor, locale))
    }

    fn build_view(&self, stage: &mut Stage, root: Root) {
        // The tray has its exit before Cao Cao is in it.
        let cao_cao = Figure { character: Character::CaoCao, is_lying: false };
        view::spawn_board(
            stage,
            root,
            &Self::ground(),
            &[cao_cao.piece().with_goal(Some(EXIT))],
            &[],
        );
        let locale = stage.locale.clone();
        for &(figure, place) in &self.placed {
            let sprite =
                stage.sprite(root, (figure, &locale.0), look::bounds(&figure.piece()), |canvas| {
                    figure.paint(canvas, &locale)
                });
            stage.place(root, corner(place), depth::PIECES, sprite);
        }
    }
}
