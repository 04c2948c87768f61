//! Tells the sentences of a rules text that only say what we have read anyway.
//!
//! A sentence is boiled down to its [`words`], and every one of them must be accounted for. So a
//! wording that we don't know counts as unread, which is the safe side to err on.

use std::collections::HashSet;

use super::is_among;
use crate::variant::{Boxes, Direction, Rule, Sudoku};

/// Words that never decide what a sentence means.
const FILLERS: &str = "a an any the s is are be must should will to of in on at along by with as and \
    that which it its their this these have has contain hold digit number value cell strictly \
    within inside separated joined connected apply applie also please";

/// Words that stand for the first of their group.
const SYNONYMS: &[&str] = &[
    "all each every",
    "box boxe block subgrid",
    "may can",
    "not never cannot",
    "sum add total",
    "same equal identical",
    "increase rise ascend",
    "marked indicated shown given written provided",
    "thermometer thermo",
    "grey gray",
    "adjacent neighbouring neighboring neighbour neighbor",
    "differ difference different",
];

/// The pairs of words that are read as one, or as none.
const PAIRS: &[([&str; 2], &str)] = &[
    (["may", "not"], "not"),
    (["do", "not"], "not"),
    (["may", "t"], "not"),
    (["don", "t"], "not"),
    (["not", "repeat"], "norepeat"),
    (["no", "repeat"], "norepeat"),
    (["without", "repeat"], "norepeat"),
    (["without", "repetition"], "norepeat"),
    (["not", "same"], "norepeat"),
    (["sum", "up"], "sum"),
    (["anti", "knight"], "antiknight"),
    (["anti", "king"], "antiking"),
    (["non", "consecutive"], "nonconsecutive"),
    (["little", "killer"], "littlekiller"),
    (["x", "v"], "xv"),
];

/// A sentence may be made of these, and of the [`NAMES`] of rules that were read.
const STOCK: &str = "normal standard classic classical regular usual ordinary default basic \
    traditional vanilla plain sudoku rule constraint puzzle for good luck fun enjoy \
    обычные классические стандартные правила судоку действуют";

/// Beside a name, these make a statement of what would be a list: `Cages contain odd digits`.
const STATING: &str = "is are be contain contains hold holds has have must on in along to within \
    inside as digit digits";

/// Or of these, if it names just the houses that there are.
const HOUSES: &str = "all place fill put enter complete insert write grid empty so such from 1 \
    through row column box region outlined bold irregular appear occur exactly once only norepeat or";

/// What a text may call a rule, after the [fact](facts) that must hold of the puzzle.
const NAMES: &[(&str, &str)] = &[
    ("both diagonals", "diagonal"),
    ("windoku", "windoku hyper"),
    ("disjoint-groups", "disjoint group set"),
    ("jigsaw", "jigsaw irregular"),
    ("cage", "killer cage"),
    ("little-killer", "littlekiller"),
    ("arrow", "arrow"),
    ("sandwich", "sandwich"),
    ("kropki", "kropki dot"),
    ("xv", "xv"),
    ("odd", "odd"),
    ("even", "even"),
    ("quadruple", "quadruple quad"),
    ("minimum", "minimum min"),
    ("maximum", "maximum max"),
    ("anti-knight", "antiknight"),
    ("anti-king", "antiking"),
    ("non-consecutive", "nonconsecutive"),
    ("thermometer", "thermometer"),
    ("gap 5", "german whisper"),
    ("renban", "renban"),
    ("palindrome", "palindrome"),
];

