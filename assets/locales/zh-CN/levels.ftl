## Packs

par-range = { $least }–{ $most } 步
own-pack = 我的关卡包
level-number = 第 { $number } 关
back-to-pack = 返回关卡包
pack-kept = 关卡包已加入关卡列表。
saved-to-pack = 已保存到“{ $pack }”。

## The player's own levels

own-level = 我的关卡
manage-pack = 管理关卡包…
edit = 编辑
rename = 重命名…
new-name = 重命名
rename-why = 中英文均可，成绩不受影响。
renamed = 已重命名。
duplicate = 复制一份
copy-of = { $name }（副本）
duplicated = 已复制“{ $name }”。
delete = 删除
delete-pack = 删除关卡包
deleted = 已删除“{ $name }”，可以撤销，或从回收站找回。
undone = 已撤销
save-to-file = 导出为文件…
save-as-new = 另存为新关卡
replace = 覆盖

## Gathering them into packs

move-to-pack = 移入关卡包…
choose-pack = 移到哪个关卡包？
new-pack = 新建关卡包…
name-pack = 给关卡包起个名字
name-pack-why = 这一关将是它的第一关。点其他关卡右上角的“…”，可以把它们移进来并调整顺序。
out-of-pack = 移出关卡包
moved-to-pack = “{ $name }”已移入“{ $pack }”。
moved-out = “{ $name }”已移到“我的关卡”。
place-in-pack = 顺序：第 { $number } 关，共 { $count } 关

## Changes that are refused

mend-first = { $file } 里有损坏的关卡，在这里改动文件会把它弄丢。请先用文本编辑器修好。
changed-elsewhere = { $file } 已在游戏之外被修改，这次没有改动它。请查看后再试。
pack-full = 关卡包已满：{ $cause }

## Getting things back

undo-change-to = 撤销：{ $name }
change-undone = 已撤销对“{ $name }”的上一次改动，撤掉的内容在回收站里。
bin = 回收站
bin-is-empty = 删除的关卡和被替换的草稿会放在这里。
binned-level = { $name } · { $count } 关
binned-draft = 草稿（{ $width }×{ $height }）
get-back = 点选即可找回
got-back = “{ $name }”已放回你的关卡。
warning-purge = “{ $title }”将被永久删除。
