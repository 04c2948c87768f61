//! Generating Sudoku of other sizes and variants, through the library.

use std::ops::ControlFlow;

use kletka::batch::Input;
use kletka::sudoku::{GenerateOptions, GenerateReport, PuzzleMaker, Variant};
use kletka::{Level, Series, Settings};

fn options(size: usize, variant: Option<Variant>, level: Option<Level>) -> GenerateOptions {
    let mut options = GenerateOptions::default();
    (options.size, options.variant, options.level) = (Some(size), variant, level);
    options
}

fn series(maker: &PuzzleMaker, n: u64, threads: usize) -> Vec<GenerateReport> {
    let (mut series, mut settings) = (Series::default(), Settings::default());
    (series.n, series.seed) = (n, Some(1));
    settings.threads = threads.try_into().ok();
    let mut made = Vec::new();
    let keep = |report| {
        made.push(report);
        ControlFlow::Continue(())
    };
    maker.generate(series, &settings, keep).unwrap();
    made
}

#[test]
fn levels_come_the_same_on_any_number_of_threads() {
    for variant in Variant::ALL.iter().copied().map(Some) {
        for level in [Level::Easy, Level::Medium, Level::Hard].map(Some) {
            let maker = PuzzleMaker::new(&options(9, variant, level)).unwrap();
            let made = series(&maker, 3, 1);
            assert!(made.iter().all(|report| report.level == level));
            assert_eq!(made, series(&maker, 3, 3));
        }
    }
}

#[test]
fn excluded_puzzles_are_not_made() {
    let mut maker = PuzzleMaker::new(&options(6, Some(Variant::Killer), None)).unwrap();
    let made = series(&maker, 2, 1);
    let first = Input::bytes("first", made[0].puzzle.to_string());
    maker.exclude([first], &Settings::default(), &()).unwrap();
    assert_eq!(series(&maker, 1, 1), made[1..]);
}

#[test]
fn what_cannot_be_made_is_refused() {
    for (options, cause) in [
        (options(26, None, None), "from 4 to 25"),
        (options(7, None, None), "can't be cut into boxes"),
        (options(6, Some(Variant::Windoku), None), "square boxes"),
        (options(25, None, Some(Level::Easy)), "can't be rated"),
        (
            options(4, None, Some(Level::Diabolical)),
            "harder than easy",
        ),
    ] {
        let said = PuzzleMaker::new(&options).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}
