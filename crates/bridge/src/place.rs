//! Where a message says that a fault is. The command's `FILE:LINE:` means nothing for a string.

/// What the library calls the one input of a call, in angle brackets.
const NAMELESS: [&str; 2] = ["argument", "bytes"];
/// And each text of a book, before its number.
const NUMBERED: [&str; 2] = ["section ", "exclude "];

/// A message without the stand-ins for the names of inputs that are no files.
pub fn without_name(message: &str) -> String {
    let mut pieces = message.split('<');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |said, piece| {
        said + &reworded(piece).unwrap_or_else(|| format!("<{piece}"))
    })
}

/// What follows a `<`, if it begins with a stand-in.
fn reworded(piece: &str) -> Option<String> {
    let (name, rest) = piece.split_once('>')?;
    let (line, cause) = match rest.strip_prefix(':').and_then(|it| it.split_once(": ")) {
        Some((line, cause)) if line.parse::<u64>().is_ok() => (line, Some(cause)),
        _ => ("1", rest.strip_prefix(": ")),
    };
    let is_numbered = NUMBERED.iter().any(|start| name.starts_with(start));
    (is_numbered || NAMELESS.contains(&name)).then(|| match (is_numbered, line, cause) {
        (true, _, None) => format!("{name}{rest}"),
        (false, _, None) => say!("the input{rest}"),
        (true, "1", Some(cause)) => format!("{name}: {cause}"),
        (false, "1", Some(cause)) => cause.into(),
        (true, _, Some(cause)) => say!("{name}, line {line}: {cause}"),
        (false, _, Some(cause)) => say!("line {line}: {cause}"),
    })
}
