//! The pages of the manual, taken apart.

use std::fs;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::ROOT;

#[derive(Default)]
pub struct Page {
    /// From the repository's root.
    pub path: String,
    pub blocks: Vec<Block>,
    /// The text between backticks, outside blocks.
    pub spans: Vec<String>,
    pub links: Vec<String>,
    pub anchors: Vec<String>,
}

pub struct Block {
    /// The words after the opening fence.
    pub label: String,
    pub text: String,
}

/// Every page, with the README last.
pub fn all() -> Vec<Page> {
    let files = |folder| {
        let entries = fs::read_dir(format!("{ROOT}/{folder}")).unwrap();
        entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
    };
    ["docs", "docs/internals", "examples/sudoku/techniques"]
        .into_iter()
        .flat_map(files)
        .filter(|path| path.ends_with(".md"))
        .chain(["CONTRIBUTING.md", "README.md"].map(str::to_owned))
        .map(read)
        .collect()
}

fn read(path: String) -> Page {
    let source = fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
    let mut page = Page {
        path,
        ..Page::default()
    };
    let (mut label, mut text) = (String::new(), String::new());
    for event in Parser::new_ext(&source, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::CodeBlock(CodeBlockKind::Indented)) => {
                (label, text) = Default::default();
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(words))) => {
                (label, text) = (words.into_string(), String::new());
            }
            Event::Text(more) => text += &more,
            Event::Code(span) => {
                text += &span;
                page.spans.push(span.into_string());
            }
            Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
            Event::End(TagEnd::CodeBlock) => page.blocks.push(Block {
                label: label.clone(),
                text: text.clone(),
            }),
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                page.links.push(dest_url.into_string());
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                let sources = html.split("src=\"").skip(1);
                let paths = sources.filter_map(|rest| rest.split('"').next());
                page.links.extend(paths.map(str::to_owned));
            }
            _ => {}
        }
    }
    page
}

/// The name that GitHub gives to a heading.
fn anchor(heading: &str) -> String {
    let mut name = heading.to_lowercase().replace(' ', "-");
    name.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
    name
}
