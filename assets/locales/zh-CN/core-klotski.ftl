## Characters, and their marks in a small diagram

character-cao-cao = 曹操
character-cao-cao-mark = 曹
character-guan-yu = 关羽
character-guan-yu-mark = 关
character-zhang-fei = 张飞
character-zhang-fei-mark = 张
character-zhao-yun = 赵云
character-zhao-yun-mark = 赵
character-ma-chao = 马超
character-ma-chao-mark = 马
character-huang-zhong = 黄忠
character-huang-zhong-mark = 黄
character-wei-yan = 魏延
character-wei-yan-mark = 魏
character-jiang-wei = 姜维
character-jiang-wei-mark = 姜
character-soldier = 卒
character-soldier-mark = 卒
klotski-a-soldier = 小卒

## Pieces by their shapes. `$shape` is the end of the id of `$name`.

klotski-piece-label = { $name }
klotski-the-piece = { $name }
klotski-a-piece = 一个{ $name }
klotski-shape-goal-piece = 目标块
klotski-shape-single = 小方块
klotski-shape-upright-bar = 竖条
klotski-shape-lying-bar = 横条
klotski-shape-tall-bar = 长竖条
klotski-shape-wide-bar = 长横条
klotski-shape-corner-piece = 拐角块
klotski-shape-bent-piece = 异形块
klotski-shape-square = 大方块
klotski-shape-slab = 长方块

## Ways and places

klotski-leg = { $cells ->
        [1] { $way }移一格
        [2] { $way }移两格
        [3] { $way }移三格
       *[other] { $way }移 { $cells } 格
    }
klotski-between-legs = 再
klotski-bearing = { $horizontal }{ $vertical }
klotski-region-top-left = 左上角
klotski-region-top-middle = 顶部中间
klotski-region-top-right = 右上角
klotski-region-middle-left = 左侧中部
klotski-region-centre = 中央
klotski-region-middle-right = 右侧中部
klotski-region-bottom-left = 左下角
klotski-region-bottom-middle = 底部中间
klotski-region-bottom-right = 右下角

## Why a move is made

klotski-reason-wins = 这一步就过关了。
klotski-reason-on-goal = 它就到终点了。
klotski-reason-nearer = 离出口更近了。
klotski-reason-in-time = 趁{ $piece }还没挡路，先走过去。
klotski-reason-room = { $moves ->
        [1] 腾出位置，好让{ $piece }向{ $way }走。
       *[other] 从这步起走 { $moves } 步，给{ $piece }腾出向{ $way }的位置。
    }

## Stages

klotski-stage-escapes = { $piece }出关
klotski-stage-home = { $piece }到位
klotski-stage-past = 绕过{ $piece }
klotski-stage-to-region = { $piece }到{ $region }
klotski-stage-way = { $piece }{ $way }移
klotski-aim-one-move = { $ending }。
klotski-aim-make-room = 先腾出位置，再{ $ending }。
klotski-aim-bring = 先把{ $placings }，再{ $ending }。
klotski-placing = { $piece }调到{ $region }
klotski-between-placings = 、
klotski-ending-out = 送{ $piece }出关
klotski-ending-on-goal = 把{ $piece }送到终点
klotski-ending-to-region = 让{ $piece }走到{ $region }
klotski-ending-way = 让{ $piece }向{ $way }走

## Lessons

