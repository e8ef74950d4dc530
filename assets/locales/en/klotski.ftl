## What every puzzle has

klotski = Klotski
klotski-blurb = Slide the pieces, and lead Cao Cao out.
klotski-first-tip = { $device ->
        [touch] Drag the pieces. Bring the red piece to its goal.
        [pad] Pick a piece up with { $confirm }, and slide it. Bring the red piece to its goal.
       *[keys] Drag a piece, or use the arrows and { $confirm }. Bring the red piece to its goal.
    }
klotski-lesson-1 = Bring Cao Cao, the red piece, to the exit. On other boards each marked piece has a dashed target, and only those pieces can cross a barred gate.
klotski-lesson-2 = Drag a piece through the empty cells, or click it and then where it should go. Pieces never turn or jump.
klotski-lesson-3 = All the slides of one piece in a row are one move, even round a corner. Par is the fewest moves possible, and earns three stars.
klotski-keys = { $device ->
        [touch] { "" }
        [pad] The stick moves the cursor or the held piece · { $confirm } picks up and puts down
       *[keys] The arrows move the cursor or the held piece · { $confirm } picks up and puts down
    }
klotski-course = Six manoeuvres that recur on every board, then Blade and Steed stage by stage, until you can do it alone.
klotski-tally = Moves
klotski-aim = par { $third }
klotski-outlook = To go, at best
klotski-cost = { $cost ->
        [one] 1 move
       *[other] { $shown } moves
    }
klotski-line-ends = This line wins in { $result } moves in all.
klotski-draft-proven = Valid. Par is { $result }.
klotski-draft-found = Valid. Solved in { $result }; there may be a shorter way.

## The panel

klotski-steps = Steps
klotski-to-go-found = To go, best found
klotski-helped = That move helped.
klotski-no-closer = That move got you no closer.
klotski-further = That move led further away.
klotski-perfect = Perfect!
klotski-solved = Solved!

## Fresh boards

klotski-fresh = Fresh board
klotski-any-par = of any par
klotski-par = Par
klotski-fresh-why = A new board that takes exactly as many moves as you ask, from { $least } to { $most }.
klotski-fresh-of-par = Fresh boards of par { $par }
klotski-made-for-par = Made to take { $par } moves

## The tray

klotski-exit = EXIT

## The editor

klotski-classic-tray = Classic tray
klotski-tool-piece = Piece
klotski-tool-move = Move
klotski-tool-goal = Goal
klotski-tool-wall = Wall
klotski-tool-gate = Gate
klotski-tool-erase = Erase
klotski-tool-piece-tip = Draw a piece of any shape. Start on a piece to add to it.
klotski-tool-move-tip = Drag a piece to any free place.
klotski-tool-goal-tip = Drag a piece to where it must end. Click it to take its goal away.
klotski-tool-wall-tip = Draw walls on empty cells. Start on a wall to take walls away.
klotski-tool-gate-tip = Draw gates, which only pieces with a goal may enter.
klotski-tool-erase-tip = Click or draw over pieces, walls and gates to remove them.

## For screen readers

klotski-spoken-stuck = cannot move
klotski-spoken-free = can move { $ways }
klotski-spoken-size = { $width } wide, { $height } high
klotski-spoken-goal = its top left must reach { $place }
klotski-spoken-move = { $piece } at { $place }: { $way }
klotski-spoken-picked-up = Holding { $piece }. The arrows slide it.
klotski-spoken-put-down = { $piece } put down.
klotski-spoken-blocked = { $piece } is blocked that way.
