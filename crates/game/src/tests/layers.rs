//! The source keeps to its layers, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};

static SOURCE: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src");

const LAYERS: [&str; 3] = ["platform", "interface", "play"];

type Module = Vec<&'static str>;

fn read(folder: &'static include_dir::Dir, files: &mut BTreeMap<Module, &'static str>) {
    for file in folder.files() {
        let parts = file.path().iter().map(|part| part.to_str().unwrap().trim_end_matches(".rs"));
        files.insert(parts.filter(|&part| part != "mod").collect(), file.contents_utf8().unwrap());
    }
    folder.dirs().for_each(|folder| read(folder, files));
}

/// For each file, the files that its `use` and `mod` items name.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut files = BTreeMap::new();
    read(&SOURCE, &mut files);
    files.retain(|module, _| !["tests", "lib", "main"].contains(&module[0]));
    let named_by = |module: &Module, item: &'static str| {
        let (stem, leaves) = item.split_once("::{").or(item.rsplit_once("::")).unwrap();
        let mut path = module.clone();
        for part in stem.split("::") {
            match part {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                "self" => {}
                _ => path.push(part),
            }
        }
        let paths =
            leaves.trim_end_matches('}').split(',').map(str::trim).filter(|it| !it.is_empty());
        let file_of = |leaf| {
            let whole = [&path[..], &[leaf]].concat();
            (1..=whole.len())
                .rev()
                .map(|length| whole[..length].to_vec())
                .find(|it| files.contains_key(it))
        };
        paths.filter_map(file_of).collect::<Vec<_>>()
    };
    let of = |(module, &text): (&Module, &&'static str)| {
        let text = text.split("#[cfg(test)]\nmod tests").next().unwrap();
        let items = text.split("use ").skip(1).filter_map(|rest| Some(rest.split_once(';')?.0));
        let ours = items
            .filter(|item| ["crate::", "super::", "self::"].iter().any(|it| item.starts_with(it)));
        let children = files.keys().filter(|other| other[..other.len() - 1] == module[..]).cloned();
        let all = ours.flat_map(|item| named_by(module, item)).chain(children);
        (module.clone(), all.filter(|other| other != module).collect())
    };
    files.iter().map(of).collect()
}

#[test]
fn a_layer_uses_only_those_below_it_and_a_puzzle_only_the_prelude() {
    let rank = |module: &Module| LAYERS.iter().position(|&layer| layer == module[0]);
    let imports = imports();
    assert!(imports[&vec!["play", "moves"]].contains(&vec!["platform", "input"]));
    for (module, used) in
        imports.iter().flat_map(|(module, all)| all.iter().map(move |used| (module, used)))
    {
        let is_allowed = match (module[0], rank(module)) {
            ("puzzles", _) => ["puzzles", "prelude"].contains(&used[0]),
            (_, Some(own)) => rank(used).is_some_and(|other| other <= own),
            _ => true,
        };
        assert!(is_allowed, "{module:?} uses {used:?}");
    }
}

#[test]
fn there_is_no_circle() {
    let mut left = imports();
    loop {
        let before = left.clone();
        let is_used = |module: &Module| before.values().any(|used| used.contains(module));
        left.retain(|module, used| {
            is_used(module) && used.iter().any(|used| before.contains_key(used))
        });
        if left.len() == before.len() {
            break;
        }
    }
    assert!(left.is_empty(), "in a circle: {:?}", left.keys());
}
