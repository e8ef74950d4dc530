//! Wording a message from Fluent files.

use std::collections::BTreeMap;
use std::iter::once;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::phrase::{Argument, Phrase};

/// The texts of any number of languages, each known by its folder's name, such as `zh-CN`.
///
/// ```
/// use puzzle_core::{Texts, phrase};
///
/// let mut texts = Texts::default();
/// texts.add("en", "default-tally = Moves: { $count }");
/// texts.add("fr", "default-tally = Coups : { $count }");
/// let language = texts.closest("fr_CA.UTF-8");
/// assert_eq!(texts.word(language, &phrase!("my-puzzle-tally", count = 3)), "Coups : 3");
/// ```
///
/// Beside Fluent's own syntax, a text may use `CAPITAL($name)` to begin a value with a capital.
#[derive(Default)]
pub struct Texts(BTreeMap<String, FluentBundle<FluentResource>>);

impl Texts {
    /// The language that stands in for any other.
    pub const ENGLISH: &str = "en";

    /// Takes in a Fluent file, whose texts replace those of the same ids.
    ///
    /// Malformed texts are left out, and what is wrong with each is returned.
    pub fn add(&mut self, language: &str, source: &str) -> Vec<String> {
        let (resource, errors) = match FluentResource::try_new(source.to_owned()) {
            Ok(resource) => (resource, Vec::new()),
            Err(rest_and_errors) => rest_and_errors,
        };
        let bundle = self.0.entry(language.to_owned()).or_insert_with(|| bundle(language));
        bundle.add_resource_overriding(resource);
        errors.iter().map(ToString::to_string).collect()
    }

    /// The languages that have any text, in alphabetical order.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The language for a system's locale: the same one, or another region's, or else English.
    pub fn closest(&self, locale: &str) -> &str {
        let parts = |tag: &str| tag.split(['-', '_', '.']).map(str::to_lowercase).collect();
        let wanted: Vec<String> = parts(locale);
        let likeness =
            |tag: &str| wanted.iter().zip(parts(tag)).take_while(|(a, b)| *a == b).count();
        let alike = self.languages().filter(|tag| likeness(tag) > 0);
        alike.min_by_key(|tag| usize::MAX - likeness(tag)).unwrap_or(Self::ENGLISH)
    }

    /// `message` in `language`.
    ///
    /// A text that the language lacks is taken from English, or else from any other. One that all
    /// lack, such as `my-puzzle-tally`, is taken from `default-tally`, or else is its id.
    pub fn word(&self, language: &str, message: &Phrase) -> String {
        self.word_noting(language, message, &mut Vec::new())
    }

    /// As [`Texts::word`], adding to `faults` each text that no language has and each missing value.
    pub fn word_noting(
        &self,
        language: &str,
        message: &Phrase,
        faults: &mut Vec<String>,
    ) -> String {
        let id = message.id();
        let mut arguments = FluentArgs::new();
        for (name, argument) in message.arguments() {
            let value = match *argument {
                Argument::Number(number) => FluentValue::from(number),
                _ => self.spell(language, argument, faults).into(),
            };
            arguments.set(name, value);
        }
        let mut look_up = |id: &str| {
            let preferred = [language, Self::ENGLISH].into_iter().filter_map(|tag| self.0.get(tag));
            let (bundle, pattern) = preferred
                .chain(self.0.values())
                .find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?)))?;
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            faults.extend(errors.iter().map(|error| format!("{id}: {error}")));
            Some(text.into_owned())
        };
        let defaults = id.match_indices('-').map(|(at, _)| format!("default{}", &id[at..]));
        once(id.to_owned()).chain(defaults).find_map(|id| look_up(&id)).unwrap_or_else(|| {
            faults.push(format!("there is no text for {id}"));
            id.to_owned()
        })
    }

    fn spell(&self, language: &str, argument: &Argument, faults: &mut Vec<String>) -> String {
        match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Text(text) => text.clone(),
            Argument::Words(words) => words.in_language(language).to_owned(),
            Argument::Phrase(message) => self.word_noting(language, message, faults),
            Argument::List(separator, items) => {
                let items = items.iter().map(|item| self.spell(language, item, faults));
                items.collect::<Vec<_>>().join(&self.word_noting(language, separator, faults))
            }
        }
    }
}

fn bundle(language: &str) -> FluentBundle<FluentResource> {
    // A tag that Fluent cannot parse gets the plurals of English.
    let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
    // Neither the game's font nor a terminal has glyphs for the marks that isolate a value.
    bundle.set_use_isolating(false);
    bundle.add_function("CAPITAL", capital).expect("the bundle is empty");
    let verbatim = FluentResource::try_new(format!("{} = {{ $text }}", Phrase::VERBATIM));
    bundle.add_resource_overriding(verbatim.expect("it is well formed"));
    bundle
}

fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = values else {
        return values.first().cloned().unwrap_or(FluentValue::Error);
    };
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}
