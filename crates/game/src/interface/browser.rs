//! What the page does for the game: the loading screen, the Back gesture, and typing.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::{UiGlobalTransform, UiStack};

use super::art::WHOLE_FACE;
use super::assets::GameAssets;
use super::screen::{Dialog, Go, Page, Screen, Trail};
use crate::platform::frames::Redraw;
use crate::platform::input::{Input, InputQueue};
use crate::platform::keys::Shortcut;
use crate::platform::schedule::Phase;
use crate::platform::web::page;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Loaded), page::reveal)
        .add_systems(Update, (go_back, take_typing, take_font).in_set(Phase::Gather))
        .add_systems(Last, (keep_history, cover_field));
    if page::parameter("inspect").is_some() {
        app.add_systems(Last, list_texts);
    }
}

/// Escape would only pause a game and unpause it, and Back must lead out in the end.
fn go_back(
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    mut queue: ResMut<InputQueue>,
    mut go: MessageWriter<Go>,
    mut redraw: ResMut<Redraw>,
) {
    if !page::take_back() {
        return;
    }
    redraw.draw_again();
    match (**screen, **dialog) {
        (Screen::Of(_, Page::Play), Dialog::None) => _ = go.write(Go::Leave),
        _ => queue.push(Input::Key(Shortcut::Back)),
    }
}

fn keep_history(screen: Res<State<Screen>>, trail: Res<Trail>) {
    let place = match **screen {
        Screen::Loading | Screen::Loaded => return,
        Screen::Title => String::new(),
        Screen::Of(puzzle, Page::Play | Page::Way) => format!("{puzzle}/play"),
        Screen::Of(puzzle, _) => puzzle.into(),
    };
    page::set_depth(trail.depth() as u32, &place);
}

fn take_font(
    mut assets: ResMut<GameAssets>,
    mut fonts: ResMut<Assets<Font>>,
    mut texts: Query<&mut TextFont>,
) {
    let Some(bytes) = page::take_font() else { return };
    let Ok(face) = ttf_parser::Face::parse(bytes.clone().leak(), 0) else { return };
    WHOLE_FACE.get_or_init(|| face);
    let first = FontSource::from(std::mem::replace(
        &mut assets.text_font,
        fonts.add(Font::from_bytes(bytes)),
    ));
    for mut text in texts.iter_mut().filter(|text| text.font == first) {
        text.font = assets.text_font.clone().into();
    }
}

fn take_typing(mut fields: Query<(Entity, &mut EditableText)>, mut focus: ResMut<InputFocus>) {
    if let (Some(text), Ok((entity, mut field))) = (page::take_typed(), fields.single_mut()) {
        field.editor_mut().set_text(&text);
        focus.set(entity, FocusCause::Navigated);
    }
}

/// A canvas gets no keyboard on a phone, and no input method anywhere, so a real field lies over ours.
fn cover_field(
    fields: Query<(Entity, &EditableText, &ComputedNode, &UiGlobalTransform)>,
    focus: Res<InputFocus>,
    window: Single<&Window>,
) {
    let Ok((entity, field, node, transform)) = fields.single() else { return page::hide_field() };
    let place = Rect::from_center_size(transform.translation, node.size());
    let place = [place.min, place.size()].map(|it| (it / window.scale_factor()).to_array());
    page::show_field(
        place.as_flattened(),
        &field.value().to_string(),
        field.max_characters.unwrap_or(u16::MAX.into()),
        focus.get() == Some(entity),
    );
}

/// A canvas shows a test nothing but pixels.
fn list_texts(
    stack: Res<UiStack>,
    texts: Query<(&Text, &UiGlobalTransform)>,
    window: Single<&Window>,
) {
    page::note_frame();
    for (text, transform) in texts.iter_many(&stack.uinodes) {
        let middle = transform.translation / window.scale_factor();
        page::note_text(text, middle.x, middle.y);
    }
}
