//! A connection that reports its loss. On a plain one, timely would panic in every thread and not say who was lost.

use std::{
    io::{self, Read, Write},
    net::{Shutdown, TcpStream},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use timely::communication::allocator::zero_copy::stream::Stream;

/// What the threads of a link share.
#[derive(Default)]
pub(super) struct Watch {
    /// The first reason why the work cannot go on.
    pub trouble: OnceLock<String>,
    /// Is set once timely's worker is gone.
    pub ended: OnceLock<()>,
    /// The connections on which all has been written.
    pub flushed: AtomicUsize,
}

pub(super) struct Socket {
    pub stream: TcpStream,
    /// That of the process at its other end.
    pub name: String,
    pub watch: Arc<Watch>,
}

impl Read for Socket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let fate = loop {
            match self.stream.read(buffer).map_err(|error| error.kind()) {
                Ok(count @ 1..) => return Ok(count),
                Err(io::ErrorKind::Interrupted) => {}
                Err(io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) => {
                    break "has fallen silent";
                }
                _ => break "has gone",
            }
        };
        let _ = self.watch.trouble.set(format!("{} {fate}", self.name));
        // This ends timely's reader without a message, once there is no worker for that to bring down.
        self.watch.ended.wait();
        std::panic::resume_unwind(Box::new(()))
    }
}

/// A failure to write is left for the reader to notice.
impl Write for Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Only timely's mark for the end is all zeros. Its reader would take that, and then wait above for the end of
        // the stream, before it handed on the messages that came with the mark.
        let is_end_mark = bytes.iter().all(|&byte| byte == 0);
        if !is_end_mark && self.stream.write_all(bytes).is_err() {
            let _ = self.stream.shutdown(Shutdown::Write);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Stream for Socket {
    fn try_clone(&self) -> io::Result<Self> {
        Ok(Self {
            stream: self.stream.try_clone()?,
            name: self.name.clone(),
            watch: self.watch.clone(),
        })
    }

    fn set_nonblocking(&self, nonblocking: bool) -> io::Result<()> {
        self.stream.set_nonblocking(nonblocking)
    }

    fn shutdown(&self, how: Shutdown) -> io::Result<()> {
        let _ = self.stream.shutdown(how);
        if how == Shutdown::Write {
            self.watch.flushed.fetch_add(1, Relaxed);
        }
        Ok(())
    }
}
