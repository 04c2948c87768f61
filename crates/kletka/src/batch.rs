//! Files of many puzzles: bytes in, bytes out, on all cores, in constant memory.
//!
//! Each kind's module makes a [`Job`] for each of its verbs. Running it gives exactly what the
//! `kletka` command prints.
//!
//! ```
//! use kletka::batch::{Form, Input};
//!
//! let input = Input::bytes("puzzles", "1234....2....3.1\n11..............\n");
//! let job = kletka::sudoku::Jobs::default().solve(Default::default());
//! let mut output = Vec::new();
//! let summary = job.run([input], &mut output, Form::Line.into(), &Default::default(), &())?;
//!
//! assert_eq!(output, b"1234341221434321\nno solution\n");
//! assert_eq!((summary.yes, summary.no), (1, 1));
//! # Ok::<(), kletka::batch::Error>(())
//! ```

pub use kletka_core::batch::{
    Encoding, Error, Form, Input, Job, Pending, Picture, Style, Summary, Watcher,
};
