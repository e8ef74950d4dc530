//! The packs that ship with a puzzle.

use std::marker::PhantomData;
use std::ops::Range;

use bevy::prelude::*;
use puzzle_core::{Pack, Words, phrase};

use crate::platform::content::{Content, ContentEdited};
use crate::play::board::catalogue::{Catalogue, Shipped};
use crate::play::board::playable::Heading;
use crate::play::library::sharing::given::{board_category, dealt_of};
use crate::play::library::sharing::shareable::Shareable;
use crate::play::session::origin::level_category;

/// Each pack's name, and its levels' places in the [`Catalogue`].
#[derive(Resource)]
pub(crate) struct Packs<P>(pub Vec<(Words, Range<usize>)>, PhantomData<P>);

pub(super) fn plugin<P: Shareable>(app: &mut App) {
    app.add_systems(Startup, read_packs::<P>)
        .add_systems(PreUpdate, read_packs::<P>.run_if(on_message::<ContentEdited>));
}

fn read_packs<P: Shareable>(content: Res<Content>, mut commands: Commands) {
    let (mut packs, mut levels) = (Vec::new(), Vec::new());
    for (path, bytes) in content.under(&format!("levels/{}/", P::ID)) {
        match Pack::<P>::from_ron(bytes) {
            Ok(pack) => {
                packs.push((pack.name.clone(), levels.len()..levels.len() + pack.levels.len()));
                levels.extend((0..pack.levels.len()).map(|index| shipped(&pack, index)));
            }
            Err(error) => error!("{path}: {error}"),
        }
    }
    commands.insert_resource(Packs::<P>(packs, PhantomData));
    commands.insert_resource(Catalogue(levels));
}

fn shipped<P: Shareable>(pack: &Pack<P>, index: usize) -> Shipped<P> {
    let (level, count) = (&pack.levels[index], pack.levels.len());
    let subtitle = phrase!("level-of", pack = &pack.name, number = index + 1, count);
    let id = if level.id.is_empty() { board_category(&level.game) } else { level.id.clone() };
    let heading = Heading::new(level_category(&id), level.name.clone().into());
    Shipped {
        id,
        dealt: dealt_of(level),
        heading: Heading { subtitle, note: level.note.clone().into(), ..heading },
    }
}
