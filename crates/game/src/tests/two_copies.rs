//! Two copies of the game on one folder, played through their menus.

use puzzle_core::Puzzle;

use super::harness::{Klotski, Player, StarPop};
use crate::interface::screen::{Go, Page, Screen};
use crate::interface::settings::Settings;
use crate::interface::theme::Theme;
use crate::play::library::editor::state::Editor;
use crate::play::session::shown::Play;
use crate::play::session::state::Session;

fn through_the_menus(player: &mut Player, labels: &[&str]) {
    player.send(Go::To(Screen::Title));
    labels.iter().for_each(|label| player.press(label));
}

#[test]
fn a_copy_that_holds_an_older_state_never_writes_it_over_a_newer_one() {
    for (has_looked, choice) in [(true, "Endless"), (false, "Endless"), (false, "Daily")] {
        let mut first = Player::new(&[]);
        through_the_menus(&mut first, &["Star Pop", "Endless", "New run"]);
        first.pop(1);
        first.wait_for_disk();
        let mut second = first.second_copy(&[]);
        through_the_menus(&mut second, &["Star Pop", "Endless", "Continue"]);
        second.frames(30);
        through_the_menus(&mut second, &["Star Pop"]);
        first.pop(6);
        if has_looked {
            second.come_back_from(&mut first);
        }
        let home = first.quit();
        second.press(choice);
        second.keys("enter");
        if choice == "Endless" {
            second.until("the newer state", |player| {
                player.play::<StarPop>().game.moves().len() == 7
            });
        }
        second.quit();
        assert_eq!(Player::in_home(home, &[]).unfinished::<StarPop>(), [7]);
    }
}

#[test]
fn two_copies_that_both_play_on_keep_both_games_and_both_settings() {
    let mut first = Player::new(&["star-pop", "--seed", "1"]);
    first.pop(1);
    first.wait_for_disk();
    let mut second = first.second_copy(&["--continue"]);
    second.wait_for_disk();
    first.wait_for_disk();
    // Each moves before it can have heard of the other's move.
    let pop = |player: &Player| {
        puzzle_core::star_pop::Move::Pop(player.play::<StarPop>().game.board().choices()[0])
    };
    let world = second.app.world_mut();
    let mut own = world.query::<&mut Session<StarPop>>().single_mut(world).unwrap();
    own.make_move(&pop(&first)).unwrap();
    first.pop(1);
    second.frames(1);
    second.pop(2);
    first.set(|settings| settings.theme = Theme::Paper);
    second.set(|settings| settings.sound_volume = 10);
    second.quit();

    let player = Player::in_home(first.quit(), &[]);
    assert_eq!(player.unfinished::<StarPop>(), [2, 4]);
    let settings = player.get::<Settings>();
    assert_eq!((settings.theme, settings.sound_volume), (Theme::Paper, 10));
}

#[test]
fn a_game_that_ends_in_one_copy_is_counted_and_closed_in_the_other() {
    let mut first = Player::on_board::<StarPop>("112233");
    first.pop(1);
    first.wait_for_disk();
    let mut second = first.second_copy(&["--continue"]);
    first.pop_to_the_end();
    first.keys("ctrl+z ctrl+y");
    second.come_back_from(&mut first);
    assert_eq!(second.screen(), Screen::Of(StarPop::ID, Page::Home));
    assert_eq!((second.unfinished::<StarPop>(), second.results::<StarPop>()), (vec![], vec![2012]));
    assert_eq!(
        (
            second.summary::<StarPop>().totals.counts().games,
            second.summary::<StarPop>().past.all().len()
        ),
        (1, 1)
    );
}

#[test]
fn the_training_attempts_of_both_count() {
    let mut first = Player::new(&[]);
    let mut second = first.second_copy(&[]);
    for (player, attempts) in [(&mut first, 3), (&mut second, 2)] {
        through_the_menus(player, &["Klotski", "Learn", "Training"]);
        player.press_named("Train");
        let mut seen = None;
        for _ in 0..attempts {
            let shown =
                |player: &Player| Some(player.app.world().get_resource::<Play<Klotski>>()?.entity);
            player.until("an exercise", |player| {
                player.screen() == Screen::Of(Klotski::ID, Page::Practice) && shown(player) != seen
            });
            seen = shown(player);
            player.press("Skip");
        }
    }
    second.come_back_from(&mut first);
    assert_eq!(second.summary::<Klotski>().learning.training(0).attempts(), 5);
}

#[test]
fn neither_copy_loses_its_draft_to_the_other() {
    let mut first = Player::new(&[]);
    let mut second = first.second_copy(&[]);
    through_the_menus(&mut second, &["Klotski", "Levels", "Editor", "Wall"]);
    through_the_menus(&mut first, &["Klotski", "Levels", "Editor", "Wall"]);
    first.stroke(&[(0, 0)]);
    second.stroke(&[(0, 3)]);
    let drafts = [&first, &second].map(|player| player.get::<Editor<Klotski>>().draft.clone());
    second.come_back_from(&mut first);
    assert!(second.get::<Editor<Klotski>>().draft == drafts[1] && drafts[0] != drafts[1]);
    first.quit();
    through_the_menus(&mut second, &["Klotski", "Levels", "Bin", "Draft"]);
    assert!(second.get::<Editor<Klotski>>().draft == drafts[0]);
}
