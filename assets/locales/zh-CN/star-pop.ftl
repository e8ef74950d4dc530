## What every puzzle has

star-pop = 消灭星星
star-pop-blurb = 消除同色星星，越多分越高。
star-pop-first-tip = { $device ->
        [touch] 轻点相连的同色星星（至少两颗）。按住不放可以先看效果。
        [pad] 移到相连的同色星星上（至少两颗），按 { $confirm } 键。
       *[keys] 点击相连的同色星星（至少两颗），或用方向键和{ $confirm }。
    }
star-pop-lesson-1 = 边挨着边的同色星星是一片。点一下两颗以上的一片，就能消掉。
star-pop-lesson-2 = 上方的星星会落下，空出的列向左靠拢。无星可消时，游戏结束。
star-pop-lesson-3 = 一次消得越多，得分涨得越快，不妨攒一种颜色一次消掉。最后剩得越少，奖励越多。
star-pop-keys = { $device ->
        [touch] 按住星星可以先看效果，手指滑开就不会消除。
        [pad] 摇杆移动光标 · { $confirm } 键消除
       *[keys] 方向键移动光标 · { $confirm }消除 · 无尽模式中按 1、2、3 使用道具
    }
star-pop-tally = 得分
star-pop-aim = ★★★ { $third }
star-pop-outlook = 可达分数
star-pop-cost = { $shown } 分
star-pop-line-ends = 这样走，最终得 { $result } 分。
star-pop-draft-proven = 棋盘有效，最高可得 { $result } 分。
star-pop-draft-found = 棋盘有效，已知最高 { $result } 分。

## The panel

star-pop-left = 剩余星星
star-pop-moves-left = 剩余步数
star-pop-bonus = 结束奖励
star-pop-best-found = 已知最高可得
star-pop-best-proven = 最高可得
star-pop-clearable = 这一局可以全部消除。
star-pop-unclearable = 已经无法全部消除了。
star-pop-target = 目标 { $points }
star-pop-cleared = 全部消除！
star-pop-target-reached = 达成目标！
star-pop-run-over = 挑战结束
star-pop-out-of-moves = 步数用完了
star-pop-no-groups = 无法再消除

## Endless

star-pop-endless = 无尽模式
star-pop-endless-why = 一盘接一盘，目标分越来越高。消得漂亮还能赢道具。
star-pop-stage = 第 { $stage } 关 · PopStar 规则
star-pop-hammer-tip = 锤子：选一颗星星敲掉。
star-pop-brush-tip = 刷子：先选颜色，再选一颗星星改色。再点同一颜色可放下刷子。
star-pop-earn = 单盘 { $hammer } 分奖励锤子，{ $brush } 分奖励刷子，剩余不超过 { $tiles } 颗奖励重排。
star-pop-earned = 获得道具：{ $props }
star-pop-best-run = 最佳战绩
star-pop-new-best-run = 刷新纪录！
star-pop-unsolvable = 任务已经无法完成。
star-pop-hammer = 锤子
star-pop-brush = 刷子
star-pop-shuffle = 重排

## Free play

star-pop-free = 自由模式
star-pop-colours = 颜色数
star-pop-rules = 规则
star-pop-rules-classic = 经典规则
star-pop-rules-popstar = PopStar 规则
star-pop-rules-samegame = SameGame 规则
star-pop-rules-classic-why = 消除 n 颗得 n² 分。全部消除奖励 2,000 分，剩余不足十颗也有奖励。
star-pop-rules-popstar-why = 消除 n 颗得 5n² 分。剩余 r 颗奖励 2,000 − 20r² 分。
star-pop-rules-samegame-why = 消除 n 颗得 (n − 2)² 分。全部消除奖励 1,000 分。
star-pop-collapse = 靠拢方式
star-pop-collapse-columns = 整列靠拢
star-pop-collapse-rows = 逐行靠拢
star-pop-dealing = 生成方式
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
star-pop-paint-tip = 点击或拖动即可放上星星。按 1 到 9 选择颜色。
star-pop-erase-tip = 点击或划过星星即可擦除。

