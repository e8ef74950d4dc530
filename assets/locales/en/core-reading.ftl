## Where an error is

read-on-line = line { $line }: { $cause }
read-at-cell = cell { $cell }: { $cause }
read-in-level = level { $number }: { $cause }
read-listing = { $cause }{ "\u000A" }{ $levels }
read-listed-level = { $number }  { $name }
read-between-levels = { "\u000A" }
read-no-name = (no name)

## Text that cannot be read

read-damaged-code = the share code is mistyped or cut off; copy all of it
read-not-text = this is not text, or it is UTF-16 without a byte-order mark; save it as plain text in UTF-8
read-belongs-to = this is for the puzzle { $found }, not { $wanted }
read-needs-update = this is in version { $found } of the format, but this Popslide reads up to version { $known }
read-which-level = there are { $count } levels here; choose one with --level N:
read-no-such-level = there is no level { $number }; choose from 1 to { $count }:
read-version-zero = the version of a level file counts from 1
read-no-levels = the level file has no levels
read-id-used-twice = the id { $id } is already that of level { $first }
read-unknown-field = a level file has no field { $field } here
read-missing-field = the field `{ $field }` is missing
read-repeated-field = the field `{ $field }` is given twice
read-file-too-deep = the level file is nested too deeply
read-not-ron = the level file is not valid at column { $column }: { $cause }
read-input-too-large = the input is larger than the limit of { $mib } MiB
read-too-many-levels = the pack has { $count } levels, but the limit is { $most }
read-too-long = the text { $text } is longer than the limit of { $most } characters
read-empty-link = this link has no board in it; copy one that ends in `#` and a code
read-not-a-level-file = this is not a level file, which starts with `(version: 1,`
read-second-code = there is more than one share code here; keep one, or put each on a line and use --all
read-illegal-move = move { $number } of the share code breaks the rules
read-no-board = there is no board here
read-array-too-deep = the array is nested too deeply; a board is a list of rows
read-out-of-place = { $text } is out of place in the array
read-unclosed = a bracket, quote or comment in the array is never closed
read-no-rows = the array does not show where its rows end; give each row its own brackets
read-unknown-key = { $key } is not a key of this puzzle; its keys are { $known }
read-repeated-key = `{ $key }` is given twice
read-missing-colon = `{ $key }` needs a colon after it
read-title-or-mistyped-row = { $text } could be a title or a mistyped row, as the rows below are { $width } wide; mend the row, or put `name:` before a title
read-board-too-large = the board is too large; the limit is { $side }×{ $side }
read-doubled-slash = `//` starts a comment, but rows seem to follow; write one `/`, or a space before `//`
read-spacer-or-row = this could be a gap in the spreadsheet or an empty row; delete it, or fill it with `.`
read-numbers-or-cells = this could be the numbering of a spreadsheet or part of the board; delete it, or put `/` after the first row to keep it
read-tab-or-column = every row starts with a tab, which could be an indent or an empty column; remove it, or write `.` for an empty cell
read-second-board = a second board seems to start here; keep one, join their rows, or solve each with --all
read-ragged = the rows are ragged: row { $row } is { $found } wide, but others are { $usual }; write `.` for an empty cell
read-not-a-cell = { $text } cannot stand for a cell of this puzzle
read-bad-empty-mark = { $text } cannot mark empty cells; give one character, or -1
read-unclear-spaces = it is unclear which spaces here are empty cells; write `.` for an empty cell
read-title-or-row = { $text } could be a title or a row; put `name:` before a title, or `/` after a row
read-only-a-seed = this is only a random seed; copy the game ID, which lists the tiles
read-wrong-count = the game ID lists { $found } tiles, but a { $size } board has { $area }
read-spreadsheet-error = { $text } has a spreadsheet's error in place of a cell; mend the row
read-not-square = { $count } cells on one line make no square board; put `/` after each row
read-unclear-gap = this row is one number short, and the columns do not show where; write `0` for the gap
read-wrong-size = { $text } is not the size of the rows below, nor as wide as they are; mend it or delete it

## Choices between two readings

