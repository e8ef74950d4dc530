## What every puzzle has

klotski = 华容道
klotski-blurb = 移动棋子，助曹操脱身。
klotski-first-tip = { $device ->
        [touch] 拖动棋子，把红色棋子送到目标位置。
        [pad] 按 { $confirm } 键拿起棋子再移动。把红色棋子送到目标位置。
       *[keys] 拖动棋子，或用方向键和{ $confirm }。把红色棋子送到目标位置。
    }
klotski-lesson-1 = 把红色的曹操送到出口。在异形棋盘上，带标记的棋子各有一个虚线目标，也只有它们能穿过栅门。
klotski-lesson-2 = 拖动棋子穿过空格，或者先点棋子、再点要去的位置。棋子不能转向，也不能跳过别的棋子。
klotski-lesson-3 = 同一棋子连续滑动只算一步，拐弯也一样。以最少步数过关可得三颗星。
klotski-keys = { $device ->
        [touch] { "" }
        [pad] 摇杆移动光标或手中的棋子 · { $confirm } 键拿起、放下
       *[keys] 方向键移动光标或手中的棋子 · { $confirm }拿起、放下
    }
klotski-course = 先学六种常用手法，再分段学“横刀立马”，直到能独立走完。
klotski-tally = 步数
klotski-aim = 最少 { $third } 步
klotski-outlook = 最少还需
klotski-cost = { $shown } 步
klotski-line-ends = 这样走，总共 { $result } 步过关。
klotski-draft-proven = 棋盘有效，最少 { $result } 步。
klotski-draft-found = 棋盘有效，已找到 { $result } 步的解法，可能还有更短的。

## The panel

klotski-steps = 滑动格数
klotski-to-go-found = 还需（已知最少）
klotski-helped = 好棋，离过关又近了一步。
klotski-no-closer = 这一步没有进展。
klotski-further = 这一步绕远了。
klotski-perfect = 完美过关！
klotski-solved = 过关！

## Fresh boards

klotski-fresh = 随机新局
klotski-any-par = 随机新局，难度自选
klotski-par = 最少步数
klotski-fresh-why = 生成一个新棋盘，最少步数由你来定，可选 { $least } 到 { $most } 步。
klotski-fresh-of-par = 随机新局（最少 { $par } 步）
klotski-made-for-par = 最少 { $par } 步可解

## The tray

klotski-exit = 出 口

## The editor

klotski-classic-tray = 经典棋盘
klotski-tool-piece = 棋子
klotski-tool-goal = 目标
klotski-tool-wall = 墙
klotski-tool-gate = 栅门
klotski-tool-erase = 擦除
klotski-tool-piece-tip = 在空地上画出任意形状的棋子，或者拖动棋子换个位置。
klotski-tool-goal-tip = 把棋子拖到它要到达的位置。单击棋子可取消目标。
klotski-tool-wall-tip = 在空位上画墙。从墙上起笔则是拆墙。
klotski-tool-gate-tip = 画出栅门，只有带目标的棋子才能进入。
klotski-tool-erase-tip = 点击或划过棋子、墙和栅门即可擦除。

## For screen readers

klotski-spoken-stuck = 不能移动
klotski-spoken-free = 可以{ $ways }
klotski-spoken-size = 宽 { $width } 高 { $height }
klotski-spoken-goal = 左上角要走到{ $place }
klotski-spoken-move = { $place }的{ $piece }：{ $way }
klotski-spoken-picked-up = 已拿起{ $piece }，用方向键移动。
klotski-spoken-put-down = 已放下{ $piece }。
klotski-spoken-blocked = { $piece }在这个方向被挡住了。
klotski-tool-extend = 加长
klotski-tool-extend-tip = 从一枚棋子画起，给它添上格子。
klotski-draft-no-goal = 还需要一个目标：选“目标”工具，把一枚棋子拖到它要去的地方。
klotski-draft-goal-on-wall = 有个目标压在墙上，请挪开其中一个。
klotski-draft-goals-overlap = 两个目标重叠了，请挪开其中一个。
klotski-draft-on-gate = 没有目标的棋子不能站在门上。
klotski-draft-split = 有枚棋子断成了两块，请连起来或擦掉。

## Solve my puzzle

klotski-door-solve = 摆出棋局，跟着走
klotski-entry-begin = 亮着的格子里是哪枚棋子？从左上角起，一枚一枚点出来。
klotski-entry-to-go = 还空 { $open } 格，一般留 2 格。点盘上的棋子可以拿下来。
klotski-entry-no-cao-cao = 还缺曹操。点盘上的棋子可以拿下来。
klotski-entry-ready = { $open ->
        [2] 和你的棋盘核对一下，再点“求解”。
       *[other] 现在空 { $open } 格，一般是 2 格。没错的话就点“求解”。
    }
klotski-entry-tip = { $device ->
        [keys] 也可以直接拖进来。按键：1 曹操，2–6 五虎将（再按一次换横竖），9 小卒，0 空格。
       *[other] 也可以把棋子拖进来，或在盘上拖动。
    }
klotski-rack-piece = { $piece }
klotski-rack-upright = { $piece }，竖放
klotski-rack-lying = { $piece }，横放
klotski-slip-crowded = 这局无解：至少要留 2 个空格，现在只有 { $open } 个。
klotski-slip-turned = 这局无解。标出的两位武将是不是横竖摆反了？
klotski-slip-swapped = 这局无解。标出的两枚棋子是不是摆反了？
klotski-slip-moved = 这局无解。标出的棋子是不是该在虚线那里？
klotski-slip-unknown = 这局无解，也看不出哪里摆错了。请对照说明书再查一遍。
klotski-way-move = { $piece }{ $way }
klotski-way-done = 解开了！共 { $result } 步。
