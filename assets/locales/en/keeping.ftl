## Links

copy-link = Copy a link
the-link = the link

## A browser's storage

storage-refused = This browser lets Popslide store nothing, so your progress ends with this page. To keep it, export it under Progress on the title screen.
storage-full = The browser's storage is full, so what you play now is not saved. You can still export it. Deleting past games, or emptying the bin of levels, makes room.
no-own-levels-here = Nothing here yet. Make a level in the editor, or open a level file.

## Carrying progress to another copy

transfer = Progress
transfer-why = One file carries your games, records, lessons and levels to another computer or browser. Merging it there adds to what you have.
export-progress = Export to a file…
merge-progress = Merge from a file…
cannot-export = Cannot export: { $cause }
merged = { $count ->
        [0] Merged the progress in { $file }.
        [one] Merged { $file }, except for one part that this game cannot read.
       *[other] Merged { $file }, except for { $count } parts that this game cannot read.
    }
cannot-merge = Nothing was merged from { $file }: { $cause }
merging = Merging { $file }…
exporting = Exporting…
level-not-exported = { $file } is too large to be a level file, and is left out.
in-part = { $part }: { $cause }
line-number = line { $number }
part-damaged = it is damaged ({ $cause })
part-newer = it is from a newer version of Popslide
not-progress = it is not a file of exported progress
cut-short = the file has been cut short
too-many-mebibytes = it is larger than { $most } MiB
too-many-tables = it has more than { $most } tables of records
too-many-times = it has more than { $most } times
progress-line = { $puzzle }: { $games } played, { $wins } won, { $unaided_wins } without help, { $unfinished } unfinished

## The database

reading-progress = Reading your progress…
database-damaged = Your progress was damaged, and is set aside unchanged as { $file }.
database-missing = The file of your progress was missing.
backup-restored = { $loss } The backup { $file } has taken its place.
no-backup = { $loss } There is no sound backup, so the game goes on with what it could read.
played-on-elsewhere = This game has gone on in another window.
ended-elsewhere = That game has been finished or discarded in another window.
cannot-resume = That game cannot be replayed, and is left as it is: { $cause }
storage-may-be-cleared = This browser may clear your progress; Safari does after a week away. Export it from the title screen, then install Popslide and merge it there.
copy-progress = Copy as text
progress-copied = Your progress is on the clipboard. Paste it into Popslide elsewhere to merge it.
progress-not-copied = The clipboard cannot be reached.
