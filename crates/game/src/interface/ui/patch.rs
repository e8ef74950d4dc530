//! Brings the UI entities into line with the widgets that are wanted.

use std::hash::{DefaultHasher, Hasher};

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle};

use super::layers::{Layer, Wanted};
use super::press::Pointing;
use super::pressable::Pressable;
use super::spoken::Spoken;
use super::widget::{Content, Widget};
use crate::interface::art::{Haste, Pictures, shade};
use crate::interface::assets::GameAssets;
use crate::interface::layout::Layout;
use crate::interface::screen::{Dialog, Screen};
use crate::interface::theme::{Role, Theme};
use crate::platform::frames::Redraw;
use crate::platform::input::InputQueue;
use crate::platform::schedule::Phase;

/// What an entity was spawned as. It is reused only for a widget of the same kind.
#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(Component, opaque)]
struct Kind {
    content: std::mem::Discriminant<Content>,
    is_pressable: bool,
    key: u8,
}

impl Kind {
    fn of(widget: &Widget) -> Self {
        Self {
            content: std::mem::discriminant(&widget.content),
            is_pressable: widget.pressable.is_some(),
            key: widget.key,
        }
    }
}

/// The picture that is to replace an entity's, once it has been painted.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
struct NextPicture(Option<Handle<Image>>);

#[derive(QueryData)]
#[query_data(mutable)]
struct Parts {
    kind: &'static Kind,
    spoken: &'static mut Spoken,
    node: &'static mut Node,
    transform: &'static mut UiTransform,
    fill: &'static mut BackgroundColor,
    sheen: &'static mut BackgroundGradient,
    border: &'static mut BorderColor,
    pressable: Option<(&'static mut Pressable, &'static mut Outline)>,
    text: Option<(
        &'static mut Text,
        &'static mut TextFont,
        &'static mut TextColor,
        &'static mut TextLayout,
        &'static mut TextShadow,
    )>,
    image: Option<(&'static mut ImageNode, &'static mut NextPicture)>,
}

#[derive(SystemParam)]
struct Patcher<'w, 's> {
    commands: Commands<'w, 's>,
    parts: Query<'w, 's, Parts>,
    children: Query<'w, 's, &'static Children>,
    pictures: Pictures<'w>,
    assets: Res<'w, GameAssets>,
    theme: Res<'w, Theme>,
    layout: Res<'w, Layout>,
    pointing: Res<'w, Pointing>,
    focus: Res<'w, InputFocus>,
    focus_is_visible: Res<'w, InputFocusVisible>,
    time: Res<'w, Time<Real>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layers)
        .add_systems(Update, patch.in_set(Phase::Patch).in_set(Patching));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Patching;

fn spawn_layers(mut commands: Commands) {
    for layer in Layer::ALL {
        let node = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            ..default()
        };
        commands.spawn((
            Name::new(format!("{layer:?} layer")),
            layer,
            node,
            GlobalZIndex(layer as i32),
            Pickable::IGNORE,
        ));
    }
}

fn patch(
    layers: Query<(Entity, &Layer)>,
    mut wanted: ResMut<Wanted>,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    mut shown: Local<(Screen, Dialog)>,
    mut last_scale: Local<f32>,
    mut redraw: ResMut<Redraw>,
    mut queue: ResMut<InputQueue>,
    mut patcher: Patcher,
) {
    // A node that is spawned in the frame when the scale changes keeps the old scale for its text.
    let scale = patcher.layout.scale * patcher.layout.density;
    if std::mem::replace(&mut *last_scale, scale) != scale {
        *wanted = default();
        queue.hold();
        return redraw.draw_again();
    }
    for (root, &layer) in &layers {
        // Another screen's widgets are not the same widgets, and must not inherit focus or hover.
        let is_new = match layer {
            Layer::Page => shown.0 != **screen,
            Layer::Dialog => shown.1 != **dialog,
            _ => false,
        };
        patcher.patch_children(root, std::mem::take(&mut wanted.0[layer as usize]), is_new);
    }
    *shown = (**screen, **dialog);
}

