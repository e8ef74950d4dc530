//! A mistake beside the better move, each with what comes of it.

use super::leaving::Leave;
use bevy::prelude::*;
use puzzle_core::Cell;
use puzzle_core::teaching::Mark;

use super::browsing::Browse;
use super::comment::on_detour;
use super::line::Line;
use super::study::Study;
use crate::interface::art::outline;
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, Ui, Widget, across, button, card, column, display, icon, page_header, page_with_foot,
    picture, row, speech, stepper, text,
};
use crate::platform::schedule::Phase;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::paint_within;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::coach::marks::paint_mark;
use crate::tr;

const WIDTH: f32 = 880.0;

/// One of the two moves, and the pop or the like that the best line after it leads up to.
struct Side<P: Coachable> {
    action: P::Move,
    /// The position before that later move, the move, and how many moves on it is.
    later: Option<(P, P::Move, usize)>,
    /// What the game can end with, if it can still be won.
    result: Option<u32>,
}

impl<P: Coachable> Side<P> {
    fn new(game: &P, line: Vec<P::Move>, result: Option<u32>) -> Option<Self> {
        let line = Line::new(game.clone(), line);
        let moves = &line.plan.moves;
        // The last move has the end's bonus in it, which is not its own doing.
        let gain = |&index: &usize| {
            if index + 1 < moves.len() { line.tallies[index + 1] - line.tallies[index] } else { 0 }
        };
        let later = (1..moves.len())
            .rev()
            .max_by_key(gain)
            .map(|index| (line.after(index), moves[index].clone(), index));
        Some(Self { action: moves.first()?.clone(), later, result })
    }
}

pub(super) fn plugin<P: Coachable>(app: &mut App) {
    app.add_systems(Update, show::<P>.in_set(Phase::Describe).run_if(on_page::<P>(Page::Mistake)));
}

fn show<P: Coachable>(study: Single<&Study<P>>, mut ui: Ui) {
    let (locale, layout) = (&ui.locale, &ui.layout);
    let (Some((detour, best)), Some(review)) = (study.detour_here(), &study.review) else { return };
    let (index, game) = (detour.moves.start, study.before_move(detour.moves.start));
    let after = review.advice[index + 1].as_ref();
    // Where nothing can win any more, what follows is what the player did.
    let rest = after
        .filter(|it| it.result.is_some())
        .map_or(&study.own.plan.moves[index + 1..], |it| &it.line);
    let played = Side::new(
        &game,
        [&study.own.plan.moves[index..=index], rest].concat(),
        after.and_then(|it| it.result),
    );
    let better = Side::new(&game, best.line.clone(), best.result);

    let width = layout.page_width(WIDTH);
    let size = match (layout.is_compact, layout.is_tall) {
        (false, _) => vec2((width - 12.0) / 2.0, 370.0),
        (true, true) => vec2(width, (layout.canvas.y - 246.0) / 2.0),
        (true, false) => vec2((width - 6.0) / 2.0, layout.canvas.y - 178.0),
    };
    let (reason, marks) = game.explain(&best.line).map(|it| (it.words, it.marks)).unzip();
    let marked = Vec::from_iter(marks.into_iter().flatten().flat_map(|mark| mark.cells));
    let sides = [(played, None), (better, Some(&marked[..]))]
        .into_iter()
        .filter_map(|(side, marked)| Some(side_card(&game, &side?, marked, size.floor(), &ui)));
    let sides = (if layout.is_tall { column(sides) } else { row(sides) })
        .gap(if layout.is_compact { 6.0 } else { 12.0 });
    let words = [
        Some(on_detour::<P>(detour, locale)),
        reason.map(|reason| tr!(locale, "with-the-better", reason)),
    ];
    let words =
        speech(P::ID, Vec::from_iter(words.into_iter().flatten()).join(" "), Role::Text, width);

    let detours = study.detours();
    let place = detours.iter().position(|it| it.moves.start == index).unwrap_or(0);
    let step = |by: isize| {
        Browse::To(
            detours[(place as isize + by).rem_euclid(detours.len() as isize) as usize].moves.start,
        )
    };
    let count = format!("{} / {}", place + 1, detours.len());
    let header = page_header(tr!(locale, "review"))
        .with([stepper(count, 150.0, step).fill(Role::Glass).radius(14.0)]);
    let all = button(tr!(locale, "all-moves")).sends(Go::Instead(Screen::Of(P::ID, Page::Review)));
    let again =
        button(tr!(locale, "try-from-here")).accented(true).triggers(Leave::Practise).preferred();
    let page = page_with_foot(WIDTH, [header, sides, words], across([all.height(46.0), again]));
    ui.show(Layer::Page, page);
}

