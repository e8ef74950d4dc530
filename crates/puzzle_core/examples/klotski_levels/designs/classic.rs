//! Levels in the 4×5 tray.

use super::{Design, TrayDesign, level, tray};

const CAO_CAO: &str = ".AA./.AA./..../..../....";
const ROOMY: TrayDesign = tray(CAO_CAO, 4, 2);
const LOOSE: TrayDesign = tray(CAO_CAO, 3, 1);
const SIX_SOLDIERS: TrayDesign = tray(CAO_CAO, 2, 6);
const CLASSIC: TrayDesign = tray(CAO_CAO, 2, 4);
const SIX_GENERALS: TrayDesign = tray(CAO_CAO, 2, 2);

/// Named for sayings.
pub const SKIRMISHES: &[Design] = &[
    level("Dawn Patrol", "拂晓巡营", ROOMY),
    level("Travelling Light", "轻装上阵", ROOMY),
    level("A First Victory", "旗开得胜", ROOMY),
    level("With the Current", "顺水推舟", ROOMY),
    level("Straight to the Point", "单刀直入", ROOMY),
    level("Testing the Way", "投石问路", ROOMY),
    level("Seize the Gap", "见缝插针", LOOSE),
    level("Light Cavalry", "轻骑突进", SIX_SOLDIERS),
    level("Half a Step Back", "以退为进", CLASSIC),
    level("Through the Willows", "穿花拂柳", CLASSIC),
    level("Beat the Drum", "一鼓作气", CLASSIC),
    level("Bridges and Roads", "逢山开路", CLASSIC),
    level("The Old Horse Knows", "老马识途", CLASSIC),
    level("Left and Right", "左右逢源", SIX_SOLDIERS),
    level("Slow and Steady", "稳扎稳打", SIX_SOLDIERS),
    level("Shifting Shadows", "移形换影", CLASSIC),
    level("Follow the Vine", "顺藤摸瓜", SIX_SOLDIERS),
    level("Night March", "星夜兼程", CLASSIC),
    level("Furled Banners", "偃旗息鼓", CLASSIC),
    level("The Narrow Road", "狭路相逢", CLASSIC),
    level("Wait for the Moment", "伺机而动", CLASSIC),
    level("Round the Flank", "迂回包抄", CLASSIC),
    level("Camp by Camp", "步步为营", CLASSIC),
    level("Splitting Bamboo", "势如破竹", CLASSIC),
    level("The Quiet Path", "曲径通幽", CLASSIC),
    level("Out of the Clouds", "拨云见日", CLASSIC),
    level("Silk from the Cocoon", "抽丝剥茧", CLASSIC),
    level("Another Way Round", "另辟蹊径", CLASSIC),
    level("Willows and Blossom", "柳暗花明", CLASSIC),
    level("Out of Danger", "化险为夷", CLASSIC),
];

/// Named for episodes of the Three Kingdoms.
pub const CAMPAIGNS: &[Design] = &[
    level("The Yellow Turbans", "大破黄巾", CLASSIC),
    level("The Jewelled Dagger", "孟德献刀", CLASSIC),
    level("While the Wine Is Warm", "温酒斩将", CLASSIC),
    level("Three Against One", "三英战吕布", CLASSIC),
    level("The Phoenix Pavilion", "大闹凤仪亭", CLASSIC),
    level("Arrow at the Camp Gate", "辕门射戟", CLASSIC),
    level("Thinking of Plums", "望梅止渴", CLASSIC),
    level("Heroes over Wine", "煮酒论英雄", SIX_SOLDIERS),
    level("The Siege of White Horse", "白马解围", CLASSIC),
    level("Leaving the Seal", "挂印封金", CLASSIC),
    level("A Thousand Li Alone", "千里走单骑", CLASSIC),
    level("Raid on the Granary", "夜袭乌巢", CLASSIC),
    level("Leaping the Stream", "马跃檀溪", SIX_SOLDIERS),
    level("Three Visits", "三顾茅庐", CLASSIC),
    level("The Plan at Longzhong", "隆中对策", CLASSIC),
    level("Fire at Bowang", "火烧博望", SIX_GENERALS),
    level("A Roar at the Bridge", "据水断桥", CLASSIC),
    level("A War of Words", "舌战群儒", CLASSIC),
    level("The Stolen Letter", "蒋干盗书", CLASSIC),
    level("Borrowed Arrows", "草船借箭", CLASSIC),
    level("A Song on the River", "横槊赋诗", CLASSIC),
    level("The East Wind", "巧借东风", CLASSIC),
    level("Red Cliffs", "火烧赤壁", CLASSIC),
    level("Three Silk Bags", "锦囊妙计", CLASSIC),
    level("Beard and Robe", "割须弃袍", CLASSIC),
    level("Alone to the Feast", "单刀赴会", CLASSIC),
    level("Seven Armies Drowned", "水淹七军", CLASSIC),
    level("A Poem in Seven Paces", "七步成诗", CLASSIC),
    level("Seven Times Caught", "七擒孟获", CLASSIC),
    level("Six Times to Qishan", "六出祁山", CLASSIC),
];

/// Named for the Thirty-Six Stratagems.
pub const STRATAGEMS: &[Design] = &[
    level("Cross the Sea Unseen", "瞒天过海", CLASSIC),
    level("Besiege Wei, Save Zhao", "围魏救赵", CLASSIC),
    level("A Borrowed Knife", "借刀杀人", CLASSIC),
    level("Wait at Ease", "以逸待劳", CLASSIC),
    level("Loot the Burning House", "趁火打劫", CLASSIC),
    level("Feint East, Strike West", "声东击西", CLASSIC),
    level("Something from Nothing", "无中生有", CLASSIC),
    level("The Secret Crossing", "暗度陈仓", CLASSIC),
    level("Watch from the Far Bank", "隔岸观火", CLASSIC),
    level("A Knife in the Smile", "笑里藏刀", CLASSIC),
    level("The Plum for the Peach", "李代桃僵", CLASSIC),
    level("Lead Away the Goat", "顺手牵羊", CLASSIC),
    level("Beat the Grass", "打草惊蛇", CLASSIC),
    level("Lure the Tiger Down", "调虎离山", CLASSIC),
    level("Let Go to Catch", "欲擒故纵", CLASSIC),
    level("A Brick for Jade", "抛砖引玉", CLASSIC),
    level("Catch the Chief", "擒贼擒王", CLASSIC),
    level("Take Away the Firewood", "釜底抽薪", CLASSIC),
    level("Fish in Muddy Water", "浑水摸鱼", CLASSIC),
    level("The Cicada's Shell", "金蝉脱壳", CLASSIC),
    level("Shut the Door", "关门捉贼", CLASSIC),
    level("Far Friend, Near Foe", "远交近攻", CLASSIC),
    level("Borrow the Road", "假道伐虢", CLASSIC),
    level("Swap the Beams", "偷梁换柱", CLASSIC),
    level("Pull Away the Ladder", "上屋抽梯", CLASSIC),
    level("Blossom on a Bare Tree", "树上开花", CLASSIC),
    level("Guest Becomes Host", "反客为主", CLASSIC),
    level("The Empty City", "空城计", CLASSIC),
    level("Linked Plots", "连环计", CLASSIC),
    level("Best to Run", "走为上计", CLASSIC),
];
