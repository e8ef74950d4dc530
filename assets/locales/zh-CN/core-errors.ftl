## Boards

board-size = 棋盘为 { $width }×{ $height }，但必须在 1×1 到 { $most }×{ $most } 之间
board-too-many-pieces = 棋盘有 { $count } 个棋子，超过了 { $most } 个的上限
board-empty-piece = 棋子 { $piece } 没有占据任何格子
board-name-used-twice = 有两个棋子都叫 { $piece }
board-split-piece = 棋子 { $piece } 分在两处：格子 { $cell } 与其余部分不相连
board-blocked = 棋子 { $piece } 不能放在格子 { $cell } 上
board-no-goal = 没有棋子设定了目标
board-goal-off-board = 棋子 { $piece } 的目标超出了棋盘
board-goal-on-wall = 棋子 { $piece } 的目标压在格子 { $cell } 的墙上
board-goals-overlap = 棋子 { $first } 和 { $second } 的目标重叠
board-colours = 棋盘有 { $count } 种颜色，但必须是 1 到 { $most } 种
board-floating-tile = 格子 { $cell } 的星星悬空了，它下面是空格
board-no-tiles = 棋盘上没有星星
illegal-move = 规则不允许在这里走这一步

## Boards of Numbers

tiles-size = 棋盘为 { $size }，但必须在 { $least }×{ $least } 到 { $most }×{ $most } 之间
tiles-repeated = { $number ->
        [0] 空格（0）
       *[other] { $number }{ " " }
    }重复了，而且{ tiles-missing }
tiles-too-high = { $number } 超过了最大的数字 { $highest }，而且{ tiles-missing }
tiles-missing = { $missing ->
        [0] 缺少空格（`0` 或 `.`）
       *[other] 缺少 { $missing }
    }

## Making boards

par-out-of-range = 没有最少 { $par } 步的 4×5 布局；步数应在 { $least } 到 { $most } 之间
deal-never-clearable = { $size } 的棋盘太小，无法清空：每种颜色至少要两颗星星，共需 { $tiles } 颗
deal-too-many-specials = { $size } 的棋盘放不下这么多特殊方块
deal-clearable-with-specials = 有特殊方块的棋盘无法保证可以清空
