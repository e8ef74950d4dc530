//! What the panel says during a game of Star Pop.

use bevy::prelude::*;
use puzzle_core::Puzzle;
use puzzle_core::star_pop::{Endless, Game, Props};

use super::controls::{Aim, Prop, next_brush, palette, props_left};
use super::look;
use super::modes::Mode;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Describe).run_if(on_page::<Game>(Page::Play)));
}

fn show(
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

    let mut facts = vec![fact(tr!(locale, "star-pop-left"), game.board().remaining().to_string())];
    if game.is_over() {
        facts.push(fact(tr!(locale, "star-pop-bonus"), grouped(game.bonus())));
    } else {
        facts.extend(
            game.moves_left()
                .map(|moves| fact(tr!(locale, "star-pop-moves-left"), moves.to_string())),
        );
    }
    if settings.coach && !game.is_over() {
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

    let (aim_text, progress) = match (run, play.star_marks) {
        (Some(run), _) => (
            tr!(locale, "star-pop-target", points = grouped(run.target())),
            total as f32 / run.target() as f32,
        ),
        (None, Some(marks)) => {
            let next = marks.iter().position(|&mark| mark > total).unwrap_or(2);
            (
                tr!(
                    locale,
                    "star-pop-next-star",
                    stars = "★".repeat(next + 1),
                    points = grouped(marks[next])
                ),
                total as f32 / marks[next].max(1) as f32,
            )
        }
        (None, None) => {
            (String::new(), 1.0 - game.board().remaining() as f32 / game.start().remaining() as f32)
        }
    };
    (board.aim, board.progress, board.facts) = (aim_text, Some(progress), facts);
    board.remark = remark.filter(|_| settings.coach);
    board.verdict = verdict(&play, &locale);
    board.tools = props_left(&play).map(|props| prop_buttons(game, props, aim.prop));
    board.caption = run.map(|run| endless_caption(run, game, aim.prop, &locale));
}

fn verdict(play: &Play<Game>, locale: &Locale) -> String {
    match (play.mode().and_then(Mode::run), play.stars()) {
        (Some(_), _) if play.goes_onward() => tr!(locale, "star-pop-target-reached"),
        (Some(_), _) => tr!(locale, "star-pop-run-over"),
        _ if play.game.board().remaining() == 0 => tr!(locale, "star-pop-cleared"),
        (None, Some(1..)) => tr!(locale, "star-pop-target-reached"),
        _ if play.game.board().has_group() => tr!(locale, "star-pop-out-of-moves"),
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

fn prop_buttons(game: &Game, props: Props, in_hand: Option<Prop>) -> Widget {
    if let Some(Prop::Brush(chosen)) = in_hand {
        let swatch = |colour| {
            plate([look::swatch(colour, 28.0)])
                .padding(0.0, 0.0)
                .accented(colour == chosen)
                .sends(Prop::Brush(colour))
        };
        return across(palette(game).map(swatch));
    }
    let props = [
        ("hammer", Prop::Hammer, props.hammers),
        ("brush", next_brush(game, None), props.brushes),
        ("shuffle", Prop::Shuffle, props.shuffles),
    ];
    across(props.map(|(icon, prop, count)| {
        let is_in_hand = in_hand == Some(prop);
        let ink = match count {
            0 => Role::Disabled,
            _ if is_in_hand => Role::OnAccent,
            _ => Role::Text,
        };
        plate([symbol(icon, 22.0, ink), text(format!("×{count}"), 17.0).one_line()])
            .accented(is_in_hand)
            .sends(prop)
            .enabled(count > 0)
    }))
}
