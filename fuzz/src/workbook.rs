//! Workbooks around a fuzzer's bytes, which would never pass a zip's checksums by themselves.

use std::io::{Cursor, Write};

use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const STYLES: &str = r#"<styleSheet><borders><border></border><border><left style="thin"/></border>
    </borders><cellXfs><xf borderId="0"/><xf borderId="1" applyBorder="1"/></cellXfs></styleSheet>"#;

/// A workbook of one sheet with this XML.
pub fn of_sheet(sheet: &[u8]) -> Vec<u8> {
    let link = |kind, target| {
        let link = format!(r#"<Relationship Id="r" Type="{TYPES}/{kind}" Target="{target}"/>"#);
        format!("<Relationships>{link}</Relationships>")
    };
    let sheets = r#"<sheets><sheet name="S" sheetId="1" r:id="r"/></sheets>"#;
    let book = format!(r#"<workbook xmlns:r="{TYPES}">{sheets}</workbook>"#);
    let root = link("officeDocument", "xl/workbook.xml");
    let links = link("worksheet", "worksheets/1.xml");
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in [
        ("_rels/.rels", root.as_bytes()),
        ("xl/workbook.xml", book.as_bytes()),
        ("xl/_rels/workbook.xml.rels", links.as_bytes()),
        ("xl/styles.xml", STYLES.as_bytes()),
        ("xl/worksheets/1.xml", sheet),
    ] {
        zip.start_file(name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The XML of a sheet with a row for each line, and a cell for each field between commas. A `!`
/// before a field gives it a border.
pub fn sheet(table: &str) -> String {
    let cell = |field: &str| {
        let (style, value) = field.strip_prefix('!').map_or((0, field), |it| (1, it));
        let text = value.replace('&', "&amp;").replace('<', "&lt;");
        match value.parse::<f64>() {
            _ if value.is_empty() => format!(r#"<c s="{style}"/>"#),
            Ok(_) => format!(r#"<c s="{style}"><v>{value}</v></c>"#),
            Err(_) => format!(r#"<c s="{style}" t="inlineStr"><is><t>{text}</t></is></c>"#),
        }
    };
    let row = |line: &str| {
        format!(
            "<row>{}</row>",
            String::from_iter(line.split(',').map(cell))
        )
    };
    let rows = String::from_iter(table.lines().map(row));
    format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")
}
