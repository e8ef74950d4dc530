//! A board of another game being copied, with a palette.

use bevy::prelude::*;
use puzzle_core::star_pop::{Board, Colour, Game, Rules, Scoring, Tile};
use puzzle_core::teaching::{Mark, Remark};
use puzzle_core::{Cell, Grid, Size};
use puzzle_vision::{Kind, Reading};

use super::draft::Painting;
use super::{look, speech};
use crate::prelude::*;

/// The palette has so many colours, or one more than the board.
const USUAL_COLOURS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Copied {
    painting: Painting,
    /// The colour in hand. `None` erases.
    brush: Option<Colour>,
    /// Where the next digit that is typed goes.
    caret: Option<Cell>,
}

#[derive(Clone, Copy)]
pub enum Pick {
    Brush(Option<Colour>),
    Scoring(Scoring),
}

impl Enterable for Game {
    type Entry = Copied;
}

impl Default for Copied {
    fn default() -> Self {
        let size = Size::new(10, 10).expect("10×10 is within the limit");
        let mut rules = Rules::default();
        rules.scoring = Scoring::Popstar;
        Self {
            painting: Painting { tiles: Grid::filled(size, None), rules, shows_mission: false },
            brush: Colour::new(0),
            caret: None,
        }
    }
}

impl BoardEntry for Copied {
    type Puzzle = Game;
    type Choice = Pick;

    const PICTURES: Option<Kind> = Some(Kind::StarPop);

    fn with_reading(&self, reading: &Reading) -> Self {
        let Ok(size) = Size::new(reading.size[0], reading.size[1]) else { return self.emptied() };
        let colour = |cell: Cell| {
            Colour::new(
                usize::from(*reading.cells.get(cell.row * size.width() + cell.column)?)
                    .checked_sub(1)?,
            )
        };
        let mut copied = self.emptied();
        copied.painting.tiles = Grid::from_fn(size, |cell| colour(cell).map(Tile::Plain));
        copied
    }

    fn size(&self) -> Size {
        self.painting.size()
    }

    fn resized(&self, columns: isize, rows: isize) -> Option<Self> {
        let size = Size::new(
            self.size().width().checked_add_signed(columns)?,
            self.size().height().checked_add_signed(rows)?,
        );
        Some(Self { painting: self.painting.resized(size.ok()?), caret: None, ..*self })
    }

    fn emptied(&self) -> Self {
        Self {
            painting: Painting { tiles: Grid::filled(self.size(), None), ..self.painting },
            caret: None,
            ..*self
        }
    }

    fn caret(&self) -> Option<Cell> {
        self.caret
    }

    fn chosen(&self, &pick: &Pick, cell: Option<Cell>) -> Self {
        match pick {
            Pick::Brush(brush) => Self { brush, ..self.clone() }.stroked(cell.as_slice()),
            Pick::Scoring(scoring) => {
                Self { painting: self.painting.with_rules(|it| it.scoring = scoring), ..*self }
            }
        }
    }

    fn stroked(&self, cells: &[Cell]) -> Self {
        Self {
            painting: self.painting.stroked(self.brush.map(Tile::Plain), cells),
            caret: None,
            ..*self
        }
    }

    /// Each digit paints a cell, in reading order.
    fn typed(&self, digit: Option<usize>, cursor: Option<Cell>) -> Self {
        let Some(digit) = digit else { return self.clone() };
        let cell = cursor.or(self.caret).unwrap_or_default();
        let painted =
            self.chosen(&Pick::Brush(digit.checked_sub(1).and_then(Colour::new)), Some(cell));
        Self { caret: self.size().cells().find(|&next| next > cell), ..painted }
    }

    fn game(&self) -> Result<Game, Remark> {
        let tiles = &self.painting.tiles;
        let is_hole = |&cell: &Cell| {
            tiles[cell].is_none()
                && (0..cell.row).any(|row| tiles[Cell::new(row, cell.column)].is_some())
        };
        let holes = Vec::from_iter(self.size().cells().filter(is_hole));
        match Board::new(tiles.clone()) {
            Ok(board) => Ok(Game::new(board, self.painting.rules)),
            Err(_) if holes.is_empty() => Err(phrase!("star-pop-entry-begin").into()),
            // Most of the board is holes while it is being filled, and only the last few are hard to find.
            Err(_) => Err(Remark::new(
                phrase!("star-pop-entry-holes", count = holes.len()),
                (holes.len() < 6).then(|| Mark::new(holes, [])),
            )),
        }
    }

    fn rack(&self, width: f32, ui: &Ui, offer: &dyn Fn(Widget, Pick) -> Widget) -> Widget {
        let used = self.painting.colours().last().map_or(0, |colour| colour.index() + 2);
        let brushes = Colour::all().take(used.max(USUAL_COLOURS)).map(Some).chain([None]);
        let side = (width / (width / 47.0).floor() - 3.0).floor().min(52.0);
        let swatch = |brush: Option<Colour>| {
            let face = brush.map_or_else(
                || symbol("eraser", 24.0, Role::Disabled),
                |colour| look::swatch(colour, side - 10.0),
            );
            let button = plate([face])
                .padding(0.0, 0.0)
                .radius(10.0)
                .width(side)
                .height(side)
                .chosen(brush == self.brush);
            offer(
                button.named(speech::tile(brush.map(Tile::Plain), &ui.locale)),
                Pick::Brush(brush),
            )
        };
        row(brushes.map(swatch)).wrapping().gap(3.0)
    }

    fn rules(&self, ui: &Ui, offer: &dyn Fn(Widget, Pick) -> Widget) -> Option<Widget> {
        let label = text(tr!(ui.locale, "star-pop-five-score"), 13.0).ink(Role::Muted).one_line();
        let tab = |&scoring: &Scoring| {
            let tab =
                tab_button(scoring.points(5).to_string(), scoring == self.painting.rules.scoring)
                    .padding(8.0, 0.0);
            offer(tab, Pick::Scoring(scoring))
        };
        Some(
            row([label, tab_bar(Scoring::ALL.iter().map(tab)).springy(1.0)])
                .gap(6.0)
                .in_one_phrase(),
        )
    }

    fn spoken_cell(&self, cell: Cell, locale: &Locale) -> String {
        self.painting.spoken_cell(cell, locale)
    }

    fn build_view(&self, stage: &mut Stage, root: Root) {
        self.painting.build_view(stage, root);
    }
}
