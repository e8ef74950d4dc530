//! The lessons on recurring manoeuvres. Each is shown, then tried, then met in other positions.

use std::time::Duration;

use crate::klotski::Game;
use crate::teaching::{Exercise, Lesson, Support, Task, after, words};
use crate::{Budget, Coached, Words};

/// The texts are in English and in Chinese.
struct Manoeuvre {
    id: &'static str,
    title: [&'static str; 2],
    idea: [&'static str; 2],
    cases: &'static [Case],
}

/// The board before, the board after, and the prompt.
type Case = (&'static str, &'static str, [&'static str; 2]);

const MANOEUVRES: [Manoeuvre; 6] = [
    Manoeuvre {
        id: "gaps-together",
        title: ["Keep the gaps together", "空位相连"],
        idea: [
            "There are only two empty cells. Apart they move little; side by side they can move any piece.",
            "棋盘上只有两个空位。分开了没多大用，连在一起，才挪得动大棋子。",
        ],
        cases: &[
            (
                "BAAC/BAAC/.DEE/IDHF/.GJF",
                "BAAC/BAAC/EE../IDHF/GDJF",
                [
                    "The gaps are apart. Join them beside Guan Yu, and he can cross the board.",
                    "两个空位分开了。把它们连到关羽旁边，他就能走到另一边。",
                ],
            ),
            (
                "JAAC/HAAC/D.GF/DBIF/.BEE",
                "J..C/HAAC/GAAF/DBIF/DBEE",
                [
                    "Join the gaps under Cao Cao, and move him down.",
                    "把两个空位连到曹操下面，让他往下走。",
                ],
            ),
            (
                "FCGD/FCHD/AA.B/AAJB/EEI.",
                "FCGD/FCHD/.AAB/.AAB/EEJI",
                [
                    "Join the gaps on Cao Cao's right, and move him into them.",
                    "把两个空位连到曹操右边，让他走过去。",
                ],
            ),
        ],
    },
    Manoeuvre {
        id: "turn-the-gaps",
        title: ["Turn the gaps", "空位转向"],
        idea: [
            "A soldier can go round a corner. That turns two gaps in a row into two in a column, or back.",
            "小卒会拐弯。它一拐，横着的两个空位就能竖过来，竖着的也能横过来。",
        ],
        cases: &[
            (
                "BAAC/BAAC/EE../IDHF/GDJF",
                "BAAC/BAAC/EEJH/I.DF/G.DF",
                [
                    "The gaps lie in a row. Stand them in a column, so that a general can step right.",
                    "空位是横着的。把它们竖过来，好让大将向右走。",
                ],
            ),
            (
                "BDCF/BDCF/AAG./AAH./IJEE",
                "BDCF/BDCF/AAGH/AAEE/IJ..",
                [
                    "Lay the gaps in a row above Guan Yu, and move him up.",
                    "把空位横在关羽上面，让他往上走。",
                ],
            ),
            (
                "CJHG/CAAD/FAAD/FI.B/EE.B",
                "CJHG/C..D/FAAD/FAAB/EEIB",
                [
                    "Lay the gaps in a row under Cao Cao, and move him down.",
                    "把空位横在曹操下面，让他往下走。",
                ],
            ),
        ],
    },
    Manoeuvre {
        id: "soldiers-in-pairs",
        title: ["Soldiers go in pairs", "双卒同行"],
        idea: [
            "When two soldiers run one after the other, both gaps come out behind them, still together.",
            "两个小卒一前一后跑过去，两个空位就一起换到了它们身后。",
        ],
        cases: &[
            (
                "BAAC/BAAC/JHDF/EEDF/GI..",
                "BAAC/BAAC/JHDF/..DF/EEGI",
                [
                    "Run both soldiers along the bottom, and Guan Yu can come down.",
                    "两个小卒沿着底边跑过去，关羽就能下来。",
                ],
            ),
            (
                ".BAA/.BAA/JDFC/HDFC/EEGI",
                "JBAA/HBAA/D.FC/D.FC/EEGI",
                [
                    "Run a pair upwards, so that a general can step left.",
                    "让一对小卒往上跑，好让大将向左走。",
                ],
            ),
            (
                "FCDB/FCDB/HGAA/EEAA/..JI",
                "FCDB/FCDB/HG../EEAA/JIAA",
                [
                    "Clear a pair from under Cao Cao, and move him down.",
                    "让曹操下面的一对小卒跑开，再让他往下走。",
                ],
            ),
        ],
    },
    Manoeuvre {
        id: "the-wheel",
        title: ["The wheel", "众将轮转"],
        idea: [
            "Generals step aside in turn, and one slides two cells along the edge. That opens Cao Cao's side.",
            "大将依次横移，边上的那位再直走两格，曹操身旁就空出来了。",
        ],
        cases: &[
            (
                "BAAC/BAAC/J.DF/H.DF/EEGI",
                "B.AA/B.AA/JDFC/HDFC/EEGI",
                [
                    "Two generals step left, a third comes down, and Cao Cao follows.",
                    "两员大将向左，第三员下来，曹操跟上。",
                ],
            ),
            (
                "GH.C/DJ.C/DAAF/BAAF/BIEE",
                "GHCF/DJCF/D.AA/B.AA/BIEE",
                ["Turn the wheel, so that Cao Cao goes right.", "让大将轮转，好让曹操向右走。"],
            ),
            (
                "D.GC/D.HC/BAAF/BAAF/IJEE",
                "BDGC/BDHC/AA.F/AA.F/IJEE",
                [
                    "Turn it the other way, so that Cao Cao goes left.",
                    "换个方向轮转，好让曹操向左走。",
                ],
            ),
        ],
    },
    Manoeuvre {
        id: "gaps-to-the-front",
        title: ["Bring the gaps round", "空位绕前"],
        idea: [
            "Each step leaves the gaps behind Cao Cao. Fill in behind him, and they travel round to his front.",
            "曹操每走一步，空位就落到他身后。让别的棋子依次补位，空位就绕到他前面了。",
        ],
        cases: &[
            (
                "J..C/HAAC/GAAF/DBIF/DBEE",
                "GHJC/D..C/DAAF/BAAF/BIEE",
                [
                    "The gaps are above Cao Cao. Send them round his left, and move him down.",
                    "空位在曹操上面。让它们从左边绕到下面，再让他往下走。",
                ],
            ),
            (
                "FCGD/FCHD/.AAB/.AAB/EEJI",
                "CGDB/CHDB/F.AA/F.AA/EEJI",
                [
                    "The gaps are on his left. Send them over his head, and move him right.",
                    "空位在曹操左边。让它们从上面绕到右边，再让他向右走。",
                ],
            ),
        ],
    },
    Manoeuvre {
        id: "past-guan-yu",
        title: ["Past Guan Yu", "关羽让路"],
        idea: [
            "Guan Yu is two cells wide, so he passes Cao Cao only when Cao Cao stands at the side of the board.",
            "关羽横占两格。曹操先靠到一边，两人才错得开。",
        ],
        cases: &[
            (
                "BDCF/BDCF/AAGH/AA../IJEE",
                "BDCF/BDCF/GHEE/.AAI/.AAJ",
                [
                    "Guan Yu goes up and Cao Cao goes down, by turns, until the way out is open.",
                    "关羽往上，曹操往下，轮流错开，直到让出关口。",
                ],
            ),
            (
                "CGDB/CHDB/F.AA/F.AA/EEJI",
                "FCDB/FCDB/EEHG/IAA./JAA.",
                [
                    "From the other side: bring two soldiers down beside Cao Cao first.",
                    "换到另一边：先把两个小卒调到曹操身旁。",
                ],
            ),
        ],
    },
];

pub(super) fn lessons() -> impl Iterator<Item = Lesson<Game>> {
    MANOEUVRES.iter().filter_map(lesson)
}

fn lesson(&Manoeuvre { id, title, idea, cases }: &Manoeuvre) -> Option<Lesson<Game>> {
    let in_both = |[english, chinese]: [&str; 2]| Words::new(english, chinese);
    let exercise = |&(start, end, prompt): &Case| {
        let (game, end): (Game, Game) = (start.parse().ok()?, end.parse().ok()?);
        let line = game.way_to(&end, &Budget::new(Duration::MAX))?;
        // Played out, so that each piece in the picture is the one that goes there.
        let end = after(&game, &line)?;
        Some(Exercise::new(game, Task::Reach(end), line, in_both(prompt)))
    };
    let mut exercises: Vec<_> = cases.iter().map(exercise).collect::<Option<_>>()?;
    let shown = exercises.first()?.clone().with_support(Support::Shown);
    exercises[0].prompt = words!("Now do the same yourself.", "现在，照着自己走一遍。");
    exercises.insert(0, shown);
    Some(Lesson::new(id, in_both(title), in_both(idea), exercises))
}