/// The usual descriptions, after the fact that they state. `a|b` is either word, `*` lets it come
/// any number of times or none, and `N` is the side.
const DESCRIPTIONS: &[(&str, &str)] = &[
    ("givens", "some already* marked"),
    ("diagonal", "norepeat marked main* diagonal"),
    ("both diagonals", "norepeat either|both|two|main* diagonal"),
    (
        "both diagonals",
        "both|two|all main* diagonal 1 N once|well*",
    ),
    ("cage", "norepeat killer* cage"),
    ("cage", "killer* cage norepeat"),
    (
        "cage sum",
        "killer* cage norepeat* sum small|clue|marked|top|left|corner|cage|if|when|sum*",
    ),
    (
        "little-killer",
        "clue* outside grid show|give|indicate* sum marked|pointed* diagonal",
    ),
    ("little-killer", "may repeat marked* diagonal"),
    (
        "arrow",
        "arrow grid* sum connected|attached* circle|circled",
    ),
    ("arrow", "circle|circled show|give|constitute sum arrow"),
    ("arrow", "may repeat arrow"),
    (
        "sandwich",
        "clue* outside grid show|give|indicate* sum sandwiched* between 1 N row or column",
    ),
    (
        "difference 1",
        "white kropki* dot connect|indicate* consecutive",
    ),
    (
        "ratio 2",
        "black kropki* dot connect|indicate* ratio* 1 2 ratio*",
    ),
    (
        "not all dots",
        "not all possible|black|white|kropki* dot marked",
    ),
    ("all dots", "all possible|kropki* dot marked"),
    ("x", "x sum 10"),
    ("v", "v sum 5"),
    ("negative-xv", "all possible* xv|xs vs* marked"),
    ("not all xv", "not all possible* xv|xs|vs vs* marked"),
    ("odd", "opaque* grey circle odd"),
    ("even", "opaque* grey square even"),
    (
        "quadruple",
        "white* circle appear somewhere* four surrounding|around circle|white*",
    ),
    ("anti-king", "same not touch diagonally*"),
    (
        "anti-knight",
        "chess* knight move apart|away|chess* norepeat|differ",
    ),
    (
        "anti-king",
        "chess* king move apart|away|chess* norepeat|differ",
    ),
    ("non-consecutive", "orthogonally* adjacent not consecutive"),
    (
        "thermometer",
        "thermometer* increase thermometer* from bulb end|tip*",
    ),
    (
        "gap 5",
        "adjacent green|german|whisper* line differ least 5",
    ),
    (
        "gap 5",
        "adjacent green|german|whisper* line differ 5 or more",
    ),
    ("renban", "purple|pink|renban line set* consecutive order"),
    ("palindrome", "grey|palindrome line palindrome"),
];

/// What people call rules, whether or not we know them.
const RULE_WORDS: &str = "rule ruleset constraint variant knight king queen region circle \
    consecutive parity inequality inequalitie skyscraper clone entropic zipper between sum \
    repeat norepeat adjacent shaded prime";

/// The words of a text that bear its meaning, in small letters and without a plural's `s`.
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for sign in text.replace('×', "x").chars() {
        match sign {
            // The parts of `antiKnight`.
            _ if sign.is_uppercase() && last.is_lowercase() => spaced.extend([' ', sign]),
            _ if sign.is_alphanumeric() => spaced.push(sign),
            _ if " \t\r\n.,:;!'’\"()/_-–—•*+&".contains(sign) => spaced.push(' '),
            _ => spaced.extend([' ', sign, ' ']),
        }
        last = sign;
    }
    let mut words: Vec<String> = Vec::new();
    for word in spaced.to_lowercase().split_whitespace() {
        let is_plural = |stem: &&str| stem.len() > 2 && !stem.ends_with('s');
        let stem = word.strip_suffix('s').filter(is_plural).unwrap_or(word);
        if is_among(FILLERS, word) || is_among(FILLERS, stem) {
            continue;
        }
        let group = SYNONYMS.iter().find(|group| is_among(group, stem));
        let mut word = group.and_then(|it| it.split(' ').next()).unwrap_or(stem);
        let last = words.last().map_or("", String::as_str);
        if let Some((_, both)) = PAIRS.iter().find(|(pair, _)| *pair == [last, word]) {
            words.pop();
            word = both;
        }
        words.push(word.into());
    }
    words
}

/// Whether any of these words is what people call some rule.
pub fn names_a_rule(words: &[String]) -> bool {
    let is_name = |word: &str| NAMES.iter().any(|(_, names)| is_among(names, word));
    let is_rule = |word: &str| is_name(word) || is_among(RULE_WORDS, word);
    // These few name a rule only beside another word.
    (words.iter()).any(|word| !is_among("set group min max", word) && is_rule(word))
}

/// Whether these words speak of the rule with this name.
pub fn mentions(words: &[String], rule: &str) -> bool {
    let names = NAMES.iter().find(|name| name.0 == rule);
    let is_name = |word: &str| names.is_some_and(|(_, names)| is_among(names, word));
    let noun = rule.strip_prefix("anti-").unwrap_or(rule);
    (words.iter()).any(|word| word == noun || word != "set" && is_name(word))
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    // A colon ends a heading, but not the one in `1:2`.
    let parts = text.split_inclusive(['.', '!', ';', '\n']);
    let parts = parts.flat_map(|part| part.split_inclusive(": "));
    parts.flat_map(|part| part.split_inclusive(" - "))
}

