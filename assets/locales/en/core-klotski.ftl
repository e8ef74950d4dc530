## Characters, and their marks in a small diagram

character-cao-cao = Cao Cao
character-cao-cao-mark = CC
character-guan-yu = Guan Yu
character-guan-yu-mark = GY
character-zhang-fei = Zhang Fei
character-zhang-fei-mark = ZF
character-zhao-yun = Zhao Yun
character-zhao-yun-mark = ZY
character-ma-chao = Ma Chao
character-ma-chao-mark = MC
character-huang-zhong = Huang Zhong
character-huang-zhong-mark = HZ
character-wei-yan = Wei Yan
character-wei-yan-mark = WY
character-jiang-wei = Jiang Wei
character-jiang-wei-mark = JW
character-soldier = Soldier
character-soldier-mark = S
klotski-a-soldier = a soldier

## Pieces by their shapes. `$shape` is the end of the id of `$name`.

klotski-piece-label = { CAPITAL($name) }
klotski-the-piece = the { $name }
klotski-a-piece = { $shape ->
        [upright-bar] an { $name }
       *[other] a { $name }
    }
klotski-shape-goal-piece = goal piece
klotski-shape-single = single
klotski-shape-upright-bar = upright bar
klotski-shape-lying-bar = lying bar
klotski-shape-tall-bar = tall bar
klotski-shape-wide-bar = wide bar
klotski-shape-corner-piece = corner piece
klotski-shape-bent-piece = bent piece
klotski-shape-square = square
klotski-shape-slab = slab

## Ways and places

klotski-leg = { $cells ->
        [1] { $way }
       *[other] { $way } { $cells }
    }
klotski-between-legs = { ", " }
klotski-bearing = { $vertical } and { $horizontal }
klotski-region-top-left = top left
klotski-region-top-middle = top middle
klotski-region-top-right = top right
klotski-region-middle-left = middle left
klotski-region-centre = centre
klotski-region-middle-right = middle right
klotski-region-bottom-left = bottom left
klotski-region-bottom-middle = bottom middle
klotski-region-bottom-right = bottom right

## Why a move is made

klotski-reason-wins = That wins.
klotski-reason-on-goal = That puts it on its goal.
klotski-reason-nearer = That takes him nearer the exit.
klotski-reason-in-time = It must go before { $piece } blocks the way.
klotski-reason-room = { $moves ->
        [1] That makes room for { $piece } to go { $way }.
       *[other] It is the first of { $moves } moves that make room for { $piece } to go { $way }.
    }

## Stages

klotski-stage-escapes = { $piece } escapes
klotski-stage-home = { $piece } home
klotski-stage-past = Past { $mention }
klotski-stage-to-region = { $piece } to { $region }
klotski-stage-way = { $piece } { $way }
klotski-aim-one-move = { CAPITAL($ending) }.
klotski-aim-make-room = Make room, then { $ending }.
klotski-aim-bring = Bring { $placings }, then { $ending }.
klotski-placing = { $piece } to the { $region }
klotski-between-placings = { " and " }
klotski-ending-out = lead { $piece } out
klotski-ending-on-goal = slide { $piece } onto its goal
klotski-ending-to-region = move { $piece } to the { $region }
klotski-ending-way = move { $piece } { $way }

## Lessons

