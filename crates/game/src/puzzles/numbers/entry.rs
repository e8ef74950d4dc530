//! A number puzzle being copied, tile by tile in reading order.

use bevy::prelude::*;
use puzzle_core::numbers::{Board, Game, Goal, SIDES};
use puzzle_core::teaching::{Mark, Remark};
use puzzle_core::{Budget, Cell, Grid, Size};
use puzzle_vision::{Kind, Reading};

use super::view::{TileView, spawn_tray, tile_sprite};
use crate::prelude::*;

/// Up to this many cells, every number keeps its place on the pad.
const STEADY_PAD: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Copied {
    /// 0 is the gap.
    numbers: Grid<Option<usize>>,
    goal: Goal,
    /// Where the next number goes, if not in the first open cell.
    chosen: Option<Cell>,
    /// The first digit of a number that may have another.
    typed: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Pick {
    Number(usize),
    Goal(Goal),
}

impl Enterable for Game {
    type Entry = Copied;

    fn obstacle(&self, _: &Budget) -> Option<Remark> {
        let board = Some(self.board()).filter(|board| !board.is_solvable())?;
        let slip = board.likely_slip().into_iter().flatten();
        let numbers = Vec::from_iter(slip.clone().filter_map(|cell| board.get(cell)));
        let words = match (board.likelier_goal(), &numbers[..]) {
            (Some(goal), &[a, b]) => phrase!("numbers-slip-or-goal", a, b, goal = goal_name(goal)),
            (_, &[a, b]) => phrase!("numbers-slip", a, b),
            _ => phrase!("numbers-unsolvable"),
        };
        Some(Remark::new(words, slip.map(|cell| Mark::new([cell], []))))
    }
}

pub(super) fn goal_name(goal: Goal) -> Phrase {
    phrase!(format!("numbers-order-{}", goal.name()))
}

impl Default for Copied {
    fn default() -> Self {
        let size = Size::new(4, 4).expect("4×4 is within the limit");
        Self { numbers: Grid::filled(size, None), goal: default(), chosen: None, typed: None }
    }
}

impl Copied {
    /// In the order of the pad, with the gap last.
    fn all(&self) -> impl Iterator<Item = usize> + use<> {
        (1..self.size().area()).chain([0])
    }

    fn missing(&self) -> Vec<usize> {
        self.all()
            .filter(|&number| self.numbers.iter().all(|(_, &it)| it != Some(number)))
            .collect()
    }

    /// The last number needs no choosing.
    fn with(&self, number: usize, cell: Option<Cell>) -> Self {
        let mut copied = Self { chosen: None, typed: None, ..self.clone() };
        let Some(cell) = cell.or(self.caret()).filter(|_| number < self.size().area()) else {
            return copied;
        };
        let elsewhere = self.size().cells().find(|&it| self.numbers[it] == Some(number));
        elsewhere.into_iter().for_each(|it| copied.numbers[it] = None);
        copied.numbers[cell] = Some(number);
        if let (&[last], Some(cell)) = (&copied.missing()[..], copied.caret()) {
            copied.numbers[cell] = Some(last);
        }
        copied
    }
}

impl BoardEntry for Copied {
    type Puzzle = Game;
    type Choice = Pick;

    const PICTURES: Option<Kind> = Some(Kind::Numbers);

    fn with_reading(&self, reading: &Reading) -> Self {
        let Ok(size) = Size::new(reading.size[0], reading.size[1]) else { return self.emptied() };
        let mut numbers = Grid::filled(size, None);
        size.cells()
            .zip(&reading.cells)
            .for_each(|(cell, &number)| numbers[cell] = Some(number.into()));
        Self { numbers, ..self.emptied() }
    }

    fn size(&self) -> Size {
        self.numbers.size()
    }

    fn resized(&self, columns: isize, rows: isize) -> Option<Self> {
        let side = |side: usize, by| side.checked_add_signed(by).filter(|it| SIDES.contains(it));
        let size =
            Size::new(side(self.size().width(), columns)?, side(self.size().height(), rows)?)
                .ok()?;
        Some(Self { numbers: Grid::filled(size, None), ..self.emptied() })
    }

    fn emptied(&self) -> Self {
        Self {
            numbers: Grid::filled(self.size(), None),
            goal: self.goal,
            chosen: None,
            typed: None,
        }
    }

    fn caret(&self) -> Option<Cell> {
        self.chosen.or_else(|| self.size().cells().find(|&cell| self.numbers[cell].is_none()))
    }

    fn chosen(&self, &pick: &Pick, cell: Option<Cell>) -> Self {
        match pick {
            Pick::Number(number) => self.with(number, cell),
            Pick::Goal(goal) => Self { goal, ..self.clone() },
        }
    }

    /// A tap takes a tile off, and a drag swaps two.
    fn stroked(&self, cells: &[Cell]) -> Self {
        let (mut copied, first, last) =
            (Self { typed: None, ..self.clone() }, cells[0], cells[cells.len() - 1]);
        (copied.numbers[first], copied.numbers[last]) = (self.numbers[last], self.numbers[first]);
        if cells.len() == 1 {
            (copied.numbers[first], copied.chosen) = (None, Some(first));
        }
        copied
    }

    /// A digit stands by itself as soon as no missing number begins with it.
    fn typed(&self, digit: Option<usize>, cursor: Option<Cell>) -> Self {
        let missing = self.missing();
        let begins_more = |digit| {
            digit > 0 && missing.iter().any(|&it| it / 10 == digit)
                || cursor.is_some() && (1..=(self.size().area() - 1) / 10).contains(&digit)
        };
        match (self.typed, digit) {
            (Some(tens), Some(digit)) if tens * 10 + digit < self.size().area() => {
                self.with(tens * 10 + digit, cursor)
            }
            (Some(first), Some(digit)) => self.with(first, cursor).typed(Some(digit), None),
            (None, Some(digit)) if begins_more(digit) => {
                Self { typed: Some(digit), chosen: cursor.or(self.chosen), ..self.clone() }
            }
            (Some(number), None) | (None, Some(number)) => self.with(number, cursor),
            (None, None) => self.clone(),
        }
    }

    fn game(&self) -> Result<Game, Remark> {
        if let count @ 1.. = self.missing().len() {
            return Err(phrase!("numbers-entry-to-go", count).into());
        }
        let numbers = Grid::from_fn(self.size(), |cell| self.numbers[cell].unwrap_or(0));
        Board::new(&numbers)
            .map(|board| Game::new(board.with_goal(self.goal)))
            .map_err(|error| error.message().into())
    }

    fn advice(&self) -> Phrase {
        match self.game().ok().and_then(|game| game.board().likelier_goal()) {
            Some(goal) => phrase!("numbers-entry-nearer", goal = goal_name(goal)),
            None => phrase!("entry-ready"),
        }
    }

    fn rack(&self, width: f32, ui: &Ui, offer: &dyn Fn(Widget, Pick) -> Widget) -> Widget {
        let (missing, abreast) = (
            self.missing(),
            if width > 360.0 {
                8.0
            } else if width > 280.0 {
                6.0
            } else {
                4.0
            },
        );
        let shown = self.all().filter(|it| {
            !missing.is_empty() && (self.size().area() <= STEADY_PAD || missing.contains(it))
        });
        let keys = shown.map(|number| {
            let label = if number == 0 {
                text(tr!(ui.locale, "entry-gap"), 14.0).one_line()
            } else {
                display(number.to_string(), 22.0)
            };
            let is_missing = missing.contains(&number);
            let key = plate([label.ink(Role::OnCard)])
                .fill(if is_missing { Role::Card } else { Role::Well })
                .padding(0.0, 0.0)
                .radius(10.0);
            offer(key.width((width / abreast - 4.0).floor()).height(44.0), Pick::Number(number))
                .enabled(is_missing)
        });
        row(keys).wrapping().gap(3.0)
    }

    fn rules(&self, ui: &Ui, offer: &dyn Fn(Widget, Pick) -> Widget) -> Option<Widget> {
        let tab = |&goal: &Goal| {
            offer(
                tab_button(ui.locale.say(&goal_name(goal)), goal == self.goal).padding(4.0, 0.0),
                Pick::Goal(goal),
            )
        };
        Some(tab_bar(Goal::ALL.iter().map(tab)))
    }

    fn spoken_cell(&self, cell: Cell, locale: &Locale) -> String {
        match self.numbers[cell] {
            Some(0) => tr!(locale, "numbers-spoken-gap"),
            number => number.map_or_else(|| tr!(locale, "spoken-empty"), |it| it.to_string()),
        }
    }

    fn build_view(&self, stage: &mut Stage, root: Root) {
        spawn_tray(stage, root, self.size());
        for (cell, &number) in self.numbers.iter() {
            let sprite = match number.or(self.typed.filter(|_| self.caret() == Some(cell))) {
                Some(0) => continue,
                Some(number) => {
                    tile_sprite(stage, root, &TileView { number, cell, is_home: false, band: None })
                }
                None => stage.sprite(root, "open cell", Rect::new(0.0, 0.0, 1.0, 1.0), |canvas| {
                    canvas.fill(&rounded(Rect::new(0.05, 0.05, 0.95, 0.95), 0.12), rgb(0x163c48));
                }),
            };
            stage.place(root, corner(cell), depth::PIECES, sprite);
        }
    }
}
