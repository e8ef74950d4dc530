//! What the check of one level can find.

use puzzle_core::{Phrase, phrase};

pub enum Fault {
    Wrong(Phrase),
    /// A limit ended the search first.
    Unproven(Phrase),
}

/// Compares a par with the solver's count, which the text `unit` puts in words.
pub fn compare_par(par: usize, found: usize, optimal: bool, unit: Phrase) -> Result<(), Fault> {
    let length = unit.with("count", found);
    if found < par {
        Err(Fault::Wrong(phrase!("check-par-too-high", par, length)))
    } else if !optimal {
        Err(Fault::Unproven(phrase!("check-par-unproven", par, length)))
    } else if found > par {
        Err(Fault::Wrong(phrase!("check-par-too-low", par, length)))
    } else {
        Ok(())
    }
}
