## What every puzzle has

numbers = 数字华容道
numbers-blurb = 滑动数字块，争分夺秒排好顺序。
numbers-first-tip = { $device ->
        [touch] 轻点与空格同行或同列的数字，把数字按顺序排好。
        [pad] 推动摇杆滑动数字，把数字按顺序排好。
       *[keys] 点击与空格同行或同列的数字，或按方向键，把数字按顺序排好。
    }
numbers-lesson-1 = 把数字从左到右、从上到下排好，空格留在最后。归位的数字块会变成碧玉色。
numbers-lesson-2 = 点击或拖动与空格同行或同列的数字，中间的数字会一起滑动。每滑动一块算一步，第一次滑动时开始计时。
numbers-lesson-3 = 一行一行地还原。每行最后两个数字要先排好队，再一起转进去。课程里有完整的方法。
numbers-keys = { $device ->
        [touch] { "" }
        [pad] 摇杆：把数字朝这个方向滑进空格
       *[keys] 方向键：把数字朝这个方向滑进空格
    }
numbers-tally = 步数
numbers-aim = 最少 { $third } 步
numbers-outlook = 最少还需
numbers-solved = 还原成功！
numbers-cost = { $shown } 步
numbers-line-ends = 照这样走，一共 { $result } 步还原。
numbers-course = 学会逐行还原，多大的棋盘都能解。

## The panel

numbers-to-go-found = 还需（已知最少）
numbers-helped = 这一步在最短路线上。
numbers-longer = 这一步比最短路线多绕了 { $cost } 步。
numbers-unsolvable = 这个棋盘怎么滑都无法还原：有两个数字被对调了。
numbers-perfect = 完美！
numbers-fastest = 最快纪录！
numbers-pace = 每秒步数
numbers-average = { $span } 次平均
numbers-best-time = 最快用时

## Shuffled boards

numbers-shuffled = 随机 { $size }
numbers-against-clock = 计时挑战
numbers-sizes = 尺寸与成绩
numbers-sizes-range = 2×2 到 10×10
numbers-columns = 列数
numbers-rows = 行数
numbers-no-times = 不用提示还原一盘这个尺寸的棋盘，这里就会显示你的用时和平均成绩。
numbers-single = 单次
numbers-latest = 最近
numbers-best = 最佳

## Achievements

numbers-feat-tiles = 大局在握
numbers-feat-tiles-why = 还原一盘有 { $count } 个数字的随机棋盘。
numbers-feat-thrift = 惜步如金
numbers-feat-thrift-why = 还原一盘随机 4×4，比 180 步少用 { $count } 步。

## For screen readers

numbers-spoken-gap = 空格
numbers-spoken-cursor = 空格，{ $place }。可以滑动：{ $slides }

## Solves that were given up

numbers-not-finished = 未完成
numbers-gives-up = 换新局会放弃进行中的这一次，它将算作未完成。
