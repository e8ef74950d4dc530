//! Whatever is written reads back the same.

use proptest::prelude::*;
use puzzle_core::klotski::{Board, Ground, Piece};
use puzzle_core::star_pop::Targets;
use puzzle_core::{Cell, Grid, Level, Notation, Pack, Puzzle, Reader, Size, Words, printable};
use rand::SeedableRng;

use crate::games::{Random, klotski_game, randoms, seeded, star_pop_game};
use crate::{Klotski, StarPop, clean, level};

/// The starting board, with its pieces in the order that board text gives them.
fn in_reading_order(game: &Klotski) -> Klotski {
    let mut pieces = game.start().pieces().to_vec();
    pieces.sort_by_key(|piece| piece.cells().next());
    Klotski::new(Board::new(game.start().ground().clone(), pieces).unwrap())
}

fn pack_round_trips<P: Notation>(game: P, target: Option<P::Target>, [one, two]: [String; 2]) {
    let (one, two) = (printable(&one), printable(&two));
    let mut level = Level::new(game);
    (level.name, level.note) = (Words::new(&one, &two), Words::new("", &one));
    (level.id, level.target) = (two.clone(), target);
    let pack = Pack::new(Words::new(two, ""), vec![level]);
    let mut read = Pack::from_ron(pack.to_ron().as_bytes()).unwrap();
    read.levels[0].reading_notes.clear();
    assert_eq!(read, pack);
}

/// `cells` as rows on lines of their own.
fn typed(cells: &Grid<String>, separator: &str, empty: &str) -> String {
    let cell = |row, column| cells[Cell::new(row, column)].replace('.', empty);
    let row = |row| Vec::from_iter((0..cells.size().width()).map(|column| cell(row, column)));
    (0..cells.size().height()).map(|index| row(index).join(separator) + "\n").collect()
}

/// How the boards of one layout were read.
#[derive(Debug, Default)]
struct Tally {
    read: usize,
    refused: usize,
}

impl Tally {
    /// `game` either reads as it was typed, or is refused as ambiguous.
    fn is_never_misread<P: Notation>(&mut self, game: &P, separator: &str, empty: &str) {
        let text = game.board_text();
        let keys = text.split_once('\n').map_or("", |(_, keys)| keys);
        let typed = typed(&game.cells(&[]), separator, empty) + keys;
        match Reader::new(&typed).read::<P>() {
            Ok(read) => {
                assert_eq!(read.game.board_text(), text, "{typed}");
                self.read += 1;
            }
            Err(error) => {
                let message = error.to_string();
                let is_ambiguous = message.contains("could be") || message.contains("unclear");
                assert!(is_ambiguous, "{error}\n{typed}");
                self.refused += 1;
            }
        }
    }

    /// Refusing a board is never a misreading, so refusals must also be rare.
    #[track_caller]
    fn is_mostly_read(&self, layout: (&str, &str)) {
        assert!(self.read >= 100 && 10 * self.refused <= self.read, "{layout:?}: {self:?}");
    }
}

#[test]
fn typed_star_pop_boards_are_read_and_never_misread() {
    let random = &mut Random::seed_from_u64(1);
    let games = Vec::from_iter((0..300).map(|_| star_pop_game(random)));
    for layout in [("", "."), ("", "0"), (" ", "."), (" ", "0"), (",", ""), (";", ""), ("\t", "")] {
        let mut tally = Tally::default();
        for game in games.iter().filter(|game| game.start().size().width() > 1) {
            tally.is_never_misread(game, layout.0, layout.1);
        }
        tally.is_mostly_read(layout);
    }
}

/// Whether a layout can show all of `game`.
fn can_be_typed(game: &Klotski, layout: (&str, &str)) -> bool {
    let (size, text) = (game.start().size(), game.board_text());
    let rows = text.lines().next().unwrap();
    let has_long_names = rows.starts_with('[');
    let reaches = |end: fn(&str) -> bool| rows.split('/').any(end);
    let suits_layout = match layout {
        ("", ".") => !has_long_names,
        // Spaces cannot show an empty margin, and yield to `0` as the empty mark.
        ("", _) => {
            !rows.contains(['[', '0'])
                && rows.split('/').filter(|row| row.contains(|c| c != '.')).count() > 1
                && reaches(|row| !row.starts_with('.'))
                && reaches(|row| !row.ends_with('.'))
        }
        // A lone column of long names is also a board of short ones with white space round it.
        _ => !has_long_names || game.start().pieces().iter().any(|piece| piece.width() > 1),
    };
    suits_layout && size.width() > 1 && size.height() > 1 && rows.contains('.')
}

#[test]
fn typed_klotski_boards_are_read_and_never_misread() {
    let random = &mut Random::seed_from_u64(1);
    let games = Vec::from_iter((0..1000).map(|_| in_reading_order(&klotski_game(random))));
    for layout in [(" ", "."), (",", ""), ("\t", ""), (", ", "-1"), ("", "."), ("", " ")] {
        let mut tally = Tally::default();
        for game in games.iter().filter(|game| can_be_typed(game, layout)) {
            tally.is_never_misread(game, layout.0, layout.1);
        }
        tally.is_mostly_read(layout);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn klotski(mut random in randoms(), par: Option<usize>, words: [String; 2]) {
        let game = klotski_game(&mut random);
        prop_assert_eq!(&level::<Klotski>(game.share_code()).game, &game);
        prop_assert_eq!(level::<Klotski>(game.board_text()).game, in_reading_order(&game));
        pack_round_trips(in_reading_order(&game), par, words);
    }

    #[test]
    fn star_pop(mut random in randoms(), mut stars: [u32; 3], words: [String; 2]) {
        let game = star_pop_game(&mut random);
        prop_assert_eq!(&level::<StarPop>(game.share_code()).game, &game);
        prop_assert_eq!(level::<StarPop>(game.board_text()).game, game.restarted());
        stars.sort_unstable();
        let solution = game.board().groups().concat();
        pack_round_trips(game.restarted(), Some(Targets::new(stars, solution)), words);
    }
}

#[test]
fn a_name_that_text_cannot_hold_becomes_an_unused_letter() {
    let names = ["", "A", "two words", "#", "Ｂ", "\u{1b}", "null"];
    let piece = |(column, name)| Piece::new(name, [Cell::new(0, column)]);
    let mut pieces: Vec<Piece> = names.into_iter().enumerate().map(piece).collect();
    pieces[0] = pieces[0].clone().with_goal(Some(Cell::new(0, 7)));
    let ground = Grid::filled(Size::new(8, 1).unwrap(), Ground::Floor);
    let game = Klotski::new(Board::new(ground, pieces).unwrap());
    assert_eq!(game.board_text(), "BACDEFG./\ngoal: B=0,7");
    assert_eq!(clean::<Klotski>(game.share_code()), game.board_text());
}