klotski-lesson-gaps-together = Keep the gaps together
klotski-lesson-gaps-together-idea = There are only two empty cells. Apart they move little; side by side they can move any piece.
klotski-lesson-gaps-together-1 = The gaps are apart. Join them beside Guan Yu, and he can cross the board.
klotski-lesson-gaps-together-2 = Join the gaps under Cao Cao, and move him down.
klotski-lesson-gaps-together-3 = Join the gaps on Cao Cao's right, and move him into them.
klotski-lesson-turn-the-gaps = Turn the gaps
klotski-lesson-turn-the-gaps-idea = A soldier can go round a corner. That turns two gaps in a row into two in a column, or back.
klotski-lesson-turn-the-gaps-1 = The gaps lie in a row. Stand them in a column, so that a general can step right.
klotski-lesson-turn-the-gaps-2 = Lay the gaps in a row above Guan Yu, and move him up.
klotski-lesson-turn-the-gaps-3 = Lay the gaps in a row under Cao Cao, and move him down.
klotski-lesson-soldiers-in-pairs = Soldiers go in pairs
klotski-lesson-soldiers-in-pairs-idea = When two soldiers run one after the other, both gaps come out behind them, still together.
klotski-lesson-soldiers-in-pairs-1 = Run both soldiers along the bottom, and Guan Yu can come down.
klotski-lesson-soldiers-in-pairs-2 = Run a pair upwards, so that a general can step left.
klotski-lesson-soldiers-in-pairs-3 = Clear a pair from under Cao Cao, and move him down.
klotski-lesson-the-wheel = The wheel
klotski-lesson-the-wheel-idea = Generals step aside in turn, and one slides two cells along the edge. That opens Cao Cao's side.
klotski-lesson-the-wheel-1 = Two generals step left, a third comes down, and Cao Cao follows.
klotski-lesson-the-wheel-2 = Turn the wheel, so that Cao Cao goes right.
klotski-lesson-the-wheel-3 = Turn it the other way, so that Cao Cao goes left.
klotski-lesson-gaps-to-the-front = Bring the gaps round
klotski-lesson-gaps-to-the-front-idea = Each step leaves the gaps behind Cao Cao. Fill in behind him, and they travel round to his front.
klotski-lesson-gaps-to-the-front-1 = The gaps are above Cao Cao. Send them round his left, and move him down.
klotski-lesson-gaps-to-the-front-2 = The gaps are on his left. Send them over his head, and move him right.
klotski-lesson-past-guan-yu = Past Guan Yu
klotski-lesson-past-guan-yu-idea = Guan Yu is two cells wide, so he passes Cao Cao only when Cao Cao stands at the side of the board.
klotski-lesson-past-guan-yu-1 = Guan Yu goes up and Cao Cao goes down, by turns, until the way out is open.
klotski-lesson-past-guan-yu-2 = From the other side: bring two soldiers down beside Cao Cao first.
klotski-lesson-your-turn = Now do the same yourself.
klotski-lesson-classic-pictures = Picture by picture
klotski-lesson-classic-pictures-idea = All of Blade and Steed, with the aim of each stage marked.
klotski-lesson-classic-pairs = Two stages at a time
klotski-lesson-classic-pairs-idea = Now only every second picture is shown.
klotski-lesson-classic-alone = All by yourself
klotski-lesson-classic-alone-idea = Any number of moves will do. Keep the gaps together, and the soldiers in pairs.
klotski-lesson-stage = Stage { $number }: { $title }
klotski-prompt-alone = Lead Cao Cao out, with no hint.
klotski-prompt-stages = { $stages }.
klotski-between-stages = { ", then " }
klotski-prompt-par = Lead Cao Cao out in { $par } moves.

## The printed sheet

klotski-sheet-untitled = Klotski
klotski-sheet-summary = Moves: { $moves }. In each diagram, slide the yellow piece along the arrow.
klotski-sheet-caption = { $number }. { $name }
klotski-sheet-stage = { $number }. { $title }: { $aim }
klotski-soldier = Soldier

## The six stages of Blade and Steed

klotski-opening-1 = Guan Yu gives way
klotski-opening-1-idea = Guan Yu lies under Cao Cao's feet, so he must go first. Gather two generals on one side, and Guan Yu can swing to the other and drop a row.
klotski-opening-2 = Cao Cao to the corner
klotski-opening-2-idea = Run the soldiers in pairs until Guan Yu lies on the floor. Then three generals stand abreast, and the corner beside Cao Cao is free.
klotski-opening-3 = The first step down
klotski-opening-3-idea = Turn the wheel. One general goes down past Cao Cao and another comes up, while Guan Yu crosses the floor. The gaps meet under Cao Cao.
klotski-opening-4 = Fill in behind him
klotski-opening-4-idea = Each step leaves the gaps behind Cao Cao. Send three soldiers over his head, and the gaps come round for a second step, and one to the side.
klotski-opening-5 = Across the board
klotski-opening-5-idea = Guan Yu is beneath him again. Lift the generals to the top one by one, and cross to the side where only soldiers stand below.
klotski-opening-6 = Cao Cao escapes
klotski-opening-6-idea = With four generals along the top, Guan Yu climbs as Cao Cao comes down, by turns. Tuck the soldiers behind them, and the way out is open.
