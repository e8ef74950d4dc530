//! In no crate do files import each other in a circle, and the game keeps to its layers.
//!
//! A file imports each file that defines something which it names by a path, in a `use` item or
//! inline. Re-exports are followed to their source, and are not themselves imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The segments of a path, or of a module's place below the root of its crate.
type Segments = Vec<String>;

#[derive(Default)]
struct File {
    paths: Vec<Segments>,
    /// The path for which each name that a `use` item brings in stands.
    aliases: BTreeMap<String, Segments>,
}

/// Words, `::` and single signs, without comments and unit tests.
fn tokens(source: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut tokens, mut is_inline_module) = (Vec::new(), false);
    for line in source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines() {
        is_inline_module &= line != "}";
        is_inline_module |= line.contains("mod ") && line.ends_with('{') && !line.starts_with(' ');
        let mut rest = line.split("//").next().unwrap().trim();
        while let Some(first) = rest.chars().next() {
            let length = match rest.find(|letter| !is_word(letter)) {
                Some(0) if rest.starts_with("::") => 2,
                Some(0) => first.len_utf8(),
                end => end.unwrap_or(rest.len()),
            };
            // The parent of an inline module is the file itself.
            let is_own =
                is_inline_module && rest.starts_with("super::") && tokens.last() != Some(&"::");
            tokens.push(if is_own { "self" } else { &rest[..length] });
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

/// Takes a path, or a tree of them, from the front of `rest`. Gives each with the name it goes by.
fn tree(rest: &mut &[&str], mut path: Segments) -> Vec<(String, Segments)> {
    let first = *rest.split_off_first().unwrap();
    if first == "{" {
        let mut leaves = Vec::new();
        while rest[0] != "}" {
            leaves.extend(tree(rest, path.clone()));
            *rest = rest.strip_prefix(&[","]).unwrap_or(rest);
        }
        *rest = &rest[1..];
        return leaves;
    }
    path.extend((first != "self").then(|| first.to_owned()));
    let name = match rest {
        ["::", ..] => {
            *rest = &rest[1..];
            return tree(rest, path);
        }
        ["as", name, after @ ..] => {
            *rest = after;
            name.to_string()
        }
        _ => path.last().unwrap().clone(),
    };
    vec![(name, path)]
}

fn parse(source: &str) -> File {
    let (tokens, mut file) = (tokens(source), File::default());
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        if rest.get(1) != Some(&"::") {
            rest = &rest[1..];
            continue;
        }
        let before = &tokens[..tokens.len() - rest.len()];
        for (name, path) in tree(&mut rest, Vec::new()) {
            let is_export = matches!(before, [.., "pub", "use"] | [.., "pub", "(", _, ")", "use"]);
            // Nor is a visibility an import, nor a path that a macro writes into other files.
            if !is_export && !matches!(before, [.., "(", "in"] | [.., "$"]) {
                file.paths.push(path.clone());
            }
            if before.ends_with(&["use"]) && name != path[0] {
                file.aliases.insert(name, path);
            }
        }
    }
    file
}

struct Crate(BTreeMap<Segments, File>);

impl Crate {
    /// From each file's source and its path below `src`, without `.rs`.
    fn new(sources: impl IntoIterator<Item = (String, String)>) -> Self {
        let file = |(path, source): (String, String)| {
            let module = path.split('/').filter(|part| !["mod", "lib", "main"].contains(part));
            (module.map(str::to_owned).collect::<Segments>(), parse(&source))
        };
        let is_test = |module: &Segments| module.iter().any(|part| part == "tests");
        Self(sources.into_iter().map(file).filter(|(module, _)| !is_test(module)).collect())
    }

    /// The file that defines what `path` means in `module`. What is foreign counts as its own.
    fn home(&self, module: &[String], path: &[String]) -> Segments {
        let Some((first, rest)) = path.split_first() else { return module.to_vec() };
        let child = [module, &path[..1]].concat();
        match (&**first, self.0.get(module).and_then(|file| file.aliases.get(first))) {
            ("crate", _) => self.home(&[], rest),
            ("super", _) => self.home(&module[..module.len().saturating_sub(1)], rest),
            _ if self.0.contains_key(&child) => self.home(&child, rest),
            (_, Some(alias)) => self.home(module, &[alias, rest].concat()),
            (_, None) => module.to_vec(),
        }
    }

    fn imports(&self) -> BTreeSet<(Segments, Segments)> {
        let mut imports = BTreeSet::new();
        for (module, file) in &self.0 {
            let homes = file.paths.iter().map(|path| self.home(module, path));
            imports.extend(homes.filter(|home| home != module).map(|home| (module.clone(), home)));
        }
        imports
    }

    /// The imports that are part of a circle, or lie between two, as `a -> b`.
    fn circles(&self) -> Vec<String> {
        let mut imports = self.imports();
        loop {
            let count = imports.len();
            let (users, used): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
            imports.retain(|(from, to)| used.contains(from) && users.contains(to));
            if imports.len() == count {
                let name =
                    |(from, to): &(Segments, Segments)| [from.join("/"), to.join("/")].join(" -> ");
                return imports.iter().map(name).collect();
            }
        }
    }
}

fn sources(folder: &Path, prefix: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        match name.strip_suffix(".rs") {
            // Beside a library, the program is a crate of its own.
            Some("main") if folder.join("lib.rs").exists() => {}
            Some(stem) => found.push((stem.to_owned(), fs::read_to_string(entry.path()).unwrap())),
            None if entry.path().is_dir() => {
                found.extend(sources(&entry.path(), &format!("{name}/")))
            }
            None => {}
        }
    }
    found
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap() {
        let folder = entry.unwrap().path();

        let circles = Crate::new(sources(&folder.join("src"), "")).circles();
        assert!(circles.is_empty(), "{}: {circles:#?}", folder.display());
    }
}

