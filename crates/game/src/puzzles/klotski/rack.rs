//! The rack of named pieces, each general upright and lying.

use bevy::prelude::*;
use puzzle_core::klotski::Character;

use super::figure::{Figure, GENERALS};
use super::look;
use crate::prelude::*;

pub(super) fn rack(
    placed: &[Character],
    has_room_for: &dyn Fn(Figure) -> bool,
    width: f32,
    ui: &Ui,
    offer: &dyn Fn(Widget, Option<Figure>) -> Widget,
) -> Widget {
    let (locale, is_wide) = (&ui.locale, width > 310.0);
    let side = (width / if is_wide { 7.0 } else { 5.0 } - 2.0).floor().min(52.0);
    // Beside the board there is height to spare, so the lying generals are as large as the upright.
    let is_roomy = !is_wide && !ui.layout.is_compact;
    let is_placed = |character| placed.contains(&character) && character != Character::Soldier;
    let button = |character: Character, is_lying: bool, size: Vec2| {
        let (figure, language) = (Figure { character, is_lying }, Locale::clone(locale));
        let (is_placed, has_room) = (is_placed(character), has_room_for(figure));
        let face = picture((figure, is_placed, has_room, &locale.0), size, move |canvas| {
            let whole = Rect::from_corners(Vec2::ZERO, size);
            canvas.fitted(look::bounds(&figure.piece()), whole, |canvas| {
                figure.paint(canvas, &language)
            });
            if is_placed || !has_room {
                canvas.fill(
                    &rounded(whole, 4.0),
                    canvas.colour(Role::Panel).with_alpha(if is_placed { 0.7 } else { 0.4 }),
                );
            }
            if is_placed {
                canvas.icon("tick", Rect::new(size.x - 18.0, 0.0, size.x, 18.0));
            }
        });
        let is_general = GENERALS.contains(&character);
        let key = if !is_general {
            "klotski-rack-piece"
        } else if is_lying {
            "klotski-rack-lying"
        } else {
            "klotski-rack-upright"
        };
        let name = tr!(locale, key, piece = character.name());
        let label = (is_lying && !is_roomy).then(|| {
            heading(&locale.say(&character.name()), 11.0, side).centred_text().ink(Role::Muted)
        });
        offer(
            column([face]).with(label).centred().radius(6.0).width(size.x).named(name),
            Some(figure),
        )
    };
    let wants_more = GENERALS[..5].iter().all(|&it| is_placed(it))
        && GENERALS[5..].iter().any(|&character| {
            is_placed(character)
                || [true, false]
                    .into_iter()
                    .any(|is_lying| has_room_for(Figure { character, is_lying }))
        });
    let generals = |range: std::ops::Range<usize>| {
        let line = |is_lying, height| {
            row(GENERALS[range.clone()].iter().map(|&it| button(it, is_lying, vec2(side, height))))
                .gap(2.0)
                .align(AlignItems::Start)
        };
        let long = (width / 3.0 - 3.0).floor();
        let lying =
            GENERALS[range.clone()].iter().map(|&it| button(it, true, vec2(long, long / 2.0)));
        let lying = if is_roomy {
            row(lying).wrapping().centred().gap(4.0)
        } else {
            line(true, side / 2.0)
        };
        column([line(false, (side * if is_roomy { 2.0 } else { 1.7 }).floor()), lying]).gap(4.0)
    };
    let cao_cao = button(
        Character::CaoCao,
        false,
        Vec2::splat((side * if is_wide { 1.7 } else { 2.0 }).floor()),
    );
    let gap = plate([heading(&tr!(locale, "entry-gap"), 14.0, side - 4.0)])
        .padding(0.0, 0.0)
        .radius(8.0)
        .width(side)
        .height(side);
    let small =
        row([button(Character::Soldier, false, Vec2::splat(side)), offer(gap, None)]).gap(2.0);
    let usual = match is_wide {
        true => row([column([cao_cao, small]).centred().gap(4.0), generals(0..5)])
            .spread()
            .align(AlignItems::Start),
        false => column([row([cao_cao, small]).spread(), generals(0..5)]).gap(6.0),
    };
    column([usual]).with(wants_more.then(|| generals(5..7))).gap(4.0)
}
