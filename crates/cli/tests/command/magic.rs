//! `kletka magic`.

use crate::run;

#[test]
fn listed_squares_read_back_as_magic_in_every_form() {
    for form in ["plain", "line", "grid", "json", "drawn"] {
        let listed = run(&format!("magic list 4 --unique --to {form}"), "");
        assert_eq!(listed.out.ends_with("\n880 squares\n"), form == "drawn");
        let checked = run("magic check", listed.out);
        assert_eq!((checked.lines().len(), checked.code), (880, 0), "{form}");
    }
}

#[test]
fn shards_add_up_to_the_whole() {
    let mut squares = Vec::new();
    for part in 1..=3 {
        let listed = run(&format!("magic list 4 --to line --shard {part}/3"), "");
        let counted = run(&format!("magic count 4 --shard {part}/3"), "");
        assert_eq!(counted.out, format!("{}\n", listed.lines().len()));
        squares.extend(listed.out.lines().map(String::from));
    }
    assert_eq!(squares.len(), 7040);
    squares.sort();
    squares.dedup();
    assert_eq!(squares.len(), 7040);
}

#[test]
fn order_5_lists_what_it_counts_and_the_same_on_any_threads() {
    for options in [
        "",
        "--unique",
        "--class associative",
        "--class concentric --unique",
    ] {
        let part = format!("5 {options} --shard 7/20000");
        let listed = run(&format!("magic list {part} --to line -j 1"), "");
        let counted = run(&format!("magic count {part}"), "");
        assert_eq!(counted.out, format!("{}\n", listed.lines().len()));
        assert_eq!(
            run(&format!("magic list {part} --to line -j 3"), "").out,
            listed.out
        );
    }
}

#[test]
fn every_form_of_order_5_shows_the_same_magic_squares() {
    let list = |form| run(&format!("magic list 5 --limit 100 --to {form}"), "");
    let solutions = Vec::from_iter(
        list("json")
            .json()
            .iter()
            .map(|report| report["solution"].clone()),
    );
    assert_eq!(solutions, list("line").lines());
    let rows = list("line").out.replace('\n', "\n\n").replace(" / ", "\n");
    assert_eq!(list("grid").out + "\n", rows);
    let checked = run("magic check", rows);
    assert_eq!((checked.code, checked.lines().len()), (0, 100));
}

#[test]
fn a_count_by_centre_needs_an_odd_order() {
    assert_eq!(run("magic count 3 --by center", "").out, "5 8\n");
    let report = &run("magic count 3 --by centre --class semi-magic --json", "").json()[0];
    assert_eq!(
        (&report["count"], &report["by"][8]["count"]),
        (&"72".into(), &"8".into())
    );
    assert_eq!(run("magic count 4 --by centre", "").code, 2);
}

#[test]
fn a_bare_order_works_only_as_an_argument_and_up_to_5() {
    assert_eq!(run("magic count 1 2 3 4", "").out, "1\n0\n8\n7040\n");
    assert_eq!(run("magic check", "4").out, "magic: order 1, sum 4\n");
    let refused = run("magic count 6", "");
    assert!(
        refused.code == 2
            && refused.err.contains("the limit is order 5")
            && refused.err.contains("partly filled")
    );
}

#[test]
fn diagonals_and_repeats_are_not_overlooked() {
    let ran = run(
        "magic check --json",
        "2 7 6 / 4 3 8 / 9 5 1\n5 5 5 / 5 5 5 / 5 5 5",
    );
    assert_eq!(ran.code, 1);
    assert_eq!(ran.json()[0]["classes"][0], "semi-magic");
    assert_eq!(ran.json()[1]["reason"], "5 is repeated (r1c1, r1c2)");
}

#[test]
fn a_typed_square_may_begin_with_a_minus_sign() {
    let ran = run("magic check -1,4,-3/-2,0,2/3,-4,1", "");
    assert_eq!(ran.out, "magic: order 3, sum 0, associative\n");
}

#[test]
fn a_typed_number_is_checked_and_transformed_as_a_square_of_order_1() {
    for (line, said) in [
        ("magic check 1", "magic: order 1, sum 1, normal\n"),
        ("magic check 7", "magic: order 1, sum 7\n"),
        ("magic check 0", "magic: order 1, sum 0\n"),
        ("magic transform 1 --apply add=2", "3\n"),
        ("magic transform 3 --apply rotate", "3\n"),
        ("magic count 3", "8\n"),
    ] {
        let ran = run(line, "");
        assert_eq!((&*ran.out, ran.code), (said, 0), "{line}");
    }
    assert!(run("magic convert 10001", "").err.contains("1 to 10000"));
}
