//! The macros of `kletka_core::message`, which describes and tests them. They find the values that
//! a template names, and keep the template itself, to be looked up when the message is written.
//!
//! This crate is internal and may change in any release; use the `kletka` crate.

use proc_macro::{Delimiter, Group, Ident, Literal, Span, TokenStream, TokenTree};

/// As `format!`, in the current language.
#[proc_macro]
pub fn say(input: TokenStream) -> TokenStream {
    expand(&split(input), |format| call("::std::format!", format))
}

/// As `write!`, in the current language.
#[proc_macro]
pub fn say_to(input: TokenStream) -> TokenStream {
    let parts = split(input);
    let Some((out, parts)) = parts.split_first() else {
        return refuse("a destination must come first");
    };
    let out = join([out.iter().cloned().collect(), code(",")]);
    expand(parts, |format| {
        call("::core::write!", join([out.clone(), format]))
    })
}

/// A fixed `&'static str`, in the current language.
#[proc_macro]
pub fn phrase(input: TokenStream) -> TokenStream {
    let phrase = call("::kletka_core::message::Phrase", input);
    join([phrase, code(".text()")])
}

/// Above `#[derive(thiserror::Error)]`: each `#[error("...")]` is said in the current language.
#[proc_macro_attribute]
pub fn translated(_: TokenStream, item: TokenStream) -> TokenStream {
    say_errors(item)
}

