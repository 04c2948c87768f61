use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::{FLEET, PUZZLE, check, convert, run};

/// Each cell's XML after its address, by row and column from 0.
#[derive(Default)]
struct Sheet(BTreeMap<(usize, usize), String>);

impl Sheet {
    fn with(mut self, place: (usize, usize), value: &str, is_bordered: bool) -> Self {
        let style = if is_bordered { " s=\"1\"" } else { "" };
        let xml = match value.parse::<f64>() {
            _ if value == "." && !is_bordered => return self,
            _ if value == "." => format!("{style}>"),
            Ok(number) => format!("{style}><v>{number:?}</v>"),
            Err(_) => format!("{style} t=\"inlineStr\"><is><t>{value}</t></is>"),
        };
        self.0.insert(place, xml);
        self
    }

    /// Adds a grid of one character to a cell, with a dot for an empty one.
    fn grid(self, (top, left): (usize, usize), cells: &str, is_bordered: bool) -> Self {
        let cells = cells.replace('\n', "");
        let side = cells.len().isqrt();
        (0..cells.len()).fold(self, |sheet, at| {
            sheet.with(
                (top + at / side, left + at % side),
                &cells[at..=at],
                is_bordered,
            )
        })
    }

    fn xml(&self) -> String {
        let cells = self.0.iter().map(|(&(row, column), xml)| {
            let (row, column) = (row + 1, (b'A' + column as u8) as char);
            format!("<row r=\"{row}\"><c r=\"{column}{row}\"{xml}</c></row>")
        });
        format!(
            "<worksheet><sheetData>{}</sheetData></worksheet>",
            String::from_iter(cells)
        )
    }
}

