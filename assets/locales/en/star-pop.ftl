## What every puzzle has

star-pop = Star Pop
star-pop-blurb = Pop matching groups; the bigger, the better.
star-pop-first-tip = { $device ->
        [touch] Tap a group of two or more. Hold it first to see what it will do.
        [pad] Go to a group of two or more, and press { $confirm }.
       *[keys] Click a group of two or more, or use the arrows and { $confirm }.
    }
star-pop-lesson-1 = Tiles of one colour that touch by an edge are a group. { $device ->
        [touch] Tap
       *[other] Click
    } a group of two or more to pop it.
star-pop-lesson-2 = The tiles above fall, and empty columns close up to the left. The game ends when no group is left.
star-pop-lesson-3 = Points grow with the square of the group, so save one colour for one great pop. Leaving few tiles, or none, earns a bonus.
star-pop-keys = { $device ->
        [touch] Hold a tile to see what it will do, and slide off to spare it.
        [pad] The stick moves the cursor · { $confirm } pops
       *[keys] The arrows move the cursor · { $confirm } pops · 1, 2, 3 props in Endless
    }
star-pop-tally = Score
star-pop-aim = ★★★ { $third }
star-pop-outlook = Within reach
star-pop-cost = { $cost ->
        [one] 1 point
       *[other] { $shown } points
    }
star-pop-line-ends = This line ends on { $result } points.
star-pop-draft-proven = Valid. The best possible score is { $result }.
star-pop-draft-found = Valid. The best score found is { $result }.

## The panel

star-pop-left = Tiles left
star-pop-moves-left = Moves left
star-pop-bonus = End bonus
star-pop-best-found = Best found so far
star-pop-best-proven = Best possible
star-pop-clearable = This board can be cleared.
star-pop-unclearable = It can no longer be cleared.
star-pop-target = target { $points }
star-pop-cleared = Cleared!
star-pop-target-reached = Target reached!
star-pop-run-over = The run is over
star-pop-out-of-moves = Out of moves
star-pop-no-groups = No groups left

## Endless

star-pop-endless = Endless
star-pop-endless-why = Board after board, each with a higher target. Good pops earn props.
star-pop-stage = Stage { $stage } · Popstar rules
star-pop-hammer-tip = Hammer: choose one tile to remove.
star-pop-brush-tip = Brush: choose a colour, then a tile to repaint. The same colour again puts it down.
star-pop-earn = Earn a hammer with { $hammer } points on one board, a brush with { $brush }, and a shuffle by leaving { $tiles } tiles or fewer.
star-pop-earned = Earned for the next board: { $props }
star-pop-best-run = Your best run
star-pop-new-best-run = Best run yet!
star-pop-unsolvable = The mission can no longer be done.
star-pop-hammer = a hammer
star-pop-brush = a brush
star-pop-shuffle = a shuffle

## Free play

star-pop-free = Free play
star-pop-colours = Colours
star-pop-rules = Rules
star-pop-rules-classic = Classic rules
star-pop-rules-popstar = Popstar rules
star-pop-rules-samegame = SameGame
star-pop-rules-classic-why = A group of n scores n². Clearing the board earns 2,000, and leaving under ten tiles earns less.
star-pop-rules-popstar-why = A group of n scores 5n². Leaving r tiles earns 2,000 − 20r².
star-pop-rules-samegame-why = A group of n scores (n − 2)². Clearing the board earns 1,000.
star-pop-collapse = Closing up
star-pop-collapse-columns = By columns
star-pop-collapse-rows = By rows
star-pop-dealing = Deal
star-pop-deal-random = Random
star-pop-deal-clearable = Clearable
star-pop-seed = Seed (blank for any)
star-pop-bad-seed = “{ $typed }” is not a seed. Type a whole number, or leave it blank.
star-pop-deal = { $rules } · seed { $seed }
star-pop-setting = { $size } · { $colours } colours · { $rules } · { $kind ->
        [clearable] Clearable
       *[random] { $collapse }
    }

## The editor

star-pop-fill = Fill the gaps
star-pop-drop = Let tiles fall
star-pop-limit = { $moves ->
        [0] No move limit
       *[other] { $moves } moves
    }
