//! The examples in the manual and in `--help` run, and print what they show.

use crate::common::{PROGRAM, run, tollens};

#[test]
fn the_manual_is_true() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}

#[test]
#[cfg(unix)]
fn the_examples_in_help_run() {
    fn visit(command: &[&str], examples: &mut usize) {
        let help = tollens(&[command, &["--help"]].concat()).stdout;
        let section = |heading| {
            help.lines()
                .skip_while(move |line| *line != heading)
                .skip(1)
                .take_while(|line| !line.is_empty())
        };
        assert!(help.rsplit("\n\n").next().unwrap().starts_with("Examples"), "{command:?}");
        for example in section("Examples:") {
            let script = example.replace("tollens ", "\"$0\" ");
            let ran = run("sh", &["-c", &script, PROGRAM], "");
            assert!(ran.status < 2, "{example}: {}", ran.stderr);
            *examples += 1;
        }
        let listed = section("Commands:").filter_map(|line| line.trim().split_once(' '));
        let mut summaries = Vec::new();
        for (name, summary) in listed.filter(|(name, _)| *name != "help") {
            // A deferred command would take the comment of some options that it shares for its summary.
            assert!(!summary.trim().is_empty() && !summaries.contains(&summary.trim()), "{name}");
            summaries.push(summary.trim());
            visit(&[command, &[name]].concat(), examples);
        }
    }
    let mut examples = 0;
    visit(&[], &mut examples);
    assert!(examples > 10);
}

/// The text of each block of a page that is marked with this language.
#[cfg(all(unix, feature = "cluster", feature = "scripts"))]
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("docs/{page}.md")).unwrap();
    let starts =
        text.split(&format!("```{language}\n")).skip(1).map(String::from).collect::<Vec<_>>();
    assert!(!starts.is_empty(), "{page}");
    starts.iter().map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

#[test]
#[cfg(all(unix, feature = "cluster", feature = "scripts"))]
#[ignore = "needs cadical, curl, minisat, minizinc and rate"]
fn the_shell_examples_run() {
    for page in [
        "clue-game",
        "compare",
        "export",
        "large-games",
        "models",
        "sat",
        "solved-games",
        "writing-games",
    ] {
        for block in blocks(page, "sh") {
            let desk = crate::lab::Desk::new();
            let start = r#"ln -s "$PWD/examples" "$1"; cd "$1"; tollens() { "$0" "$@"; }"#;
            let ran = run("sh", &["-c", &format!("{start}\n{block}"), PROGRAM, &desk.path("")], "");
            assert!(
                ran.status < 2 && !ran.stderr.contains("error") && !ran.stdout.is_empty(),
                "{block}{}",
                ran.stderr
            );
        }
    }
    #[cfg(feature = "serve")]
    {
        let server = crate::server::Server::start(&[]);
        for line in blocks("service", "sh").concat().lines() {
            let line = line.replace("http://127.0.0.1:8080", &server.url);
            run("sh", &["-c", &format!("{line} --fail --noproxy '*'")], "").says(0, "{");
        }
    }
    let desk = crate::lab::Desk::new();
    tollens(&["game", "solve", &desk.file("balls.rhai", &blocks("writing-games", "rhai")[0])])
        .says(0, "wins in 3 moves");
}