## The preview, and the words that fly

star-pop-tiles = { $tiles } 颗
star-pop-about-stone = 石头：消除紧挨它的星星即可击碎
star-pop-about-rainbow = 彩虹：可以并入任何颜色
star-pop-about-gem = 宝石：让它落到最底下
star-pop-leaves-row-rocket = 横向火箭
star-pop-leaves-column-rocket = 竖向火箭
star-pop-leaves-bomb = 炸弹
star-pop-chain = 连锁 ×{ $count }
star-pop-praise-0 = 不错！
star-pop-praise-1 = 漂亮！
star-pop-praise-2 = 太棒了！
star-pop-praise-3 = 星光灿烂！
star-pop-goal-met = 完成一项！
star-pop-stars-reached = { $stars ->
        [1] 一星达成！
        [2] 二星达成！
       *[other] 三星达成！
    }
star-pop-stage-begins = 第 { $stage } 关
star-pop-stage-clear = 第 { $stage } 关通过！

## The mission card and the ending

star-pop-mission = 任务
star-pop-mission-done = 任务完成！
star-pop-task-stones = 击碎石头
star-pop-task-gems = 收集宝石
star-pop-task-colour = 消除星星
star-pop-task-group = 一次消除
star-pop-task-clear = 全部清空
star-pop-task-score = 还差分数
star-pop-moves-of = 共 { $limit } 步
star-pop-bonus-now = 剩 { $tiles } 颗的奖励
star-pop-to-go = 还剩 { $tiles } 颗
star-pop-next-star = 再得 { $points } 分就多一颗星
star-pop-short = 还差：{ $list }
star-pop-and = 、
star-pop-short-stones = { $shown } 块石头
star-pop-short-gems = { $shown } 颗宝石
star-pop-short-colour = { $shown } 颗{ $colour }星星
star-pop-short-group = 一次消除 { $shown } 颗
star-pop-short-clear = 最后 { $shown } 颗
star-pop-short-score = { $shown } 分

## The map

star-pop-chapter = 第 { $number } 章
star-pop-finale = 压轴关
star-pop-up-next = 下一关

## Achievements

star-pop-feat-group = 超新星
star-pop-feat-group-why = 在至少四色的棋盘上，一次消除 { $count } 颗
star-pop-feat-cleared = 万里无云
star-pop-feat-cleared-why = 清空 { $count } 颗以上、至少四色的棋盘
star-pop-feat-chain = 连锁反应
star-pop-feat-chain-why = 一步引爆 { $count } 个火箭或炸弹
star-pop-feat-gems = 流星雨
star-pop-feat-gems-why = 一步收集 { $count } 颗宝石
star-pop-feat-spare = 游刃有余
star-pop-feat-spare-why = 完成任务时还剩 { $count } 步
star-pop-feat-stage = 星际远航
star-pop-feat-stage-why = 通过无尽模式第 { $count } 关

## Tiles

star-pop-colour-1 = 红色
star-pop-colour-2 = 黄色
star-pop-colour-3 = 绿色
star-pop-colour-4 = 蓝色
star-pop-colour-5 = 紫色
star-pop-colour-6 = 粉色
star-pop-colour-7 = 青色
star-pop-colour-8 = 棕色
star-pop-colour-9 = 白色
star-pop-tile-stone-tip = 消除紧挨着石头的星星，石头就会碎。
star-pop-tile-rainbow-tip = 彩虹可以当作任何颜色。
star-pop-tile-row-rocket-tip = 横向火箭打掉整行，还能飞过空隙。
star-pop-tile-column-rocket-tip = 竖向火箭打掉整列。
star-pop-tile-bomb-tip = 炸弹会炸掉两格之内的一切。
star-pop-tile-gem-tip = 宝石落到最底下就能收走，按十连消计分。

## Missions

