## Counts

cli-moves = { $count } 步
cli-steps = { $count } 格
cli-positions = { $count } 个局面
cli-tiles = { $count } 颗
cli-levels = { $count } 关
cli-files = { $count } 个文件
cli-errors = { $count } 个错误
cli-stones = { $count } 块石头
cli-gems = { $count } 颗宝石
cli-further-blasts = { $count } 次连爆

## Failures

cli-error = 错误：{ $cause }
cli-at = { $place }：{ $cause }
cli-bad-argument = { $kind }：参数含有控制字符，或不是有效的文本
cli-cannot-print = 无法输出答案：{ $cause }
cli-cannot-save = 无法写入 { $file }：{ $cause }

## The board that is read

cli-standard-input = 标准输入
cli-type-the-board = 请输入或粘贴棋盘，然后另起一行按 { $system ->
        [windows] Ctrl+Z 和 Enter
       *[other] Ctrl+D
    }。
cli-reading-note = 说明：{ $note }
cli-shared-game = 分享的对局已走了 { $moves }。这是它的初始棋盘。

## Searches

cli-progress = 已用 { $spent } 秒，限时 { $allowed } 秒；按 Ctrl+C 停止
cli-optimal = 最优
cli-not-proven-optimal = 未证明最优
cli-searched = 搜索用时 { $seconds } 秒。

## Klotski

cli-klotski-solved = 共 { $asked }（{ $other }）：{ $proof }。
cli-klotski-unsolvable = 无解：怎么走都到不了目标。
cli-klotski-stopped = 还没找到解法就停止了。
cli-klotski-gave-up = 没有找到解法；请试着加大 --time 或 --max-memory。
cli-klotski-searched = 搜索了 { $positions }，用时 { $seconds } 秒。
cli-no-sheet = 没有解法可画，所以没有写出图解。
cli-sheet-needs-a-file = --sheet 需要一个文件名，不能是 -
cli-sheet-refused = 无法把图解写入 { $file }：{ $cause }
cli-is-a-folder = 它是一个文件夹
cli-no-such-folder = 它所在的文件夹不存在
cli-is-the-board = 它就是棋盘所在的文件

## Numbers

cli-numbers-goal = 目标：{ $name }，{ $rows }
cli-numbers-solved = 共滑动 { $steps }：{ $proof }。
cli-numbers-unsolvable = 无解：怎么滑都排不好。任意交换两个数字就有解了。

## Star Pop

cli-pop = { $tiles } 颗 { $colour }
cli-blast = { $tiles } 颗，由{ $booster }消去
cli-leaves = 留下{ $booster }
cli-row-rocket = 横向火箭
cli-column-rocket = 纵向火箭
cli-bomb = 炸弹
cli-mission-done = 任务完成。
cli-mission-impossible = 已证明任务无法完成。
cli-mission-unknown = 没有找到完成任务的办法。这是最接近的走法。
cli-score = { $moves }得 { $score } 分，剩 { $left }，奖励 { $bonus } 分：{ $proof }。

## Checking level files

check-level = { $file }：第 { $number } 关
check-named-level = { $file }：第 { $number } 关（{ $name }）
check-note = 说明：{ $place }：{ $note }
check-unproven = 未证明：{ $place }：{ $cause }
check-shared-id = 警告：{ $place }：与 { $file } 的 id 相同，会共用纪录
check-ok = 通过：{ $file }：{ $puzzle }，共 { $levels }
check-finished = 已检查 { $files }中的 { $levels }：{ $errors }，{ $unproven } 关未证明。
check-stopped = 检查了 { $files }中的 { $levels }后停止：{ $errors }，{ $unproven } 关未证明。
check-empty-folder = { $folder }：文件夹里没有 .ron 文件
check-unknown-puzzle = puzzle 不是 "klotski"、"star-pop" 或 "numbers"
check-unsolvable = 棋盘无解
check-no-solution = 在限制之内没有找到解法
check-par-too-high = par 是 { $par }，但 { $length }就能解开
check-par-too-low = par 是 { $par }，但最少需要 { $length }
check-par-unproven = 在限制之内未能证明 par 是 { $par }；找到的最短解法是 { $length }
check-illegal-move = 解法的第 { $number } 步（格子 { $cell }）不合规则
check-unfinished = 缺少解法，或解法没有走到终局
check-mission-failed = 解法没有完成任务：{ $goal } 只达到 { $got }
check-score-too-low = 解法得 { $score } 分，但三颗星需要 { $needed } 分
