## Hints

hint-piece = 该走金框里的{ $piece }了。
hint-move = { $piece }{ $way }。{ $reason }
hint-last = { $piece }{ $way }，这一段就完成了。

## Exercises

manner-watch = 看示范
manner-guided = 跟着标记走
manner-try = 你来试试
manner-alone = 独立完成
next-move = 下一步
skip = 跳过
take-it-back = 退回一步
lost-clear = 这样就消不光了。
lost-keep = 这一步也绕远了。
none-as-good = 这一步也绕远了，已经退回。换一步试试。
lost-aim = 这样就达不到目标了。
keep-going = 棋子选对了，位置还不对。
way-unknown = 从这里没找到走法，退回一步吧。
done-watching = 就是这样走的。
done-well = 漂亮！
done-the-long-way = 完成了，用了 { $spent } 步。其实 { $shown } 步就够。
done-with-help = 完成了！不用提示、不走死路才算通过。
done-better = 对了！这一步更好。

## Lessons

lessons = 课程
next-lesson = 下一课
default-course = 每一招都先看示范，再自己练。

## Training

training = 训练
training-title = 训练 · 等级分 { $rating }
training-rules = 本题难度 { $rating }。走错、看提示或跳过都算做错。
training-repeat = 这道题你以前做错过，这次不计分。
next-exercise = 下一题
no-exercise = 没能生成训练题。

## Study and review

my-game = 我的走法
the-solution = 参考解法
the-better-line = 更好的走法
result-and-best = { $result } · 最佳 { $best }
to-go = 还需
analysing = 正在分析第 { $done }/{ $count } 个局面
study-keys = 求解器正在分析，可以先逐步查看。
no-mistakes = 没有找到更好的走法，漂亮！
no-sure-mistakes = 没有明显的失误，差距都在搜索的误差之内。
detours-cost = 走了 { $count } 段弯路，一共多用 { $cost }。
mistakes-cost = 有 { $count } 处明显失误，一共少拿 { $cost }。
detour-rejoined = 第 { $first } 步走岔了，到第 { $last } 步才追回来，多用了 { $cost }。
detour-circled = 第 { $first } 到 { $last } 步兜了个圈子，又回到原来的局面，多用了 { $cost }。
detour-idle = 第 { $first } 步没有进展，多用了 { $cost }。
detour-open = 第 { $first } 步走岔了，还没追回来，目前多用了 { $cost }。
detour-lost = 第 { $first } 步之后，这一局就过不了关了。
mistake-cost = 第 { $first } 步少拿了 { $cost }。
next-detour = 下一段弯路
next-mistake = 下一处失误
next-one = 下一处
try-again = 再试一次
find-better = 找一步比刚才更好的走法。
better-line = 看正解
drill-stage = 练这一段
next-stage = 下一段
take-over = 接着玩
save-sheet = 存图解…
finished-games = 对局
no-finished-games = 玩完的每一局都会留在这里，随时可以复盘。
cannot-review = 这一局无法回放：{ $cause }
stage-and-rest = 第 { $number } / { $count } 段 · 还差 { $rest } 步
detour-helped = 第 { $first } 步走岔了，后来看了提示，多花了 { $cost }。
lost-here = 败着
with-the-better = 更好的一步：{ $reason }
you-played = 你走的
better-move = 更好的
can-end-with = 最终可得
cannot-win = 无法过关
moves-later = { $moves ->
        [1] 下一步
       *[other] { $moves } 步之后
    }
try-from-here = 从这里再试
coach-here = 教练（算作帮助）
setting-hints = 提示
setting-hints-0 = 按方法
setting-hints-1 = 最短路线
setting-rating = 训练等级分
setting-rating-0 = 显示
setting-rating-1 = 隐藏
moves-to-picture = 还差 { $count } 步
