//! The drawings that a canvas can stamp.

use std::collections::HashMap;

use bevy::prelude::*;
use resvg::{tiny_skia, usvg};

use crate::interface::assets::{GameAssets, Svg};

/// The top-level paths of every SVG file, by id, each in a box of 100 by 100.
#[derive(Resource)]
pub(crate) struct Symbols(pub(super) HashMap<String, tiny_skia::Path>);

impl FromWorld for Symbols {
    fn from_world(world: &mut World) -> Self {
        let (files, drawings) = (world.resource::<GameAssets>(), world.resource::<Assets<Svg>>());
        let drawings = files.art.iter().filter_map(|file| drawings.get(file));
        let paths = drawings.flat_map(|it| it.root().children()).filter_map(|node| match node {
            usvg::Node::Path(path) => Some((path.id().to_owned(), path.data().clone())),
            _ => None,
        });
        Self(paths.collect())
    }
}
