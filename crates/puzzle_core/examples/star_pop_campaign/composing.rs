//! Fills a sketch so that it is as hard as its place in the campaign asks, and sets its stars.

use std::error::Error;

use puzzle_core::star_pop::playtest::{Player, best_line};
use puzzle_core::star_pop::{Game, Move, Targets};
use puzzle_core::{Level, Puzzle, Seeded};

use crate::results::Results;
use crate::sketch::{Chapter, Filling};

/// The percentage of attentive games that fail each level of a middling chapter: a lesson, three
/// swells with a rest before each, and the finale.
const WAVE: [f64; 12] = [0.0, 10.0, 18.0, 27.0, 35.0, 14.0, 32.0, 42.0, 24.0, 44.0, 50.0, 60.0];
const TOLERANCE: f64 = 5.0;
/// The least percentage of planned games that pass, so that thought always pays.
const PLANNER_PASSES: f64 = 65.0;
/// The most percentage of casual or attentive games that may earn three stars, on a lesson and elsewhere.
const LUCKY_THREE_STARS: [f64; 2] = [15.0, 4.0];
const FRESH_STARTS: usize = 24;
const VARIATIONS: usize = 160;

/// Who is to pass a level, and how often.
#[derive(Clone, Copy)]
struct Aim {
    player: Player,
    percent: f64,
    /// Whether a score is yet to be set, which can only lower the rate.
    is_floor: bool,
}

impl Aim {
    /// How far `game` is from it; 0 within the tolerance.
    fn miss(self, game: &Game, games: usize, random: &mut Seeded) -> f64 {
        let results = Results::of(game, self.player, games, random);
        let lacking = self.percent - results.percent_reaching(0);
        match self.player {
            Player::Casual => (lacking - 1.0).max(0.0),
            // Where hardly any game passes, nearer misses show the way.
            _ if lacking > 3.0 * TOLERANCE => lacking + results.mean_shortfall.min(30.0),
            _ if self.is_floor => lacking.max(0.0),
            _ => (lacking.abs() - TOLERANCE).max(0.0),
        }
    }
}

/// Level `index` of the chapter that is `number`th in the campaign.
pub fn level(chapter: &Chapter, number: u32, index: usize) -> Result<Level<Game>, Box<dyn Error>> {
    let sketch = &chapter.sketches[index];
    let failing = WAVE.get(index).ok_or("a chapter has twelve levels")?;
    let percent = 100.0 - failing * (0.53 + 0.07 * f64::from(number));
    let aim = match (index, sketch.has_open_score()) {
        (0, _) => Aim { player: Player::Casual, percent, is_floor: true },
        (_, false) => Aim { player: Player::Attentive, percent, is_floor: false },
        (_, true) => {
            Aim { player: Player::Attentive, percent: (percent + 12.0).min(100.0), is_floor: true }
        }
    };
    let random = &mut Seeded::new(u64::from(number) * 100 + index as u64);
    let mut faults = Vec::new();
    for _ in 0..FRESH_STARTS {
        let filled = fill(Filling::new(sketch, chapter, random), aim, random);
        let finished = filled.and_then(|filling| {
            let open = filling.game(None)?;
            let score = sketch.has_open_score().then(|| open_score(&open, percent, random));
            let game = filling.game(score)?;
            Ok((stars(&game, score.unwrap_or(0), index == 0, random)?, game))
        });
        match finished {
            Ok((targets, game)) => {
                let mut level = Level::new(game);
                (level.name, level.note) = (sketch.name.clone(), sketch.note.clone());
                level.target = Some(targets);
                return Ok(level);
            }
            Err(fault) => faults.push(fault.to_string()),
        }
    }
    Err(faults.join("; ").into())
}

/// The score that `percent` of games reach. On some boards casual play scores the better, and then
/// it sets the score, as long as half as many attentive games still pass.
fn open_score(game: &Game, percent: f64, random: &mut Seeded) -> u32 {
    let [casual, attentive] =
        [Player::Casual, Player::Attentive].map(|player| Results::of(game, player, 1000, random));
    let range = [percent, percent / 2.0].map(|percent| attentive.score_reached_by(percent));
    casual.score_reached_by(percent).clamp(range[0], range[1])
}

/// Keeps each variation that misses the aim by no more.
fn fill<'a>(
    mut filling: Filling<'a>,
    aim: Aim,
    random: &mut Seeded,
) -> Result<Filling<'a>, Box<dyn Error>> {
    let mut least = f64::INFINITY;
    for _ in 0..VARIATIONS {
        let varied = filling.varied(random);
        let Ok(game) = varied.game(None) else { continue };
        let mut miss = aim.miss(&game, 40, random);
        if miss <= least {
            miss = aim.miss(&game, 100, random);
        }
        if miss == 0.0 {
            miss = aim.miss(&game, 600, random);
        }
        if miss == 0.0 {
            return Ok(varied);
        }
        if miss <= least {
            (filling, least) = (varied, miss);
        }
        // A lucky measure must not block the way for good.
        least += 0.2;
    }
    filling.game(None)?;
    Err(format!("misses by {least:.0}").into())
}

/// The first star is the mission, the second good play without looking ahead, and the third what
/// such play hardly ever reaches.
fn stars(
    game: &Game,
    first: u32,
    is_lesson: bool,
    random: &mut Seeded,
) -> Result<Targets, Box<dyn Error>> {
    let attentive = Results::of(game, Player::Attentive, 1000, random);
    let casual = Results::of(game, Player::Casual, 1000, random);
    let planner = Results::of(game, Player::Planner, 200, random);
    if planner.percent_reaching(0) < PLANNER_PASSES.max(attentive.percent_reaching(0) - TOLERANCE) {
        return Err("planning does not pay".into());
    }
    let (line, mut end) = (best_line(game, 400), game.clone());
    line.iter().try_for_each(|&cell| end.play(&Move::Pop(cell)).map(drop))?;
    let best = if end.is_mission_done() { end.score() / 10 * 10 } else { 0 };
    let luck = LUCKY_THREE_STARS[usize::from(!is_lesson)];
    let third = (attentive.score_reached_by(luck / 2.0).max(casual.score_reached_by(luck / 2.0))
        + 10)
        .max(planner.score_reached_by(35.0))
        .min(best);
    if attentive.percent_reaching(third).max(casual.percent_reaching(third)) > luck {
        return Err("three stars take no thought".into());
    }
    let second = attentive.score_reached_by(0.4 * attentive.percent_reaching(0));
    if second <= first || second + second / 25 > third {
        return Err("the stars lie too close".into());
    }
    Ok(Targets::new([first, second, third], line))
}
