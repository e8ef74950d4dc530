//! Reads every picture in an index, and says how many were exact.
//!
//! ```text
//! measure INDEX [PART]
//! ```
//!
//! After its heading, each line of INDEX has a file beside it, a puzzle, and the board or `-`,
//! between tabs. With PART, only the lines that have that text are read.

#[path = "../tests/reading/likeness.rs"]
mod likeness;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use likeness::is_same_board;
use puzzle_vision::{Guidance, Kind, Picture, read};

fn main() -> Result<(), Box<dyn Error>> {
    let index = std::env::args().nth(1).ok_or("measure INDEX [PART]")?;
    let part = std::env::args().nth(2).unwrap_or_default();
    let (mut tally, mut times) = (BTreeMap::new(), Vec::new());
    for line in fs::read_to_string(&index)?.lines().skip(1).filter(|line| line.contains(&part)) {
        let [file, puzzle, truth, ..] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        let mut kinds = [Kind::StarPop, Kind::Klotski, Kind::Numbers].into_iter();
        let kind = kinds.find(|kind| kind.id() == puzzle).ok_or(line)?;
        let bytes = fs::read(Path::new(&index).with_file_name(file))?;
        let started = Instant::now();
        let reading = read(kind, &Picture::decode(&bytes)?, Guidance::default());
        times.push(started.elapsed());
        let verdict = match &reading {
            Err(_) if truth == "-" => "no board, refused",
            Ok(_) if truth == "-" => "no board, but read",
            Err(_) => "missed",
            Ok(it) => match (is_same_board(kind, &it.board_text(), truth), it.doubtful.len()) {
                (true, 0) => "exact and sure",
                (true, _) => "exact, with doubts",
                (false, 0) => "wrong and sure",
                (false, _) => "wrong, with doubts",
            },
        };
        if !["exact and sure", "no board, refused"].contains(&verdict) {
            let read =
                reading.map(|it| format!("{} ({} doubts)", it.board_text(), it.doubtful.len()));
            println!("{file}: {verdict}\n  is   {truth}\n  read {}", read.unwrap_or_default());
        }
        *tally.entry((kind.id(), verdict)).or_insert(0) += 1;
    }
    tally.iter().for_each(|((puzzle, verdict), count)| println!("{count:5}  {puzzle}: {verdict}"));
    times.sort();
    let [median, longest] =
        [times.get(times.len() / 2), times.last()].map(|it| it.map(Duration::as_millis));
    println!("median {} ms, longest {} ms", median.unwrap_or(0), longest.unwrap_or(0));
    Ok(())
}
