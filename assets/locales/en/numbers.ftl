## What every puzzle has

numbers = Numbers
numbers-blurb = Slide the tiles into order, against the clock.
numbers-first-tip = { $device ->
        [touch] Tap a tile in line with the gap. Put the numbers in order.
        [pad] Push the stick to slide a tile. Put the numbers in order.
       *[keys] Click a tile in line with the gap, or press an arrow. Put the numbers in order.
    }
numbers-lesson-1 = Put the tiles in reading order, with the gap last. A tile turns to jade when it is in its place.
numbers-lesson-2 = { $device ->
        [touch] Tap
       *[other] Click
    } or drag any tile in line with the gap, and those between go with it. Each tile slid is one step. The clock starts at your first slide.
numbers-lesson-3 = Work row by row. The last two tiles of a row line up and go in together. The lessons teach the whole way.
numbers-keys = { $device ->
        [touch] { "" }
        [pad] The stick slides a tile that way, into the gap
       *[keys] An arrow slides a tile that way, into the gap
    }
numbers-tally = Steps
numbers-aim = par { $third }
numbers-outlook = To go, at best
numbers-solved = Solved!
numbers-cost = { $cost ->
        [one] 1 step
       *[other] { $shown } steps
    }
numbers-line-ends = This line solves it in { $result } steps in all.
numbers-course = Row by row, any board

## The panel

numbers-to-go-found = To go, best found
numbers-helped = That slide is on a shortest way.
numbers-longer = The shortest way was { $cost } steps shorter.
numbers-unsolvable = No slides can solve this board: two of its tiles are swapped.
numbers-perfect = Perfect!
numbers-fastest = Your fastest!
numbers-pace = Slides/s
numbers-average = Avg of { $span }
numbers-best-time = Your fastest

## Shuffled boards

numbers-shuffled = Shuffled { $size }
numbers-against-clock = Against the clock
numbers-columns = Columns
numbers-rows = Rows
numbers-no-times = Solve a board of this size without hints, and your times and averages will be here.
numbers-single = Single
numbers-latest = Latest
numbers-best = Best

## Achievements

numbers-feat-tiles = Grand Tray
numbers-feat-tiles-why = Solve a shuffled board of { $count } tiles.
numbers-feat-thrift = Light Touch
numbers-feat-thrift-why = Solve a shuffled 4×4 with { $count } of 180 steps to spare.

## For screen readers

numbers-spoken-gap = Gap
numbers-spoken-cursor = Gap, { $place }. Can slide: { $slides }

## Solves that were given up

numbers-gives-up = A new board gives up the solve that is under way, which then counts as not finished.
numbers-by-method = That follows the method.
numbers-steps-and-pace = { $steps } steps · { $pace } a second
numbers-faster = { $by } faster than your old best
numbers-last-rows = Last two rows
numbers-hover = Slide by hover
numbers-hover-0 = Off
numbers-hover-1 = After the first click
numbers-colours = Tile colours
numbers-colours-0 = Plain
numbers-colours-1 = By row
numbers-colours-2 = By fringe

## Solve my puzzle

numbers-door-solve = Type or paste it
numbers-entry-to-go = Choose the number in the lit cell. { $count } to go.
numbers-entry-nearer = This looks meant for another order: { $goal }. Choose that below, or press Solve.
numbers-entry-tip = { $device ->
        [keys] Or type the numbers, with 0 for the gap. Click a tile to correct it, or drag it onto another.
       *[other] Choose a tile to correct it, or drag it onto another.
    }
numbers-slip = This cannot be solved. Have { $a } and { $b } changed places? Drag one onto the other.
numbers-slip-or-goal = This cannot be solved. Is its order “{ $goal }”, or have { $a } and { $b } changed places?
numbers-order-gap-last = Gap last
numbers-order-gap-first = Gap first
numbers-order-spiral = Spiral
numbers-way-move = Slide { $piece } { $way }.
numbers-way-done = Solved, in { $result } steps!
