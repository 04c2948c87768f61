//! The short forms of the library's common calls, which are the same for every kind.

/// Gives a kind's puzzle `solution` and `outcome`, and its `SolveReport` `outcome`.
#[macro_export]
macro_rules! solving_short_forms {
    ($puzzle:ty => $solution:ty) => {
        impl $puzzle {
            /// The only solution. Anything else is an error, whose kind says which.
            pub fn solution(&self) -> Result<$solution, $crate::Error> {
                self.solve(&Default::default(), &Default::default())?.only()
            }

            /// Whether it has no solution, one or several. For a time limit, or for the rule that
            /// the clues break, use [`Self::solve`].
            pub fn outcome(&self) -> Result<$crate::Outcome<$solution>, $crate::Error> {
                Ok(self
                    .solve(&Default::default(), &Default::default())?
                    .outcome())
            }
        }

        impl SolveReport {
            /// The only solution, for a solve without `any`.
            pub(crate) fn only(mut self) -> Result<$solution, $crate::Error> {
                let reason = self.reason.take();
                self.outcome().only(reason)
            }

            /// The status and the solutions as one value, for a solve without `any`.
            fn outcome(self) -> $crate::Outcome<$solution> {
                match (self.solution, self.other) {
                    (Some(only), None) => $crate::Outcome::Unique(only),
                    (Some(one), Some(other)) => $crate::Outcome::Several(one, other),
                    _ if self.status == $crate::Status::Stopped => $crate::Outcome::Stopped,
                    _ => $crate::Outcome::None,
                }
            }
        }
    };
}

/// Gives a kind's `PuzzleMaker`, which is a [`Generator`](crate::generate::Generator), the three ways
/// to take its puzzles; and its builder, if it has one, the way to end.
#[macro_export]
macro_rules! puzzle_maker_methods {
    ($builder:ty) => {
        $crate::puzzle_maker_methods!();

        impl $builder {
            /// The puzzles, without end: `take` as many as are wanted. Fails if the options are
            /// refused.
            pub fn iter(self) -> Result<$crate::Found<GenerateReport>, $crate::Error> {
                PuzzleMaker::new(&self.options)?.iter(self.seed, &self.settings)
            }
        }
    };
    () => {
        impl PuzzleMaker {
            /// Gives a series of puzzles to `visit`, until it breaks off.
            pub fn generate(
                &self,
                series: $crate::Series,
                settings: &$crate::Settings,
                visit: impl FnMut(GenerateReport) -> std::ops::ControlFlow<()> + Send,
            ) -> Result<(), $crate::GaveUp> {
                $crate::generate::Generator::each(self, series, settings, visit)
            }

            /// The endless series of a seed, or of a fresh one.
            pub fn iter(
                self,
                seed: Option<u64>,
                settings: &$crate::Settings,
            ) -> Result<$crate::Found<GenerateReport>, $crate::Error> {
                $crate::generate::endless(self, seed, settings)
            }

            /// A job that prints the series.
            pub fn job(self, series: $crate::Series) -> $crate::batch::Job {
                $crate::batch::Job::generating(self, series)
            }
        }
    };
}

/// Declares a kind's `GenerateOptions` as [`options!`](crate::options!) does, and also its
/// `generate()`: a builder with a method for each of them.
#[macro_export]
macro_rules! generate_options {
    ($($options:tt)*) => {
        $crate::options! { $($options)* }
        $crate::options! { @builder Generate $($options)* }

        /// What puzzles to make, and how. Begin with [`generate`].
        #[derive(Clone, Debug, Default)]
        #[must_use]
        pub struct Generate {
            pub(crate) options: GenerateOptions,
            pub(crate) seed: Option<u64>,
            pub(crate) settings: $crate::Settings,
        }

        /// Begins to say what puzzles to make. End with [`Generate::iter`].
        pub fn generate() -> Generate {
            Generate::default()
        }

        impl Generate {
            /// Makes the same puzzles each time, within one release.
            pub fn seed(self, seed: u64) -> Self {
                Self { seed: Some(seed), ..self }
            }

            /// Sets the threads, the time for each puzzle, and the shard.
            pub fn settings(self, settings: $crate::Settings) -> Self {
                Self { settings, ..self }
            }
        }
    };
}
