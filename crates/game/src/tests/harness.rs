//! The whole app with no window and no renderer, driven by the events that a window would send.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::audio::{AudioPlugin, Volume};
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use bevy_tweening::TweenAnim;
use clap::Parser;
use puzzle_core::{Cell, Puzzle, klotski, star_pop};
use tempfile::TempDir;

use crate::klotski::controls::Grip;
use crate::klotski::view::{Escaped, PieceView};
use crate::play::Playable;
use crate::play::session::Play;
use crate::play::stage::BoardRoot;
use crate::play::starting::Making;
use crate::shell::exchange::{Arrival, Exchange, SystemClipboard};
use crate::shell::input::InputQueue;
use crate::shell::launch::{Arguments, prepare};
use crate::shell::layout::{centre, corner, translation};
use crate::shell::locale::Language;
use crate::shell::screen::{Dialog, Page, Screen};
use crate::shell::settings::Settings;
use crate::shell::store::Store;
use crate::shell::ui::{Layer, Pressable};
use crate::shell::{self, Respond, Step, engine};
use crate::star_pop::view::Tile;
use crate::{KlotskiPlugin, StarPopPlugin};

pub type Klotski = klotski::Game;
pub type StarPop = star_pop::Game;

pub struct Player {
    pub app: App,
    home: Arc<TempDir>,
}

/// Stands in for the system's, which a test must not touch.
#[derive(Resource, Default)]
pub struct TestClipboard(pub String);

fn use_test_clipboard(
    mut requests: MessageReader<Exchange>,
    mut clipboard: ResMut<TestClipboard>,
    mut commands: Commands,
) {
    for request in requests.read() {
        match request {
            Exchange::Copy(code) => clipboard.0.clone_from(code),
            Exchange::Paste => {
                _ = commands.write_message(Arrival {
                    from: "paste".into(),
                    bytes: clipboard.0.clone().into(),
                })
            }
        }
    }
}

impl Player {
    pub fn new(arguments: &[&str]) -> Self {
        Self::in_home(Arc::new(TempDir::new().unwrap()), arguments)
    }

    pub fn on_board<P: Puzzle>(text: &str) -> Self {
        let home = Arc::new(TempDir::new().unwrap());
        let file = home.path().join("board.txt");
        std::fs::write(&file, text).unwrap();
        Self::in_home(home, &[P::ID, file.to_str().unwrap()])
    }

