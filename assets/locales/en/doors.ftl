
## A puzzle's home

door-levels = Levels
door-daily = Daily
door-free = Free play
door-learn = Learn
door-solve = Solve my puzzle
door-progress = Progress
wins-this-week = { $wins ->
        [0] Your games and trend
        [one] 1 win this week
       *[other] { $wins } wins this week
    }
more-under-way = { $count ->
        [0] Unfinished games
       *[other] { $count } more under way
    }
so-far-of = { $result } of { $mark }
so-far-and-par = { $cost } · par { $par }
lessons-start = Start here
level-count = { $count ->
        [one] 1 level
       *[other] { $count } levels
    }

## Daily

daily-ready = Ready
daily-done = Done
days-and-state = { $days } · { $state }
streak-today = Play today to make it { $days }
streak-tomorrow = Come back tomorrow for { $days }
streak-longest = longest
daily-play-today = Play today's board
daily-again = Play again
daily-finish = Finish
daily-solver = The solver
daily-marks = Silver { $silver } · Gold { $gold } · Crown { $crown }
daily-how-it-counts = The first attempt is ranked. The crown is for a game without help.
back-to-daily = Back to Daily
date-short = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
date-long = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $date }

## Learn

next-lesson-is = Next: { $title }
rating = Rating
train = Train
training-why = Short positions at your level. The rating rises with each that you solve unaided, and picks harder ones as it does.
training-why-unrated = Short positions at your level, which get harder as you solve them.
training-tally = { $solved } of { $count } solved
training-rules-unrated = A wrong move, a hint or a skip counts as a miss.
missed = Missed positions
missed-why = Choose one to try it again. It goes once you have solved it.
none-missed = The positions that you miss wait here, to be tried again.
missed-number = Missed position { $number }

## Progress

overview = Overview
no-trend = Finish a game, and your trend begins here.
no-unaided-games = Games played without help are charted here.
trend-hundredths = Your times
trend-score = Your scores
trend-moves = Your moves
trend-percent = How near you came to the top mark
trend-legend = A dot for each game without help; the line is the average of { $span }.
spoken-trend = Chart of your results
best-time = Best time
average-of = Average of { $span }
better-this-week = { $by } better this week
worse-this-week = { $by } worse this week
not-finished = DNF
splits = Splits by stage
splits-why = The average of your latest games
practise-split = Practise: { $name }
split-prompt = { $name }. In your game this took { $time }.
done-in-time = Done in { $time }, with { $steps } steps.
all-games = All games
outcome-any = Any result
outcome-won = Won
outcome-lost = Not won
outcome-unaided = Without help
no-such-games = No game passes these filters.
save-spreadsheet = Save as CSV
column-board = Board
column-result = Result
column-seconds = Seconds
column-moves = Moves
column-won = Won
column-attempt = Attempt
