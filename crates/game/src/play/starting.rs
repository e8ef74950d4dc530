//! Starting a game, and setting aside the unfinished one that it replaces.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use puzzle_core::{Level, Words};

use super::library::Library;
use super::moves::Changed;
use super::review::Reviewing;
use super::session::{Heading, Origin, Play};
use super::{Playable, Sequel, playing};
use crate::shell::idle::Pace;
use crate::shell::input::{Input, InputQueue};
use crate::shell::job::Job;
use crate::shell::keys::Shortcut;
use crate::shell::layout::Layout;
use crate::shell::locale::{Locale, both, tr};
use crate::shell::notice::Notice;
use crate::shell::screen::{Go, Page, Screen};
use crate::shell::{Respond, Step};

/// A game of this many moves is not pushed out of its place aside by a shorter one.
const LONG_GAME: usize = 10;

#[derive(Message, Clone, Debug)]
pub(crate) enum Start<P: Playable> {
    From(Origin<P::Mode>),
    Given(Level<P>),
    FromEditor(Level<P>),
    /// The unfinished game, or else the puzzle's opening board.
    Resume,
    Again,
    Next,
    /// The game that was set aside.
    BringBack,
}

/// The unfinished game that another replaced, so that one slip of a key loses nothing.
#[derive(Resource)]
pub(crate) struct SetAside<P: Playable> {
    pub play: Option<Play<P>>,
    /// No move has been made since, so Undo brings it back.
    pub is_fresh: bool,
}

/// A board that is being made in the background.
#[derive(Resource)]
pub(crate) struct Making<P: Playable>(Option<Job<Result<Play<P>, Words>>>);

impl<P: Playable> Making<P> {
    pub fn is_idle(&self) -> bool {
        self.0.is_none()
    }
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_message::<Start<P>>().insert_resource(Making::<P>(None)).add_systems(
        Respond,
        (
            start_on_shortcut::<P>.in_set(Step::Shortcuts).run_if(playing::<P>()),
            start::<P>.in_set(Step::Apply).after(super::moves::apply::<P>),
            age_set_aside::<P>.in_set(Step::Follow),
        ),
    );
}

fn age_set_aside<P: Playable>(
    mut changes: MessageReader<Changed<P>>,
    mut aside: ResMut<SetAside<P>>,
) {
    if changes.read().any(|change| matches!(change, Changed::Played(_))) {
        aside.is_fresh = false;
    }
}

fn start_on_shortcut<P: Playable>(
    input: Res<Input>,
    aside: Res<SetAside<P>>,
    mut starts: MessageWriter<Start<P>>,
) {
    starts.write(match *input {
        Input::Key(Shortcut::Restart) => Start::Again,
        Input::Key(Shortcut::New) => Start::Next,
        Input::Key(Shortcut::Undo) if aside.is_fresh => Start::BringBack,
        _ => return,
    });
}

#[derive(SystemParam)]
struct Starter<'w, 's, P: Playable> {
    play: Option<Res<'w, Play<P>>>,
    reviewing: Option<Res<'w, Reviewing<P>>>,
    aside: ResMut<'w, SetAside<P>>,
    making: ResMut<'w, Making<P>>,
    library: Res<'w, Library<P>>,
    pace: Res<'w, Pace>,
    locale: Res<'w, Locale>,
    layout: Res<'w, Layout>,
    changes: MessageWriter<'w, Changed<P>>,
    go: MessageWriter<'w, Go>,
    notices: MessageWriter<'w, Notice>,
    commands: Commands<'w, 's>,
}

fn start<P: Playable>(
    mut requests: MessageReader<Start<P>>,
    mut starter: Starter<P>,
    mut queue: ResMut<InputQueue>,
    screen: Res<State<Screen>>,
) {
    match (requests.read().last(), Job::finished(&mut starter.making.0)) {
        (Some(request), _) => starter.start(request.clone()),
        (None, Some(Ok(play))) if starter.play.as_ref().is_some_and(|old| old.id == play.id) => {
            starter.carry_on(play)
        }
        (None, Some(Ok(play))) => starter.replace_with(play),
        (None, Some(Err(error))) => {
            starter.notices.write(Notice::problem(starter.locale.pick(&error).to_owned()));
            if **screen == Screen::Loaded {
                starter.go.write(Go::To(Screen::Title));
            }
        }
        (None, None) => {}
    }
    if !starter.making.is_idle() {
        queue.hold();
    }
}

impl<P: Playable> Starter<'_, '_, P> {
    fn start(&mut self, request: Start<P>) {
        self.making.0 = None;
        match (request, self.present()) {
            (Start::From(origin), _) => self.start_from(origin, None),
            (Start::Given(level), _) => self.replace_with(given(level, Origin::Given)),
            (Start::FromEditor(level), _) => self.replace_with(given(level, Origin::Editor)),
            (Start::Resume, Some(play)) if play.is_unfinished() => self.begin(play),
            (Start::Resume, _) | (Start::Again | Start::Next, None) => {
                self.start_from(P::opening(), None)
            }
            (Start::Again, Some(old)) => {
                let new = Play::new(
                    old.game.restarted(),
                    old.origin.clone(),
                    old.heading.clone(),
                    old.star_marks,
                );
                self.replace_with(if old.is_mid_run() { in_run_of(new, &old) } else { new });
            }
            (Start::Next, Some(old)) => self.start_next(old),
            (Start::BringBack, _) => {
                self.aside.is_fresh = false;
                if let Some(play) = self.aside.play.take() {
                    self.replace_with(play);
                }
            }
        }
    }

