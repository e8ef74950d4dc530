
## Entering a board

default-door-solve = Copy in any board
default-entry-over = There is nothing left to solve on this board.
default-entry-tip = { "" }
entry-ready = Check it against yours, then press Solve.
entry-check = { $count ->
        [0] Compare it with the picture. Correct any cell, or drag the corners.
        [one] 1 ringed cell is in doubt. Correct it, or drag the corners.
       *[other] { $count } ringed cells are in doubt. Correct them, or drag the corners.
    }
entry-reading = Reading the picture…
entry-not-found = Drag the corners onto the board: { $cause }.
entry-solve = Solve
entry-open = From a picture
entry-paste = Paste
entry-gap = Gap
entry-columns = { $count } wide
entry-rows = { $count } high
the-picture = the picture
which-picture = The picture will be read as the puzzle that you choose.
takes-no-pictures = No puzzle here can be read from a picture.

## Following the answer

show-way = Show me the way
way-title = Follow the answer
way-next = Next
way-back = Back
way-key = { $key } for Next
move-of = Move { $number } of { $count }
stage-named = Stage { $number } of { $count }: { $title }
default-way-move = { $piece } { $way }
default-way-done = Solved!
way-marked-move = Make the marked move.
way-astray = Gone wrong on your own board? Make that move here too, and the way is found again.
way-by-method = Row by row
way-shortest = Shortest
way-better = A better way has been found, by { $gain }.
way-better-later = After this stage, the way is now better by { $gain }.
line-proven = Proven best
line-found = Best found
line-by-method = By the method
all-moves = All moves
