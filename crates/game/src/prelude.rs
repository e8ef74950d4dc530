//! All that a puzzle needs. Use it beside Bevy's own prelude.
//!
//! Write the rules as a [`Puzzle`](puzzle_core::Puzzle), implement [`Playable`] for them, and add a
//! [`PuzzlePlugin`]. One system turns input into moves through [`Controls`], and another follows
//! [`GameChanged`] with the entities on the [`Stage`]. `examples/lights_out.rs` does just that.

pub use crate::interface::art::{Canvas, Shape, line, outline, rounded, shade};
pub use crate::interface::audio::Sound;
pub use crate::interface::flourish::{Flourish, Pose};
pub use crate::interface::geometry::{
    Geometry, cell_of, centre, corner, extent, translation, unit,
};
pub use crate::interface::layout::Layout;
pub use crate::interface::locale::{Argument, Language, Locale, in_both_languages};
pub use crate::interface::motion::{Fleeting, along};
pub use crate::interface::notice::Notice;
pub use crate::interface::numerals::{clock_face, grouped};
pub use crate::interface::reader::Announcement;
pub use crate::interface::screen::{Dialog, Go, Page, Screen};
pub use crate::interface::settings::Settings;
pub use crate::interface::theme::{Role, Theme, rgb};
pub use crate::interface::ui::{
    Layer, Ui, Widget, across, back_button, badge, bright_card, button, button_with, card, choice,
    column, cycled, display, fact, field, heading, icon, in_columns, page, page_header, paragraph,
    picture, plate, progress_bar, round_button, row, stars, stepper, symbol, text, titled_card,
    typed,
};
pub use crate::platform::input::Input;
pub use crate::platform::keys::Shortcut;
pub use crate::platform::schedule::{Phase, Respond, Step};
pub use crate::platform::store::Stored;
pub use crate::play::campaign::{Campaign, Chapter, Standing};
pub use crate::play::coach::advisor::Advisor;
pub use crate::play::coach::coachable::{Coachable, Face};
pub use crate::play::coach::hints::Suggestion;
pub use crate::play::conditions::{game_is_shown, on_page, playing};
pub use crate::play::controls::Controls;
pub use crate::play::cursor::Cursor;
pub use crate::play::daily::Daily;
pub use crate::play::editor::editable::{Draft, Editable};
pub use crate::play::moves::{GameChanged, Request};
pub use crate::play::playable::{Dealt, Heading, NoBoard, Playable, Sequel, spoken_place};
pub use crate::play::puzzle_plugin::PuzzlePlugin;
pub use crate::play::saves::games::Games;
pub use crate::play::scoreboard::Scoreboard;
pub use crate::play::session::Play;
pub use crate::play::sharing::shareable::Shareable;
pub use crate::play::stage::{Drawn, Overlay, Root, Stage, Staging, depth};
pub use crate::play::starting::Start;
pub use crate::play::statistics::feats::{Accomplished, Feat};
pub use crate::tr;
