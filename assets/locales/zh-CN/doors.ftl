
## A puzzle's home

door-levels = 关卡
door-daily = 每日一局
door-free = 自由模式
door-learn = 学一学
door-solve = 帮我解
door-progress = 我的战绩
wins-this-week = { $wins ->
        [0] 对局与进步曲线
       *[other] 本周赢了 { $wins } 局
    }
more-under-way = { $count ->
        [0] 未完成的对局
       *[other] 另有 { $count } 局未完成
    }
so-far-of = { $result } / { $mark }
so-far-and-par = 已走 { $cost } · 最少 { $par }
lessons-start = 从这里开始
level-count = { $count } 关

## Daily

daily-ready = 等你来玩
daily-done = 已完成
days-and-state = { $days } 天 · { $state }
streak-today = 今天玩一局，就是 { $days } 天
streak-tomorrow = 明天再来，就是 { $days } 天
streak-longest = 最长
daily-play-today = 开始今天的一局
daily-again = 再玩一次
daily-finish = 完成
daily-solver = 求解器的成绩
daily-marks = 银牌 { $silver } · 金牌 { $gold } · 王冠 { $crown }
daily-how-it-counts = 第一次的成绩参加排名；不用帮助才能得王冠。
back-to-daily = 回到每日一局
date-short = { $month }月{ $day }日
date-long = { $date } 周{ $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }

## Learn

next-lesson-is = 下一课：{ $title }
rating = 等级分
train = 开始训练
training-why = 适合你水平的小题。独立解出一题，等级分就会上升，题目也随之变难。
training-why-unrated = 适合你水平的小题，越做越难。
training-tally = 做了 { $count } 题，解出 { $solved } 题
training-rules-unrated = 走错、看提示或跳过，都算没做出。
missed = 错题本
missed-why = 点一题再试一次，解出后就会移走。
none-missed = 没做出的题会留在这里，随时可以再试。
missed-number = 第 { $number } 道错题

## Progress

overview = 总览
no-trend = 完成一局，这里就会画出你的进步曲线。
no-unaided-games = 不用帮助完成的对局会画在这里。
trend-hundredths = 你的用时
trend-score = 你的得分
trend-moves = 你的步数
trend-percent = 离最高标准有多近
trend-legend = 每个点是一局不用帮助的对局，曲线是最近 { $span } 局的平均。
spoken-trend = 成绩曲线
best-time = 最快用时
average-of = { $span } 局平均
better-this-week = 本周进步 { $by }
worse-this-week = 本周退步 { $by }
not-finished = 未完成
splits = 分段用时
splits-why = 最近几局的平均
practise-split = 练一练：{ $name }
split-prompt = { $name }。你在对局里用了 { $time } 秒。
done-in-time = 完成！用时 { $time }，走了 { $steps } 步。
all-games = 全部对局
outcome-any = 不限结果
outcome-won = 赢了的
outcome-lost = 没赢的
outcome-unaided = 没用帮助的
no-such-games = 没有符合条件的对局。
save-spreadsheet = 导出 CSV
column-board = 棋盘
column-result = 成绩
column-seconds = 秒数
column-moves = 走子数
column-won = 获胜
column-attempt = 第几次