/// The better move has the cells that its reason speaks of `marked`.
fn side_card<P: Coachable>(
    game: &P,
    side: &Side<P>,
    marked: Option<&[Cell]>,
    size: Vec2,
    ui: &Ui,
) -> Widget {
    let (locale, is_compact, is_better) = (&ui.locale, ui.layout.is_compact, marked.is_some());
    let (sign, key, ink) = if is_better {
        ("tick", "better-move", Role::Good)
    } else {
        ("cross", "you-played", Role::Bad)
    };
    let outlook = match side.result {
        Some(result) => row([
            text(tr!(locale, "can-end-with"), 13.0).ink(Role::Muted).one_line(),
            display(grouped(result), 21.0).ink(ink),
        ]),
        None => row([text(tr!(locale, "cannot-win"), 14.0).ink(ink).one_line()]),
    };
    let head = row([
        row([icon(sign, 22.0), text(tr!(locale, key), 18.0).one_line()]).gap(5.0),
        outlook.gap(5.0),
    ])
    .spread()
    .in_one_phrase();
    let inset = if is_compact { 6.0 } else { 14.0 };
    let room = size - 2.0 * inset - vec2(12.0, if is_compact { 52.0 } else { 72.0 });
    let (now, then) = (room.y.min(room.x * 0.6).floor(), (room.y - 22.0).min(room.x * 0.4).floor());
    let later = side.later.as_ref().map(|(game, action, moves)| {
        let when =
            text(tr!(locale, "moves-later", moves = *moves), 13.0).ink(Role::Muted).one_line();
        column([when]).with(move_picture(game, action, &[], then, locale)).align(AlignItems::Center)
    });
    let now = column(move_picture(game, &side.action, marked.unwrap_or_default(), now, locale))
        .align(AlignItems::Center);
    let card = card([
        head,
        row([now]).with(later).align(AlignItems::End).justify(JustifyContent::SpaceAround),
    ])
    .gap(2.0)
    .spread();
    card.padding(inset, inset)
        .border(if is_better { Role::Good } else { Role::Rim })
        .width(size.x)
        .height(size.y)
        .essential()
}

/// The board with only the tiles of `action` lit, and under it the move's name.
fn move_picture<P: Coachable>(
    game: &P,
    action: &P::Move,
    marked: &[Cell],
    side: f32,
    locale: &Locale,
) -> [Widget; 2] {
    let name = game
        .name_move(action)
        .map(|it| format!("{}  {}", locale.say(&it.piece), locale.say(&it.way)));
    let (game, cells, marked) = (game.clone(), game.cells_of(action), marked.to_vec());
    let board =
        picture((game.save(), cells.clone(), marked.clone()), Vec2::splat(side), move |canvas| {
            paint_within(&game, Rect::new(0.0, 0.0, side, side), canvas, |canvas| {
                let others = game
                    .size()
                    .cells()
                    .filter(|cell| !cells.contains(cell) && !marked.contains(cell));
                canvas
                    .fill(&outline(others, -0.02, 0.1), canvas.colour(Role::Well).with_alpha(0.55));
                paint_mark(canvas, &Mark::new(marked.iter().copied(), []));
                canvas.stroke(
                    &outline(cells.iter().copied(), -0.02, 0.2),
                    0.11,
                    canvas.colour(Role::Text),
                );
            });
        });
    [board.fill(Role::Well).radius(10.0), text(name.unwrap_or_default(), 15.0).one_line()]
}
