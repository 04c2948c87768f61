//! The houses besides the rows and columns.

/// How a grid is cut into boxes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Boxes {
    /// It is not: only rows and columns count.
    None,
    /// Into equal rectangles.
    Regular {
        /// The rows of a box.
        height: usize,
        /// The columns of a box.
        width: usize,
    },
    /// Into regions of any shape: for each cell the number of its region, from 0.
    Jigsaw(Vec<u8>),
}

impl Boxes {
    /// As square as they can be, and no taller than wide. A prime side has none.
    pub fn usual(side: usize) -> Self {
        match (2..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)) {
            Some(height) => Self::Regular {
                height,
                width: side / height,
            },
            None => Self::None,
        }
    }

    /// The number of the box that holds the cell with this index.
    pub fn number(&self, index: usize, side: usize) -> Option<usize> {
        match self {
            Self::None => None,
            Self::Regular { height, width } => {
                Some(index / side / height * height + index % side / width)
            }
            Self::Jigsaw(regions) => Some(usize::from(regions[index])),
        }
    }

    /// The indices of the cells of each box, in order.
    pub fn groups(&self, side: usize) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); if *self == Self::None { 0 } else { side }];
        for index in 0..side * side {
            if let Some(number) = self.number(index, side) {
                groups[number].push(index);
            }
        }
        groups
    }

    pub(super) fn validate(&self, side: usize) -> Result<(), String> {
        match self {
            Self::Regular { height, width } if height.checked_mul(*width) != Some(side) => Err(
                say!("{height}x{width} boxes do not fit a {side}x{side} grid"),
            ),
            Self::Jigsaw(regions) => validate_regions(regions, side),
            _ => Ok(()),
        }
    }
}

fn validate_regions(regions: &[u8], side: usize) -> Result<(), String> {
    if regions.len() != side * side {
        let (wanted, found) = (side * side, regions.len());
        return Err(say!("the jigsaw regions cover {found} cells, not {wanted}"));
    }
    for (index, &region) in regions.iter().enumerate() {
        let cell = kletka_core::Cell::at(index, side);
        let size = regions.iter().filter(|&&other| other == region).count();
        if size != side {
            return Err(say!(
                "the jigsaw region at {cell} has a size of {size}, not {side}"
            ));
        }
        if usize::from(region) >= side {
            return Err(say!("the jigsaw region at {cell} is not one of the {side}"));
        }
    }
    Ok(())
}