#[test]
fn a_circle_is_seen_through_inline_paths_trees_and_re_exports() {
    let circles = |back: &str| {
        let files = [
            ("lib", "mod a; mod b; pub use a::A as Renamed;"),
            ("a", "use crate::{b::{self, c::C}}; pub struct A;"),
            ("b/mod", "pub mod c;"),
            ("b/c", back),
        ];
        Crate::new(files.map(|(path, source)| (path.to_owned(), source.to_owned()))).circles()
    };
    for back in ["fn f(_: crate::Renamed) {}", "type T = super::super::a::A;", "use crate::a::*;"] {
        assert_eq!(circles(back), ["a -> b/c", "b/c -> a"], "{back}");
    }
    assert!(circles("use std::fmt; // crate::a::A").is_empty());
}

/// The game's layers and the rooms of `play`, from the bottom up.
const LAYERS: [&str; 11] = [
    "platform/",
    "interface/",
    "play/board/",
    "play/session/",
    "play/progress/",
    "play/games/",
    "play/hud/",
    "play/menus/",
    "play/library/",
    "play/learn/",
    "play/",
];

#[test]
fn a_layer_of_the_game_uses_only_those_below_it_and_a_puzzle_only_the_prelude() {
    let game = Crate::new(sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../game/src"), ""));
    let rank = |module: &Segments| {
        LAYERS.iter().position(|layer| (module.join("/") + "/").starts_with(layer))
    };
    let mut seen = BTreeSet::new();
    // The crate's root holds only macros.
    for (user, used) in game.imports().iter().filter(|(_, used)| !used.is_empty()) {
        let Some(own) = rank(user) else { continue };
        assert!(rank(used).is_some_and(|other| other <= own), "{user:?} uses {used:?}");
        seen.insert(own);
    }
    assert_eq!(seen.len(), LAYERS.len());
    let puzzles = game.0.iter().filter(|(module, _)| module.starts_with(&["puzzles".into()]));
    for (module, file) in puzzles {
        for path in file.paths.iter().filter(|path| path[0] == "crate") {
            assert!(["prelude", "puzzles"].contains(&&*path[1]), "{module:?} uses {path:?}");
        }
    }
}
