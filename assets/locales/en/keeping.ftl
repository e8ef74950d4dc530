## Links

copy-link = Copy a link
the-link = the link

## A browser's storage

storage-refused = This browser lets Popslide store nothing, so your progress ends with this page. To keep it, export it under Progress on the title screen.
storage-full = The browser's storage is full, so what you play now is not saved. Deleting some of your levels or unfinished games makes room.
no-own-levels-here = Nothing here yet. Make a level in the editor, or open a level file.

## Carrying progress to another copy

transfer = Progress
transfer-why = One file carries your games, records, lessons and levels to another computer or browser. Merging it there adds to what you have.
export-progress = Export to a file…
merge-progress = Merge from a file…
cannot-export = Cannot export: { $cause }
merged = Merged the progress in { $file }.
merged-in-part = Merged { $file }, except for { $count ->
        [one] one part that is
       *[other] { $count } parts that are
    } damaged or from a newer version.
cannot-merge = Cannot merge { $file }: { $cause }
bundle-damaged = it is damaged ({ $cause })
bundle-newer = it is from a newer version of Popslide
