//! Levels with a tray of their own.

use super::{Design, level, tray};

/// Walls and gates.
#[rustfmt::skip]
pub const PASSES: &[Design] = &[
    level("Sishui Pass", "汜水关", tray("#.AA.#/..AA../....../#....#/##--##\ngoal: A=3,2", 2, 5)),
    level("Dongling Pass", "东岭关", tray("AA..#/AA..#/....-/....-\ngoal: A=2,3", 2, 4)),
    level("The Ferry at Yanjin", "延津渡", tray("AA.../AA.../..#../...../#....\ngoal: A=3,3", 2, 6)),
    level("Jiameng Pass", "葭萌关", tray("--###/...../...../...AA/#..AA\ngoal: A=0,0", 2, 4)),
    level("Tiger Trap Pass", "虎牢关", tray("#.AA.#/#.AA.#/....../....../##--##\ngoal: A=3,2", 2, 4)),
    level("White Emperor City", "白帝城", tray(".AA./.AA./..../..../..../--##\ngoal: A=4,0", 2, 4)),
    level("Meridian Valley", "子午谷", tray("AA.#/AA../..../..../..../#...\ngoal: A=4,2", 2, 4)),
    level("Tong Pass", "潼关", tray("#..AA/...AA/-..../-..../#...#\ngoal: A=2,0", 2, 4)),
    level("Wuzhang Plain", "五丈原", tray("AA.../AA.../...../...../##...\ngoal: A=3,3", 2, 4)),
];

/// Long and bent pieces.
#[rustfmt::skip]
pub const ARMOURY: &[Design] = &[
    level("The Serpent Spear", "丈八蛇矛", tray("BAA./BAA./B.../..../....\ngoal: A=3,1", 2, 5)),
    level("The Feather Fan", "羽扇", tray("AA../A.../..../....\ngoal: A=2,2", 2, 4)),
    level("Twin Swords", "双股剑", tray("BAA.C/BAA.C/B...C/.....\ngoal: A=2,2", 3, 5)),
    level("The Carved Bow", "宝雕弓", tray(".AA./.AA./BB../B.../....\ngoal: A=3,1", 2, 5)),
    level("The Iron Halberds", "双铁戟", tray("AAA./.A../..../..../....\ngoal: A=3,1", 3, 5)),
    level("The Meteor Hammer", "流星锤", tray("AA.../AA.../...BB/...BB\ngoal: A=2,3", 3, 4)),
    level("The Scaling Ladder", "云梯", tray("AA../.AA./..../..../....\ngoal: A=3,1", 3, 5)),
    level("The Battering Ram", "冲车", tray("AAA../...../...../.....\ngoal: A=3,2", 2, 3)),
    level("The Jade Seal", "传国玉玺", tray(".AA./.AA./B..C/BBCC/....\ngoal: A=3,1", 3, 4)),
    level("The War Drum", "战鼓", tray("AA.../AA.B./..BB./.....\ngoal: A=2,3", 3, 4)),
    level("The Rattan Shield", "藤牌", tray("AAA../AAA../...../.....\ngoal: A=2,2", 3, 4)),
    level("The Seven-Star Sword", "七星宝刀", tray("A.../A.../AA../..../....\ngoal: A=2,2", 3, 4)),
    level("The Thunder Cart", "霹雳车", tray("AA../AA../..BB/...B/....\ngoal: A=3,2", 2, 4)),
    level("The Repeating Crossbow", "诸葛连弩", tray("AA.../AA.../BBB../.....\ngoal: A=2,3", 2, 4)),
    level("The Wooden Ox", "木牛流马", tray("AA../A.../..BB/..BB/....\ngoal: A=3,2", 3, 4)),
    level("The Sky Lantern", "孔明灯", tray("..../..../..../.AA./BAA.\ngoal: A=0,0", 2, 3)),
    level("The Heaven Sword", "倚天剑", tray("AA..B/AA..B/....B/.....\ngoal: A=2,2", 2, 4)),
    level("The Iron Chain", "铁索连舟", tray("AABB/AAB./..../.C../CC..\ngoal: A=3,2", 3, 3)),
    level("The Stone Maze", "八阵图", tray("AA.../AA.../..BB./..B../#...#\ngoal: A=3,2", 2, 5)),
];

/// Several goals at once.
#[rustfmt::skip]
pub const REUNIONS: &[Design] = &[
    level("Master and Pupil", "师徒相逢", tray("A..B/..../..../....\ngoal: A=3,3 B=3,0", 2, 2)),
    level("Shoulder to Shoulder", "并肩作战", tray("A..B/A..B/..../....\ngoal: A=2,2 B=2,1", 2, 4)),
    level("Trading Places", "各就各位", tray("AA../..../..../..BB\ngoal: A=3,2 B=0,0", 2, 4)),
    level("The Bodyguard", "贴身护驾", tray("AA../AA../..../...B\ngoal: A=2,2 B=0,0", 2, 3)),
    level("The Old City", "古城相会", tray("A...B/A...B/...../#...#\ngoal: A=2,3 B=2,1", 2, 4)),
    level("Three Kingdoms", "三足鼎立", tray("A..B/..../..../.C..\ngoal: A=3,3 B=3,0 C=0,2", 2, 1)),
    level("Horns of the Ox", "掎角之势", tray("AA../A.../...B/..BB\ngoal: A=2,2 B=0,0", 3, 3)),
    level("Within and Without", "里应外合", tray(".AA./.AA./..../..../.BB.\ngoal: A=3,1 B=0,1", 2, 4)),
    level("Lips and Teeth", "唇齿相依", tray("AA.B/AA.B/..../....\ngoal: A=2,2 B=2,1", 2, 4)),
    level("Head and Tail", "首尾相应", tray("A..../A..../....B/....B\ngoal: A=2,4 B=0,0", 2, 2)),
    level("Two Roads, One End", "殊途同归", tray("#A..B#/#A..B#/....../##--##\ngoal: A=2,3 B=2,2", 2, 4)),
    level("In the Same Boat", "同舟共济", tray("AA.../AA.../...../...BB\ngoal: A=2,3 B=1,3", 2, 4)),
    level("The Alliance", "孙刘联盟", tray("AA.../AA.../...BB/...BB\ngoal: A=2,3 B=0,0", 3, 5)),
    level("Wind and Cloud", "风云际会", tray("AA../AA../..../...B/...B\ngoal: A=3,2 B=0,0", 2, 4)),
    level("Dragon and Phoenix", "卧龙凤雏", tray("AA../A.../..../...B/..BB\ngoal: A=3,2 B=0,0", 2, 4)),
    level("The Royal Escort", "左辅右弼", tray("BAAC/BAAC/..../..../....\ngoal: A=3,1 B=3,3 C=3,0", 2, 4)),
    level("Under One Heaven", "天下归一", tray(".AA./.AA./.BB./..../....\ngoal: A=3,1 B=2,1", 2, 4)),
];
