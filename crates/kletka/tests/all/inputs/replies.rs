//! What `score` takes for a reply's answer.

use kletka::magic::Square;

const RIGHT: &str = "2 7 6\n9 5 1\n4 3 8";
const WRONG: &str = "2 7 6\n1 5 9\n4 3 8";
const PUZZLE: &str = ". . .\n. 5 .\n. . .";
const MATRIX: &str =
    r"\begin{array}{|c|c|c|} 2 & 7 & \mathbf{6} \\ 9 & 5 & 1 \\ 4 & 3 & 8 \end{array}";

/// The words in capitals stand for the constants.
fn assert_scores(expected: f64, replies: &[&str]) {
    let puzzle: Square = PUZZLE.parse().unwrap();
    let is_misjudged = |reply: &&&str| {
        let reply = (reply.replace("RIGHT", RIGHT).replace("WRONG", WRONG))
            .replace("PUZZLE", PUZZLE)
            .replace("MATRIX", MATRIX);
        let report = puzzle.score(&reply, &Default::default(), &Default::default());
        report.unwrap().score != Some(expected)
    };
    let misjudged = Vec::from_iter(replies.iter().filter(is_misjudged));
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn thinking_is_never_the_answer() {
    assert_scores(
        0.0,
        &[
            "<think>RIGHT</think>",
            "<think>RIGHT</think>I give up",
            "<think>RIGHT</think><answer>I give up</answer>",
            "<think><answer>RIGHT</answer></think>I give up",
            r"<think>\boxed{MATRIX}</think>I give up",
            "<think>Let me see.\nRIGHT",
            "<think>Perhaps <answer>RIGHT</answer>, but",
            "RIGHT\n</think>\nI give up",
            "<think>I end with </think>, later.\nRIGHT\n</think>",
            "<THINKING>RIGHT</THINKING>",
            "<reasoning>RIGHT</reasoning>",
            "<answer><think>RIGHT</think></answer>",
            "2 7 6\n<think>hm</think>9 5 1\n4 3 8",
        ],
    );
    assert_scores(
        1.0,
        &[
            "<think>WRONG</think>RIGHT",
            "WRONG\n</think>\nRIGHT",
            "RIGHT<think>WRONG</think>",
            "<think/>RIGHT",
            "<think>It goes in <answer></answer>.</think>RIGHT",
            "<think>It goes in <answer> and <think>.</think>RIGHT",
            r"<think>It goes in \boxed{ at the end.</think>RIGHT",
            "I need no `<think>` here.\nRIGHT",
            "RIGHT\nI used no <think></think> tags.",
        ],
    );
}

#[test]
fn only_what_is_marked_is_the_answer() {
    assert_scores(
        0.0,
        &[
            "RIGHT\n<answer>I give up</answer>",
            "<answer>WRONG</answer>\nRIGHT",
            "RIGHT\n<answer></answer>",
            "RIGHT\n<answer/>",
            "<answer> </answer>RIGHT",
            "RIGHT\n<answer>",
            "RIGHT\n< Answer id=\"1\" >PUZZLE</answer >",
            "<answer>2 7 6\n9 5 1</answer>\n4 3 8",
            "<answer>RIGHT</answer> No, wait. <answer>WRONG",
            r"RIGHT \boxed{}",
            r"RIGHT \boxed{15}",
            r"\boxed {\text{no}} RIGHT",
            r"<answer>no</answer> \boxed{MATRIX}",
            r"\boxed{\begin{matrix} 2 & 7 & 6 \\ 9 & 5 & 1 \end{matrix}} 4 3 8",
        ],
    );
    assert_scores(
        1.0,
        &[
            "<answer>RIGHT</answer>\nPUZZLE",
            "<answer>RIGHT</answer>\nNot this:\nWRONG",
            "<final_answer>RIGHT</final_answer>\nWRONG",
            "WRONG\n<answer>RIGHT",
            "RIGHT</answer>\nWRONG",
            "<answer>WRONG</answer> No, wait. <answer>RIGHT</answer>",
            "It goes in <answer>, so:\nWRONG\n<answer>RIGHT</answer>",
            "<answer>RIGHT</answer> That is in <answer></answer> tags.",
            "<answer>RIGHT</answer> That is in `<answer>...</answer>`.",
            "<answer>```\nRIGHT\n```</answer>",
            r"<answer>RIGHT</answer> The sum is \boxed{15}.",
            r"<answer>\boxed{MATRIX}</answer>",
            r"The sum is \boxed{15}, so $\boxed{MATRIX}$ WRONG",
            r"\boxed{\boxed{\left\{ MATRIX \right.}} WRONG",
            r"WRONG \boxed{MATRIX",
            r"I use no `\boxed{}`: RIGHT",
            r"\boxed{2 7 6} \\ \boxed{9 5 1} \\ \boxed{4 3 8}",
            r"\begin{matrix} \boxed{2} & 7 & 6 \\ 9 & 5 & 1 \\ 4 & 3 & \boxed{8} \end{matrix}",
        ],
    );
}

#[test]
fn several_answers_at_once_are_none() {
    assert_scores(
        0.0,
        &[
            "<answer>WRONG\n\nRIGHT</answer>",
            "<answer>WRONG\nRIGHT</answer>",
            "<answer>RIGHT or WRONG</answer>",
            "<answer>WRONG or RIGHT</answer>",
            "<answer>WRONG</answer>\n<answer>RIGHT</answer>",
            r"<answer>WRONG or \boxed{MATRIX}</answer>",
            r"$\boxed{WRONG}$ or $\boxed{MATRIX}$",
            r"\boxed{WRONG} \quad \text{or} \quad \boxed{MATRIX}",
            "<answer>[[[2,7,6],[1,5,9],[4,3,8]], [[2,7,6],[9,5,1],[4,3,8]]]</answer>",
        ],
    );
    assert_scores(
        1.0,
        &[
            "<answer>RIGHT\nThat is: MATRIX</answer>",
            "<answer>RIGHT</answer><answer>RIGHT</answer>",
            "<answer>PUZZLE\nbecomes\nRIGHT</answer>",
            "<answer>RIGHT\n\nPUZZLE</answer>",
            "RIGHT\nThe puzzle was\nPUZZLE",
            "RIGHT\nPUZZLE",
        ],
    );
}

#[test]
fn a_grid_with_a_row_or_a_cell_too_many_is_none() {
    assert_scores(
        0.0,
        &[
            "1 1 1\nRIGHT",
            "RIGHT\n1 1 1",
            "[[1,2,3],[2,7,6],[9,5,1],[4,3,8]]",
            "[[0,0,0],[2,7,6],[9,5,1],[4,3,8]]",
            "[[2,7,6],[9,5,1],[4,3,8],[15,15,15]]",
            "[1,2,7,6,9,5,1,4,3,8]",
            "[2,7,6,9,5,1,4,3,8,1]",
            "[[2,null,7,6],[9,5,1],[4,3,8]]",
        ],
    );
    assert_scores(
        1.0,
        &[
            "1 2 3\nRIGHT\n15 15 15",
            "___\nRIGHT",
            "1 1 1\n\nRIGHT",
            "1) 2 7 6 9 5 1 4 3 8",
        ],
    );
}

#[test]
fn a_dash_or_a_slash_between_cells_is_no_sign() {
    assert_scores(
        1.0,
        &[
            "2-7-6\n9-5-1\n4-3-8",
            "2 - 7 - 6\n9 - 5 - 1\n4 - 3 - 8",
            "**2**-**7**-**6**\n9–5–1\n4-3-8",
            "- 2 7 6\n- 9 5 1\n- 4 3 8",
            "Row 1 - 2 7 6\nRow 2 – 9 5 1\nRow 3 — 4 3 8",
            "The answer—2 7 6/9 5 1/4 3 8",
            "->2 7 6 9 5 1 4 3 8",
            "|-|-|-|\n|2|7|6|\n|-|-|-|\n|9|5|1|\n|4|3|8|",
            "2 7 6 = 15 / 9 5 1 = 15 / 4 3 8 = 15",
            "RIGHT\n2+7+6 = 15\n9+5+1 = 15\n4+3+8 = 15",
            "[[2.00, 7.0, 6], [9, 5, 1], [4, 3, 8]]",
        ],
    );
}
