## The calendar

calendar = Calendar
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
calendar-legend = { $percent ->
        [0] Finished
        [100] As good as the solver
       *[other] { $percent }% of the solver
    }
daily-share = { $percent }% of the solver's { $solver }
daily-judging = The solver is playing it…
daily-unplayed = Not finished yet
daily-with-hints = With hints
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
feat-wins-why = Win { $count } boards without a hint
feat-perfect = Perfectionist
feat-perfect-why = Three stars on { $count ->
        [one] a level
       *[other] { $count } levels
    } without a hint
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
