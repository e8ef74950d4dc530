## Colours

colour-red = red
colour-yellow = yellow
colour-green = green
colour-blue = blue
colour-purple = purple
colour-pink = pink
colour-cyan = cyan
colour-brown = brown
colour-white = white

## Moves

star-pop-move-pop = { $tiles } { $colour }
star-pop-move-bomb = Bomb
star-pop-move-rocket = Rocket
star-pop-move-hammer = Hammer
star-pop-move-brush = Brush
star-pop-move-shuffle = Shuffle
star-pop-move-points = +{ $points }

## Stages

star-pop-stage-peak = { $tiles } { $colour } at once
star-pop-stage-peak-aim = Pop a { $colour } group of { $tiles }.
star-pop-stage-clear-board = Clear the board
star-pop-stage-clear-board-aim = Pop every tile.
star-pop-stage-ending = The ending
star-pop-stage-ending-aim = Bring the tiles down to { $left }.

## Why a move is made

star-pop-reason-clears = That clears the board.
star-pop-reason-joins = That joins the { $tiles } marked { $colour } tiles.
star-pop-reason-takes-all = That takes all the { $colour } at once.
star-pop-reason-peak = { $moves ->
        [one] Next, the { $tiles } marked { $colour } tiles go in one pop.
       *[other] In { $moves } moves, the { $tiles } marked { $colour } tiles go in one pop.
    }
star-pop-reason-clearable = The board can still be cleared.
star-pop-reason-ending = It leads to an ending with { $left } left.

## What a move does for a mission

star-pop-reason-prepares = That prepares the marked tiles. { $moves ->
        [one] Next,
       *[other] In { $moves } moves,
    } their pop { $gains }.
star-pop-reason-gains = That { $gains }.
star-pop-between-gains = { " and " }
star-pop-gain-stones = { $count ->
        [one] breaks 1 stone
       *[other] breaks { $count } stones
    }
star-pop-gain-gems = { $count ->
        [one] brings down 1 gem
       *[other] brings down { $count } gems
    }
star-pop-gain-colour = takes { $count } { $colour }
star-pop-gain-group = pops a group of { $size }

## Lessons and training

star-pop-lesson-joining = Joining groups
star-pop-lesson-joining-idea = Pop what lies between two groups of one colour. Tiles fall and columns close, and the two become one.
star-pop-lesson-saving = Saving a colour
star-pop-lesson-saving-idea = Two pops of 4 earn 32, and one pop of 8 earns 64. So leave the commonest colour until it is all one group.
star-pop-lesson-ending = Planning the ending
star-pop-lesson-ending-idea = A clear board earns 2,000. Near the end, count each colour: its last tile can never be popped alone.
star-pop-prompt-joining = Some tiles stand alone. Bring them to their own colour, and clear the board.
star-pop-prompt-saving = Save the red tiles. Pop them all at once, and clear the board.
star-pop-prompt-ending = The largest group is a trap: it would leave one tile of its colour. Clear the board.
star-pop-prompt-training = Clear this ending.
star-pop-reason-completes = That { $gains }, and the mission is done.

## Lessons on special tiles and missions

star-pop-lesson-special-tiles = Stones, rainbows and gems
star-pop-lesson-special-tiles-idea = These three are never popped by themselves. Each goes with what you pop beside it or under it.
star-pop-prompt-stone = A stone breaks when a group beside it pops. Clear the board.
star-pop-prompt-rainbow = A rainbow joins any colour, but only once. Give it to the tiles that need it.
star-pop-prompt-gem = A gem leaves when it reaches the floor. Pop what it stands on, and clear the board.
star-pop-lesson-boosters = Rockets and bombs
star-pop-lesson-boosters-idea = A rocket or a bomb goes off when you choose it, and takes tiles of any colour. Save it for those that have no group.
star-pop-prompt-rocket = This rocket takes its whole row. Clear the board.
star-pop-prompt-column-rocket = This rocket takes its whole column. Clear the board.
star-pop-prompt-bomb = A bomb takes the tiles around it. Clear the board.
star-pop-lesson-missions = Missions
star-pop-lesson-missions-idea = A mission comes before points, and moves are few. Find the move that does it, and work back to what that move needs.
star-pop-prompt-mission = Do the mission before the moves run out.
