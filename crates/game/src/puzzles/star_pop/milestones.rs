//! Marks the moment when a star, a goal or a target is reached, and each stage of Endless.

use bevy::prelude::*;
use puzzle_core::Puzzle;
use puzzle_core::star_pop::{Game, Tile};

use super::finale::Finale;
use super::fireworks::{Fireworks, GOLD, Lettering, MINT, SILVER};
use super::modes::Mode;
use super::timeline::Timeline;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (mark_milestone, mark_stage).in_set(Staging::Mark).run_if(on_page::<Game>(Page::Play)),
    );
}

/// The greatest thing that the last move of `play` achieved, in words.
fn milestone(
    play: &Play<Game>,
    best: Option<u32>,
    locale: &Locale,
) -> Option<(String, [Color; 3])> {
    let (now, mut before) = (&play.game, play.game.clone());
    before.undo()?;
    let goals_met = |game: &Game| game.progress().filter(|it| it.missing() == 0).count();
    let target = play.mode().and_then(Mode::run);
    let is_on_target = |game: &Game| target.is_some_and(|run| run.total(game) >= run.target());
    let is_best_run =
        |game: &Game| target.zip(best).is_some_and(|(run, best)| run.total(game) > best);
    let stars = |game: &Game| {
        let marks = play.star_marks.iter().flatten();
        marks.filter(|&&mark| game.is_mission_done() && game.score() >= mark).count()
    };
    Some(if now.is_mission_done() && !before.is_mission_done() {
        (tr!(locale, "star-pop-mission-done"), MINT)
    } else if goals_met(now) > goals_met(&before) {
        (tr!(locale, "star-pop-goal-met"), MINT)
    } else if is_best_run(now) && !is_best_run(&before) {
        (tr!(locale, "star-pop-new-best-run"), GOLD)
    } else if is_on_target(now) && !is_on_target(&before) {
        (tr!(locale, "star-pop-target-reached"), MINT)
    } else if stars(now) > stars(&before) {
        (tr!(locale, "star-pop-stars-reached", stars = stars(now)), GOLD)
    } else {
        return None;
    })
}

fn mark_milestone(
    mut changes: MessageReader<GameChanged<Game>>,
    (play, settings): (Res<Play<Game>>, Res<Settings>),
    board: Res<Scoreboard>,
    mut stage: Stage,
) {
    let (Some(GameChanged::Played(outcome)), Some(root)) = (changes.read().last(), stage.root())
    else {
        return;
    };
    // At the end, the result says it all.
    let Some((words, colours)) =
        milestone(&play, board.best_of_others, &stage.locale).filter(|_| !play.game.is_over())
    else {
        return;
    };
    let time = if settings.reduced_motion { 0.0 } else { Timeline::of(outcome).close() };
    let mut fireworks = Fireworks { stage: &mut stage, root };
    let at = Vec2::new(extent(root.geometry.size).x / 2.0, 0.2 * fireworks.em());
    fireworks.stage.place(root, at, 0.0, Flourish::sound(time, Sound::Goal));
    banner(&mut fireworks, &words, time, at, Lettering::new(0.72, colours, &settings));
}

/// Names a stage and its target as it begins, and hails it once its bonus has been counted.
fn mark_stage(
    mut changes: MessageReader<GameChanged<Game>>,
    (play, settings): (Res<Play<Game>>, Res<Settings>),
    finale: Query<&Finale>,
    mut is_due: Local<bool>,
    mut stage: Stage,
) {
    let change = changes.read().last();
    if let Some(change) = change {
        *is_due = matches!(change, GameChanged::Played(_)) && play.goes_onward();
    }
    let (Some(run), Some(root)) = (play.mode().and_then(Mode::run), stage.root()) else { return };
    let (locale, middle) = (stage.locale.clone(), extent(root.geometry.size) * Vec2::new(0.5, 0.4));
    let mut fireworks = Fireworks { stage: &mut stage, root };
    let (large, below) =
        (Lettering::new(1.1, GOLD, &settings), middle + Vec2::Y * 1.2 * fireworks.em());
    let small = Lettering { seconds: 1.7, ..Lettering::new(0.55, SILVER, &settings) };
    if matches!(change, Some(GameChanged::Began)) && play.game.moves().is_empty() {
        let name = tr!(locale, "star-pop-stage-begins", stage = run.stage());
        fireworks.words(&name, 0.0, middle, Lettering { seconds: 1.7, ..large });
        fireworks.words(
            &tr!(locale, "star-pop-target", points = grouped(run.target())),
            0.0,
            below,
            small,
        );
    } else if finale.is_empty() && std::mem::take(&mut *is_due) {
        banner(
            &mut fireworks,
            &tr!(locale, "star-pop-stage-clear", stage = run.stage()),
            0.0,
            middle,
            large,
        );
    }
}

fn banner(fireworks: &mut Fireworks, words: &str, time: f32, at: Vec2, style: Lettering) {
    fireworks.words(words, time, at, Lettering { seconds: 1.8, ..style });
    if !style.keeps_still {
        for side in [-2.0, 0.0, 2.0] {
            let at = at + Vec2::X * side * fireworks.em();
            fireworks.burst(time, at, Tile::Rainbow, 10, 2.4);
        }
    }
}
