//! The fonts and the art: embedded in the binary, and loaded before the first screen.

use std::path::{Path, PathBuf};

use bevy::asset::io::Reader;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use resvg::usvg;

use super::screen::Screen;
use crate::platform::content::{Content, ContentEdited};
use crate::platform::frames::Redraw;

/// A page starts with the characters of the game's own texts, and fetches the rest.
pub(crate) const TEXT_FONT: &[u8] = cfg_select! {
    target_family = "wasm" => include_bytes!("../../../../assets/fonts/popslide-text-first.ttf"),
    _ => include_bytes!("../../../../assets/fonts/popslide-text.ttf"),
};
pub(crate) const DISPLAY_FONT: &[u8] =
    include_bytes!("../../../../assets/fonts/popslide-display.ttf");

static LOCALES: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales");

#[derive(AssetCollection, Resource)]
pub(crate) struct GameAssets {
    #[asset(path = "embedded://popslide/assets/fonts/popslide-text.ttf")]
    pub text_font: Handle<Font>,
    #[asset(path = "embedded://popslide/assets/fonts/popslide-display.ttf")]
    pub display_font: Handle<Font>,
    #[asset(path = "embedded://popslide/assets/art/icon.svg")]
    pub icon: Handle<Svg>,
    /// The shell's drawings, and those of every puzzle.
    #[asset(path = "embedded://popslide/assets/art", collection(typed))]
    pub art: Vec<Handle<Svg>>,
}

#[derive(Asset, TypePath, Deref)]
pub(crate) struct Svg(usvg::Tree);

/// Adds the shell's own files.
pub(crate) fn add_shell_content(content: &mut Content) {
    macro_rules! embed {
        ($($path:literal),*) => {
            $(content.insert($path, include_bytes!(concat!("../../../../", $path)).as_slice());)*
        };
    }
    content.insert("assets/fonts/popslide-text.ttf", TEXT_FONT);
    content.insert("assets/fonts/popslide-display.ttf", DISPLAY_FONT);
    embed!("assets/art/awards.svg", "assets/art/menus.svg", "assets/art/title.svg");
    embed!("assets/art/doors.svg", "assets/art/icon.svg", "assets/art/symbols.svg");
    for file in LOCALES.dirs().flat_map(|language| language.files()) {
        content.insert(
            format!("assets/locales/{}", file.path().to_string_lossy().replace('\\', "/")),
            file.contents(),
        );
    }
}

/// Hands the fonts and the art to Bevy's asset server, once every plugin has added its own.
pub(crate) fn publish_assets(content: &Content, registry: &EmbeddedAssetRegistry) {
    for (path, bytes) in content.under("assets/art/").chain(content.under("assets/fonts/")) {
        registry.insert_asset(PathBuf::new(), &Path::new("popslide").join(path), bytes.to_vec());
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Svg>()
        .register_asset_loader(SvgLoader)
        .add_loading_state(
            LoadingState::new(Screen::Loading)
                .continue_to_state(Screen::Loaded)
                .load_collection::<GameAssets>(),
        )
        .add_systems(PreUpdate, reload_art.run_if(on_message::<ContentEdited>));
}

fn reload_art(
    mut edits: MessageReader<ContentEdited>,
    content: Res<Content>,
    registry: Res<EmbeddedAssetRegistry>,
    server: Res<AssetServer>,
    mut redraw: ResMut<Redraw>,
) {
    for ContentEdited(path) in edits.read().filter(|edit| edit.0.ends_with(".svg")) {
        publish_assets(&content, &registry);
        server.reload(format!("embedded://popslide/{path}"));
        redraw.warm_up();
    }
}

#[derive(TypePath)]
struct SvgLoader;

impl AssetLoader for SvgLoader {
    type Asset = Svg;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> Result<Svg> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(Svg(usvg::Tree::from_data(&bytes, &default())?))
    }

    fn extensions(&self) -> &[&str] {
        &["svg"]
    }
}
