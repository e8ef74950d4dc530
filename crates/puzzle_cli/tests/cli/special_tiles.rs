use crate::{pack, run};

const BOARD: &str = "2$3!/11*2/#23>";

#[test]
fn solve_reads_special_tiles_and_tells_what_each_move_does() {
    let answer = run("solve star-pop - --json", BOARD).json();
    assert_eq!((&answer["board"], &answer["optimal"]), (&BOARD.into(), &true.into()));
    assert!(answer.get("mission").is_none());
    let told = run("solve star-pop - --boosters", "1$1/111/1#2").out;
    assert!(told.contains("6 tiles of 1, 1 stone, 1 gem, leaves a row rocket  +136"), "{told}");
    assert!(told.contains("boosters: on") && told.contains("by a row rocket"), "{told}");
}

#[test]
fn solve_says_whether_the_mission_is_done() {
    let with =
        |mission| run(&format!("solve star-pop - --json --limit 1 --mission {mission}"), BOARD);
    assert_eq!(with("stones").json()["mission"], "done");
    assert_eq!(with("clear").json()["mission"], "impossible");
    with("gems=2").refuses("the board has only 1");

    let board = run("generate star-pop --seed 1 --stones 9", "").out;
    let hurried = run("solve star-pop - --json --mission clear --time 0.000000001", &board);
    assert_eq!(hurried.status, 3);
    assert!(hurried.out.contains("\"mission\":\"unknown\""));
}

#[test]
fn generate_deals_the_special_tiles_asked_for() {
    let dealt =
        run("generate star-pop --json --stones 5 --rainbows 4 --rockets 3 --gems 2", "").json();
    let count = |mark| dealt["board"].as_str().unwrap().matches(mark).count();
    assert_eq!(['#', '*', '>', '^', '!', '$'].map(count), [5, 4, 2, 1, 0, 2]);
    run("generate star-pop --bombs 100", "").refuses("no room");
    run("generate star-pop --bombs 1 --clearable", "").refuses("cannot be guaranteed");
}

#[test]
fn check_refuses_a_solution_that_fails_the_mission() {
    let check = |column| {
        let board = "board: \"#2211\\nlimit: 1\\nmission: stones\", stars: (0, 1, 2)";
        run("check -", &pack("star-pop", &[&format!("{board}, solution: [(0, {column})]")]))
    };
    assert_eq!(check(1).status, 0);
    check(3).refuses("fails the mission: it gets 0 towards stones=1");
}
