//! What a move looks and sounds like, beyond where the tiles go.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use puzzle_core::Cell;
use puzzle_core::star_pop::{Blast, Game, Outcome, Tile as Kind};

use super::fireworks::{Fireworks, GOLD, Lettering, SILVER, overtake};
use super::look;
use super::timeline::{BURST, FUSE, GRAVITY, PRAISED, ROCKET_SPEED, Timeline, time_to_fall};
use super::view::{self, Tile};
use crate::prelude::*;

const MOST_SPARKS: usize = 160;
/// Of a longer chain, the rest go off without flying or sounding.
const MOST_BLASTS: usize = 24;

/// The player chose this tile, and it cannot be popped.
#[derive(EntityEvent)]
pub(super) struct Refused(pub Entity);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ShowingMove;

pub(super) fn plugin(app: &mut App) {
    let follow = (overtake, show_move).chain().run_if(on_message::<GameChanged<Game>>);
    app.add_observer(shake).add_systems(Respond, follow.in_set(Step::Follow).in_set(ShowingMove));
}

fn show_move(
    mut changes: MessageReader<GameChanged<Game>>,
    (settings, advisor, play): (Res<Settings>, Res<Advisor<Game>>, Res<Play<Game>>),
    mut stage: Stage,
) {
    let (Some(GameChanged::Played(outcome)), Some(root)) = (changes.read().last(), stage.root())
    else {
        return;
    };
    let (mut fireworks, timeline) = (Fireworks { stage: &mut stage, root }, Timeline::of(outcome));
    for (time, sound) in sounds_of(outcome, &timeline) {
        fireworks.sound(if settings.reduced_motion { 0.0 } else { time }, sound);
    }
    // A large pop can be a poor move, and the coach praises only what it knows to be good.
    let is_praised =
        !play.shows_coach(&settings) && outcome.blasts.is_empty() || advisor.last_cost == Some(0);
    announce(&mut fireworks, outcome, &timeline, is_praised, &settings);
    if settings.reduced_motion {
        return;
    }
    burst_tiles(&mut fireworks, outcome, &timeline);
    for (blast, &time) in outcome.blasts.iter().zip(&timeline.blasts).take(MOST_BLASTS) {
        match blast.tile {
            Kind::Bomb => explode(&mut fireworks, centre(blast.cell), time),
            _ => fire_rockets(&mut fireworks, blast, time),
        }
    }
    outcome.gems.iter().for_each(|&cell| drop_gem(&mut fireworks, cell, timeline.fall));
    if let (Some(reach), Some(colour)) =
        (timeline.ripple(), outcome.removed.iter().find_map(|(_, tile)| tile.colour()))
    {
        let tint = shade(look::tint(colour), 0.45);
        fireworks.bloom("glow", 0.0, timeline.heart, reach * 0.8, tint);
        for ring in 0..timeline.tier / 2 {
            fireworks.bloom("ripple", ring as f32 * 0.12, timeline.heart, reach, shade(tint, 0.5));
        }
    }
    if let Some((cell, _)) = outcome.earned {
        fireworks.bloom("ripple", timeline.fall, centre(cell), 1.1, GOLD[0]);
    }
}

fn sounds_of(outcome: &Outcome, timeline: &Timeline) -> Vec<(f32, Sound)> {
    let blasts = outcome.blasts.iter().zip(&timeline.blasts).take(MOST_BLASTS);
    let blasts = blasts.map(|(blast, &time)| match blast.tile {
        Kind::Bomb => (time, Sound::Blast),
        _ => (time - FUSE / 2.0, Sound::Rocket),
    });
    let first = timeline.blasts.first().copied().unwrap_or(0.0);
    let opening = match outcome.removed.iter().copied().count() {
        0 if outcome.repainted.is_some() => Sound::Appear,
        0 => Sound::Slide,
        _ => Sound::Burst(outcome.group_size()),
    };
    let stone = outcome.removed.iter().find(|&&(_, tile)| tile == Kind::Stone);
    let others = [
        Some((first, opening)),
        stone.map(|(cell, _)| (timeline.bursts[cell] + 0.05, Sound::Crumble)),
        timeline.tier.checked_sub(PRAISED).map(|warmth| (first + 0.2, Sound::Praise(warmth))),
        outcome.earned.map(|_| (timeline.fall, Sound::Appear)),
        timeline.landing.map(|time| (time, Sound::Thud)),
        outcome.gems.first().map(|_| (timeline.close() + 0.05, Sound::Gem)),
    ];
    blasts.chain(others.into_iter().flatten()).collect()
}

/// The points, and over them a word of praise or the length of the chain.
fn announce(
    fireworks: &mut Fireworks,
    outcome: &Outcome,
    timeline: &Timeline,
    is_praised: bool,
    settings: &Settings,
) {
    let (em, tier, locale) = (fireworks.em(), timeline.tier, &fireworks.stage.locale);
    let praise = match outcome.blasts.len() {
        chain @ 2.. => Some(tr!(locale, "star-pop-chain", count = chain)),
        _ if !is_praised => {
            (tier >= PRAISED).then(|| tr!(locale, "star-pop-at-once", tiles = outcome.group_size()))
        }
        _ => {
            tier.checked_sub(PRAISED).map(|warmth| tr!(locale, format!("star-pop-praise-{warmth}")))
        }
    };
    let time = timeline.blasts.last().filter(|_| !settings.reduced_motion).copied().unwrap_or(0.0);
    let at = timeline.heart.max(Vec2::Y * if praise.is_some() { 1.9 } else { 0.3 } * em);
    if outcome.points > 0 {
        let style = Lettering::new(0.46 + 0.06 * tier as f32, SILVER, settings);
        fireworks.words(&format!("+{}", grouped(outcome.points)), time, at, style);
    }
    if let Some(praise) = praise {
        let style = Lettering::new(0.7 + 0.14 * tier as f32, GOLD, settings);
        let above = at - Vec2::Y * em * (0.55 + style.size * 0.5);
        fireworks.words(
            &praise,
            time + 0.08,
            above,
            Lettering { lean: -0.07, seconds: 1.3, ..style },
        );
    }
}

