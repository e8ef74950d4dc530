use super::*;
use crate::star_pop::solver::plain::judge::Judge;
use crate::star_pop::solver::plain::network::{UNITS, part};
use crate::star_pop::solver::plain::style::Style;
use crate::star_pop::{Deal, Rules, Scoring};

#[test]
fn the_seed_decides_the_weights() {
    let trained = |seed| train("rows", None, 100, seed, |_, _| ()).unwrap();
    assert!(trained(1) == trained(1));
    assert!(trained(1) != trained(2));
}

#[test]
fn practice_makes_a_better_player() {
    let rules = Rules { scoring: Scoring::Samegame, ..Rules::default() };
    let [before, after] = [0, 3000].map(|contests| {
        let file = train("samegame", None, contests, 1, |_, _| ()).unwrap();
        let games = (0..20).map(|seed| Game::new(Deal::default().board(seed).unwrap(), rules));
        let time = Duration::from_millis(3);
        games.map(|game| measure(&game, Some(&file), time).unwrap().0).sum::<u32>()
    });
    assert!(after > before + before / 4, "{before}, then {after}");
}

#[test]
fn the_gradient_is_what_nudging_each_weight_shows() {
    const NUDGE: f32 = 0.002;
    let rules = Rules { scoring: Scoring::Popstar, ..Rules::default() };
    let root = Position::<u64>::new(&Game::new(Deal::default().board(1).unwrap(), rules));
    let goal = Goal { scoring: Some(rules.scoring), collapse: rules.collapse };
    let faiths = [(0, 1.5), (1, 0.7)];
    let style = Style { faiths, certainty: 0.3, carefree: 0.4, sweep: 0.0, guide: None };
    let hope_and_gradient = |network: &Network| {
        let mut judge = Judge::new(&root, goal, network, Cpu::detect());
        judge.push(&root);
        judge.measure();
        judge.foresee();
        let mut slopes = Network([[0.0; UNITS]; part::END]);
        gradient::add(&mut slopes, network, &judge, &style, 0, 1.0);
        (judge.hope(&style, 0), slopes)
    };
    let network = Learner::untrained(&mut Seeded::new(1));
    let (_, slopes) = hope_and_gradient(&network);
    let mut steep = 0;
    for (index, &slope) in slopes.0.as_flattened().iter().enumerate() {
        let [lower, higher] = [-NUDGE, NUDGE].map(|nudge| {
            let mut nudged = network.clone();
            nudged.0.as_flattened_mut()[index] += nudge;
            hope_and_gradient(&nudged).0
        });
        let shown = (higher - lower) / (2.0 * NUDGE);
        assert!((shown - slope).abs() < 1.0 + 0.02 * slope.abs(), "{index}: {shown}, {slope}");
        steep += usize::from(slope.abs() > 10.0);
    }
    assert!(steep > 500, "{steep}");
}
