//! Pages of things that the player can open or delete.

use super::action::{Action, Warning};
use super::controls::{GAP, heading, paragraph, plate};
use super::frames::{card, page_header, page_with_foot};
use super::layers::Ui;
use super::widget::{Widget, column, row};
use crate::interface::locale::Locale;
use crate::interface::theme::Role;
use crate::tr;

const WIDTH: f32 = 590.0;
const ROW_HEIGHT: f32 = 76.0;
pub(crate) const LIST_PICTURE: f32 = ROW_HEIGHT - 12.0;

/// `title` and `nothing` are keys of texts. There is room for six rows.
pub(crate) fn list_page(
    title: &str,
    nothing: &str,
    rows: Vec<Widget>,
    arrows: Option<Widget>,
    locale: &Locale,
) -> Widget {
    let rows = list_rows(nothing, rows, locale).steady_height(6.0 * (ROW_HEIGHT + GAP));
    page_with_foot(
        WIDTH,
        [page_header(tr!(locale, title)), rows],
        row(arrows).centred().steady_height(34.0),
    )
}

/// `rows`, or else the text with the key `nothing`.
pub(crate) fn list_rows(nothing: &str, rows: Vec<Widget>, locale: &Locale) -> Widget {
    let nothing = rows.is_empty().then(|| card([paragraph(tr!(locale, nothing)).centred_text()]));
    column(rows).with(nothing).gap(GAP)
}

/// A title and two quiet lines, which `open` on a press; and beside them the button that deletes.
pub(crate) fn list_row(
    picture: Option<Widget>,
    [title, first, second]: [String; 3],
    open: Option<Action>,
    (delete, warning): (Action, Warning),
    ui: &Ui,
) -> Widget {
    let delete_width = if ui.layout.is_compact { 76.0 } else { 112.0 };
    let room =
        ui.layout.card_room(WIDTH) - delete_width - if picture.is_some() { 106.0 } else { 30.0 };
    let quiet = [first, second].map(|line| heading(&line, 14.0, room).ink(Role::Muted));
    let words = column([heading(&title, 19.0, room)]).with(quiet);
    let face = row(picture)
        .with([words])
        .gap(12.0)
        .fill(Role::Panel)
        .border(Role::Rim)
        .radius(12.0)
        .padding(8.0, 4.0)
        .share();
    let face = match open {
        Some(open) => face.does(open).preferred(),
        None => face.in_one_phrase(),
    };
    let label = heading(&tr!(ui.locale, warning.go_ahead), 16.0, delete_width - 8.0).centred_text();
    let delete =
        plate([label]).padding(2.0, 0.0).width(delete_width).does(delete.after(Some(warning)));
    row([face.steady_height(ROW_HEIGHT), delete]).gap(GAP)
}
