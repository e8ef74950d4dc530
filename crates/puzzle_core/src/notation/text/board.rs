//! Reading one board, from its lines to its level.

use super::keys::Keys;
use super::lines::{self, Line};
use super::passage::Passage;
use super::rows::{Cutter, Separator};
use super::sheet::{Row, Sheet};
use super::{array, likeness, margins, title};
use crate::notation::characters::fold;
use crate::notation::{link, messages, notes, printable, share_code};
use crate::{Level, Notation, ReadError, Words};

messages! {
    no_board() => "there is no board here", "这里没有棋盘";
}

notes! {
    folded(width: usize, height: usize) =>
        "The line was read as {height} rows of {width}. For another size, put `/` after each row.",
        "这一行被分成了 {height} 行、每行 {width} 格。如需其他尺寸，请在每行末尾加上 `/`。";
}

pub(super) fn one_board<P: Notation>(
    passage: &Passage,
    overrides: &[(String, String)],
) -> Result<Level<P>, ReadError> {
    let mut passage = passage.clone();
    for (number, line) in passage.0.iter_mut().filter(|(_, line)| link::is_link(line)) {
        *line = printable(&link::unwrapped(line).map_err(|error| error.on_line(*number))?);
    }
    match share_code::read::<P>(&passage.text()).transpose()? {
        Some(game) if overrides.is_empty() => Ok(Level::new(game)),
        Some(game) => board_text(&Passage::whole(&game.board_text()), overrides),
        None => board_text(&passage, overrides),
    }
}

fn board_text<P: Notation>(
    passage: &Passage,
    overrides: &[(String, String)],
) -> Result<Level<P>, ReadError> {
    let folded: Vec<String> = passage.0.iter().map(|(_, line)| fold(line)).collect();
    let mut keys = Keys::new(P::KEYS);
    let lines = lines::split(&passage.0, &folded, &mut keys)?;
    keys.replace(overrides)?;
    if lines.iter().all(Line::is_blank) {
        return Err(no_board());
    }
    let (title, level) = match outside(&lines, &keys) {
        Some((title, level)) => (title, level?),
        None => cells(&lines, &keys)?,
    };
    let name = keys.name().or(title).unwrap_or_default();
    Ok(Level { name: Words::new(printable(name).trim(), ""), ..level })
}

fn cells<'a, P: Notation>(
    lines: &[Line<'a>],
    keys: &Keys,
) -> Result<(Option<&'a str>, Level<P>), ReadError> {
    let mut notes = Vec::new();
    let array = array::find(lines);
    let (title, rows) = match array {
        Some(start) => array::read(lines, start, P::ONE_LINE_SIZES)?,
        None => {
            let cutter = Cutter::new::<P>(keys);
            let lines = margins::without_size(lines, cutter, &mut notes);
            let (title, body) = title::split(lines, cutter, keys.name().is_some(), &mut notes)?;
            let mut rows = cutter.rows(body)?;
            if matches!(Separator::of(body), Separator::Field(_)) {
                let is_meant = P::CELLS_ARE_SPACED || body.iter().any(|line| line.slashed);
                margins::trim(&mut rows, is_meant, P::CELLS_ARE_SPACED, &mut notes)?;
            }
            (title, rows)
        }
    };
    let read = |rows: &[Row]| P::from_sheet(&Sheet::new(rows, array.is_some(), keys)?, keys);
    let is_one_line = rows.len() == 1 && lines.iter().all(|line| !line.slashed);
    let size = (P::ONE_LINE_SIZES.iter())
        .find(|(width, height)| is_one_line && width * height == rows[0].cells.len());
    let mut level = match (read(&rows), size) {
        (Err(_), Some(&(width, height))) => {
            let Row { line, ref cells } = rows[0];
            let row = |cells: &[&'a str]| Row { line, cells: cells.to_vec() };
            // A square board has no other way to fold.
            notes.extend((width != height).then(|| folded(width, height)));
            read(&cells.chunks(width).map(row).collect::<Vec<_>>())?
        }
        (level, _) => level?,
    };
    level.reading_notes.splice(..0, notes);
    Ok((title, level))
}

/// Reads an outside notation, which may have a title above it and may have been wrapped.
fn outside<'a, P: Notation>(
    lines: &[Line<'a>],
    keys: &Keys,
) -> Option<(Option<&'a str>, Result<Level<P>, ReadError>)> {
    if lines.iter().any(Line::is_spacer) {
        return None;
    }
    let mut filled: Vec<Line> = lines.iter().filter(|line| !line.is_blank()).copied().collect();
    filled.dedup_by_key(|line| line.number);
    let attempt = |title: Option<&Line<'a>>, body: &[Line]| {
        let number = body.first().filter(|_| body.iter().all(|line| !line.slashed))?.number;
        let text = body.iter().map(|line| line.text.trim()).collect::<Vec<_>>().join("\n");
        let text = text.trim_matches(['"', '\'', '`']);
        let level = P::from_outside(text, keys)?;
        let is_foreign = level.as_ref().is_err_and(ReadError::is_other_puzzle);
        // A few digits below another line are more likely a second row.
        let is_row = !P::is_plainly_outside(text)
            && title.is_some_and(|title| !likeness::is_prose(title.whole));
        let level = level.map_err(|error| if is_foreign { error } else { error.on_line(number) });
        (is_foreign || !is_row).then(|| (title.map(Line::as_title), level))
    };
    attempt(None, &filled).or_else(|| {
        let (first, body) = filled.split_first()?;
        attempt(Some(first), body).filter(|_| title::is_title_of(first, body))
    })
}