fn say_errors(tokens: TokenStream) -> TokenStream {
    let mut follows_error = false;
    TokenStream::from_iter(tokens.into_iter().map(|token| {
        let is_error = std::mem::replace(&mut follows_error, token.to_string() == "error");
        let TokenTree::Group(old) = token else {
            return token;
        };
        let inner = match old.stream().into_iter().next() {
            Some(TokenTree::Literal(template)) if is_error => {
                // thiserror's `{0}` is a field, which it gives to an expression as `.0`.
                let mut names = Vec::from_iter(holes(&template).into_iter().map(|hole| hole.name));
                names.retain(|name| name.parse::<u8>().is_ok());
                names.sort();
                names.dedup();
                let fields = names
                    .iter()
                    .map(|name| code(&format!(", {name} = .{name}")));
                let parts = join([old.stream(), join(fields)]);
                join([code(r#""{}","#), call("::kletka_core::say!", parts)])
            }
            _ => say_errors(old.stream()),
        };
        let mut new = Group::new(old.delimiter(), inner);
        new.set_span(old.span());
        new.into()
    }))
}

/// A place in a template for a value.
struct Hole {
    name: String,
    /// As in `format!`, with its colon.
    format: String,
}

/// Reads the literal as it is typed, with its escapes. Each `{}` is named by its number.
fn holes(template: &Literal) -> Vec<Hole> {
    let text = template.to_string().replace(r"\\", "").replace(r"\u{", "");
    let (mut rest, mut holes, mut unnamed) = (text.as_str(), Vec::new(), 0..);
    while let Some((_, after)) = rest.split_once('{') {
        rest = after;
        if let Some(after) = after.strip_prefix('{') {
            rest = after;
        } else if !after.starts_with('#') {
            let inside = after.split(['}', '|']).next().unwrap_or_default();
            let (name, format) = inside.split_at(inside.find(':').unwrap_or(inside.len()));
            let name = match name {
                "" => unnamed.next().unwrap_or(0).to_string(),
                name => name.into(),
            };
            let format = format.into();
            holes.push(Hole { name, format });
        }
    }
    holes
}

/// `match (&value, ...) { (value0, ...) => finish("{}", Message::new(template, &[value0, ...])) }`,
/// so that each value is computed once, however many holes it fills. Where `format!` can read the
/// template, English goes to it directly, which is quicker.
fn expand(parts: &[Vec<TokenTree>], finish: impl Fn(TokenStream) -> TokenStream) -> TokenStream {
    let Some([TokenTree::Literal(template)]) = parts.first().map(Vec::as_slice) else {
        return refuse("the template must be a string literal");
    };
    let mut values = Vec::from_iter(parts[1..].iter().enumerate().map(named));
    let holes = holes(template);
    if let Some((name, _)) = (values.iter()).find(|it| holes.iter().all(|hole| hole.name != it.0)) {
        return refuse(&format!("the template has no place for `{name}`"));
    }
    let local = |index| tree(Ident::new(&format!("value{index}"), Span::mixed_site()));
    let mut fillings = Vec::new();
    for Hole { name, format } in holes {
        let index = values.iter().position(|value| value.0 == name);
        let value = local(index.unwrap_or(values.len()));
        if index.is_none() {
            if name.starts_with(|c: char| c.is_ascii_digit()) {
                return refuse(&format!("no value for `{{{name}}}`"));
            }
            let captured = tree(Ident::new(&name, template.span()));
            values.push((name, captured));
        }
        fillings.push(if format.is_empty() {
            call("::kletka_core::message::Message::value", value)
        } else {
            let mut format = Literal::string(&format!("{{{format}}}"));
            format.set_span(template.span());
            call("&::core::format_args!", list([tree(format), value]))
        });
    }
    let fillings = join([code("&"), group(Delimiter::Bracket, list(fillings))]);
    let message = list([tree(template.clone()), fillings]);
    let message = call("::kletka_core::message::Message::new", message);
    let mut body = finish(list([code(r#""{}""#), message]));
    let is_in_place = |(index, (name, _)): (usize, &(String, _))| {
        name.parse()
            .ok()
            .is_none_or(|number: usize| number == index)
    };
    let text = template.to_string();
    if !text.contains('|') && !text.contains("{#") && values.iter().enumerate().all(is_in_place) {
        let arguments = values.iter().enumerate().map(|(index, (name, _))| {
            if name.parse::<usize>().is_ok() {
                return local(index);
            }
            join([
                tree(Ident::new(name, template.span())),
                code("="),
                local(index),
            ])
        });
        let direct = finish(list([tree(template.clone())].into_iter().chain(arguments)));
        let [direct, translated] = [direct, body].map(|it| group(Delimiter::Brace, it));
        let test = code("if ::kletka_core::message::goes_direct()");
        body = join([test, direct, code("else"), translated]);
    }
    let pattern = call("", list((0..values.len()).map(local)));
    let arm = join([pattern, code("=>"), body]);
    let borrowed = values.into_iter().map(|(_, value)| call("&", value));
    join([call("match", list(borrowed)), group(Delimiter::Brace, arm)])
}

/// A value, with its name or else its number.
fn named((index, part): (usize, &Vec<TokenTree>)) -> (String, TokenStream) {
    match &part[..] {
        [name, equals, value @ ..]
            if is(equals, '=') && !value.iter().take(1).any(|it| is(it, '=')) =>
        {
            (name.to_string(), value.iter().cloned().collect())
        }
        value => (index.to_string(), value.iter().cloned().collect()),
    }
}

/// Cuts at commas. A value with a bare comma of its own, as in `f::<A, B>()`, needs brackets.
fn split(input: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens = Vec::from_iter(input);
    let parts = tokens.split(|token| is(token, ','));
    Vec::from_iter(parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec))
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if *punct == mark)
}

fn code(text: &str) -> TokenStream {
    text.parse().expect("this crate writes whole tokens")
}

fn tree(token: impl Into<TokenTree>) -> TokenStream {
    token.into().into()
}

fn group(delimiter: Delimiter, inside: TokenStream) -> TokenStream {
    tree(Group::new(delimiter, inside))
}

fn join(parts: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    parts.into_iter().collect()
}

fn list(items: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    join(items.into_iter().flat_map(|item| [item, code(",")]))
}

fn call(function: &str, arguments: TokenStream) -> TokenStream {
    join([code(function), group(Delimiter::Parenthesis, arguments)])
}

fn refuse(cause: &str) -> TokenStream {
    call("::core::compile_error!", tree(Literal::string(cause)))
}
