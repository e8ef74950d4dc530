//! A Star Pop board in the editor.

use std::num::NonZeroUsize;

use bevy::prelude::*;
use puzzle_core::star_pop::{Board, Collapse, Colour, Game, Goal, Mission, Rules, Scoring, Tile};
use puzzle_core::{BoardError, Cell, Grid, Size};

use super::look;
use super::mission::tile_tip;
use super::modes::{collapse_name, scoring_name};
use crate::prelude::*;

const LIMITS: [usize; 9] = [0, 5, 8, 10, 12, 15, 20, 25, 30];
/// A fill uses the colours on the board, or this many where it has fewer than two.
const FILL_COLOURS: usize = 4;

/// Tiles that may still float.
#[derive(Clone, Debug, PartialEq)]
pub struct Painting {
    pub(super) tiles: Grid<Option<Tile>>,
    /// Its mission may ask for more than has been painted so far.
    pub(super) rules: Rules,
    /// Whether the panel has the mission's buttons in place of the others.
    pub(super) shows_mission: bool,
}

impl Default for Painting {
    fn default() -> Self {
        let size = Size::new(8, 8).expect("8×8 is within the limit");
        Self { tiles: Grid::filled(size, None), rules: Rules::default(), shows_mission: false }
    }
}

impl Painting {
    pub(super) fn with_rules(&self, change: impl FnOnce(&mut Rules)) -> Self {
        let mut painting = self.clone();
        change(&mut painting.rules);
        painting
    }

    /// Those that have been painted.
    pub(super) fn colours(&self) -> Vec<Colour> {
        let is_used =
            |&colour: &Colour| self.tiles.iter().any(|(_, &tile)| tile == Some(colour.into()));
        Colour::all().filter(is_used).collect()
    }

    /// With a random tile in every empty cell.
    fn filled(&self) -> Self {
        let mut colours = self.colours();
        if colours.len() < 2 {
            colours = Colour::all().take(FILL_COLOURS).collect();
        }
        let tile_at = |cell| {
            self.tiles[cell].or_else(|| Some(colours[rand::random_range(0..colours.len())].into()))
        };
        Self { tiles: Grid::from_fn(self.size(), tile_at), ..*self }
    }

    /// With every floating tile let fall.
    fn dropped(&self) -> Self {
        let height = self.size().height();
        let tile_at = |cell: Cell| {
            (0..height)
                .rev()
                .filter_map(|row| self.tiles[Cell::new(row, cell.column)])
                .nth(height - 1 - cell.row)
        };
        Self { tiles: Grid::from_fn(self.size(), tile_at), ..*self }
    }
}

impl Draft for Painting {
    type Puzzle = Game;
    /// `None` erases.
    type Tool = Option<Tile>;

    const TOOLS: &[Option<Tile>] = &{
        let mut tools = [None; Colour::COUNT + Tile::SPECIAL.len() + 1];
        let mut index = 0;
        while index + 1 < tools.len() {
            tools[index] = Some(match Colour::new(index) {
                Some(colour) => Tile::Plain(colour),
                None => Tile::SPECIAL[index - Colour::COUNT],
            });
            index += 1;
        }
        tools
    };
    const TOOLS_IN_A_ROW: usize = 6;

    fn of(game: &Game) -> Self {
        let mut rules = game.rules();
        rules.rescues = false;
        Self {
            tiles: Grid::from_fn(game.board().size(), |cell| game.board().get(cell)),
            rules,
            shows_mission: false,
        }
    }

    fn game(&self) -> Result<Game, NoBoard> {
        let board = Board::new(self.tiles.clone()).map_err(|error| {
            NoBoard(match error {
                BoardError::NoTiles => phrase!("star-pop-draft-blank"),
                BoardError::FloatingTile(_) => phrase!("star-pop-draft-floating"),
                error => phrase!("draft-invalid", cause = error.message()),
            })
        });
        let (board, mut rules) = (board?, self.rules);
        rules.mission = fitted(rules.mission, &board);
        Ok(Game::new(board, rules))
    }

    fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The tiles keep to the bottom left.
    fn resized(&self, size: Size) -> Self {
        let old_cell = |cell: Cell| {
            Some(Cell::new(
                (cell.row + self.size().height()).checked_sub(size.height())?,
                cell.column,
            ))
        };
        Self { tiles: Grid::from_fn(size, |cell| *self.tiles.get(old_cell(cell)?)?), ..*self }
    }

