## Packs

par-range = par { $least }–{ $most }
own-pack = My pack
level-number = Level { $number }
back-to-pack = Back to the pack
pack-kept = The pack is now among your levels.
saved-to-pack = Saved in “{ $pack }”.

## The player's own levels

own-level = My level
manage-pack = This pack…
edit = Edit
rename = Rename…
new-name = Rename
rename-why = In Chinese or English. Records are kept.
renamed = Renamed.
duplicate = Make a copy
copy-of = { $name } (copy)
duplicated = Made a copy of “{ $name }”.
delete = Delete
delete-pack = Delete the pack
deleted = Deleted “{ $name }”. Undo or the bin brings it back.
undone = Undone
save-to-file = Save to a file…
save-as-new = Save as new
replace = Replace

## Gathering them into packs

move-to-pack = Move to a pack…
choose-pack = Which pack?
new-pack = New pack…
name-pack = Name the pack
name-pack-why = It starts with this level. Move others in, and put them in order, with the … on their cards.
out-of-pack = No pack
moved-to-pack = “{ $name }” is now in “{ $pack }”.
moved-out = “{ $name }” is now in “My levels”.
place-in-pack = Place { $number } of { $count }

## Changes that are refused

mend-first = { $file } has a broken level, which changing the file here would lose. Mend it in a text editor first.
changed-elsewhere = { $file } has been changed outside the game, and is left as it is. Look at it again.
pack-full = The pack is full: { $cause }

## Getting things back

undo-change-to = Undo: { $name }
change-undone = The last change to “{ $name }” is undone. What that took away is in the bin.
bin = Bin
bin-is-empty = Levels that you delete, and drafts that another replaces, wait here.
binned-level = { $count ->
        [one] { $name }
       *[other] { $name } · { $count } levels
    }
binned-draft = Draft, { $width }×{ $height }
get-back = Choose it to get it back
got-back = “{ $name }” is among your levels again.
warning-purge = “{ $title }” will be gone for good.
