//! Nothing clips or overlaps, and what is needed now is in view: on any screen, in either language, at any size.

use std::collections::BTreeSet;
use std::marker::PhantomData;

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use puzzle_core::Coached;
use puzzle_core::star_pop::Endless;

use super::harness::{Klotski, Numbers, Player, StarPop};
use crate::interface::layout::{Demands, Layout};
use crate::interface::locale::Language;
use crate::interface::screen::{Dialog, Go, Page, Screen};
use crate::interface::ui::{Pressable, Spoken};
use crate::platform::clock::today;
use crate::play::board::catalogue::Catalogue;
use crate::play::board::playable::Playable;
use crate::play::games::starting::Start;
use crate::play::learn::coach::advisor::Advisor;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::way::ShowWay;
use crate::play::library::daily::board::open_day;
use crate::play::library::editor::editable::Editable;
use crate::play::library::levels::packs::Packs;
use crate::play::library::levels::picker::{Opened, Picker, TurnCards};
use crate::play::session::messages::Request;
use crate::puzzles::star_pop::modes::Mode;

/// Layout works in canvas units, so the tightest windows are the ones that can fail.
const TIGHTEST: [(f32, f32); 4] = [(360.0, 640.0), (600.0, 360.0), (880.0, 660.0), (720.0, 540.0)];
/// The player's own words may be cut short, as may the causes of their files' faults.
const OWN_NAME: &str = "很长的名字";
const ROUNDING: f32 = 1.6;

struct Inspector {
    player: Player,
    faults: BTreeSet<String>,
}

impl Inspector {
    fn new() -> Self {
        let mut player = Player::new(&[]);
        player.listen();
        Self { player, faults: BTreeSet::new() }
    }

    fn inspect(&mut self) {
        for language in [Language::Chinese, Language::English] {
            self.player.set(|settings| settings.language = Some(language));
            for (width, height) in TIGHTEST {
                self.player.resize(width, height);
                let place = format!(
                    "{:?} {:?} at {width}×{height}",
                    self.player.screen(),
                    self.player.dialog()
                );
                let mut faults = faults_of(self.player.app.world_mut());
                faults.extend(self.player.nameless_controls());
                self.faults.extend(faults.into_iter().map(|fault| format!("{place}: {fault}")));
            }
        }
    }

    fn visit(&mut self, go: Go) {
        self.player.send(go);
        self.inspect();
    }

    fn follow_way<P: Coachable>(&mut self) {
        self.player.app.world_mut().trigger(ShowWay::<P>(PhantomData));
        self.player.await_way::<P>();
        self.inspect();
        self.player.send(Go::Leave);
        self.player.until("advice", |player| player.get::<Advisor<P>>().advice.is_some());
    }

    /// Plays the last level badly at first, so that every part of the panel and the review shows.
    fn tour<P: Coachable + Editable>(&mut self, poor_move: fn(&P) -> P::Move) {
        let packs = self.player.get::<Packs<P>>().0.clone();
        let level = self.player.get::<Catalogue<P>>().0[packs[1].1.end - 1].id.clone();
        self.player.send(Start::<P>::Level(level));
        self.player.send(Request::<P>::Move(poor_move(&self.player.play::<P>().game)));
        self.player.send(Start::<P>::Again);
        for _ in 0..5 {
            self.player.send(Request::<P>::Move(poor_move(&self.player.play::<P>().game)));
        }
        self.player.until("advice", |player| player.get::<Advisor<P>>().advice.is_some());
        self.inspect();
        self.player.keys("h h h");
        self.player.until("a hint", |player| player.get::<Advisor<P>>().guidance.is_some());
        self.inspect();
        for dialog in [
            Dialog::Pause,
            Dialog::Share,
            Dialog::Help(P::ID),
            Dialog::Settings,
            Dialog::Controls,
            Dialog::None,
        ] {
            self.visit(Go::Open(dialog));
        }
        self.follow_way::<P>();
        for best in self.player.get::<Advisor<P>>().advice.clone().unwrap().line {
            self.player.send(Request::<P>::Move(best));
        }
        self.inspect();
        self.player.review::<P>();
        self.inspect();
        // A detour, its Try again, its better line, and a drill of that.
        for keys in ["n", "r", "h", "esc h", "r", "esc"] {
            self.player.keys(keys);
            self.inspect();
        }
        self.visit(Go::To(Screen::Of(P::ID, Page::Lessons)));
        self.player.keys("enter");
        self.inspect();
        for page in [
            Page::Home,
            Page::Own("setup"),
            Page::Training,
            Page::Enter,
            Page::Overview,
            Page::Records,
            Page::Finished,
            Page::Daily,
            Page::Achievements,
            Page::Own("map"),
            Page::Editor,
            Page::Bin,
            Page::Levels,
        ] {
            self.visit(Go::To(Screen::Of(P::ID, page)));
        }
        self.player.list_unfinished::<P>();
        self.inspect();
        for (pack, (_, levels)) in packs.into_iter().enumerate() {
            self.player.send(Go::To(Screen::Of(P::ID, Page::Pack)));
            self.player.app.world_mut().resource_mut::<Picker<P>>().show(Opened::Shipped(pack), 0);
            for _ in levels.step_by(12) {
                self.inspect();
                self.player.app.world_mut().trigger(TurnCards::<P>(1, PhantomData));
            }
        }
    }
}