    fn stroked(&self, tool: Option<Tile>, cells: &[Cell]) -> Self {
        let mut painting = self.clone();
        cells.iter().for_each(|&cell| painting.tiles[cell] = tool);
        painting
    }

    fn is_dragged(_: Option<Tile>) -> bool {
        false
    }

    fn tool_face(tool: Option<Tile>, locale: &Locale) -> Widget {
        tool.map_or_else(|| symbol("eraser", 24.0, Role::Disabled), |tile| look::swatch(tile, 26.0))
            .named(super::speech::tile(tool, locale))
    }

    fn tool_tip(tool: Option<Tile>, locale: &Locale) -> String {
        tool.map_or_else(|| tr!(locale, "star-pop-erase-tip"), |tile| tile_tip(tile, locale))
    }

    fn options(&self, locale: &Locale) -> Vec<DraftOption<Self>> {
        if self.shows_mission {
            return self.mission_options(locale);
        }
        let boosters =
            if self.rules.boosters { "star-pop-with-boosters" } else { "star-pop-no-boosters" };
        let goals = self.rules.mission.goals().count();
        let limit = self.rules.limit.map_or(0, NonZeroUsize::get);
        vec![
            DraftOption::Button(tr!(locale, "star-pop-fill"), Self::filled),
            DraftOption::Button(tr!(locale, "star-pop-drop"), Self::dropped),
            DraftOption::Button(tr!(locale, "clear-board"), |it| Self {
                tiles: Grid::filled(it.size(), None),
                ..*it
            }),
            DraftOption::Button(locale.say(&scoring_name(self.rules.scoring)), |it| {
                it.with_rules(|rules| rules.scoring = cycled(Scoring::ALL, rules.scoring, 1))
            }),
            DraftOption::Button(locale.say(&collapse_name(self.rules.collapse)), |it| {
                it.with_rules(|rules| rules.collapse = cycled(Collapse::ALL, rules.collapse, 1))
            }),
            DraftOption::Stepper(tr!(locale, "star-pop-limit", moves = limit), |it, by| {
                it.with_rules(|rules| {
                    rules.limit = NonZeroUsize::new(cycled(
                        &LIMITS,
                        rules.limit.map_or(0, NonZeroUsize::get),
                        by,
                    ))
                })
            }),
            DraftOption::Button(tr!(locale, boosters), |it| {
                it.with_rules(|rules| rules.boosters ^= true)
            }),
            DraftOption::Button(tr!(locale, "star-pop-ask", goals = goals), |it| Self {
                shows_mission: true,
                ..it.clone()
            }),
        ]
    }

    fn spoken_cell(&self, cell: Cell, locale: &Locale) -> String {
        super::speech::tile(self.tiles[cell], locale)
    }

    fn build_view(&self, stage: &mut Stage, root: Root) {
        let tiles = self.tiles.iter().filter_map(|(cell, &tile)| Some((cell, tile?)));
        super::view::spawn_board(stage, root, self.size(), tiles);
        let (size, area) = (self.size(), Rect::from_corners(Vec2::ZERO, extent(self.size())));
        let cells = stage.sprite(root, ("cells", size), area, |canvas| {
            let colour = canvas.colour(Role::Well).with_alpha(0.9);
            size.cells().for_each(|cell| canvas.fill(&outline([cell], 0.06, 0.16), colour));
        });
        stage.place(root, Vec2::ZERO, depth::GROUND + 1.0, cells);
    }
}

/// `mission`, asking for no more than `board` has.
fn fitted(mission: Mission, board: &Board) -> Mission {
    let fit = |goal: Goal| match (goal, goal.supply(board).unwrap_or(0)) {
        (Goal::Stones(count), supply) => Goal::Stones(count.min(supply)),
        (Goal::Gems(count), supply) => Goal::Gems(count.min(supply)),
        (Goal::Colour(colour, count), supply) => Goal::Colour(colour, count.min(supply)),
        (Goal::Group(size), supply) => Goal::Group(if supply < 2 { 0 } else { size.min(supply) }),
        _ => goal,
    };
    mission.goals().map(fit).collect()
}
