//! The `cub3d` command.

fn main() -> std::process::ExitCode {
    cub3d::main()
}