/// Each tile stays until its turn. A grander move throws more sparks, and further.
fn burst_tiles(fireworks: &mut Fireworks, outcome: &Outcome, timeline: &Timeline) {
    let count = timeline.bursts.len();
    let (sparks, power) =
        ((count * (3 + timeline.tier)).min(MOST_SPARKS), 1.1 + 0.45 * timeline.tier as f32);
    for (index, (cell, tile)) in outcome.removed.iter().copied().enumerate() {
        let (at, start) = (centre(cell), timeline.bursts[&cell]);
        let swell_and_vanish = Flourish::new(0.0, start + BURST, move |time| {
            let burst = ((time * (start + BURST) - start) / BURST).max(0.0);
            Pose::at(at).scaled((1.0 + 0.4 * burst).min(2.3 - 2.3 * burst))
        });
        fireworks.ghost(tile, swell_and_vanish);
        let share = (index + 1) * sparks / count - index * sparks / count;
        if share > 0 {
            fireworks.burst(start, at, tile, share, power);
        }
    }
}

fn explode(fireworks: &mut Fireworks, at: Vec2, time: f32) {
    let bomb = fireworks.icon("lit-bomb", 1.4, Color::WHITE);
    let swell =
        move |time: f32| Pose::at(at).scaled(0.7 + 0.5 * time).turned((time * 14.0).sin() * 0.12);
    fireworks.launch(bomb, 0.4, Flourish::new(time - FUSE, FUSE + 0.06, swell));
    fireworks.bloom("blast", time, at, 2.7, Color::WHITE);
    fireworks.bloom("ripple", time, at, 3.0, rgb(0xffd9a0));
}

/// One each way, to the edge of the board and a little beyond.
fn fire_rockets(fireworks: &mut Fireworks, blast: &Blast, time: f32) {
    let (from, board) = (centre(blast.cell), extent(fireworks.root.geometry.size));
    let (turn, ahead, behind) = match blast.tile {
        Kind::RowRocket => (0.0, board.x - from.x, from.x),
        _ => (FRAC_PI_2, board.y - from.y, from.y),
    };
    for (turn, room) in [(turn, ahead), (turn + PI, behind)] {
        let (way, reach) = (Vec2::from_angle(turn), room + 1.0);
        let seconds = reach / ROCKET_SPEED;
        let flight = move |time: f32| {
            Pose::at(from + way * reach * time).turned(turn).faded((1.0 - time) * reach)
        };
        let rocket = fireworks.icon("flying-rocket", 1.45, Color::WHITE);
        fireworks.launch(rocket, 0.4, Flourish::new(time, seconds, flight));

        let lingering = seconds + 0.25;
        let stretch = move |time: f32| {
            let length = (time * lingering * ROCKET_SPEED - 0.4).clamp(0.0, room);
            let mut pose = Pose::at(from + way * length / 2.0).turned(turn);
            pose.scale = Vec2::new(length / 1.5, 1.0);
            pose.faded((1.0 - time) * lingering / 0.25)
        };
        let trail = fireworks.icon("trail", 1.5, Color::WHITE);
        fireworks.launch(trail, 0.3, Flourish::new(time, lingering, stretch));
    }
}

/// It falls with the rest, out of the bottom of the board.
fn drop_gem(fireworks: &mut Fireworks, cell: Cell, start: f32) {
    let from = centre(cell);
    let rows = extent(fireworks.root.geometry.size).y + 0.2 - from.y;
    let seconds = start + time_to_fall(rows);
    let fall = move |time: f32| {
        let falling = (time * seconds - start).max(0.0);
        Pose::at(from + Vec2::Y * GRAVITY * falling * falling / 2.0)
    };
    fireworks.ghost(Kind::Gem, Flourish::new(0.0, seconds, fall));
    let exit = from + Vec2::Y * rows;
    let leap = move |time: f32| {
        Pose::at(exit - Vec2::Y * time * (2.0 - time))
            .scaled(0.7 + 0.4 * time)
            .faded(3.0 - 3.0 * time)
    };
    let gem = fireworks.icon("gem", 1.4, Color::WHITE);
    fireworks.launch(gem, 0.4, Flourish::new(seconds, 0.55, leap));
    fireworks.burst(seconds, exit, Kind::Gem, 12, 2.0);
    fireworks.bloom("ripple", seconds, exit, 1.5, rgb(0xa6f2fc));
}

fn shake(
    refused: On<Refused>,
    tiles: Query<&Tile, Without<TweenAnim>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    commands.write_message(Sound::Refuse);
    // One that is on its way is left to arrive.
    if let (Ok(&Tile { cell, .. }), false) = (tiles.get(refused.0), settings.reduced_motion) {
        let shake = along(0.3, move |time| {
            Transform::from_translation(
                view::at(cell) + Vec3::X * 0.1 * (time * 5.0 * PI).sin() * (1.0 - time),
            )
        });
        commands.entity(refused.0).try_insert(TweenAnim::new(shake));
    }
}
