//! Vectors that grow huge without ever holding up a cancelled search.

use std::ops::{Deref, DerefMut};
use std::thread;

/// The most bytes that are copied or freed in one go, which takes well under a millisecond.
const SMALL: usize = 1 << 20;

/// A vector that is never copied once it is large, and is freed on another thread.
#[derive(Debug, Default)]
pub(in crate::klotski) struct Arena<T: Send + 'static> {
    items: Vec<T>,
    /// The most items that it has made room for.
    peak: usize,
}

impl<T: Send> Arena<T> {
    pub(in crate::klotski) fn new() -> Self {
        Self { items: Vec::new(), peak: 0 }
    }

    /// Makes room for `len` items in all, unless the system refuses. Address space for `most` is
    /// taken as soon as the vector stops being small; it costs no memory until it is written.
    pub(in crate::klotski) fn make_room(&mut self, len: usize, most: usize) -> bool {
        self.peak = self.peak.max(len);
        let small = SMALL / size_of::<T>();
        let mut wanted = if len <= small { small } else { most.max(len) };
        while self.items.capacity() < len {
            if self.items.try_reserve_exact(wanted - self.items.len()).is_err() && wanted == len {
                return false;
            }
            wanted = len.max(wanted / 2);
        }
        true
    }
}

impl<T: Send> Deref for Arena<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<T: Send> DerefMut for Arena<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }
}

impl<T: Send> Drop for Arena<T> {
    fn drop(&mut self) {
        let step = 4 * SMALL / size_of::<T>();
        if self.peak <= step {
            return;
        }
        let mut items = std::mem::take(&mut self.items);
        // In steps, since the system keeps other threads from mapping memory while it frees some.
        // If no thread can be had, the closure is dropped here and frees the vector all the same.
        let _ = thread::Builder::new().spawn(move || {
            while items.len() > step {
                items.truncate(items.len() - step);
                let place = items.as_ptr();
                items.shrink_to_fit();
                if items.as_ptr() != place {
                    break; // This allocator shrinks by copying.
                }
            }
        });
    }
}
