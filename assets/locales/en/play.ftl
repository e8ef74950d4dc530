## A puzzle's menu

play = Play
levels = Levels
daily = Daily board
streak = { $days ->
        [0] No streak yet
       *[other] { $days }-day streak
    }
editor = Editor
records = Records
how-to-play = How to play
common-keys = { $device ->
        [touch] { "" }
        [pad] { "" }
       *[keys] Ctrl+C, Ctrl+V share · Ctrl+O open
    }

## Levels

my-levels = My levels
no-own-levels = Nothing here yet. Make a level in the editor, drop a level file on this window, or put one in { $folder }
level-of = { $pack } · { $number } of { $count }
best-result = best { $result }
own-board = Your own board
shared-game = A shared game

## During a game

hint = Hint
undo = Undo
redo = Redo
restart = Restart
menu = Menu
stop-solver = Stop the solver
time = Time
your-best = Your best
thinking = Thinking…
unsolvable = This board cannot be solved.
none-found = No solution has been found yet.
set-aside = Your other game is kept among the unfinished games.

## At its end

retry = Retry
review = Review
next-level = Next level
next-board = Next board
new-board = New board
back-to-editor = Back to the editor
new-best = Your best yet
record-rank = Number { $rank } in your records

## Paused

paused = Paused
resume = Resume
edit-board = Edit this board
share = Share
share-why = A friend opens any of these with Ctrl+V.
copy-board = Copy the code
copy-game = Copy the whole game
copy-text = Copy as board text
copy-as = Copy as { $notation }

## Records

no-records = Finish a game, and it will be here.
date = Date
help-used = Help
help-none = None
help-hints = Hints
help-both = Coach, hints

## Editor

width = Width
height = Height
clear-board = Clear
test-play = Test play
copy-code = Copy code
save = Save
draft-invalid = Not valid: { $cause }.
draft-over = No move is left to make on this board yet.
name-level = Name this level
name-why = In Chinese or English. It goes in “My levels”.
name-again = Keep “{ $name }” and save this as a new level, or replace it.
untitled = Untitled
saved-to-my-levels = Saved in “My levels”.

open-file = Open…
no-file-chosen = No file was chosen. You can also paste a board, or drop a file on the window.
takes-no-files = this puzzle opens no files
under-way = Under way
unfinished-games = Unfinished games
no-unfinished-games = Every game is finished.
game-so-far = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} · { $time }
game-set-aside = { game-so-far } · set aside
discard = Discard
too-many-undone = more moves are undone than were made
no-such-level = There is no level “{ $id }”.

## For a puzzle that has no text of its own, such as `klotski-tally`.

default-blurb = A puzzle.
default-keys = { $device ->
        [touch] Tap the board.
        [pad] Use the stick and { $confirm }.
       *[keys] Click, or use the arrows and { $confirm }.
    }
default-first-tip = { default-keys }
default-unsolvable = { unsolvable }
default-tally = Moves
default-solved = Solved!
default-aim = ★★★ { $third }
default-outlook = Within reach
default-cost = cost { $shown }
default-line-ends = This line ends at { $result }.
default-draft-proven = The best possible is { $result }.
default-draft-found = The best found is { $result }.
default-draft-unjudged = The board is valid, but no solution is known.
leave = Leave
paused-game = { $title } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
next-star-at = Par is { $par }. { $stars } stars need { $most } or fewer.
shared-level = A shared level
keep-level = Keep in My levels
setting-clock = Clock
setting-clock-0 = Shown
setting-clock-1 = Hidden until the end
