## What every puzzle has

star-pop = 消灭星星
star-pop-blurb = 消除同色星星，越多分越高。
star-pop-first-tip = 点击两个以上相连的同色星星，或用方向键加空格。
star-pop-lesson-1 = 上下左右相连的同色星星算一组。点击两个以上的一组即可消除。
star-pop-lesson-2 = 上方的星星会落下，空出的列向左靠拢。没有可消除的组时游戏结束。
star-pop-lesson-3 = 得分随个数的平方增长，不妨攒一种颜色一次消掉。最后剩得越少，奖励越多。
star-pop-keys = 方向键或 WASD 移动光标 · 空格消除 · 无尽模式中按 1、2、3 使用道具
star-pop-tally = 得分
star-pop-aim = 目标 { $first }
star-pop-outlook = 可达分数
star-pop-cost = { $shown } 分
star-pop-line-ends = 这样走，最终得 { $result } 分。
star-pop-draft-proven = 棋盘有效，最高可得 { $result } 分。
star-pop-draft-found = 棋盘有效，已知最高 { $result } 分。

## The panel

star-pop-group = { $tiles } 颗 +{ $points }
star-pop-left = 剩余星星
star-pop-moves-left = 剩余步数
star-pop-bonus = 结束奖励
star-pop-best-found = 此后已知最高
star-pop-best-proven = 此后最高可得
star-pop-clearable = 这一局可以全部消除。
star-pop-unclearable = 已经无法全部消除了。
star-pop-target = 目标 { $points }
star-pop-next-star = { $stars } { $points } 分
star-pop-cleared = 全部消除！
star-pop-target-reached = 达成目标！
star-pop-run-over = 挑战结束
star-pop-out-of-moves = 步数用完了
star-pop-no-groups = 无法再消除

## Endless

star-pop-endless = 无尽模式
star-pop-endless-why = 带道具
star-pop-stage = 第 { $stage } 盘 · 消星规则
star-pop-hammer-tip = 锤子：选一颗星星敲掉。
star-pop-brush-tip = 刷子：先选颜色，再选一颗星星改色。再点同一颜色可放下刷子。
star-pop-earn = 单盘 { $hammer } 分奖励锤子，{ $brush } 分奖励刷子，剩余不超过 { $tiles } 颗奖励重排。
star-pop-earned = 获得道具：{ $props }
star-pop-hammer = 锤子
star-pop-brush = 刷子
star-pop-shuffle = 重排

## Free play

star-pop-free = 自由模式
star-pop-free-why = 大小规则任选
star-pop-colours = 颜色数
star-pop-rules = 规则
star-pop-rules-classic = 经典规则
star-pop-rules-popstar = 消星规则
star-pop-rules-samegame = 同色规则
star-pop-rules-classic-why = 消除 n 颗得 n² 分。全部消除奖励 2,000 分，剩余不足十颗也有奖励。
star-pop-rules-popstar-why = 消除 n 颗得 5n² 分。剩余 r 颗奖励 2,000 − 20r² 分。
star-pop-rules-samegame-why = 消除 n 颗得 (n − 2)² 分。全部消除奖励 1,000 分。
star-pop-collapse = 靠拢方式
star-pop-collapse-columns = 整列靠拢
star-pop-collapse-rows = 逐行靠拢
star-pop-dealing = 发牌
star-pop-deal-random = 完全随机
star-pop-deal-clearable = 保证可清空
star-pop-seed = 种子（可留空）
star-pop-bad-seed = “{ $typed }”不是有效的种子。请输入整数，或者留空。
star-pop-deal = { $rules } · 种子 { $seed }
star-pop-setting = { $size } · { $colours } 色 · { $rules } · { $kind ->
        [clearable] 保证可清空
       *[random] { $collapse }
    }

## The editor

star-pop-fill = 随机填满
star-pop-drop = 让星星落下
star-pop-limit = { $moves ->
        [0] 不限步数
       *[other] 限 { $moves } 步
    }
star-pop-paint-tip = 点击或拖动来涂上星星。按 1 到 9 选择颜色。
star-pop-erase-tip = 点击或划过星星即可擦除。
