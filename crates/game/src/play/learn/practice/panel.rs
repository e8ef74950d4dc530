//! The panel of an exercise.

use bevy::prelude::*;
use puzzle_core::teaching::{Exercise, Judgement, Support, Task};

use super::exercises::{Exercises, Practise};
use crate::interface::locale::Locale;
use crate::interface::numerals::grouped;
use crate::interface::prompts::Prompts;
use crate::interface::theme::Role;
use crate::interface::ui::{
    Layer, PANEL_ROOM, Ui, Widget, across, board_title, bright_card, button, button_with, column,
    compact_panel, fact, panel, row, speech, text,
};
use crate::platform::bindings::Command;
use crate::play::board::playable::thumbnail;
use crate::play::learn::coach::coachable::Coachable;
use crate::play::learn::coach::wording::{hint_words, stage_line};
use crate::play::progress::entry::SolveTime;
use crate::play::session::shown::Play;
use crate::tr;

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
    let head = row([
        text(tr!(locale, manner), 20.0).ink(Role::Highlight).one_line(),
        text(place, 15.0).ink(Role::Muted).one_line(),
    ]);
    let (words, ink) = remark(&run, game, locale);
    let aim = run.aim(game).map(|aim| locale.say(&aim.words));
    // A lesson's own words set the task, and the coach's then keep up with the board.
    let is_fresh = *game == exercise.game && run.attempt.guidance.is_none();
    let prompt = aim.filter(|_| !is_fresh).unwrap_or_else(|| locale.say(&exercise.prompt));
    let prompt = (!run.is_done())
        .then(|| text(prompt, if layout.is_compact { 15.0 } else { 17.0 }).live().essential());
    let room = if layout.is_compact { layout.panel.width() - 12.0 } else { PANEL_ROOM };
    let remark = (!words.is_empty()).then(|| speech(P::ID, words, ink, room));
    let idea = run.note.as_ref().map(|note| {
        bright_card([text(locale.say(note), 16.0).ink(Role::OnCard)])
            .radius(14.0)
            .padding(10.0, 8.0)
    });
    let standing = column(game.exercise_card(locale)).with(standing(&run, game, locale)).gap(4.0);
    let [main, others] = buttons(&run, game, locale, &ui.prompts);
    ui.show(Layer::Page, board_title(&layout, &locale.say(&run.title), None));
    if layout.is_compact {
        // The idea is what a demonstration is about, and a hint is what was last asked for.
        let (first, last) = if exercise.support == Support::Shown && is_fresh {
            (idea, None)
        } else {
            (None, idea)
        };
        let (hint, prompt) = match remark {
            Some(remark) if first.is_none() => (Some(remark), prompt.map(Widget::unessential)),
            remark => (None, Some(column(prompt).with(remark.map(Widget::unessential)).gap(6.0))),
        };
        let parts = hint
            .into_iter()
            .chain(first)
            .chain(prompt)
            .chain([head.spread().live(), standing])
            .chain(last)
            .chain([others]);
        return ui.show(Layer::Page, compact_panel(&layout, parts, main));
    }
    let facts = idea
        .into_iter()
        .chain([head.spread().live().padding(0.0, 6.0)])
        .chain(prompt)
        .chain([standing])
        .collect();
    ui.show(Layer::Page, panel(&layout, facts, remark.into_iter().chain([main, others]).collect()));
}

fn standing<P: Coachable>(run: &Exercises<P>, game: &P, locale: &Locale) -> Option<Widget> {
    let exercise = run.exercise();
    Some(match (&run.attempt.guidance, &exercise.task) {
        (Some(guidance), _) => text(stage_line(guidance, locale), 14.0).ink(Role::Muted),
        // Without a method, every piece counts, and not only those that are marked.
        (None, Task::Reach(end)) if !P::HAS_METHOD && !run.is_done() => {
            let to_go = (!run.line().is_empty()).then(|| {
                text(tr!(locale, "moves-to-picture", count = run.line().len()), 14.0)
                    .ink(Role::Muted)
            });
            row([thumbnail::<P>(end.save(), 0, vec2(88.0, 108.0)), column(to_go).share()]).gap(8.0)
        }
        (None, Task::Reach(_)) if !run.line().is_empty() => {
            fact(tr!(locale, "to-go"), run.line().len().to_string())
        }
        (None, Task::Keep(_) | Task::Reach(_)) => return None,
        _ => fact(tr!(locale, format!("{}-tally", P::ID)), grouped(spent(exercise, game))),
    })
}

/// What the exercise has added to the tally.
fn spent<P: Coachable>(exercise: &Exercise<P>, game: &P) -> u32 {
    game.tally().saturating_sub(exercise.game.tally())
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
        _ if attempt.was_wrong => "none-as-good",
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
        Task::Reach(_) if P::IS_TIMED && run.is_against_clock => tr!(
            locale,
            "done-in-time",
            time = SolveTime::shown(SolveTime::from(run.attempt.clock.1), locale),
            steps = spent(exercise, game)
        ),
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
) -> [Widget; 2] {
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
        Some(Judgement::Lost | Judgement::Unknown) if run.attempt.flows_on.is_none() => {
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
            button(tr!(locale, "skip"))
                .triggers(Practise::GoOn)
                .enabled(!run.is_done() && (!run.is_last() || run.onward.is_some())),
        ]),
    ]
}
