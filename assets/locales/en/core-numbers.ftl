## Stages

numbers-stage-place = Place { $a }
numbers-stage-place-aim = Bring { $a } to its place.
numbers-stage-park = Park { $a }
numbers-stage-park-aim = Park { $a } in the place of { $partner }.
numbers-stage-line-up = Line up { $b }
numbers-stage-line-up-beside-aim = Leave { $a } there, and bring { $b } to its right.
numbers-stage-line-up-under-aim = Leave { $a } there, and bring { $b } under it.
numbers-stage-line-up-left-aim = Leave { $a } there, and bring { $b } to its left.
numbers-stage-line-up-over-aim = Leave { $a } there, and bring { $b } above it.
numbers-stage-untangle = Free { $partner }
numbers-stage-untangle-aim = { $partner } would be shut in behind { $a }. Lead { $partner } well away, then park { $a } in the place of { $partner }.
numbers-stage-turn = Turn in { $a } and { $b }
numbers-stage-turn-aim = Bring the gap to the place of { $a }. Then slide { $a } in, and { $b } after it.
numbers-stage-circle = The last three
numbers-stage-circle-aim = Slide the last three round until they are in order.
numbers-stage-row-aim = Finish row { $row }.
numbers-stage-row = Row { $row }
numbers-stage-finish = The finish
numbers-stage-finish-aim = Put the rest in order.

## Moves, and why they are made

numbers-reason-nearer-to-waiting = { $number } comes nearer to where it is to wait.
numbers-reason-gives-way = { $number } gives way for now.
numbers-reason-gap-round = This brings the gap round for { $next }.
numbers-reason-home = { $number } slides into its place.
numbers-reason-nearer = { $number } comes nearer to its place.
numbers-way = { $way }

## Lessons and training

numbers-lesson-lead-a-tile = Leading a tile
numbers-lesson-lead-a-tile-idea = A tile moves only into the gap. Take the gap round to its front, slide it in, and repeat.
numbers-lesson-end-of-a-row = The end of a row
numbers-lesson-end-of-a-row-idea = The last tile of a row cannot go in alone. Park the one before it in the corner, line the last up below, and turn both in.
numbers-lesson-shut-in = Shut in at the corner
numbers-lesson-shut-in-idea = Sometimes the last tile is caught beside the parked one. Take it well away, and park again.
numbers-lesson-last-two-rows = The last two rows
numbers-lesson-last-two-rows-idea = The last two rows go column by column, from the left. Each column is the end of a row on its side.
numbers-lesson-swapped-column = A column upside down
numbers-lesson-swapped-column-idea = The upper tile may be caught under the parked one. Send it two columns away, and park again.
numbers-lesson-last-three = The last three
numbers-lesson-last-three-idea = The last three tiles are already in the right order round their square. Only turn them.
numbers-lesson-whole-eight = A whole 3×3
numbers-lesson-whole-eight-idea = One row, one column, and the last three.
numbers-lesson-whole-fifteen = A whole 4×4
numbers-lesson-whole-fifteen-idea = A larger board needs nothing new: only more rows.
numbers-prompt-pair = Bring { $a } and { $b } to their places.
numbers-prompt-last-rows = Finish the last two rows, column by column.
numbers-prompt-alone = Solve this one by yourself.
numbers-prompt-steps = Solve it in { $steps } steps.
numbers-stage-place-both-aim = Bring { $a } and { $b } to their places.
