## Boards

board-size = the board is { $width }×{ $height }, but must be from 1×1 to { $most }×{ $most }
board-too-many-pieces = the board has { $count } pieces, but the limit is { $most }
board-empty-piece = piece { $piece } has no cells
board-name-used-twice = two pieces are named { $piece }
board-split-piece = piece { $piece } is in two separate places: cell { $cell } does not join the rest
board-blocked = piece { $piece } cannot stand on cell { $cell }
board-no-goal = no piece has a goal
board-goal-off-board = the goal of piece { $piece } is off the board
board-goal-on-wall = the goal of piece { $piece } covers the wall at cell { $cell }
board-goals-overlap = the goals of pieces { $first } and { $second } overlap
board-colours = the board has { $count } colours, but must have from 1 to { $most }
board-floating-tile = the tile at cell { $cell } is floating above an empty cell
board-no-tiles = the board has no tiles
illegal-move = the rules do not allow that move here

## Boards of Numbers

tiles-size = the board is { $size }, but must be from { $least }×{ $least } to { $most }×{ $most }
tiles-repeated = { $number ->
        [0] the gap (0)
       *[other] { $number }
    } is repeated, and { tiles-missing }
tiles-too-high = { $number } is past the last tile, { $highest }, and { tiles-missing }
tiles-missing = { $missing ->
        [0] the gap (`0` or `.`) is missing
       *[other] { $missing } is missing
    }

## Making boards

par-out-of-range = no 4×5 board has par { $par }; pars run from { $least } to { $most }
deal-never-clearable = a { $size } board is too small to be cleared: each colour needs two tiles, { $tiles } in all
deal-too-many-specials = a { $size } board has no room for so many special tiles
deal-clearable-with-specials = a board with special tiles cannot be guaranteed clearable
