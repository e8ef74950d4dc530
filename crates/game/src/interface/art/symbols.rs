//! The drawings that a canvas can stamp.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use resvg::{tiny_skia, usvg};

use crate::interface::assets::{GameAssets, Svg};

/// What is at the top level of every SVG file, by id.
#[derive(Resource, Clone, Deref)]
pub(crate) struct Symbols(Arc<Sheets>);

pub(crate) struct Sheets {
    /// The paths, each in a box of 100 by 100.
    pub(super) outlines: HashMap<String, tiny_skia::Path>,
    /// The groups.
    pub(super) drawings: HashMap<String, usvg::Node>,
    /// Small drawings as pixels, by their id and the bits of their scale.
    pub(super) stamps: Mutex<HashMap<(String, u32), tiny_skia::Pixmap>>,
}

impl FromWorld for Symbols {
    fn from_world(world: &mut World) -> Self {
        let (files, sheets) = (world.resource::<GameAssets>(), world.resource::<Assets<Svg>>());
        let sheets = files.art.iter().filter_map(|file| sheets.get(file));
        let (mut outlines, mut drawings) = (HashMap::new(), HashMap::new());
        for node in sheets.flat_map(|sheet| sheet.root().children()) {
            match node {
                usvg::Node::Path(path) => {
                    _ = outlines.insert(node.id().into(), path.data().clone())
                }
                _ => _ = drawings.insert(node.id().into(), node.clone()),
            }
        }
        Self(Arc::new(Sheets { outlines, drawings, stamps: default() }))
    }
}
