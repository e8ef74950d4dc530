//! The game ID of Simon Tatham's Same Game: `5x5c3s2:2,1,…`.

use crate::notation::{excerpt, messages};
use crate::star_pop::{Board, Colour};
use crate::{BoardError, Grid, ReadError, Size};

messages! {
    only_a_seed() =>
        "this is a random seed of Same Game; copy its game ID, which lists the tiles",
        "这是 Same Game 的随机种子；请复制列出全部方块的游戏 ID";
    wrong_count(found: usize, size: Size, area: usize) =>
        "the game ID lists {found} tiles, but a {size} board has {area}",
        "游戏 ID 列出了 {found} 个方块，但 {size} 的棋盘应有 {area} 个";
    bad_tile(text: &str, colours: usize) =>
        "{text} in the game ID is not a colour from 1 to {colours}",
        "游戏 ID 中的 {text} 不是 1 到 {colours} 之间的颜色";
}

struct Id<'a> {
    width: usize,
    height: usize,
    colours: Option<usize>,
    /// From the `:` of an ID or the `#` of a seed.
    rest: &'a str,
}

impl<'a> Id<'a> {
    fn parse(mut text: &'a str) -> Option<Self> {
        let mut number_after = |letter: &str| {
            let digits = text.strip_prefix(letter)?;
            let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            let number = digits[..digits.len() - rest.len()].parse().ok()?;
            text = rest;
            Some(number)
        };
        let (width, height) = (number_after("")?, number_after("x")?);
        let (colours, _scoring) = (number_after("c"), number_after("s"));
        let rest = text.strip_prefix('r').unwrap_or(text);
        let tiles = rest.strip_prefix([':', '#'])?;
        // Without the colours, it might be a title such as `4x5: the classic`.
        let is_id = colours.is_some() || tiles.starts_with(|c: char| c.is_ascii_digit());
        is_id.then_some(Self { width, height, colours, rest })
    }

    fn board(&self) -> Result<Board, ReadError> {
        let list = self.rest.strip_prefix(':').ok_or_else(only_a_seed)?;
        let size = Size::new(self.width, self.height)?;
        let colours = self.colours.unwrap_or(Colour::COUNT);
        if !(1..=Colour::COUNT).contains(&colours) {
            return Err(BoardError::Colours(colours).into());
        }
        let fields = list.split_terminator(',').map(str::trim);
        if fields.clone().count() != size.area() {
            return Err(wrong_count(fields.count(), size, size.area()));
        }
        let mut tiles = Grid::filled(size, None);
        for (cell, field) in size.cells().zip(fields) {
            let number = field.parse::<usize>().ok().filter(|&number| number <= colours);
            let number = number.ok_or_else(|| bad_tile(&excerpt(field), colours).at_cell(cell))?;
            tiles[cell] = number.checked_sub(1).and_then(Colour::new);
        }
        Ok(Board::new(tiles)?)
    }
}

pub(super) fn is_same_game_id(text: &str) -> bool {
    Id::parse(text).is_some()
}

/// Gives nothing unless `text` starts as a game ID does.
pub(super) fn read(text: &str) -> Option<Result<Board, ReadError>> {
    Some(Id::parse(text)?.board())
}

impl Board {
    /// The board as a game ID of Simon Tatham's Same Game, which scores (n − 2)² for a group.
    ///
    /// Same Game has no special tiles, so only a [plain](Board::is_plain) board survives it.
    pub fn same_game_id(&self) -> String {
        let size = self.size();
        let numbers =
            size.cells().map(|cell| self.get(cell).map_or(0, |colour| colour.index() + 1));
        // Same Game refuses fewer than three colours.
        let colours = numbers.clone().fold(3, usize::max);
        let tiles: Vec<String> = numbers.map(|number| number.to_string()).collect();
        format!("{}x{}c{colours}s2:{}", size.width(), size.height(), tiles.join(","))
    }
}
