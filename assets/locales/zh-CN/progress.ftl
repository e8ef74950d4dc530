## The calendar

calendar-month = { $year }年{ $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
calendar-weekdays = 一 二 三 四 五 六 日
daily-share = 电脑成绩 { $solver }，达到 { $percent }%
daily-judging = 电脑正在解这一局…
daily-unplayed = 尚未完成
daily-copy = 复制成绩
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-solver = 王冠

## Statistics and achievements

statistics = 统计与成就
total-games = 已玩局数
total-wins = 获胜局数
total-moves = 总步数
total-stars = 关卡星数
total-days = 每日一局
achieved = 获得成就：{ $name }（{ $medal }）
feat-wins = 稳扎稳打
feat-wins-why = 不用帮助赢下 { $count } 局
feat-perfect = 精益求精
feat-perfect-why = 不用帮助，{ $count } 关获得三星
feat-alone = 无师自通
feat-alone-why = 不用帮助和教练，{ $count } 关获得三星
feat-golden = 金色时光
feat-golden-why = 每日一局获得 { $count } 枚金牌
feat-solver = 棋逢对手
feat-solver-why = 每日一局追平电脑 { $count } 次
feat-streak = 持之以恒
feat-streak-why = 连续 { $count } 天完成每日一局
daily-of = { daily } · { $day }
daily-par = 求解器只需 { $solver } 步
daily-attempt = 第 { $attempt } 次挑战
daily-with-help = 用过帮助
daily-unaided = 没用帮助

## How a game counts

practice = 练习
counts-ranked = 首次挑战：使用帮助或重新开始就不再排名
counts-practice = 练习 · 第 { $attempt } 次
counts-with-help = 用过帮助
counts-not = 不计成绩：并非全是自己走的
why-practice = 第 { $attempt } 次挑战算作练习，只有首次参与排名。
why-with-help = 用过帮助：这个棋盘一天内用过提示、复盘或求解器。
why-not-counted = 不计成绩：有些步是求解器或别人走的。
take-help = 使用帮助
give-up = 放弃
warning-help-day = 24 小时内，这个棋盘的每次挑战都算用过帮助，最多只能得金牌。
warning-help-after-day = 已有的成绩不变。24 小时内再挑战这个棋盘都算用过帮助，最多只能得金牌。
warning-help-run = 这一轮的全部成绩都会算作用过帮助。
warning-solver-run = 求解器一走，这一轮之后的成绩都不再计入。
warning-help-timed = 使用帮助后，这一次在平均成绩里算作未完成。
warning-restart-day = 每日一局只有首次挑战参与排名，之后的挑战仍可获得奖牌。
warning-give-up-timed = 这一次在平均成绩里会算作未完成。
warning-discard = 未完成的“{ $title }”将被永久删除。
warning-discard-timed = { warning-discard }{ warning-give-up-timed }
warning-delete-game = 这局“{ $title }”的走法将被永久删除，已获得的成绩不受影响。
