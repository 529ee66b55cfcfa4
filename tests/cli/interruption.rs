//! A signal, a full disk or a closed pipe leaves no half-written file and no other process.

use std::{
    fs,
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use crate::common::{PROGRAM, run};

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[track_caller]
fn wait_until(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

fn signal(number: i32, process: u32) {
    run("sh", &["-c", &format!("kill -{number} {process}")], "").says(0, "");
}

#[test]
fn a_signal_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    fs::write(&path, "old").unwrap();
    let mut child = Command::new(PROGRAM)
        .args(["sudoku", "generate", "--seed", "1", "-n", "1000000", "-o"])
        .arg(&path)
        .spawn()
        .unwrap();
    wait_until(|| names(folder.path()).len() == 2);
    // Not SIGINT, which a test runner in the background passes on as ignored.
    signal(15, child.id());
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert_eq!(names(folder.path()), ["puzzles.txt"]);
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
}

#[test]
fn nohup_and_an_ignored_ctrl_c_are_respected() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"trap '' INT; exec nohup "$0" sudoku generate --seed 1 -n 1000000 -o out"#;
    let mut child = Command::new("sh")
        .args(["-c", script, PROGRAM])
        .current_dir(&folder)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| names(folder.path()).len() == 1);
    signal(1, child.id());
    signal(2, child.id());
    thread::sleep(Duration::from_millis(200));
    signal(15, child.id());
    assert_eq!(child.wait().unwrap().signal(), Some(15));
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_ends_an_outside_solver_and_its_children() {
    let [desk, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [solver, number] = ["solver", "number"].map(|name| desk.path().join(name));
    fs::write(&solver, "sleep 600 &\necho $! > number\nwait\n").unwrap();
    let mut child = Command::new(PROGRAM)
        .args(["compare", "queens", "4", "--timeout", "600", "--solver", "sh solver"])
        .current_dir(&desk)
        .env("TMPDIR", temporary.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let sleeper = || fs::read_to_string(&number).unwrap_or_default();
    wait_until(|| sleeper().ends_with('\n'));
    signal(15, child.id());
    child.wait().unwrap();
    assert_eq!(names(temporary.path()), [""; 0]);
    // One that has ended, and that nobody has waited for, has no command line.
    let command_line = format!("/proc/{}/cmdline", sleeper().trim());
    wait_until(|| fs::read(&command_line).unwrap_or_default().is_empty());
}

#[test]
fn a_file_that_does_not_fit_is_not_left_half_written() {
    for command in [
        "export queens 20 -o out",
        "table 'a & b & c & d & e & f & g & h' -o out",
        "game solve tictactoe --save out",
        "compare queens 4..6 --plot out.svg",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(r#"cd "$1"; ulimit -f 1; "$0" {command}"#);
        run("sh", &["-c", &script, PROGRAM, folder.path().to_str().unwrap()], "")
            .says(2, "cannot write");
        assert_eq!(names(folder.path()), [""; 0], "{command}");
    }
}
