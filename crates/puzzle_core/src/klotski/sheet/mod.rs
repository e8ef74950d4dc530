//! A solution as a printable sheet of diagrams.

mod diagram;

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use self::diagram::{Diagrams, Escaped};
use super::teaching::names::{Names, way};
use super::teaching::stages::stages;
use super::{Board, Game, Move};
use crate::teaching::Stage;
use crate::{Phrase, Puzzle, phrase};

/// The sheet is as wide as A4, and as tall unless the diagrams would then be too small.
const PAGE: [f32; 2] = [1050.0, 1485.0];
const UNITS_PER_MM: f32 = 5.0;
const MARGIN: f32 = 50.0;
const HEADER: f32 = 80.0;
const STAGE_HEADING: f32 = 30.0;
const CAPTION_LINE: f32 = 12.0;
const GAP: f32 = 9.0;
const SMALLEST_CELL: f32 = 13.0;
/// A longer solution has several moves to a diagram.
const MOST_DIAGRAMS: usize = 300;

/// The moves of `game` as an SVG document: a diagram before each move, in stages, under `title`.
///
/// `word` puts each message in the reader's language. All names are text, and are escaped.
///
/// ```
/// use puzzle_core::klotski::{Game, Move, sheet};
/// use puzzle_core::{Direction, Phrase, Puzzle};
///
/// let mut game: Game = "A.\ngoal: A=0,1".parse()?;
/// game.play(&Move { piece: 0, path: vec![Direction::Right] })?;
/// assert!(sheet(&game, "Hop & skip", &Phrase::to_string).contains("Hop &amp; skip"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sheet(game: &Game, title: &str, word: &dyn Fn(&Phrase) -> String) -> String {
    let names = Names::in_print(game.start());
    let stages = stages(game.start(), game.moves(), &names);
    let per_diagram = game.moves().len().div_ceil(MOST_DIAGRAMS).max(1);
    let mut sheet = Sheet { game, title, word, names, stages, per_diagram, columns: 4 };
    while sheet.height() > PAGE[1] && sheet.cell(sheet.columns + 1) >= SMALLEST_CELL {
        sheet.columns += 1;
    }
    sheet.to_string()
}

struct Sheet<'a> {
    game: &'a Game,
    title: &'a str,
    word: &'a dyn Fn(&Phrase) -> String,
    names: Names,
    stages: Vec<Stage>,
    per_diagram: usize,
    columns: usize,
}

impl Sheet<'_> {
    fn slot(columns: usize) -> f32 {
        (PAGE[0] - 2.0 * MARGIN + GAP) / columns as f32
    }

    fn cell(&self, columns: usize) -> f32 {
        let size = self.game.start().size();
        (Self::slot(columns) - GAP) / (size.width() as f32).max(size.height() as f32 / 2.0).max(4.0)
    }

    fn diagram_height(&self) -> f32 {
        self.cell(self.columns) * self.game.start().size().height() as f32
    }

    fn row_height(&self) -> f32 {
        self.diagram_height() + 2.0 * CAPTION_LINE * self.per_diagram as f32 + GAP
    }

    /// The moves of each diagram of a stage. The last diagram has none: it shows where that ends.
    fn groups(&self, moves: &Range<usize>) -> Vec<Range<usize>> {
        let starts = moves.clone().step_by(self.per_diagram).chain([moves.end]);
        starts.map(|start| start..moves.end.min(start + self.per_diagram)).collect()
    }

    fn stage_height(&self, moves: &Range<usize>) -> f32 {
        STAGE_HEADING + self.groups(moves).len().div_ceil(self.columns) as f32 * self.row_height()
    }

    fn height(&self) -> f32 {
        let stages = self.stages.iter().map(|stage| self.stage_height(&stage.moves));
        2.0 * MARGIN + HEADER + stages.sum::<f32>().max(self.row_height())
    }

    /// A line that starts at `[x, y]`, in smaller letters if it would be wider than `room`.
    fn text(
        &self,
        f: &mut Formatter,
        [x, y]: [f32; 2],
        size: f32,
        room: f32,
        message: &Phrase,
    ) -> fmt::Result {
        let text = &(self.word)(message);
        let size = size.min(room / diagram::width_in_ems(text));
        writeln!(f, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}">{}</text>"#, Escaped(text))
    }

    fn header(&self, f: &mut Formatter) -> fmt::Result {
        let title = &match self.title {
            "" => phrase!("klotski-sheet-untitled"),
            title => Phrase::verbatim(title),
        };
        let (moves, room) = (self.game.moves().len(), PAGE[0] - 2.0 * MARGIN);
        let summary = phrase!("klotski-sheet-summary", moves);
        writeln!(f, "<title>{}</title>", Escaped(&(self.word)(title)))?;
        self.text(f, [MARGIN, MARGIN + 34.0], 36.0, room, title)?;
        self.text(f, [MARGIN, MARGIN + 62.0], 15.0, room, &summary)
    }

    fn captions(&self, f: &mut Formatter, [x, top]: [f32; 2], moves: Range<usize>) -> fmt::Result {
        let lines = moves.flat_map(|index| {
            let Move { piece, path } = &self.game.moves()[index];
            let (number, name) = (index + 1, self.names.label(*piece));
            [phrase!("klotski-sheet-caption", number, name), way(path)]
        });
        (1..).zip(lines).try_for_each(|(line, caption)| {
            let y = top + self.diagram_height() + CAPTION_LINE * line as f32;
            self.text(f, [x, y], 10.5, Self::slot(self.columns) - 3.0, &caption)
        })
    }

    fn header_and_stages(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, r##"<rect width="100%" height="100%" fill="#fff"/>"##)?;
        self.header(f)?;
        let mut board: Board = self.game.start().clone();
        let marks = (0..board.pieces().len()).map(|it| (self.word)(self.names.mark(it)));
        let diagrams = Diagrams { cell: self.cell(self.columns), marks: marks.collect() };
        diagrams.define(f, &board)?;
        let mut top = MARGIN + HEADER;
        if self.stages.is_empty() {
            diagrams.draw(f, [MARGIN, top], &board, None)?;
        }
        for (number, Stage { moves, title, aim }) in (1..).zip(&self.stages) {
            let heading = phrase!("klotski-sheet-stage", number, title, aim);
            self.text(f, [MARGIN, top + 20.0], 15.0, PAGE[0] - 2.0 * MARGIN, &heading)?;
            for (index, group) in self.groups(moves).into_iter().enumerate() {
                let corner = [
                    MARGIN + (index % self.columns) as f32 * Self::slot(self.columns),
                    top + STAGE_HEADING + (index / self.columns) as f32 * self.row_height(),
                ];
                let line = &self.game.moves()[group.clone()];
                diagrams.draw(f, corner, &board, line.first())?;
                self.captions(f, corner, group)?;
                for action in line {
                    let end = diagram::places(&board, action).last();
                    board.put(action.piece, end.unwrap_or_default());
                }
            }
            top += self.stage_height(moves);
        }
        Ok(())
    }
}

impl Display for Sheet<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (width, height) = (PAGE[0], self.height().max(PAGE[1]).ceil());
        let (wide, tall) = (width / UNITS_PER_MM, height / UNITS_PER_MM);
        writeln!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{wide}mm" height="{tall}mm" viewBox="0 0 {width} {height}" font-family="'LXGW WenKai', KaiTi, sans-serif" fill="#222">"##
        )?;
        self.header_and_stages(f)?;
        writeln!(f, "</svg>")
    }
}
