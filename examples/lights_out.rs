//! Lights Out: a whole puzzle in one file. `docs/adding-a-puzzle.md` walks through it.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use game::prelude::*;
use puzzle_core::{Cell, IllegalMove, Puzzle, Size};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const SIDE: usize = 5;

const ENGLISH: &str = "
lights-out = Lights Out
lights-out-blurb = Put out every light. A press flips a lamp and its four neighbours.
lights-out-first-tip = { lights-out-blurb }
lights-out-lit = Still lit
";
const CHINESE: &str = "
lights-out = 关灯
lights-out-blurb = 关掉所有的灯。每按一下，这盏灯和上下左右的灯都会翻转。
lights-out-first-tip = { lights-out-blurb }
lights-out-lit = 还亮着
";

fn main() -> AppExit {
    game::run(plugin)
}

/// Adds Lights Out to the game.
pub fn plugin(app: &mut App) {
    let puzzle = PuzzlePlugin::<LightsOut>::default()
        .with_words(Language::English, ENGLISH)
        .with_words(Language::Chinese, CHINESE);
    app.add_plugins(puzzle)
        .add_systems(Respond, press.in_set(Step::Controls).run_if(playing::<LightsOut>()))
        .add_systems(Respond, flip.in_set(Step::Follow))
        .add_systems(
            Update,
            count_lit.in_set(Phase::Describe).run_if(on_page::<LightsOut>(Page::Play)),
        );
}

// The rules.

/// A board has a bit for each lamp, in reading order.
#[derive(Clone, Debug, PartialEq)]
pub struct LightsOut {
    start: u32,
    presses: Vec<usize>,
}

fn cell(lamp: usize) -> Cell {
    Cell::new(lamp / SIDE, lamp % SIDE)
}

/// The lamps that a press flips.
fn cross(pressed: usize) -> u32 {
    let is_near = |&lamp: &usize| centre(cell(lamp)).distance(centre(cell(pressed))) <= 1.0;
    (0..SIDE * SIDE).filter(is_near).map(|lamp| 1 << lamp).sum()
}

impl LightsOut {
    fn lit(&self) -> u32 {
        self.presses.iter().fold(self.start, |lit, &lamp| lit ^ cross(lamp))
    }

    /// Whether this lamp is on.
    pub fn is_lit(&self, lamp: usize) -> bool {
        self.lit() >> lamp & 1 == 1
    }
}

impl Puzzle for LightsOut {
    const ID: &str = "lights-out";
    type Move = usize;
    /// The lamps that were flipped.
    type Outcome = u32;

    fn play(&mut self, &lamp: &usize) -> Result<u32, IllegalMove> {
        if self.is_over() || lamp >= SIDE * SIDE {
            return Err(IllegalMove::default());
        }
        self.presses.push(lamp);
        Ok(cross(lamp))
    }

    fn undo(&mut self) -> Option<(usize, u32)> {
        self.presses.pop().map(|lamp| (lamp, cross(lamp)))
    }

    fn moves(&self) -> &[usize] {
        &self.presses
    }

    fn is_over(&self) -> bool {
        self.lit() == 0
    }
}

// Its boards, and how they are stored and shown.

impl Playable for LightsOut {
    type Mode = u64;

    fn seeded(seed: u64) -> u64 {
        seed
    }

    /// Pressing lamps of a dark board makes one that the same presses solve.
    fn make(&seed: &u64) -> Result<Dealt<Self>, NoBoard> {
        let (mut random, mut presses) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
        while presses.len() < 6 {
            let lamp = random.random_range(0..SIDE * SIDE);
            presses.extend((!presses.contains(&lamp)).then_some(lamp));
        }
        let start = Self { start: 0, presses }.lit();
        Ok(Dealt::new(Self { start, presses: Vec::new() }).with_stars([u32::MAX, 12, 6]))
    }

    fn save(&self) -> String {
        self.presses.iter().fold(self.start.to_string(), |text, lamp| format!("{text} {lamp}"))
    }

    fn load(saved: &str) -> Result<Self, NoBoard> {
        let mut numbers = saved.split(' ');
        let start: u32 = numbers.next().unwrap_or_default().parse().map_err(NoBoard::because)?;
        let mut game = Self { start: start % (1 << (SIDE * SIDE)), presses: Vec::new() };
        for lamp in numbers {
            game.play(&lamp.parse().map_err(NoBoard::because)?).map_err(NoBoard::because)?;
        }
        Ok(game)
    }

