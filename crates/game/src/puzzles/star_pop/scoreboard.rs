//! What the panel says during a game of Star Pop.

use bevy::prelude::*;
use puzzle_core::Puzzle;
use puzzle_core::star_pop::{Colour, Endless, Game, Props};

use super::controls::{Aim, Prop, next_brush, palette, props_left};
use super::look;
use super::mission_card::{goals_in_brief, has_failed, mission_card, moves_dial, shortfall};
use super::modes::Mode;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Describe).run_if(on_page::<Game>(Page::Play)));
}

pub(super) fn show(
    play: Res<Play<Game>>,
    advisor: Res<Advisor<Game>>,
    settings: Res<Settings>,
    locale: Res<Locale>,
    aim: Res<Aim>,
    mut board: ResMut<Scoreboard>,
) {
    let (game, run) = (&play.game, play.mode().and_then(Mode::run));
    let total = game.result(play.mode());
    let advice = advisor.advice.as_ref();

    let tiles = game.board().remaining();
    let mut facts = vec![fact(tr!(locale, "star-pop-left"), tiles.to_string())];
    if game.is_over() {
        facts.push(fact(tr!(locale, "star-pop-bonus"), grouped(game.bonus())));
    } else if let bonus @ 1.. = game.rules().scoring.bonus(tiles) {
        facts[0] =
            fact(tr!(locale, "star-pop-bonus-now", tiles = tiles), format!("+{}", grouped(bonus)));
    }
    if play.shows_coach(&settings) && !game.is_over() {
        let label = match advice.is_some_and(|advice| advice.proven) {
            true => tr!(locale, "star-pop-best-proven"),
            false => tr!(locale, "star-pop-best-found"),
        };
        let best = advice
            .and_then(|advice| advice.result)
            .map(|best| best.saturating_add(total - game.score()));
        facts.push(fact(label, best.map_or_else(|| "…".to_owned(), grouped)));
    }
    let remark =
        advice.and_then(|advice| advice.clearable).map(|is_clearable| match is_clearable {
            true => (tr!(locale, "star-pop-clearable"), Role::Good),
            false => (tr!(locale, "star-pop-unclearable"), Role::Muted),
        });

    // In a run, the target is what matters.
    let outlook = run
        .zip(advice.and_then(|it| it.result))
        .map(|(run, best)| (run.target(), best + total - game.score()));
    let remark = match outlook.filter(|&(target, _)| total < target) {
        Some((target, best)) if best < target => Some((
            tr!(locale, "star-pop-target-doubtful", short = grouped(target - best)),
            Role::Bad,
        )),
        Some(_) => Some((tr!(locale, "star-pop-target-open"), Role::Good)),
        None => remark,
    };
    if let Some(run) = run {
        board.best_label = tr!(locale, "star-pop-best-run");
        board.aim = tr!(locale, "star-pop-target", points = grouped(run.target()));
        board.progress = Some(total as f32 / run.target() as f32);
    } else {
        board.aim = String::new();
        board.progress = Some(1.0 - tiles as f32 / game.start().remaining() as f32);
    }
    (board.star_track, board.facts) = (play.star_marks, facts);
    board.withholds_stars = !game.is_mission_done();
    (board.feature, board.dial) = (mission_card(game, &locale), moves_dial(game, &locale));
    board.details = game.is_over().then(|| details(&play, &locale));
    // Whoever has asked for a hint in vain is told why, with the coach off too.
    let is_lost = advice.is_some_and(|advice| advice.result.is_none());
    let remark = super::mission::remark(game, &advisor, &locale).or(remark);
    board.remark = remark.filter(|_| play.shows_coach(&settings) || is_lost);
    board.has_failed = run.is_none() && has_failed(&play);
    board.verdict = verdict(&play, &locale);
    board.tools = props_left(&play).map(|props| prop_buttons(game, props, aim.prop, &locale));
    board.caption = run.map(|run| endless_caption(run, game, aim.prop, &locale));
}

