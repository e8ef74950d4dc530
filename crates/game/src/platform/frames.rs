//! Frames only when something changes. Whoever needs one without input asks [`Redraw`].

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use web_time::Instant;

#[cfg(not(target_family = "wasm"))]
use super::desktop::alarm::{Alarm, Clockwork};
#[cfg(target_family = "wasm")]
use super::web::alarm::{Alarm, Clockwork};

/// Shaders load in the background for the first frames, which draw nothing until they have.
const WARM_UP_FRAMES: u8 = 12;

#[derive(Resource)]
pub(crate) struct Redraw {
    frames_wanted: u8,
    next_alarm: Option<Instant>,
    waker: Waker,
    clockwork: Option<Clockwork>,
}

/// Asks for a frame from any thread.
#[derive(Clone)]
pub(crate) struct Waker {
    alarm: Alarm,
    is_in_front: Arc<AtomicBool>,
}

impl Waker {
    /// Behind other windows, only the player's saving and what they wait for is worth a frame.
    pub fn is_in_front(&self) -> bool {
        self.is_in_front.load(Ordering::Relaxed)
    }

    pub fn wake(&self) {
        self.wake_at(Instant::now());
    }

    pub fn wake_at(&self, time: Instant) {
        self.alarm.ring_at(time);
    }
}

impl Default for Redraw {
    fn default() -> Self {
        let (alarm, clockwork) = Alarm::new();
        let waker = Waker { alarm, is_in_front: Arc::new(true.into()) };
        Self { frames_wanted: 0, next_alarm: None, waker, clockwork: Some(clockwork) }
    }
}

impl Redraw {
    pub fn draw_again(&mut self) {
        self.frames_wanted = self.frames_wanted.max(1);
    }

    /// Asks for enough frames to fill a renderer that has just started.
    pub fn warm_up(&mut self) {
        self.frames_wanted = WARM_UP_FRAMES;
    }

    /// Asks for a frame after `delay`. Only the earliest request is kept, so ask in every frame.
    pub fn wake_in(&mut self, delay: Duration) {
        const SAME_MOMENT: Duration = Duration::from_millis(50);
        let now = Instant::now();
        let time = now + delay;
        if self.next_alarm.is_none_or(|alarm| alarm <= now || time + SAME_MOMENT < alarm) {
            self.next_alarm = Some(time);
            self.waker.wake_at(time);
        }
    }

    /// [`Self::wake_in`], for what only goes on while the window is in front.
    pub fn tick_in(&mut self, delay: Duration) {
        if self.is_in_front() {
            self.wake_in(delay);
        }
    }

    pub fn is_in_front(&self) -> bool {
        self.waker.is_in_front()
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }
}

pub(super) fn plugin(app: &mut App) {
    // A wake-up always asks the window to redraw, which is a window event. Reacting to the wake-up
    // itself as well, or using `wait` as the timer, would draw two frames for one.
    let asleep = UpdateMode::Reactive {
        wait: Duration::from_secs(3600),
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: true,
    };
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .init_resource::<Redraw>()
        .add_systems(Startup, start_alarm_clock)
        .add_systems(First, note_focus)
        .add_systems(Last, request_frames);
}

/// A run condition: the window has the focus.
pub(crate) fn in_front(redraw: Res<Redraw>) -> bool {
    redraw.is_in_front()
}

fn note_focus(redraw: Res<Redraw>, window: Single<&Window>) {
    redraw.waker.is_in_front.store(window.focused, Ordering::Relaxed);
}

fn start_alarm_clock(mut redraw: ResMut<Redraw>, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    let (Some(clockwork), Some(event_loop)) = (redraw.clockwork.take(), event_loop) else { return };
    let event_loop = (**event_loop).clone();
    clockwork.start(move || event_loop.send_event(WinitUserEvent::WakeUp).is_ok());
}

fn request_frames(mut redraw: ResMut<Redraw>, mut requests: MessageWriter<RequestRedraw>) {
    if redraw.frames_wanted > 0 {
        redraw.frames_wanted -= 1;
        requests.write(RequestRedraw);
    }
}
