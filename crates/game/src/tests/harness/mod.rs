//! The whole app with no window and no renderer, driven by the events that a window would send.

mod agreement;
mod ears;
mod hands;
pub mod keeping;
mod pad;

use std::marker::PhantomData;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowResized;
use bevy::winit::WinitPlugin;
use bevy_tweening::TweenAnim;
use clap::Parser;
use puzzle_core::{Puzzle, klotski, numbers, star_pop};
use tempfile::TempDir;
use web_time::Instant;

use crate::interface::flourish::Flourish;
use crate::interface::locale::Language;
use crate::interface::screen::{Dialog, Page, Screen};
use crate::interface::settings::Settings;
use crate::launch::{Arguments, prepare};
use crate::platform::engine;
use crate::platform::exchange::{Exchange, Exchanged, SystemExchange};
use crate::platform::home::Home;
use crate::platform::input::InputQueue;
use crate::platform::schedule::{Respond, Step};
use crate::platform::speaker::{Cue, Speaker};
use crate::platform::workarounds::run_on_one_thread;
use crate::play::board::playable::Playable;
use crate::play::games::dealer::Dealer;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::lessons::Course;
use crate::play::learn::review::StudyOwnGame;
use crate::play::learn::review::study::Study;
use crate::play::session::shown::Play;
use crate::shell::ShellPlugin;
use crate::{KlotskiPlugin, NumbersPlugin, StarPopPlugin};

pub type Klotski = klotski::Game;
pub type Numbers = numbers::Game;
pub type StarPop = star_pop::Game;

pub struct Player {
    pub app: App,
    /// What would have been heard.
    pub cues: std::sync::mpsc::Receiver<Cue>,
    home: Arc<TempDir>,
}

/// Stands in for the system's, which a test must not touch.
#[derive(Resource, Default)]
pub struct TestClipboard(pub String);

fn use_test_clipboard(
    mut requests: MessageReader<Exchange>,
    mut clipboard: ResMut<TestClipboard>,
    mut answers: MessageWriter<Exchanged>,
) {
    for request in requests.read() {
        match request {
            Exchange::Copy(code) => clipboard.0.clone_from(code),
            Exchange::Paste => _ = answers.write(Exchanged::Pasted(clipboard.0.clone())),
            Exchange::Open => _ = answers.write(Exchanged::NoFile),
            Exchange::Save { contents, .. } => {
                clipboard.0 = String::from_utf8_lossy(contents).into()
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
        Self::with_puzzles(home, arguments, ())
    }

    /// With `more` plugins beside the three.
    pub fn with_puzzles<M>(
        home: Arc<TempDir>,
        arguments: &[&str],
        more: impl bevy::app::Plugins<M>,
    ) -> Self {
        let mut app = App::new();
        app.add_plugins((StarPopPlugin, KlotskiPlugin, NumbersPlugin)).add_plugins(more);
        let arguments = Arguments::parse_from(["popslide"].iter().chain(arguments));
        let (speaker, cues) = std::sync::mpsc::channel();
        app.insert_resource(Home::new(home.path().to_owned())).insert_resource(Speaker(speaker));
        prepare(&mut app, &arguments).unwrap();
        let mut settings = app.world_mut().resource_mut::<Settings>();
        settings.language.get_or_insert(Language::English);
        settings.music_volume = 0;
        let plugins = engine::plugins(settings.window_size())
            .set(RenderPlugin {
                render_creation: WgpuSettings { backends: None, ..default() }.into(),
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
        app.add_plugins((plugins, ShellPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)))
            .init_resource::<TestClipboard>()
            .configure_sets(Respond, SystemExchange.run_if(|| false))
            .add_systems(Respond, use_test_clipboard.after(Step::Controls).before(Step::Exchange));
        run_on_one_thread(&mut app);
        app.finish();
        app.cleanup();
        let mut player = Self { app, cues, home };
        player.until("the first screen", |player| {
            !matches!(player.screen(), Screen::Loading | Screen::Loaded)
        });
        // Widgets come a frame after the scale is first set.
        player.frames(1);
        player
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Closes the game, which finishes its writes, and gives its folder.
    pub fn quit(mut self) -> Arc<TempDir> {
        self.app.world_mut().write_message(AppExit::Success);
        self.frames(1);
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

    /// The one entity's component of this type, if there is one.
    pub fn find<C: Component>(&self) -> Option<&C> {
        let world = self.app.world();
        world.try_query::<&C>()?.single(world).ok()
    }

    pub fn is_analysed<P: Coachable>(&self) -> bool {
        self.find::<Study<P>>().is_some_and(|study| study.review.is_some())
    }

    pub fn review<P: Coachable>(&mut self) {
        self.app.world_mut().trigger(StudyOwnGame::<P>(PhantomData));
        self.until("the analysis", |player| player.is_analysed::<P>());
        self.frames(3);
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
            assert!(began.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
            self.frames(1);
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Runs until every input so far has been answered.
    pub fn answer(&mut self) {
        self.frames(1);
        self.until("input to be answered", |player| {
            player.get::<InputQueue>().is_empty()
                && player.has_answered::<Klotski>()
                && player.has_answered::<Numbers>()
                && player.has_answered::<StarPop>()
        });
    }

    /// Whether the board or the lessons that were asked for have come.
    fn has_answered<P: Coachable>(&self) -> bool {
        let awaits_lessons =
            self.screen() == Screen::Of(P::ID, Page::Lessons) && self.get::<Course<P>>().is_empty();
        self.get::<Dealer<P>>().is_idle() && !awaits_lessons
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    pub fn finish_animations(&mut self) {
        self.answer();
        self.until("tweens to end", |player| {
            player.frames(1);
            player.count::<TweenAnim>() + player.count::<Flourish>() == 0
        });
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
}
