//! Texts that hold more than one board.

use super::board::one_board;
use super::passage::{Passage, Role, role};
use crate::notation::{messages, notes};
use crate::{Level, Notation, ReadError, Words};

messages! {
    second_board() =>
        "a second board seems to start here; keep one, join their rows, or solve each with --all",
        "这里似乎是第二个棋盘的开头；请只保留一个、把它们的行连在一起，或用 --all 逐个求解";
}

notes! {
    read_as_one(line: usize) =>
        "The rows before and from line {line} were read as one board. If they are two, part them with a blank line and use --all.",
        "第 {line} 行前后的内容被当作同一个棋盘。如果是两个棋盘，请用空行隔开并使用 --all。";
}

/// A passage for each board of `text`; one, if it has none.
pub(in crate::notation) fn each_board<P: Notation>(text: &str) -> Vec<Passage> {
    let whole = Passage::whole(text);
    let mut boards: Vec<Passage> = Vec::new();
    let mut waiting = Passage::default();
    let mut paragraphs = whole.paragraphs().peekable();
    while let Some(mut paragraph) = paragraphs.next() {
        let has_content = paragraph.content::<P>().next().is_some();
        let is_title = paragraphs.peek().is_some_and(|next| is_title_of::<P>(&paragraph, next));
        match boards.last_mut() {
            Some(last) if !has_content && paragraph.has_keys::<P>() && !last.has_keys::<P>() => {
                last.0.append(&mut paragraph.0);
            }
            _ if !has_content || is_title => waiting.0.append(&mut paragraph.0),
            _ => {
                waiting.0.append(&mut paragraph.0);
                boards.extend(std::mem::take(&mut waiting).by_lines::<P>());
            }
        }
    }
    match boards.last_mut() {
        Some(last) => last.0.append(&mut waiting.0),
        None => boards.push(waiting),
    }
    share_heading_keys::<P>(&mut boards);
    boards
}

fn is_title_of<P: Notation>(paragraph: &Passage, next: &Passage) -> bool {
    let mut content = paragraph.content::<P>();
    let (Some((_, line)), None) = (content.next(), content.next()) else { return false };
    let joined = || Passage([&paragraph.0[..], &next.0].concat());
    role::<P>(line) == Role::Row
        && one_board::<P>(&joined(), &[]).is_ok_and(|level| !level.name.is_empty())
}

/// Keys above the first board are for all of them, unless others have their own.
fn share_heading_keys<P: Notation>(boards: &mut [Passage]) {
    let Some((first, rest)) = boards.split_first_mut() else { return };
    let start = first.content::<P>().next().map_or(0, |(number, _)| *number);
    // One line for each key that a puzzle has is all that a heading needs.
    let heading: Vec<_> = first.keys::<P>().filter(|(number, _)| *number < start).collect();
    if heading.len() <= P::KEYS.len() && !rest.iter().any(Passage::has_keys::<P>) {
        for board in rest {
            board.0.splice(..0, heading.iter().copied().cloned());
        }
    }
}

/// Reads a passage that should hold one board.
pub(in crate::notation) fn read<P: Notation>(
    passage: &Passage,
    overrides: &[(String, String)],
) -> Result<Level<P>, ReadError> {
    let note = check::<P>(passage, overrides)?;
    Ok(one_board(passage, overrides)?.with_reading_note(note))
}

/// Refuses a passage that is plainly several boards, and notes one that just might be.
fn check<P: Notation>(
    passage: &Passage,
    overrides: &[(String, String)],
) -> Result<Option<Words>, ReadError> {
    let start_of = |part: &Passage| {
        let (number, line) = part.content::<P>().next()?;
        let is_whole = role::<P>(line) == Role::Board || part.content::<P>().nth(1).is_some();
        (is_whole && one_board::<P>(part, overrides).is_ok()).then_some(*number)
    };
    let parts: Vec<Passage> = passage.paragraphs().flat_map(Passage::by_lines::<P>).collect();
    if parts.len() > 1
        && let Some(second) = parts.iter().filter_map(start_of).nth(1)
    {
        return Err(second_board().on_line(second));
    }
    // A comment or a key between rows parts them less plainly than a blank line does.
    let content: Vec<_> = passage.content::<P>().cloned().collect();
    let runs: Vec<_> = content.chunk_by(|line, next| line.0 + 1 == next.0).collect();
    let starts = runs.iter().filter_map(|run| start_of(&Passage(run.to_vec())));
    Ok((runs.len() > 1).then(|| starts.take(2).nth(1)).flatten().map(read_as_one))
}
