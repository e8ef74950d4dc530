## Hints

hint-piece = Move the piece ringed in gold: { $piece }.
hint-move = { $piece } { $way }. { $reason }
hint-last = { $piece } { $way }. That completes the stage.

## Exercises

manner-watch = Watch
manner-guided = Follow the marks
manner-try = Your turn
manner-alone = On your own
next-move = Next move
skip = Skip
take-it-back = Take it back
lost-clear = Now it can no longer be cleared.
lost-keep = That loses something too.
none-as-good = That was no better, so it is taken back. Try another move.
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
finished-games = Games
no-finished-games = Each game that you finish is kept here, to be reviewed.
cannot-review = That game cannot be replayed: { $cause }
stage-and-rest = Stage { $number } of { $count } · { $rest } to go
detour-helped = You left the way at move { $first }, and then took a hint. That cost { $cost }.
lost-here = Lost
with-the-better = Look at the better move. { $reason }
you-played = You played
better-move = Better
can-end-with = leads to
cannot-win = cannot win
moves-later = { $moves ->
        [one] then
       *[other] { $moves } moves on
    }
try-from-here = Try it from here
coach-here = Coach (counts as help)
setting-hints = Hints
setting-hints-0 = By the method
setting-hints-1 = Shortest way
setting-rating = Training rating
setting-rating-0 = Shown
setting-rating-1 = Hidden
moves-to-picture = { $count ->
        [one] 1 move to this picture
       *[other] { $count } moves to this picture
    }
