//! The cells of a sheet, and the limits on a workbook's size.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The most that a workbook may take, packed or unpacked, and that one sheet may take as text.
pub(super) const LARGEST: usize = 64 << 20;
/// Styles take far more room in memory than in the file.
pub(super) const LARGEST_STYLES: usize = 4 << 20;
pub(super) const MOST_CELLS: usize = 2_000_000;

/// A row and a column, from 0.
pub(super) type Place = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// What a sheet holds.
#[derive(Default)]
pub(super) struct Cells {
    pub values: BTreeMap<Place, String>,
    pub bordered: BTreeSet<Place>,
    /// Every cell that the file mentions. An empty one is there because it was formatted.
    pub stored: BTreeSet<Place>,
    /// The area that the file says is in use.
    pub declared: Option<Area>,
}

impl Area {
    pub fn around(places: impl IntoIterator<Item = Place>) -> Option<Self> {
        let span = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        let cells = places.into_iter().map(|(row, column)| Self {
            rows: row..row + 1,
            columns: column..column + 1,
        });
        cells.reduce(|a, b| Self {
            rows: span(a.rows, b.rows),
            columns: span(a.columns, b.columns),
        })
    }

    pub fn size(&self) -> usize {
        self.rows.len().saturating_mul(self.columns.len())
    }
}

impl Cells {
    pub fn within<'a>(&'a self, area: &'a Area) -> impl Iterator<Item = (Place, &'a str)> + Clone {
        let Range { start, end } = area.columns;
        let rows = area.rows.clone();
        let values = rows.flat_map(move |row| self.values.range((row, start)..(row, end)));
        values.map(|(place, value)| (*place, value.as_str()))
    }
}

pub(super) fn too_large() -> String {
    say!(
        "a workbook may unpack to at most {} MiB ({} MiB of styles), with {MOST_CELLS} cells on a sheet; save it as CSV",
        LARGEST >> 20,
        LARGEST_STYLES >> 20
    )
}