fn zip(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn book(sheets: &[Sheet]) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |write: &dyn Fn(usize) -> String| String::from_iter((1..=sheets.len()).map(write));
    let names = each(&|n| format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>"#));
    let links = each(&|n| {
        format!(r#"<Relationship Id="r{n}" Type="{TYPES}/worksheet" Target="worksheets/{n}.xml"/>"#)
    });
    let root =
        format!(r#"<Relationship Id="r" Type="{TYPES}/officeDocument" Target="xl/workbook.xml"/>"#);
    let styles = r#"<styleSheet><borders><border></border><border><left style="thin"/></border></borders>
        <cellXfs><xf borderId="0"/><xf borderId="1" applyBorder="1"/></cellXfs></styleSheet>"#;
    let mut parts = vec![
        (
            "_rels/.rels".into(),
            format!("<Relationships>{root}</Relationships>"),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{names}</sheets></workbook>"#),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{links}</Relationships>"),
        ),
        ("xl/styles.xml".into(), styles.into()),
    ];
    parts.extend(
        (1..)
            .zip(sheets)
            .map(|(n, sheet)| (format!("xl/worksheets/{n}.xml"), sheet.xml())),
    );
    zip(&parts)
}

fn sheet() -> Sheet {
    Sheet::default()
}

fn read(sheet: Sheet) -> (String, String) {
    run(convert(), book(&[sheet]))
}

fn clean(puzzles: &[&str]) -> (String, String) {
    (puzzles.join("\n") + "\n", String::new())
}

#[test]
fn grids_are_found_anywhere_on_every_sheet() {
    let titled = sheet()
        .with((1, 1), "Monday", false)
        .grid((3, 2), PUZZLE, false);
    let four = [(0, 0), (0, 10), (10, 0), (10, 10)].into_iter();
    let four = four.fold(sheet(), |sheet, corner| sheet.grid(corner, PUZZLE, false));
    let notes = sheet().with((0, 0), "Some notes", false);
    assert_eq!(
        run(convert(), book(&[titled, sheet(), four, notes])),
        clean(&[PUZZLE; 5])
    );
    assert_eq!(read(sheet()).1, "in: no puzzle found\n");
}

#[test]
fn blank_outer_rows_and_columns_are_never_misread() {
    for blank in 0..16 {
        let edges = |at: usize| [at / 9 == 0, at.is_multiple_of(9), at / 9 == 8, at % 9 == 8];
        let is_blank = |at| (0..4).any(|edge| blank >> edge & 1 == 1 && edges(at)[edge]);
        let cells = PUZZLE
            .char_indices()
            .map(|(at, c)| if is_blank(at) { '.' } else { c });
        let puzzle = String::from_iter(cells);
        for corner in [(0, 0), (1, 1), (4, 3)] {
            assert_eq!(read(sheet().grid(corner, &puzzle, true)), clean(&[&puzzle]));
            let found = read(sheet().grid(corner, &puzzle, false));
            if blank == 0 || corner == (0, 0) && blank & 3 == 0 {
                assert_eq!(found, clean(&[&puzzle]));
            } else {
                assert!(
                    found.0 == "error\n" && found.1.contains("draw a border"),
                    "{found:?}"
                );
            }
        }
    }
}

#[test]
fn a_column_of_puzzles_names_the_sheet_and_row_of_a_rounded_one() {
    let column = ["puzzle", PUZZLE, "4.3e78", PUZZLE].into_iter().zip(2..);
    let (out, said) = read(column.fold(sheet(), |sheet, (value, row)| {
        sheet.with((row, 1), value, false)
    }));
    assert_eq!(out, format!("{PUZZLE}\nerror\n{PUZZLE}\n"));
    assert!(
        said.starts_with("in[S1]:5: a spreadsheet has rounded") && said.contains("`4.3E+78`"),
        "{said}"
    );
}

#[test]
fn a_puzzle_that_became_a_number_is_explained_without_a_header_too() {
    let digits = PUZZLE.replace('.', "0");
    let alone = sheet().with((0, 0), &digits, false);
    let named = sheet().with((0, 0), "Monday", false);
    for sheet in [alone, named.with((0, 1), &digits, false)] {
        let (out, said) = read(sheet);
        assert!(
            out == "error\n" && said.starts_with("in[S1]:1: a spreadsheet has rounded"),
            "{out}{said}"
        );
    }
}

#[test]
fn a_table_keeps_its_ids_apart_from_its_puzzles() {
    let rows = [["id", "puzzle"], ["1", PUZZLE], ["2", PUZZLE]];
    let cells = rows.as_flattened().iter().enumerate();
    let table = cells.fold(sheet(), |sheet, (at, value)| {
        sheet.with((at / 2, at % 2), value, true)
    });
    assert_eq!(read(table), clean(&[PUZZLE; 2]));
}

#[test]
fn other_kinds_read_as_their_text_does() {
    let squares = sheet()
        .grid((2, 1), "816357492", false)
        .grid((2, 5), "816357492", false);
    let text = "8 1 6 / 3 5 7 / 4 9 2\n".repeat(2);
    assert_eq!(
        run(check("magic"), book(&[squares])),
        run(check("magic"), text)
    );

    let labelled = (0..10).fold(sheet().grid((3, 3), FLEET, false), |sheet, at| {
        let sheet = sheet.with((2, 3 + at), &"ABCDEFGHIJ"[at..=at], false);
        sheet.with((3 + at, 2), &(at + 1).to_string(), false)
    });
    let fleets = book(&[sheet().grid((2, 2), FLEET, true), labelled]);
    assert_eq!(
        run(check("battleship"), fleets),
        run(check("battleship"), format!("{FLEET}\n{FLEET}"))
    );

    let text = include_str!("../../../../../examples/bimaru/puzzle.txt");
    let words = text.lines().enumerate().flat_map(|(row, line)| {
        let words = line.split(' ').enumerate();
        words.map(move |(column, word)| ((row + 1, column + 1), word.replace('<', "&lt;")))
    });
    let bimaru = words.fold(sheet(), |sheet, (place, word)| {
        sheet.with(place, &word, false)
    });
    assert_eq!(
        run(check("bimaru"), book(&[bimaru])),
        run(check("bimaru"), text)
    );
}

#[test]
fn other_zips_say_what_they_are() {
    let part = |name: &str, text: &str| (name.to_owned(), text.to_owned());
    let swollen = [
        part("xl/workbook.xml", ""),
        part("xl/styles.xml", &" ".repeat(5 << 20)),
    ];
    for (bytes, cause) in [
        (zip(&[part("word/document.xml", "")]), "a Word"),
        (zip(&[part("puzzles.txt", PUZZLE)]), "a zip archive"),
        (book(&[sheet()])[..200].to_vec(), "damaged"),
        (zip(&swollen), "may unpack to at most"),
    ] {
        let (out, said) = run(convert(), bytes);
        assert!(
            out == "error\n" && said.starts_with("in:1: ") && said.contains(cause),
            "{said}"
        );
    }
}
