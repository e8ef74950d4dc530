//! The brackets, items and comments of an array literal.

use super::lines::{Line, too_large};
use super::rows::{characters, whole_number};
use super::sheet::Row;
use crate::notation::{excerpt, messages};
use crate::{ReadError, Size};

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];

messages! {
    too_deep() =>
        "the array is nested too deeply; a board is a list of rows",
        "数组嵌套过深；棋盘应是由各行组成的列表";
    unexpected(text: &str) =>
        "{text} is out of place in the array",
        "数组中不应出现 {text}";
    unclosed() =>
        "a bracket, quote or comment in the array is never closed",
        "数组中有未闭合的括号、引号或注释";
    no_rows() =>
        "the array does not show where its rows end; give each row its own brackets",
        "无法确定数组的每一行在哪里结束；请给每一行加上括号";
}

struct Item<'a> {
    text: &'a str,
    is_quoted: bool,
    line: usize,
    /// How many brackets had been opened before it, which tells its row from the others.
    list: usize,
}

#[derive(Default)]
pub(super) struct Parser<'a> {
    items: Vec<Item<'a>>,
    /// The closing bracket of each open list.
    open: Vec<char>,
    lists: usize,
    /// How deep the items lie; all must lie equally deep.
    depth: Option<usize>,
    /// Whether an item or a list has ended since the last comma or opening bracket.
    after_value: bool,
    in_comment: bool,
    /// Whether the outermost brackets are those of a call such as `array([…])`.
    is_call: bool,
}

impl<'a> Parser<'a> {
    pub fn read_line(&mut self, line: &Line<'a>) -> Result<(), ReadError> {
        let mut rest = line.whole;
        while !rest.trim_start().is_empty() {
            rest = self.read_token(rest.trim_start(), line.number)?;
        }
        Ok(())
    }

    /// Reads what `text` starts with, and returns the rest.
    fn read_token(&mut self, text: &'a str, line: usize) -> Result<&'a str, ReadError> {
        if self.in_comment {
            let end = text.split_once("*/");
            self.in_comment = end.is_none();
            return Ok(end.map_or("", |(_, rest)| rest));
        }
        if let Some(rest) = text.strip_prefix("/*") {
            self.in_comment = true;
            return Ok(rest);
        }
        let mut characters = text.chars();
        let (first, rest) = (characters.next().unwrap_or(' '), characters.as_str());
        match first {
            '[' | '{' | '(' => self.open_list(first)?,
            ']' | '}' | ')' if self.after_value || self.items_in_list() > 0 || self.is_outer() => {
                self.open.pop().filter(|&due| due == first).ok_or_else(|| out_of_place(text))?;
                self.after_value = true;
            }
            ',' if self.after_value => self.after_value = false,
            ';' if self.open.is_empty() => {}
            // A bare wall is followed by a comma or a bracket; a Python comment is not.
            '#' if !rest.trim_start().starts_with([',', ']', '}', ')']) => return Ok(""),
            '"' | '\'' => {
                let (text, rest) = rest.split_once(first).ok_or_else(unclosed)?;
                self.push(Item { text, is_quoted: true, line, list: self.lists })?;
                return Ok(rest);
            }
            _ => {
                let ends = |c: char| c.is_whitespace() || ",;/[]{}()".contains(c);
                let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
                if word.is_empty() {
                    return Err(out_of_place(text));
                }
                self.push(Item {
                    text: whole_number(word),
                    is_quoted: false,
                    line,
                    list: self.lists,
                })?;
                return Ok(rest);
            }
        }
        Ok(rest)
    }

    fn items_in_list(&self) -> usize {
        self.items.iter().rev().take_while(|item| item.list == self.lists).count()
    }

    fn is_outer(&self) -> bool {
        self.depth.is_some_and(|depth| self.open.len() < depth)
    }

    fn open_list(&mut self, opener: char) -> Result<(), ReadError> {
        // At most a call, the list of rows and a row.
        if self.open.len() >= self.depth.unwrap_or(3) {
            return Err(too_deep());
        }
        let kind = OPENERS.iter().position(|&other| other == opener).unwrap_or(0);
        // A second array would otherwise be joined to the first.
        if self.open.is_empty() && self.depth.is_some_and(|depth| depth > 1) {
            return Err(out_of_place(&opener.to_string()));
        }
        self.is_call |= self.lists == 1 && self.open == [')'] && opener == '[';
        self.open.push(CLOSERS[kind]);
        self.lists += 1;
        self.after_value = false;
        Ok(())
    }

    fn push(&mut self, item: Item<'a>) -> Result<(), ReadError> {
        if self.open.is_empty() || *self.depth.get_or_insert(self.open.len()) != self.open.len() {
            return Err(out_of_place(item.text));
        }
        if self.items.len() > 4 * Size::MAX_SIDE.pow(2) {
            return Err(too_large(Size::MAX_SIDE));
        }
        self.items.push(item);
        self.after_value = true;
        Ok(())
    }

    pub fn finish(self, one_line_sizes: &[(usize, usize)]) -> Result<Vec<Row<'a>>, ReadError> {
        if !self.open.is_empty() || self.in_comment {
            return Err(unclosed());
        }
        let row = |items: &[Item<'a>]| Row {
            line: items[0].line,
            cells: items.iter().map(|item| item.text).collect(),
        };
        let lists: Vec<&[Item]> = self.items.chunk_by(|a, b| a.list == b.list).collect();
        let is_flat = self.lists == 1 + usize::from(self.is_call);
        let is_string = |item: &Item| item.is_quoted && item.text.chars().count() > 1;
        let holds_strings = self.items.iter().all(is_string);
        let is_column_of_strings = holds_strings && lists.len() == self.items.len();
        if !is_flat && !is_column_of_strings {
            Ok(lists.into_iter().map(row).collect())
        } else if holds_strings {
            let row =
                |item: &Item<'a>| Row { line: item.line, cells: characters(item.text).collect() };
            Ok(self.items.iter().map(row).collect())
        } else {
            let rows: Vec<Row> = self.items.chunk_by(|a, b| a.line == b.line).map(row).collect();
            if rows.len() > 1 && rows.len() < self.items.len() {
                Ok(rows)
            } else if one_line_sizes.iter().any(|(wide, high)| wide * high == self.items.len()) {
                Ok(vec![row(&self.items)])
            } else {
                Err(no_rows())
            }
        }
    }
}

fn out_of_place(text: &str) -> ReadError {
    unexpected(&excerpt(text))
}
