//! Answers and failures are in the system's language, which only Linux takes from the environment.

use super::{CLASSIC, Run, feed, finish, start_in};

fn in_chinese(words: &str, input: &str) -> Run {
    let mut child = start_in("zh_CN", words, &[]);
    feed(&mut child, input);
    finish(child)
}

#[test]
fn text_for_people_is_translated_and_json_is_not() {
    let cases = [
        ("solve klotski -", CLASSIC, "共 81 步"),
        ("solve numbers -", "1 2 3/4 0 6/7 5 8", "共滑动 2 格：最优。"),
        ("solve star-pop -", "1122", "2 步得 2008 分，剩 0 颗，奖励 2000 分：最优。"),
    ];
    for (words, board, sentence) in cases {
        let out = in_chinese(words, board).out;
        assert!(out.contains(sentence), "{out}");
    }
    assert_eq!(in_chinese("solve klotski - --json", CLASSIC).json()["status"], "solved");
    in_chinese("generate klotski --par 139", "").refuses("错误：没有最少 139 步的 4×5 布局");
}
