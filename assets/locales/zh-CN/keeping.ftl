## Links

copy-link = 复制链接
the-link = 这个链接

## A browser's storage

storage-refused = 浏览器不允许 Popslide 保存数据，关闭页面后进度就会丢失。如需保留，请在标题画面的“进度”里导出。
storage-full = 浏览器的存储空间已满，现在的进度无法保存。删除一些自制关卡或未完成的对局即可腾出空间。
no-own-levels-here = 这里还是空的。可以用编辑器做一关，或者打开关卡文件。

## Carrying progress to another copy

transfer = 进度
transfer-why = 对局、纪录、课程和自制关卡可以导出成一个文件，带到另一台电脑或浏览器上合并，那边原有的进度也会保留。
export-progress = 导出到文件…
merge-progress = 从文件合并…
cannot-export = 无法导出：{ $cause }
merged = 已合并 { $file } 中的进度。
merged-in-part = 已合并 { $file }，但有 { $count } 项已损坏或来自更新的版本，未能合并。
cannot-merge = 无法合并 { $file }：{ $cause }
bundle-damaged = 文件已损坏（{ $cause }）
bundle-newer = 它来自更新版本的 Popslide
