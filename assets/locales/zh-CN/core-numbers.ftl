## Stages

numbers-stage-place = { $a } 归位
numbers-stage-place-aim = 把 { $a } 送到它的位置。
numbers-stage-park = { $a } 等候
numbers-stage-park-aim = 先把 { $a } 停在 { $partner } 的位置上。
numbers-stage-line-up = { $b } 排队
numbers-stage-line-up-beside-aim = { $a } 不动，把 { $b } 送到它的右边。
numbers-stage-line-up-under-aim = { $a } 不动，把 { $b } 送到它的下面。
numbers-stage-line-up-left-aim = { $a } 不动，把 { $b } 送到它的左边。
numbers-stage-line-up-over-aim = { $a } 不动，把 { $b } 送到它的上面。
numbers-stage-untangle = { $partner } 脱困
numbers-stage-untangle-aim = { $partner } 会被 { $a } 堵在里面。先把 { $partner } 带远一些，再把 { $a } 停到 { $partner } 的位置。
numbers-stage-turn = { $a }、{ $b } 转入
numbers-stage-turn-aim = 把空格绕到 { $a } 的位置，先滑入 { $a }，再让 { $b } 跟进。
numbers-stage-circle = 最后三个
numbers-stage-circle-aim = 让最后三个数字转圈，直到排好。
numbers-stage-row-aim = 排好第 { $row } 行。
numbers-stage-row = 第 { $row } 行
numbers-stage-finish = 收尾
numbers-stage-finish-aim = 把剩下的数字排好。

## Moves, and why they are made

numbers-reason-nearer-to-waiting = { $number } 离等候的位置更近了。
numbers-reason-gives-way = { $number } 先让一让。
numbers-reason-gap-round = 把空格绕过去，好让 { $next } 滑动。
numbers-reason-home = { $number } 滑进自己的位置。
numbers-reason-nearer = { $number } 离自己的位置更近了。
numbers-way = 向{ $way }

## Lessons and training

numbers-lesson-lead-a-tile = 带着一个数字走
numbers-lesson-lead-a-tile-idea = 数字只能滑进空格。把空格绕到它的前面，滑一步，再绕，再滑。
numbers-lesson-end-of-a-row = 一行的最后两个
numbers-lesson-end-of-a-row-idea = 一行的最后一个数字没法单独放进去。先把它前面的数字停在角上，让它在下面排队，再一起转进去。
numbers-lesson-shut-in = 被困在角上
numbers-lesson-shut-in-idea = 有时最后一个数字被堵在等候的数字旁边。先把它带远一些，再重新排队。
numbers-lesson-last-two-rows = 最后两行
numbers-lesson-last-two-rows-idea = 最后两行从左到右一列一列地排。每一列的做法，就是把一行末尾的做法横过来。
numbers-lesson-swapped-column = 上下颠倒的一列
numbers-lesson-swapped-column-idea = 上面的数字可能被堵在等候的数字下面。先把它送到两列之外，再重新排队。
numbers-lesson-last-three = 最后三个
numbers-lesson-last-three-idea = 最后三个数字绕圈的顺序一定是对的，只要转到位就行。
numbers-lesson-whole-eight = 完整的 3×3
numbers-lesson-whole-eight-idea = 先排一行，再排一列，最后转三个。
numbers-lesson-whole-fifteen = 完整的 4×4
numbers-lesson-whole-fifteen-idea = 棋盘再大也没有新招，只是多排几行。
numbers-prompt-pair = 把 { $a } 和 { $b } 送到它们的位置。
numbers-prompt-last-rows = 一列一列地排好最后两行。
numbers-prompt-alone = 这一盘自己来还原。
numbers-prompt-steps = 用 { $steps } 步还原。
numbers-stage-place-both-aim = 把 { $a } 和 { $b } 送到各自的位置。
