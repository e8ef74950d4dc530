//! The lessons on recurring manoeuvres. Each is shown, then tried, then met in other positions.

use std::time::Duration;

use crate::klotski::Game;
use crate::puzzle::after;
use crate::teaching::{Exercise, Lesson, Support, Task};
use crate::{Budget, Coached, phrase};

/// A lesson's id, and the board before and after each of its cases.
type Manoeuvre = (&'static str, &'static [[&'static str; 2]]);

const MANOEUVRES: [Manoeuvre; 6] = [
    (
        "gaps-together",
        &[
            ["BAAC/BAAC/.DEE/IDHF/.GJF", "BAAC/BAAC/EE../IDHF/GDJF"],
            ["JAAC/HAAC/D.GF/DBIF/.BEE", "J..C/HAAC/GAAF/DBIF/DBEE"],
            ["FCGD/FCHD/AA.B/AAJB/EEI.", "FCGD/FCHD/.AAB/.AAB/EEJI"],
        ],
    ),
    (
        "turn-the-gaps",
        &[
            ["BAAC/BAAC/EE../IDHF/GDJF", "BAAC/BAAC/EEJH/I.DF/G.DF"],
            ["BDCF/BDCF/AAG./AAH./IJEE", "BDCF/BDCF/AAGH/AAEE/IJ.."],
            ["CJHG/CAAD/FAAD/FI.B/EE.B", "CJHG/C..D/FAAD/FAAB/EEIB"],
        ],
    ),
    (
        "soldiers-in-pairs",
        &[
            ["BAAC/BAAC/JHDF/EEDF/GI..", "BAAC/BAAC/JHDF/..DF/EEGI"],
            [".BAA/.BAA/JDFC/HDFC/EEGI", "JBAA/HBAA/D.FC/D.FC/EEGI"],
            ["FCDB/FCDB/HGAA/EEAA/..JI", "FCDB/FCDB/HG../EEAA/JIAA"],
        ],
    ),
    (
        "the-wheel",
        &[
            ["BAAC/BAAC/J.DF/H.DF/EEGI", "B.AA/B.AA/JDFC/HDFC/EEGI"],
            ["GH.C/DJ.C/DAAF/BAAF/BIEE", "GHCF/DJCF/D.AA/B.AA/BIEE"],
            ["D.GC/D.HC/BAAF/BAAF/IJEE", "BDGC/BDHC/AA.F/AA.F/IJEE"],
        ],
    ),
    (
        "gaps-to-the-front",
        &[
            ["J..C/HAAC/GAAF/DBIF/DBEE", "GHJC/D..C/DAAF/BAAF/BIEE"],
            ["FCGD/FCHD/.AAB/.AAB/EEJI", "CGDB/CHDB/F.AA/F.AA/EEJI"],
        ],
    ),
    (
        "past-guan-yu",
        &[
            ["BDCF/BDCF/AAGH/AA../IJEE", "BDCF/BDCF/GHEE/.AAI/.AAJ"],
            ["CGDB/CHDB/F.AA/F.AA/EEJI", "FCDB/FCDB/EEHG/IAA./JAA."],
        ],
    ),
];

pub(super) fn lessons() -> impl Iterator<Item = Lesson<Game>> {
    MANOEUVRES.iter().filter_map(lesson)
}

fn lesson(&(id, cases): &Manoeuvre) -> Option<Lesson<Game>> {
    let exercise = |(number, [start, end]): (usize, &[&str; 2])| {
        let prompt = phrase!(format!("klotski-lesson-{id}-{number}"));
        let (game, end): (Game, Game) = (start.parse().ok()?, end.parse().ok()?);
        let line = game.way_to(&end, &Budget::new(Duration::MAX))?;
        // Played out, so that each piece in the picture is the one that goes there.
        let end = after(&game, &line)?;
        Some(Exercise::new(game, Task::Reach(end), line, prompt))
    };
    let mut exercises: Vec<_> = (1..).zip(cases).map(exercise).collect::<Option<_>>()?;
    let shown = exercises.first()?.clone().with_support(Support::Shown);
    exercises[0].prompt = phrase!("klotski-lesson-your-turn");
    exercises.insert(0, shown);
    Some(Lesson::named(id, exercises))
}
