//! The last tiles burst one by one as the bonus counts down, and then come back to be looked at.

use bevy::prelude::*;
use puzzle_core::star_pop::Game;
use puzzle_core::{Cell, Puzzle};

use super::effects::ShowingMove;
use super::fireworks::{Fireworks, Passing, overtake};
use super::timeline::Timeline;
use super::view::{self, Tile};
use super::{look, mission_card};
use crate::prelude::*;

/// So many tiles burst singly. The rest are worth no bonus, and go in one sweep.
const COUNTED: usize = 10;
const BEAT: f32 = 0.2;
const SWEEP: f32 = 0.5;
const PAUSE: f32 = 0.55;

/// On the timer that runs while it does. It lists each tile with the time that it bursts at.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component, opaque, Debug)]
pub(super) struct Finale(Vec<(Cell, f32)>);

pub(super) fn plugin(app: &mut App) {
    let is_shown = || on_page::<Game>(Page::Play);
    let is_skipped =
        |input: Res<Input>, finale: Query<&Finale>| input.is_deliberate() && !finale.is_empty();
    app.add_systems(
        Respond,
        overtake.before(Step::Widgets).run_if(is_shown().and_then(is_skipped)),
    )
    .add_systems(Respond, begin.in_set(Step::Follow).after(ShowingMove).run_if(is_shown()))
    .add_systems(
        Update,
        show.in_set(Staging::Mark).after(super::scoreboard::show).run_if(is_shown()),
    );
}

fn begin(
    mut changes: MessageReader<GameChanged<Game>>,
    play: Res<Play<Game>>,
    settings: Res<Settings>,
    mut stage: Stage,
) {
    let (Some(GameChanged::Played(outcome)), Some(root)) = (changes.read().last(), stage.root())
    else {
        return;
    };
    // A failure is told at once.
    if !play.game.is_over() || settings.reduced_motion || mission_card::has_failed(&play) {
        return;
    }
    let (start, tiles) = (Timeline::of(outcome).end() + 0.25, play.game.board().remaining());
    let counted = if play.game.bonus() > 0 { tiles.min(COUNTED) } else { 0 };
    let mut fireworks = Fireworks { stage: &mut stage, root };
    let mut order = Vec::new();
    for (index, (cell, tile)) in play.game.board().tiles().enumerate() {
        let swept = index.saturating_sub(counted) as f32 / (tiles - counted).max(1) as f32;
        let time = start + BEAT * index.min(counted) as f32 + SWEEP * swept;
        if index < counted {
            fireworks.sound(time, Sound::Tick(index));
            fireworks.bloom("ripple", time, centre(cell), 1.0, Color::WHITE);
            fireworks.burst(time, centre(cell), tile, 9, 1.5);
        } else if index % tiles.div_ceil(60) == 0 {
            fireworks.burst(time, centre(cell), tile, 2, 1.5);
        }
        if index == counted {
            fireworks.sound(time, Sound::Burst(tiles - counted));
        }
        order.push((cell, time));
    }
    let timer = Flourish::timer(order.last().map_or(start, |&(_, time)| time) + PAUSE);
    stage.place(root, Vec2::ZERO, 0.0, (timer, Finale(order), Passing::Ghost));
}

fn show(
    finale: Option<Single<(&Finale, &Flourish)>>,
    mut tiles: Query<(Entity, &Tile, &mut Visibility)>,
    (play, locale): (Res<Play<Game>>, Res<Locale>),
    mut board: ResMut<Scoreboard>,
    mut commands: Commands,
) {
    let gone = finale.map(|finale| {
        let (Finale(order), timer) = *finale;
        &order[..order.partition_point(|&(_, time)| time <= timer.age())]
    });
    for (entity, tile, mut visibility) in &mut tiles {
        let is_gone =
            gone.is_some_and(|gone| gone.binary_search_by_key(&tile.cell, |it| it.0).is_ok());
        let wanted = if is_gone { Visibility::Hidden } else { Visibility::Inherited };
        if visibility.set_if_neq(wanted) && !is_gone && play.game.is_over() {
            commands.entity(entity).try_insert(view::grow_back(tile.cell));
        }
    }
    if let Some(gone) = gone {
        board.value = board.value.saturating_sub(play.game.bonus());
        board.interlude = Some(countdown(&play.game, gone.len(), &locale));
    }
}

/// The bonus as if only the tiles that have burst had been left.
fn countdown(game: &Game, gone: usize, locale: &Locale) -> Widget {
    let quiet = |words, size| text(words, size).ink(Role::OnCardMuted).one_line();
    let (scoring, tiles) = (game.rules().scoring, game.board().remaining());
    let bonus = if game.bonus() > 0 { scoring.bonus(gone) } else { 0 };
    let queue = game.board().tiles().take(COUNTED).enumerate().map(|(index, (_, tile))| {
        look::swatch(tile, 22.0).posed(if index < gone { 0.3 } else { 1.0 }, 0.0)
    });
    let to_go = match tiles {
        0 => tr!(locale, "star-pop-cleared"),
        _ => tr!(locale, "star-pop-to-go", tiles = tiles - gone),
    };
    column([
        badge(tr!(locale, "star-pop-bonus"), Role::Badge),
        display(grouped(bonus), 48.0).ink(Role::OnCard),
        row(queue).gap(2.0).height(24.0),
        quiet(to_go, 15.0),
    ])
    .centred()
    .gap(4.0)
}
