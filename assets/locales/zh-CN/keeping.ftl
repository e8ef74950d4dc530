## Links

copy-link = 复制链接
the-link = 这个链接

## A browser's storage

storage-refused = 浏览器不允许 Popslide 保存数据，关闭页面后进度就会丢失。如需保留，请在标题画面的“进度”里导出。
storage-full = 浏览器的存储空间已满，现在玩的内容无法保存，但仍可导出。删除过往对局或清理关卡回收站可以腾出空间。
no-own-levels-here = 这里还是空的。可以用编辑器做一关，或者打开关卡文件。

## Carrying progress to another copy

transfer = 进度
transfer-why = 对局、纪录、课程和自制关卡可以导出成一个文件，带到另一台电脑或浏览器上合并，那边原有的进度也会保留。
export-progress = 导出到文件…
merge-progress = 从文件合并…
cannot-export = 无法导出：{ $cause }
merged = { $count ->
        [0] 已合并 { $file } 中的进度。
       *[other] 已合并 { $file }，其中 { $count } 项无法读取，没有合并。
    }
cannot-merge = 没有合并 { $file } 中的任何内容：{ $cause }
merging = 正在合并 { $file }…
exporting = 正在导出…
level-not-exported = { $file } 太大，不是关卡文件，没有导出。
in-part = { $part }：{ $cause }
line-number = 第 { $number } 行
part-damaged = 已损坏（{ $cause }）
part-newer = 来自更新版本的 Popslide
not-progress = 这不是导出的进度文件
cut-short = 文件不完整
too-many-mebibytes = 超过了 { $most } MiB
too-many-tables = 纪录榜超过了 { $most } 个
too-many-times = 计时成绩超过了 { $most } 条
progress-line = { $puzzle }：玩过 { $games } 局，获胜 { $wins } 局，独立获胜 { $unaided_wins } 局，未完成 { $unfinished } 局

## The database

reading-progress = 正在读取进度…
database-damaged = 进度文件已损坏，已原样另存为 { $file }。
database-missing = 进度文件不见了。
backup-restored = { $loss }已改用备份 { $file }。
no-backup = { $loss }没有完好的备份，游戏将保留还能读出的部分。
played-on-elsewhere = 这一局已在另一个窗口接着玩过了。
ended-elsewhere = 那一局已在另一个窗口结束或删除。
cannot-resume = 那一局无法还原，已原样保留：{ $cause }
storage-may-be-cleared = 这个浏览器可能会清除你的进度（Safari 一周不用就会清除）。请在标题画面导出进度，再把 Popslide 添加到主屏幕并在那里合并。
copy-progress = 复制为文本
progress-copied = 进度已复制到剪贴板。粘贴到别处的 Popslide 里即可合并。
progress-not-copied = 无法使用剪贴板。
