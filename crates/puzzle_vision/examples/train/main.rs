//! Trains the reader's networks on made-up pictures, or writes such pictures for `measure`.
//!
//! ```text
//! train star-pop|klotski|numbers|numerals FONTS [BATCHES]
//! train draw FONTS FOLDER COUNT
//! ```
//!
//! FONTS is searched for `.ttf` and `.otf` files. The same fonts give the same networks.

mod learner;
mod lesson;
mod matrix;
mod scenes;
mod teaching;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use learner::Learner;
use lesson::{Errors, Lesson, mark};
use puzzle_vision::Kind;
use puzzle_vision::learning::{Pyramid, SURVEYOR, Shape, numeral};
use scenes::{Dice, Fonts, Framing, Scene};
use teaching::Example;

const KINDS: [Kind; 3] = [Kind::StarPop, Kind::Klotski, Kind::Numbers];
/// Pictures for measuring come from another seed than any lesson.
const TRAINING_SEED: u64 = 1;
const MEASURING_SEED: u64 = 2;
/// Lessons are drawn from this many of the latest scenes.
const POOL: usize = 400;

/// Without this share of collages, the Klotski network counts faces and overlooks edges.
const COLLAGES: f32 = 0.27;

struct Course {
    kind: Kind,
    shape: &'static Shape,
    batches: usize,
    /// The lessons of each batch, and the new scenes for it.
    lessons: usize,
    scenes: usize,
    /// The share of scenes that are menus or other puzzles.
    strangers: f32,
    lesson: fn(Kind, &Example, &mut Dice) -> Lesson,
}

fn course(name: &str) -> Option<Course> {
    let surveying = |kind, batches| {
        let lesson = teaching::survey;
        Course { kind, shape: &SURVEYOR, batches, lessons: 12, scenes: 1, strangers: 0.1, lesson }
    };
    match name {
        "star-pop" => Some(surveying(Kind::StarPop, 5000)),
        "klotski" => Some(surveying(Kind::Klotski, 10000)),
        "numbers" => Some(surveying(Kind::Numbers, 3500)),
        "numerals" => Some(Course {
            shape: &numeral::SHAPE,
            lessons: 48,
            scenes: 1,
            strangers: 0.0,
            lesson: |_, example, dice| teaching::glance(example, dice),
            ..surveying(Kind::Numbers, 8000)
        }),
        _ => None,
    }
}

fn train(course: &Course, fonts: &Fonts) -> Vec<u8> {
    let (dice, started) = (&mut Dice(TRAINING_SEED), Instant::now());
    let example = |dice: &mut Dice| {
        let stranger = dice.pick(&[None, None, Some(KINDS[0]), Some(KINDS[1]), Some(KINDS[2])]);
        let kind = if dice.chance(course.strangers) { stranger } else { Some(course.kind) };
        let scene = match course.kind == Kind::Klotski
            && kind == Some(course.kind)
            && dice.chance(COLLAGES)
        {
            true => Scene::collage(fonts, dice),
            false => Scene::new(kind, Framing::Close, fonts, dice),
        };
        Example {
            pyramid: Pyramid::new(&scene.picture),
            scene,
            has_board: kind == Some(course.kind),
        }
    };
    let mut pool: Vec<_> = (0..POOL).map(|_| example(dice)).collect();
    let (mut learner, mut errors) = (Learner::new(course.shape, dice), Errors::new());
    for batch in 0..course.batches {
        for fresh in batch * course.scenes..(batch + 1) * course.scenes {
            pool[fresh % POOL] = example(dice);
        }
        for _ in 0..course.lessons {
            let Lesson { input, aims } =
                (course.lesson)(course.kind, &pool[dice.below(POOL)], dice);
            learner.study(input, |outputs| mark(&aims, outputs, &mut errors));
        }
        learner.step(batch as f32 / course.batches as f32);
        if (batch + 1) % course.batches.div_ceil(10) == 0 {
            let mean =
                |(name, (sum, count)): (&str, (f32, f32))| format!("{name} {:.4}", sum / count);
            let means: Vec<_> = std::mem::take(&mut errors).into_iter().map(mean).collect();
            println!("{:6} {:4} s  {}", batch + 1, started.elapsed().as_secs(), means.join(", "));
        }
    }
    learner.network.to_bytes()
}

/// Writes `count` pictures for each puzzle, of which every tenth is a menu, and their index.
fn draw(folder: &Path, count: usize, fonts: &Fonts) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let (mut index, mut seeds) = ("file\tpuzzle\tboard\tkind\n".to_owned(), Dice(MEASURING_SEED));
    for (number, kind) in (0..count).flat_map(|number| KINDS.map(|kind| (number, kind))) {
        let shown = Some(kind).filter(|_| number % 10 != 9);
        let scene = Scene::new(shown, Framing::Whole, fonts, &mut seeds.fork());
        let (file, [width, height]) =
            (format!("{}-{number:03}.png", kind.id()), scene.picture.size());
        let pixels = scene.picture.to_rgba();
        image::save_buffer(folder.join(&file), &pixels, width, height, image::ColorType::Rgba8)?;
        let board = shown.map_or("-".to_owned(), |kind| scene.truth(kind).board_text());
        let how = if scene.is_photograph { "photo" } else { "screenshot" };
        index += &format!("{file}\t{}\t{board}\t{how}\n", kind.id());
    }
    Ok(fs::write(folder.join("index.tsv"), index)?)
}

fn font_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(font_files(&path)?);
        } else if path.is_file() && path.extension().is_some_and(|it| it == "ttf" || it == "otf") {
            files.push(path);
        }
    }
    // This one has dingbats in the places of digits.
    files.retain(|path| !path.ends_with("D050000L.otf"));
    files.sort();
    Ok(files)
}

fn main() -> Result<(), Box<dyn Error>> {
    let usage =
        "train star-pop|klotski|numbers|numerals FONTS [BATCHES], or train draw FONTS FOLDER COUNT";
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [name, fonts, rest @ ..] = &arguments[..] else { return Err(usage.into()) };
    let files: Result<Vec<_>, _> = font_files(Path::new(fonts))?.iter().map(fs::read).collect();
    let fonts = Fonts::new(files?.into_iter());
    if let ("draw", [folder, count]) = (name.as_str(), rest) {
        return draw(Path::new(folder), count.parse()?, &fonts);
    }
    let mut course = course(name).ok_or(usage)?;
    if let [batches] = rest {
        course.batches = batches.parse()?;
    }
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("networks/{name}.i8"));
    Ok(fs::write(file, train(&course, &fonts))?)
}
