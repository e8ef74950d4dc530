use puzzle_core::star_pop::{Board, Deal, DealError, Game, Rules};
use puzzle_core::{Cell, Notation};

use crate::{counts, deal, played_out};

fn digits(board: Board) -> String {
    let text = Game::new(board, Rules::default()).board_text();
    text.split(['/', '\n']).filter(|row| !row.is_empty()).collect::<Vec<_>>().join("/")
}

fn largest_group(board: &Board) -> usize {
    board.groups().iter().map(Vec::len).max().unwrap_or(1)
}

#[test]
fn seeds_give_the_same_boards_for_good() {
    let planted = &mut deal(6, 4, 5);
    planted.min_group = 15;
    let boards = [
        Deal::default().board(1).unwrap(),
        deal(4, 3, 6).board(u64::MAX).unwrap(),
        planted.board(2).unwrap(),
        Deal::default().clearable(1).unwrap().0,
        deal(7, 3, 2).clearable(2).unwrap().0,
        deal(19, 1, 9).clearable(3).unwrap().0,
    ];
    assert_eq!(
        boards.map(digits),
        [
            "5315515341/4252425534/2154424112/1154311554/2355131312/1553333421/5241342325/1431255525/1221252325/5455454453",
            "3224/6255/2211",
            "511111/341111/421111/554111",
            "1512111224/5311423312/4534225542/2332415215/2253251315/5145412232/4135345145/4533441233/3432554135/5433241144",
            "2211111/1212212/1221222",
            "3661755712992144388"
        ]
    );
}

#[test]
fn a_deal_meets_its_threshold_as_far_as_size_and_colours_allow() {
    for (width, height) in [(1, 1), (2, 1), (1, 7), (2, 2), (3, 3), (10, 10), (32, 1)] {
        for (colours, min_group) in
            [(1, 4), (2, 0), (4, 4), (5, 4), (9, 4), (9, 20), (3, usize::MAX)]
        {
            let mut deal = deal(width, height, colours);
            deal.min_group = min_group;
            let (board, area) = (deal.board(5).unwrap(), width * height);
            let used = colours.min(area - 1).max(1);
            assert_eq!((board.remaining(), counts(&board).len()), (area, used), "{deal:?}");
            assert!(largest_group(&board) >= min_group.min(area + 1 - used), "{deal:?}");
        }
    }
}

#[test]
fn impossible_deals_are_refused_with_the_cause() {
    for colours in [0, 10] {
        assert_eq!(deal(5, 5, colours).board(0), Err(DealError::Colours(colours)));
        assert_eq!(deal(5, 5, colours).clearable(0), Err(DealError::Colours(colours)));
    }
    let error = deal(3, 3, 5).clearable(0).unwrap_err();
    assert!(
        error.to_string().contains("3×3")
            && crate::languages::chinese(&error.message()).contains("10"),
        "{error}"
    );
}

fn check_clearable(sides: impl Iterator<Item = usize> + Clone) {
    for (width, height) in
        sides.clone().flat_map(|width| sides.clone().map(move |height| (width, height)))
    {
        for colours in 1..=9 {
            let (deal, area) = (deal(width, height, colours), width * height);
            let dealt = deal.clearable((area * colours) as u64);
            assert_eq!(dealt.is_ok(), area >= 2 * colours, "{deal:?}");
            let Ok((board, moves)) = dealt else { continue };
            let counts = counts(&board);
            assert_eq!((board.remaining(), counts.len()), (area, colours), "{deal:?}");
            assert!(
                board.tiles().all(|(_, tile)| tile.colour().unwrap().index() < colours),
                "{deal:?}"
            );
            assert!(counts.iter().all(|count| count - area / colours <= 1), "{deal:?}");
            assert_eq!(
                played_out(&Game::new(board, Rules::default()), &moves).board().remaining(),
                0
            );
        }
    }
}

#[test]
fn a_clearable_board_is_dealt_wherever_one_exists() {
    check_clearable([1, 2, 3, 4, 5, 6, 9, 18, 32].into_iter());
}

#[test]
#[ignore = "deals 9,216 boards"]
fn a_clearable_board_is_dealt_at_every_size() {
    check_clearable(1..=32);
}

#[test]
fn like_tiles_are_neighbours_as_often_as_in_a_random_deal() {
    for (width, height, colours) in [(10, 10, 5), (10, 10, 2), (20, 15, 3), (15, 15, 9), (4, 32, 4)]
    {
        let deal = deal(width, height, colours);
        let boards: Vec<Board> = (0..10).map(|seed| deal.clearable(seed).unwrap().0).collect();
        for offset in
            [Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1), Cell::new(2, 0), Cell::new(0, 2)]
        {
            let alike: Vec<bool> = boards
                .iter()
                .flat_map(|board| {
                    board.tiles().filter_map(move |(cell, colour)| {
                        Some(board.get(cell.offset_by(offset))? == colour)
                    })
                })
                .collect();
            let share = alike.iter().filter(|&&alike| alike).count() as f64 / alike.len() as f64;
            let allowed = if offset.row + offset.column == 1 { 0.08 } else { 0.35 };
            assert!((share * colours as f64 - 1.0).abs() < allowed, "{deal:?}, {offset}: {share}");
        }
    }
}
