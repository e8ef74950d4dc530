//! Full screen. In a browser it is the page's affair: winit's way throws on an iPhone.

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
use super::web::page;

pub(crate) fn is_possible() -> bool {
    cfg_select! {
        target_family = "wasm" => page::can_fill_screen(),
        _ => true,
    }
}

/// Follows a setting that was `before` in the last frame, and gives what the setting should now be.
///
/// A page fills the screen only at the player's press, and so never for a stored setting.
pub(crate) fn follow(is_wanted: bool, before: Option<bool>, window: Mut<Window>) -> bool {
    cfg_select! {
        target_family = "wasm" => {
            let _ = window;
            if before == Some(!is_wanted) {
                page::fill_screen(is_wanted);
            }
            page::fills_screen()
        }
        _ => {
            use bevy::window::WindowMode;
            let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
            if before != Some(is_wanted) {
                window.into_inner().mode = if is_wanted { full } else { WindowMode::Windowed };
            }
            is_wanted
        }
    }
}
