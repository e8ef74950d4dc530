//! Reading one board, from its lines to its level.

use super::layout::Layout;
use super::lines::{Line, Role};
use super::rows::{Dialect, Table};
use super::title::{Alphabet, has_word};
use super::typos;
use crate::notation::characters::printable;
use crate::notation::fault::ReadFault;
use crate::notation::game_id::GameId;
use crate::notation::{Fit, Keys, Level, Notation, ReadError, share_code};
use crate::{Phrase, Words};

/// Reads a share code, an outside notation or cells. `overrides` replace the keys of `lines`.
pub(in crate::notation) fn one_board<P: Notation>(
    lines: &[Line],
    overrides: &[(String, String)],
) -> Result<Level<P>, ReadError> {
    let mut keys = keys_of::<P>(lines);
    keys.replace(overrides)?;
    let Some(game) = shared::<P>(lines).transpose()? else {
        // The rest of a chat message is not part of the board that its link carries.
        let is_id = |line: &&Line| line.role == Role::Link && P::is_plainly_outside(&line.text);
        return unshared(lines, &keys).or_else(|error| match lines.iter().find(is_id) {
            Some(link) => unshared(std::slice::from_ref(link), &keys),
            None => Err(error),
        });
    };
    if overrides.is_empty() && !has_own_key::<P>(&keys) {
        let level =
            named(Level { came_as_code: true, ..Level::new(game) }, Layout::default(), &keys)?;
        return Ok(match share_code::read_label(&filled_text(lines)) {
            Some(label) => level.labelled(&label),
            None => level,
        });
    }
    let lines = Line::of_one_board::<P>(&game.board_text())?;
    keys.fill_from(keys_of::<P>(&lines));
    unshared(&lines, &keys)
}

/// How likely it is that `lines` were meant for `P`, given what came of reading them.
pub(in crate::notation) fn fit<P: Notation>(lines: &[Line], is_valid: bool) -> Fit {
    let is_id = |line: &Line| P::is_plainly_outside(line.text.trim());
    if shared::<P>(lines).is_some() || lines.iter().any(is_id) {
        return Fit::Likely;
    }
    let keys = keys_of::<P>(lines);
    let layout = Layout::of(lines, Dialect::of::<P>(&keys)).unwrap_or_default();
    let sheets = layout.readings.iter().filter_map(|table| table.sheet(&keys).ok());
    let least = match is_valid {
        _ if has_own_key::<P>(&keys) => Fit::Possible,
        true => Fit::Doubtful,
        false => Fit::No,
    };
    sheets.map(|sheet| P::fit(&sheet, is_valid)).fold(least, Fit::max)
}

fn keys_of<P: Notation>(lines: &[Line]) -> Keys {
    let mut keys = Keys::new(P::KEYS);
    for (line, (key, value)) in lines.iter().filter_map(|line| Some((line, line.setting()?))) {
        keys.set(key, value, Some(line.number));
    }
    keys
}

fn has_own_key<P: Notation>(keys: &Keys) -> bool {
    P::KEYS.iter().any(|key| keys.has(key))
}

fn filled_text(lines: &[Line]) -> String {
    lines.iter().filter(|line| line.is_filled()).flat_map(|line| [&line.text, "\n"]).collect()
}

fn shared<P: Notation>(lines: &[Line]) -> Option<Result<P, ReadError>> {
    share_code::read(&filled_text(lines), P::FORMAT_VERSION, P::decode)
}

fn unshared<P: Notation>(lines: &[Line], keys: &Keys) -> Result<Level<P>, ReadError> {
    typos::check(lines, P::KEYS)?;
    let filled: Vec<&Line> = lines.iter().filter(|line| line.is_filled()).collect();
    let [title, below @ ..] = &filled[..] else {
        let has_link = lines.iter().any(|line| line.role == Role::Link);
        return Err(if has_link { ReadFault::EmptyLink } else { ReadFault::NoBoard }.into());
    };
    let mut layout = Layout::default();
    if let Some(level) = outside(&filled, keys).filter(|_| !lines.iter().any(Line::is_spacer)) {
        return named(level?, layout, keys);
    } else if let Some(level) =
        is_title_of_code::<P>(title, below).then(|| outside(below, keys)).flatten()
    {
        layout.add_title(title);
        return named(level?, layout, keys);
    }
    layout = Layout::of(lines, Dialect::of::<P>(keys))?;
    let read = |table: &Table| Ok((P::from_sheet(&table.sheet(keys)?, keys)?, table.notes.clone()));
    let mut levels = layout.readings.iter().map(read);
    let likeliest: Result<_, ReadError> = levels.next().expect("rows have a reading");
    let (level, notes) = likeliest.or_else(|error| levels.flatten().next().ok_or(error))?;
    layout.notes.extend(notes);
    named(level, layout, keys)
}

fn named<P: Notation>(level: Level<P>, from: Layout, keys: &Keys) -> Result<Level<P>, ReadError> {
    let name = keys.one("name", Ok)?.or(from.title.as_deref()).unwrap_or_default();
    let name = Words::new(printable(name).trim(), "");
    let notes = from.notes.into_iter().map(Phrase::from).chain(level.reading_notes);
    Ok(Level { name, reading_notes: notes.collect(), ..level })
}

/// An outside notation may have been wrapped, and quoted.
fn unwrapped(lines: &[&Line]) -> String {
    let text = lines.iter().map(|line| line.text.trim()).collect::<Vec<_>>().join("\n");
    text.trim_matches(['"', '\'', '`']).to_owned()
}

fn outside<P: Notation>(lines: &[&Line], keys: &Keys) -> Option<Result<Level<P>, ReadError>> {
    let (text, number) = (unwrapped(lines), lines.first()?.number);
    let locate = |it: ReadError| if it.is_other_puzzle() { it } else { it.on_line(number) };
    let foreign = || Some(Err(ReadError::other_puzzle(GameId::parse(&text)?.puzzle(), P::ID)));
    Some(P::from_outside(&text, keys).or_else(foreign)?.map_err(locate))
}

/// A few digits below another line are more likely a second row.
fn is_title_of_code<P: Notation>(title: &Line, code: &[&Line]) -> bool {
    let (title, code) = (title.text.trim(), unwrapped(code));
    let is_as_wide = title.chars().count() == code.chars().count();
    let is_foreign = Alphabet::of([&*code]).has_foreign_word(title);
    match P::is_plainly_outside(&code) || GameId::parse(&code).is_some() {
        true => is_foreign || (has_word(title) && !is_as_wide),
        false => is_foreign && !is_as_wide && !title.contains('/'),
    }
}