star-pop-paint-tip = Click or draw to paint tiles. The keys 1 to 9 choose the colour.
star-pop-erase-tip = Click or draw over tiles to remove them.

## The preview, and the words that fly

star-pop-tiles = { $tiles ->
        [one] 1 tile
       *[other] { $tiles } tiles
    }
star-pop-about-stone = Stone: pop a group beside it
star-pop-about-rainbow = Rainbow: joins the colour you choose
star-pop-about-gem = Gem: bring it to the bottom
star-pop-leaves-row-rocket = Row rocket
star-pop-leaves-column-rocket = Column rocket
star-pop-leaves-bomb = Bomb
star-pop-chain = Chain ×{ $count }
star-pop-praise-0 = Nice!
star-pop-praise-1 = Great!
star-pop-praise-2 = Brilliant!
star-pop-praise-3 = Stellar!
star-pop-goal-met = Goal met!
star-pop-stars-reached = { $stars ->
        [1] First star!
        [2] Two stars!
       *[other] Three stars!
    }
star-pop-stage-begins = Stage { $stage }
star-pop-stage-clear = Stage { $stage } clear!

## The mission card and the ending

star-pop-mission = Mission
star-pop-mission-done = Mission complete!
star-pop-task-stones = to break
star-pop-task-gems = to bring down
star-pop-task-colour = to pop
star-pop-task-group = in one group
star-pop-task-clear = to clear
star-pop-task-score = points to go
star-pop-moves-of = of { $limit }
star-pop-bonus-now = Bonus with { $tiles } left
star-pop-to-go = { $tiles ->
        [one] 1 tile to go
       *[other] { $tiles } tiles to go
    }
star-pop-next-star = { $points } more for the next star
star-pop-short = Still needed: { $list }
star-pop-and = { ", " }
star-pop-short-stones = { $count ->
        [one] 1 stone
       *[other] { $shown } stones
    }
star-pop-short-gems = { $count ->
        [one] 1 gem
       *[other] { $shown } gems
    }
star-pop-short-colour = { $count ->
        [one] 1 { $colour } tile
       *[other] { $shown } { $colour } tiles
    }
star-pop-short-group = a group of { $shown }
star-pop-short-clear = { $count ->
        [one] the last tile
       *[other] the last { $shown } tiles
    }
star-pop-short-score = { $count ->
        [one] 1 point
       *[other] { $shown } points
    }

## The map

star-pop-chapter = Chapter { $number }
star-pop-finale = Finale
star-pop-up-next = Up next

## Achievements

star-pop-feat-group = Supernova
star-pop-feat-group-why = Pop { $count } at once, on a board of four colours or more
star-pop-feat-cleared = Clear skies
star-pop-feat-cleared-why = Clear a board of { $count } tiles and four colours or more
star-pop-feat-chain = Chain reaction
star-pop-feat-chain-why = Set off { $count } rockets and bombs in one move
star-pop-feat-gems = Meteor shower
star-pop-feat-gems-why = Bring down { $count } gems in one move
star-pop-feat-spare = Time to spare
star-pop-feat-spare-why = Complete a mission with { $count } moves left
star-pop-feat-stage = Voyager
star-pop-feat-stage-why = Clear stage { $count } of Endless

## Tiles

star-pop-colour-1 = Red
star-pop-colour-2 = Yellow
star-pop-colour-3 = Green
star-pop-colour-4 = Blue
star-pop-colour-5 = Purple
star-pop-colour-6 = Pink
star-pop-colour-7 = Cyan
star-pop-colour-8 = Brown
star-pop-colour-9 = White
star-pop-tile-stone-tip = A stone crumbles when a group that touches it pops.
star-pop-tile-rainbow-tip = A rainbow is part of the group of whichever colour is chosen.
star-pop-tile-row-rocket-tip = A row rocket hits its whole row, across gaps too.
star-pop-tile-column-rocket-tip = A column rocket hits its whole column.
star-pop-tile-bomb-tip = A bomb hits everything within two steps.
star-pop-tile-gem-tip = A gem leaves when it reaches the bottom, and scores as a group of ten.