star-pop-mission-open = 任务还能完成。
star-pop-mission-met = 任务完成！接下来冲高分吧。
star-pop-mission-lost = 任务已经无法完成。{ star-pop-way-back }
star-pop-mission-doubtful = 我找不到完成任务的办法了。{ star-pop-way-back }
star-pop-way-back = { $moves ->
        [0] 撤销几步，或者重来吧。
       *[other] 撤销 { $moves } 步就还有机会。
    }
star-pop-draft-unjudged = 还没找到完成任务的办法。

## Saving a run

star-pop-rescue-title = 还有机会！
star-pop-rescue = 没有可消除的星星了，还差 { $points } 分。用一个道具继续吧。

## Special tiles in free play and the editor

star-pop-specials = 特殊方块
star-pop-sprinkle-plain = 无
star-pop-sprinkle-stones = 石头
star-pop-sprinkle-rainbows = 彩虹
star-pop-sprinkle-explosives = 火箭和炸弹
star-pop-sprinkle-gems = 宝石
star-pop-sprinkle-everything = 全都有
star-pop-boosters = 连消奖励
star-pop-boosters-on = 留下火箭炸弹
star-pop-boosters-off = 关
star-pop-with-boosters = 连消奖励：开
star-pop-no-boosters = 连消奖励：关
star-pop-ask = { $goals ->
        [0] 任务…
       *[other] 任务（{ $goals }）…
    }
star-pop-ask-off = 无
star-pop-ask-all = 全部
star-pop-ask-stones = 石头：{ $count }
star-pop-ask-gems = 宝石：{ $count }
star-pop-ask-colour = 颜色：{ $colour }
star-pop-ask-tiles = 数量：{ $count }
star-pop-ask-group = 连消：{ $count }
star-pop-ask-score = 分数：{ $count }
star-pop-ask-clear = 清空：{ $count }
star-pop-ask-done = 完成

## For screen readers

star-pop-spoken-stone = 石头
star-pop-spoken-rainbow = 彩虹
star-pop-spoken-gem = 宝石
star-pop-spoken-group = { $name }，{ $tiles } 颗相连，{ $points } 分
star-pop-spoken-blast = { $name }，击中 { $tiles } 格，{ $points } 分
star-pop-spoken-goal = 还差{ $lack }

## The day's medals

star-pop-lesson-4 = 旁边的星星消掉时，石头会碎；彩虹可以当任何颜色；宝石落到底就被收走；火箭和炸弹点一下就引爆。
star-pop-lesson-5 = 有些关卡要在限定步数内完成任务，完成之后才算星级。
star-pop-lesson-6 = 无尽模式里可以赢得道具：锤子敲掉一颗，刷子改一颗的颜色，洗牌打乱全部。
star-pop-new-run = 开始闯关
star-pop-best-stage = { $stage ->
        [0] 还有自由模式
       *[other] 最高第 { $stage } 关
    }
star-pop-at-once = 一次 { $tiles } 颗
star-pop-target-open = 目标分还够得着。
star-pop-target-doubtful = 目前最好的走法离目标还差 { $short } 分。
star-pop-board-rule = { $size }，{ $colours } 色
star-pop-points-rule = 两颗 { $pair } 分，五颗 { $five } 分
star-pop-bonus-rule = 剩 { $most } 颗以内
star-pop-draft-blank = 选一种颜色画几颗星星，或者点“随机填满”。
star-pop-draft-floating = 有星星悬在空中。把下面补上，或者让它们落下。

## Solve my puzzle

star-pop-door-solve = 粘贴一张截图
star-pop-entry-begin = 粘贴或打开一张截图；也可以选颜色，自己画出棋盘。
star-pop-entry-holes = 星星下面还有 { $count } 格空着。
star-pop-entry-over = 这个棋盘上已经没有能消的星星了。
star-pop-entry-tip = { $device ->
        [keys] 也可以用数字键逐行输入颜色，0 表示空格。
       *[other] 划过几格，就能一起涂上。
    }
star-pop-five-score = 五颗得分
star-pop-way-move = 消掉标出的 { $piece }
star-pop-way-done = 结束了，共 { $result } 分。
