//! What each level is called and made of.
//!
//! A level's English name is its id and its seed, and records are kept by id. So a released name
//! stays as it is.

mod classic;
mod shaped;

/// English and Chinese.
pub type Text = (&'static str, &'static str);

pub struct PackDesign {
    pub file: &'static str,
    pub name: Text,
    /// The pars wanted of the first level and the last.
    pub pars: (usize, usize),
    pub levels: &'static [Design],
}

pub struct Design {
    pub name: Text,
    pub tray: TrayDesign,
}

#[derive(Clone, Copy)]
pub struct TrayDesign {
    /// Board text with the ground, the goals, and the pieces that the level must have.
    pub text: &'static str,
    pub gaps: usize,
    /// One more is added if the cells left for dominoes would be odd.
    pub soldiers: usize,
}

impl TrayDesign {
    /// Itself, and then what to try if it is too tight to be solved or too roomy to be explored.
    pub fn loosenings(self) -> impl Iterator<Item = Self> {
        [(0, 0), (1, -3), (0, 2), (1, -1)].into_iter().map(move |(gaps, soldiers)| Self {
            gaps: self.gaps + gaps,
            soldiers: self.soldiers.saturating_add_signed(soldiers),
            ..self
        })
    }
}

const fn level(english: &'static str, chinese: &'static str, tray: TrayDesign) -> Design {
    Design { name: (english, chinese), tray }
}

const fn tray(text: &'static str, gaps: usize, soldiers: usize) -> TrayDesign {
    TrayDesign { text, gaps, soldiers }
}

pub const PACKS: &[PackDesign] = &[
    PackDesign {
        file: "4-skirmishes.ron",
        name: ("Originals: Skirmishes", "原创·小试牛刀"),
        pars: (8, 37),
        levels: classic::SKIRMISHES,
    },
    PackDesign {
        file: "5-campaigns.ron",
        name: ("Originals: Campaigns", "原创·三国风云"),
        pars: (38, 75),
        levels: classic::CAMPAIGNS,
    },
    PackDesign {
        file: "6-stratagems.ron",
        name: ("Originals: Stratagems", "原创·神机妙算"),
        pars: (76, 128),
        levels: classic::STRATAGEMS,
    },
    PackDesign {
        file: "7-passes.ron",
        name: ("Originals: Passes", "原创·雄关险隘"),
        pars: (16, 110),
        levels: shaped::PASSES,
    },
    PackDesign {
        file: "8-armoury.ron",
        name: ("Originals: Armoury", "原创·奇门兵器"),
        pars: (14, 90),
        levels: shaped::ARMOURY,
    },
    PackDesign {
        file: "9-reunions.ron",
        name: ("Originals: Reunions", "原创·群英会师"),
        pars: (14, 110),
        levels: shaped::REUNIONS,
    },
];