/// What is true of a puzzle that comes with this text.
fn facts(sudoku: &Sudoku, text: &[String]) -> HashSet<String> {
    let mut facts = HashSet::new();
    let (mut gaps, mut diagonals) = (HashSet::new(), HashSet::<Direction>::new());
    for rule in &sudoku.rules {
        facts.insert(rule.name().to_owned());
        match rule {
            Rule::Diagonal(it) => _ = diagonals.insert(it.direction),
            Rule::Whisper(it) => _ = gaps.insert(it.gap),
            Rule::Cage(it) if it.sum.is_some() => _ = facts.insert("cage sum".into()),
            Rule::WhiteDot(it) => _ = facts.insert(format!("difference {}", it.difference)),
            Rule::BlackDot(it) => _ = facts.insert(format!("ratio {}", it.ratio)),
            _ => {}
        }
    }
    let has = |fact: &str| facts.contains(fact);
    let negatives = [has("negative-white"), has("negative-black")];
    // By tradition all dots, Xs and Vs are given, so their bare names may mean that.
    let says_not_all = text.windows(2).any(|pair| pair == ["not", "all"]);
    let (has_dots, has_xv) = (has("white-dot") || has("black-dot"), has("x") || has("v"));
    let more = [
        ("both diagonals", diagonals.len() == 2),
        ("givens", sudoku.digits.iter().any(|&digit| digit != 0)),
        ("jigsaw", matches!(sudoku.boxes, Boxes::Jigsaw(_))),
        ("gap 5", gaps == HashSet::from([5])),
        ("all dots", negatives == [true; 2]),
        ("not all dots", negatives == [false; 2]),
        ("not all xv", !has("negative-xv")),
        ("kropki", negatives == [true; 2] || has_dots && says_not_all),
        ("xv", has("negative-xv") || has_xv && says_not_all),
    ];
    facts.extend(more.iter().filter(|it| it.1).map(|it| it.0.to_owned()));
    facts
}

/// Whether the words are those of one of the [`DESCRIPTIONS`].
fn fits(pattern: &str, mut words: &[String], side: &str) -> bool {
    for token in pattern.split(' ') {
        let (choices, repeats) = token
            .strip_suffix('*')
            .map_or((token, false), |it| (it, true));
        let is_choice = |word: &&String| {
            (choices.split('|')).any(|it| *word == if it == "N" { side } else { it })
        };
        match (words.iter().take_while(is_choice).count(), repeats) {
            (0, false) => return false,
            (count, true) => words = &words[count..],
            _ => words = &words[1..],
        }
    }
    words.is_empty()
}

impl Sudoku {
    /// The sentences of a text that say more than the rules that were read, if there are any.
    pub(crate) fn unread_words(&self, text: &str) -> Option<String> {
        if text.is_empty() {
            return None;
        }
        let (facts, side) = (facts(self, &words(text)), self.side.to_string());
        let own = self.own_text();
        let own = HashSet::<&str>::from_iter(own.lines());
        let mut shapes = format!("{side}x{side}");
        if let Boxes::Regular { height, width } = self.boxes {
            shapes += &format!(" {height}x{width} {width}x{height}");
        }
        let is_stock = |word: &String| is_among(STOCK, word) || is_among(&shapes, word);
        let is_name = |word: &String| {
            (NAMES.iter()).any(|(fact, names)| is_among(names, word) && facts.contains(*fact))
        };
        let is_read = |sentence: &str| {
            let words = words(sentence);
            let says = |names| words.iter().any(|word| is_among(names, word));
            let is_list = !(sentence.to_lowercase().split(' ')).any(|it| is_among(STATING, it));
            let is_of_houses = |word| is_stock(word) || is_among(HOUSES, word) || *word == side;
            let is_described = |(fact, pattern): &(&str, &str)| {
                facts.contains(*fact) && fits(pattern, &words, &side)
            };
            own.contains(sentence)
                || words
                    .iter()
                    .all(|word| is_stock(word) || is_list && is_name(word))
                || DESCRIPTIONS.iter().any(is_described)
                || ["row", "column"].into_iter().all(says)
                    && says("box region") == (self.boxes != Boxes::None)
                    && words.iter().all(is_of_houses)
        };
        let unread = sentences(text).map(str::trim).filter(|it| !is_read(it));
        Some(Vec::from_iter(unread).join(" ")).filter(|it| !it.is_empty())
    }
}
