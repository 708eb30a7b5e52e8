//! The real binary, started in a test's own folder with nothing inherited.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use super::eventually;

/// Nothing listens here, so even a test that sets no address cannot reach the real Discord.
const NOWHERE: &str = "http://127.0.0.1:1";

pub struct Process {
    child: Child,
    log: PathBuf,
}

impl Process {
    pub fn start(
        folder: &Path,
        arguments: &[&str],
        variables: &[(String, String)],
        input: &[u8],
    ) -> Process {
        Process::start_through(&[], folder, arguments, variables, input)
    }

    /// Through a launcher that then becomes the program, such as `nohup`.
    pub fn start_through(
        launcher: &[&str],
        folder: &Path,
        arguments: &[&str],
        variables: &[(String, String)],
        input: &[u8],
    ) -> Process {
        let words = [launcher, &[env!("CARGO_BIN_EXE_rocknroll")], arguments].concat();
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let log = folder.join(format!("output-{}", COUNT.fetch_add(1, Ordering::SeqCst)));
        let file = File::create(&log).unwrap();
        let mut child = Command::new(words[0])
            .args(&words[1..])
            .current_dir(folder)
            .env_clear()
            .env("DISCORD_API_URL", NOWHERE)
            .envs(variables.iter().cloned())
            .stdin(Stdio::piped())
            .stdout(file.try_clone().unwrap())
            .stderr(file)
            .spawn()
            .unwrap();
        // It may have exited already, which is for the test to judge.
        let _ = child.stdin.take().unwrap().write_all(input);
        Process { child, log }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Standard output and standard error together.
    pub fn output(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn signal(&self, name: &str) {
        shell(&format!("kill -{name} {}", self.id()));
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// Waits for it to end. Returns whether it succeeded, and what it printed.
    pub async fn exit(mut self) -> (bool, String) {
        eventually("the process ends", || !self.is_running()).await;
        let output = self.output();
        assert!(!output.contains("panicked"), "{output}");
        (self.child.wait().unwrap().success(), output)
    }
}

/// Dropping a process is `kill -9`.
impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Runs the binary to its end.
pub async fn run(folder: &Path, arguments: &[&str], variables: &[(&str, &str)]) -> (bool, String) {
    let variables: Vec<_> =
        variables.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
    Process::start(folder, arguments, &variables, b"").exit().await
}

/// Runs a command as a player would paste it, and returns what it printed.
pub fn shell(command: &str) -> String {
    let output = Command::new("sh").args(["-c", command]).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}
