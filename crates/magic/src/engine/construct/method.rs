//! The ways to build a square, and why one may not serve.

use crate::MAX_ORDER;

kletka_core::named! {
    /// A way to build a magic square.
    pub enum Method {
        /// De la Loubère's staircase, for odd orders.
        Siamese = "siamese",
        /// Strachey's four quarters, for orders 6, 10, 14 and so on.
        Strachey = "strachey",
        /// Conway's blocks of four, for orders 6, 10, 14 and so on.
        Lux = "lux",
        /// Borders around a core of order 3 or 4, for every order but 2.
        Bordered = "bordered",
        /// Magic on the broken diagonals too, for odd orders from 5 and multiples of 4.
        Pandiagonal = "pandiagonal",
        /// Marked cells are complemented, for multiples of 4.
        Dems = "dems",
    }
}

impl Method {
    /// Whether it builds squares of this order.
    #[doc(hidden)]
    pub fn takes(self, order: usize) -> bool {
        (1..=MAX_ORDER).contains(&order)
            && order != 2
            && match self {
                Self::Siamese => order % 2 == 1,
                Self::Strachey | Self::Lux => order % 4 == 2,
                Self::Bordered => true,
                Self::Pandiagonal => order > 3 && order % 4 != 2,
                Self::Dems => order.is_multiple_of(4),
            }
    }

    fn orders(self) -> &'static str {
        match self {
            Self::Siamese => phrase!("odd orders"),
            Self::Strachey | Self::Lux => phrase!("orders 6, 10, 14 and so on"),
            Self::Bordered => phrase!("every order but 2"),
            Self::Pandiagonal => phrase!("odd orders from 5 and multiples of 4"),
            Self::Dems => phrase!("orders that are multiples of 4"),
        }
    }

    /// The method of MATLAB's `magic(n)`.
    pub(super) fn usual(order: usize) -> Self {
        match order % 4 {
            0 => Self::Dems,
            2 => Self::Strachey,
            _ => Self::Siamese,
        }
    }
}

/// Why a square can't be built.
#[translated]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Unbuildable {
    #[error("the order of a square must be from 1 to {MAX_ORDER}")]
    Order,
    #[error("none exists: a magic square of order 2 would have to repeat a number")]
    OrderTwo,
    #[error("the {0} method takes {orders}, not {1}", orders = .0.orders())]
    Method(Method, usize),
    #[error("a step of 0 would repeat one number")]
    ZeroStep,
    #[error("overflow: the numbers would pass the limit of ±{max}", max = i64::MAX)]
    Overflow,
    #[error("none exists: the sum at order 3 is three times the centre, so it can't be {0}")]
    SumAtOrderThree(i128),
    #[error(
        "this start or step can't give the sum {0}; with the sum alone, the numbers are chosen to fit"
    )]
    Disagreement(i128),
    #[error(
        "the {0} method gives only sums such as {1} and {2} at this order; leave the method out for those between"
    )]
    SumOfMethod(Method, i128, i128),
}
