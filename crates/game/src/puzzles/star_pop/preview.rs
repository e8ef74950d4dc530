//! All that the move under the pointer or the cursor would do, shown before it is made.

use std::collections::HashSet;

use bevy::prelude::*;
use puzzle_core::star_pop::{Game, Move, Outcome, Tile as Kind};
use puzzle_core::{Cell, Puzzle};

use super::controls::{Aim, Prop};
use super::look;
use super::view::{Tile, tile_drawn_at};
use crate::prelude::*;

/// The tile that a click or Space would act on, and what that would do if it is a move.
#[derive(Resource, Default)]
struct Aimed(Option<(Cell, Option<Outcome>)>);

/// What is drawn on one tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mark {
    /// It goes, and so do those of the three by three around it that are set, in reading order.
    Goes {
        around: [bool; 9],
        is_blast: bool,
    },
    Crumbles,
    /// A gem that comes down.
    Leaves,
    Becomes(Kind),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aimed>().add_systems(
        Update,
        (find_aimed.run_if(playing::<Game>()), show_label, mark_tiles)
            .chain()
            .in_set(Staging::Mark)
            .run_if(game_is_shown::<Game>),
    );
}

fn find_aimed(
    (aim, cursor): (Res<Aim>, Res<Cursor>),
    (play, advisor): (Res<Play<Game>>, Res<Advisor<Game>>),
    layout: Res<Layout>,
    tiles: Query<(&Tile, &Drawn)>,
    mut aimed: ResMut<Aimed>,
) {
    let geometry = play.geometry(&layout);
    let tile_at =
        |at| aim.held(at, geometry).or_else(|| tile_drawn_at(geometry.to_board(at), &tiles));
    let cell = aim.pointer.map(tile_at).unwrap_or(cursor.is_visible.then_some(cursor.cell));
    let is_live = (!play.game.is_over() || aim.prop.is_some()) && !advisor.is_playing();
    aimed.0 = cell.filter(|_| is_live).map(|cell| {
        let action = match aim.prop {
            Some(Prop::Hammer) => Move::Hammer(cell),
            Some(Prop::Brush(colour)) => Move::Brush(cell, colour),
            _ => Move::Pop(cell),
        };
        (cell, play.game.preview(action))
    });
}

fn show_label(aimed: Res<Aimed>, play: Res<Play<Game>>, mut ui: Ui) {
    const SIZE: Vec2 = Vec2::new(420.0, 56.0);
    let Some((cell, outcome)) = &aimed.0 else { return };
    let (label, top) = match (outcome, play.game.board().get(*cell)) {
        (Some(outcome), _) if outcome.points > 0 || outcome.removed.iter().copied().count() > 1 => {
            let cells = outcome.removed.iter().copied().map(|(cell, _)| cell);
            let top = cells.min_by_key(|it| (it.row, it.column.abs_diff(cell.column)));
            (effects_of(outcome, &ui.locale), top.unwrap_or(*cell))
        }
        (None, Some(tile @ (Kind::Stone | Kind::Rainbow | Kind::Gem))) => {
            let about = tr!(ui.locale, format!("star-pop-about-{}", look::drawing_of(tile)));
            (text(about, 14.0).ink(Role::OnCard).one_line(), *cell)
        }
        _ => return,
    };
    let (layout, geometry) = (*ui.layout, play.geometry(&ui.layout));
    let foot = geometry.to_window(Vec2::new(centre(top).x, corner(top).y)) / layout.scale;
    let middle = Vec2::new(foot.x, (foot.y - 4.0 - SIZE.y / 2.0).max(SIZE.y / 2.0));
    let room = Rect::from_center_size(middle, SIZE);
    let card = bright_card([label]).radius(15.0).padding(12.0, 3.0);
    // Near a side of the window it moves over, rather than be cut off.
    let (left, right) = (room.min.x.max(4.0), room.max.x.min(layout.canvas.x - 4.0));
    let spring = |length: f32| row([]).springy(length.max(0.0));
    let placed = row([spring(foot.x - left), card, spring(right - foot.x)]);
    ui.show(Layer::Tooltip, placed.at(Rect::new(left, room.min.y, right, room.max.y)));
}