fn faults_of(world: &mut World) -> Vec<String> {
    let window =
        Rect::from_corners(Vec2::ZERO, world.query::<&Window>().single(world).unwrap().size());
    let mut parents = world.query_filtered::<(Entity, &Children), With<Node>>();
    let area = |entity| {
        Rect::from_center_size(
            world.get::<UiGlobalTransform>(entity).unwrap().translation,
            world.get::<ComputedNode>(entity).unwrap().size,
        )
    };
    let name = |entity| {
        let mut firsts = std::iter::successors(Some(entity), |&parent| {
            world.get::<Children>(parent)?.first().copied()
        });
        firsts.find_map(|entity| world.get::<Text>(entity)).map_or("a widget", |text| &text.0)
    };
    let flows = |entity| world.get::<Node>(entity).unwrap().position_type == PositionType::Relative;
    let is_compact = world.resource::<Layout>().is_compact;
    let mut faults = Vec::new();
    for (parent, children) in parents.iter(world) {
        for (index, child) in children.iter().enumerate() {
            let mut room = area(parent).inflate(ROUNDING);
            if world.get::<Node>(parent).unwrap().overflow.y == OverflowAxis::Scroll {
                (room.min.y, room.max.y) = (f32::MIN, f32::MAX);
            }
            let seen =
                world.get::<CalculatedClip>(child).map_or(window, |it| it.clip.intersect(window));
            let is_essential = world.get::<Spoken>(child).is_some_and(|it| it.is_essential);
            if is_essential && seen.inflate(ROUNDING).union(area(child)) != seen.inflate(ROUNDING) {
                faults.push(format!(
                    "“{}” is out of view: {:.0?} in {seen:.0?}",
                    name(child),
                    area(child)
                ));
            }
            let is_button = world.get::<Pressable>(child).is_some();
            if is_compact && is_button && area(child).size().min_element() < 44.0 {
                faults.push(format!("“{}” is too small for a finger", name(child)));
            }
            let text =
                world.get::<TextLayoutInfo>(child).filter(|_| world.get::<Text>(child).is_some());
            // A space may hang over the end of a line.
            let spills = text.is_some_and(|text| {
                (text.size * text.scale_factor - area(child).size()).max_element() > 3.5 * ROUNDING
            });
            let is_cut = world
                .get::<Text>(child)
                .is_some_and(|text| text.0.chars().count() > 16 && text.0.ends_with('…'))
                && !name(child).contains(OWN_NAME)
                && !name(child).starts_with("level 2");
            if spills
                || is_cut
                || !room.contains(area(child).min)
                || !room.contains(area(child).max)
            {
                faults.push({
                    let sizes = (
                        text.map(|text| text.size * text.scale_factor),
                        area(child).size(),
                        area(parent).size(),
                    );
                    format!("“{}” does not fit; text, node and parent are {sizes:.0?}", name(child))
                });
            }
            for earlier in
                children[..index].iter().copied().filter(|&earlier| flows(earlier) && flows(child))
            {
                if area(earlier).intersect(area(child)).size().min_element() > ROUNDING {
                    faults.push(format!("“{}” overlaps “{}”", name(child), name(earlier)));
                }
            }
        }
    }
    faults
}

#[test]
fn widgets_fit_on_every_screen_of_klotski() {
    let mut inspector = Inspector::new();
    inspector.tour::<Klotski>(|game| {
        let pieces =
            (0..game.board().pieces().len()).filter(|&piece| Some(piece) != game.free_piece());
        let mut moves = pieces.filter_map(|piece| {
            let reach = game.board().reach(piece);
            Some(puzzle_core::klotski::Move {
                piece,
                path: reach.path_to(*reach.places().get(1)?)?,
            })
        });
        moves.next().unwrap()
    });
    assert!(inspector.faults.is_empty(), "{:#?}", inspector.faults);
}

#[test]
fn widgets_fit_on_every_screen_of_star_pop() {
    let mut inspector = Inspector::new();
    inspector.tour::<StarPop>(|game| puzzle_core::star_pop::Move::Pop(game.board().groups()[0][0]));
    inspector.player.send(Start::<StarPop>::Mode(Mode::Endless(Endless::new(1))));
    inspector.inspect();
    inspector
        .player
        .send(super::solving::picture_of(&["123412", "221433", "311244", "442311", "133422"]));
    inspector
        .player
        .until("the reading", |player| matches!(player.screen(), Screen::Of(_, Page::Picture)));
    inspector.inspect();
    assert!(inspector.faults.is_empty(), "{:#?}", inspector.faults);
}