    fn start_next(&mut self, old: Play<P>) {
        let next_level = match &old.origin {
            Origin::Level(id) => self.library.id_after(id),
            _ => None,
        };
        match (next_level, old.game.sequel(old.mode())) {
            _ if old.origin == Origin::Editor => {
                _ = self.go.write(Go::To(Screen::Of(P::ID, Page::Editor)))
            }
            (Some(id), _) => self.start_from(Origin::Level(id), None),
            (None, Sequel::Another(mode)) => self.start_from(Origin::Mode(mode), None),
            (None, Sequel::Onward(mode)) => self.start_from(Origin::Mode(mode), Some(old)),
        }
    }

    /// `run` is the board before, where this one carries on from it.
    fn start_from(&mut self, origin: Origin<P::Mode>, run: Option<Play<P>>) {
        if let Origin::Level(id) = &origin {
            if let Some((level, heading)) = self.library.shipped(id) {
                self.replace_with(play_of(level.clone(), origin, heading));
            }
            return;
        }
        self.making.0 = Some(Job::spawn(&self.pace, Duration::MAX, move |_| {
            let (level, heading) = match &origin {
                Origin::Daily(date) => (P::daily(*date)?, daily_heading(*date)),
                Origin::Mode(mode) => (P::make(mode)?, P::heading(mode)),
                _ => return Err(both(|locale| tr!(locale, "no-such-board"))),
            };
            let play = play_of(level, origin, heading);
            Ok(match run {
                Some(run) => in_run_of(play, &run),
                None => play,
            })
        }));
    }

    /// The player's game, which a review may have wound back.
    fn present(&self) -> Option<Play<P>> {
        self.reviewing
            .as_ref()
            .map(|reviewing| &reviewing.original)
            .or(self.play.as_deref())
            .cloned()
    }

    fn replace_with(&mut self, play: Play<P>) {
        let least = self.aside.play.as_ref().map_or(1, effort).clamp(1, LONG_GAME);
        if let Some(old) = self.present().filter(|old| effort(old) >= least) {
            *self.aside = SetAside { play: Some(old), is_fresh: play.game.moves().is_empty() };
            self.notices.write(Notice::news(tr!(self.locale, "set-aside")));
        }
        self.aside.is_fresh &= play.game.moves().is_empty();
        self.begin(play);
    }

    /// Goes on to the next board of a run, which leaves nothing of the run to come back to.
    fn carry_on(&mut self, play: Play<P>) {
        self.aside.play.take_if(|old| old.id == play.id);
        self.begin(play);
    }

    fn begin(&mut self, play: Play<P>) {
        let geometry = play.geometry(&self.layout);
        let (Vec2 { x, y }, cell) = (geometry.to_window(Vec2::ZERO), geometry.cell);
        info!(
            "started puzzle={} moves={} left={x} top={y} cell={cell}",
            P::ID,
            play.game.moves().len()
        );
        if play.game.is_over() {
            info!("finished puzzle={} {}", P::ID, play.game.summary());
        }
        self.commands.insert_resource(play);
        self.changes.write(Changed::Began);
        self.go.write(Go::To(Screen::Of(P::ID, Page::Play)));
    }
}

/// How much would be lost with this game, in moves.
fn effort<P: Playable>(play: &Play<P>) -> usize {
    let earlier_boards = if play.is_mid_run() { LONG_GAME } else { 0 };
    if play.is_unfinished() {
        earlier_boards + play.game.moves().len() + play.undone.len()
    } else {
        0
    }
}

fn in_run_of<P: Playable>(play: Play<P>, run: &Play<P>) -> Play<P> {
    Play { id: run.id, clock: run.clock, help: run.help, ..play }
}

fn play_of<P: Playable>(level: Level<P>, origin: Origin<P::Mode>, heading: Heading) -> Play<P> {
    Play::new(level.game, origin, heading, level.target.as_ref().map(P::star_marks))
}

fn given<P: Playable>(level: Level<P>, origin: Origin<P::Mode>) -> Play<P> {
    let subtitle = both(|locale| match origin {
        Origin::Editor => tr!(locale, "test-play"),
        _ if level.game.moves().is_empty() => tr!(locale, "own-board"),
        _ => tr!(locale, "shared-game"),
    });
    let title =
        if level.name.is_empty() { both(|locale| tr!(locale, P::ID)) } else { level.name.clone() };
    let heading = Heading {
        category: board_category(&level.game),
        category_name: title.clone(),
        title,
        subtitle,
        note: level.note.clone(),
    };
    play_of(level, origin, heading)
}

/// A board that does not ship with the game is known by its text, since its name can change.
pub(super) fn board_category<P: Playable>(game: &P) -> String {
    format!("board/{}", game.board_text().trim_end().replace('\n', "/"))
}

pub(super) fn daily_heading(date: chrono::NaiveDate) -> Heading {
    let (title, day) = (both(|locale| tr!(locale, "daily")), date.to_string());
    let category_name = both(|locale| format!("{} · {day}", locale.pick(&title)));
    Heading {
        category: format!("daily/{day}"),
        category_name,
        title,
        subtitle: Words::new(&day, &day),
        note: default(),
    }
}
