## The calendar

calendar-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
calendar-weekdays = Mon Tue Wed Thu Fri Sat Sun
daily-share = { $percent }% of the solver's { $solver }
daily-judging = The solver is playing it…
daily-unplayed = Not finished yet
daily-copy = Copy result
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-solver = Crown

## Statistics and achievements

statistics = Achievements
total-games = Boards played
total-wins = Won
total-moves = Moves made
total-stars = Stars
total-days = Daily boards
achieved = Achievement: { $name } ({ $medal })
feat-wins = Steady hand
feat-wins-why = Win { $count } boards without help
feat-perfect = Perfectionist
feat-perfect-why = Three stars on { $count ->
        [one] a level
       *[other] { $count } levels
    } without help
feat-alone = Self-taught
feat-alone-why = Three stars on { $count ->
        [one] a level
       *[other] { $count } levels
    } with the coach off too
feat-golden = Golden days
feat-golden-why = Earn gold on { $count ->
        [one] a daily board
       *[other] { $count } daily boards
    }
feat-solver = Giant killer
feat-solver-why = Match the solver on { $count ->
        [one] a daily board
       *[other] { $count } daily boards
    }
feat-streak = Regular
feat-streak-why = Finish the daily board { $count } days running
daily-of = { daily } · { $day }
daily-par = The solver needs { $solver }
daily-attempt = Attempt { $attempt }
daily-with-help = With help
daily-unaided = No help

## How a game counts

practice = Practice
counts-ranked = First attempt. Help or a restart ends its ranking.
counts-practice = Practice · attempt { $attempt }
counts-with-help = With help
counts-not = No record: not all your own moves
why-practice = Attempt { $attempt } is practice. Only the first is ranked.
why-with-help = With help: this board had a hint, a review or the solver within a day.
why-not-counted = No record: the solver or a friend made some of the moves.
take-help = Take the help
give-up = Give it up
warning-help-day = For 24 hours every attempt at this board will count as helped, and can earn gold at most.
warning-help-after-day = Your result stands. For 24 hours any further attempt at this board will count as helped, and can earn gold at most.
warning-help-run = The whole run will count as helped.
warning-solver-run = If the solver moves, the rest of this run counts for nothing.
warning-help-timed = With help this solve counts as not finished in your averages.
warning-restart-day = Only the first attempt at a day's board is ranked. The next can still earn a medal.
warning-give-up-timed = This solve will count as not finished in your averages.
warning-discard = Your unfinished game of “{ $title }” will be gone for good.
warning-discard-timed = { warning-discard } { warning-give-up-timed }
warning-delete-game = The moves of this game of “{ $title }” will be gone for good. What it earned stays.
