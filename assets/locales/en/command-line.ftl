## Counts

cli-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
cli-steps = { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
cli-positions = { $count ->
        [one] 1 position
       *[other] { $count } positions
    }
cli-tiles = { $count ->
        [one] 1 tile
       *[other] { $count } tiles
    }
cli-levels = { $count ->
        [one] 1 level
       *[other] { $count } levels
    }
cli-files = { $count ->
        [one] 1 file
       *[other] { $count } files
    }
cli-errors = { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
cli-stones = { $count ->
        [one] 1 stone
       *[other] { $count } stones
    }
cli-gems = { $count ->
        [one] 1 gem
       *[other] { $count } gems
    }
cli-further-blasts = { $count ->
        [one] 1 further blast
       *[other] { $count } further blasts
    }

## Failures

cli-error = error: { $cause }
cli-at = { $place }: { $cause }
cli-bad-argument = { $kind }: an argument holds a control character, or is not valid text
cli-cannot-print = could not write the answer: { $cause }
cli-cannot-save = could not write { $file }: { $cause }

## The board that is read

cli-standard-input = standard input
cli-type-the-board = Type or paste the board, then press { $system ->
        [windows] Ctrl+Z and Enter
       *[other] Ctrl+D
    } on a new line.
cli-reading-note = Note: { $note }
cli-shared-game = The shared game has { $moves }. This is its starting board.

## Searches

cli-progress = { $spent } s of { $allowed } s; Ctrl+C stops
cli-optimal = optimal
cli-not-proven-optimal = not proven optimal
cli-searched = Searched for { $seconds } s.

## Klotski

cli-klotski-solved = Solved in { $asked } ({ $other }): { $proof }.
cli-klotski-unsolvable = Unsolvable: no moves reach the goal.
cli-klotski-stopped = Stopped before any solution was found.
cli-klotski-gave-up = Gave up with no solution; try more --time or --max-memory.
cli-klotski-searched = { $positions } in { $seconds } s.
cli-no-sheet = No sheet was written, since there is no solution to draw.
cli-sheet-needs-a-file = --sheet takes the name of a file, not -
cli-sheet-refused = cannot write the sheet to { $file }: { $cause }
cli-is-a-folder = it is a folder
cli-no-such-folder = its folder does not exist
cli-is-the-board = it is the board's own file

## Numbers

cli-numbers-goal = Goal: { $name }, { $rows }
cli-numbers-solved = Solved in { $steps }: { $proof }.
cli-numbers-unsolvable = Unsolvable: no slides put the tiles in order. Swap any two tiles, and some do.

## Star Pop

cli-pop = { $tiles } tiles of { $colour }
cli-blast = { $tiles } tiles by a { $booster }
cli-leaves = leaves a { $booster }
cli-row-rocket = row rocket
cli-column-rocket = column rocket
cli-bomb = bomb
cli-mission-done = The mission is done.
cli-mission-impossible = The mission cannot be done: proven.
cli-mission-unknown = No way to do the mission was found. This line came nearest.
cli-score = Score { $score } in { $moves }, with { $left } left and a bonus of { $bonus }: { $proof }.

## Checking level files

check-level = { $file }: level { $number }
check-named-level = { $file }: level { $number } ({ $name })
check-note = note: { $place }: { $note }
check-unproven = unproven: { $place }: { $cause }
check-shared-id = warning: { $place }: shares its id, and so its records, with { $file }
check-ok = ok: { $file }: { $levels } of { $puzzle }
check-finished = Checked { $levels } in { $files }: { $errors }, { $unproven } unproven.
check-stopped = Stopped after { $levels } in { $files }: { $errors }, { $unproven } unproven.
check-empty-folder = { $folder }: the folder has no .ron files
check-unknown-puzzle = the puzzle is neither "klotski", "star-pop" nor "numbers"
check-unsolvable = the board cannot be solved
check-no-solution = no solution was found within the limits
check-par-too-high = the par is { $par }, but it can be solved in { $length }
check-par-too-low = the par is { $par }, but it takes { $length }
check-par-unproven = the par of { $par } was not proven within the limits; the best found is { $length }
check-illegal-move = move { $number } of the solution, at { $cell }, breaks the rules
check-unfinished = the solution is missing, or stops before the game ends
check-mission-failed = the solution fails the mission: it gets { $got } towards { $goal }
check-score-too-low = the solution scores { $score }, but three stars need { $needed }