/// Its points and tiles, then what it breaks, brings down and leaves.
fn effects_of(outcome: &Outcome, locale: &Locale) -> Widget {
    let small = |words| text(words, 13.0).ink(Role::OnCardMuted).one_line();
    let points = display(format!("+{}", grouped(outcome.points)), 22.0).ink(Role::BadBadge);
    let tiles = small(tr!(locale, "star-pop-tiles", tiles = outcome.group_size()));
    let counts = [(Kind::Stone, outcome.count(Kind::Stone)), (Kind::Gem, outcome.gems.len())];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0).map(|(tile, count)| {
        row([look::swatch(tile, 26.0), display(format!("×{count}"), 16.0).ink(Role::OnCard)])
            .gap(3.0)
    });
    let chain = (outcome.blasts.len() > 1).then(|| {
        display(tr!(locale, "star-pop-chain", count = outcome.blasts.len()), 15.0).ink(Role::OnCard)
    });
    let earned = outcome.earned.map(|(_, tile)| {
        let name = tr!(locale, format!("star-pop-leaves-{}", look::drawing_of(tile)));
        row([look::swatch(tile, 32.0), small(name)]).gap(5.0)
    });
    row([column([points, tiles]).centred()]).with(chain).with(counts).with(earned).gap(11.0)
}

fn marks_of(outcome: &Outcome) -> Vec<(Cell, Mark)> {
    let is_blast = !outcome.blasts.is_empty();
    let stones = outcome.removed.iter().filter(|&&(_, tile)| tile == Kind::Stone);
    let body = outcome.removed.iter().copied().filter(|&(_, tile)| is_blast || tile != Kind::Stone);
    let body: HashSet<Cell> = body.map(|(cell, _)| cell).collect();
    let goes = body.iter().map(|&cell| {
        let around = std::array::from_fn(|index| {
            let near =
                cell_of(centre(cell) + Vec2::new((index % 3) as f32, (index / 3) as f32) - 1.0);
            near.is_some_and(|near| body.contains(&near))
        });
        (cell, Mark::Goes { around, is_blast })
    });
    let new = outcome.earned.or(outcome.repainted.map(|(cell, _, new)| (cell, new.into())));
    goes.chain(stones.map(|&(cell, _)| (cell, Mark::Crumbles)))
        .chain(outcome.gems.iter().map(|&cell| (cell, Mark::Leaves)))
        .chain(new.map(|(cell, tile)| (cell, Mark::Becomes(tile))))
        .collect()
}

/// The marks are children of the tiles, and so fall with them.
fn mark_tiles(
    mut aimed: ResMut<Aimed>,
    tiles: Query<(Entity, &Tile)>,
    mut overlay: Local<Overlay<Option<Outcome>>>,
    mut stage: Stage,
) {
    let outcome = aimed.0.take().and_then(|(_, outcome)| outcome).filter(|_| !tiles.is_empty());
    overlay.show(&mut stage, outcome, |stage, root, outcome| {
        let marks = outcome.iter().flat_map(marks_of).filter_map(|(cell, mark)| {
            let (tile, _) = tiles.iter().find(|(_, tile)| tile.cell == cell)?;
            let sprite =
                stage.sprite_soon(root, mark, look::TILE, move |canvas| paint_mark(canvas, mark));
            let lift = if matches!(mark, Mark::Goes { .. }) { 2.0 } else { 3.0 };
            Some(
                stage
                    .commands
                    .spawn((sprite, Transform::from_xyz(0.0, 0.0, lift), ChildOf(tile)))
                    .id(),
            )
        });
        marks.collect()
    });
}

fn paint_mark(canvas: &mut Canvas, mark: Mark) {
    let edge = rounded(look::TILE.inflate(-0.05), 0.16);
    let (light, warm) = match canvas.theme {
        Theme::Night => (Color::WHITE, rgb(0xffd25e)),
        _ => (canvas.colour(Role::Text), canvas.colour(Role::Highlight)),
    };
    match mark {
        // Each tile has its own part of one line round the whole body.
        Mark::Goes { around, is_blast } => {
            canvas.fill(&look::tile_shape(), Color::WHITE.with_alpha(0.04));
            let cells =
                (0..9).filter(|&index| around[index]).map(|index| Cell::new(index / 3, index % 3));
            let line = outline(cells, 0.035, 0.17);
            canvas.within(Vec2::splat(-1.5), 1.0, |canvas| {
                canvas.stroke(&line, 0.075, if is_blast { warm } else { light });
            });
        }
        Mark::Crumbles => {
            canvas.dashes(&edge, 0.06, light);
            canvas.icon("blast", look::TILE.inflate(-0.12));
        }
        Mark::Leaves => {
            canvas.dashes(&edge, 0.06, light);
            canvas.icon("outlet", Rect::new(-0.45, -0.25, 0.45, 0.65));
        }
        Mark::Becomes(tile) => {
            canvas.within(Vec2::ZERO, 0.68, |canvas| look::paint_rimmed(canvas, tile))
        }
    }
}
