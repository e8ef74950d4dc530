//! How a tide's width is shared among its stations.

use super::station::Station;
use super::weights::TideWeights;

/// How many children each station that has any may keep. A station's claim grows with its nearness
/// to the goal, and fades with what it has had. What it cannot use goes to the others.
///
/// The `favoured` station has at least half of the greatest claim.
pub(super) fn share_out(
    stations: &mut [Station],
    width: usize,
    favoured: Option<usize>,
    weights: &TideWeights,
) -> Vec<(usize, usize)> {
    let live = || stations.iter().enumerate().filter(|(_, station)| !station.children.is_empty());
    let nearest = live().map(|(_, station)| station.steps_left).min().unwrap_or(0);
    let claim = |station: &Station| {
        let behind = f64::from((station.steps_left - nearest).min(24));
        (-weights.greed * behind).exp2() / (weights.patience + station.layers_had)
    };
    let greatest = live().map(|(_, station)| claim(station)).fold(0.0, f64::max);
    let least = |index| if Some(index) == favoured { greatest / 2.0 } else { 0.0 };
    let mut claims: Vec<_> =
        live().map(|(index, it)| (index, claim(it).max(least(index)))).collect();
    let need = |&(index, claim): &(usize, f64)| stations[index].children.len() as f64 / claim;
    claims.sort_by(|one, other| need(one).total_cmp(&need(other)));
    let (mut left, mut unmet) = (width, claims.iter().map(|&(_, claim)| claim).sum::<f64>());
    let share = |(index, claim): (usize, f64)| {
        let due = (left as f64 * claim / unmet.max(claim)).round() as usize;
        let share = due.min(stations[index].children.len());
        (left, unmet) = (left - share, unmet - claim);
        stations[index].layers_had += share as f64 / width as f64;
        (index, share)
    };
    claims.into_iter().map(share).collect()
}
