## Colours

colour-red = 红
colour-yellow = 黄
colour-green = 绿
colour-blue = 蓝
colour-purple = 紫
colour-pink = 粉
colour-cyan = 青
colour-brown = 棕
colour-white = 白

## Moves

star-pop-move-pop = { $tiles } 颗{ $colour }星
star-pop-move-bomb = 炸弹
star-pop-move-rocket = 火箭
star-pop-move-hammer = 锤子
star-pop-move-brush = 刷子
star-pop-move-shuffle = 重排
star-pop-move-points = +{ $points }

## Stages

star-pop-stage-peak = 连消 { $tiles } 颗{ $colour }星
star-pop-stage-peak-aim = 一次消去 { $tiles } 颗{ $colour }星。
star-pop-stage-clear-board = 清盘
star-pop-stage-clear-board-aim = 消去所有星星。
star-pop-stage-ending = 收官
star-pop-stage-ending-aim = 消到只剩 { $left } 颗。

## Why a move is made

star-pop-reason-clears = 这一步就清盘了。
star-pop-reason-joins = 这样标出的 { $tiles } 颗{ $colour }星就连成一片。
star-pop-reason-takes-all = { $colour }星一次消光。
star-pop-reason-peak = 再走 { $moves } 步，标出的 { $tiles } 颗{ $colour }星就能一次消掉。
star-pop-reason-clearable = 之后仍能清盘。
star-pop-reason-ending = 照此走完，剩 { $left } 颗。

## What a move does for a mission

star-pop-reason-prepares = 这是在为标出的星星做准备：再走 { $moves } 步消掉它们，就能{ $gains }。
star-pop-reason-gains = 这一步能{ $gains }。
star-pop-between-gains = ，
star-pop-gain-stones = 敲碎 { $count } 块石头
star-pop-gain-gems = 收下 { $count } 颗宝石
star-pop-gain-colour = 消去 { $count } 颗{ $colour }星
star-pop-gain-group = 一次消去 { $size } 颗

## Lessons and training

star-pop-lesson-joining = 连成一片
star-pop-lesson-joining-idea = 先消掉夹在中间的星星。上面的落下来，空列并拢，同色的两片就连成了一片。
star-pop-lesson-saving = 攒一种颜色
star-pop-lesson-saving-idea = 两次各消 4 颗得 32 分，一次消 8 颗得 64 分。所以最多的那种颜色先别动，攒成一片再消。
star-pop-lesson-ending = 算好收官
star-pop-lesson-ending-idea = 清盘奖励 2000 分。快结束时，先数一数每种颜色：只剩一颗，就再也消不掉了。
star-pop-prompt-joining = 有些星星落了单。让它们和同色的连起来，把棋盘消光。
star-pop-prompt-saving = 先留着红星。把它们一次消光，还要清盘。
star-pop-prompt-ending = 最大的一片是陷阱：消了它，这种颜色就只剩一颗。请把棋盘消光。
star-pop-prompt-training = 把这个残局消光。
star-pop-reason-completes = 这一步能{ $gains }，任务就完成了。

## Lessons on special tiles and missions

star-pop-lesson-special-tiles = 石头、彩虹和宝石
star-pop-lesson-special-tiles-idea = 这三种都不能直接点掉，要靠消掉它们旁边或下面的星星。
star-pop-prompt-stone = 紧挨着石头的星星消掉时，石头就会碎。清空棋盘。
star-pop-prompt-rainbow = 彩虹可以当任何颜色，但只能用一次。把它留给最需要的星星。
star-pop-prompt-gem = 宝石落到最底下就会被收走。消掉它脚下的星星，再清空棋盘。
star-pop-lesson-boosters = 火箭和炸弹
star-pop-lesson-boosters-idea = 点一下火箭或炸弹就会引爆，什么颜色都能带走。把它留给落单的星星。
star-pop-prompt-rocket = 这枚火箭会清掉整行。清空棋盘。
star-pop-prompt-column-rocket = 这枚火箭会清掉整列。清空棋盘。
star-pop-prompt-bomb = 炸弹会炸掉周围的星星。清空棋盘。
star-pop-lesson-missions = 任务
star-pop-lesson-missions-idea = 任务比分数要紧，步数又有限。先找出完成任务的那一步，再倒推它需要什么。
star-pop-prompt-mission = 在步数用完之前完成任务。
