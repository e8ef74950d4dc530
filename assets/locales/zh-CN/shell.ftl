## Starting

no-display = 没有可用的显示器，无法打开窗口。Popslide 需要桌面环境（Linux 上为 X11 或 Wayland）；popslide-cli 不需要。
no-adapter = 找不到可用的显卡驱动。Popslide 需要 Vulkan、Metal 或 DirectX 12；在 Debian 或 Ubuntu 上请安装 libvulkan1 和 mesa-vulkan-drivers。
cannot-start = 无法打开窗口：{ $detail }
seed-needs-puzzle = 使用 --seed 时，需要指定一个能按种子生成棋盘的游戏

## Title

tagline = 经典益智游戏，教练随时指点
continue = 继续游戏
settings = 设置
paste = 粘贴
quit = 退出
back = 返回
done = 完成
cancel = 取消

## Settings

language = 语言
language-system = 跟随系统
language-name = 简体中文
theme = 主题
theme-night = 夜色
theme-paper = 纸与木
plain-pieces = 简洁棋子
sound-volume = 音效
music-volume = 音乐
animation-speed = 动画速度
reduced-motion = 减少动态效果
coach = 教练
full-screen = 全屏
on = 开
off = 关

## Files and the clipboard

file-damaged = 无法读取 { $file }（{ $cause }）。其中的内容会保留，游戏照常进行。
file-newer = { $file } 来自更新版本的 Popslide，已原样保留，当前版本不会写入它。
cannot-save = 无法保存到 { $file }：{ $cause }。游戏仍可继续。
cannot-open = 无法打开 { $from }：{ $cause }
hardly-a-board = 粘贴的内容不太像棋盘，但可以当作棋盘打开。
file-saved = 已保存到 { $file }
file-not-saved = 没有选择保存位置，文件未保存。
io-not-found = 文件不存在
io-folder = 这是一个文件夹
io-denied = 没有权限
io-read-only = 那个位置是只读的
io-full = 存储空间已满
the-clipboard = 粘贴的内容
copied = 已复制：{ $code }
cannot-copy = 无法访问剪贴板。分享码是 { $code }
cannot-paste = 剪贴板里没有文字或图片。请先复制分享码、棋盘或截图。
which-puzzle = 这是哪个游戏？
which-puzzle-why = 这段文字可以当作好几种游戏的棋盘，请选一种。
debug-times = 帧间隔 { $frame } ms · 更新 { $update } ms · { $entities } 个实体

## Keys and buttons

text-size = 文字大小
controls = 按键
controls-why = 选中一个键盘或手柄按键即可更改。新按键若已被占用，两者互换。
controls-key = 请按下“{ $name }”的新按键，按 Esc 取消。
controls-button = 请按下“{ $name }”的新手柄按键，按方向键取消。
controls-fixed-key = 这个键的用途是固定的。请按别的键，或按 Esc 取消。
controls-keyboard = 键盘
controls-pad = 手柄
controls-reset = 恢复默认
space-key = 空格键
command-up = 上
command-down = 下
command-left = 左
command-right = 右
command-confirm = 确定
command-back = 返回
command-nextfocus = 下一个按钮
command-previousfocus = 上一个按钮
command-hint = 提示
command-undo = 撤销
command-redo = 重做
command-restart = 重来
command-new = 下一局
command-solver = 自动演示
command-coach = 教练
command-readboard = 朗读棋盘

## For screen readers

spoken-previous = 上一个
spoken-next = 下一个
spoken-play = 播放
spoken-pause = 暂停
spoken-to-start = 回到开头
spoken-to-end = 跳到结尾
spoken-chart = 对局走势图
spoken-name = 名称
spoken-manage = “{ $name }”的更多操作
spoken-stars = { $count } 颗星，满分 3 颗
spoken-board = 棋盘，{ $rows } 行 { $columns } 列
spoken-row = 第 { $row } 行：{ $cells }
spoken-place = 第 { $row } 行第 { $column } 列
spoken-at = { $what }，{ $place }
spoken-empty = 空
spoken-hint = 提示：{ $words }
spoken-up = 向上
spoken-down = 向下
spoken-left = 向左
spoken-right = 向右
file-unreadable = 暂时无法读取 { $file }（{ $cause }），游戏会继续尝试。
io-busy = 另一个程序正在使用它
question = 请先确认
settings-general = 通用
settings-play = 玩法
file-downloaded = 已把 { $file } 交给浏览器，请在下载列表里确认。
