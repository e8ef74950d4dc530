//! The first page of the Progress door: one kind of game in figures, and as a chart.

use std::marker::PhantomData;

use bevy::prelude::*;
use puzzle_core::Phrase;

use super::chart::trend_chart;
use super::games::Reviewable;
use super::kinds::GameKind;
use super::tabs::{WIDTH, career_page};
use super::trend::{Figure, Measure, SPAN, Trend};
use crate::interface::art::rounded;
use crate::interface::locale::Locale;
use crate::interface::numerals::hundredths;
use crate::interface::screen::{Page, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Layer, Ui, Widget, card, column, heading, icon, in_columns, narrow_stepper, paragraph,
    picture, plate, row, text,
};
use crate::platform::schedule::Phase;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::conditions::on_page;
use crate::play::board::playable::Playable;
use crate::play::progress::journal::{Journal, Progress};
use crate::play::progress::splits::{SplitForm, split_colour};
use crate::tr;

/// Asks for exercises on the split with this index, from the latest games of a category.
#[derive(Event, Clone)]
pub(crate) struct PractiseSplit<P>(pub String, pub usize, pub PhantomData<P>);

#[derive(Event, Clone)]
struct TurnKind<P>(isize, PhantomData<P>);

/// Worked out when the journal or the choice changes, and not in every frame.
#[derive(Resource)]
struct Overview<P> {
    turned: isize,
    shown: Option<(GameKind, Phrase, Trend)>,
    has_others: bool,
    splits: Vec<SplitForm>,
    puzzle: PhantomData<P>,
}

pub(super) fn plugin<P: Playable>(app: &mut App) {
    let is_stale = resource_changed::<Journal>
        .or_else(state_changed::<Screen>)
        .or_else(resource_changed::<Overview<P>>);
    app.insert_resource(Overview::<P> {
        turned: 0,
        shown: None,
        has_others: false,
        splits: Vec::new(),
        puzzle: PhantomData,
    })
    .add_observer(|turn: On<TurnKind<P>>, mut overview: ResMut<Overview<P>>| {
        overview.turned += turn.0
    })
    .add_systems(OnEnter(Screen::Of(P::ID, Page::Home)), |mut overview: ResMut<Overview<P>>| {
        overview.turned = 0
    })
    .add_systems(
        Update,
        (work_out::<P>.in_set(Phase::Think).run_if(is_stale), show::<P>.in_set(Phase::Describe))
            .run_if(on_page::<P>(Page::Overview)),
    );
}

fn work_out<P: Playable>(
    progress: Progress<P>,
    catalogue: Res<Catalogue<P>>,
    mut overview: ResMut<Overview<P>>,
) {
    let (overview, summary) = (overview.bypass_change_detection(), progress.summary());
    let kinds = GameKind::played(summary, &catalogue);
    let chosen = kinds.get(overview.turned.rem_euclid(kinds.len().max(1) as isize) as usize);
    overview.has_others = kinds.len() > 1;
    overview.splits = match chosen {
        Some((GameKind::Category(category), _)) if P::IS_TIMED => {
            progress.split_forms(category, None, &catalogue)
        }
        _ => Vec::new(),
    };
    overview.shown = chosen
        .map(|(kind, name)| (kind.clone(), name.clone(), Trend::new(kind, summary, &catalogue)));
}

