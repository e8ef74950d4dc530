//! What a Star Pop level asks, and its fields in a level file.

use serde::de::MapAccess;

use crate::notation::{TargetFields, fill_once, messages};
use crate::{Cell, ReadError};

messages! {
    falling_stars() =>
        "the scores in `stars` must go from the lowest to the highest",
        "`stars` 中的分数必须从低到高排列";
    solution_without_stars() =>
        "a level with a `solution` also needs `stars`",
        "有 `solution` 的关卡还需要 `stars`";
}

/// What a level asks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Targets {
    /// The scores that earn one, two and three stars.
    pub stars: [u32; 3],
    /// Pops that earn three stars. Reading a level does not replay them.
    pub solution: Vec<Cell>,
}

impl Targets {
    /// Targets with the pops that reach the highest.
    pub fn new(stars: [u32; 3], solution: Vec<Cell>) -> Self {
        Self { stars, solution }
    }
}

impl TargetFields for Targets {
    const NAMES: &'static [&'static str] = &["stars", "solution"];
    type Fields = (Option<[u32; 3]>, Option<Vec<(usize, usize)>>);

    fn read_field<'de, M: MapAccess<'de>>(
        (stars, solution): &mut Self::Fields,
        name: &'static str,
        map: &mut M,
    ) -> Result<(), M::Error> {
        if name == "stars" { fill_once(stars, name, map) } else { fill_once(solution, name, map) }
    }

    fn from_fields((stars, solution): &Self::Fields) -> Result<Option<Self>, ReadError> {
        let pops = solution.iter().flatten().map(|&(row, column)| Cell::new(row, column));
        match stars {
            Some(stars) if stars.is_sorted() => Ok(Some(Self::new(*stars, pops.collect()))),
            Some(_) => Err(falling_stars()),
            None if solution.is_some() => Err(solution_without_stars()),
            None => Ok(None),
        }
    }

    fn to_fields(&self) -> Vec<(&'static str, String)> {
        let [one, two, three] = self.stars;
        let pop = |cell: &Cell| format!("({}, {})", cell.row, cell.column);
        let pops: Vec<String> = self.solution.iter().map(pop).collect();
        vec![
            ("stars", format!("({one}, {two}, {three})")),
            ("solution", format!("[{}]", pops.join(", "))),
        ]
    }
}
