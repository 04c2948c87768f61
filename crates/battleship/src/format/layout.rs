//! How lines are to be read.

kletka_core::named! {
    /// What a line stands for, where its content could mean either.
    pub enum Layout {
        /// Each line is a whole board or list, with or without `/` between its parts.
        Line = "line",
        /// A line with no `/` is one row.
        Grid = "grid",
        /// A list of shots or ships goes on past empty lines.
        List = "list",
        /// An empty line ends a list.
        Lists = "lists",
    }
}
