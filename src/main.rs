fn main() -> std::process::ExitCode {
    selectcolors::run(std::env::args_os())
}
