//! Tells the player what the platform has to say about files and the clipboard.

use bevy::prelude::*;

use super::locale::{Locale, io_cause};
use super::notice::Notice;
use crate::platform::IS_WEB;
use crate::platform::exchange::Exchanged;
use crate::platform::exported::is_exported_progress;
use crate::platform::files::printable_path;
use crate::platform::format::Problem;
use crate::platform::home::Home;
use crate::platform::schedule::Phase;
use crate::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (report_files, report_exchanges).in_set(Phase::Think));
}

fn report_files(mut home: ResMut<Home>, locale: Res<Locale>, mut notices: MessageWriter<Notice>) {
    for (path, problem) in home.take_problems() {
        let file = printable_path(path);
        notices.write(Notice::problem(match problem {
            Problem::Damaged(cause) => tr!(locale, "file-damaged", file = file, cause = cause),
            Problem::Newer => tr!(locale, "file-newer", file = file),
            Problem::Unreadable(error) => {
                tr!(locale, "file-unreadable", file, cause = io_cause(&error))
            }
            Problem::Unwritable(error) if IS_WEB => match error.kind() {
                std::io::ErrorKind::QuotaExceeded => tr!(locale, "storage-full"),
                std::io::ErrorKind::PermissionDenied => tr!(locale, "storage-refused"),
                _ => tr!(locale, "cannot-save", file, cause = io_cause(&error)),
            },
            Problem::Unwritable(error) => {
                tr!(locale, "cannot-save", file = file, cause = io_cause(&error))
            }
        }));
    }
}

fn report_exchanges(
    mut answers: MessageReader<Exchanged>,
    locale: Res<Locale>,
    mut notices: MessageWriter<Notice>,
) {
    for answer in answers.read() {
        notices.write(match answer {
            Exchanged::Copied(text) if is_exported_progress(text.as_bytes()) => {
                Notice::news(tr!(locale, "progress-copied"))
            }
            Exchanged::Copied(code) => {
                Notice::news(tr!(locale, "copied", code = code.split(".L1").next().unwrap_or(code)))
            }
            Exchanged::NotCopied(text) if is_exported_progress(text.as_bytes()) => {
                Notice::problem(tr!(locale, "progress-not-copied"))
            }
            Exchanged::NotCopied(code) => Notice::problem(tr!(locale, "cannot-copy", code = code)),
            Exchanged::NothingToPaste => Notice::problem(tr!(locale, "cannot-paste")),
            Exchanged::NoFile => Notice::news(tr!(locale, "no-file-chosen")),
            Exchanged::File { name, contents: Err(error) } => {
                Notice::problem(tr!(locale, "cannot-open", from = name, cause = io_cause(error)))
            }
            Exchanged::Saved { name, outcome: Ok(()) } => {
                Notice::news(tr!(locale, "file-saved", file = name))
            }
            Exchanged::Saved { name, outcome: Err(error) } => {
                Notice::problem(tr!(locale, "cannot-save", file = name, cause = io_cause(error)))
            }
            Exchanged::Downloaded(file) => Notice::news(tr!(locale, "file-downloaded", file)),
            Exchanged::NotSaved => Notice::news(tr!(locale, "file-not-saved")),
            Exchanged::Pasted(_)
            | Exchanged::Pixels(..)
            | Exchanged::Link(_)
            | Exchanged::File { .. } => continue,
        });
    }
}
