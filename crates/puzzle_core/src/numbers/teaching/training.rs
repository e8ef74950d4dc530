//! Short boards to solve in the fewest steps.

use std::time::Duration;

use crate::numbers::search::{Automaton, Conflicts, Deepening, Progress};
use crate::numbers::{Board, Game, Move};
use crate::teaching::{Exercise, Task, Trained};
use crate::{Budget, Direction, Seeded, Size, phrase};

impl Trained for Game {
    const GRADES: u32 = 12;

    fn exercise(grade: u32, seed: u64) -> Option<Exercise<Self>> {
        let steps = (1..=Self::GRADES).contains(&grade).then(|| 2 * grade as usize + 2)?;
        let mut random = Seeded::new(seed);
        let size = Size::new(3 + random.below(2), 3 + random.below(2)).ok()?;
        let solved = Board::solved(size).ok()?;
        let (automaton, deadline) =
            (Automaton::new(&solved, 2), Budget::new(Duration::MAX).start());
        // A walk that never turns straight back is often a shortest way, and if not is drawn again.
        loop {
            let (mut board, mut state) = (solved.clone(), size.area() as u32 - 1);
            for _ in 0..steps {
                let open = automaton.after(state);
                let transition = open[random.below(open.len())];
                board.step(transition.way);
                state = transition.state;
            }
            let mut proof = Deepening::new(&board, Conflicts::new(&board), &automaton, &deadline);
            let shortest: Vec<Direction> = std::iter::repeat_with(|| proof.iterate(u64::MAX))
                .find_map(|it| if let Progress::Solved(steps) = it { Some(steps) } else { None })?;
            if shortest.len() == steps {
                let prompt = phrase!("numbers-prompt-steps", steps);
                let line = shortest.into_iter().map(Move::from).collect();
                return Some(Exercise::new(
                    Game::new(board),
                    Task::Achieve(steps as u32),
                    line,
                    prompt,
                ));
            }
        }
    }
}
