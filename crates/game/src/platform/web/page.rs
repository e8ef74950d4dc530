//! The page around the canvas: its address and history, and the field that text is typed in.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Without any query or code.
    pub(crate) fn address() -> String;
    /// A value of the address's query.
    pub(crate) fn parameter(name: &str) -> Option<String>;
    /// Takes the loading screen away.
    pub(crate) fn reveal();
    /// Notes a text that is showing, and its middle, for a page opened with `?inspect`.
    #[wasm_bindgen(js_name = noteText)]
    pub(crate) fn note_text(text: &str, x: f32, y: f32);
    #[wasm_bindgen(js_name = noteFrame)]
    pub(crate) fn note_frame();
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    /// Gives the browser's history one entry for each screen that Back would pass.
    #[wasm_bindgen(js_name = setDepth)]
    pub(crate) fn set_depth(depth: u32, place: &str);
    #[wasm_bindgen(js_name = takeBack)]
    pub(crate) fn take_back() -> bool;
    /// The place that was last given, before the tab was reloaded.
    #[wasm_bindgen(js_name = lastPlace)]
    pub(crate) fn last_place() -> String;
}

#[wasm_bindgen(raw_module = "./field.js")]
extern "C" {
    #[wasm_bindgen(js_name = showField)]
    pub(crate) fn show_field(place: &[f32], text: &str, most_characters: usize, has_focus: bool);
    #[wasm_bindgen(js_name = hideField)]
    pub(crate) fn hide_field();
    /// The field's text, if the player has changed it.
    #[wasm_bindgen(js_name = takeTyped)]
    pub(crate) fn take_typed() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = canFillScreen)]
    pub(crate) fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = fillsScreen)]
    pub(crate) fn fills_screen() -> bool;
    #[wasm_bindgen(js_name = fillScreen)]
    pub(crate) fn fill_screen(is_wanted: bool);
}

#[wasm_bindgen(raw_module = "./lasting.js")]
extern "C" {
    #[wasm_bindgen(js_name = askToKeep)]
    pub(crate) fn ask_to_keep();
    /// Whether the player is now to be told that the browser may clear its storage.
    #[wasm_bindgen(js_name = takeWarningOfClearing)]
    pub(crate) fn take_warning_of_clearing() -> bool;
}

#[wasm_bindgen(raw_module = "./font.js")]
extern "C" {
    /// The whole text font, once, when it has arrived.
    #[wasm_bindgen(js_name = takeFont)]
    pub(crate) fn take_font() -> Option<Vec<u8>>;
}