klotski-lesson-gaps-together = 空位相连
klotski-lesson-gaps-together-idea = 棋盘上只有两个空位。分开了没多大用，连在一起，才挪得动大棋子。
klotski-lesson-gaps-together-1 = 两个空位分开了。把它们连到关羽旁边，他就能走到另一边。
klotski-lesson-gaps-together-2 = 把两个空位连到曹操下面，让他往下走。
klotski-lesson-gaps-together-3 = 把两个空位连到曹操右边，让他走过去。
klotski-lesson-turn-the-gaps = 空位转向
klotski-lesson-turn-the-gaps-idea = 小卒会拐弯。它一拐，横着的两个空位就能竖过来，竖着的也能横过来。
klotski-lesson-turn-the-gaps-1 = 空位是横着的。把它们竖过来，好让大将向右走。
klotski-lesson-turn-the-gaps-2 = 把空位横在关羽上面，让他往上走。
klotski-lesson-turn-the-gaps-3 = 把空位横在曹操下面，让他往下走。
klotski-lesson-soldiers-in-pairs = 双卒同行
klotski-lesson-soldiers-in-pairs-idea = 两个小卒一前一后跑过去，两个空位就一起换到了它们身后。
klotski-lesson-soldiers-in-pairs-1 = 两个小卒沿着底边跑过去，关羽就能下来。
klotski-lesson-soldiers-in-pairs-2 = 让一对小卒往上跑，好让大将向左走。
klotski-lesson-soldiers-in-pairs-3 = 让曹操下面的一对小卒跑开，再让他往下走。
klotski-lesson-the-wheel = 众将轮转
klotski-lesson-the-wheel-idea = 大将依次横移，边上的那位再直走两格，曹操身旁就空出来了。
klotski-lesson-the-wheel-1 = 两员大将向左，第三员下来，曹操跟上。
klotski-lesson-the-wheel-2 = 让大将轮转，好让曹操向右走。
klotski-lesson-the-wheel-3 = 换个方向轮转，好让曹操向左走。
klotski-lesson-gaps-to-the-front = 空位绕前
klotski-lesson-gaps-to-the-front-idea = 曹操每走一步，空位就落到他身后。让别的棋子依次补位，空位就绕到他前面了。
klotski-lesson-gaps-to-the-front-1 = 空位在曹操上面。让它们从左边绕到下面，再让他往下走。
klotski-lesson-gaps-to-the-front-2 = 空位在曹操左边。让它们从上面绕到右边，再让他向右走。
klotski-lesson-past-guan-yu = 关羽让路
klotski-lesson-past-guan-yu-idea = 关羽横占两格。曹操先靠到一边，两人才错得开。
klotski-lesson-past-guan-yu-1 = 关羽往上，曹操往下，轮流错开，直到让出关口。
klotski-lesson-past-guan-yu-2 = 换到另一边：先把两个小卒调到曹操身旁。
klotski-lesson-your-turn = 现在，照着自己走一遍。
klotski-lesson-classic-pictures = 看图走全程
klotski-lesson-classic-pictures-idea = 完整走一遍横刀立马，每一段的目标都标在棋盘上。
klotski-lesson-classic-pairs = 两段连着走
klotski-lesson-classic-pairs-idea = 这一次，每两段才给一张图。
klotski-lesson-classic-alone = 独闯华容道
klotski-lesson-classic-alone-idea = 步数不限。记住：空位要相连，小卒要成对。
klotski-lesson-stage = 第 { $number } 段：{ $title }
klotski-prompt-alone = 不用提示，送曹操出关。
klotski-prompt-stages = { $stages }。
klotski-between-stages = ，然后
klotski-prompt-par = 用 { $par } 步送曹操出关。

## The printed sheet

klotski-sheet-untitled = 华容道
klotski-sheet-summary = 共 { $moves } 步。每幅图中，把黄色的棋子沿箭头移动。
klotski-sheet-caption = { $number }. { $name }
klotski-sheet-stage = { $number }. { $title }：{ $aim }
klotski-soldier = 小卒

## The six stages of Blade and Steed

klotski-opening-1 = 关羽让路
klotski-opening-1-idea = 关羽横在曹操脚下，得先请他让开。把两位竖将并到一边，关羽就能横到另一边，再落下一行。
klotski-opening-2 = 曹操靠角
klotski-opening-2-idea = 小卒成对地跑，把关羽送到最底下。三位竖将并肩站好，曹操旁边的角就空出来了。
klotski-opening-3 = 曹操首降
klotski-opening-3-idea = 像转轮子一样：一将从曹操身边下去，一将从另一边上来，关羽在底下横渡。两个空格就会聚到曹操脚下。
klotski-opening-4 = 小卒断后
klotski-opening-4-idea = 曹操每走一步，空格就留在身后。让三个小卒绕到他头顶补位，空格又回到前面：再下一步，再靠到边上。
klotski-opening-5 = 曹操横渡
klotski-opening-5-idea = 关羽又挡在脚下了。把竖将一个个送上去，曹操横移到脚下只有小卒的那一边。
klotski-opening-6 = 曹操出关
klotski-opening-6-idea = 四位竖将在顶上排齐，关羽上一步、曹操下一步，交替错身。小卒跟着补位，出口就让开了。
