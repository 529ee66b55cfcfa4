//! Accepting connections, and letting them finish.

use std::{
    cell::Cell,
    io,
    time::{Duration, Instant},
};

use axum::Router;
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, time::sleep};

use super::seats::Arrival;
use crate::input::limits::SENDING_TIME;

/// Accepting fails while the process has no file descriptor to spare.
const PAUSE: Duration = Duration::from_millis(50);

/// `axum::serve` would wait for ever on a client that sends half a request, so hyper is driven here.
pub(super) async fn serve(
    listener: std::net::TcpListener,
    router: Router,
    ready: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    // The usual queue of 128 is shorter than a lecture hall.
    #[cfg(unix)]
    rustix::net::listen(&listener, 1024)?;
    let (listener, open, mut stop) =
        (TcpListener::from_std(listener)?, GracefulShutdown::new(), Stop::new()?);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(SENDING_TIME);
    ready()?;
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = stop.asked() => break,
        };
        let Ok((stream, _)) = accepted else {
            sleep(PAUSE).await;
            continue;
        };
        _ = stream.set_nodelay(true);
        let (inner, opened) =
            (TowerToHyperService::new(router.clone()), Cell::new(Some(Instant::now())));
        let service = service_fn(move |mut request: Request<Incoming>| {
            // The first request came with its connection.
            request.extensions_mut().insert(Arrival(opened.take().unwrap_or_else(Instant::now)));
            inner.call(request)
        });
        tokio::spawn(open.watch(http.serve_connection(TokioIo::new(stream), service)));
    }
    drop(listener);
    tokio::select! {
        () = open.shutdown() => {}
        () = stop.asked() => {}
    }
    Ok(())
}

/// Ctrl-C, and what a service manager sends.
#[cfg(unix)]
struct Stop([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Stop {
    fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self([signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]))
    }

    async fn asked(&mut self) {
        let [interrupt, terminate] = &mut self.0;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

#[cfg(windows)]
struct Stop(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Stop {
    fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn asked(&mut self) {
        self.0.recv().await;
    }
}
