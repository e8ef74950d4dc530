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
star-pop-reason-joins = 让 { $tiles } 颗{ $colour }星连成一片。
star-pop-reason-takes-all = { $colour }星一次消光。
star-pop-reason-peak-and-clear = 之后能一次消去 { $tiles } 颗{ $colour }星，还能清盘。
star-pop-reason-peak = 之后能一次消去 { $tiles } 颗{ $colour }星。
star-pop-reason-clearable = 之后仍能清盘。
star-pop-reason-ending = 照此走完，剩 { $left } 颗。

## What a move does for a mission

star-pop-reason-prepares = 这一步先铺路，{ star-pop-reason-to-go }
star-pop-reason-gains = 这一步{ $gains }。{ star-pop-reason-to-go }
star-pop-reason-to-go = { $moves ->
        [0] 任务就完成了。
        [1] 再走一步就能完成任务。
       *[other] 再走 { $moves } 步就能完成任务。
    }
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
