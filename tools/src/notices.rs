//! The notices that the licences of the dependencies ask to have shipped with a build.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{cargo, output};

pub const FILE_NAME: &str = "THIRD-PARTY-NOTICES.txt";
const INTRODUCTION: &str = "Squishbox includes the Rust standard library (MIT or Apache-2.0, by the Rust Project \
    Developers) and the crates below, each under its own licence. Where a crate offers the MIT licence among \
    others, that one is used. A crate that ships no licence file is under the standard text of the licence that \
    it names.\n";

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect();
    files.sort();
    files
}

fn is_named(path: &Path, words: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    words.iter().any(|word| name.contains(word))
}

fn licence_texts(folder: &Path, licence: &str) -> String {
    let mut files = [files_in(folder), files_in(&folder.join("LICENSES"))].concat();
    files.retain(|file| {
        is_named(file, &["LICEN", "COPYING", "COPYRIGHT", "NOTICE", ".TXT"]) && file.is_file()
    });
    files.retain(|file| {
        file.parent() != Some(folder) || !is_named(file, &[".TXT"]) || is_named(file, &["LICEN"])
    });
    if !licence.contains(" AND ") && files.iter().any(|file| is_named(file, &["MIT"])) {
        files.retain(|file| is_named(file, &["MIT", "COPYRIGHT", "NOTICE"]));
    }
    // The desktop's fonts have licences of their own.
    files.extend(files_in(&folder.join("fonts")).into_iter().filter(|file| is_named(file, &[".TXT"])));
    let texts = files.iter().filter_map(|file| fs::read(file).ok());
    texts
        .map(|bytes| String::from_utf8_lossy(&bytes).trim().replace('\r', "") + "\n")
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn for_target(target: &str) -> Result<String> {
    let tree = ["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target];
    let tree = output(cargo().args(tree)).context("cannot list the dependencies")?;
    let linked: BTreeSet<Vec<&str>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata =
        output(cargo().args(["metadata", "--locked", "--format-version=1", "--filter-platform", target]));
    let metadata: Value =
        serde_json::from_str(&metadata.context("cannot read the dependencies' manifests")?)?;

    let mut crates_by_text = BTreeMap::<String, String>::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let text = |field: &str| package[field].as_str().unwrap_or_default();
        let (name, version, licence) = (text("name"), format!("v{}", text("version")), text("license"));
        if package["source"].is_null() || !linked.contains(&vec![name, &version]) {
            continue;
        }
        let folder = Path::new(text("manifest_path")).parent().context("a manifest is in a folder")?;
        let texts = licence_texts(folder, licence);
        let licence = if licence.is_empty() { "see below" } else { licence };
        let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let credit: String =
            authors.filter(|_| texts.is_empty()).map(|author| format!("\n  by {author}")).collect();
        *crates_by_text.entry(texts).or_default() +=
            &format!("{name} {version} ({licence}) {}{credit}\n", text("repository"));
    }
    let sections =
        crates_by_text.iter().map(|(text, crates)| format!("\n{}\n{crates}\n{text}", "=".repeat(78)));
    Ok(INTRODUCTION.to_owned() + &sections.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_build_credits_what_it_links_and_nothing_else() {
        let page = for_target(crate::setup::WASM_TARGET).unwrap();
        assert!(page.contains("\nwgpu v") && page.contains("Permission is hereby granted"));
        assert!(
            !page.contains("\negui v") && !page.contains("\nproptest v") && !page.contains("\nsquishbox v")
        );
        let desktop = for_target(&crate::release::host_target().unwrap()).unwrap();
        assert!(desktop.contains("\negui v") && desktop.contains("SIL OPEN FONT LICENSE"));
    }
}
