//! Starting or resuming a game. The one that it replaces is kept.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use puzzle_core::phrase;

use super::dealer::{Deal, Dealer, MakeBoard, made};
use super::saving::{GameKey, put_away, save};
use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::ui::Action;
use crate::platform::frames::Redraw;
use crate::platform::input::{Input, InputQueue};
use crate::platform::keys::Shortcut;
use crate::platform::schedule::{Respond, Step};
use crate::platform::work::register;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::in_game;
use crate::play::board::playable::{NoBoard, Playable, Sequel, short_seed};
use crate::play::progress::entry::SavedGame;
use crate::play::progress::journal::{Journal, Progress};
use crate::play::progress::recording::Recording;
use crate::play::progress::summary::Summary;
use crate::play::session::clock::Running;
use crate::play::session::messages::GameChanged;
use crate::play::session::origin::{Origin, level_category};
use crate::play::session::shown::Play;
use crate::play::session::state::{Recorded, Session};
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
    /// The present board from its start. After a run that is over, a new run.
    Again,
    /// The next level, or a new board.
    Next,
}

/// How the optional parts ask for a game.
#[derive(Message, Clone)]
pub(crate) enum Open<P: Playable> {
    /// The game that is under way in this category, or else what the function deals.
    Category(String, Deal<P>),
    /// This game. Another of its category is set aside.
    Game(Box<Session<P>>),
    Kept(GameKey),
}

/// Has the player follow the answer to this game, which is not theirs to be judged by.
#[derive(Event, Clone)]
pub(crate) struct Follow<P: Playable>(pub Box<Session<P>>);

pub(super) fn plugin<P: Playable>(app: &mut App) {
    register::<MakeBoard<P>>();
    app.add_message::<Start<P>>()
        .add_message::<Open<P>>()
        .init_resource::<Dealer<P>>()
        .add_systems(
            Respond,
            (
                start_on_shortcut::<P>.in_set(Step::Shortcuts).run_if(in_game::<P>()),
                start::<P>.in_set(Step::Apply).after(Recording),
            ),
        );
}

/// Restart, or else the next board, after any warning that is due.
pub(crate) fn leaving<P: Playable>(
    is_restart: bool,
    session: &Session<P>,
    progress: &Progress<P>,
) -> Action {
    let start = if is_restart { Start::<P>::Again } else { Start::Next };
    Action::sending(start).after(progress.warning_of_giving_up(session, is_restart))
}

fn start_on_shortcut<P: Playable>(
    input: Res<Input>,
    (play, progress): (Res<Play<P>>, Progress<P>),
    mut commands: Commands,
) {
    match *input {
        Input::Key(Shortcut::Restart) => leaving(true, &play, &progress).take(&mut commands),
        Input::Key(Shortcut::New) => leaving(false, &play, &progress).take(&mut commands),

        _ => {}
    }
}

#[derive(SystemParam)]
struct Starter<'w, 's, P: Playable> {
    sessions: Query<'w, 's, (Entity, &'static Session<P>, Has<Recorded>)>,
    journal: ResMut<'w, Journal>,

    dealer: ResMut<'w, Dealer<P>>,
    catalogue: Res<'w, Catalogue<P>>,
    redraw: Res<'w, Redraw>,
    locale: Res<'w, Locale>,
    layout: Res<'w, Layout>,
    screen: Res<'w, State<Screen>>,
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
        let present = starter.present().map(|(_, session)| session.clone());
        // Moves of this same frame are not stored yet.
        present.iter().for_each(|session| save(session, false, &mut starter.journal));
        match (start, opening, dealt) {
            (Some(start), ..) => starter.start(start, present),
            (_, Some(opening), _) => starter.open(opening),
            (.., Some(Ok(session))) => starter.begin(session),
            (.., Some(Err(error))) => starter.fail(error),
            (None, None, None) => {}
        }
    }
    if !starter.dealer.is_idle() {
        queue.hold();
    }
}

impl<P: Playable> Starter<'_, '_, P> {
    fn present(&self) -> Option<(Entity, &Session<P>)> {
        self.sessions
            .iter()
            .find(|&(.., is_recorded)| is_recorded)
            .map(|(entity, session, _)| (entity, session))
    }

    fn summary(&self) -> &Summary {
        self.journal.of(P::ID)
    }

    fn start(&mut self, request: Start<P>, present: Option<Session<P>>) {
        match (request, present) {
            (Start::Mode(mode), _) => {
                self.open(Open::Category(P::heading(&mode).category, deal_of(mode, None)))
            }
            (Start::Exactly(mode), _) => {
                let is_it = |saved: &SavedGame| {
                    saved.source.origin::<P>().is_ok_and(|it| it == Origin::Mode(mode.clone()))
                };
                let kept = self
                    .summary()
                    .under_way(&P::heading(&mode).category)
                    .filter(|(_, saved)| is_it(saved));
                if !self.resume(kept.map(|(game, _)| game.key())) {
                    self.dealer.deal(&self.redraw, deal_of(mode, None));
                }
            }
            (Start::Level(id), _) => self.start_level(id),
            (Start::Resume, _) | (Start::Again | Start::Next, None) => match P::FIRST_LEVEL {
                _ if self.resume(self.summary().latest_game().map(|(game, _)| game.key())) => {}
                Some(id) => self.start_level(id.into()),
                None => self.start(Start::Mode(P::seeded(short_seed())), None),
            },
            (Start::Again, Some(old)) if !old.is_final() => {
                let new = old.again_from(old.game.restarted());
                self.begin(if old.is_run() { new.in_run_of(&old) } else { new });
            }
            (Start::Again | Start::Next, Some(old)) => self.start_next(old),
        }
    }

