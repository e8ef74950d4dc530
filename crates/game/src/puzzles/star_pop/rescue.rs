//! Endless beside the board: the best run, and the offer of a prop when no group is left.

use bevy::prelude::*;
use puzzle_core::star_pop::Game;

use super::modes::Mode;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let offer = offer.after(super::scoreboard::show).in_set(Phase::Describe);
    app.add_systems(Update, offer.run_if(on_page::<Game>(Page::Play)));
}

/// Takes the place of the result, which waits until the props are spent.
fn offer(play: Res<Play<Game>>, locale: Res<Locale>, mut board: ResMut<Scoreboard>) {
    let Some(run) = play.mode().and_then(Mode::run).filter(|run| run.can_rescue(&play.game)) else {
        return;
    };
    let short = grouped(run.target() - run.total(&play.game));
    let why = text(tr!(locale, "star-pop-rescue", points = short), 15.0).ink(Role::OnCardMuted);
    let title = display(tr!(locale, "star-pop-rescue-title"), 28.0).ink(Role::OnCard);
    let card = column([title, why.centred_text().width(250.0)]).with(board.tools.take());
    board.interlude = Some(card.centred().gap(8.0));
}
