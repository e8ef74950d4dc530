//! The check that the view agrees with the core board.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use puzzle_core::Puzzle;

use super::{Klotski, Numbers, Player, StarPop};
use crate::interface::geometry::{centre, corner, translation};
use crate::interface::screen::{Page, Screen};
use crate::play::board::stage::BoardRoot;
use crate::play::session::shown::Play;
use crate::puzzles::klotski::controls::Grip;
use crate::puzzles::klotski::pieces::PieceView;
use crate::puzzles::klotski::view::Escaped;
use crate::puzzles::numbers::controls as numbers;
use crate::puzzles::numbers::view::TileView;
use crate::puzzles::star_pop::view::Tile;

impl Player {
    /// The entities are those of the core board and, once nothing moves, stand where it has them.
    pub fn assert_view_agrees(&mut self) {
        let is_still = self.count::<TweenAnim>() == 0;
        let screen = self.screen();
        let world = self.app.world_mut();
        let is_at = |transform: &Transform, point| {
            transform.translation.xy().distance(translation(point, 0.0).xy()) < 1e-3
        };
        match screen {
            Screen::Of(StarPop::ID, Page::Play | Page::Way | Page::Review | Page::Practice) => {
                let mut tiles = Vec::new();
                for (tile, transform) in world.query::<(&Tile, &Transform)>().iter(world) {
                    assert!(
                        !is_still || is_at(transform, centre(tile.cell)),
                        "tile {} is astray",
                        tile.cell
                    );
                    tiles.push((tile.cell, tile.kind));
                }
                tiles.sort_unstable();
                assert_eq!(
                    tiles,
                    world.resource::<Play<StarPop>>().game.board().tiles().collect::<Vec<_>>()
                );
            }
            Screen::Of(Klotski::ID, Page::Play | Page::Way | Page::Review | Page::Practice) => {
                let mut views = world.query::<(&PieceView, &Transform, Has<Escaped>)>();
                let game = &world.resource::<Play<Klotski>>().game;
                let is_still = is_still && world.resource::<Grip>().drag.is_none();
                assert_eq!(views.iter(world).count(), game.board().pieces().len());
                for (view, transform, has_escaped) in views.iter(world) {
                    let is_in_place =
                        is_at(transform, corner(game.board().pieces()[view.0].place()));
                    assert!(
                        if has_escaped { game.is_over() } else { !is_still || is_in_place },
                        "piece {} is astray",
                        view.0
                    );
                }
            }
            Screen::Of(Numbers::ID, Page::Play | Page::Way | Page::Review | Page::Practice) => {
                let mut views = world.query::<(&TileView, &Transform)>();
                let board = world.resource::<Play<Numbers>>().game.board();
                let is_still = is_still && world.resource::<numbers::Grip>().0.is_none();
                assert_eq!(views.iter(world).count(), board.tiles().count());
                for (view, transform) in views.iter(world) {
                    let shown = (Some(view.number), view.is_home);
                    assert_eq!(shown, (board.get(view.cell), board.is_in_place(view.cell)));
                    assert!(!is_still || is_at(transform, corner(view.cell)), "{}", view.number);
                }
            }
            Screen::Of(_, Page::Editor | Page::Enter | Page::Picture) => {
                assert_eq!(self.count::<BoardRoot>(), 1)
            }
            _ => assert_eq!(self.count::<BoardRoot>(), 0),
        }
    }
}
