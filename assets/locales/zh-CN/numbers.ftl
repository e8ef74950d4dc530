## What every puzzle has

numbers = 数字华容道
numbers-blurb = 滑动数字块，争分夺秒排好顺序。
numbers-first-tip = { $device ->
        [touch] 轻点与空格同行或同列的数字，把数字按顺序排好。
        [pad] 推动摇杆滑动数字，把数字按顺序排好。
       *[keys] 点击与空格同行或同列的数字，或按方向键，把数字按顺序排好。
    }
numbers-lesson-1 = 把数字从左到右、从上到下排好，空格留在最后。归位的数字块会变成碧玉色。
numbers-lesson-2 = 点一下或拖动与空格同行、同列的数字，中间的会一起滑动。每滑一块算一步，第一步开始计时。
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

numbers-gives-up = 换新局会放弃进行中的这一次，它将算作未完成。
numbers-by-method = 这一步符合逐行复原的方法。
numbers-steps-and-pace = { $steps } 步 · 每秒 { $pace } 步
numbers-faster = 比原来的纪录快 { $by } 秒
numbers-last-rows = 最后两行
numbers-hover = 悬停滑动
numbers-hover-0 = 关
numbers-hover-1 = 第一步之后开启
numbers-colours = 方块配色
numbers-colours-0 = 素色
numbers-colours-1 = 按行
numbers-colours-2 = 按层

## Solve my puzzle

numbers-door-solve = 输入或粘贴截图
numbers-entry-to-go = 亮着的格子里是几？还差 { $count } 个。
numbers-entry-nearer = 这局像是要排成“{ $goal }”。可以在下面改，或者直接求解。
numbers-entry-tip = { $device ->
        [keys] 也可以直接输入数字，0 表示空格。点一块可以改，拖到另一块上可以对调。
       *[other] 点一块可以改，拖到另一块上可以对调。
    }
numbers-slip = 这局无解。{ $a } 和 { $b } 是不是放反了？把一块拖到另一块上就能对调。
numbers-slip-or-goal = 这局无解。是要排成“{ $goal }”，还是 { $a } 和 { $b } 放反了？
numbers-order-gap-last = 空格在尾
numbers-order-gap-first = 空格在头
numbers-order-spiral = 螺旋
numbers-way-move = 把 { $piece } { $way }滑
numbers-way-done = 解开了！共 { $result } 步。
