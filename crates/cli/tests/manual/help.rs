//! What the command says of itself: its help, its man page and its completions.

use crate::bash;

/// The commands that a help lists.
fn listed(help: &str) -> Vec<&str> {
    let lines = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let entries = lines.take_while(|line| !line.is_empty());
    let names = entries.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).collect()
}

/// Each command under this one that has none under it, such as `kletka magic count`, with its help.
fn verbs(command: &str) -> Vec<(String, String)> {
    let help = bash(&format!("kletka help {command}"));
    let inner = listed(&help);
    if inner.is_empty() {
        return vec![(format!("kletka{command}"), help)];
    }
    let below = |name| verbs(&format!("{command} {name}"));
    inner.into_iter().flat_map(below).collect()
}

#[test]
fn each_verbs_help_has_an_example_that_runs() {
    for (verb, help) in verbs("") {
        if verb != "kletka cluster" {
            let (_, rest) = help.split_once("\nExample").expect(&verb);
            let (_, example) = rest.split_once('\n').unwrap();
            assert!(example.contains(&verb), "{verb}");
            // An example may show an answer of no.
            bash(&format!("{} || [ $? = 1 ]", example.trim_end()));
        }
    }
}

#[test]
fn each_kind_is_listed_with_all_its_verbs() {
    let help = bash("kletka help");
    for kind in listed(&help) {
        let own = bash(&format!("kletka help {kind}"));
        let (about, _) = own.split_once("Usage:").unwrap();
        for verb in listed(&own) {
            assert!(about.contains(verb), "{kind} {verb}");
        }
    }
}

#[test]
fn the_man_page_has_every_verb_and_option() {
    let page = bash("kletka man").replace("\\-", "-");
    for (verb, help) in verbs("") {
        let mut entries = page.split("\n.SS \"");
        let entry = entries.find(|it| it.starts_with(&verb)).expect(&verb);
        let options = help
            .split([' ', '\n'])
            .filter(|word| word.starts_with("--"));
        for option in options.map(|word| word.trim_end_matches(|c: char| !c.is_alphabetic())) {
            assert!(
                option == "--help" || entry.contains(option),
                "{verb} {option}"
            );
        }
    }
    for words in [".SH \"EXIT CODES\"", ".SH ENVIRONMENT", "KLETKA_SIMD"] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn bash_completes_verbs_options_and_values() {
    let complete = |typed: &str| {
        bash(&format!(
            r#"eval "$(kletka completions bash)"
            COMP_WORDS=({typed}) && COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _kletka kletka "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            echo "${{COMPREPLY[@]}}""#
        ))
    };
    assert_eq!(complete("kletka magic tr"), "transform\n");
    assert_eq!(complete("kletka sudoku solve --a"), "--any\n");
    assert_eq!(complete("kletka sudoku generate --level d"), "diabolical\n");
}

#[test]
fn cluster_says_where_to_find_it() {
    let said = bash("kletka cluster count magic 5 --unique 2>&1 || echo $?");
    assert!(said.contains("kletka[cluster]") && said.ends_with("\n2\n"));
}
