//! `tollens serve`

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener},
    num::NonZeroU16,
    time::Duration,
};

use clap::Args;

use super::{
    console::Console,
    flags::{bytes, duration, positive},
};
use crate::{
    Diagnostic,
    input::prose::quoted,
    serve::{self, Command, Origin, Settings},
};

/// Serve a page for browsers, and the commands over HTTP
#[derive(Args)]
#[command(after_help = "\
Examples, each of which runs until Ctrl-C:
  tollens serve
  tollens serve --host 0.0.0.0 --port 8000 --disable prove,sudoku/solve
  tollens serve --allow-origin https://logic.example.edu")]
pub(super) struct Arguments {
    /// The address to listen on; 0.0.0.0 lets other machines connect
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// Turn commands off, in the page too, such as prove,sudoku/solve
    #[arg(long, value_name = "COMMANDS", value_delimiter = ',')]
    disable: Vec<Command>,
    /// Let this site's pages call the service and frame its page, or with * any site's
    #[arg(long, value_name = "ORIGIN", value_delimiter = ',')]
    allow_origin: Vec<Origin>,
    /// The most time for one request
    #[arg(long, value_name = "SECONDS", value_parser = duration, default_value = "10", help_heading = "Limits")]
    timeout: Duration,
    /// The largest request
    #[arg(long, value_name = "SIZE", value_parser = bytes, default_value = "1M", help_heading = "Limits")]
    max_body: usize,
    /// The memory of the whole process, past which solves are stopped
    #[arg(long, value_name = "SIZE", value_parser = bytes, default_value = "2G", help_heading = "Limits")]
    memory: usize,
    /// The solves of more than half a second that may run at once
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU16>, default_value = "8", help_heading = "Limits")]
    solves: NonZeroU16,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let listener = match TcpListener::bind((self.host.trim_matches(['[', ']']), self.port)) {
            Ok(listener) => listener,
            Err(error) => {
                let hint = match error.kind() {
                    io::ErrorKind::AddrInUse | io::ErrorKind::PermissionDenied => {
                        "choose another with --port, or --port 0 for any free one"
                    }
                    _ => "--host takes an address of this machine, such as 127.0.0.1 or 0.0.0.0",
                };
                let message = format!(
                    "cannot listen on port {} of {}: {error}",
                    self.port,
                    quoted(&self.host)
                );
                return console.error(&Diagnostic::new(message).hint(hint).into());
            }
        };
        let settings = Settings {
            disabled: self.disable,
            origins: self.allow_origin,
            body_bytes: self.max_body,
            time: self.timeout,
            memory_bytes: self.memory,
            solves: self.solves.get().into(),
        };
        let address = listener.local_addr()?;
        serve::run(listener, settings, || announce(address, console))
    }
}

fn announce(address: SocketAddr, console: &mut Console) -> io::Result<()> {
    let is_everywhere = address.ip().is_unspecified();
    let url = format!(
        "http://{}",
        if is_everywhere { (Ipv4Addr::LOCALHOST, address.port()).into() } else { address }
    );
    if console.json {
        console.write_json(&serde_json::json!({ "url": url }))?;
    } else {
        writeln!(console.page(), "{url}")?;
    }
    console.flush()?;
    console.say(match (address.ip().is_loopback(), is_everywhere) {
        (true, _) => "Open that in a browser. Only this machine can; `--host 0.0.0.0` lets others. Ctrl-C stops it.",
        (_, true) => "Open that in a browser. On other machines, use this one's name or address. Ctrl-C stops it.",
        _ => "Open that in a browser. Ctrl-C stops it.",
    });
    Ok(())
}
