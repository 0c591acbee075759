//! gacrux's own commands, all run in one Python process because it is slow to start.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const END: &str = "end of output";

const RUNNER: &str = "
import json, runpy, sys
for line in sys.stdin:
    end, *sys.argv = json.loads(line)
    try:
        runpy.run_module(sys.argv[0], run_name='__main__')
    except SystemExit:
        pass
    print('\\n' + end, flush=True)
";

pub struct Gacrux(Child);

impl Gacrux {
    pub fn start() -> Gacrux {
        let tools = std::env::var("ESCALAFON_TOOLS").expect("run this through make");
        let python = Command::new("python3")
            .args(["-c", RUNNER])
            .env("PYTHONPATH", format!("{tools}/python"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        Gacrux(python.unwrap())
    }

    /// The lines that a command such as `pairingchecker` prints.
    pub fn run(&mut self, command: &str, arguments: &[&str]) -> Vec<String> {
        let module = format!("gacrux.{command}");
        let request = serde_json::to_string(&[&[END, &module], arguments].concat()).unwrap();
        writeln!(self.0.stdin.as_mut().unwrap(), "{request}").unwrap();
        let lines = BufReader::new(self.0.stdout.as_mut().unwrap()).lines();
        let lines = lines.map(|line| line.unwrap().trim().to_string());
        let lines = lines.take_while(|line| line != END);
        lines.filter(|line| !line.is_empty()).collect()
    }
}

impl Drop for Gacrux {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        _ = self.0.wait();
    }
}