/// How each goal ended, and what was missing: for a pass, or else for the next star.
fn details(play: &Play<Game>, locale: &Locale) -> Widget {
    let score = play.game.score();
    let next_mark = play.star_marks.into_iter().flatten().find(|&mark| mark > score);
    let words = match shortfall(play, locale) {
        Some(lack) => Some((lack, Role::BadBadge)),
        None => next_mark.map(|mark| {
            (tr!(locale, "star-pop-next-star", points = grouped(mark - score)), Role::OnCardMuted)
        }),
    };
    let words = words.map(|(words, ink)| text(words, 14.0).ink(ink).centred_text().width(250.0));
    column([goals_in_brief(&play.game, 26.0, locale)])
        .with(words.map(Widget::live))
        .centred()
        .gap(3.0)
}

fn verdict(play: &Play<Game>, locale: &Locale) -> String {
    let (game, has_failed) = (&play.game, has_failed(play));
    match play.mode().and_then(Mode::run) {
        Some(_) if has_failed => tr!(locale, "star-pop-run-over"),
        Some(run) => tr!(locale, "star-pop-stage-clear", stage = run.stage()),
        _ if !has_failed && !game.rules().mission.is_empty() => {
            tr!(locale, "star-pop-mission-done")
        }
        _ if game.board().remaining() == 0 => tr!(locale, "star-pop-cleared"),
        _ if !has_failed && play.stars().is_some() => tr!(locale, "star-pop-target-reached"),
        _ if game.board().has_move() => tr!(locale, "star-pop-out-of-moves"),
        _ => tr!(locale, "star-pop-no-groups"),
    }
}

fn endless_caption(run: &Endless, game: &Game, in_hand: Option<Prop>, locale: &Locale) -> String {
    let earned = run.next(game).map(|_| Endless::earned(game)).unwrap_or_default();
    let props =
        [("hammer", earned.hammers), ("brush", earned.brushes), ("shuffle", earned.shuffles)];
    let names = props
        .iter()
        .filter(|&&(_, count)| count > 0)
        .map(|(prop, _)| tr!(locale, format!("star-pop-{prop}")));
    let names = names.collect::<Vec<_>>().join(" · ");
    match in_hand {
        Some(Prop::Hammer) => tr!(locale, "star-pop-hammer-tip"),
        Some(Prop::Brush(_)) => tr!(locale, "star-pop-brush-tip"),
        _ if !names.is_empty() => tr!(locale, "star-pop-earned", props = names),
        _ => tr!(
            locale,
            "star-pop-earn",
            hammer = grouped(Endless::HAMMER_SCORE),
            brush = grouped(Endless::BRUSH_SCORE),
            tiles = Endless::SHUFFLE_TILES,
        ),
    }
}

fn prop_buttons(game: &Game, props: Props, in_hand: Option<Prop>, locale: &Locale) -> Widget {
    if let Some(Prop::Brush(chosen)) = in_hand {
        let swatch = |colour: Colour| {
            plate([look::swatch(colour, 28.0)])
                .padding(0.0, 0.0)
                .chosen(colour == chosen)
                .named(super::speech::tile(Some(colour.into()), locale))
                .sends(Prop::Brush(colour))
        };
        return across(palette(game).map(swatch)).wrapping().gap(4.0);
    }
    let props = [
        ("hammer", Prop::Hammer, props.hammers),
        ("brush", next_brush(game, None), props.brushes),
        ("shuffle", Prop::Shuffle, props.shuffles),
    ];
    across(props.map(|(id, prop, count)| {
        let is_in_hand = in_hand == Some(prop);
        plate([
            icon(id, 28.0).named(tr!(locale, format!("star-pop-{id}"))),
            text(format!("×{count}"), 17.0).one_line(),
        ])
        .chosen(is_in_hand)
        .sends(prop)
        .enabled(count > 0)
    }))
}