read-folded = The line was read as { $height } rows of { $width }. For another size, put `/` after each row.
read-size-dropped = Line { $line } was read as the board's size. If it is a row, make it as wide as the others.
read-size-kept = Line { $line } was read as a row. If it gives the board's size, delete it.
read-numbering-dropped = The counting numbers along the edge were left out. To keep them as cells, put `/` after the first row.
read-numbering-kept = The counting numbers along the edge were read as cells. If they number rows or columns, delete them.
read-blank-dropped = A row or column of empty fields at the edge was left out. To keep it, fill it with `.`.
read-blank-kept = A row or column of empty fields at the edge was read as empty cells. If it is not part of the board, delete it.
read-as-one = The rows before and from line { $line } were read as one board. If they are two, part them with a blank line and use --all.
read-title = { $text } was read as a title. If it is a row, make it as wide as the others and put `/` after it. With `name:` before a title there is no such note.
read-gap-at-row-end = Line { $line } is one number short, so the gap was put at its end. If it is elsewhere, write `0` there.
read-index-dropped = { $text } was read as the line's index, and the rest as a square board. If it is a tile, put `/` after each row.
read-arguments-dropped = Only the array was read. What stands beside it, from { $text }, was left out.
read-encoding = The text is not UTF-8, and was read as { $encoding }. If a name looks wrong, save it as UTF-8.

## Klotski

read-klotski-code-does-not-fit = this is not a valid CommonCode: its piece at cell { $cell } does not fit
read-klotski-code-overflows = this is not a valid CommonCode: it goes on after the board is full
read-klotski-code-too-long = this is not a valid CommonCode: it has more than nine digits
read-klotski-code-or-row = this could be a CommonCode or a board of one row; put `/` after a row
read-klotski-bad-shape = { $text } is not a shape; write its mark, width and height, as in 1=2x2
read-klotski-two-shapes = { $name } is given two shapes
read-klotski-no-shape = `shapes` does not give the shape of { $name }
read-klotski-misfit = a { $size } piece starts here, but the cells that it needs do not all hold { $name }
read-klotski-split-digit = piece { $name } is in two separate places: cell { $cell } does not join the rest; if each digit is a shape, add a line such as `shapes: 1=2x2 2=2x1 3=1x2 4=1x1`
read-klotski-bad-goal = { $text } is not a goal; write the piece, its row and its column, as in A=3,1
read-klotski-goal-for-missing-piece = the goal names { $name }, but the board has no such piece
read-klotski-two-goals = piece { $name } has two goals
read-klotski-no-default-goal = this { $size } board has no goal, and no default goal, which needs an even width and just one 2×2 piece; add a line such as `goal: A=3,1`
read-klotski-bad-gate = { $text } is not the row and column of a cell that can be a gate

## Notes on Klotski

read-klotski-digit-per-piece = Each digit was read as one piece. If each is a shape, add a line such as `shapes: 1=2x2 2=2x1 3=1x2 4=1x1`.
read-klotski-bent-digit = All the cells of { $name } were read as one bent piece. If each is a single, add the line `shapes: { $shapes }`.

## Star Pop

read-star-pop-no-goals = the mission is empty; give goals such as `stones=6 gems=2`, or `none`
read-star-pop-unknown-goal = { $text } is not a goal; use stones=N, gems=N, group=N, score=N, clear, or a colour of the board, as in 1=N
read-star-pop-bad-count = the goal { $text } needs a whole number after `=`, from { $least }
read-star-pop-repeated-goal = the mission asks for { $text } twice
read-star-pop-beyond-the-board = the goal { $text } cannot be met: the board has only { $supply } such tiles
read-star-pop-bad-tile = { $text } in the game ID is not a colour from 1 to { $colours }
read-star-pop-too-many-moves = the share code has { $count } moves, but the limit is { $most }
read-star-pop-falling-stars = the scores in `stars` must go from the lowest to the highest
read-star-pop-solution-without-stars = a level with a `solution` also needs `stars`
read-star-pop-bad-choice = { $text } is not one of { $choices }
read-star-pop-bad-limit = the limit { $text } is not a whole number of moves, from 1

## Notes on Star Pop

read-star-pop-zero-as-colour = `0` was read as a colour, since tiles rest on it. For an empty cell, write `.`.
read-star-pop-zero-as-empty = `0` was read as an empty cell. If it is a colour, add the line `empty: .`.

## Numbers

read-numbers-unknown-goal = { $goal } is not a goal: use gap-last, gap-first or spiral
read-numbers-solvable-for-other-goal = The board cannot be solved with the gap last, but can for the goal { $goal }. If that is meant, add the line `goal: { $goal }`.
read-numbers-nearer-to-other-goal = The board is much nearer to the goal { $goal } than to having the gap last. If that is meant, add the line `goal: { $goal }`.
read-numbers-highest-as-gap = The board has no gap, so { $number } was read as the gap. If another cell is empty, write `0` there.
note-label-damaged = The end of this code is damaged, so the level has come without its name and stars.
