//! The list of kinds, which drives the command and the packages.

use kletka_core::Error;
use kletka_core::spec::{KindSpec, VerbSpec};

/// Every kind, in the order of the help.
pub const KINDS: &[KindSpec] = &[
    kletka_sudoku::KIND,
    kletka_magic::KIND,
    kletka_magic::pentamagic::KIND,
    kletka_battleship::KIND,
    kletka_battleship::bimaru::KIND,
];

/// A verb by its name and its kind's.
pub fn verb(kind: &str, verb: &str) -> Result<VerbSpec, Error> {
    let found = KINDS.iter().find(|it| it.name == kind);
    let found = found.ok_or_else(|| Error::new(say!("`{kind}` is no kind of puzzle")))?;
    let found = (found.verbs)().into_iter().find(|it| it.name == verb);
    found.ok_or_else(|| Error::new(say!("{kind} has no verb `{verb}`")))
}