impl Patcher<'_, '_> {
    fn patch_children(&mut self, parent: Entity, widgets: Vec<Widget>, start_afresh: bool) {
        let present =
            self.children.get(parent).map(|children| children.to_vec()).unwrap_or_default();
        present
            .iter()
            .skip(widgets.len())
            .for_each(|&surplus| self.commands.entity(surplus).despawn());
        for (index, widget) in widgets.into_iter().enumerate() {
            let old = present.get(index).copied();
            let is_alike = |&old: &Entity| {
                self.parts.get(old).is_ok_and(|parts| *parts.kind == Kind::of(&widget))
            };
            match old.filter(|old| !start_afresh && is_alike(old)) {
                Some(entity) => self.update(entity, widget, self.pointing.hovered == Some(parent)),
                None => {
                    old.into_iter().for_each(|old| self.commands.entity(old).despawn());
                    let new = self.spawn(widget);
                    self.commands.entity(parent).insert_children(index, &[new]);
                }
            }
        }
    }

    fn spawn(&mut self, mut widget: Widget) -> Entity {
        self.date_face(&mut widget, None);
        let (kind, theme, pixels) = (Kind::of(&widget), *self.theme, self.pixels());
        let colours = (
            BackgroundColor(theme.colour(widget.fill)),
            sheen(theme, widget.fill),
            BorderColor::all(theme.colour(widget.border)),
        );
        let children: Vec<Entity> =
            widget.children.into_iter().map(|child| self.spawn(child)).collect();
        let font = |size, is_display| font(&self.assets, size, is_display);
        let name = Name::new(match widget.content {
            _ if kind.is_pressable => "Button",
            Content::None => "Box",
            Content::Text { .. } => "Text",
            Content::Picture { .. } => "Picture",
            Content::Field { .. } => "Field",
        });
        let mut entity = self.commands.spawn((name, kind, widget.node, widget.transform, colours));
        entity.insert(widget.spoken).add_children(&children);
        match widget.content {
            Content::None => &mut entity,
            Content::Text { words, size, ink, layout, is_display } => {
                let weight = extra_weight(theme.colour(ink));
                entity.insert((
                    Text(words),
                    font(size, is_display),
                    TextColor(theme.colour(ink)),
                    layout,
                    weight,
                ))
            }
            Content::Picture { subject, size, paint } => {
                let image = self.pictures.get_soon(
                    Haste::NowIfSmall,
                    subject,
                    area_of(size),
                    pixels,
                    paint,
                );
                entity.insert((ImageNode::new(image), NextPicture::default()))
            }
            Content::Field { most_characters } => {
                let mut field = EditableText::new("");
                field.max_characters = Some(most_characters);
                // A blinking cursor would keep the game drawing.
                field.cursor_blink_period = std::time::Duration::from_secs(86_400);

                let (ink, selection_color) =
                    (theme.colour(Role::Text), theme.colour(Role::Disabled).with_alpha(0.5));
                let cursor = TextCursorStyle { color: ink, selection_color, ..default() };
                entity.insert((
                    field,
                    cursor,
                    font(20.0, false),
                    TextColor(ink),
                    TextLayout::no_wrap(),
                ))
            }
        };
        if let Some(pressable) = widget.pressable {
            entity.insert((pressable, Outline::new(px(2.5), px(1.5), Color::NONE)));
        }
        entity.id()
    }

