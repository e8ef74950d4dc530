## Where an error is

read-on-line = 第 { $line } 行：{ $cause }
read-at-cell = 格子 { $cell }：{ $cause }
read-in-level = 第 { $number } 关：{ $cause }
read-listing = { $cause }{ "\u000A" }{ $levels }
read-listed-level = { $number }  { $name }
read-between-levels = { "\u000A" }
read-no-name = （未命名）

## Text that cannot be read

read-damaged-code = 分享码有误或不完整，请完整复制
read-not-text = 这不是文本，或者是没有字节顺序标记（BOM）的 UTF-16；请另存为 UTF-8 纯文本
read-belongs-to = 这是 { $found } 的内容，不是 { $wanted } 的
read-needs-update = 它的格式版本是 { $found }，而当前的 Popslide 最高只能读取版本 { $known }
read-which-level = 这里有 { $count } 个关卡，请用 --level N 选择一个：
read-no-such-level = 没有第 { $number } 关，请在 1 到 { $count } 之间选择：
read-version-zero = 关卡文件的 version 从 1 开始
read-no-levels = 关卡文件中没有任何关卡
read-id-used-twice = id { $id } 已被第 { $first } 关使用
read-unknown-field = 关卡文件的这个位置没有 { $field } 字段
read-missing-field = 缺少 `{ $field }` 字段
read-repeated-field = `{ $field }` 字段出现了两次
read-file-too-deep = 关卡文件嵌套过深
read-not-ron = 关卡文件在第 { $column } 列有格式错误（{ $cause }）
read-input-too-large = 内容超过了 { $mib } MiB 的上限
read-too-many-levels = 关卡包有 { $count } 关，超过了 { $most } 关的上限
read-too-long = 文字 { $text } 超过了 { $most } 个字符的上限
read-empty-link = 这个链接里没有棋盘；请复制以 `#` 加代码结尾的链接
read-not-a-level-file = 这不是关卡文件；关卡文件以 `(version: 1,` 开头
read-second-code = 这里不止一个分享码；请只保留一个，或每行放一个并使用 --all
read-illegal-move = 分享码中的第 { $number } 步不符合规则
read-no-board = 这里没有棋盘
read-array-too-deep = 数组嵌套过深；棋盘应是由各行组成的列表
read-out-of-place = 数组中不应出现 { $text }
read-unclosed = 数组中有未闭合的括号、引号或注释
read-no-rows = 无法确定数组的每一行在哪里结束；请给每一行加上括号
read-unknown-key = { $key } 不是这种谜题的设置项，可用的有 { $known }
read-repeated-key = `{ $key }` 出现了两次
read-missing-colon = `{ $key }` 后面需要一个冒号
read-title-or-mistyped-row = { $text } 可能是标题，也可能是写错的一行（下面每行有 { $width } 格）；请改正它，或在标题前加上 `name:`
read-board-too-large = 棋盘过大，上限为 { $side }×{ $side }
read-doubled-slash = `//` 表示注释，但它后面似乎还有棋盘的行；请只写一个 `/`，或在 `//` 前加空格
read-spacer-or-row = 这一行可能是表格中的空行，也可能是一排空格子；请删除它，或用 `.` 填满
read-numbers-or-cells = 这可能是表格的行号或列号，也可能是棋盘的一部分；请删除它，或在第一行末尾加上 `/` 以保留它
read-tab-or-column = 每一行都以制表符开头，它可能是缩进，也可能是一列空格子；请删除它，或用 `.` 表示空格子
read-second-board = 这里似乎是第二个棋盘的开头；请只保留一个、把它们的行连在一起，或用 --all 逐个求解
read-ragged = 棋盘的 { $row } 号行有 { $found } 格，而其他行有 { $usual } 格；空格子请写作 `.`
read-not-a-cell = { $text } 不能表示这种谜题的格子
read-bad-empty-mark = { $text } 不能用来表示空格子；请给出一个字符或 -1
read-unclear-spaces = 无法确定这里哪些空格表示空格子；请用 `.` 表示空格子
read-title-or-row = { $text } 可能是标题，也可能是棋盘的一行；标题请以 `name:` 开头，棋盘的行请以 `/` 结尾
read-only-a-seed = 这只是随机种子；请复制列出全部方块的游戏 ID
read-wrong-count = 游戏 ID 列出了 { $found } 个方块，但 { $size } 的棋盘应有 { $area } 个
read-spreadsheet-error = { $text } 中有一格是表格的错误值；请改正这一行
read-not-square = 一行中的 { $count } 格不能组成正方形棋盘；请在每行末尾加上 `/`
read-unclear-gap = 这一行少了一个数字，而且无法从各列的位置看出少在哪里；请用 `0` 表示空格
read-wrong-size = { $text } 既不是下面棋盘的尺寸，也与各行不同宽；请改正或删除它

## Choices between two readings

