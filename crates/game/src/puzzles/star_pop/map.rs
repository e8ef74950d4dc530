//! The map: each chapter is a constellation, and its levels are the stars. None is locked.

use bevy::prelude::*;
use puzzle_core::Puzzle;
use puzzle_core::star_pop::Game;

use super::chapters::Constellation;
use super::mission_card::goals_in_brief;
use crate::prelude::*;

pub(crate) const MAP: Page = Page::Own("map");

/// The part of a chapter's drawings that its figure takes.
const SKY: Rect = Rect { min: Vec2::new(40.0, 50.0), max: Vec2::new(1060.0, 630.0) };
const MARGIN: f32 = 16.0;
const HEADER: f32 = 56.0;
const TABS: f32 = 54.0;
const NEXT_CARD: Vec2 = Vec2::new(262.0, 104.0);

/// The chapter that is showing.
#[derive(Resource, Default)]
struct Shown(usize);

#[derive(Event, Clone)]
struct ShowChapter(usize);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_chapter)
        .init_resource::<Shown>()
        .add_systems(OnEnter(Screen::Of(Game::ID, MAP)), find_place)
        .add_systems(Update, show.in_set(Phase::Describe).run_if(on_page::<Game>(MAP)));
}

fn show_chapter(request: On<ShowChapter>, mut shown: ResMut<Shown>) {
    shown.0 = request.0;
}

fn is_passed(level: &Standing<Game>) -> bool {
    level.stars.is_some_and(|stars| stars > 0)
}

fn stars_of(chapter: &Chapter<Game>) -> (usize, usize) {
    (chapter.levels.iter().filter_map(|level| level.stars).sum(), 3 * chapter.levels.len())
}

/// Opens on the chapter of the present game, or else the first with a level to pass.
fn find_place(play: Option<Res<Play<Game>>>, campaign: Campaign<Game>, mut shown: ResMut<Shown>) {
    let present = play.and_then(|play| Some(campaign.chapter_of(&play)?.0));
    let unfinished = || campaign.chapters().iter().position(|it| !it.levels.iter().all(is_passed));
    shown.0 = present.or_else(unfinished).unwrap_or(0);
}

fn show(campaign: Campaign<Game>, shown: Res<Shown>, mut ui: Ui) {
    let chapters = campaign.chapters();
    let Some(chapter) = chapters.get(shown.0).or(chapters.first()) else { return };
    let constellation = Constellation::of(chapter.name);
    constellation.show("map", &mut ui);

    let (locale, layout) = (&ui.locale, *ui.layout);
    let levels = &chapter.levels;

    let next = (levels.iter().position(|level| !is_passed(level)))
        .or_else(|| levels.iter().position(|level| level.stars < Some(3)));
    let stars = |scale| {
        levels.iter().enumerate().map(move |(index, level)| {
            let look = Look { is_next: Some(index) == next, is_finale: index + 1 == levels.len() };
            level_star(level, index + 1, look, scale, locale)
        })
    };
    let header = header(shown.0, chapter, locale);
    let up_next = column(next.map(|index| up_next(&levels[index], index + 1, locale)));
    let parts = if layout.is_compact {
        // The stars would overlap in so small a figure, so they stand under it.
        let width = layout.page_width(600.0);
        let figure = figure(constellation, levels, width.min(330.0) / SKY.width());
        let stars =
            row(stars(0.0)
                .map(|(star, _)| row([star]).centred().width((width / 6.0).floor() - 1.0)));
        let tabs = tabs(&chapters, shown.0, width - 100.0, locale);
        let figure = layout.is_tall.then(|| row([figure]).centred());
        let parts = [header]
            .into_iter()
            .chain(figure)
            .chain([stars.wrapping().centred()])
            .chain(layout.is_tall.then_some(up_next));
        vec![page_with_foot(width, parts, tabs)]
    } else {
        let size = layout.canvas.min(Vec2::new(1200.0, 1000.0));
        let whole = Rect::from_center_size(layout.canvas / 2.0, size).inflate(-MARGIN);
        let band = |top: f32, bottom: f32| Rect::new(whole.min.x, top, whole.max.x, bottom);
        let foot = Vec2::new(whole.max.x, whole.max.y - TABS - 10.0);
        let room = band(whole.min.y + HEADER - 6.0, foot.y);
        let scale = (room.size() / SKY.size()).min_element();
        let sky = Rect::from_center_size(room.center(), (SKY.size() * scale).floor());
        let stars = stars(scale).zip(constellation.places(levels.len()));
        let stars = stars.map(|((star, side), place)| {
            star.pinned(sky.min + (place - SKY.min) * scale - side / 2.0)
        });
        let header = header.at(band(whole.min.y, whole.min.y + HEADER));
        let tabs = tabs(&chapters, shown.0, whole.width(), locale);
        ([figure(constellation, levels, scale).at(sky), header].into_iter().chain(stars))
            .chain([up_next.at(Rect::from_corners(foot - NEXT_CARD, foot))])
            .chain([tabs.at(band(foot.y + 10.0, whole.max.y))])
            .collect()
    };
    parts.into_iter().for_each(|part| ui.show(Layer::Page, part));
}

