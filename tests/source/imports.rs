//! Works out which files each source file uses.

use std::collections::{BTreeMap, BTreeSet};

use crate::sources;

/// For each module, such as `app::screens::menu`, the modules that define what it uses.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

pub fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

pub fn module_of(file: &str) -> String {
    let module = file.trim_end_matches(".rs").trim_end_matches("/mod").trim_end_matches("/lib");
    module.replace('/', "::")
}

/// Follows each import through any `pub use`, to the file that defines the thing.
pub fn imports() -> Imports {
    let files = sources();
    let modules: Vec<String> = files.iter().map(|(file, _)| module_of(file)).collect();
    let mut exports = BTreeMap::new();
    for ((_, text), module) in files.iter().zip(&modules) {
        for path in use_trees(text, true).iter().flat_map(|tree| expand(tree)) {
            let name = path.rsplit("::").next().unwrap();
            exports.insert(format!("{module}::{name}"), from_root(module, &path));
        }
    }
    let definer = |mut path: String| {
        while let Some((_, source)) = exports.iter().find(|(name, _)| is_within(&path, name)) {
            if is_within(&path, source) {
                break;
            }
            path = source.clone();
        }
        modules.iter().filter(|module| is_within(&path, module)).max_by_key(|name| name.len())
    };
    let mut imports = Imports::new();
    for ((_, text), module) in files.iter().zip(&modules) {
        let in_uses = use_trees(text, false).into_iter().flat_map(|tree| expand(&tree));
        let paths = in_uses.chain(paths_in_code(text)).filter(|path| is_local(path));
        let used = paths.filter_map(|path| definer(from_root(module, &path)));
        imports.insert(module.clone(), used.cloned().collect());
    }
    imports
}

/// What stands between `use` and `;`, without spaces. `are_public` chooses `pub use` or `use`.
fn use_trees(text: &str, are_public: bool) -> Vec<String> {
    let tree = |statement: &str| {
        let (before, tree) = statement.rsplit_once("use ")?;
        let visibility = before.rsplit('\n').next()?.trim();
        let is_wanted =
            if are_public { visibility.starts_with("pub") } else { visibility.is_empty() };
        is_wanted.then(|| tree.split_whitespace().collect())
    };
    text.split(';').filter_map(tree).collect()
}

/// Turns `a::{b,c}` into `a::b` and `a::c`. The source nests no braces.
fn expand(tree: &str) -> Vec<String> {
    let Some((stem, names)) = tree.split_once('{') else { return vec![tree.to_owned()] };
    assert!(!names.contains('{'), "{tree} nests its braces");
    let names = names.trim_end_matches('}').split_terminator(',');
    names.map(|name| format!("{stem}{name}")).collect()
}

fn paths_in_code(text: &str) -> Vec<String> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let is_apart = |letter: char| !letter.is_alphanumeric() && !"_:".contains(letter);
    let words = code.flat_map(|line| line.split(is_apart));
    words.filter(|word| !word.ends_with("::")).map(str::to_owned).collect()
}

fn is_local(path: &str) -> bool {
    path.starts_with("crate::") || path.starts_with("super::")
}

/// The whole path of something that `module` calls `path`.
fn from_root(module: &str, path: &str) -> String {
    let mut steps: Vec<&str> = module.split("::").collect();
    let is_own_crate = ["coaches", "games", "pc", "picture"].contains(&steps[0]);
    for step in path.split("::") {
        match step {
            "crate" => steps.truncate(is_own_crate.into()),
            "super" => drop(steps.pop()),
            "self" => {}
            _ => steps.push(step),
        }
    }
    steps.join("::")
}

#[test]
fn an_import_is_followed_through_braces_and_exports() {
    let imports = imports();
    assert!(imports["play::slide::start"].contains("session::new_game"));
    assert!(imports["play::slide::start"].contains("play::slide::mode"));
    assert!(imports["games::run"].contains("games::record_blockers"));
}