fn show<P: Playable>(
    overview: Res<Overview<P>>,
    reviewable: Option<Res<Reviewable<P>>>,
    mut ui: Ui,
) {
    let (locale, layout) = (&ui.locale, &ui.layout);
    let Some((kind, name, trend)) = &overview.shown else {
        let nothing =
            card([icon("door-progress", 128.0), paragraph(tr!(locale, "no-trend")).centred_text()])
                .centred();
        let page = career_page::<P>(Page::Overview, nothing, None, &ui);
        return ui.show(Layer::Page, page);
    };
    let width = layout.page_width(WIDTH);
    let name = match overview.has_others {
        true => narrow_stepper(&locale.say(name), (width - 30.0).min(520.0), |by| {
            TurnKind::<P>(by, PhantomData)
        }),
        false => heading(&locale.say(name), 18.0, width - 40.0),
    };
    let abreast =
        if layout.is_tall { trend.figures.len().div_ceil(2) } else { trend.figures.len() };
    let room = (width - 44.0) / abreast as f32 - GAP;
    let figures = trend
        .figures
        .iter()
        .enumerate()
        .map(|(index, it)| figure(it, trend.measure, index == 0, room, locale));
    let figures =
        card([row([name]).centred()]).with(in_columns(abreast, figures)).padding(12.0, 10.0);

    let has_splits = overview.splits.len() > 1;
    let beside =
        if has_splits && !layout.is_tall { (width * 0.34).floor().max(250.0) } else { 0.0 };
    let room = width - 30.0 - if beside > 0.0 { beside + 12.0 } else { 0.0 };
    let height = if layout.is_compact { 190.0 } else { layout.canvas.y.min(728.0) - 318.0 };
    let title = text(tr!(locale, format!("trend-{:?}", trend.measure).to_lowercase()), 18.0);
    let legend = text(tr!(locale, "trend-legend", span = SPAN), 13.0).ink(Role::Muted);
    let chart = match trend.points.is_empty() {
        true => column([paragraph(tr!(locale, "no-unaided-games")).centred_text()])
            .centred()
            .height(height),
        false => trend_chart(trend, vec2(room, height).floor(), locale),
    };
    let chart = card([column([title, legend]), chart]).padding(13.0, 12.0);
    let splits = has_splits.then(|| {
        let category = if let GameKind::Category(category) = kind { Some(category) } else { None };
        let room = if layout.is_tall { width } else { beside };
        splits_card::<P>(&overview.splits, category.filter(|_| reviewable.is_some()), room, locale)
    });
    let charts = if layout.is_tall {
        column([chart])
    } else {
        row([chart.springy(1.0)]).align(AlignItems::Stretch)
    };
    let page = career_page::<P>(
        Page::Overview,
        column([figures, charts.with(splits).gap(12.0)]).gap(12.0),
        None,
        &ui,
    );
    ui.show(Layer::Page, page);
}

fn figure(
    Figure { label, value, gain }: &Figure,
    measure: Measure,
    leads: bool,
    room: f32,
    locale: &Locale,
) -> Widget {
    let value = heading(
        &locale.say(value),
        (if leads { 40.0f32 } else { 30.0 }).min(room / 3.4).floor(),
        room,
    );
    let change = gain.filter(|&gain| gain != 0).map(|gain| {
        let words = tr!(
            locale,
            if gain > 0 { "better-this-week" } else { "worse-this-week" },
            by = measure.shown(gain.unsigned_abs() as u32)
        );
        heading(&words, 13.0, room).ink(if gain > 0 { Role::Good } else { Role::Muted })
    });
    let value =
        row([value.ink(if leads { Role::Highlight } else { Role::Text })]).steady_height(48.0);
    column([
        heading(&locale.say(label), 14.0, room).ink(Role::Muted),
        value,
        row(change).steady_height(18.0),
    ])
    .align(AlignItems::Center)
    .in_one_phrase()
}

/// With a `category`, the slowest can be practised.
fn splits_card<P: Playable>(
    splits: &[SplitForm],
    category: Option<&String>,
    width: f32,
    locale: &Locale,
) -> Widget {
    let (room, is_long) = (width - 30.0, splits.len() > 4);
    let slowest = splits.iter().enumerate().max_by_key(|(_, split)| split.average);
    let longest = slowest.map_or(1, |(_, split)| split.average.max(1));
    let lines = splits.iter().enumerate().map(|(index, split)| {
        let length = (room * split.average as f32 / longest as f32).max(7.0) as u32;
        let bar = picture(("split bar", index, length), vec2(room, 7.0), move |canvas| {
            canvas.fill(&rounded(Rect::new(0.0, 0.0, room, 7.0), 3.5), canvas.colour(Role::Well));
            canvas
                .fill(&rounded(Rect::new(0.0, 0.0, length as f32, 7.0), 3.5), split_colour(index));
        });
        let best = text(tr!(locale, "best-result", result = hundredths(split.best)), 12.0)
            .ink(Role::Muted)
            .one_line();
        let size = if is_long { 13.0 } else { 16.0 };
        let words = row([
            text(locale.say(&split.name), size).one_line(),
            row([best, text(hundredths(split.average), size).one_line()]).gap(10.0),
        ]);
        column([words.spread(), bar]).gap(if is_long { 0.0 } else { 5.0 }).in_one_phrase()
    });
    let practice = category.zip(slowest).map(|(category, (index, split))| {
        let words = heading(&tr!(locale, "practise-split", name = &split.name), 16.0, room - 20.0);
        plate([words]).triggers(PractiseSplit::<P>(category.clone(), index, PhantomData))
    });
    let title = column([
        text(tr!(locale, "splits"), 18.0),
        text(tr!(locale, "splits-why"), 13.0).ink(Role::Muted),
    ]);
    let lines = column(lines)
        .gap(if is_long { 2.0 } else { 16.0 })
        .springy(1.0)
        .justify(JustifyContent::SpaceEvenly);
    card([title, lines]).with(practice).padding(13.0, 12.0).width(width)
}
