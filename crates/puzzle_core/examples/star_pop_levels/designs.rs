//! What each level looks like and teaches.

use Look::{Clearable, Picture, Skyline};
use puzzle_core::star_pop::{Collapse, Scoring};

/// English, then Chinese.
pub type Text = (&'static str, &'static str);

pub struct PackDesign {
    pub file: &'static str,
    pub name: Text,
    pub levels: &'static [Design],
}

pub struct Design {
    pub name: Text,
    pub note: Text,
    pub look: Look,
    pub colours: usize,
    pub scoring: Scoring,
    pub collapse: Collapse,
    /// 0 for none.
    pub limit: usize,
}

pub enum Look {
    /// A full board of this width and height that can be cleared.
    Clearable(usize, usize),
    /// Random tiles in columns of these heights.
    Skyline(&'static [usize]),
    /// `#` is the first colour, `-` any other, and `.` no tile.
    Picture(&'static str),
}

const fn level(english: &'static str, chinese: &'static str, colours: usize, look: Look) -> Design {
    let (scoring, collapse) = (Scoring::Popstar, Collapse::Columns);
    Design { name: (english, chinese), note: ("", ""), look, colours, scoring, collapse, limit: 0 }
}

impl Design {
    const fn note(self, english: &'static str, chinese: &'static str) -> Self {
        Self { note: (english, chinese), ..self }
    }

    const fn limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    const fn scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    const fn rows(self) -> Self {
        Self { collapse: Collapse::Rows, ..self }
    }
}

pub const PACKS: [PackDesign; 3] = [
    PackDesign { file: "1-dusk.ron", name: ("Dusk", "黄昏"), levels: DUSK },
    PackDesign { file: "2-night-sky.ron", name: ("Night Sky", "夜空"), levels: NIGHT_SKY },
    PackDesign { file: "3-deep-space.ron", name: ("Deep Space", "深空"), levels: DEEP_SPACE },
];

#[rustfmt::skip]
const DUSK: &[Design] = &[
    level("First Light", "初星", 3, Clearable(5, 4))
        .note("Pop two or more touching stars of one colour.", "点击两颗或更多相连的同色星星，即可消除。"),
    level("Gathering", "聚星", 3, Clearable(5, 5))
        .note("A group twice as large scores four times as much.", "一次消除的星星多一倍，得分就是四倍。"),
    level("Little Hill", "小山丘", 3, Skyline(&[2, 4, 5, 6, 5, 4, 2]))
        .note("The fewer stars you leave, the larger the bonus.", "剩下的星星越少，奖励越高。"),
    level("Two Banks", "两岸", 3, Picture("##---##/#-----#/##---##/#-----#/##---##"))
        .note("Empty a column, and the others close up.", "清空一列，两边的星星就会靠拢。"),
    level("Five Wishes", "五个愿望", 3, Clearable(6, 6)).limit(5)
        .note("Only five moves: use small pops to build a large one.", "只有五步：用小的消除凑出大的。"),
    level("Layer Cake", "千层糕", 4, Picture("-####-/------/###-##/------/##-###/------"))
        .note("Save one colour for last, and it falls together.", "把一种颜色留到最后，它们会落到一起。"),
    level("Stairway", "石阶", 4, Skyline(&[2, 3, 4, 5, 6, 7, 7, 7])),
    level("Fireflies", "萤火虫", 4, Clearable(7, 6)).limit(8),
    level("Sweetheart", "心心相印", 4, Picture("-##-##-/#--#--#/#-----#/#-----#/-#---#-/--#-#--/---#---")),
    level("Evening Breeze", "晚风", 4, Clearable(7, 7)).rows()
        .note("Here every row slides to the left on its own.", "这一关里，每一行都会各自向左靠拢。"),
    level("Valley", "山谷", 4, Skyline(&[8, 8, 6, 5, 4, 5, 6, 8, 8])).limit(10),
    level("Evening Star", "长庚星", 4, Clearable(8, 8)),
];

#[rustfmt::skip]
const NIGHT_SKY: &[Design] = &[
    level("Moonrise", "月出", 4, Picture("---###--/--##----/-##-----/-#------/-#------/-##----#/--##--#-/---###--")),
    level("Twin Peaks", "双峰", 4, Skyline(&[4, 7, 9, 7, 5, 5, 7, 9, 7, 4])).limit(12),
    level("Clear Skies", "晴空", 4, Clearable(8, 8)).scoring(Scoring::Classic)
        .note("Classic scoring: an empty board is worth far more than any group.", "经典计分：清空棋盘比任何一次消除都值钱。"),
    level("Five Elements", "五行", 5, Clearable(8, 8))
        .note("Stars low down seldom move, so find their partners first.", "底部的星星很少移动，先为它们找好伙伴。"),
    level("Lantern", "灯笼", 5, Picture("...-#-.../.--###--./--#---#--/-#--#--#-/-#--#--#-/-#--#--#-/--#---#--/---###---/----#----")).limit(14),
    level("Great Wall", "长城", 5, Skyline(&[8, 8, 6, 6, 8, 8, 6, 6, 8, 8])),
    level("Shooting Star", "流星", 5, Clearable(9, 9)).limit(10),
    level("Magpie Bridge", "鹊桥", 5, Picture("----##----/--##--##--/-#------#-/#--------#/#--------#/##------##/##------##/##------##"))
        .note("Bring the two sides together in one great pop.", "让两边相会，一次消除。"),
    level("West Wind", "西风", 5, Clearable(9, 9)).rows().limit(16),
    level("Pagoda", "宝塔", 5, Skyline(&[4, 4, 7, 7, 10, 12, 10, 7, 7, 4, 4])),
    level("Hourglass", "沙漏", 5, Picture("-#######-/-#-----#-/--#---#--/---#-#---/----#----/---#-#---/--#---#--/-#--#--#-/-#######-")).limit(15),
    level("Pole Star", "北极星", 5, Clearable(10, 10)),
];

#[rustfmt::skip]
const DEEP_SPACE: &[Design] = &[
    level("Lift Off", "升空", 5, Skyline(&[6, 6, 8, 11, 12, 13, 12, 11, 8, 6, 6])).limit(18),
    level("Ringed Planet", "土星环", 5, Picture("-----------/----###----/---#---#--#/--#-----##-/--#---###--/--#-##--#--/-###----#--/#--#---#---/----###----/-----------")),
    level("Comet", "彗星", 5, Clearable(11, 10)).scoring(Scoring::Samegame)
        .note("Same Game scoring: a pair is worth nothing.", "同色消除计分：只消两颗不得分。"),
    level("Asteroids", "小行星带", 6, Clearable(11, 10)).limit(20),
    level("Crater", "环形山", 6, Skyline(&[8, 11, 12, 10, 8, 7, 7, 8, 10, 12, 11, 8])),
    level("Solar Wind", "太阳风", 6, Clearable(11, 11)).rows().limit(24),
    level("Spiral Galaxy", "旋涡星系", 6, Picture("---######---/--#------#--/-#--------#-/#----###---#/#---#---#--#/#--#--#-#--#/#--#--##---#/#---#-----#-/-#---#####--/--#---------/---#####----")),
    level("Pillars of Dust", "尘埃之柱", 6, Skyline(&[13, 13, 12, 7, 7, 12, 12, 11, 7, 7, 11, 11, 10])).limit(22),
    level("Nebula", "星云", 6, Clearable(12, 12)),
    level("Seven Sisters", "七姊妹星", 7, Clearable(12, 12)).limit(25),
    level("Supernova", "超新星", 7, Picture("#-----#-----#/-#----#----#-/--#---#---#--/---#-----#---/-----###-----/###-##-##-###/-----###-----/---#-----#---/--#---#---#--/-#----#----#-/#-----#-----#/-------------")).limit(28),
    level("Milky Way", "银河", 7, Clearable(14, 12)),
];
