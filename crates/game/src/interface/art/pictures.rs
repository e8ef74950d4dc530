//! Each picture is painted once, and at a time when it holds up no frame.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, Hash};
use std::ops::ControlFlow;
use std::sync::{Arc, Weak};

use bevy::asset::StrongHandle;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::canvas::Canvas;
use super::symbols::Symbols;
use crate::interface::theme::Theme;
use crate::platform::IS_WEB;
use crate::platform::frames::{Redraw, Waker};
use crate::platform::job::Job;

/// Of the pictures that can wait, a frame paints this many pixels itself: its icons, in about 2 ms.
const PIXELS_IN_A_FRAME: f32 = 12_000.0;
/// The pixels of the last such pictures that are kept for when they are wanted again.
const PIXELS_KEPT: f32 = 3e6;

#[derive(Resource)]
pub(crate) struct Painted {
    /// By what they show. One that no entity holds, and that is not `recent`, is freed.
    known: HashMap<u64, Weak<StrongHandle>>,
    recent: VecDeque<(Handle<Image>, f32)>,
    under_way: Vec<(Handle<Image>, Option<Job<Image>>)>,
    pixels_in_frame: f32,
    waker: Waker,
}

impl FromWorld for Painted {
    fn from_world(world: &mut World) -> Self {
        let waker = world.get_resource_or_init::<Redraw>().waker();
        Self {
            known: default(),
            recent: default(),
            under_way: default(),
            pixels_in_frame: 0.0,
            waker,
        }
    }
}

impl Painted {
    #[cfg(test)]
    pub(crate) fn is_idle(&self) -> bool {
        self.under_way.is_empty()
    }

    pub(super) fn forget(&mut self) {
        self.known.clear();
    }

    fn find(&self, key: u64) -> Option<Handle<Image>> {
        self.known.get(&key).and_then(Weak::upgrade).map(Handle::Strong)
    }

    fn note(&mut self, key: u64, handle: &Handle<Image>) {
        if let Handle::Strong(strong) = handle {
            self.known.retain(|_, picture| picture.strong_count() > 0);
            self.known.insert(key, Arc::downgrade(strong));
        }
    }

    fn keep_awhile(&mut self, handle: Handle<Image>, pixels: f32) {
        // So that a stream of tiny ones is bounded too.
        self.recent.push_back((handle, pixels.max(PIXELS_IN_A_FRAME)));
        while self.recent.iter().map(|(_, pixels)| pixels).sum::<f32>() > PIXELS_KEPT {
            self.recent.pop_front();
        }
    }
}

/// How soon a picture that can wait is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Haste {
    NowIfSmall,
    /// The frame has enough to do.
    AfterThisFrame,
}

/// Follows the setting, so that what paints need not borrow the settings.
#[derive(Resource, Default, PartialEq)]
pub(super) struct PlainPieces(pub bool);

/// Paints pictures of an `area`, with so many `pixels` to its unit. A `subject` must tell one from all others.
#[derive(SystemParam)]
pub(crate) struct Pictures<'w> {
    painted: ResMut<'w, Painted>,
    images: ResMut<'w, Assets<Image>>,
    symbols: Res<'w, Symbols>,
    theme: Res<'w, Theme>,
    plain: Res<'w, PlainPieces>,
}

impl Pictures<'_> {
    pub fn get(
        &mut self,
        subject: impl Hash,
        area: Rect,
        pixels: f32,
        paint: impl FnOnce(&mut Canvas),
    ) -> Handle<Image> {
        let key = self.key(subject, area, pixels);
        self.painted.find(key).unwrap_or_else(|| {
            let image = self.easel(area, pixels).paint(paint);
            let handle = self.images.add(image);
            self.painted.note(key, &handle);
            handle
        })
    }

    /// A picture that may draw nothing for a frame or two, until it [`is_ready`](Self::is_ready).
    pub fn get_soon(
        &mut self,
        haste: Haste,
        subject: impl Hash,
        area: Rect,
        pixels: f32,
        paint: impl Fn(&mut Canvas) + Send + 'static,
    ) -> Handle<Image> {
        let key = self.key(subject, area, pixels);
        if let Some(handle) = self.painted.find(key) {
            return handle;
        }
        let size = (area.size() * pixels).element_product();
        let has_room = self.painted.pixels_in_frame + size <= PIXELS_IN_A_FRAME;
        // A page has no other thread to paint on.
        let handle = if IS_WEB || haste == Haste::NowIfSmall && has_room {
            self.painted.pixels_in_frame += size;
            let image = self.easel(area, pixels).paint(paint);
            self.images.add(image)
        } else {
            self.paint_later(area, pixels, paint)
        };
        self.painted.note(key, &handle);
        self.painted.keep_awhile(handle.clone(), size);
        handle
    }

    pub fn is_ready(&self, picture: &Handle<Image>) -> bool {
        self.images.contains(picture)
    }

    /// Paints a large picture while the frames go on, unless its handle is dropped first.
    pub fn paint_later(
        &mut self,
        area: Rect,
        pixels: f32,
        paint: impl Fn(&mut Canvas) + Send + 'static,
    ) -> Handle<Image> {
        let (easel, waker) = (self.easel(area, pixels), self.painted.waker.clone());
        // Not on the compute pool, which the solvers may have taken.
        let job = Job::in_steps(waker, move || ControlFlow::Break(easel.paint(&paint)));
        let handle = self.images.reserve_handle();
        self.painted.under_way.push((handle.clone(), Some(job)));
        handle
    }

    fn key(&self, subject: impl Hash, area: Rect, pixels: f32) -> u64 {
        let measures = [area.width(), area.height(), pixels].map(f32::to_bits);
        self.painted.known.hasher().hash_one((subject, measures, *self.theme, self.plain.0))
    }

    fn easel(&self, area: Rect, pixels: f32) -> Easel {
        let (symbols, theme, is_plain) = (self.symbols.clone(), *self.theme, self.plain.0);
        Easel { area, pixels, symbols, theme, is_plain }
    }
}

/// All that it takes to paint one picture, on any thread.
struct Easel {
    area: Rect,
    pixels: f32,
    symbols: Symbols,
    theme: Theme,
    is_plain: bool,
}

impl Easel {
    fn paint(&self, paint: impl FnOnce(&mut Canvas)) -> Image {
        let mut canvas = Canvas::new(self.area, self.pixels, &self.symbols, self.theme);
        canvas.is_plain = self.is_plain;
        paint(&mut canvas);
        canvas.into_image()
    }
}

/// A sprite of `area` in board space, whose entity stands where the painting's origin should.
/// `picture` is given the area that it is to cover.
pub(crate) fn sprite_of(
    area: Rect,
    pixels: f32,
    picture: impl FnOnce(Rect) -> Handle<Image>,
) -> (Sprite, Anchor) {
    // Whole pixels, or the sprite would be resampled and blur.
    let area = Rect {
        min: (area.min * pixels).floor() / pixels,
        max: (area.max * pixels).ceil() / pixels,
    };
    let anchor = Anchor(area.center() / area.size() * Vec2::new(-1.0, 1.0));
    (Sprite { image: picture(area), custom_size: Some(area.size()), ..default() }, anchor)
}

pub(super) fn collect(mut painted: ResMut<Painted>, mut images: ResMut<Assets<Image>>) {
    painted.pixels_in_frame = 0.0;
    painted.under_way.retain_mut(|(handle, job)| {
        if let Some(image) = Job::finished(job) {
            images.insert(&*handle, image).expect("its handle is held");
        }
        job.is_some() && matches!(handle, Handle::Strong(it) if Arc::strong_count(it) > 1)
    });
}
