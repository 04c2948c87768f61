//! Links within the manual lead somewhere.

use std::fs;
use std::path::Path;

use crate::{ROOT, page};

#[test]
fn every_relative_link_reaches_its_file_and_heading() {
    let pages = page::all();
    let locate = |path: &Path| fs::canonicalize(Path::new(ROOT).join(path)).ok();
    let mut broken = Vec::new();
    for page in &pages {
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => locate(page.path.as_ref()),
                _ => locate(&Path::new(&page.path).with_file_name(file)),
            };
            let has_anchor = |other: &page::Page| {
                other.anchors.iter().any(|it| it == anchor) && locate(other.path.as_ref()) == target
            };
            if target.is_none() || !(anchor.is_empty() || pages.iter().any(has_anchor)) {
                broken.push(format!("{}: {link}", page.path));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_links_to_every_page() {
    let mut pages = page::all();
    let readme = pages.pop().unwrap();
    for page in pages.iter().filter(|page| page.path.starts_with("docs/")) {
        assert!(readme.links.contains(&page.path), "{}", page.path);
    }
}
