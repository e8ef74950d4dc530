//! What the panel says about a game.

use bevy::prelude::*;

use crate::interface::locale::Locale;
use crate::interface::numerals::{clock_face, grouped};
use crate::interface::screen::Page;
use crate::interface::settings::Settings;
use crate::interface::theme::Role;
use crate::interface::ui::{Ui, Widget, fact, text};
use crate::platform::schedule::Phase;
use crate::play::board::conditions::{in_settings, on_page};
use crate::play::board::playable::Playable;
use crate::play::progress::journal::Progress;
use crate::play::session::shown::Play;
use crate::tr;

/// What the panel says in this frame.
///
/// It starts with the result, the time and the player's best. A puzzle with more to say changes it
/// in [`Phase::Describe`], while [`on_page`] `Page::Play`.
#[derive(Resource, Default)]
#[non_exhaustive]
pub struct Scoreboard {
    /// What the large number is.
    pub label: String,
    /// The large number.
    pub value: u32,
    /// Beside the label: what the value is measured against.
    pub aim: String,
    /// The bar under the value, from 0 to 1.
    pub progress: Option<f32>,
    /// Lines made with [`fact`]. The player's best comes after them.
    pub facts: Vec<Widget>,
    /// What that line is called.
    pub best_label: String,
    /// The best result of the player's other games in this table.
    pub best_of_others: Option<u32>,
    /// The coach's remark, and its colour.
    pub remark: Option<(String, Role)>,
    /// Said once the game is over.
    pub verdict: String,
    /// Whether the game fell short, so that its ending offers to retry. Earning no star says so too.
    pub has_failed: bool,
    /// Buttons of the puzzle's own.
    pub tools: Option<Widget>,
    /// Takes the place of the level's note under the board.
    pub caption: Option<String>,
    /// A card above the rest, such as a mission. It gives way to the result at the end.
    pub feature: Option<Widget>,
    /// Stands beside the large number, such as a count of the moves left.
    pub dial: Option<Widget>,
    /// Rising marks, shown as stars on the bar that the value fills. It replaces `progress`.
    pub star_track: Option<[u32; 3]>,
    /// Whether those stars stay unlit for now, as they do until a mission is done.
    pub withholds_stars: bool,
    /// Shown under the result, on a [`bright_card`](crate::prelude::bright_card).
    pub details: Option<Widget>,
    /// Shown on that card in place of the result, whose celebration waits for it to go.
    pub interlude: Option<Widget>,
    /// A medal, shown under the result.
    pub(crate) award: Option<Widget>,
    /// Leads the result in place of the large number, as the time does on a timed board.
    pub headline: Option<String>,
    /// The stage that the coach is leading through, and how far there is to go in it.
    pub(crate) stage: Option<String>,
    /// Whether the remark is a hint.
    pub(crate) is_hinting: bool,
    /// Takes the place of the remark.
    pub(crate) status: Option<String>,
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    if P::SHOWS_CLOCK {
        app.add_systems(Update, offer_settings.in_set(Phase::Describe).run_if(in_settings::<P>));
    }
    app.init_resource::<Scoreboard>()
        .add_systems(Update, fill_in::<P>.in_set(Phase::Think).run_if(on_page::<P>(Page::Play)));
}

fn fill_in<P: Playable>(
    play: Res<Play<P>>,
    progress: Progress<P>,
    (locale, settings): (Res<Locale>, Res<Settings>),
    mut board: ResMut<Scoreboard>,
) {
    let time = (P::SHOWS_CLOCK && shows_clock(&settings))
        .then(|| fact(tr!(locale, "time"), clock_face(play.clock)));
    let aim = |[first, _, third]: [u32; 3]| {
        tr!(locale, format!("{}-aim", P::ID), first = grouped(first), third = grouped(third))
    };
    let mut others = progress
        .summary()
        .records(&play.heading.category)
        .filter(|it| it.game != play.id && !it.is_practice());
    *board = Scoreboard {
        label: tr!(locale, format!("{}-tally", P::ID)),
        value: play.game.result(play.mode()),
        aim: play.star_marks.map(aim).unwrap_or_default(),
        best_label: tr!(locale, "your-best"),
        best_of_others: others.next().map(|record| record.result),
        facts: Vec::from_iter(time),
        details: play.game.is_over().then(|| way_to_more_stars(&play, &locale)).flatten(),
        verdict: tr!(locale, format!("{}-solved", P::ID)),
        ..default()
    };
}

/// The setting that hides the clock while a game goes on.
pub(super) const HIDES_CLOCK: &str = "setting-clock";

/// Whether the player wants to see the time while they play.
pub fn shows_clock(settings: &Settings) -> bool {
    settings.choice(HIDES_CLOCK) == 0
}

fn offer_settings(settings: Res<Settings>, mut ui: Ui) {
    ui.offer_setting(HIDES_CLOCK, 2, &settings);
}

/// Where the fewer the better: the par, and what the next star asks.
fn way_to_more_stars<P: Playable>(play: &Play<P>, locale: &Locale) -> Option<Widget> {
    let (marks, stars) = (play.star_marks.filter(|_| !P::HIGHER_IS_BETTER)?, play.stars()?);
    let words =
        tr!(locale, "next-star-at", par = marks[2], most = *marks.get(stars)?, stars = stars + 1);
    Some(text(words, 14.0).ink(Role::OnCardMuted).centred_text().width(250.0))
}
