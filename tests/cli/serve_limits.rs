//! What `serve` keeps strangers from doing, and how it shares its time and memory.

use std::{
    io::Write,
    net::TcpStream,
    thread,
    time::{Duration, Instant},
};

use serde_json::json;

use crate::{
    common::{pigeonhole, tollens},
    serve::SUDOKU,
    server::{Reply, Server, client},
};

impl Server {
    /// Waits until so many long solves are running.
    #[track_caller]
    fn comes_to_solve(&self, count: usize) {
        let start = Instant::now();
        while self.get("/health").json()["solving"] != count {
            assert!(start.elapsed() < Duration::from_secs(60), "there never were {count} solves");
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// Sends a request that no solver finishes, and keeps the connection open.
    fn start_hard(&self) -> TcpStream {
        let (address, body) =
            (self.url.trim_start_matches("http://"), json!({"input": pigeonhole(20)}).to_string());
        let mut stream = TcpStream::connect(address).unwrap();
        write!(
            stream,
            "POST /api/satisfy HTTP/1.1\r\nhost: {address}\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        stream
    }
}

#[test]
fn no_request_reaches_the_machine() {
    let server = Server::start(&[]);
    assert!(server.url.starts_with("http://127.0.0.1:"));
    let desk = crate::lab::Desk::new();
    for (route, name, text) in [
        ("check", "a.txt", "p |- p"),
        ("play", "b.txt", "p -> q, p |- q"),
        ("sudoku/solve", "c.txt", SUDOKU),
        ("game/solve", "d.rhai", include_str!("../../examples/games/kayles.rhai")),
        ("sat", "e.cnf", "p cnf 1 1\n1 0\n"),
    ] {
        let ask = || server.post(route, &json!({"input": desk.path(name)})).body;
        let without_the_file = ask();
        desk.file(name, text);
        assert_eq!(ask(), without_the_file, "{route}");
    }
    for field in ["script", "saved", "load", "save", "output"] {
        server.post("game/solve", &json!({"input": "nim", field: "x"})).says(400, "unknown field");
    }
    let choosing = |solver: &str| json!({"input": "p |- p", "solver": solver});
    server.post("check", &choosing("batsat")).says(200, "\"valid\"");
    server.post("check", &choosing("minisat")).says(400, "in `solver`");
    let comparing =
        |more: &str| json!({"kind": "queens", "input": "4", "solver": "true", more: true});
    server.post("compare", &comparing("unsat")).says(400, "\"error\"");
    server.post("compare", &comparing("allow_programs")).says(400, "unknown field");
    server
        .post("compare", &json!({"kind": "queens", "input": "4", "solver": "minisat"}))
        .says(400, "solver");
}

#[test]
fn commands_can_be_turned_off() {
    let server = Server::start(&["--disable", "prove,sudoku,game solve"]);
    for route in ["prove", "sudoku/solve", "sudoku/count", "game/solve"] {
        server.post(route, &json!({"input": "p"})).says(403, "turned off");
        assert!(server.get("/openapi.json").json()["paths"].get(format!("/api/{route}")).is_none());
    }
    server
        .post("equiv", &json!({"left": "p", "right": "~~p", "steps": true}))
        .says(403, "like `prove`");
    server
        .post("play", &json!({"input": "p -> q, p |- q", "moves": [" Hint"]}))
        .says(403, "like `prove`");
    server.post("play", &json!({"input": "pirate", "moves": ["hint"]})).says(200, "Look at");
    server.get("/api/game/list").says(200, "nim");
    tollens(&["serve", "--disable", "proof"]).says(2, "the commands are");
    let port = server.url.rsplit(':').next().unwrap();
    tollens(&["serve", "--port", port]).says(2, "choose another with --port");
}

#[test]
fn other_origins_need_the_flag() {
    let server = Server::start(&["--allow-origin", "https://Course.example:443/"]);
    let from = |method, headers: &[(&str, &str)]| {
        server.send(&client(), method, "/api/rules", headers, "")
    };
    let allowed = |reply: &Reply| {
        reply
            .headers
            .get("access-control-allow-origin")
            .map(|value| value.to_str().unwrap().to_owned())
    };
    assert_eq!(allowed(from("POST", &[("origin", &server.url)]).says(200, "")), None);
    assert_eq!(
        allowed(
            from("POST", &[("origin", "https://other.example")]).says(403, "can allow that origin")
        ),
        None
    );
    from("POST", &[("host", "other.example"), ("origin", "http://other.example")])
        .says(403, "the host");
    for (method, status) in [("OPTIONS", 204), ("POST", 200)] {
        let reply = from(method, &[("origin", "https://course.example")]);
        assert_eq!(allowed(reply.says(status, "")).as_deref(), Some("https://course.example"));
    }
    let page = server.get("/game");
    let policy = page.says(200, "<html").headers["content-security-policy"].to_str().unwrap();
    assert!(
        policy.starts_with("default-src 'none'")
            && policy.ends_with("frame-ancestors 'self' https://course.example")
    );
    tollens(&["serve", "--allow-origin", "https://a.example; script-src *"])
        .says(2, "a scheme and a host");
}

#[test]
fn hard_requests_leave_room_for_easy_ones() {
    let server = Server::start(&["--solves", "1", "--timeout", "600"]);
    let first = server.start_hard();
    server.comes_to_solve(1);
    let second = server.post("satisfy", &json!({"input": pigeonhole(20)}));
    assert_eq!(second.says(503, "busy").headers["retry-after"], "1");
    server.post("check", &json!({"input": "p |- p"})).says(200, "valid");
    // Its time limit is far off, so only the client's leaving can have ended the solve.
    drop(first);
    server.comes_to_solve(0);
}

#[test]
fn a_request_that_makes_way_for_others_is_answered_in_full_or_refused() {
    let server = Server::start(&["--timeout", "600", "--solves", "64"]);
    let request = json!({"input": "connect4 width=4 height=3"});
    let expected = server.post("game/solve", &request).says(200, "tie").json();
    thread::scope(|scope| {
        for _ in 0..24 {
            scope.spawn(|| {
                let reply = server.post("game/solve", &request);
                assert!(reply.json() == expected || reply.says(503, "busy").status == 503);
            });
        }
    });
}

#[test]
fn time_and_memory_are_limited() {
    let hard = json!({"input": pigeonhole(20), "timeout": 1e9});
    let reply = Server::start(&["--timeout", "1"]).post("satisfy", &hard);
    assert!(reply.json()["reason"] == "timeout" || reply.says(503, "time limit").status == 503);
    let server = Server::start(&["--timeout", "1"]);
    server.post("sudoku/generate", &json!({"number": 1_000_000_000, "size": 4}));
    server.comes_to_solve(0);
    let server = Server::start(&["--timeout", "600", "--memory", "1M"]);
    server.post("satisfy", &hard).says(503, "short of memory");
    server.get("/health").says(200, "ok");
    let greedy = json!({"input": "connect4 width=7 height=6", "memory": 1_u64 << 50});
    let reply = Server::start(&["--timeout", "600", "--memory", "1G", "--solves", "1024"])
        .post("game/solve", &greedy);
    assert_eq!(reply.says(200, r#""reason":"memory""#).json()["reached"]["memory"], 1 << 20);
}

#[test]
#[cfg(all(feature = "z3", not(feature = "vendored"), target_os = "linux", target_env = "gnu"))]
fn z3_allocates_from_our_allocator_and_not_from_glibc() {
    let arguments = ["LD_BIND_NOW=1", "LD_DEBUG=bindings", crate::common::PROGRAM, "--version"];
    let bindings = crate::common::run("env", &arguments, "").stderr;
    let binding = bindings.lines().find(|line| line.contains("libz3") && line.contains("`malloc'"));
    assert!(binding.unwrap().contains(crate::common::PROGRAM), "{binding:?}");
}

#[test]
#[cfg(unix)]
fn ctrl_c_finishes_what_is_in_flight() {
    use std::io::Read;

    let mut server = Server::start(&["--timeout", "4"]);
    let (mut stream, mut reply) = (server.start_hard(), String::new());
    server.comes_to_solve(1);
    crate::common::run("sh", &["-c", &format!("kill -INT {}", server.process.id())], "")
        .says(0, "");
    stream.read_to_string(&mut reply).unwrap();
    assert!(reply.contains("time limit") || reply.contains("timeout"), "{reply:.500}");
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}
