//! Battleship's fleets, positions and logs, and Bimaru.

#![no_main]

use std::fmt::{Debug, Display};

use kletka_battleship::format::{self, Layout, Listable};
use kletka_battleship::{Deployment, Fleet, Position, Rules, Size, bimaru};
use kletka_fuzz::Choices;
use kletka_fuzz::read::{assert_comes_back, back, steadily};
use libfuzzer_sys::fuzz_target;

fn game<L>(bytes: &[u8], rules: &Rules, layout: Option<Layout>, typed: bool)
where
    L: Listable + PartialEq + Debug + Display,
{
    for it in steadily(|| format::game_reader::<L>(rules, layout, typed), bytes).puzzles() {
        assert_comes_back(|| format::game_reader::<L>(rules, None, false), &it);
    }
    format::looks_typed::<L>(&String::from_utf8_lossy(bytes));
}

fn solitaire(bytes: &[u8], only: Option<bimaru::format::Layout>) {
    use bimaru::format::{Reader, puzzlink};

    for puzzle in steadily(|| Reader::new(only), bytes).puzzles() {
        assert_comes_back(Reader::default, &puzzle);
        if let Ok(link) = puzzlink::write(&puzzle) {
            assert_eq!(back(Reader::default(), &link), puzzle, "from {link}");
        }
    }
    Reader::looks_typed(&String::from_utf8_lossy(bytes));
}

fuzz_target!(|input: &[u8]| {
    let (bytes, mut choices) = Choices::split(input);
    let (width, height) = choices.pick(&[(10, 10), (3, 3), (4, 2), (1, 5), (6, 1), (30, 12)]);
    let rules = Rules::new(Size::new(width, height).unwrap(), Fleet::new([3, 2, 1]));
    let (layout, typed) = (choices.maybe(Layout::ALL), choices.pick(&[false, true]));
    game::<Deployment>(bytes, &rules, layout, typed);
    game::<Position>(bytes, &rules, layout, typed);
    steadily(|| format::reader(None, layout), bytes);
    solitaire(bytes, choices.maybe(bimaru::format::Layout::ALL));
});
