//! What is drawn over the tiles: the group under the pointer with its points, and the hint.

use bevy::prelude::*;
use puzzle_core::star_pop::{Game, Move};
use puzzle_core::{Cell, Puzzle};

use super::controls::Aim;
use super::look;
use super::view::{Tile, tile_drawn_at};
use crate::prelude::*;

/// The tiles that a click or Space would act on, the one pointed at first.
#[derive(Resource, Default)]
struct Aimed(Vec<Cell>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aimed>().add_systems(
        Update,
        (find_aimed.run_if(playing::<Game>()), show_points, mark_aimed, mark_hint)
            .chain()
            .in_set(Staging::Mark)
            .run_if(game_is_shown::<Game>),
    );
}

fn find_aimed(
    aim: Res<Aim>,
    cursor: Res<Cursor>,
    play: Res<Play<Game>>,
    advisor: Res<Advisor<Game>>,
    layout: Res<Layout>,
    tiles: Query<(&Tile, &Drawn)>,
    mut aimed: ResMut<Aimed>,
) {
    let geometry = play.geometry(&layout);
    let tile_at =
        |at| aim.held(at, geometry).or_else(|| tile_drawn_at(geometry.to_board(at), &tiles));
    let under_pointer = aim.pointer.map(tile_at);
    let cell = under_pointer.unwrap_or(cursor.is_visible.then_some(cursor.cell));
    let mut group = cell.map(|cell| play.game.board().group_at(cell)).unwrap_or_default();
    match aim.prop {
        _ if play.game.is_over() || advisor.is_playing() => group.clear(),
        Some(_) => group.truncate(1),
        None if group.len() < 2 => group.clear(),
        None => {}
    }
    aimed.0 = group;
}

fn show_points(aimed: Res<Aimed>, play: Res<Play<Game>>, mut ui: Ui) {
    const SIZE: Vec2 = Vec2::new(220.0, 32.0);
    let tiles = aimed.0.len();
    let Some(top) = aimed.0.iter().min_by_key(|cell| cell.row).filter(|_| tiles > 1) else {
        return;
    };
    let (layout, geometry) = (*ui.layout, play.geometry(&ui.layout));
    let above = geometry.to_window(Vec2::new(centre(*top).x, corner(*top).y)) / layout.scale
        - Vec2::Y * (SIZE.y / 2.0 + 4.0);
    let middle = above.max(Vec2::new(90.0, SIZE.y / 2.0 + 2.0));
    let words = tr!(
        ui.locale,
        "star-pop-group",
        tiles = tiles,
        points = grouped(play.game.rules().scoring.points(tiles))
    );
    let pill = row([text(words, 17.0).one_line()])
        .fill(Role::Panel)
        .border(Role::Disabled)
        .radius(16.0)
        .padding(12.0, 3.0);
    ui.show(Layer::Tooltip, column([pill]).centred().at(Rect::from_center_size(middle, SIZE)));
}

/// The rings are children of the tiles, and so fall with them.
fn mark_aimed(
    mut aimed: ResMut<Aimed>,
    tiles: Query<(Entity, &Tile)>,
    mut overlay: Local<Overlay<Vec<Entity>>>,
    mut stage: Stage,
) {
    let cells = std::mem::take(&mut aimed.0);
    let mut wanted: Vec<Entity> = tiles
        .iter()
        .filter(|(_, tile)| cells.contains(&tile.cell))
        .map(|(entity, _)| entity)
        .collect();
    wanted.sort_unstable();
    overlay.show(&mut stage, wanted, |stage, root, tiles| {
        let ring = |&tile: &Entity| {
            let sprite = stage.sprite(root, "aimed", look::TILE.inflate(0.1), |canvas| {
                look::paint_ring(canvas, Role::Text)
            });
            stage.commands.spawn((sprite, Transform::from_xyz(0.0, 0.0, 2.0), ChildOf(tile))).id()
        };
        tiles.iter().map(ring).collect()
    });
}

/// Dims every other tile and draws one line round the group, so the hint needs no colour to be seen.
fn mark_hint(
    suggestion: Res<Suggestion<Game>>,
    play: Res<Play<Game>>,
    mut overlay: Local<Overlay<Vec<Cell>>>,
    mut stage: Stage,
) {
    let board = play.game.board();
    let group = match suggestion.0 {
        Some((Move::Pop(cell), _)) => board.group_at(cell),
        _ => Vec::new(),
    };
    overlay.show(&mut stage, group, |stage, root, group| {
        if group.is_empty() {
            return Vec::new();
        }
        let whole = Rect::from_corners(Vec2::ZERO, extent(board.size())).inflate(look::BORDER);
        let sprite = stage.sprite(root, ("hint", group), whole, |canvas| {
            let others = board.size().cells().filter(|cell| !group.contains(cell));
            // Blending is in linear light, where a pale veil hides more than a dark one.
            let veil = if canvas.theme == Theme::Night { 0.55 } else { 0.3 };
            canvas.fill(&outline(others, 0.0, 0.0), canvas.colour(Role::Well).with_alpha(veil));
            let edge = outline(group.iter().copied(), -0.02, 0.2);
            canvas.stroke(&edge, 0.22, canvas.colour(Role::Highlight).with_alpha(0.25));
            canvas.stroke(&edge, 0.08, canvas.colour(Role::Highlight));
        });
        vec![stage.place(root, Vec2::ZERO, depth::PIECES + 1.0, sprite).id()]
    });
}
