//! Running the command, in English.

use std::process::Command;

pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

pub fn escalafon(arguments: &[&str]) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_escalafon"))
        .args(arguments)
        .env("LANGUAGE", "en")
        .env("LC_ALL", "en_US")
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}
