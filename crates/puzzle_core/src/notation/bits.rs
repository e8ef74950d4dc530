//! Numbers packed into as few bits as their ranges need, lowest bit first.

use super::error::ReadError;
use super::fault::ReadFault;
use crate::{Cell, Size};

/// The error for a share code that holds what no game would write.
pub fn damaged_code() -> ReadError {
    ReadFault::DamagedCode.into()
}

/// The bits that tell `choices` values apart.
fn width(choices: usize) -> u32 {
    choices.next_power_of_two().trailing_zeros()
}

/// Writes the body of a share code.
#[derive(Debug, Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    written: usize,
}

impl BitWriter {
    /// Writes one bit.
    pub fn flag(&mut self, flag: bool) {
        if self.written.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.written / 8] |= u8::from(flag) << (self.written % 8);
        self.written += 1;
    }

    /// Writes a `value` that is less than `choices`.
    pub fn choice(&mut self, value: usize, choices: usize) {
        (0..width(choices)).for_each(|bit| self.flag(value >> bit & 1 == 1));
    }

    /// Writes which of `options` is `value`.
    pub fn one_of<T: PartialEq>(&mut self, value: &T, options: &[T]) {
        let index = options.iter().position(|option| option == value);
        self.choice(index.expect("every value has a code"), options.len());
    }

    /// Writes any number, four bits at a time, so that small ones are short.
    pub fn number(&mut self, mut value: usize) {
        loop {
            self.choice(value % 16, 16);
            value /= 16;
            self.flag(value > 0);
            if value == 0 {
                return;
            }
        }
    }

    /// Writes a board's extent.
    pub fn size(&mut self, size: Size) {
        self.choice(size.width() - 1, Size::MAX_SIDE);
        self.choice(size.height() - 1, Size::MAX_SIDE);
    }

    /// Writes a cell of a board of `size`.
    pub fn cell(&mut self, cell: Cell, size: Size) {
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
    version: u64,
}

impl<'a> BitReader<'a> {
    pub(super) fn new(bytes: &'a [u8], version: u64) -> Self {
        Self { bytes, read: 0, version }
    }

    /// The version that the code was written in, from 1.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Reads one bit.
    pub fn flag(&mut self) -> Result<bool, ReadError> {
        let byte = self.bytes.get(self.read / 8).ok_or_else(damaged_code)?;
        let flag = byte >> (self.read % 8) & 1 == 1;
        self.read += 1;
        Ok(flag)
    }

    /// Reads a value that is less than `choices`.
    pub fn choice(&mut self, choices: usize) -> Result<usize, ReadError> {
        let mut value = 0;
        for bit in 0..width(choices) {
            value |= usize::from(self.flag()?) << bit;
        }
        if value < choices { Ok(value) } else { Err(damaged_code()) }
    }

    /// Reads one of `options`.
    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> Result<T, ReadError> {
        Ok(options[self.choice(options.len())?])
    }

    /// Reads any number.
    pub fn number(&mut self) -> Result<usize, ReadError> {
        let mut value = 0;
        for shift in (0..usize::BITS).step_by(4) {
            value |= self.choice(16)? << shift;
            if !self.flag()? {
                return Ok(value);
            }
        }
        Err(damaged_code())
    }

    /// Reads a board's extent.
    pub fn size(&mut self) -> Result<Size, ReadError> {
        Ok(Size::new(self.choice(Size::MAX_SIDE)? + 1, self.choice(Size::MAX_SIDE)? + 1)?)
    }

    /// Reads a cell of a board of `size`.
    pub fn cell(&mut self, size: Size) -> Result<Cell, ReadError> {
        let index = self.choice(size.area())?;
        Ok(Cell::new(index / size.width(), index % size.width()))
    }

    /// Checks that only the padding of the last byte is left.
    pub(super) fn finish(self) -> Result<(), ReadError> {
        if self.read.div_ceil(8) == self.bytes.len() { Ok(()) } else { Err(damaged_code()) }
    }
}
