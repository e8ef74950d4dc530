## The calendar

calendar = 日历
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
calendar-legend = { $percent ->
        [0] 完成
        [100] 追平电脑
       *[other] 电脑的 { $percent }%
    }
daily-share = 电脑成绩 { $solver }，达到 { $percent }%
daily-judging = 电脑正在解这一局…
daily-unplayed = 尚未完成
daily-with-hints = 用过提示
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
feat-wins-why = 不用提示，赢下 { $count } 局
feat-perfect = 精益求精
feat-perfect-why = 不用提示，{ $count } 关获得三星
feat-alone = 无师自通
feat-alone-why = 不用提示和教练，{ $count } 关获得三星
feat-golden = 金色时光
feat-golden-why = 每日一局获得 { $count } 枚金牌
feat-solver = 棋逢对手
feat-solver-why = 每日一局追平电脑 { $count } 次
feat-streak = 持之以恒
feat-streak-why = 连续 { $count } 天完成每日一局