/// The figure, with a line that is lit as far as its levels have been passed.
fn figure(constellation: Constellation, levels: &[Standing<Game>], scale: f32) -> Widget {
    let passed: Vec<bool> = levels.iter().map(is_passed).collect();
    picture((constellation.id, passed.clone()), (SKY.size() * scale).floor(), move |canvas| {
        canvas.within(-SKY.min * scale, scale, |canvas| {
            canvas.drawing(&format!("{}-figure", constellation.id), Vec2::ZERO, 1.0);
            if canvas.theme != Theme::Night {
                canvas.recolour(rgb(0x4a3a84));
            }
            let (places, gold) =
                (constellation.places(passed.len()), canvas.colour(Role::Highlight));
            for (pair, &is_lit) in places.windows(2).zip(&passed) {
                let link = line(pair.iter().copied());
                if is_lit {
                    canvas.glow(pair[0], 70.0, [0.3, 0.0].map(|it| rgb(0xffd25e).with_alpha(it)));
                    canvas.stroke(&link, 10.0, gold.with_alpha(0.1));
                    canvas.stroke(&link, 3.0, gold);
                } else {
                    canvas.dashes(&link, 2.4, canvas.colour(Role::Text).with_alpha(0.6));
                }
            }
        });
    })
}

#[derive(Clone, Copy)]
struct Look {
    is_next: bool,
    is_finale: bool,
}

/// With the length of its side.
fn level_star(
    level: &Standing<Game>,
    number: usize,
    look: Look,
    scale: f32,
    locale: &Locale,
) -> (Widget, f32) {
    let earned = tr!(locale, "spoken-stars", count = level.stars.unwrap_or(0));
    let name = format!("{number}, {}, {earned}", locale.say(level.title));
    let side =
        ((if look.is_next || look.is_finale { 84.0 } else { 68.0 }) * scale.max(0.68)).round();
    let (id, ink) = match level.stars {
        Some(1..) => ("star-plain", Role::OnCard),
        _ if look.is_next => ("star-next", Role::OnCard),
        _ if level.stars.is_some() || level.is_under_way => ("star-pale", Role::OnCard),
        _ => ("star-dark", Role::OnBadge),
    };
    let number =
        display(number.to_string(), (side * if number < 100 { 0.32 } else { 0.26 }).round());
    let number = row([number.ink(ink)]).centred().at(Rect::new(0.0, side * 0.06, side, side));
    let label = match level.stars {
        Some(earned) => Some(stars(earned, 13.0)),
        None => look.is_finale.then(|| text(tr!(locale, "star-pop-finale"), 12.0).one_line()),
    };
    let label = label.map(|label| {
        row([label]).centred().fill(Role::Glass).radius(9.0).padding(3.0, 0.0).height(17.0)
    });
    let star = column([row([icon(id, side), number]), row(label).height(17.0)])
        .centred()
        .radius(12.0)
        .width(side)
        .named(name);
    (star.sends(Start::<Game>::Level(level.id.to_owned())), side)
}

