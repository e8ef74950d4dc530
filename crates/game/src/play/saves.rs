//! Each puzzle's game is saved at every change, as its share code, and replayed to be read.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::Level;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Playable;
use super::moves::Changed;
use super::session::{Heading, Help, Origin, Play};
use super::starting::SetAside;
use crate::shell::screen::{Page, Screen};
use crate::shell::store::{Store, Stored};

/// Asks for a save although no move was made.
#[derive(Message)]
pub(crate) struct SaveNow<P: Playable>(PhantomData<P>);

impl<P: Playable> Default for SaveNow<P> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct SaveFile<P: Playable> {
    pub game: Play<P>,
    pub set_aside: Option<Play<P>>,
}

impl<P: Playable> Stored for SaveFile<P> {
    const VERSION: u32 = 1;
}

/// A [`Play`] as it is stored.
#[derive(Serialize, Deserialize)]
struct Saved<M> {
    /// The board and every move, the undone ones too.
    code: String,
    undone: usize,
    id: u64,
    origin: Origin<M>,
    heading: Heading,
    star_marks: Option<[u32; 3]>,
    milliseconds: u64,
    help: Help,
    last_played: i64,
}

impl<P: Playable> Serialize for Play<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut whole = self.clone();
        whole.seek(usize::MAX);
        let Self { game, id, origin, heading, star_marks, clock, help, last_played, .. } = whole;
        let (code, undone, milliseconds) =
            (game.share_code(), self.undone.len(), clock.as_millis() as u64);
        Saved { code, undone, id, origin, heading, star_marks, milliseconds, help, last_played }
            .serialize(serializer)
    }
}

impl<'de, P: Playable> Deserialize<'de> for Play<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::Error;
        let Saved {
            code,
            undone,
            id,
            origin,
            heading,
            star_marks,
            milliseconds,
            help,
            last_played,
        } = Saved::deserialize(deserializer)?;
        let game = Level::<P>::read(code.as_bytes(), None, &[]).map_err(Error::custom)?.game;
        let made = game.moves().len().checked_sub(undone);
        let clock = Duration::from_millis(milliseconds);
        let mut play = Self {
            game,
            undone: Vec::new(),
            id,
            origin,
            heading,
            star_marks,
            clock,
            help,
            last_played,
        };
        play.seek(made.ok_or_else(|| Error::custom("more moves are undone than were made"))?);
        Ok(play)
    }
}

fn file_name<P: Playable>() -> String {
    format!("game-{}", P::ID)
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    app.add_message::<SaveNow<P>>()
        .insert_resource(SetAside::<P> { play: None, is_fresh: false })
        .add_systems(Startup, load::<P>)
        .add_systems(Last, save::<P>);
}

fn load<P: Playable>(store: Res<Store>, mut aside: ResMut<SetAside<P>>, mut commands: Commands) {
    if let Some(SaveFile { game, set_aside }) = store.load(&file_name::<P>()) {
        aside.play = set_aside;
        commands.insert_resource(game);
    }
}

fn save<P: Playable>(
    mut changes: MessageReader<Changed<P>>,
    mut requests: MessageReader<SaveNow<P>>,
    mut play: If<ResMut<Play<P>>>,
    mut saved_help: Local<Help>,
    aside: Res<SetAside<P>>,
    screen: Res<State<Screen>>,
    store: Res<Store>,
) {
    let was_helped = **screen == Screen::Of(P::ID, Page::Play) && *saved_help != play.help;
    let is_due = changes.read().count() + requests.read().count() > 0 || was_helped;
    // A review only borrows the game, and puts it back as it was.
    if is_due && **screen != Screen::Of(P::ID, Page::Review) {
        *saved_help = play.help;
        play.last_played = chrono::Utc::now().timestamp_millis();
        let file = SaveFile { game: play.clone(), set_aside: aside.play.clone() };
        store.save(&file_name::<P>(), file);
    }
}
