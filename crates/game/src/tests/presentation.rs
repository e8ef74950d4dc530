//! Translations, glyphs, contrast and sound.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use bevy::prelude::*;

use crate::interface::art::FACE;
use crate::interface::audio::{Sound, music};
use crate::interface::locale::Language;
use crate::interface::theme::{Role, Theme};

static LOCALES: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales");
static LEVELS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../levels");

fn sources(language: Language) -> impl Iterator<Item = &'static str> {
    let folder =
        LOCALES.get_dir(if language == Language::English { "en" } else { "zh-CN" }).unwrap();
    folder.files().map(|file| file.contents_utf8().unwrap())
}

/// Each key of a language, with the variables that its text uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in sources(language)
        .flat_map(str::lines)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if let Some((next, _)) = line.split_once(" = ").filter(|_| !line.starts_with(' ')) {
            assert!(!messages.contains_key(next), "{next} has two texts");
            key = next;
        }
        // A variable that only picks a plural form is not needed in every language.
        let variables = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split_once(' '))
            .filter(|(_, after)| after.starts_with('}'))
            .map(|(name, _)| name.trim_end_matches(')'));
        messages.entry(key).or_default().extend(variables);
    }
    messages
}

fn rust_sources(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let ours = paths.filter(|path| !path.ends_with("tests"));
    ours.map(|path| {
        if path.is_dir() {
            rust_sources(&path)
        } else {
            std::fs::read_to_string(path).unwrap_or_default()
        }
    })
    .collect()
}

#[test]
fn both_languages_have_every_text_that_the_code_names() {
    let english = messages(Language::English);
    let chinese = messages(Language::Chinese);
    assert_eq!(Vec::from_iter(english.keys()), Vec::from_iter(chinese.keys()));
    // A sentence about a piece has a choice of ways to name it, and a month has a name only in English.
    for (key, variables) in
        english.iter().filter(|(key, _)| !["klotski-stage-past", "date-short"].contains(key))
    {
        assert_eq!(variables, &chinese[key], "{key}");
    }
    let source = rust_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let arguments = code
        .split("tr!(")
        .skip(1)
        .filter_map(|call| call.split_once(','))
        .map(|(_, rest)| rest.trim_start());
    let mut named = 0;
    for argument in arguments {
        let keys = match (argument.strip_prefix('"'), argument.strip_prefix("format!(\"{}")) {
            (Some(key), _) => vec![key.split('"').next().unwrap().to_owned()],
            (_, Some(ending))
                if ending.split_once('"').is_some_and(|(ending, rest)| {
                    !ending.contains('{') && rest.starts_with(", P::ID")
                }) =>
            {
                let key = |start| format!("{start}{}", ending.split('"').next().unwrap());
                if english.contains_key(key("default").as_str()) {
                    vec![key("default")]
                } else {
                    ["klotski", "numbers", "star-pop"].map(key).into()
                }
            }
            _ => Vec::new(),
        };
        named += keys.len();
        keys.iter().for_each(|key| {
            assert!(english.contains_key(key.as_str()), "{key} has no translation")
        });
    }
    assert!(named > 150, "the search of the code found only {named} keys");
}

#[test]
fn the_font_has_every_character_that_the_game_can_show_and_common_ones_for_names() {
    let levels =
        LEVELS.dirs().flat_map(|folder| folder.files()).filter_map(|file| file.contents_utf8());
    let texts = sources(Language::English).chain(sources(Language::Chinese)).chain(levels);
    let first = ttf_parser::Face::parse(
        include_bytes!("../../../../assets/fonts/popslide-text-first.ttf"),
        0,
    )
    .unwrap();
    let own = BTreeSet::from_iter(texts.flat_map(str::chars).chain("★–…·×é".chars()));
    let names = BTreeSet::from_iter("的一是张王李赵婷鑫淼滿天星鬥·我的關卡臺灣龜麼".chars());
    for (face, characters) in [(&first, &own), (&*FACE, &own), (&*FACE, &names)] {
        let missing = String::from_iter(
            characters.iter().filter(|&&c| !c.is_control() && face.glyph_index(c).is_none()),
        );
        assert!(missing.is_empty(), "no glyphs for {missing}: run scripts/make-font");
    }
}

#[test]
fn text_meets_wcag_aa_in_both_themes() {
    use Role::*;
    let plain = [Text, Muted, Highlight, Good, Bad].into_iter().flat_map(|ink| {
        [Backdrop, Edge, Panel, Well, Button, ButtonHover].map(|ground| (ink, ground))
    });
    for (ink, ground) in plain
        .chain([(OnAccent, Accent), (OnAccent, AccentHover)])
        .chain([OnCard, OnCardMuted, BadBadge].map(|ink| (ink, Card)))
        .chain([Badge, GoodBadge, BadBadge].map(|ground| (OnBadge, ground)))
    {
        for theme in [Theme::Night, Theme::Paper] {
            let [a, b] =
                [ink, ground].map(|role| theme.colour(role).to_linear().luminance() + 0.05);
            assert!(
                a.max(b) / a.min(b) >= 4.5,
                "{ink:?} on {ground:?} in {theme:?}: {}",
                a.max(b) / a.min(b)
            );
        }
    }
}

#[test]
fn sounds_are_audible_never_clip_and_end() {
    let peak = |samples: &[f32]| samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
    use Sound::*;
    for sound in [
        Click, Refuse, Knock, Undo, Hint, Win, End, Lift, Slide, Thud, Rocket, Blast, Crumble, Gem,
        Appear, Goal, Award,
    ]
    .into_iter()
    .chain(
        [0, 2, 1000]
            .into_iter()
            .flat_map(|step| [Burst(step), Praise(step), Tick(step), Star(step)]),
    ) {
        let samples: Vec<f32> = sound.tune().performance().take(400_000).collect();
        assert!(
            samples.len() < 400_000 && (0.05..1.0).contains(&peak(&samples)),
            "{sound:?} peaks at {}",
            peak(&samples)
        );
    }
    let opening: Vec<f32> = music().performance().take(300_000).collect();
    assert!(opening.len() == 300_000 && (0.05..1.0).contains(&peak(&opening)));
}
