//! A resource of a puzzle's own that is kept from one run of the game to the next.

use bevy::prelude::*;

use super::playable::Playable;
use super::transfer::kinds::carry;
use crate::platform::store::{Store, Stored};

pub(super) fn plugin<P: Playable, T: Resource + Stored + Clone + Default>(app: &mut App) {
    let file = || format!("data-{}", P::ID);
    let load = move |store: Res<Store>, mut commands: Commands| {
        // Put in anew, so that it counts as added and is not written back.
        commands.remove_resource::<T>();
        commands.insert_resource(store.load::<T>(&file()).unwrap_or_default());
    };
    let save = move |store: Res<Store>, data: Res<T>| {
        if data.is_changed() && !data.is_added() {
            store.save(&file(), data.clone());
        }
    };
    carry::<T, _>(app, file(), load);
    app.add_systems(PreStartup, load).add_systems(PostUpdate, save);
}
