//! Whether two board texts are of one board.

use puzzle_vision::Kind;

pub fn is_same_board(kind: Kind, first: &str, second: &str) -> bool {
    renamed(kind, first) == renamed(kind, second)
}

/// `board`, with its colours or pieces named in the order in which they appear.
fn renamed(kind: Kind, board: &str) -> Vec<usize> {
    let mut seen = Vec::new();
    let name = |mark: char| {
        if kind == Kind::Numbers || !mark.is_alphanumeric() {
            return mark as usize;
        }
        seen.extend(Some(mark).filter(|mark| !seen.contains(mark)));
        seen.iter().take_while(|&&other| other != mark).count()
    };
    board.trim_end_matches('/').chars().map(name).collect()
}
