fn main() -> std::process::ExitCode {
    escalafon::run_command()
}