#[test]
fn widgets_fit_on_every_screen_of_numbers_and_the_title() {
    let mut inspector = Inspector::new();
    inspector.player.send(Start::<Numbers>::Resume);
    inspector.inspect();
    inspector.player.send(open_day::<Numbers>(today()));
    inspector.inspect();
    inspector.player.keys("h");
    inspector.inspect();
    inspector.player.keys("enter");
    inspector.follow_way::<Numbers>();
    for action in inspector.player.play::<Numbers>().game.method().unwrap() {
        inspector.player.send(Request::<Numbers>::Move(action));
    }
    inspector
        .player
        .until("the medal", |player| player.summary::<Numbers>().days.is_judged(today()));
    inspector.player.finish_animations();
    inspector.inspect();
    inspector.player.send(Start::<Numbers>::Exactly(Numbers::seeded(1)));
    for action in inspector.player.play::<Numbers>().game.method().unwrap() {
        inspector.player.send(Request::<Numbers>::Move(action));
    }
    inspector.player.finish_animations();
    inspector.inspect();
    for page in [
        Page::Home,
        Page::Own("setup"),
        Page::Lessons,
        Page::Levels,
        Page::Achievements,
        Page::Daily,
        Page::Enter,
        Page::Overview,
        Page::Finished,
        Page::Records,
    ] {
        inspector.visit(Go::To(Screen::Of(<Numbers as puzzle_core::Puzzle>::ID, page)));
    }
    inspector.visit(Go::To(Screen::Title));
    assert!(inspector.faults.is_empty(), "{:#?}", inspector.faults);
}

#[test]
fn every_levels_name_and_note_fit() {
    fn faults_in_levels<P: Playable>(player: &mut Player) -> Vec<String> {
        let levels = player.get::<Catalogue<P>>().0.iter();
        let ids: Vec<String> = levels.map(|level| level.id.clone()).collect();
        let faults_in = |id| {
            player.send(Start::<P>::Level(id));
            faults_of(player.app.world_mut())
        };
        ids.into_iter().flat_map(faults_in).collect()
    }
    let mut player = Player::new(&[]);
    player.resize(880.0, 660.0);
    player.set(|settings| settings.coach = false);
    for language in [Language::Chinese, Language::English] {
        player.set(|settings| settings.language = Some(language));
        let faults =
            [faults_in_levels::<Klotski>(&mut player), faults_in_levels::<StarPop>(&mut player)]
                .concat();
        assert!(faults.is_empty(), "{faults:#?}");
    }
}

#[test]
fn the_board_and_the_panel_share_any_window_without_touching() {
    let sides =
        [360.0, 412.0, 480.0, 481.0, 640.0, 700.0, 760.0, 1080.0, 1100.0, 1920.0, 2160.0, 3840.0];
    for window in sides.iter().flat_map(|&width| sides.map(|height| Vec2::new(width, height))) {
        for (density, (width, height)) in [1.0, 1.25, 2.0]
            .into_iter()
            .flat_map(|density| [(1, 1), (4, 5), (32, 1), (32, 32)].map(|size| (density, size)))
        {
            let layout = Layout::new(Demands { density, ..Demands::usual(window) });
            let size = puzzle_core::Size::new(width, height).unwrap();
            let geometry = layout.fit(size, Klotski::BORDER);
            let cells = Rect::new(0.0, 0.0, width as f32, height as f32).inflate(Klotski::BORDER);
            let board =
                Rect::from_corners(geometry.to_window(cells.min), geometry.to_window(cells.max));
            let panel = Rect::from_corners(
                layout.panel.min * layout.scale,
                layout.panel.max * layout.scale,
            );
            // A board is put on whole pixels.
            let whole = Rect::from_corners(Vec2::ZERO, window).inflate(0.5);
            assert!(
                whole.union(board).union(panel) == whole && board.intersect(panel).is_empty(),
                "{size} in {window}"
            );
        }
    }
}

#[test]
fn the_players_own_levels_fit_under_any_name() {
    let mut inspector = Inspector::new();
    let name = format!("{OWN_NAME} and a WWW long one ").repeat(6);
    let level = format!(r#"(name: (en: "{name}"), board: "A.\ngoal: A=0,1")"#);
    let broken = r#"(board: "AA./A")"#.to_owned();
    for levels in [vec![level.clone(), broken], vec![level; 13]] {
        inspector.player.drop_file(&super::own_levels::pack(&name, &levels));
        inspector.inspect();
        inspector.player.manage(0);
        for dialog in [Dialog::OwnLevel, Dialog::ChoosePack, Dialog::NamePack, Dialog::NameLevel] {
            inspector.visit(Go::Open(dialog));
        }
        inspector.visit(Go::To(Screen::Of(<Klotski as puzzle_core::Puzzle>::ID, Page::Levels)));
    }
    assert!(inspector.faults.is_empty(), "{:#?}", inspector.faults);
}
