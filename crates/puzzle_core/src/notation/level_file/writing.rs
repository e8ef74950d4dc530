//! A pack as a level file, laid out for people to edit.

use ron::ser::PrettyConfig;

use super::syntax;
use crate::Words;
use crate::notation::{Level, Notation, TargetFields};

pub(in crate::notation) fn write<P: Notation>(name: &Words, levels: &[Level<P>]) -> String {
    let version = levels.iter().map(version_of).fold(1, u64::max);
    let mut text = format!("(\n    version: {version},\n    puzzle: {},\n", quoted(P::ID));
    if let Some(name) = written(name) {
        text += &format!("    name: {name},\n");
    }
    text += "    levels: [\n";
    for level in levels {
        let shared = [
            ("id", (!level.id.is_empty()).then(|| quoted(&level.id))),
            ("name", written(&level.name)),
            ("note", written(&level.note)),
            ("board", Some(quoted(&level.game.board_text()))),
        ];
        let given =
            shared.into_iter().filter_map(|(key, value)| Some(format!("{key}: {},", value?)));
        text += "        (\n";
        for field in given.chain(level.target.iter().flat_map(target_lines)) {
            text += &format!("            {field}\n");
        }
        text += "        ),\n";
    }
    text + "    ],\n)\n"
}

fn version_of<P: Notation>(level: &Level<P>) -> u64 {
    let of_target = level.target.as_ref().map_or(1, TargetFields::format_version);
    level.game.restarted().format_version().max(of_target)
}

/// A line for each field.
fn target_lines(target: &impl TargetFields) -> Vec<String> {
    let layout = PrettyConfig::new().depth_limit(1).indentor("").new_line("\n");
    let text = syntax::options().to_string_pretty(&target.to_fields(), layout);
    let text = text.expect("the fields of a target can be written as RON");
    text.lines().filter(|line| line.ends_with(',')).map(String::from).collect()
}

fn written(words: &Words) -> Option<String> {
    let given = ["en", "zh"].into_iter().zip(words.as_given()).filter(|(_, text)| !text.is_empty());
    let fields: Vec<_> = given.map(|(field, text)| format!("{field}: {}", quoted(text))).collect();
    (!fields.is_empty()).then(|| format!("({})", fields.join(", ")))
}

/// RON escapes strings as Rust does.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}