## Missions

star-pop-mission-open = The mission can still be done.
star-pop-mission-met = Mission done! Now play for points.
star-pop-mission-lost = The mission can no longer be done. { star-pop-way-back }
star-pop-mission-doubtful = I see no way to do the mission. { star-pop-way-back }
star-pop-way-back = { $moves ->
        [0] Undo, or restart.
        [one] Undo one move.
       *[other] Undo { $moves } moves.
    }
star-pop-draft-unjudged = No way to do the mission has been found yet.

## Saving a run

star-pop-rescue-title = Save the run?
star-pop-rescue = No groups left, and { $points } points short. Use a prop to play on.

## Special tiles in free play and the editor

star-pop-specials = Special tiles
star-pop-sprinkle-plain = None
star-pop-sprinkle-stones = Stones
star-pop-sprinkle-rainbows = Rainbows
star-pop-sprinkle-explosives = Rockets, bombs
star-pop-sprinkle-gems = Gems
star-pop-sprinkle-everything = All kinds
star-pop-boosters = Boosters
star-pop-boosters-on = From big pops
star-pop-boosters-off = Off
star-pop-with-boosters = Boosters on
star-pop-no-boosters = Boosters off
star-pop-ask = { $goals ->
        [0] Mission…
       *[other] Mission ({ $goals })…
    }
star-pop-ask-off = –
star-pop-ask-all = all
star-pop-ask-stones = Stones: { $count }
star-pop-ask-gems = Gems: { $count }
star-pop-ask-colour = Pop: { $colour }
star-pop-ask-tiles = How many: { $count }
star-pop-ask-group = Group: { $count }
star-pop-ask-score = Score: { $count }
star-pop-ask-clear = Clear: { $count }
star-pop-ask-done = Done

## For screen readers

star-pop-spoken-stone = Stone
star-pop-spoken-rainbow = Rainbow
star-pop-spoken-gem = Gem
star-pop-spoken-group = { $name }, group of { $tiles }, { $points } points
star-pop-spoken-blast = { $name }, hits { $tiles }, { $points } points
star-pop-spoken-goal = To go: { $lack }

## The day's medals

star-pop-lesson-4 = A stone breaks when a group beside it pops. A rainbow joins any colour. A gem leaves at the floor. Choose a rocket or a bomb to set it off.
star-pop-lesson-5 = Some levels set a mission, within so many moves. Stars count only once it is done.
star-pop-lesson-6 = Endless earns you props. The hammer removes one tile, the brush repaints one, and the shuffle mixes them all.
star-pop-new-run = New run
star-pop-best-stage = { $stage ->
        [0] And free play
       *[other] Best: stage { $stage }
    }
star-pop-at-once = { $tiles } at once
star-pop-target-open = The target is still within reach.
star-pop-target-doubtful = The best way found ends { $short } short of the target.
star-pop-board-rule = { $size }, { $colours } colours
star-pop-points-rule = A pair { $pair }, five { $five }
star-pop-bonus-rule = Leave { $most } or fewer
star-pop-draft-blank = Choose a colour and paint some tiles, or press “Fill the gaps”.
star-pop-draft-floating = Some tiles are in the air. Paint under them, or let them fall.

## Solve my puzzle

star-pop-door-solve = Paste a screenshot
star-pop-entry-begin = Paste or open a screenshot, or choose a colour and paint the board.
star-pop-entry-holes = { $count ->
        [one] 1 cell under a tile is
       *[other] { $count } cells under tiles are
    } still empty.
star-pop-entry-over = No group is left to pop on this board.
star-pop-entry-tip = { $device ->
        [keys] Or type the colours as digits, row by row, with 0 for an empty cell.
       *[other] Draw over several cells to paint them all.
    }
star-pop-five-score = 5 tiles score
star-pop-way-move = { $piece ->
        [Bomb] Set off the marked bomb.
        [Rocket] Set off the marked rocket.
       *[other] Pop the { $piece } tiles that are marked.
    }
star-pop-way-done = Finished, with { $result } points.
