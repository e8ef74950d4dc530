//! The panel of an exercise.

use bevy::prelude::*;
use puzzle_core::teaching::{Exercise, Judgement, Support, Task};

use super::exercises::{Exercises, Practise};
use crate::interface::art::width_of;
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::prompts::Prompts;
use crate::interface::screen::{Go, Screen};
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, PANEL_ROOM, Ui, Widget, across, board_title, button, button_with, caption, column,
    compact_panel, fact, note, panel, row, speech, text,
};
use crate::platform::bindings::Command;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::coach::wording::{aim_card, hint_words, stage_card};
use crate::play::session::shown::Play;
use crate::tr;

/// The height of all else in a panel with a large picture and a long remark.
const AROUND_PROMPT: f32 = 560.0;

pub(super) fn show<P: Coachable>(run: Single<&Exercises<P>>, play: Res<Play<P>>, mut ui: Ui) {
    let (locale, layout) = (&ui.locale.clone(), *ui.layout);
    let (exercise, game) = (run.exercise(), &play.game);
    let manner = match exercise.support {
        Support::Shown => "manner-watch",
        Support::Moves | Support::Pieces => "manner-guided",
        Support::Alone => "manner-alone",
        _ => "manner-try",
    };
    let place = match run.all.len() {
        1 => String::new(),
        count => format!("{} / {count}", run.index + 1),
    };
    let guidance = run.attempt.guidance.as_ref();
    let prompt = guidance.map_or(&exercise.prompt, |guidance| &guidance.stage.aim);
    let head = row([
        text(tr!(locale, manner), 20.0).ink(Role::Highlight).one_line(),
        text(place, 15.0).ink(Role::Muted).one_line(),
    ]);
    let (words, ink) = remark(&run, game, locale);
    let prompt = &locale.say(prompt);
    let lines = (width_of(prompt, false) * 16.0 / (PANEL_ROOM * 0.9)).ceil();
    let has_room = !layout.is_compact && lines * 20.0 + AROUND_PROMPT < layout.panel.height();

    // A small screen shows the picture without scrolling only if the prompt stands beside it.
    let is_beside =
        layout.is_compact && guidance.is_none() && matches!(exercise.task, Task::Reach(_));
    let legend = if is_beside { text(prompt, 14.0) } else { text(tr!(locale, "reach-this"), 16.0) };
    let facts = vec![
        head.spread().live(),
        column((!is_beside).then(|| text(prompt, 16.0).live())),
        column([aim(&run, game, legend, has_room, locale)]).padding(0.0, 3.0),
    ];
    let room = if layout.is_compact { layout.panel.width() - 12.0 } else { PANEL_ROOM };
    let remark = (!words.is_empty()).then(|| speech(P::ID, words, ink, room));
    let [main, undoing, leaving] = buttons(&run, game, locale, &ui.prompts);
    let idea = run.note.as_ref().map(|note| locale.say(note)).unwrap_or_default();
    ui.show(Layer::Page, board_title(&layout, &locale.say(&run.title)));
    if layout.is_compact {
        let parts = [column(remark), column(facts).gap(2.0), note(idea), undoing, leaving];
        return ui.show(Layer::Page, compact_panel(&layout, parts, main));
    }
    let buttons = remark.into_iter().chain([main, undoing, leaving]).collect();
    ui.show(Layer::Page, panel(&layout, facts, buttons));
    ui.show(Layer::Page, caption(&layout, idea));
}

/// What the exercise has added to the tally.
fn spent<P: Coachable>(exercise: &Exercise<P>, game: &P) -> u32 {
    game.tally().saturating_sub(exercise.game.tally())
}

fn aim<P: Coachable>(
    run: &Exercises<P>,
    game: &P,
    legend: Widget,
    is_large: bool,
    locale: &Locale,
) -> Widget {
    let exercise = run.exercise();
    match (&run.attempt.guidance, &exercise.task) {
        (Some(guidance), _) => stage_card(guidance, is_large, locale),
        (None, Task::Reach(end)) => {
            let to_go = Some(run.line().len()).filter(|&count| count > 0);
            let to_go = to_go.map(|count| tr!(locale, "moves-to-picture", count = count));
            aim_card(
                end,
                is_large,
                [legend, text(to_go.unwrap_or_default(), 14.0).ink(Role::Muted)],
            )
        }
        (None, Task::Keep(_)) => column([]),
        _ => fact(tr!(locale, format!("{}-tally", P::ID)), grouped(spent(exercise, game))),
    }
}

