//! The README, the docs and the command's own help are true.
#![cfg(unix)]

mod examples;
mod help;
mod links;
mod page;
mod paths;

use std::path::Path;
use std::process::Command;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const KLETKA: &str = env!("CARGO_BIN_EXE_kletka");

/// Runs a script as a reader would, in a new home with `examples` in it and `kletka` on the path.
/// Every command must succeed. Returns the output.
fn bash(script: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(format!("{ROOT}/examples"), home.path().join("examples")).unwrap();
    let folder = Path::new(KLETKA).parent().unwrap().display();
    let ran = Command::new("bash")
        .args(["-e", "-o", "pipefail", "-c", script])
        .current_dir(&home)
        .env_clear()
        .env("HOME", home.path())
        .env(
            "PATH",
            format!("{folder}:{}", std::env::var("PATH").unwrap()),
        )
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success(), "{script}\n{complaint}");
    String::from_utf8(ran.stdout).unwrap()
}
