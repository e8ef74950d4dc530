//! Reading a board from a picture in the background, and again when its frame is changed.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;
use puzzle_core::{Budget, Cell, Phrase, phrase};
use puzzle_vision::{Guidance, Kind, Reading};
use serde::{Deserialize, Serialize};

use super::entry::BoardEntry;
use super::entry::Enterable;
use super::state::Entering;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::Action;
use crate::platform::frames::Redraw;
use crate::platform::job::Job;
use crate::platform::schedule::Phase;
use crate::platform::work::{Work, register};
use crate::play::board::registry::Puzzles;
use crate::play::library::picture::{ArrivedPicture, Bytes};
use crate::tr;

/// The frame offered on a picture in which no board was found.
const FIRST_GUESS: [[f32; 2]; 4] = [[0.15, 0.25], [0.85, 0.25], [0.85, 0.75], [0.15, 0.75]];

#[derive(Resource)]
pub(crate) struct PictureReader<P> {
    pub(super) photo: Option<Photo>,
    /// Why the last reading gave nothing.
    failure: Option<Phrase>,
    job: Option<Job<Outcome>>,
    puzzle: PhantomData<P>,
}

/// A picture at the size that it is read in, with the board's frame on it.
pub(super) struct Photo {
    /// Tells it from the pictures before it.
    pub id: u64,
    pub size: [u32; 2],
    pub rgba: Bytes,
    /// In fractions of the picture, clockwise from the top left.
    pub corners: [Vec2; 4],
    /// The part that is shown, likewise.
    pub view: Rect,
    /// The columns and rows, once the player has set them.
    grid: Option<[usize; 2]>,
}

impl<P> PictureReader<P> {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// What there is to say of the reading itself.
    pub(super) fn news(&self) -> Option<(Phrase, Role)> {
        match &self.failure {
            _ if self.is_busy() => Some((phrase!("entry-reading"), Role::Muted)),
            failure => Some((phrase!("entry-not-found", cause = failure.clone()?), Role::Bad)),
        }
    }
}

#[derive(Event, Clone)]
pub(super) enum Reread<P> {
    /// The picture that has just arrived.
    Arrived,
    /// Within the corners as they now stand.
    Framed,
    /// With so many more columns and rows.
    Resized(isize, isize, PhantomData<P>),
}

#[derive(Serialize, Deserialize)]
struct ReadPicture {
    kind: Kind,
    picture: ArrivedPicture,
    guidance: Guidance,
    is_new: bool,
}

/// The pixels of a new picture, and what was read. The outer error is that it is no picture.
type Outcome = Result<(Option<([u32; 2], Bytes)>, Result<Reading, Phrase>), Phrase>;

impl Work for ReadPicture {
    type Output = Outcome;

    fn run(self, _: Budget, _: &dyn Fn()) -> Outcome {
        let picture = self.picture.decode().map_err(|error| error.phrase())?;
        let reading =
            puzzle_vision::read(self.kind, &picture, self.guidance).map_err(|error| error.phrase());
        Ok((self.is_new.then(|| (picture.size(), Bytes(picture.to_rgba().into()))), reading))
    }
}

pub(super) fn plugin<P: Enterable>(app: &mut App) {
    register::<ReadPicture>();
    app.world_mut().resource_mut::<Puzzles>().entry(P::ID).read_picture =
        Some(Action::triggering(Reread::<P>::Arrived));
    app.insert_resource(PictureReader::<P> {
        photo: None,
        failure: None,
        job: None,
        puzzle: PhantomData,
    })
    .add_observer(read::<P>)
    .add_systems(Update, collect::<P>.in_set(Phase::Gather));
}

fn read<P: Enterable>(
    request: On<Reread<P>>,
    (arrived, entering): (Option<Res<ArrivedPicture>>, Res<Entering<P>>),
    (redraw, locale): (Res<Redraw>, Res<Locale>),
    mut reader: ResMut<PictureReader<P>>,
    mut commands: Commands,
) {
    let Some(kind) = P::Entry::PICTURES else { return };
    let work = match (&*request, arrived, &mut reader.photo) {
        (Reread::Arrived, Some(picture), _) => {
            commands.remove_resource::<ArrivedPicture>();
            commands.write_message(Notice::news(tr!(locale, "entry-reading")));
            ReadPicture { kind, picture: picture.clone(), guidance: default(), is_new: true }
        }
        (Reread::Arrived, ..) | (.., None) => return,
        (request, _, Some(photo)) => {
            if let &Reread::Resized(columns, rows, _) = request {
                let [width, height] = photo
                    .grid
                    .unwrap_or([entering.entry.size().width(), entering.entry.size().height()])
                    .map(|it| it as isize);
                let now = entering.entry.size();
                let Some(resized) = entering.entry.resized(
                    width + columns - now.width() as isize,
                    height + rows - now.height() as isize,
                ) else {
                    return;
                };
                photo.grid = Some([resized.size().width(), resized.size().height()]);
            }
            let guidance =
                Guidance { corners: Some(photo.corners.map(Into::into)), size: photo.grid };
            ReadPicture {
                kind,
                picture: ArrivedPicture::Pixels(photo.size, photo.rgba.clone()),
                guidance,
                is_new: false,
            }
        }
    };
    reader.job = Some(Job::start(&redraw, Duration::MAX, work, std::convert::identity));
}

fn collect<P: Enterable>(
    mut reader: ResMut<PictureReader<P>>,
    mut entering: ResMut<Entering<P>>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let (pixels, reading) = match Job::finished(&mut reader.job) {
        Some(Ok(outcome)) => outcome,
        Some(Err(cause)) => {
            commands.write_message(Notice::problem(tr!(
                locale,
                "cannot-open",
                from = phrase!("the-picture"),
                cause
            )));
            return;
        }
        None => return,
    };
    let is_new = pixels.is_some();
    if let Some((size, rgba)) = pixels {
        let corners = reading.as_ref().map_or(FIRST_GUESS, |it| it.corners).map(Vec2::from);
        reader.photo =
            Some(Photo { id: rand::random(), size, rgba, corners, view: Rect::EMPTY, grid: None });
        commands.write_message(Notice::dismissal());
        commands.write_message(Go::To(Screen::Of(P::ID, Page::Picture)));
    }
    reader.failure = reading.as_ref().err().cloned();
    entering.change(|entry| {
        reading.as_ref().map_or_else(|_| entry.emptied(), |it| entry.with_reading(it))
    });
    // Undo is for corrections, and would only leave the picture beside an empty board.
    entering.earlier.retain(|_| !is_new);
    entering.doubtful = reading
        .iter()
        .flat_map(|it| &it.doubtful)
        .map(|&[row, column]| Cell::new(row, column))
        .collect();
    // Near enough to aim at the corners, with room to drag them outwards.
    if let Some(photo) = &mut reader.photo {
        let board = photo.corners.iter().fold(Rect::EMPTY, |all, &corner| all.union_point(corner));
        let whole = Rect::new(0.0, 0.0, 1.0, 1.0);
        photo.view = if reading.is_ok() {
            Rect::from_center_size(board.center(), board.size().max(Vec2::splat(0.1)) * 1.5)
                .intersect(whole)
        } else {
            whole
        };
    }
}
