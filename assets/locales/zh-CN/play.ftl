## A puzzle's menu

play = 开始游戏
levels = 选择关卡
daily = 每日一局
streak = { $days ->
        [0] 还没开始连续
       *[other] 已连续 { $days } 天
    }
editor = 关卡编辑器
records = 成绩榜
how-to-play = 玩法说明
common-keys = { $device ->
        [touch] { "" }
        [pad] { "" }
       *[keys] Ctrl+C、Ctrl+V 分享 · Ctrl+O 打开
    }

## Levels

my-levels = 我的关卡
no-own-levels = 这里还是空的。可以用编辑器做一关，把关卡文件拖进窗口，或者放到 { $folder }
level-of = { $pack } · 第 { $number }/{ $count } 关
best-result = 最佳 { $result }
own-board = 自定义棋盘
shared-game = 分享的对局

## During a game

hint = 提示
undo = 撤销
redo = 恢复
restart = 重来
menu = 菜单
stop-solver = 停止演示
time = 用时
your-best = 个人最佳
thinking = 思考中……
unsolvable = 这个棋盘无解。
none-found = 暂时还没有找到解法。
set-aside = 之前那局已留在“未完成的对局”里。

## At its end

retry = 再试一次
review = 复盘
next-level = 下一关
next-board = 下一盘
new-board = 新的一局
back-to-editor = 回到编辑器
new-best = 个人最佳成绩
record-rank = 个人成绩第 { $rank } 名

## Paused

paused = 已暂停
resume = 继续
edit-board = 编辑此棋盘
share = 分享
share-why = 朋友按 Ctrl+V 即可打开。
copy-board = 复制分享码
copy-game = 复制整局走法
copy-text = 复制为棋盘文本
copy-as = 复制为 { $notation }

## Records

no-records = 完成一局后，成绩会出现在这里。
date = 日期
help-used = 辅助
help-none = 无
help-hints = 提示
help-both = 教练、提示

## Editor

width = 宽度
height = 高度
clear-board = 清空
test-play = 试玩
copy-code = 复制分享码
save = 保存
draft-invalid = 棋盘无效：{ $cause }。
draft-over = 这个局面现在还没有可走的棋。
name-level = 给关卡起个名字
name-why = 中英文均可，将保存到“我的关卡”。
name-again = 可以保留“{ $name }”、另存为新关卡，也可以直接覆盖它。
untitled = 未命名
saved-to-my-levels = 已保存到“我的关卡”。

open-file = 打开…
no-file-chosen = 没有选择文件。也可以粘贴棋盘，或把文件拖到窗口里。
takes-no-files = 这个游戏不能打开文件
under-way = 进行中
unfinished-games = 未完成的对局
no-unfinished-games = 所有对局都已完成。
game-so-far = { $moves } 步 · { $time }
game-set-aside = { game-so-far } · 已暂存
discard = 丢弃
too-many-undone = 撤销的步数多于走过的步数
no-such-level = 没有“{ $id }”这一关。

## For a puzzle that has no text of its own, such as `klotski-tally`.

default-blurb = 一款益智游戏。
default-keys = { $device ->
        [touch] 轻点棋盘。
        [pad] 用摇杆和 { $confirm } 键。
       *[keys] 用鼠标点击，或用方向键和{ $confirm }。
    }
default-first-tip = { default-keys }
default-unsolvable = { unsolvable }
default-tally = 步数
default-solved = 完成！
default-aim = ★★★ { $third }
default-outlook = 仍可达到
default-cost = 损失 { $shown }
default-line-ends = 这条路线的结果是 { $result }。
default-draft-proven = 最佳结果是 { $result }。
default-draft-found = 目前找到的最好结果是 { $result }。
default-draft-unjudged = 棋盘有效，但还没有找到解法。
leave = 离开
paused-game = { $title } · 已走 { $moves } 步
next-star-at = 最少 { $par } 步。{ $most } 步以内可得 { $stars } 星。
shared-level = 朋友分享的关卡
keep-level = 存入“我的关卡”
setting-clock = 计时
setting-clock-0 = 显示
setting-clock-1 = 结束时才显示
