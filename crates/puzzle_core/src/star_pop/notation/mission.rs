//! The key `mission`: goals such as `stones=6 gems 2=20 group=12 clear score=3000`.

use std::fmt;
use std::mem::discriminant;

use super::fault::StarPopFault;
use super::text::digit;
use crate::ReadError;
use crate::notation::excerpt;
use crate::star_pop::{Board, Colour, Goal, Mission, Tile};

/// `names` are those of the colours in order, or empty where they are the usual digits.
pub(super) fn read(text: &str, board: &Board, names: &[String]) -> Result<Mission, ReadError> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Mission::default());
    }
    let tight = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let mut goals: Vec<Goal> = Vec::new();
    for word in tight.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()) {
        let goal = goal(word, board, names)?;
        if goals.iter().any(|&other| are_of_a_kind(goal, other)) {
            return Err(StarPopFault::RepeatedGoal(excerpt(
                word.split('=').next().unwrap_or(word),
            ))
            .into());
        }
        goals.push(goal);
    }
    if goals.is_empty() {
        Err(StarPopFault::NoGoals.into())
    } else {
        Ok(goals.into_iter().collect())
    }
}

fn goal(word: &str, board: &Board, names: &[String]) -> Result<Goal, ReadError> {
    let (name, count) = word.split_once('=').map_or((word, None), |(name, n)| (name, Some(n)));
    let is_named = |&colour: &Colour| match names {
        [] => digit(colour) == name,
        _ => names.get(colour.index()).is_some_and(|own| own == name),
    };
    let number = |least| {
        let number = count.and_then(|count| count.parse().ok()).filter(|&count| count >= least);
        number.ok_or_else(|| ReadError::new(StarPopFault::BadCount(excerpt(word), least)))
    };
    // Tiles named without a count are all to go.
    let tiles =
        |tile| if count.is_some() { number(1) } else { Ok(board.count(tile).max(1) as u32) };
    let (goal, wanted) = match (name.to_ascii_lowercase().as_str(), Colour::all().find(is_named)) {
        ("clear", _) if count.is_none() => return Ok(Goal::Clear),
        ("score", _) => return number(1).map(Goal::Score),
        ("stones", _) => tiles(Tile::Stone).map(|n| (Goal::Stones(n), n))?,
        ("gems", _) => tiles(Tile::Gem).map(|n| (Goal::Gems(n), n))?,
        ("group", _) => number(2).map(|n| (Goal::Group(n), n))?,
        (_, Some(colour)) => number(1).map(|n| (Goal::Colour(colour, n), n))?,
        _ => return Err(StarPopFault::UnknownGoal(excerpt(word)).into()),
    };
    match goal.supply(board) {
        Some(supply) if supply < wanted => {
            Err(StarPopFault::BeyondTheBoard(excerpt(word), supply).into())
        }
        _ => Ok(goal),
    }
}

fn are_of_a_kind(a: Goal, b: Goal) -> bool {
    match (a, b) {
        (Goal::Colour(a, _), Goal::Colour(b, _)) => a == b,
        _ => discriminant(&a) == discriminant(&b),
    }
}

/// Writes the value of the key `mission`.
impl fmt::Display for Mission {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |goal| match goal {
            Goal::Stones(count) => format!("stones={count}"),
            Goal::Gems(count) => format!("gems={count}"),
            Goal::Colour(colour, count) => format!("{}={count}", digit(colour)),
            Goal::Group(size) => format!("group={size}"),
            Goal::Clear => "clear".to_owned(),
            Goal::Score(score) => format!("score={score}"),
        };
        let words: Vec<String> = self.goals().map(word).collect();
        f.write_str(&if words.is_empty() { "none".to_owned() } else { words.join(" ") })
    }
}
