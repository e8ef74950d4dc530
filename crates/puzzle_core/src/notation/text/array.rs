//! Array literals from C, Python, JSON and their like, with whatever declares them.

use super::lines::Line;
use super::rows::{Dialect, Separator, Table, bare};
use crate::notation::ReadError;
use crate::notation::characters::excerpt;
use crate::notation::fault::{ReadFault, ReadingNote};
use crate::notation::sheet::Row;

const OPENERS: &str = "[{(";
const CLOSERS: &str = "]})";
/// Two calls, the list of rows and a row.
const DEEPEST: usize = 4;

/// The index of the line on which an array starts, if `lines` end with one.
pub(super) fn find(lines: &[&Line]) -> Option<usize> {
    // An empty pair of brackets may mark a gap.
    let text = |line: &Line| line.text.trim().replace("[]", "");
    let last = text(lines.iter().rfind(|line| line.is_filled())?);
    last.contains(|c| OPENERS.contains(c) || CLOSERS.contains(c)).then_some(())?;
    let ends_name = |c: char| c.is_ascii_alphanumeric() || c == '=';
    lines.iter().map(|line| text(line).replace("= ", "=")).position(|text| {
        let before = text.split_once('(').map(|(before, _)| before.chars().last());
        let is_call = before.is_some_and(|last| last.is_none_or(ends_name));
        is_call || text.contains(['[', '{']) || text.ends_with('=')
    })
}

struct Item {
    text: String,
    is_quoted: bool,
    line: usize,
    /// How many line ends and semicolons came before it.
    row: usize,
}

#[derive(Default)]
struct List {
    items: Vec<Item>,
    lists: Vec<List>,
    line: usize,
    closer: char,
    /// Whether a name stands before it.
    is_call: bool,
}

#[derive(Default)]
struct Parser {
    /// The text itself, and then each list that is open.
    open: Vec<List>,
    row: usize,
    /// Whether an item or a list has ended since the last comma or opening bracket.
    is_after_value: bool,
    is_in_comment: bool,
}

/// Reads `lines`, on the first of which the array starts.
pub(super) fn read(lines: &[&Line], dialect: Dialect) -> Result<Table, ReadError> {
    let text = List { line: lines[0].number, ..List::default() };
    let mut parser = Parser { open: vec![text], ..Parser::default() };
    for (index, line) in lines.iter().enumerate() {
        let mut rest = if index == 0 { without_declaration(&line.text) } else { line.text.trim() };
        while !rest.is_empty() {
            let after = parser.read_token(rest, line.number);
            rest = after.map_err(|fault| fault.on_line(line.number))?.trim_start();
        }
        parser.row += 1;
    }
    let (Some(mut list), [], false) = (parser.open.pop(), &parser.open[..], parser.is_in_comment)
    else {
        return Err(ReadFault::Unclosed.on_line(lines[0].number));
    };
    let mut notes = Vec::new();
    list.is_call = true;
    while let [only] = &list.lists[..]
        && (list.is_call || (list.items.is_empty() && !only.lists.is_empty()))
    {
        let other = list.items.first().map(|item| excerpt(&item.text));
        notes.extend(other.map(ReadingNote::ArgumentsDropped));
        list = list.lists.remove(0);
    }
    Ok(Table { rows: list.rows(dialect)?, separator: Separator::Array, notes })
}

/// Drops `int board[5][4] =`.
fn without_declaration(text: &str) -> &str {
    let count = |text: &str, brackets: &str| text.matches(|c| brackets.contains(c)).count();
    let is_declaration = |before: &str| {
        count(before, OPENERS) == count(before, CLOSERS)
            && !before.trim_start().starts_with(|c| OPENERS.contains(c))
    };
    text.split_once('=').filter(|(before, _)| is_declaration(before)).map_or(text, |it| it.1).trim()
}

