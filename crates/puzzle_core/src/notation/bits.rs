//! Numbers packed into as few bits as their ranges need, lowest bit first.

use super::{ReadError, damaged_code};
use crate::{Cell, Size};

/// The bits that tell `choices` values apart.
fn width(choices: usize) -> u32 {
    choices.next_power_of_two().trailing_zeros()
}

#[derive(Debug, Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    written: usize,
}

impl BitWriter {
    pub(crate) fn flag(&mut self, flag: bool) {
        if self.written.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.written / 8] |= u8::from(flag) << (self.written % 8);
        self.written += 1;
    }

    /// Writes a `value` that is less than `choices`.
    pub(crate) fn choice(&mut self, value: usize, choices: usize) {
        (0..width(choices)).for_each(|bit| self.flag(value >> bit & 1 == 1));
    }

    /// Writes which of `options` is `value`.
    pub(crate) fn one_of<T: PartialEq>(&mut self, value: &T, options: &[T]) {
        let index = options.iter().position(|option| option == value);
        self.choice(index.expect("every value has a code"), options.len());
    }

    /// Writes any number, four bits at a time, so that small ones are short.
    pub(crate) fn number(&mut self, mut value: usize) {
        loop {
            self.choice(value % 16, 16);
            value /= 16;
            self.flag(value > 0);
            if value == 0 {
                return;
            }
        }
    }

    pub(crate) fn size(&mut self, size: Size) {
        self.choice(size.width() - 1, Size::MAX_SIDE);
        self.choice(size.height() - 1, Size::MAX_SIDE);
    }

    pub(crate) fn cell(&mut self, cell: Cell, size: Size) {
        self.choice(cell.row * size.width() + cell.column, size.area());
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

/// Reads what the [`BitWriter`] method of the same name wrote.
#[derive(Debug)]
pub struct BitReader<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl<'a> BitReader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0 }
    }

    pub(crate) fn flag(&mut self) -> Result<bool, ReadError> {
        let byte = self.bytes.get(self.read / 8).ok_or_else(damaged_code)?;
        let flag = byte >> (self.read % 8) & 1 == 1;
        self.read += 1;
        Ok(flag)
    }

    pub(crate) fn choice(&mut self, choices: usize) -> Result<usize, ReadError> {
        let mut value = 0;
        for bit in 0..width(choices) {
            value |= usize::from(self.flag()?) << bit;
        }
        if value < choices { Ok(value) } else { Err(damaged_code()) }
    }

    pub(crate) fn one_of<T: Copy>(&mut self, options: &[T]) -> Result<T, ReadError> {
        Ok(options[self.choice(options.len())?])
    }

    pub(crate) fn number(&mut self) -> Result<usize, ReadError> {
        let mut value = 0;
        for shift in (0..usize::BITS).step_by(4) {
            value |= self.choice(16)? << shift;
            if !self.flag()? {
                return Ok(value);
            }
        }
        Err(damaged_code())
    }

    pub(crate) fn size(&mut self) -> Result<Size, ReadError> {
        Ok(Size::new(self.choice(Size::MAX_SIDE)? + 1, self.choice(Size::MAX_SIDE)? + 1)?)
    }

    pub(crate) fn cell(&mut self, size: Size) -> Result<Cell, ReadError> {
        let index = self.choice(size.area())?;
        Ok(Cell::new(index / size.width(), index % size.width()))
    }

    /// Checks that only the padding of the last byte is left.
    pub(super) fn finish(self) -> Result<(), ReadError> {
        if self.read.div_ceil(8) == self.bytes.len() { Ok(()) } else { Err(damaged_code()) }
    }
}
