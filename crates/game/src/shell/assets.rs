//! The font, art and levels: embedded in the binary, and loaded before the first screen.

use std::path::Path;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId, Reader};
use bevy::asset::{AssetLoader, LoadContext};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use include_dir::include_dir;
use resvg::usvg;

use super::art::Symbols;
use super::screen::Screen;

pub(crate) static ASSETS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets");
pub(crate) static LEVELS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/../../levels");

#[derive(AssetCollection, Resource)]
pub(crate) struct GameAssets {
    #[asset(path = "fonts/popslide-kai.ttf")]
    pub font: Handle<Font>,
    #[asset(path = "art/symbols.svg")]
    pub symbols: Handle<Svg>,
    #[asset(path = "art/icon.svg")]
    pub icon: Handle<Svg>,
    /// By path: `levels/<puzzle>/<pack>.ron`.
    #[asset(path = "levels", collection(typed, mapped))]
    pub levels: HashMap<String, Handle<LevelFile>>,
}

#[derive(Asset, TypePath, Deref)]
pub(crate) struct Svg(usvg::Tree);

/// A pack of levels, left for its puzzle to read.
#[derive(Asset, TypePath, Deref)]
pub(crate) struct LevelFile(Vec<u8>);

/// Makes the embedded files the default asset source. This must come before `AssetPlugin`.
pub(super) fn embed(app: &mut App) {
    fn copy(from: &'static include_dir::Dir, under: &Path, to: &Dir) {
        from.files()
            .for_each(|file| to.insert_asset(&under.join(file.path()), file.contents().to_vec()));
        from.dirs().for_each(|folder| copy(folder, under, to));
    }
    let root = Dir::default();
    copy(&ASSETS, Path::new(""), &root);
    copy(&LEVELS, Path::new("levels"), &root);
    let source =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Svg>()
        .init_asset::<LevelFile>()
        .register_asset_loader(SvgLoader)
        .register_asset_loader(LevelFileLoader)
        .add_loading_state(
            LoadingState::new(Screen::Loading)
                .continue_to_state(Screen::Loaded)
                .load_collection::<GameAssets>()
                .finally_init_resource::<Symbols>(),
        );
}

async fn bytes_of(reader: &mut dyn Reader) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).await?;
    Ok(bytes)
}

#[derive(TypePath)]
struct SvgLoader;

impl AssetLoader for SvgLoader {
    type Asset = Svg;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> Result<Svg> {
        Ok(Svg(usvg::Tree::from_data(&bytes_of(reader).await?, &default())?))
    }

    fn extensions(&self) -> &[&str] {
        &["svg"]
    }
}

#[derive(TypePath)]
struct LevelFileLoader;

impl AssetLoader for LevelFileLoader {
    type Asset = LevelFile;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> Result<LevelFile> {
        Ok(LevelFile(bytes_of(reader).await?))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}
