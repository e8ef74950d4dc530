## Hints

stage-of = Stage { $number } of { $count }
moves-to-picture = { $count ->
        [one] 1 move to this picture
       *[other] { $count } moves to this picture
    }
hint-piece = Next to move: { $piece }.
hint-move = { $piece } { $way }. { $reason }
hint-last = { $piece } { $way }. That completes the picture.
hints-by-method = Hints: by method
hints-shortest = Hints: shortest

## Exercises

manner-watch = Watch
manner-guided = Follow the marks
manner-try = Your turn
manner-alone = On your own
reach-this = Reach this position
next-move = Next move
skip = Skip
take-it-back = Take it back
lost-clear = Now it can no longer be cleared.
lost-keep = That loses something too. Try another move.
none-as-good = Nothing as good was found after that. Try another move.
lost-aim = Now the aim is out of reach.
keep-going = That is the right piece, but not yet the right place.
way-unknown = No way on was found from here. Go back a move.
done-watching = That is how it goes.
done-well = Well done!
done-the-long-way = Done, in { $spent } moves. It can be done in { $shown }.
done-with-help = Done! It counts only without a hint or a dead end.
done-better = Yes! That is a better move.

## Lessons

lessons = Lessons
lessons-done = { $count ->
        [0] start here
       *[other] { $count } done
    }
next-lesson = Next lesson
default-course = Each idea is shown, and then you try it.

## Training

training = Training
training-title = Training · { $rating }
training-rules = This position is rated { $rating }. A wrong move, a hint or a skip counts as a miss.
training-repeat = You missed this one before. It does not change your rating now.
next-exercise = Next position
no-exercise = No position could be made for training.

## Study and review

study-solution = Study the solution
my-game = My game
the-solution = Solution
the-better-line = Better line
result-and-best = { $result } · best { $best }
to-go = To go
analysing = Analysing position { $done } of { $count }
study-keys = Step through the moves while the solver looks them over.
no-mistakes = No better line was found. Well played!
no-sure-mistakes = No clear mistake: what was lost is within the search's own error.
detours-cost = { $count ->
        [one] One detour cost { $cost }.
       *[other] { $count } detours cost { $cost } in all.
    }
mistakes-cost = { $count ->
        [one] One clear mistake cost { $cost }.
       *[other] { $count } clear mistakes cost { $cost } in all.
    }
detour-rejoined = You left the way at move { $first } and had made up the ground by move { $last }. That cost { $cost }.
detour-circled = Moves { $first } to { $last } went in a circle, back to the same position. That cost { $cost }.
detour-idle = Move { $first } brought you no closer. That cost { $cost }.
detour-open = You left the way at move { $first } and have not made up the ground. That has cost { $cost } so far.
detour-lost = After move { $first } the game could no longer be won.
mistake-cost = Move { $first } cost { $cost }.
better-achieves = { $said } There was a better one. { $reason }
next-detour = Next detour
next-mistake = Next mistake
next-one = Next
try-again = Try again
find-better = Find a better move than the one that you made here.
better-line = Show me
drill-stage = Drill this stage
next-stage = Next stage
take-over = Take over
save-sheet = Sheet…
finished-games = Past games
no-finished-games = Each game that you finish is kept here, to be reviewed.
cannot-review = That game cannot be replayed: { $cause }
training-rating = rating { $rating }
