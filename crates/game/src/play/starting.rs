//! Starting or resuming a game. The one that it replaces is kept.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::catalogue::Catalogue;
use super::conditions::in_game;
use super::dealer::{Deal, Dealer, made};
use super::moves::{GameChanged, apply_requests};
use super::playable::{Dealt, NoBoard, Playable, Sequel, short_seed};
use super::saves::games::{Displaced, Games, MOST_GAMES};
use super::session::{Borrowed, Origin, Play, Present};
use crate::interface::layout::Layout;
use crate::interface::locale::{Locale, in_both_languages};
use crate::interface::notice::Notice;
use crate::interface::screen::{Go, Page, Screen};
use crate::platform::clock::timestamp;
use crate::platform::files::printable_path;
use crate::platform::frames::Redraw;
use crate::platform::input::{Input, InputQueue};
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Respond, Step};
use crate::platform::store::Store;
use crate::tr;

/// Asks for a game, and shows it.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum Start<P: Playable> {
    /// The game that is under way in this mode's category, or else this mode's board.
    Mode(P::Mode),
    /// This mode's very board. Another game of its category is set aside.
    Exactly(P::Mode),
    /// The level with this id, where it was left.
    Level(String),
    /// The game that was played last, or else the puzzle's opening board.
    Resume,
    /// The present board from its start.
    Again,
    /// The next level, or a new board.
    Next,
    /// The game that the present one replaced.
    BringBack,
}

/// How the optional parts ask for a game.
#[derive(Message, Clone)]
pub(crate) enum Open<P: Playable> {
    /// The game that is under way in this category, or else what the function deals.
    Category(String, Deal<P>),
    /// This game. Another of its category is set aside.
    Game(Box<Play<P>>),
    /// A stored game, by its name.
    Kept(String),
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_message::<Start<P>>()
        .add_message::<Open<P>>()
        .init_resource::<Dealer<P>>()
        .add_systems(
            Respond,
            (
                start_on_shortcut::<P>.in_set(Step::Shortcuts).run_if(in_game::<P>()),
                start::<P>.in_set(Step::Apply).after(apply_requests::<P>),
            ),
        );
}

fn start_on_shortcut<P: Playable>(
    input: Res<Input>,
    games: Res<Games<P>>,
    mut starts: MessageWriter<Start<P>>,
) {
    starts.write(match *input {
        Input::Key(Shortcut::Restart) => Start::Again,
        Input::Key(Shortcut::New) => Start::Next,
        Input::Key(Shortcut::Undo) if games.undo_brings_back => Start::BringBack,
        _ => return,
    });
}

#[derive(SystemParam)]
struct Starter<'w, 's, P: Playable> {
    present: Present<'w, P>,
    games: ResMut<'w, Games<P>>,
    store: Res<'w, Store>,
    dealer: ResMut<'w, Dealer<P>>,
    catalogue: Res<'w, Catalogue<P>>,
    redraw: Res<'w, Redraw>,
    locale: Res<'w, Locale>,
    layout: Res<'w, Layout>,
    screen: Res<'w, State<Screen>>,
    changes: MessageWriter<'w, GameChanged<P>>,
    go: MessageWriter<'w, Go>,
    notices: MessageWriter<'w, Notice>,
    commands: Commands<'w, 's>,
}

fn start<P: Playable>(
    mut starts: MessageReader<Start<P>>,
    mut openings: MessageReader<Open<P>>,
    mut starter: Starter<P>,
    mut queue: ResMut<InputQueue>,
) {
    let (start, opening) = (starts.read().last().cloned(), openings.read().last().cloned());
    let dealt = starter.dealer.finished();
    if start.is_some() || opening.is_some() || dealt.is_some() {
        *starter.dealer = default();
        // Moves of this same frame are not stored yet.
        let present = starter.present.get_mut().map(|play| {
            starter.games.store(play, &starter.store);
            play.clone()
        });
        match (start, opening, dealt) {
            (Some(start), ..) => starter.start(start, present),
            (_, Some(opening), _) => starter.open(opening),
            (.., Some(Ok(play))) => starter.begin(play),
            (.., Some(Err(error))) => starter.fail(error),
            (None, None, None) => {}
        }
    }
    if !starter.dealer.is_idle() {
        queue.hold();
    }
}

