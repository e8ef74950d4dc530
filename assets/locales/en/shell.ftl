## Starting

no-display = There is no display to open a window on. Popslide needs a desktop (on Linux, X11 or Wayland); popslide-cli works without one.
no-adapter = No graphics adapter was found. Popslide needs Vulkan, Metal or DirectX 12; on Debian or Ubuntu, install libvulkan1 and mesa-vulkan-drivers.
cannot-start = The window could not be opened: { $detail }
seed-needs-puzzle = --seed needs the name of a puzzle that deals from seeds

## Title

tagline = Classic puzzles, with a coach at your side
continue = Continue
settings = Settings
paste = Paste
quit = Quit
back = Back
done = Done
cancel = Cancel

## Settings

language = Language
language-system = System
language-name = English
theme = Theme
theme-night = Night
theme-paper = Paper and wood
plain-pieces = Plain pieces
sound-volume = Sound
music-volume = Music
animation-speed = Animation speed
reduced-motion = Reduced motion
coach = Coach
full-screen = Full screen
on = On
off = Off

## Files and the clipboard

file-damaged = { $file } cannot be read ({ $cause }). What it holds is kept, and the game goes on without it.
file-newer = { $file } is from a newer version of Popslide. It is left as it is, and this version saves nothing to it.
cannot-save = Cannot save to { $file }: { $cause }. You can go on playing.
cannot-open = Cannot open { $from }: { $cause }
hardly-a-board = What you pasted hardly looks like a board, but it can be read as one.
file-saved = Saved as { $file }
file-not-saved = No place was chosen, so nothing was saved.
io-not-found = there is no such file
io-folder = it is a folder
io-denied = permission is denied
io-read-only = that place is read-only
io-full = there is no room left
the-clipboard = the pasted text
copied = Copied: { $code }
cannot-copy = The clipboard cannot be reached. The code is { $code }
cannot-paste = The clipboard holds no text or picture. Copy a code, a board or a screenshot first.
which-puzzle = Which puzzle is this?
which-puzzle-why = The text is a valid board for more than one.
debug-times = frame { $frame } ms · update { $update } ms · { $entities } entities

## Keys and buttons

text-size = Text size
controls = Keys
controls-why = Choose a key or a pad's button to change it. If another command has the new one, the two swap.
controls-key = Press the key for “{ $name }”, or Esc to leave it.
controls-button = Press the pad's button for “{ $name }”, or a direction to leave it.
controls-fixed-key = That key always means the same. Press another, or Esc.
controls-keyboard = Keyboard
controls-pad = Pad
controls-reset = Restore the usual
space-key = Space
command-up = Up
command-down = Down
command-left = Left
command-right = Right
command-confirm = Choose
command-back = Back
command-nextfocus = Next button
command-previousfocus = Previous button
command-hint = Hint
command-undo = Undo
command-redo = Redo
command-restart = Restart
command-new = Next board
command-solver = Solver plays
command-coach = Coach
command-readboard = Read the board

## For screen readers

spoken-previous = Previous
spoken-next = Next
spoken-play = Play
spoken-pause = Pause
spoken-to-start = To the start
spoken-to-end = To the end
spoken-chart = Chart of the game
spoken-name = Name
spoken-manage = More for { $name }
spoken-stars = { $count } of 3 stars
spoken-board = Board of { $rows } rows and { $columns } columns
spoken-row = Row { $row }: { $cells }
spoken-place = row { $row }, column { $column }
spoken-at = { $what }, { $place }
spoken-empty = Empty
spoken-hint = Hint: { $words }
spoken-up = up
spoken-down = down
spoken-left = left
spoken-right = right
file-unreadable = { $file } cannot be read just now ({ $cause }). The game will keep trying.
io-busy = another program is using it
question = Before you do
settings-general = General
settings-play = Play
file-downloaded = { $file } was handed to the browser. Check that it is among your downloads.