read-folded = 这一行被分成了 { $height } 行、每行 { $width } 格。如需其他尺寸，请在每行末尾加上 `/`。
read-size-dropped = 第 { $line } 行被当作棋盘的尺寸。如果它是棋盘的一行，请补齐到与其他行同宽。
read-size-kept = 第 { $line } 行被当作棋盘的一行。如果它是棋盘的尺寸，请删除它。
read-numbering-dropped = 边上的连续数字被当作行号或列号略去了。如果它们是格子，请在第一行末尾加上 `/`。
read-numbering-kept = 边上的连续数字被当作格子。如果它们是行号或列号，请删除。
read-blank-dropped = 边上全空的行或列被略去了。如果要保留，请用 `.` 填满。
read-blank-kept = 边上全空的行或列被当作空格子。如果它不属于棋盘，请删除。
read-as-one = 第 { $line } 行前后的内容被当作同一个棋盘。如果是两个棋盘，请用空行隔开并使用 --all。
read-title = { $text } 被当作标题。如果它是棋盘的一行，请补齐到与其他行同宽，并在末尾加上 `/`。在标题前加上 `name:` 就不会有这条提示。
read-gap-at-row-end = 第 { $line } 行少了一个数字，所以空格被放在行末。如果空格在别处，请在那里写 `0`。
read-index-dropped = { $text } 被当作这一行的序号，其余数字被当作正方形棋盘。如果它是棋盘上的数字，请在每行末尾加上 `/`。
read-arguments-dropped = 只读取了数组；它旁边从 { $text } 开始的内容被略去了。
read-encoding = 这段文本不是 UTF-8，被当作 { $encoding } 读取。如果名称显示有误，请另存为 UTF-8。

## Klotski

read-klotski-code-does-not-fit = 这不是有效的 CommonCode：位于格子 { $cell } 的棋子放不下
read-klotski-code-overflows = 这不是有效的 CommonCode：棋盘填满后还有多余的内容
read-klotski-code-too-long = 这不是有效的 CommonCode：它超过了九位
read-klotski-code-or-row = 这可能是 CommonCode，也可能是只有一行的棋盘；棋盘的行请以 `/` 结尾
read-klotski-bad-shape = { $text } 不是有效的形状；请写出标记、宽和高，例如 1=2x2
read-klotski-two-shapes = { $name } 被指定了两种形状
read-klotski-no-shape = `shapes` 中没有给出 { $name } 的形状
read-klotski-misfit = 从这里开始应是一个 { $size } 的棋子，但它所需的格子并不都是 { $name }
read-klotski-split-digit = 棋子 { $name } 分在两处：格子 { $cell } 与其余部分不相连；如果每个数字表示一种形状，请加上一行，如 `shapes: 1=2x2 2=2x1 3=1x2 4=1x1`
read-klotski-bad-goal = { $text } 不是有效的目标；请写出棋子、行和列，例如 A=3,1
read-klotski-goal-for-missing-piece = 目标中的棋子 { $name } 不在棋盘上
read-klotski-two-goals = 棋子 { $name } 有两个目标
read-klotski-no-default-goal = 这个 { $size } 的棋盘没有设定目标，也无法使用默认目标（需要宽度为偶数且只有一个 2×2 棋子）；请加上一行，如 `goal: A=3,1`
read-klotski-bad-gate = { $text } 不是可以作为门的格子的行和列

## Notes on Klotski

read-klotski-digit-per-piece = 每个数字被当作一个棋子。如果每个数字表示一种形状，请加上一行，如 `shapes: 1=2x2 2=2x1 3=1x2 4=1x1`。
read-klotski-bent-digit = { $name } 的所有格子被当作一个拐弯的棋子。如果每格都是单独的棋子，请加上一行 `shapes: { $shapes }`。

## Star Pop

read-star-pop-no-goals = 任务是空的；请写出目标，如 `stones=6 gems=2`，或写 `none`
read-star-pop-unknown-goal = { $text } 不是任务目标；可用的有 stones=N、gems=N、group=N、score=N、clear，或棋盘上的一种颜色，如 1=N
read-star-pop-bad-count = 任务目标 { $text } 的 `=` 后面需要一个从 { $least } 开始的整数
read-star-pop-repeated-goal = 任务中 { $text } 出现了两次
read-star-pop-beyond-the-board = 任务目标 { $text } 无法完成：棋盘上这样的方块只有 { $supply } 个
read-star-pop-bad-tile = 游戏 ID 中的 { $text } 不是 1 到 { $colours } 之间的颜色
read-star-pop-too-many-moves = 分享码有 { $count } 步，超过了 { $most } 步的上限
read-star-pop-falling-stars = `stars` 中的分数必须从低到高排列
read-star-pop-solution-without-stars = 有 `solution` 的关卡还需要 `stars`
read-star-pop-bad-choice = { $text } 无效，可选的有 { $choices }
read-star-pop-bad-limit = 步数限制 { $text } 不是从 1 开始的整数

## Notes on Star Pop

read-star-pop-zero-as-colour = `0` 上面还有星星，所以被当作一种颜色。空格子请写作 `.`。
read-star-pop-zero-as-empty = `0` 被当作空格子。如果它是一种颜色，请加上一行 `empty: .`。

## Numbers

read-numbers-unknown-goal = { $goal } 不是目标：请用 gap-last、gap-first 或 spiral
read-numbers-solvable-for-other-goal = 以空格在最后为目标时无解，但以 { $goal } 为目标时有解。如果本意如此，请加一行 `goal: { $goal }`。
read-numbers-nearer-to-other-goal = 棋盘离目标 { $goal } 比离空格在最后的目标近得多。如果本意如此，请加一行 `goal: { $goal }`。
read-numbers-highest-as-gap = 棋盘上没有空格，所以 { $number } 被当作空格。如果空格在别处，请在那里写 `0`。
note-label-damaged = 分享码的末尾有损坏，关卡的名称和星级标准没能带过来。
