//! Every message has a text in each language, and that text needs no value that English lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::languages::{LOCALES, TEXTS, entries};

/// The ids of a language's texts for the core and the command line, each with the values it names.
fn texts(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let is_ours = |name: &str| name.starts_with("core-") || name == "command-line.ftl";
    let files = entries(&Path::new(LOCALES).join(language));
    let mut texts = BTreeMap::new();
    for file in files.filter(|file| is_ours(file.file_name().unwrap().to_str().unwrap())) {
        let (source, mut id) = (fs::read_to_string(file).unwrap(), "");
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                id = line.split(' ').next().unwrap();
                assert!(texts.insert(id.to_owned(), BTreeSet::new()).is_none(), "{id} is repeated");
            }
            let name = |rest: &str| rest.split([' ', ')']).next().unwrap().to_owned();
            let values = ["{ $", "($"].iter().flat_map(|mark| line.split(mark).skip(1).map(name));
            texts.get_mut(id).unwrap().extend(values);
        }
    }
    texts
}

fn source(folder: &Path) -> String {
    let text = |path: &Path| match path.extension() {
        None => source(path),
        Some(ending) if ending == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    entries(folder).map(|path| text(&path)).collect()
}

/// The ids that are spelled out in `phrase!` or `phrase_enum!`. The tests of courses and reasons
/// word those that are computed.
fn ids(source: &str) -> BTreeSet<&str> {
    let enums = source.split("phrase_enum! {").skip(1).filter_map(|it| it.split("\n}").next());
    let rests = source.split("phrase!(").skip(1).chain(enums.flat_map(|it| it.split("=>").skip(1)));
    rests.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next()).collect()
}

#[test]
fn every_message_in_the_source_has_an_english_text() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let source = ["puzzle_core/src", "puzzle_cli/src"].map(|it| source(&crates.join(it))).concat();
    let code: Vec<_> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let (code, english) = (code.join("\n"), texts("en"));
    let ids = ids(&code);
    assert!(["board-no-goal", "plan-whole-way", "cli-error"].iter().all(|id| ids.contains(id)));
    let lacking: Vec<_> = ids.iter().filter(|&&id| !english.contains_key(id)).collect();
    assert!(lacking.is_empty(), "there is no text for {lacking:?}");
}

#[test]
fn every_language_has_every_text_and_names_no_other_values() {
    // A title names the piece by its label or as a sentence would, whichever suits the language.
    let offered = ("klotski-stage-past", "piece");
    let english = texts("en");
    for language in TEXTS.languages() {
        let texts = texts(language);
        let lacking: Vec<_> = english.keys().filter(|&id| !texts.contains_key(id)).collect();
        assert!(lacking.is_empty(), "{language} lacks {lacking:?}");
        for (id, values) in &texts {
            let known = english.get(id).unwrap_or_else(|| panic!("only {language} has {id}"));
            let unknown = values.difference(known).find(|value| (&**id, &***value) != offered);
            assert_eq!(unknown, None, "{language}: {id}");
        }
    }
}