impl Parser {
    /// Reads what `text` starts with, and returns the rest.
    fn read_token<'a>(&mut self, text: &'a str, line: usize) -> Result<&'a str, ReadFault> {
        if self.is_in_comment || text.starts_with("/*") {
            let end = text.split_once("*/");
            self.is_in_comment = end.is_none();
            return Ok(end.map_or("", |(_, rest)| rest));
        }
        let ends_word = |c: char| c.is_whitespace() || ",;/[]{}()".contains(c);
        let (word, after) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
        let first = text.chars().next().unwrap_or(' ');
        let rest = &text[first.len_utf8()..];
        let is_outside = self.open.len() == 1;
        match first {
            '[' | '{' | '(' => self.open_list(first, line, false)?,
            ']' | '}' | ')' => {
                let is_empty = |list: &List| list.items.is_empty() && list.lists.is_empty();
                let list = self.open.pop_if(|list| list.closer == first && !is_empty(list));
                let list = list.ok_or_else(|| out_of_place(text))?;
                self.innermost().lists.push(list);
                self.is_after_value = true;
            }
            ',' if self.is_after_value => self.is_after_value = false,
            ';' => self.row += 1,
            // A field of a JSON object is as an argument of a call.
            ':' if self.innermost().items.pop().is_some() => self.innermost().is_call = true,
            // A bare wall is followed by a comma or a bracket; a Python comment is not.
            '#' if !rest.trim_start().starts_with([',', ']', '}', ')']) => return Ok(""),
            '"' | '\'' if !is_outside => {
                let (text, rest) = rest.split_once(first).ok_or(ReadFault::Unclosed)?;
                self.push(text.to_owned(), true, line);
                return Ok(rest);
            }
            _ if first.is_alphabetic()
                && (after.starts_with(['[', '(']) || is_outside)
                && !(is_outside && self.is_after_value) =>
            {
                // The subscripts of `new int[3][3] {` are no lists.
                let braces =
                    after.trim_start_matches(|c: char| "[], ".contains(c) || c.is_ascii_digit());
                let after = if braces.starts_with('{') { braces } else { after };
                let Some(opener) = after.chars().next().filter(|&c| OPENERS.contains(c)) else {
                    return Ok(after);
                };
                self.open_list(opener, line, true)?;
                return Ok(&after[1..]);
            }
            _ if word.is_empty() || is_outside => return Err(out_of_place(text)),
            _ => {
                self.push(bare(word), false, line);
                return Ok(after);
            }
        }
        Ok(rest)
    }

    fn innermost(&mut self) -> &mut List {
        self.open.last_mut().expect("no bracket closes the text itself")
    }

    fn open_list(&mut self, opener: char, line: usize, is_call: bool) -> Result<(), ReadFault> {
        let pair = OPENERS.chars().zip(CLOSERS.chars()).find(|pair| pair.0 == opener);
        let (_, closer) =
            pair.filter(|_| self.open.len() <= DEEPEST).ok_or(ReadFault::ArrayTooDeep)?;
        self.open.push(List { line, closer, is_call, ..List::default() });
        self.is_after_value = false;
        Ok(())
    }

    fn push(&mut self, text: String, is_quoted: bool, line: usize) {
        let row = self.row;
        self.innermost().items.push(Item { text, is_quoted, line, row });
        self.is_after_value = true;
    }
}

impl List {
    fn rows(&self, dialect: Dialect) -> Result<Vec<Row>, ReadError> {
        if let Some(second) = self.lists.iter().skip(1).find(|list| !list.lists.is_empty()) {
            return Err(ReadFault::SecondBoard.on_line(second.line));
        } else if let Some(list) = self.lists.iter().find(|list| !list.lists.is_empty()) {
            return Err(ReadFault::ArrayTooDeep.on_line(list.line));
        } else if let ([item, ..], [_, ..]) = (&self.items[..], &self.lists[..]) {
            return Err(out_of_place(&item.text).on_line(item.line));
        }
        let row = |items: &[Item]| Row::new(items[0].line, items.iter().map(|item| &item.text));
        let items = || self.items.iter().chain(self.lists.iter().flat_map(|list| &list.items));
        let are_strings = items().all(|item| item.is_quoted && item.text.chars().count() > 1);
        if are_strings && self.lists.iter().all(|list| list.items.len() == 1) {
            return Ok(items().map(|item| Row::of_characters(item.line, &item.text)).collect());
        } else if !self.lists.is_empty() {
            return Ok(self.lists.iter().map(|list| row(&list.items)).collect());
        }
        let rows: Vec<Row> = self.items.chunk_by(|a, b| a.row == b.row).map(row).collect();
        let count = self.items.len();
        let are_even = rows.iter().all(|row| row.cells.len() * rows.len() == count);
        let is_one_line = dialect.one_line_sizes.iter().any(|(wide, high)| wide * high == count);
        match (2..count).contains(&rows.len()) {
            true if are_even || !is_one_line => Ok(rows),
            _ if is_one_line => Ok(vec![row(&self.items)]),
            _ => Err(ReadFault::NoRows.on_line(self.line)),
        }
    }
}

fn out_of_place(text: &str) -> ReadFault {
    ReadFault::OutOfPlace(excerpt(text))
}
