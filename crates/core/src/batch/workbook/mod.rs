//! Reads an xlsx workbook, a sheet at a time, into rows of text for a kind's reader.

mod cells;
mod frames;
mod rows;
mod tiles;

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx, XlsxError};
use zip::ZipArchive;

use super::Family;
use super::content::{Content, Sheet, is_damage};
use cells::{Area, Cells, LARGEST, LARGEST_STYLES, MOST_CELLS, too_large};

type Book = Xlsx<Cursor<Vec<u8>>>;

pub(super) fn open(bytes: impl Read, family: Family) -> io::Result<Content> {
    let mut packed = Vec::new();
    let book = match bytes.take(LARGEST as u64 + 1).read_to_end(&mut packed) {
        Err(error) if is_damage(&error) => Err(error.to_string()),
        Err(error) => return Err(error),
        Ok(_) => vet(&packed).and_then(|()| Book::new(Cursor::new(packed)).map_err(damaged)),
    };
    let mut book = match book {
        Ok(book) => book,
        Err(cause) => return Ok(Content::refused(cause)),
    };
    let sheets = book.sheet_names().into_iter().map(move |name| {
        let rows = cells(&mut book, &name).and_then(|cells| rows::of_sheet(cells, family));
        Sheet {
            name: Some(name.replace(char::is_control, " ")),
            rows: rows.unwrap_or_else(|cause| vec![(1, Err(cause))]).into(),
        }
    });
    let rows = [].into();
    Ok(Content::Sheets(
        Sheet { name: None, rows },
        Box::new(sheets),
    ))
}

fn damaged(error: impl std::fmt::Display) -> String {
    let detail = error.to_string().replace(char::is_control, " ");
    say!("this zip file or spreadsheet is damaged or locked ({detail:.80})")
}

/// Refuses a zip that is no workbook, or that unpacks to too much, whatever sizes it states.
fn vet(packed: &[u8]) -> Result<(), String> {
    if packed.len() > LARGEST {
        return Err(too_large());
    }
    let mut zip = ZipArchive::new(Cursor::new(packed)).map_err(damaged)?;
    let has = |name| zip.index_for_name(name).is_some();
    if !has("xl/workbook.xml") {
        let opens_with = |mark: &[u8]| packed.windows(mark.len()).take(100).any(|it| it == mark);
        let likeness = if has("word/document.xml") || opens_with(b"opendocument.text") {
            phrase!("a Word or Writer document; save it as plain text")
        } else if has("xl/workbook.bin") || opens_with(b"opendocument.spreadsheet") {
            phrase!("an ods or xlsb spreadsheet; save it as xlsx or CSV")
        } else if has("ppt/presentation.xml") {
            phrase!("a slide show; copy the puzzle out of it as text")
        } else {
            phrase!("a zip archive; unpack it first")
        };
        return Err(say!("this looks like {likeness}"));
    }
    let mut room = LARGEST as u64;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        let most = match part
            .name_raw()
            .to_ascii_lowercase()
            .ends_with(b"styles.xml")
        {
            true => room.min(LARGEST_STYLES as u64),
            false => room,
        };
        let size = match part.size() {
            stated if stated > most => stated,
            _ => io::copy(&mut part.take(most + 1), &mut io::sink()).map_err(damaged)?,
        };
        if size > most {
            return Err(too_large());
        }
        room -= size;
    }
    Ok(())
}

fn cells(book: &mut Book, name: &str) -> Result<Cells, String> {
    let mut reader = match book.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(Cells::default()),
        reader => reader.map_err(damaged)?,
    };
    let place = |(row, column): (u32, u32)| (row as usize, column as usize);
    let declared = reader.dimensions();
    let mut cells = Cells {
        declared: Area::around([declared.start, declared.end].map(place)),
        ..Cells::default()
    };
    let mut size = 0;
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let (place, value) = (place(cell.get_position()), text(cell.get_value()));
        size += value.len();
        if size > LARGEST || cells.stored.len() >= MOST_CELLS || place.0 >= MOST_CELLS {
            return Err(too_large());
        }
        let borders = reader
            .styles()
            .get(style)
            .and_then(|it| it.borders.as_ref());
        if borders.is_some_and(|borders| borders.has_visible_borders()) {
            cells.bordered.insert(place);
        }
        cells.stored.insert(place);
        if !value.is_empty() {
            cells.values.insert(place, value);
        }
    }
    Ok(cells)
}

/// A value much as the spreadsheet shows it, on one line.
fn text(value: &DataRef) -> String {
    let one_line = |text: &str| {
        let text = text.trim().replace('\t', " ");
        Vec::from_iter(text.split(['\r', '\n']).filter(|line| !line.is_empty())).join("/")
    };
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        // A spreadsheet keeps 15 digits, so any more would be made up.
        DataRef::Float(number) if number.abs() >= 1e15 => {
            let written = format!("{number:.5E}");
            let (mantissa, exponent) = written.split_once('E').unwrap_or((&written, ""));
            format!(
                "{}E+{exponent}",
                mantissa.trim_end_matches('0').trim_end_matches('.')
            )
        }
        DataRef::Float(number) => number.to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            one_line(text)
        }
        DataRef::SharedString(text) => one_line(text),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(_) => "date".into(),
        DataRef::Error(error) => error.to_string(),
    }
}
