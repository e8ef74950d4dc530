//! The end of a game: its sound, its confetti, and its stars landing one at a time.

use bevy::prelude::*;
use rand::random_range;

use super::scoreboard::Scoreboard;
use crate::interface::audio::Sound;
use crate::interface::flourish::{Flourish, Pose};
use crate::interface::geometry::extent;
use crate::interface::screen::Page;
use crate::interface::settings::Settings;
use crate::interface::theme::rgb;
use crate::platform::input::Input;
use crate::platform::schedule::{Phase, Respond, Step};
use crate::play::board::conditions::on_page;
use crate::play::board::playable::Playable;
use crate::play::board::stage::{Root, Stage, depth};
use crate::play::session::messages::Finished;
use crate::play::session::shown::Play;

const CONFETTI: [Color; 5] =
    [rgb(0xf4c24f), rgb(0xe8505b), rgb(0x35bd8d), rgb(0x4a86f7), rgb(0xc27cf5)];

/// The seconds that a star takes to land, and between one and the next.
const LANDING: f32 = 0.28;
const STAR_GAP: f32 = 0.42;

/// On the timer that runs while the stars land.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Ceremony;

/// On the sounds that go with it.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct Skippable;

/// A game has ended, and its celebration has not begun.
#[derive(Resource, Default)]
struct Due {
    game: Option<u64>,
    is_skipped: bool,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Celebrating;

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let is_shown = || on_page::<P>(Page::Play);
    app.init_resource::<Due>()
        .add_systems(Respond, skip.before(Step::Widgets).run_if(is_shown()))
        .add_systems(Respond, expect::<P>.in_set(Step::Follow).run_if(on_message::<Finished<P>>))
        .add_systems(
            Update,
            celebrate::<P>.in_set(Phase::Compose).in_set(Celebrating).run_if(is_shown()),
        );
}

/// How far the star with this index has come, from 0 to 1, when the ceremony is `age` seconds old.
pub(super) fn landing(index: usize, age: f32) -> f32 {
    ((age - 0.15 - index as f32 * STAR_GAP) / LANDING).clamp(0.0, 1.0)
}

fn expect<P: Playable>(play: Res<Play<P>>, mut due: ResMut<Due>) {
    *due = Due { game: Some(play.id), is_skipped: false };
}

fn skip(
    input: Res<Input>,
    parts: Query<Entity, With<Skippable>>,
    mut due: ResMut<Due>,
    mut commands: Commands,
) {
    if input.is_deliberate() {
        due.is_skipped = true;
        parts.iter().for_each(|part| commands.entity(part).try_despawn());
    }
}

fn celebrate<P: Playable>(
    play: Res<Play<P>>,
    (board, settings): (Res<Scoreboard>, Res<Settings>),
    mut due: ResMut<Due>,
    mut sounds: MessageWriter<Sound>,
    mut stage: Stage,
) {
    if board.interlude.is_some() || due.game.take() != Some(play.id) || !play.game.is_over() {
        return;
    }
    let is_won = play.is_success() || play.game.is_won(play.mode());
    sounds.write(if is_won { Sound::Win } else { Sound::End });
    let is_lively = is_won && !settings.reduced_motion && !due.is_skipped;
    let Some(root) = stage.root().filter(|_| is_lively) else { return };

    let stars = play.stars().filter(|_| !play.help.others_moves).unwrap_or(0);
    let lands_at = |index| 0.15 + index as f32 * STAR_GAP + LANDING;
    for index in 0..stars {
        let sound = Flourish::sound(lands_at(index), Sound::Star(index));
        stage.place(root, Vec2::ZERO, 0.0, (sound, Skippable));
    }
    stage.place(root, Vec2::ZERO, 0.0, (Flourish::timer(lands_at(stars)), Ceremony, Skippable));
    throw_confetti(&mut stage, root, 40 + 25 * play.stars().unwrap_or(2));
}

fn throw_confetti(stage: &mut Stage, root: Root, count: usize) {
    let board = extent(root.geometry.size);
    let span = board.max_element().max(4.0);
    let size = span / 16.0;
    let area = Rect::from_center_size(Vec2::ZERO, Vec2::splat(size * 1.1));
    let (star, anchor) = stage.sprite(root, "confetti", area, |canvas| {
        canvas.symbol("star", Vec2::ZERO, size, Color::WHITE)
    });
    for index in 0..count {
        // Two fountains, from the bottom corners towards each other.
        let side = (index % 2) as f32;
        let from = Vec2::new(side * board.x, board.y);
        let throw =
            Vec2::new((1.0 - 2.0 * side) * random_range(0.05..1.0), -random_range(1.8..3.6f32))
                * span;
        let (spin, scale) = (random_range(-9.0..9.0), random_range(0.45..1.1));
        let flight = Flourish::new(random_range(0.0..0.3), random_range(1.5..2.3), move |time| {
            Pose::at(from + throw * time + Vec2::Y * 3.0 * span * time * time)
                .turned(spin * time)
                .scaled(scale * (4.0 - 4.0 * time).min(1.0))
        });
        let sprite = Sprite { color: CONFETTI[index % CONFETTI.len()], ..star.clone() };
        stage.place(root, from, depth::EFFECTS, (sprite, anchor, flight));
    }
}
