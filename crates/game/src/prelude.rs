//! All that a puzzle needs. Use it beside Bevy's own prelude.
//!
//! Write the rules as a [`Puzzle`](puzzle_core::Puzzle), implement [`Playable`] for them, and add a
//! [`PuzzlePlugin`]. One system turns input into moves through [`Controls`], and another follows
//! [`GameChanged`] with the entities on the [`Stage`]. `examples/lights_out.rs` does just that.

pub use puzzle_core::{Phrase, phrase};

pub use crate::interface::art::{Canvas, Shape, line, outline, rounded, shade};
pub use crate::interface::audio::Sound;
pub use crate::interface::flourish::{Flourish, Pose};
pub use crate::interface::geometry::{
    Geometry, cell_of, centre, corner, extent, translation, unit,
};
pub use crate::interface::layout::Layout;
pub use crate::interface::locale::{Language, Locale};
pub use crate::interface::motion::{Fleeting, along};
pub use crate::interface::notice::Notice;
pub use crate::interface::numerals::{clock_face, grouped};
pub use crate::interface::reader::Announcement;
pub use crate::interface::screen::{Dialog, Go, Page, Screen};
pub use crate::interface::settings::Settings;
pub use crate::interface::theme::{Role, Theme, rgb};
pub use crate::interface::ui::{
    Door, DoorKind, Layer, Typed, Ui, Widget, across, back_button, badge, bright_card, button,
    button_with, card, choice, column, cycled, display, fact, field, heading, icon, in_columns,
    main_button, page, page_header, page_with_foot, paragraph, picture, plate, progress_bar, row,
    stars, stepper, symbol, tab_bar, tab_button, text, titled_card,
};
pub use crate::platform::format::Stored;
pub use crate::platform::input::Input;
pub use crate::platform::keys::Shortcut;
pub use crate::platform::schedule::{Phase, Respond, Step};
pub use crate::play::board::conditions::{game_is_shown, in_settings, on_page, playing};
pub use crate::play::board::playable::{
    Dealt, Heading, NoBoard, Playable, Sequel, Split, spoken_place,
};
pub use crate::play::board::stage::{Drawn, Overlay, Root, Stage, Staging, depth};
pub use crate::play::games::starting::Start;
pub use crate::play::hud::scoreboard::{Scoreboard, shows_clock};
pub use crate::play::learn::coach::advisor::Advisor;
pub use crate::play::learn::coach::coachable::{Coachable, Face};
pub use crate::play::learn::coach::hints::Suggestion;
pub use crate::play::learn::entering::entry::{BoardEntry, Enterable};
pub use crate::play::library::campaign::{Campaign, Chapter, Standing};
pub use crate::play::library::daily::board::Daily;
pub use crate::play::library::editor::editable::{Draft, DraftOption, Editable};
pub use crate::play::library::sharing::shareable::Shareable;
pub use crate::play::progress::entry::SolveTime;
pub use crate::play::progress::feats::{Accomplished, Feat};
pub use crate::play::progress::journal::Progress;
pub use crate::play::progress::series::Series;
pub use crate::play::puzzle_plugin::PuzzlePlugin;
pub use crate::play::session::controls::Controls;
pub use crate::play::session::cursor::Cursor;
pub use crate::play::session::messages::{GameChanged, Request};
pub use crate::play::session::shown::Play;
pub use crate::tr;