fn remark<P: Coachable>(run: &Exercises<P>, game: &P, locale: &Locale) -> (String, Role) {
    let (exercise, attempt) = (run.exercise(), &run.attempt);
    let key = match (&attempt.judgement, &exercise.task) {
        (Some(Judgement::Done), _) => return (praise(run, game, locale), Role::Good),
        (Some(Judgement::Lost), task) => {
            let key = match task {
                Task::Clear => "lost-clear",
                Task::Keep(_) => "lost-keep",
                _ => "lost-aim",
            };
            return (tr!(locale, key), Role::Bad);
        }
        (Some(Judgement::Open(_)), _) if run.detail() > 0 => {
            return (hint_words(game, run.line(), run.detail(), locale), Role::Text);
        }
        (Some(Judgement::Open(_)), Task::Keep(_)) if game.tally() > exercise.game.tally() => {
            "keep-going"
        }
        (Some(Judgement::Unknown), Task::Keep(_)) => "none-as-good",
        (Some(Judgement::Unknown), _) => "way-unknown",
        (None, Task::Keep(_)) => "thinking",
        _ => return default(),
    };
    (tr!(locale, key), Role::Muted)
}

fn praise<P: Coachable>(run: &Exercises<P>, game: &P, locale: &Locale) -> String {
    let exercise = run.exercise();
    match exercise.task {
        _ if exercise.support == Support::Shown => tr!(locale, "done-watching"),
        _ if run.attempt.has_failed => tr!(locale, "done-with-help"),
        Task::Keep(_) => tr!(locale, "done-better"),
        Task::Reach(_) | Task::Finish if !P::HIGHER_IS_BETTER => {
            let (spent, shown) = (spent(exercise, game), exercise.line.len() as u32);
            let key = if spent > shown { "done-the-long-way" } else { "done-well" };
            tr!(locale, key, spent = spent, shown = shown)
        }
        _ => tr!(locale, "done-well"),
    }
}

fn buttons<P: Coachable>(
    run: &Exercises<P>,
    game: &P,
    locale: &Locale,
    prompts: &Prompts,
) -> [Widget; 3] {
    let exercise = run.exercise();
    let onward = match run.onward {
        _ if !run.is_last() => "next-exercise",
        Some(key) => key,
        None => "done",
    };
    let main = match run.attempt.judgement {
        Some(Judgement::Done) => {
            button_with(tr!(locale, onward), prompts.of(Command::New)).triggers(Practise::GoOn)
        }
        Some(Judgement::Lost | Judgement::Unknown) => {
            button_with(tr!(locale, "take-it-back"), prompts.of(Command::Undo))
                .triggers(Practise::Undo)
        }
        _ if exercise.support == Support::Shown => {
            button_with(tr!(locale, "next-move"), prompts.of(Command::Confirm))
                .triggers(Practise::Demonstrate)
        }
        _ => button_with(tr!(locale, "hint"), prompts.of(Command::Hint)).triggers(Practise::Hint),
    };
    let is_urged = exercise.support == Support::Shown
        || matches!(run.attempt.judgement, Some(Judgement::Done | Judgement::Lost));
    let has_moved = *game != exercise.game;
    [
        main.accented(is_urged),
        across([
            button(tr!(locale, "undo"))
                .triggers(Practise::Undo)
                .enabled(has_moved && !run.is_done()),
            button(tr!(locale, "restart")).triggers(Practise::Restart).enabled(has_moved),
        ]),
        across([
            button(tr!(locale, "skip"))
                .triggers(Practise::GoOn)
                .enabled(!run.is_done() && (!run.is_last() || run.onward.is_some())),
            button(tr!(locale, "back")).sends(Go::To(Screen::Of(P::ID, run.back_to))),
        ]),
    ]
}
