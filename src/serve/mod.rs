//! The HTTP service, and the page that it serves. `docs/service.md` is their manual.
//!
//! ```text
//! connection -> origin -> web -> solves -> routes -> commands
//!                          |        \-> seats, priority
//!                          \-> assets, openapi
//! ```

mod assets;
mod connection;
mod described;
mod facts;
mod health;
mod http_error;
mod openapi;
mod origin;
mod priority;
mod routes;
mod schemas;
mod seats;
mod settings;
mod solves;
mod web;
mod wording;

use std::{io, net::TcpListener};

pub(crate) use self::{
    origin::Origin,
    settings::{Command, Settings},
};
use crate::threads::STACK_BYTES;

/// Serves until Ctrl-C, and then until the requests in flight are answered. `ready` is called once
/// that signal is safe to send.
pub(crate) fn run(
    listener: TcpListener,
    settings: Settings,
    ready: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    // These threads only move bytes. All solving is on the pool for blocking work.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(2)
        .thread_stack_size(STACK_BYTES)
        .enable_all()
        .build()?;
    let is_private = listener.local_addr()?.ip().is_loopback();
    let served =
        runtime.block_on(connection::serve(listener, web::router(settings, is_private), ready));
    runtime.shutdown_background();
    served
}
