//! Finds the part of a reply that is its answer: never the thinking, and only what is marked if
//! anything is.

use std::ops::Range;

const THINKING: &[&str] = &["think", "thinking", "thought", "reasoning", "scratchpad"];
const ANSWER: &[&str] = &["answer", "final_answer", "final-answer"];
const BOX: &str = "\\boxed";
/// How far ahead the end of a tag is sought, which keeps the time linear.
const LONGEST_TAG: usize = 200;
/// Stands between two pieces of text, so that no grid spans them.
const CUT: &str = "\ncut\n";

pub enum Answer {
    /// What stands in the last `<answer>`, or failing that in the last `\boxed`.
    Marked(String),
    /// All but the thinking, of a reply that marks nothing.
    Unmarked(String),
}

impl Answer {
    pub fn of(reply: &str) -> Self {
        let said = without_thinking(reply);
        let tagged = last_offer(&said, &answer_tags(&said));
        match tagged.or_else(|| last_offer(&said, &boxes(&said))) {
            Some(marked) => Self::Marked(marked),
            None => Self::Unmarked(said),
        }
    }
}

struct Tag {
    place: Range<usize>,
    opens: bool,
    /// Both hold for `<answer/>`.
    closes: bool,
}

/// Where a mark lies in the text, and where its contents do.
struct Mark {
    whole: Range<usize>,
    inside: Range<usize>,
}

/// The tags with these names, in any case, but for those that the text only speaks of.
fn tags(text: &str, names: &[&str]) -> Vec<Tag> {
    let tag = |start: usize| {
        let mut ahead = text[start + 1..].bytes().take(LONGEST_TAG);
        let end = start + 2 + ahead.position(|mark| matches!(mark, b'<' | b'>'))?;
        let inside = text[start + 1..end].strip_suffix('>')?.trim();
        let name = inside.trim_matches('/').split_whitespace().next()?;
        let is_named = names.iter().any(|known| name.eq_ignore_ascii_case(known));
        is_named.then(|| Tag {
            place: start..end,
            opens: !inside.starts_with('/'),
            closes: inside.starts_with('/') || inside.ends_with('/'),
        })
    };
    let mut tags: Vec<Tag> = Vec::new();
    for tag in text.match_indices('<').filter_map(|(start, _)| tag(start)) {
        // A pair may be spoken of as one: `<answer>...</answer>`.
        let is_pair = |open: &mut Tag| {
            (!open.closes && !tag.opens && is_mentioned(text, open.place.start..tag.place.end))
                && (text[open.place.end..tag.place.start].chars()).all(|it| " .…".contains(it))
        };
        if tags.pop_if(is_pair).is_none() && !is_mentioned(text, tag.place.clone()) {
            tags.push(tag);
        }
    }
    tags
}

/// Whether it is quoted alone, as in `` `<answer>` ``, or is called a tag.
fn is_mentioned(text: &str, place: Range<usize>) -> bool {
    let (before, after) = (&text[..place.start], &text[place.end..]);
    let is_quoted = before.ends_with('`') && after.starts_with('`') && !after.starts_with("``");
    is_quoted || after.starts_with(" tag")
}

/// Thinking that never ends was cut short. Thinking that never begins was begun by the prompt.
fn without_thinking(reply: &str) -> String {
    let (mut said, mut speaks_from) = (String::new(), Some(0));
    for tag in tags(reply, THINKING) {
        match speaks_from {
            Some(from) if tag.opens => said.extend([&reply[from..tag.place.start], CUT]),
            Some(_) => said.clear(),
            None => {}
        }
        speaks_from = tag.closes.then_some(tag.place.end);
    }
    said + speaks_from.map_or("", |from| &reply[from..])
}

/// A stop sequence takes the last closing tag away, and a prompt may hold the first opening one.
fn answer_tags(text: &str) -> Vec<Mark> {
    let (mut marks, mut open) = (Vec::new(), Some(0..0));
    for Tag {
        place,
        opens,
        closes,
    } in tags(text, ANSWER)
    {
        if opens {
            open = Some(place.clone());
        }
        if let Some(open) = open.take_if(|_| closes) {
            marks.push(Mark {
                whole: open.start..place.end,
                inside: open.end..place.start.max(open.end),
            });
        }
    }
    marks.extend(open.filter(|open| !open.is_empty()).map(|open| Mark {
        whole: open.start..text.len(),
        inside: open.end..text.len(),
    }));
    marks
}

/// The outermost boxes. One round a cell of a table only makes that cell stand out.
fn boxes(text: &str) -> Vec<Mark> {
    let (mut marks, mut from) = (Vec::new(), 0);
    while let Some(start) = text[from..].find(BOX).map(|at| from + at) {
        from = start + BOX.len();
        let Some(rest) = text[from..].trim_start().strip_prefix('{') else {
            continue;
        };
        let first = text.len() - rest.len();
        let inside = first..first + closing_brace(rest).unwrap_or(rest.len());
        from = text.len().min(inside.end + 1);
        let is_cell =
            text[..start].trim_end().ends_with('&') || text[from..].trim_start().starts_with('&');
        let is_mention = inside.is_empty() && is_mentioned(text, start..from);
        if !is_mention && (!is_cell || text[inside.clone()].contains('&')) {
            let whole = start..from;
            marks.push(Mark { whole, inside });
        }
    }
    marks
}

fn closing_brace(text: &str) -> Option<usize> {
    let (mut depth, mut bytes) = (0usize, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'{' => depth += 1,
            b'}' if depth == 0 => return Some(at),
            b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The contents of the last mark, and of those offered with it: the ones before it that no word but
/// "or" and "and" parts from it. They may be the rows of one grid, or several grids.
fn last_offer(text: &str, marks: &[Mark]) -> Option<String> {
    let is_parted = |pair: &[Mark]| {
        let between = &text[pair[0].whole.end..pair[1].whole.start];
        let mut words = between.split(|mark: char| !mark.is_alphabetic() && mark != '\\');
        words.any(|word| {
            let is_word = |known: &&str| word.eq_ignore_ascii_case(known);
            !["", "or", "and"].iter().any(is_word) && !word.starts_with('\\')
        })
    };
    let first = marks.windows(2).rposition(is_parted).map_or(0, |at| at + 1);
    let offered = Vec::from_iter(marks[first..].iter().map(|it| &text[it.inside.clone()]));
    (!offered.is_empty()).then(|| offered.join("\n\n"))
}