    fn start_level(&mut self, id: String) {
        if self.resume(self.under_way(&level_category(&id))) {
            return;
        }
        match self.catalogue.get(&id) {
            Some(level) => self.begin(Session::new(
                level.dealt.clone(),
                Origin::Level(id),
                level.heading.clone(),
            )),
            None => self.fail(NoBoard(phrase!("no-such-level", id))),
        }
    }

    fn start_next(&mut self, old: Session<P>) {
        match (self.catalogue.after(&old.heading), old.game.sequel(old.mode())) {
            _ if old.origin == Origin::Editor => {
                _ = self.commands.write_message(Go::To(Screen::Of(P::ID, Page::Editor)))
            }
            _ if matches!(old.origin, Origin::Daily(_)) => {
                _ = self.commands.write_message(Go::To(Screen::Of(P::ID, Page::Daily)))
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
            Open::Category(category, deal) => {
                if !self.resume(self.under_way(&category)) {
                    self.dealer.deal(&self.redraw, deal);
                }
            }
            Open::Game(session) => self.begin(*session),
            Open::Kept(key) => _ = self.resume(Some(key)),
        }
    }

    fn under_way(&self, category: &str) -> Option<GameKey> {
        self.summary().under_way(category).map(|(game, _)| game.key())
    }

    /// Gives whether it could. A game that cannot be replayed is told of, and left as it is.
    fn resume(&mut self, key: Option<GameKey>) -> bool {
        let stored = key.and_then(|(id, version)| self.summary().documents.successor(id, &version));
        let resumed = stored
            .and_then(|it| Some(it.game()?.resume((it.subject, it.version), &self.catalogue)));
        match resumed {
            Some(Ok(session)) => self.begin(session),
            Some(Err(NoBoard(cause))) => {
                self.commands.write_message(Notice::problem(tr!(
                    self.locale,
                    "cannot-resume",
                    cause
                )));
                return false;
            }
            None => return false,
        }
        true
    }

    fn fail(&mut self, NoBoard(cause): NoBoard) {
        self.commands.write_message(Notice::problem(self.locale.say(&cause)));
        if **self.screen == Screen::Loaded {
            self.commands.write_message(Go::To(Screen::Title));
        }
    }

    fn begin(&mut self, session: Session<P>) {
        if session.origin == Origin::Entered {
            save(&session, true, &mut self.journal);
            return self.commands.trigger(Follow(Box::new(session)));
        }
        self.make_way_for(&session);
        save(&session, true, &mut self.journal);
        let geometry = session.geometry(&self.layout);
        let (Vec2 { x, y }, cell) = (geometry.to_window(Vec2::ZERO), geometry.cell);
        let moves = session.game.moves().len();
        info!("started puzzle={} moves={moves} left={x} top={y} cell={cell}", P::ID);
        if session.game.is_over() {
            info!("finished puzzle={} {}", P::ID, session.game.summary());
        }
        for (entity, ..) in self.sessions.iter().filter(|&(.., is_recorded)| !is_recorded) {
            self.commands.entity(entity).despawn();
        }
        match self.present().map(|(entity, _)| entity) {
            Some(entity) => _ = self.commands.entity(entity).remove::<Running>().insert(session),
            None => _ = self.commands.spawn((session, Recorded)),
        }
        self.commands.write_message(GameChanged::<P>::Began);
        self.commands.write_message(Go::To(Screen::Of(P::ID, Page::Play)));
    }

    /// Sets aside the game under way in its category, and drops those in which nothing was done.
    fn make_way_for(&mut self, new: &Session<P>) {
        let summary = self.summary();
        let others = || {
            summary
                .games()
                .filter(|(it, _)| it.subject != new.id || !new.version.includes(it.version))
        };
        let is_rival =
            |saved: &SavedGame| !saved.is_set_aside && summary.is_in(saved, &new.heading.category);
        let displaced = others().filter(|(_, saved)| saved.is_untouched || is_rival(saved));
        let displaced =
            Vec::from_iter(displaced.map(|(game, saved)| (game.key(), !saved.is_untouched)));
        for (key, is_kept) in displaced {
            put_away(&key, is_kept, &self.catalogue, &mut self.journal);
            if is_kept {
                self.commands.write_message(Notice::news(tr!(self.locale, "set-aside")));
            }
        }
    }
}

/// `run` is the board before, where this one carries on from it.
fn deal_of<P: Playable>(mode: P::Mode, run: Option<Session<P>>) -> Deal<P> {
    made(MakeBoard::<P>(mode.clone()), move |dealt| {
        let session = Session::new(dealt, Origin::Mode(mode.clone()), P::heading(&mode));
        match &run {
            Some(run) => session.in_run_of(run).following(&run.version),
            None => session,
        }
    })
}