impl<P: Playable> Starter<'_, '_, P> {
    fn start(&mut self, request: Start<P>, present: Option<Play<P>>) {
        match (request, present) {
            (Start::Mode(mode), _) => {
                self.open(Open::Category(P::heading(&mode).category, deal_of(mode, None)))
            }
            (Start::Exactly(mode), _) => {
                let kept = self.games.under_way(&P::heading(&mode).category);
                match kept.filter(|(_, saved)| saved.origin == Origin::Mode(mode.clone())) {
                    Some((name, _)) => self.open(Open::Kept(name.clone())),
                    None => self.dealer.deal(&self.redraw, deal_of(mode, None)),
                }
            }
            (Start::Level(id), _) => self.start_level(id),
            (Start::Resume, _) | (Start::Again | Start::Next, None) => {
                match (self.games.latest(), P::FIRST_LEVEL) {
                    (Some((name, _)), _) => self.open(Open::Kept(name.clone())),
                    (None, Some(id)) => self.start_level(id.into()),
                    (None, None) => self.start(Start::Mode(P::seeded(short_seed())), None),
                }
            }
            (Start::Again, Some(old)) => {
                let dealt = Dealt { game: old.game.restarted(), star_marks: old.star_marks };
                let new = Play::new(dealt, old.origin.clone(), old.heading.clone());
                self.begin(if old.is_mid_run() { in_run_of(new, &old) } else { new });
            }
            (Start::Next, Some(old)) => self.start_next(old),
            (Start::BringBack, present) => {
                let present = present.map(|play| play.file).unwrap_or_default();
                if let Some(name) = self.games.replaced_by(&present).cloned() {
                    self.open(Open::Kept(name));
                    self.games.undo_brings_back = false;
                }
            }
        }
    }

    fn start_level(&mut self, id: String) {
        let Some(level) = self.catalogue.get(&id) else {
            return self
                .fail(NoBoard(in_both_languages(|locale| tr!(locale, "no-such-level", id = &id))));
        };
        match self.games.under_way(&level.heading.category) {
            Some((name, _)) => self.open(Open::Kept(name.clone())),
            None => {
                self.begin(Play::new(level.dealt.clone(), Origin::Level(id), level.heading.clone()))
            }
        }
    }

    fn start_next(&mut self, old: Play<P>) {
        match (self.catalogue.after(&old.origin), old.game.sequel(old.mode())) {
            _ if old.origin == Origin::Editor => {
                _ = self.go.write(Go::To(Screen::Of(P::ID, Page::Editor)))
            }
            // The picker's part goes on through the player's own packs.
            _ if matches!(old.origin, Origin::Pack { .. }) => {}
            (Some(level), _) => self.start_level(level.id.clone()),
            (None, Sequel::Another(mode)) => self.dealer.deal(&self.redraw, deal_of(mode, None)),
            (None, Sequel::Onward(mode)) => {
                self.dealer.deal(&self.redraw, deal_of(mode, Some(old)))
            }
        }
    }

    fn open(&mut self, request: Open<P>) {
        match request {
            Open::Category(category, deal) => match self.games.under_way(&category) {
                Some((name, _)) => self.open(Open::Kept(name.clone())),
                None => self.dealer.deal(&self.redraw, deal),
            },
            Open::Game(play) => self.begin(*play),
            Open::Kept(name) => match self.games.load(&name) {
                Some(Ok(play)) => self.begin(play),
                Some(Err(NoBoard(cause))) => {
                    let file = printable_path(self.store.folder().path().join(name + ".ron"));
                    self.fail(NoBoard(in_both_languages(|locale| {
                        tr!(locale, "file-damaged", file = &file, cause = locale.pick(&cause))
                    })));
                }
                None => {}
            },
        }
    }

    fn fail(&mut self, NoBoard(cause): NoBoard) {
        self.notices.write(Notice::problem(self.locale.pick(&cause).to_owned()));
        if **self.screen == Screen::Loaded {
            self.go.write(Go::To(Screen::Title));
        }
    }

    fn begin(&mut self, mut play: Play<P>) {
        play.last_played = timestamp();
        let old = self.present.get_mut().map(|old| old.file.clone());
        let Displaced { was_set_aside, dropped } = self.games.take_up(&mut play, old, &self.store);
        if was_set_aside {
            self.notices.write(Notice::news(tr!(self.locale, "set-aside")));
        }
        for title in dropped {
            let title = self.locale.pick(&title);
            self.notices.write(Notice::caution(tr!(
                self.locale,
                "game-dropped",
                most = MOST_GAMES,
                title = title
            )));
        }

        let geometry = play.geometry(&self.layout);
        let (Vec2 { x, y }, cell) = (geometry.to_window(Vec2::ZERO), geometry.cell);
        let moves = play.game.moves().len();
        info!("started puzzle={} moves={moves} left={x} top={y} cell={cell}", P::ID);
        if play.game.is_over() {
            info!("finished puzzle={} {}", P::ID, play.game.summary());
        }
        self.commands.remove_resource::<Borrowed<P>>();
        self.commands.insert_resource(play);
        self.changes.write(GameChanged::Began);
        self.go.write(Go::To(Screen::Of(P::ID, Page::Play)));
    }
}

/// `run` is the board before, where this one carries on from it.
fn deal_of<P: Playable>(mode: P::Mode, run: Option<Play<P>>) -> Deal<P> {
    made(
        mode.clone(),
        |mode, _| P::make(&mode.0),
        move |dealt| {
            let play = Play::new(dealt, Origin::Mode(mode.clone()), P::heading(&mode));
            match &run {
                Some(run) => Play { file: run.file.clone(), ..in_run_of(play, run) },
                None => play,
            }
        },
    )
}

fn in_run_of<P: Playable>(play: Play<P>, run: &Play<P>) -> Play<P> {
    Play { id: run.id, clock: run.clock, help: run.help, ..play }
}
