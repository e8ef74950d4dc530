//! What is drawn over the pieces: the selection, where it can go, and the hint.

use bevy::prelude::*;
use puzzle_core::Cell;
use puzzle_core::klotski::{Board, Game, Move, Piece};

use super::controls::Grip;
use super::look;
use super::pieces::PieceView;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (mark_selection, mark_hint, dim_others.run_if(on_page::<Game>(Page::Way)))
            .in_set(Staging::Mark)
            .run_if(game_is_shown::<Game>),
    );
}

/// A ring that goes with the piece as it slides.
fn ring(
    stage: &mut Stage,
    root: Root,
    views: &Query<(Entity, &PieceView)>,
    board: &Board,
    index: usize,
    colour: Color,
) -> Option<Entity> {
    let piece = &board.pieces()[index];
    let (view, _) = views.iter().find(|(_, view)| view.0 == index)?;
    let subject = ("ring", piece.shape(), colour.to_srgba().to_u8_array());
    let sprite = stage.sprite(root, subject, look::bounds(piece).inflate(0.1), |canvas| {
        canvas.stroke(&look::silhouette(piece, 0.01), 0.13, colour.with_alpha(0.22));
        canvas.stroke(&look::silhouette(piece, 0.01), 0.05, colour);
    });
    Some(stage.commands.spawn((sprite, Transform::from_xyz(0.0, 0.0, 2.0), ChildOf(view))).id())
}

fn mark_selection(
    grip: Res<Grip>,
    play: Res<Play<Game>>,
    views: Query<(Entity, &PieceView)>,
    mut overlay: Local<Overlay<Option<(usize, Vec<Cell>)>>>,
    mut stage: Stage,
) {
    let board = play.game.board();
    let dragged =
        grip.drag.as_ref().filter(|drag| drag.has_moved).map(|drag| (drag.piece, Vec::new()));
    let wanted = dragged.or(grip.selected.map(|piece| (piece, cells_within_reach(board, piece))));
    overlay.show(&mut stage, wanted, |stage, root, wanted| {
        let Some((piece, cells)) = wanted else { return Vec::new() };
        let dot = stage.sprite(root, "dot", Rect::new(-0.15, -0.15, 0.15, 0.15), |canvas| {
            canvas.disc(Vec2::ZERO, 0.09, Color::WHITE.with_alpha(0.3));
        });
        let dots: Vec<_> = cells
            .iter()
            .map(|&cell| stage.place(root, centre(cell), depth::GROUND + 1.0, dot.clone()).id())
            .collect();
        dots.into_iter().chain(ring(stage, root, &views, board, *piece, Color::WHITE)).collect()
    });
}

/// The empty cells that a click can send the piece to.
fn cells_within_reach(board: &Board, index: usize) -> Vec<Cell> {
    let (piece, reach) = (&board.pieces()[index], board.reach(index));
    let mut cells: Vec<Cell> =
        reach.places().iter().flat_map(|&place| piece.cells_at(place)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells.retain(|&cell| piece.cells().all(|own| own != cell));
    cells
}

fn mark_hint(
    suggestion: Res<Suggestion<Game>>,
    play: Res<Play<Game>>,
    views: Query<(Entity, &PieceView)>,
    mut overlay: Local<Overlay<Option<(Move, u8, Cell)>>>,
    mut stage: Stage,
) {
    let board = play.game.board();
    let wanted = suggestion
        .0
        .clone()
        .map(|(action, detail)| (board.pieces()[action.piece].place(), action, detail));
    overlay.show(
        &mut stage,
        wanted.map(|(place, action, detail)| (action, detail, place)),
        |stage, root, wanted| {
            let Some((action, detail, _)) = wanted else { return Vec::new() };
            let way =
                (*detail > 1).then(|| show_way(stage, root, &board.pieces()[action.piece], action));
            way.into_iter()
                .chain(ring(stage, root, &views, board, action.piece, look::MARK))
                .collect()
        },
    );
}

/// So that whoever looks up from a wooden set sees at once which piece is next.
fn dim_others(suggestion: Res<Suggestion<Game>>, mut views: Query<(&PieceView, &mut Sprite)>) {
    for (view, mut sprite) in &mut views {
        let is_next = suggestion.0.as_ref().is_none_or(|(action, _)| action.piece == view.0);
        let colour = (if is_next { Color::WHITE } else { Color::srgb(0.66, 0.64, 0.62) })
            .with_alpha(sprite.color.alpha());
        sprite.reborrow().map_unchanged(|sprite| &mut sprite.color).set_if_neq(colour);
    }
}

/// An arrow along the path, to the piece's outline where it ends.
fn show_way(stage: &mut Stage, root: Root, piece: &Piece, action: &Move) -> Entity {
    let mut offsets = vec![Vec2::ZERO];
    for &step in &action.path {
        offsets.push(offsets[offsets.len() - 1] + unit(step));
    }
    let bounds = look::bounds(piece);
    let area = offsets
        .iter()
        .fold(bounds, |area, &offset| area.union(Rect { min: offset, max: offset + bounds.max }));
    let sprite = stage.sprite(root, ("way", piece.shape(), &action.path), area, |canvas| {
        canvas.within(offsets[action.path.len()], 1.0, |canvas| {
            canvas.fill(&look::silhouette(piece, 0.06), look::MARK.with_alpha(0.05));
            canvas.dashes(&look::silhouette(piece, 0.06), 0.03, look::MARK);
        });
        let mut way: Vec<Vec2> =
            offsets.iter().map(|&offset| offset + look::heart_of(piece)).collect();
        // It starts clear of the piece's name.
        way[0] = way[0].lerp(way[1], 0.35);
        look::paint_arrow(canvas, &way, 0.115);
    });
    stage.place(root, corner(piece.place()), depth::MARKS, sprite).id()
}
