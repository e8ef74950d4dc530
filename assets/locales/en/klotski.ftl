## What every puzzle has

klotski = Klotski
klotski-blurb = Slide the pieces, and lead Cao Cao out.
klotski-first-tip = { $device ->
        [touch] Drag the pieces. Bring the red piece to its goal.
        [pad] Pick a piece up with { $confirm }, and slide it. Bring the red piece to its goal.
       *[keys] Drag a piece, or use the arrows and { $confirm }. Bring the red piece to its goal.
    }
klotski-lesson-1 = Bring Cao Cao, the red piece, to the exit. On other boards each marked piece has a dashed target, and only those pieces can cross a barred gate.
klotski-lesson-2 = Drag a piece through the empty cells, or { $device ->
        [touch] tap
       *[other] click
    } it and then where it should go. Pieces never turn or jump.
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
klotski-any-par = Any difficulty
klotski-par = Par
klotski-fresh-why = A new board that takes exactly as many moves as you ask, from { $least } to { $most }.
klotski-fresh-of-par = Fresh boards of par { $par }
klotski-made-for-par = Made to take { $par } moves

## The tray

klotski-exit = EXIT

## The editor

klotski-classic-tray = Classic tray
klotski-tool-piece = Piece
klotski-tool-goal = Goal
klotski-tool-wall = Wall
klotski-tool-gate = Gate
klotski-tool-erase = Erase
klotski-tool-piece-tip = Draw a new piece of any shape on the floor, or drag a piece to move it.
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
klotski-tool-extend = Extend
klotski-tool-extend-tip = Start on a piece and draw on, to add cells to it.
klotski-draft-no-goal = Give a piece its goal: with the Goal tool, drag it to where it must end.
klotski-draft-goal-on-wall = A goal lies on a wall. Move one of them.
klotski-draft-goals-overlap = Two goals overlap. Move one of them.
klotski-draft-on-gate = A piece without a goal stands on a gate.
klotski-draft-split = A piece is in two parts. Join them, or erase it.

## Solve my puzzle

klotski-door-solve = Copy in your set
klotski-entry-begin = Choose the piece that is in the lit cell of your set, and so on in reading order.
klotski-entry-to-go = { $open } cells are open, and a set leaves 2. Choose a placed piece to take it off.
klotski-entry-no-cao-cao = Cao Cao is missing. Choose a placed piece to take it off.
klotski-entry-ready = { $open ->
        [2] Check it against your set, then press Solve.
       *[other] It has { $open } empty cells, where most sets have 2. If that is right, press Solve.
    }
klotski-entry-tip = { $device ->
        [keys] Or drag them in. Keys: 1 Cao Cao, 2–6 the generals (again to turn), 9 a soldier, 0 a gap.
       *[other] Pieces can be dragged in, and about the tray.
    }
klotski-rack-piece = { $piece }
klotski-rack-upright = { $piece }, upright
klotski-rack-lying = { $piece }, lying
klotski-slip-crowded = This cannot be solved: a set needs 2 empty cells, and this has { $open }.
klotski-slip-turned = This cannot be solved. Do the two marked generals lie the other way?
klotski-slip-swapped = This cannot be solved. Have the two marked pieces changed places?
klotski-slip-moved = This cannot be solved. Does the marked piece belong where the dashes are?
klotski-slip-unknown = This cannot be solved, and no one slip explains it. Check it against the set's leaflet.
klotski-way-move = Slide { $piece ->
        [Soldier] the soldier
       *[other] { $piece }
    } { $way }.
klotski-way-done = Solved, in { $result } moves!
