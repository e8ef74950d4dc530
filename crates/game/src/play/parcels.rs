//! Games, and what searches make of them, packed for a browser's workers.

use std::sync::Arc;

use puzzle_core::notation::TargetFields;
use puzzle_core::teaching::{Exercise, Judgement, Support, Task};
use puzzle_core::{Advice, Coach, Coached, Finding, Notation, Review, Words};

use super::playable::{Dealt, NoBoard, Playable};
use crate::platform::errand::Parcel;

type Numbers = Vec<usize>;

/// A game before its first move.
#[derive(Debug, PartialEq)]
pub(crate) struct Fresh<P>(pub P);

/// A game, with whether its last move can still go on, which no save records.
#[derive(Debug, PartialEq)]
pub(crate) struct Position<P>(pub P);

#[derive(Debug, PartialEq)]
pub(crate) struct Moves<P: Playable>(pub Vec<P::Move>);

#[derive(Debug, PartialEq)]
pub(crate) struct Target<P: Notation>(pub P::Target);

impl<P: Playable> Parcel<P> for Fresh<P> {
    type Packed = String;

    fn pack(&self) -> Option<String> {
        Some(self.0.save())
    }

    fn unpack(saved: String) -> Option<Self> {
        P::load(&saved).ok().map(Self)
    }
}

impl<P: Playable + Coached> Parcel<P> for Position<P> {
    type Packed = (String, bool);

    fn pack(&self) -> Option<Self::Packed> {
        let mut finished = self.0.clone();
        finished.finish_move();
        Some((self.0.save(), finished == self.0))
    }

    fn unpack((saved, is_finished): Self::Packed) -> Option<Self> {
        let mut game = P::load(&saved).ok()?;
        if is_finished {
            game.finish_move();
        }
        Some(Self(game))
    }
}

impl<P: Playable> Parcel<P> for Moves<P> {
    type Packed = Vec<Numbers>;

    fn pack(&self) -> Option<Self::Packed> {
        self.0.iter().map(P::move_to_numbers).collect()
    }

    fn unpack(moves: Self::Packed) -> Option<Self> {
        moves.iter().map(|it| P::move_from_numbers(it)).collect::<Option<_>>().map(Self)
    }
}

impl<P: Notation> Parcel<P> for Target<P> {
    type Packed = <P::Target as TargetFields>::Fields;

    fn pack(&self) -> Option<Self::Packed> {
        Some(self.0.to_fields())
    }

    fn unpack(fields: Self::Packed) -> Option<Self> {
        P::Target::from_fields(&fields).ok().map(Self)
    }
}

/// A coach's memory stays where it is, and a worker begins with none.
impl<P: Coached> Parcel<P> for Arc<Coach<P>> {
    type Packed = ();

    fn pack(&self) -> Option<()> {
        Some(())
    }

    fn unpack((): ()) -> Option<Self> {
        Some(Self::default())
    }
}

impl<P: Playable> Parcel<P> for Result<Dealt<P>, NoBoard> {
    type Packed = Result<(String, Option<[u32; 3]>), Words>;

    fn pack(&self) -> Option<Self::Packed> {
        Some(self.as_ref().map(|it| (it.game.save(), it.star_marks)).map_err(|it| it.0.clone()))
    }

    fn unpack(packed: Self::Packed) -> Option<Self> {
        let load =
            |(saved, star_marks): (String, _)| Ok(Dealt { game: P::load(&saved)?, star_marks });
        Some(packed.map_err(NoBoard).and_then(load))
    }
}

impl<P: Playable + Coached> Parcel<P> for Exercise<P> {
    type Packed = ((String, bool), Task<(String, bool)>, Vec<Numbers>, Words, Support);

    fn pack(&self) -> Option<Self::Packed> {
        let pack = |game: &P| Position(game.clone()).pack();
        let line = Moves::<P>(self.line.clone()).pack()?;
        Some((
            pack(&self.game)?,
            self.task.with_game(pack)?,
            line,
            self.prompt.clone(),
            self.support,
        ))
    }

    fn unpack((game, task, line, prompt, support): Self::Packed) -> Option<Self> {
        let unpack = |game: &(String, bool)| Some(Position::<P>::unpack(game.clone())?.0);
        let line = Moves::<P>::unpack(line)?.0;
        Some(Self::new(unpack(&game)?, task.with_game(unpack)?, line, prompt).with_support(support))
    }
}

macro_rules! parcels_of_moves {
    ($($kind:ident),*) => {$(
        impl<P: Playable> Parcel<P> for $kind<P::Move> {
            type Packed = $kind<Numbers>;

            fn pack(&self) -> Option<Self::Packed> {
                self.with_moves(P::move_to_numbers)
            }

            fn unpack(packed: Self::Packed) -> Option<Self> {
                packed.with_moves(|numbers| P::move_from_numbers(numbers))
            }
        }
    )*};
}

parcels_of_moves!(Advice, Finding, Judgement, Review);
