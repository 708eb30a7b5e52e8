//! The `rocknroll` program.

fn main() -> std::process::ExitCode {
    rocknroll::main()
}
