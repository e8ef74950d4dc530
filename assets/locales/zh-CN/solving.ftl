
## Entering a board

default-door-solve = 摆出你的棋局
default-entry-over = 这个局面已经不用解了。
default-entry-tip = { "" }
entry-ready = 和你的棋盘核对一下，再点“求解”。
entry-check = { $count ->
        [0] 请对照图片检查。可以改格子，也可以拖动四角。
       *[other] 圈出的 { $count } 格拿不准。可以改格子，也可以拖动四角。
    }
entry-reading = 正在识别图片…
entry-not-found = 请把四角拖到棋盘上：{ $cause }。
entry-solve = 求解
entry-open = 从图片识别
entry-paste = 粘贴
entry-gap = 空格
entry-columns = { $count } 列
entry-rows = { $count } 行
the-picture = 图片
which-picture = 选一种玩法，图片就按它来识别。
takes-no-pictures = 这里的玩法都不能从图片识别。

## Following the answer

show-way = 教我怎么走
way-title = 跟着走
way-next = 下一步
way-back = 上一步
way-key = 按 { $key } 走下一步
move-of = 第 { $number } 步，共 { $count } 步
stage-named = 第 { $number } / { $count } 段：{ $title }
default-way-move = { $piece }{ $way }
default-way-done = 解开了！
way-marked-move = 按标记走一步。
way-astray = 你那边走岔了？在这里照着走一步，就会重新找路。
way-by-method = 逐行复原
way-shortest = 步数最少
way-better = 找到了更好的走法，相差 { $gain }。
way-better-later = 这一段之后的走法有了改进，相差 { $gain }。
line-proven = 已证明最优
line-found = 目前最好
line-by-method = 按方法走
all-moves = 全部走法
