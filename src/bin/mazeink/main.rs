//! The `mazeink` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    mazeink::run_command_line(std::env::args_os()).into()
}
