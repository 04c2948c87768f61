//! Reads the fields and docs of reports from the source. A derived schema would say the same, but
//! would add to every build of the crates that hold them.

use std::collections::BTreeMap;
use std::path::Path;

use heck::ToKebabCase;
use syn::{Attribute, Expr, GenericArgument, Item, ItemEnum, ItemStruct, Lit, Meta, PathArguments};

/// What a field holds, in JSON.
#[derive(Clone, PartialEq)]
pub enum Type {
    Flag,
    Whole,
    /// A whole number of any size, which JSON holds as a string.
    Count,
    Real,
    Text,
    Names(Vec<String>),
    /// The line of a puzzle of this class.
    Puzzle(String),
    Record(String),
    List(Box<Type>),
}

#[derive(Clone)]
pub struct Member {
    pub name: String,
    pub about: String,
    pub holds: Type,
    /// JSON may leave it out.
    pub is_optional: bool,
}

#[derive(Clone)]
pub struct Struct {
    pub about: String,
    pub members: Vec<Member>,
}

/// The public types of some folders that serde writes. The first of a name hides any others.
#[derive(Default)]
pub struct Scope {
    structs: BTreeMap<String, ItemStruct>,
    enums: BTreeMap<String, ItemEnum>,
}

impl Scope {
    /// Adds a folder, without the subfolders that are named for `kinds`.
    pub fn add(&mut self, folder: &Path, kinds: &[&str]) {
        let entries = folder.read_dir().expect("a folder of source");
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        for path in paths {
            if path.extension().is_some_and(|it| it == "rs") {
                self.add_file(&std::fs::read_to_string(path).unwrap());
            } else if path.is_dir() && !kinds.iter().any(|kind| path.ends_with(kind)) {
                self.add(&path, kinds);
            }
        }
    }

    fn add_file(&mut self, text: &str) {
        if !text.contains("Serialize") && !text.contains("named!") {
            return;
        }
        for item in syn::parse_file(text).expect("Rust").items {
            let named = match item {
                Item::Struct(it) if has(&it.attrs, "Serialize") => {
                    let is_public = matches!(it.vis, syn::Visibility::Public(_));
                    if is_public {
                        self.structs.entry(it.ident.to_string()).or_insert(it);
                    }
                    None
                }
                Item::Enum(it) if has(&it.attrs, "Serialize") => Some(it),
                // The body of `named!` parses as an enum whose discriminants are its names.
                Item::Macro(it) => it.mac.parse_body::<ItemEnum>().ok(),
                _ => None,
            };
            if let Some(it) = named {
                self.enums.entry(it.ident.to_string()).or_insert(it);
            }
        }
    }

    pub fn get(&self, name: &str) -> Struct {
        let found = self.structs.get(name);
        let found = found.unwrap_or_else(|| panic!("no public struct `{name}` derives Serialize"));
        let mut members = Vec::new();
        for field in &found.fields {
            let name = field.ident.as_ref().expect("a named field").to_string();
            assert!(!has(&field.attrs, "rename"), "`{name}` is renamed");
            match self.type_of(&field.ty) {
                Type::Record(inner) if has(&field.attrs, "flatten") => {
                    members.extend(self.get(&inner).members);
                }
                holds => members.push(Member {
                    name,
                    about: docs(&field.attrs),
                    holds,
                    is_optional: has(&field.attrs, "skip_serializing_if")
                        || outermost(&field.ty).0 == "Option",
                }),
            }
        }
        let about = docs(&found.attrs);
        Struct { about, members }
    }

    fn type_of(&self, written: &syn::Type) -> Type {
        let (name, inner) = outermost(written);
        match (name.as_str(), inner) {
            ("Option", Some(inner)) => self.type_of(inner),
            ("Vec", Some(inner)) => Type::List(self.type_of(inner).into()),
            ("bool", _) => Type::Flag,
            ("f32" | "f64", _) => Type::Real,
            _ if name.starts_with(['i', 'u']) => Type::Whole,
            ("Count", _) => Type::Count,
            // So that a new technique changes nothing in the packages.
            ("String" | "Technique", _) => Type::Text,
            ("Puzzle" | "Square" | "Board" | "Position", _) => Type::Puzzle(name),
            _ => match self.enums.get(&name) {
                Some(it) => Type::Names(it.variants.iter().map(name_of).collect()),
                None => Type::Record(name),
            },
        }
    }
}

/// A type's own name, and its argument if it has one.
fn outermost(written: &syn::Type) -> (String, Option<&syn::Type>) {
    let syn::Type::Path(written) = written else {
        panic!("the type of a report's field must have a name");
    };
    let last = written.path.segments.last().unwrap();
    let inner = match &last.arguments {
        PathArguments::AngleBracketed(it) => match &it.args[0] {
            GenericArgument::Type(inner) => Some(inner),
            _ => None,
        },
        _ => None,
    };
    (last.ident.to_string(), inner)
}

fn name_of(value: &syn::Variant) -> String {
    let given = value.discriminant.as_ref().and_then(|it| string(&it.1));
    given.unwrap_or_else(|| value.ident.to_string().to_kebab_case())
}

fn string(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Lit(syn::ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(text.value()),
        _ => None,
    }
}

fn has(attributes: &[Attribute], word: &str) -> bool {
    let has =
        |it: &Attribute| matches!(&it.meta, Meta::List(it) if it.tokens.to_string().contains(word));
    attributes.iter().any(has)
}

/// The first paragraph, with each link to Rust as a bare name.
fn docs(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter(|it| it.path().is_ident("doc"));
    let lines = lines.filter_map(|it| string(&it.meta.require_name_value().ok()?.value));
    let text: String = lines.take_while(|line| !line.is_empty()).collect();
    let words = text
        .split_whitespace()
        .map(|word| match word.rsplit_once("::") {
            Some((_, name)) if word.starts_with("[`") => format!("`{}", name.replace(']', "")),
            _ => word.into(),
        });
    words.collect::<Vec<_>>().join(" ")
}
