//! The cards of levels and packs, and the pages of them.

use bevy::prelude::*;
use puzzle_core::Phrase;

use crate::interface::layout::Layout;
use crate::interface::locale::Locale;
use crate::interface::notice::Notice;
use crate::interface::numerals::grouped;
use crate::interface::theme::Role;
use crate::interface::ui::{
    GAP, Widget, column, heading, icon, progress_bar, row, stars, stepper, symbol, text,
};
use crate::play::board::playable::{Dealt, stars_for, thumbnail};
use crate::play::library::sharing::shareable::Shareable;
use crate::tr;

pub(super) const CARDS_ON_A_PAGE: usize = 12;

/// One page of a row of cards.
pub(super) struct Spread {
    pub card: Vec2,
    pub size: Vec2,
    pub places: std::ops::Range<usize>,
    page: usize,
    pages: usize,
}

impl Spread {
    /// `page` goes round at the ends.
    pub fn new(count: usize, page: isize, layout: &Layout) -> Self {
        let room = layout.page_width(843.0) - 3.0 + GAP;
        let columns = (room / 172.0) as usize;
        let card = vec2((room / columns as f32 - GAP).floor(), 152.0);
        let size = vec2(columns as f32, (CARDS_ON_A_PAGE / columns) as f32) * (card + GAP) - GAP;
        let pages = count.div_ceil(CARDS_ON_A_PAGE).max(1);
        let page = page.rem_euclid(pages as isize) as usize;
        let first = page * CARDS_ON_A_PAGE;
        // Spare width, so that rounding cannot wrap the last card of a row.
        let size = size + Vec2::X * 3.0;
        Self { card, size, places: first..count.min(first + CARDS_ON_A_PAGE), page, pages }
    }

    pub fn grid(&self, cards: impl IntoIterator<Item = Widget>) -> Widget {
        let cards = row(cards).wrapping().gap(GAP).steady_height(self.size.y);
        cards.with_node(|node| node.align_content = AlignContent::Start)
    }

    pub fn pager<E: for<'a> Event<Trigger<'a>: Default> + Clone>(
        &self,
        turn: impl Fn(isize) -> E,
    ) -> Option<Widget> {
        (self.pages > 1)
            .then(|| stepper(format!("{} / {}", self.page + 1, self.pages), 160.0, turn))
    }

    pub fn frame(&self, face: Widget) -> Widget {
        let face = face.fill(Role::Panel).border(Role::Rim).radius(12.0).padding(6.0, 5.0);
        face.width(self.card.x).height(self.card.y)
    }

    pub fn level<P: Shareable>(
        &self,
        dealt: &Dealt<P>,
        name: &str,
        (best, is_under_way): (Option<u32>, bool),
        locale: &Locale,
    ) -> Widget {
        let marks = dealt.star_marks;
        let earned =
            marks.map(|marks| stars(best.map_or(0, |best| stars_for::<P>(marks, best)), 18.0));
        let aim = marks.map(|[first, _, third]| {
            tr!(locale, format!("{}-aim", P::ID), first = grouped(first), third = grouped(third))
        });
        let best = best.map(|best| tr!(locale, "best-result", result = grouped(best)));
        let under_way = is_under_way.then(|| small(tr!(locale, "under-way")).ink(Role::Highlight));
        let details = column(earned).with(aim.into_iter().chain(best).map(small)).with(under_way);
        self.pictured(&dealt.game, details, name)
    }

    pub fn pack<P: Shareable>(&self, cover: &P, name: &str, standing: PackStanding) -> Widget {
        let PackStanding { solved, levels, stars, grade } = standing;
        let stars = stars.map(|(earned, most)| {
            row([symbol("star", 14.0, Role::Highlight), small(format!("{earned} / {most}"))])
                .gap(3.0)
        });
        let details = column([
            text(format!("{solved} / {levels}"), 18.0).one_line(),
            column([progress_bar(solved as f32 / levels as f32)]).width(76.0),
        ]);
        self.pictured(cover, details.with(stars).with(grade.map(small)), name)
    }

    /// The way to the player's levels that are in no pack.
    pub fn singles(&self, count: usize, locale: &Locale) -> Widget {
        let name = heading(&tr!(locale, "my-levels"), 17.0, self.card.x - 16.0);
        self.frame(
            column([icon("pencil", 76.0), small(tr!(locale, "level-count", count)), name])
                .align(AlignItems::Center)
                .spread(),
        )
    }

    /// Pressing it tells the whole error.
    pub fn broken(&self, title: &str, cause: &Phrase, locale: &Locale) -> Widget {
        let whole = tr!(locale, "cannot-open", from = title, cause);
        let cause = text(locale.say(cause), 14.0).at_most(100).breaking_anywhere();
        let title = heading(title, 17.0, self.card.x - 52.0).ink(Role::Bad);
        let face = column([row([title]).height(36.0), cause.width(self.card.x - 16.0)]).gap(2.0);
        self.frame(face).sends(Notice::caution(whole))
    }

    fn pictured<P: Shareable>(&self, game: &P, details: Widget, name: &str) -> Widget {
        let picture = thumbnail::<P>(
            game.save(),
            0,
            self.card - vec2(if self.card.x < 190.0 { 100.0 } else { 108.0 }, 46.0),
        );
        let details = details.gap(4.0).align(AlignItems::Center).share();
        let name = row([heading(name, 17.0, self.card.x - 16.0).centred_text()]).centred();
        self.frame(column([row([picture, details]), name]).spread())
    }
}

/// How far the player has got in a pack.
pub(super) struct PackStanding {
    pub solved: usize,
    pub levels: usize,
    /// Earned, and to be had.
    pub stars: Option<(usize, usize)>,
    /// How hard its levels are.
    pub grade: Option<String>,
}

fn small(words: String) -> Widget {
    text(words, 14.0).ink(Role::Muted).one_line()
}
