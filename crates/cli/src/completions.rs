//! Scripts that complete the command in a shell.

use clap::{Command, ValueHint};
use clap_complete::Shell;

pub fn script(shell: Shell, grammar: Command) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut hint_files(grammar), "kletka", &mut script);
    script
}

/// With any other hint, bash takes a folder's name for the end of the path.
fn hint_files(command: Command) -> Command {
    let command = command.mut_args(|argument| match argument.get_value_hint() {
        ValueHint::AnyPath => argument.value_hint(ValueHint::FilePath),
        _ => argument,
    });
    command.mut_subcommands(hint_files)
}