    pub fn in_home(home: Arc<TempDir>, arguments: &[&str]) -> Self {
        let mut app = App::new();
        app.add_plugins((StarPopPlugin, KlotskiPlugin));
        let arguments = Arguments::parse_from(["popslide"].iter().chain(arguments));
        prepare(&mut app, &arguments, Store::new(home.path().to_owned())).unwrap();
        let mut settings = app.world_mut().resource_mut::<Settings>();
        settings.language.get_or_insert(Language::English);
        settings.music_volume = 0;
        let plugins = engine::plugins(&settings)
            .set(RenderPlugin {
                render_creation: WgpuSettings { backends: None, ..default() }.into(),
                ..default()
            })
            .set(AudioPlugin { global_volume: Volume::SILENT.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
        app.add_plugins((plugins, shell::plugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)))
            .init_resource::<TestClipboard>()
            .configure_sets(Respond, SystemClipboard.run_if(|| false))
            .add_systems(Respond, use_test_clipboard.after(Step::Controls).before(Step::Exchange));
        app.finish();
        app.cleanup();
        let mut player = Self { app, home };
        player.until("the first screen", |player| {
            !matches!(player.screen(), Screen::Loading | Screen::Loaded)
        });
        player
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Closes the game, which finishes its writes, and gives its folder.
    pub fn quit(self) -> Arc<TempDir> {
        self.home
    }

    /// Another copy of the game, on the same folder.
    pub fn second_copy(&self, arguments: &[&str]) -> Self {
        Self::in_home(self.home.clone(), arguments)
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn play<P: Playable>(&self) -> &Play<P> {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn dialog(&self) -> Dialog {
        **self.get::<State<Dialog>>()
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut());
        self.answer();
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.answer();
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs frames until `holds`. The limit only keeps a broken test from hanging.
    pub fn until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < Duration::from_secs(180), "gave up waiting for {what}");
            self.frames(1);
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Runs until every input so far has been answered.
    pub fn answer(&mut self) {
        self.frames(1);
        self.until("input to be answered", |player| {
            player.get::<InputQueue>().is_empty()
                && player.get::<Making<Klotski>>().is_idle()
                && player.get::<Making<StarPop>>().is_idle()
        });
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    pub fn finish_animations(&mut self) {
        self.answer();
        self.until("tweens to end", |player| player.count::<TweenAnim>() == 0);
        self.frames(1);
    }

    pub fn window(&mut self) -> (Entity, Mut<'_, Window>) {
        self.app
            .world_mut()
            .query::<(Entity, &mut Window)>()
            .single_mut(self.app.world_mut())
            .unwrap()
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let (entity, mut window) = self.window();
        window.resolution.set(width, height);
        self.send(WindowResized { window: entity, width, height });
        self.frames(1);
    }

    // Input is queued until the next frame, so that a test can put many in one.

    pub fn event(&mut self, event: impl FnOnce(Entity) -> WindowEvent) {
        let event = event(self.window().0);
        self.app.world_mut().write_message(event);
    }

    /// Chords apart by spaces, such as `"up space ctrl+z"`.
    pub fn queue_keys(&mut self, chords: &str) {
        for chord in chords.split_whitespace() {
            let presses = chord.split('+').map(|name| (name, ButtonState::Pressed));
            for (name, state) in
                presses.chain(chord.rsplit('+').map(|name| (name, ButtonState::Released)))
            {
                let (key_code, logical_key) =
                    (KeyCode::Unidentified(NativeKeyCode::Unidentified), key_named(name));
                self.event(|window| {
                    KeyboardInput {
                        key_code,
                        logical_key,
                        state,
                        text: None,
                        repeat: false,
                        window,
                    }
                    .into()
                });
            }
        }
    }

    pub fn keys(&mut self, chords: &str) {
        self.queue_keys(chords);
        self.answer();
    }

    pub fn point(&mut self, position: Vec2) {
        self.event(|window| CursorMoved { window, position, delta: None }.into());
    }

    pub fn button(&mut self, state: ButtonState) {
        self.event(|window| MouseButtonInput { button: MouseButton::Left, state, window }.into());
    }

    /// Presses at the first point and lets go at the last.
    pub fn queue_stroke(&mut self, points: &[Vec2]) {
        self.point(points[0]);
        self.button(ButtonState::Pressed);
        points[1..].iter().for_each(|&point| self.point(point));
        self.button(ButtonState::Released);
    }

    /// The middle of a cell of the board that is showing, in the window.
    pub fn cell(&mut self, row: usize, column: usize) -> Vec2 {
        let root = self.app.world_mut().query::<&BoardRoot>().single(self.app.world()).unwrap();
        root.0.to_window(centre(Cell::new(row, column)))
    }

    /// A click on one cell, or a drag through several, too long after the last to be a double.
    pub fn stroke(&mut self, cells: &[(usize, usize)]) {
        self.frames(7);
        let points: Vec<Vec2> = cells.iter().map(|&(row, column)| self.cell(row, column)).collect();
        self.queue_stroke(&points);
        self.answer();
    }

    /// Every text that is showing, with the middle of its button if that can be pressed now.
    pub fn texts(&mut self) -> Vec<(String, Option<Vec2>)> {
        let top = if self.dialog() == Dialog::None { Layer::Page } else { Layer::Dialog };
        let mut texts = self.app.world_mut().query::<(Entity, &Text)>();
        let world = self.app.world();
        let describe = |(entity, text): (Entity, &Text)| {
            let ancestors = || {
                std::iter::successors(Some(entity), |&child| {
                    Some(world.get::<ChildOf>(child)?.parent())
                })
            };
            let is_on_top = ancestors().any(|entity| world.get::<Layer>(entity) == Some(&top));
            let button =
                ancestors().find(|&entity| is_on_top && world.get::<Pressable>(entity).is_some());
            (
                text.0.clone(),
                button.and_then(|button| Some(world.get::<UiGlobalTransform>(button)?.translation)),
            )
        };
        texts.iter(world).map(describe).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
    }

    pub fn press(&mut self, label: &str) {
        self.frames(7);
        let texts = self.texts();
        let button =
            texts.iter().find_map(|(text, button)| button.filter(|_| text.starts_with(label)));
        self.queue_stroke(&[button.unwrap_or_else(|| panic!("no button {label} among {texts:?}"))]);
        self.answer();
    }

    /// The entities are those of the core board and, once nothing moves, stand where it has them.
    pub fn assert_view_agrees(&mut self) {
        let is_still = self.count::<TweenAnim>() == 0;
        let screen = self.screen();
        let world = self.app.world_mut();
        let is_at = |transform: &Transform, point| {
            transform.translation.xy().distance(translation(point, 0.0).xy()) < 1e-3
        };
        match screen {
            Screen::Of(StarPop::ID, Page::Play | Page::Review) => {
                let mut tiles = Vec::new();
                for (tile, transform) in world.query::<(&Tile, &Transform)>().iter(world) {
                    assert!(
                        !is_still || is_at(transform, centre(tile.cell)),
                        "tile {} is astray",
                        tile.cell
                    );
                    tiles.push((tile.cell, tile.colour));
                }
                tiles.sort_unstable();
                assert_eq!(
                    tiles,
                    world.resource::<Play<StarPop>>().game.board().tiles().collect::<Vec<_>>()
                );
            }
            Screen::Of(Klotski::ID, Page::Play | Page::Review) => {
                let mut views = world.query::<(&PieceView, &Transform, Has<Escaped>)>();
                let game = &world.resource::<Play<Klotski>>().game;
                let is_still = is_still && world.resource::<Grip>().drag.is_none();
                assert_eq!(views.iter(world).count(), game.board().pieces().len());
                for (view, transform, has_escaped) in views.iter(world) {
                    let is_in_place =
                        is_at(transform, corner(game.board().pieces()[view.0].place()));
                    assert!(
                        if has_escaped { game.is_over() } else { !is_still || is_in_place },
                        "piece {} is astray",
                        view.0
                    );
                }
            }
            Screen::Of(_, Page::Editor) => assert_eq!(self.count::<BoardRoot>(), 1),
            _ => assert_eq!(self.count::<BoardRoot>(), 0),
        }
    }
}

fn key_named(name: &str) -> Key {
    match name {
        "up" => Key::ArrowUp,
        "down" => Key::ArrowDown,
        "left" => Key::ArrowLeft,
        "right" => Key::ArrowRight,
        "space" => Key::Space,
        "enter" => Key::Enter,
        "esc" => Key::Escape,
        "tab" => Key::Tab,
        "ctrl" => Key::Control,
        "shift" => Key::Shift,
        "f3" => Key::F3,
        letter => Key::Character(letter.into()),
    }
}
