//! The verbs as jobs, for files of squares.

use kletka_core::batch::{Family, Kind};

use crate::format::{self, Layout};

kletka_core::options! {
    /// Makes a [`Job`](kletka_core::batch::Job) of each verb, and says how its inputs are to be read.
    ///
    /// ```
    /// use kletka::batch::{Form, Input};
    ///
    /// let input = Input::bytes("squares", "8,1,6\n3,5,7\n4,9,2\n");
    /// let mut output = Vec::new();
    /// let job = kletka::magic::Jobs::default().check();
    /// job.run([input], &mut output, Form::Plain.into(), &Default::default(), &())?;
    /// assert_eq!(output, b"magic: order 3, sum 15, normal, associative\n");
    /// # Ok::<(), kletka::batch::Error>(())
    /// ```
    #[derive(Default, Eq)]
    pub struct Jobs {
        /// A square to a line, a row to a line, or CSPLib's list of clues. By default it is told
        /// from the content.
        pub from: Option<Layout> => value("FORMAT"),
    }
}

impl Kind for Jobs {
    type Reader = format::Reader;

    fn family(&self) -> Family {
        Family::Magic
    }

    fn reader(&self, typed: bool) -> format::Reader {
        match typed {
            true => format::argument_reader(self.from),
            false => format::reader(self.from),
        }
    }

    fn looks_typed(&self, argument: &str) -> bool {
        format::Reader::looks_typed(argument)
    }
}

/// Takes a typed number as the square of order 1, for the verbs that have no use for an empty square.
pub(crate) struct AsWritten(pub Jobs);

impl Kind for AsWritten {
    type Reader = format::Reader;

    fn family(&self) -> Family {
        self.0.family()
    }

    fn reader(&self, _typed: bool) -> format::Reader {
        self.0.reader(false)
    }

    fn looks_typed(&self, argument: &str) -> bool {
        self.0.looks_typed(argument)
    }
}
