## What every puzzle has

klotski = 华容道
klotski-blurb = 移动棋子，助曹操脱身。
klotski-first-tip = { $device ->
        [touch] 拖动棋子，把红色棋子送到目标位置。
        [pad] 按 { $confirm } 键拿起棋子再移动。把红色棋子送到目标位置。
       *[keys] 拖动棋子，或用方向键和{ $confirm }。把红色棋子送到目标位置。
    }
klotski-lesson-1 = 把红色的曹操送到出口。在异形棋盘上，带标记的棋子各有一个虚线目标，也只有它们能穿过栅门。
klotski-lesson-2 = 沿着空位拖动棋子，或者先点棋子，再点它要去的位置。棋子不能旋转，也不能跳跃。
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
klotski-any-par = 难度任选
klotski-par = 最少步数
klotski-fresh-why = 生成一个新棋盘，最少步数由你来定，可选 { $least } 到 { $most } 步。
klotski-fresh-of-par = 随机新局（最少 { $par } 步）
klotski-made-for-par = 最少 { $par } 步可解

## The tray

klotski-exit = 出 口

## The editor

klotski-classic-tray = 经典棋盘
klotski-tool-piece = 棋子
klotski-tool-move = 移动
klotski-tool-goal = 目标
klotski-tool-wall = 墙
klotski-tool-gate = 栅门
klotski-tool-erase = 擦除
klotski-tool-piece-tip = 在空位上拖动，画出任意形状的棋子。从已有棋子上起笔可以加长它。
klotski-tool-move-tip = 把棋子拖到任意空位。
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