    /// Writes only what differs, since any write makes Bevy lay the node out again.
    fn update(&mut self, entity: Entity, mut widget: Widget, is_parent_hovered: bool) {
        self.date_face(&mut widget, Some(entity));
        let (theme, pixels) = (*self.theme, self.pixels());
        let Ok(mut parts) = self.parts.get_mut(entity) else { return };
        let is_hovered = is_parent_hovered && widget.key == Widget::FACE
            || self.pointing.hovered == Some(entity)
                && widget.pressable.as_ref().is_some_and(|it| it.is_enabled);
        let fill = match widget.fill {
            Role::Button | Role::Panel | Role::Glass if is_hovered => Role::ButtonHover,
            Role::Accent if is_hovered => Role::AccentHover,
            fill => fill,
        };
        parts.spoken.set_if_neq(widget.spoken);
        parts.node.set_if_neq(widget.node);
        parts.transform.set_if_neq(widget.transform);
        if parts.fill.set_if_neq(BackgroundColor(theme.colour(fill))) {
            *parts.sheen = sheen(theme, fill);
        }
        parts.border.set_if_neq(BorderColor::all(theme.colour(widget.border)));
        if let (Some((mut old, mut outline)), Some(new)) = (parts.pressable, widget.pressable) {
            *old = new;
            let is_focused = self.focus_is_visible.0 && self.focus.get() == Some(entity);
            let ring = theme.colour(if is_focused { old.ring } else { Role::Clear });
            outline.set_if_neq(Outline { color: ring, ..*outline });
        }
        match (widget.content, parts.text, parts.image) {
            (
                Content::Text { words, size, ink, layout, is_display },
                Some((mut text, mut old_font, mut colour, mut old_layout, mut weight)),
                _,
            ) => {
                text.set_if_neq(Text(words));
                weight.set_if_neq(extra_weight(theme.colour(ink)));
                colour.set_if_neq(TextColor(theme.colour(ink)));
                old_font.set_if_neq(font(&self.assets, size, is_display));
                if (old_layout.justify, old_layout.linebreak) != (layout.justify, layout.linebreak)
                {
                    *old_layout = layout;
                }
            }
            (Content::Picture { subject, size, paint }, _, Some((node, mut next))) => {
                let mut shown = node.map_unchanged(|node| &mut node.image);
                // One at a time, so that a picture that changes in every frame still keeps up.
                if let Some(painted) = next.0.take_if(|it| self.pictures.is_ready(it)) {
                    shown.set_if_neq(painted);
                }
                if next.0.is_none() {
                    let wanted = self.pictures.get_soon(
                        Haste::NowIfSmall,
                        subject,
                        area_of(size),
                        pixels,
                        paint,
                    );
                    if self.pictures.is_ready(&wanted) {
                        shown.set_if_neq(wanted);
                    } else {
                        next.0 = Some(wanted);
                    }
                }
            }
            _ => {}
        }
        self.patch_children(entity, widget.children, false);
    }

    /// Notes when a button came to say what it does, unless `entity` said that already.
    fn date_face(&self, widget: &mut Widget, entity: Option<Entity>) {
        if widget.pressable.is_some() {
            let mut words = DefaultHasher::new();
            widget.hash_words(&mut words);
            let old = entity.and_then(|it| Some(self.parts.get(it).ok()?.pressable?.0.face));
            let face = old
                .filter(|old| old.0 == words.finish())
                .unwrap_or((words.finish(), self.time.elapsed()));
            widget.pressable.iter_mut().for_each(|pressable| pressable.face = face);
        }
    }

    fn pixels(&self) -> f32 {
        self.layout.scale * self.layout.density
    }
}

fn area_of(size: Vec2) -> Rect {
    Rect::from_corners(Vec2::ZERO, size)
}

fn font(assets: &GameAssets, size: f32, is_display: bool) -> TextFont {
    let face = if is_display { &assets.display_font } else { &assets.text_font };
    TextFont::from_font_size(size).with_font(face.clone())
}

/// Raised things are lit from above.
fn sheen(theme: Theme, fill: Role) -> BackgroundGradient {
    let light = match (fill, theme) {
        (Role::Accent | Role::AccentHover, Theme::Night) | (Role::Card, _) => 0.5,
        (Role::Button | Role::ButtonHover, Theme::Paper) => 0.5,
        (Role::Accent | Role::AccentHover | Role::Badge, _) => 0.1,
        (Role::Button | Role::ButtonHover | Role::Panel, _) => 0.04,
        _ => return default(),
    };
    let colour = theme.colour(fill);
    LinearGradient::to_bottom(vec![shade(colour, light).into(), colour.into()]).into()
}

/// Blending in linear light thins dark text on a light ground, so such text is drawn twice.
fn extra_weight(ink: Color) -> TextShadow {
    TextShadow {
        offset: Vec2::X * 0.25,
        color: if ink.luminance() < 0.3 { ink } else { Color::NONE },
    }
}
