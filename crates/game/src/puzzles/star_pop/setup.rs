//! The Endless door: a run, or any board for free play.

use bevy::prelude::*;
use puzzle_core::star_pop::{Collapse, Colour, Game, Scoring};
use puzzle_core::{Puzzle, Size};

use super::modes::{Choices, Mode, SETUP, collapse_name, scoring_name};
use super::sprinkle::Sprinkle;
use crate::prelude::*;

const CONTROL_WIDTH: f32 = 230.0;

#[derive(Resource, Default)]
struct Chosen(Choices);

/// One step through the values of a choice.
#[derive(Event, Clone)]
struct Adjust(fn(&mut Choices, isize), isize);

#[derive(Event, Clone)]
struct StartChosen;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(adjust)
        .add_observer(start)
        .init_resource::<Chosen>()
        .add_systems(OnEnter(Screen::Of(Game::ID, SETUP)), recall_last_choices)
        .add_systems(Update, offer.in_set(Phase::Describe).run_if(on_page::<Game>(Page::Home)))
        .add_systems(Update, show.in_set(Phase::Describe).run_if(on_page::<Game>(SETUP)));
}

fn offer(progress: Progress<Game>, mut ui: Ui) {
    let door = Door::new(
        DoorKind::FreePlay,
        tr!(ui.locale, "star-pop-best-stage", stage = progress.feat("stage")),
    );
    ui.offer_door(
        door.called("door-endless", "star-pop-endless"),
        Go::To(Screen::Of(Game::ID, SETUP)),
    );
}

fn endless_card(progress: &Progress<Game>, locale: &Locale) -> Widget {
    let run = Mode::new_run();
    let best =
        progress.best(&run).map(|best| fact(tr!(locale, "star-pop-best-run"), grouped(best)));
    let start = main_button(
        "play",
        tr!(locale, if progress.is_under_way(&run) { "continue" } else { "star-pop-new-run" }),
    );
    let about = row([
        icon("door-endless", 110.0).if_compact(|_| icon("door-endless", 64.0)),
        column([text(tr!(locale, "star-pop-endless-why"), 16.0)]).share(),
    ])
    .gap(12.0);
    card([about]).with(best).with([start.sends(Start::<Game>::Mode(run)).preferred()])
}

fn recall_last_choices(play: If<Res<Play<Game>>>, mut chosen: ResMut<Chosen>) {
    if let Some(Mode::Free { choices, .. }) = play.mode() {
        chosen.0 = choices.clone();
    }
}

fn adjust(adjust: On<Adjust>, mut chosen: ResMut<Chosen>) {
    adjust.0(&mut chosen.0, adjust.1);
}

fn option(label: String, value: String, step: fn(&mut Choices, isize)) -> Widget {
    choice(label, stepper(value, CONTROL_WIDTH, |by| Adjust(step, by)))
}

fn stepped(value: usize, by: isize, most: usize) -> usize {
    value.saturating_add_signed(by).clamp(2, most)
}

fn show(chosen: Res<Chosen>, progress: Progress<Game>, mut ui: Ui) {
    let (locale, choices) = (&ui.locale, &chosen.0);
    let rules = choices.rules;
    let deal = if choices.clearable {
        tr!(locale, "star-pop-deal-clearable")
    } else {
        tr!(locale, "star-pop-deal-random")
    };
    let boosters = if rules.boosters { "star-pop-boosters-on" } else { "star-pop-boosters-off" };
    // A clearable deal is only sure to be so with plain tiles and columns, so each choice yields to the other.
    let body = card([
        display(tr!(locale, "star-pop-free"), 22.0),
        option(tr!(locale, "width"), choices.width.to_string(), |it, by| {
            it.width = stepped(it.width, by, Size::MAX_SIDE)
        }),
        option(tr!(locale, "height"), choices.height.to_string(), |it, by| {
            it.height = stepped(it.height, by, Size::MAX_SIDE)
        }),
        option(tr!(locale, "star-pop-colours"), choices.colours.to_string(), |it, by| {
            it.colours = stepped(it.colours, by, Colour::COUNT)
        }),
        option(
            tr!(locale, "star-pop-rules"),
            locale.say(&scoring_name(rules.scoring)),
            |it, by| {
                it.rules.scoring = cycled(Scoring::ALL, it.rules.scoring, by);
            },
        ),
        column([paragraph(tr!(locale, format!("star-pop-rules-{}-why", rules.scoring.name())))])
            .steady_height(42.0),
        option(
            tr!(locale, "star-pop-collapse"),
            locale.say(&collapse_name(rules.collapse)),
            |it, by| {
                it.rules.collapse = cycled(Collapse::ALL, it.rules.collapse, by);
                it.clearable = false;
            },
        ),
        option(tr!(locale, "star-pop-specials"), locale.say(&choices.sprinkle.name()), |it, by| {
            (it.sprinkle, it.clearable) = (cycled(Sprinkle::ALL, it.sprinkle, by), false);
        }),
        option(tr!(locale, "star-pop-boosters"), tr!(locale, boosters), |it, _| {
            (it.rules.boosters, it.clearable) = (!it.rules.boosters, false);
        }),
        option(tr!(locale, "star-pop-dealing"), deal, |it, _| {
            it.clearable ^= true;
            (it.rules.collapse, it.rules.boosters) = (Collapse::Columns, false);
            it.sprinkle = Sprinkle::Plain;
        }),
        choice(tr!(locale, "star-pop-seed"), field(20).width(CONTROL_WIDTH)),
        button(tr!(
            locale,
            if progress.is_under_way(&Mode::free(chosen.0.clone())) { "continue" } else { "play" }
        ))
        .triggers(StartChosen),
    ]);
    let cards = match ui.layout.is_compact {
        true => column([endless_card(&progress, locale), body]),
        false => row([endless_card(&progress, locale).width(340.0), body.gap(6.0).share()])
            .align(AlignItems::Start),
    };
    let setup = page(
        if ui.layout.is_compact { 560.0 } else { 860.0 },
        [page_header(tr!(locale, "star-pop-endless")), cards.gap(12.0)],
    );
    ui.show(Layer::Page, setup);
}

fn start(
    _: On<StartChosen>,
    chosen: Res<Chosen>,
    typed: Typed,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let (choices, typed) = (chosen.0.clone(), typed.text());
    match typed.parse() {
        Ok(seed) => commands.write_message(Start::<Game>::Exactly(Mode::Free { choices, seed })),
        Err(_) if typed.is_empty() => {
            commands.write_message(Start::<Game>::Mode(Mode::free(choices)))
        }
        Err(_) => commands.write_message(Notice::problem(tr!(locale, "star-pop-bad-seed", typed))),
    };
}