    fn size(&self) -> Size {
        Size::new(SIDE, SIDE).expect("five is within the limits")
    }

    fn paint(&self, canvas: &mut Canvas) {
        paint_case(canvas);
        for lamp in (0..SIDE * SIDE).filter(|&lamp| self.is_lit(lamp)) {
            canvas.within(centre(cell(lamp)), 1.0, paint_light);
        }
    }

    fn spawn(&self, stage: &mut Stage, root: Root) {
        let area = Rect::from_corners(Vec2::ZERO, extent(self.size())).inflate(Self::BORDER);
        let case = stage.sprite(root, "lamp case", area, paint_case);
        stage.place(root, Vec2::ZERO, depth::GROUND, (Name::new("Case"), case));
        let light = stage.sprite(root, "lamp", Rect::new(-0.6, -0.6, 0.6, 0.6), paint_light);
        for lamp in 0..SIDE * SIDE {
            let bundle = (Light(lamp), light.clone());
            let mut entity = stage.place(root, centre(cell(lamp)), depth::PIECES, bundle);
            entity.insert(glowing(lamp, f32::from(self.is_lit(lamp))));
        }
    }
}

// The view.

#[derive(Component)]
#[require(Name::new("Light"))]
struct Light(usize);

/// The case with all its lamps dark. Each lit one is a sprite on top.
fn paint_case(canvas: &mut Canvas) {
    let case = rounded(Rect::new(0.0, 0.0, SIDE as f32, SIDE as f32).inflate(0.2), 0.35);
    canvas.gradient(&case, Vec2::ZERO, Vec2::splat(SIDE as f32), &[rgb(0x2c3366), rgb(0x171a3a)]);
    canvas.stroke(&case, 0.04, rgb(0x59629f));
    for at in (0..SIDE * SIDE).map(|lamp| centre(cell(lamp))) {
        canvas.disc(at + Vec2::Y * 0.025, 0.41, rgb(0x414a85));
        canvas.disc(at, 0.41, rgb(0x0f1229));
        canvas.disc(at, 0.33, rgb(0x1b2044));
    }
}

fn paint_light(canvas: &mut Canvas) {
    for ring in 0..10 {
        canvas.disc(Vec2::ZERO, 0.58 - 0.02 * ring as f32, rgb(0xffb53d).with_alpha(0.03));
    }
    let bulb = rounded(Rect::new(-0.38, -0.38, 0.38, 0.38), 0.38);
    canvas.gradient(&bulb, Vec2::splat(-0.3), Vec2::splat(0.3), &[rgb(0xfff3b8), rgb(0xffab2e)]);
    canvas.symbol("star", Vec2::ZERO, 0.4, Color::WHITE);
}

fn glowing(lamp: usize, glow: f32) -> Transform {
    let place = translation(centre(cell(lamp)), depth::PIECES);
    Transform::from_translation(place).with_scale(Vec3::new(glow, glow, 1.0))
}

/// Replays what a move, or the undoing of one, did.
fn flip(
    mut changes: MessageReader<GameChanged<LightsOut>>,
    play: If<Res<Play<LightsOut>>>,
    lights: Query<(Entity, &Light)>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for change in changes.read() {
        let (GameChanged::Played(flipped) | GameChanged::Undone(flipped)) = change else {
            continue;
        };
        commands.write_message(Sound::Knock);
        for (entity, &Light(lamp)) in lights.iter().filter(|(_, it)| flipped >> it.0 & 1 == 1) {
            let (is_lit, seconds) =
                (play.game.is_lit(lamp), if settings.reduced_motion { 0.001 } else { 0.2 });
            commands.entity(entity).try_insert(TweenAnim::new(along(seconds, move |time| {
                glowing(
                    lamp,
                    EaseFunction::BackOut.sample_clamped(if is_lit { time } else { 1.0 - time }),
                )
            })));
        }
    }
}

fn count_lit(play: Res<Play<LightsOut>>, locale: Res<Locale>, mut board: ResMut<Scoreboard>) {
    board.facts.push(fact(tr!(locale, "lights-out-lit"), grouped(play.game.lit().count_ones())));
}

// The controls.

fn press(mut controls: Controls<LightsOut>) {
    if let Some(Cell { row, column }) = controls.chosen_cell() {
        controls.make_move(row * SIDE + column);
    }
}