fn header(index: usize, chapter: &Chapter<Game>, locale: &Locale) -> Widget {
    let name = column([
        text(tr!(locale, "star-pop-chapter", number = index + 1), 13.0).ink(Role::Muted).one_line(),
        heading(locale.pick(chapter.name), 27.0, 160.0),
    ])
    .live();
    let (earned, all) = stars_of(chapter);
    let count = row([
        display(earned.to_string(), 20.0).ink(Role::Highlight),
        paragraph(format!("/ {all}")).one_line(),
    ]);
    let count = column([count.gap(4.0), progress_bar(earned as f32 / all as f32)]).width(72.0);
    let total =
        row([icon("star", 32.0), count]).gap(8.0).fill(Role::Glass).border(Role::Rim).radius(24.0);
    let list = button(tr!(locale, "my-levels")).sends(Go::To(Screen::Of(Game::ID, Page::Levels)));
    row([
        row([back_button(), name.fill(Role::Glass).radius(14.0).padding(10.0, 0.0)]).gap(12.0),
        row([list, total.padding(12.0, 0.0).height(48.0).in_one_phrase().if_compact(|_| row([]))])
            .gap(10.0),
    ])
    .spread()
}

fn up_next(level: &Standing<Game>, number: usize, locale: &Locale) -> Widget {
    let name =
        heading(&format!("{number} · {}", locale.say(level.title)), 17.0, 170.0).ink(Role::OnCard);
    let moves = level.game.moves_left().map(|moves| tr!(locale, "star-pop-limit", moves = moves));
    let moves = text(moves.unwrap_or_default(), 13.0).ink(Role::OnCardMuted).one_line();
    let goals = match level.game.progress().count() {
        0 => stars(level.stars.unwrap_or(0), 24.0),
        1 | 2 => goals_in_brief(level.game, 26.0, locale),
        _ => goals_in_brief(level.game, 18.0, locale),
    };
    let label = if level.is_under_way { tr!(locale, "continue") } else { tr!(locale, "play") };
    let play = plate([display(label, 17.0)]).accented(true).radius(20.0).width(88.0);
    let play = play.sends(Start::<Game>::Level(level.id.to_owned())).preferred();
    titled_card(
        badge(tr!(locale, "star-pop-up-next"), Role::Badge),
        [column([row([name, moves]).spread(), row([goals.share(), play])]).gap(2.0)],
    )
}

fn tabs(chapters: &[Chapter<Game>], shown: usize, width: f32, locale: &Locale) -> Widget {
    let count = ((width / 168.0) as usize).clamp(1, chapters.len());
    let first = shown.saturating_sub(count / 2).min(chapters.len() - count);
    let tab = |(index, chapter): (usize, &Chapter<Game>)| {
        let (earned, all) = stars_of(chapter);
        let score =
            row([icon("star-plain", 14.0), text(format!("{earned} / {all}"), 13.0).one_line()]);
        let words = column([heading(locale.pick(chapter.name), 15.0, 90.0), score.gap(3.0)]);
        let tab = plate([sketch(Constellation::of(chapter.name)), words.share()])
            .padding(6.0, 0.0)
            .radius(16.0);
        tab.fill(Role::Panel).chosen(index == shown).triggers(ShowChapter(index))
    };
    let arrow = |id, name: &str, step| {
        let index = (shown + step) % chapters.len();
        plate([symbol(id, 16.0, Role::Text)])
            .width(36.0)
            .named(tr!(locale, name))
            .triggers(ShowChapter(index))
    };
    let tabs = chapters.iter().enumerate().skip(first).take(count).map(tab);
    let tabs = column(in_columns(count, tabs).map(Widget::share));
    row([
        arrow("left", "spoken-previous", chapters.len() - 1),
        tabs.height(TABS).share(),
        arrow("right", "spoken-next", 1),
    ])
    .gap(8.0)
}

/// The constellation, small.
fn sketch(constellation: Constellation) -> Widget {
    const SIDE: f32 = 38.0;
    picture(("sketch", constellation.id), Vec2::splat(SIDE), move |canvas| {
        canvas.disc(Vec2::splat(SIDE / 2.0), SIDE / 2.0, rgb(0x191a55));
        canvas.fitted(SKY, Rect::new(2.0, 2.0, SIDE - 2.0, SIDE - 2.0), |canvas| {
            let places = constellation.places(12);
            canvas.stroke(&line(places.iter().copied()), 24.0, rgb(0xc9b070));
            places.iter().for_each(|&place| canvas.disc(place, 40.0, rgb(0xffe9a0)));
        });
    })
}
