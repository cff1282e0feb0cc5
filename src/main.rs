fn main() -> std::process::ExitCode {
    wordhall::run()
}
