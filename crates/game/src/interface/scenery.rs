//! The landscape behind everything else.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;

use super::art::{Canvas, Pictures, rounded};
use super::layout::Layout;
use super::screen::Screen;
use super::theme::{Theme, rgb};
use crate::platform::schedule::Phase;

/// What a scene is drawn in. It is cropped to cover the window.
const SCENE: Rect = Rect { min: Vec2::ZERO, max: Vec2::new(1100.0, 760.0) };
/// Beyond this a scene is stretched, since painting it would be felt.
const MOST_DETAIL: f32 = 2.0;
/// From the top of a scene to its foot: a colour, and how much of the night it hides.
const MIST: [(u32, f32); 5] =
    [(0xcdeaff, 0.93), (0xeaf3ff, 0.84), (0xffeed0, 0.55), (0xffecc4, 0.58), (0xffe9b4, 0.68)];
const USUAL: &str = "title-scene";

type Painter = Box<dyn Fn(&mut Canvas) + Send + Sync>;

/// The scene that has been asked for in this frame.
#[derive(Resource, Default)]
pub(super) struct WantedScene(Option<(u64, Painter)>);

impl WantedScene {
    pub fn set(&mut self, subject: impl Hash, paint: Painter) {
        let mut hasher = DefaultHasher::new();
        subject.hash(&mut hasher);
        self.0 = Some((hasher.finish(), paint));
    }
}

#[derive(Component, Reflect)]
#[reflect(Component)]
#[require(Name::new("Backdrop"), Sprite::from_color(Color::NONE, Vec2::ONE), Transform::from_xyz(0.0, 0.0, -100.0))]
struct Backdrop;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WantedScene>()
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Backdrop))
        .add_systems(Update, show.in_set(Phase::Patch).run_if(not(in_state(Screen::Loaded))));
}

impl Canvas<'_> {
    /// A [`drawing`](Self::drawing) of 1100 by 760, made for the Night theme.
    ///
    /// The Paper theme shows `<id>-paper` if there is one, or else the same scene in morning mist.
    pub fn scene(&mut self, id: &str) {
        let by_day = format!("{id}-paper");
        match self.theme {
            Theme::Paper if self.has_drawing(&by_day) => self.drawing(&by_day, Vec2::ZERO, 1.0),
            Theme::Paper => {
                self.drawing(id, Vec2::ZERO, 1.0);
                let mist = MIST.map(|(colour, alpha)| rgb(colour).with_alpha(alpha));
                self.gradient(&rounded(SCENE, 0.0), Vec2::ZERO, Vec2::Y * SCENE.max.y, &mist);
            }
            Theme::Night => self.drawing(id, Vec2::ZERO, 1.0),
        }
    }
}

fn show(
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    mut wanted: ResMut<WantedScene>,
    theme: Res<Theme>,
    mut painting: Local<(Option<(u64, u32)>, Option<Handle<Image>>)>,
    mut pictures: Pictures,
    backdrop: Single<(&mut Sprite, &mut Transform), With<Backdrop>>,
) {
    let window = layout.canvas * layout.scale;
    let cover = (window / SCENE.size()).max_element();
    // In steps, so that resizing the window seldom paints it again.
    let pixels = ((cover * layout.density * 2.0 - 0.2).ceil() / 2.0).clamp(0.5, MOST_DETAIL);
    let puzzle = screen.puzzle();
    if wanted.0.is_none() {
        wanted.set(
            puzzle,
            Box::new(move |canvas| {
                let own = puzzle
                    .map(|puzzle| format!("{puzzle}-scene"))
                    .filter(|id| canvas.has_drawing(id));
                canvas.scene(own.as_deref().unwrap_or(USUAL));
            }),
        );
    }
    let (shown, next) = &mut *painting;
    if let Some((subject, paint)) = wanted.0.take()
        && (shown.replace((subject, pixels.to_bits())) != *shown || theme.is_changed())
    {
        *next = Some(pictures.paint_later(SCENE, pixels, paint));
    }
    let (mut sprite, mut transform) = backdrop.into_inner();
    let size = SCENE.size() * cover;
    // The last scene stays until the next is ready.
    if let Some(image) = next.take_if(|image| pictures.is_ready(image)) {
        (sprite.image, sprite.color) = (image, Color::WHITE);
    }
    sprite.map_unchanged(|sprite| &mut sprite.custom_size).set_if_neq(Some(size));
    // The panel is on the right, so a scene keeps its landmarks on the left, and its ground in view.
    let spare = (size - window) * Vec2::new(0.5, 0.2);
    transform.set_if_neq(Transform::from_translation(spare.extend(-100.0)));
}
