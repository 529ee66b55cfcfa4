//! Messages between processes, through a timely dataflow of one exchange.
//!
//! Its worker has a thread of its own, so that a process is heard from even in the middle of a long merge.

use std::{
    io,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::Ordering::Relaxed,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use timely::{
    WorkerConfig,
    communication::{
        Allocator, Hooks,
        allocator::{ProcessBuilder, zero_copy::initialize::initialize_networking_from_sockets},
    },
    dataflow::{
        InputHandle,
        operators::{Exchange, Input, Inspect},
    },
    worker::Worker,
};

use super::{
    Cluster,
    meeting::meet,
    socket::{Socket, Watch},
};
use crate::{
    Budget,
    game::{Failure, disk::header::Header},
};

/// Between two signs of life.
const BEAT: Duration = Duration::from_millis(200);

/// How long the last messages are given to arrive.
const FAREWELL: Duration = Duration::from_secs(2);

#[derive(Clone, Deserialize, Serialize)]
struct Letter {
    from: usize,
    to: usize,
    content: Content,
}

#[derive(Clone, Deserialize, Serialize)]
enum Content {
    Message(Vec<u8>),
    Beat,
    /// Why the sender stops.
    Stop(String),
}

pub(super) struct Link {
    cluster: Cluster,
    /// Dropping it ends the worker.
    outbox: Option<Sender<Letter>>,
    worker: Option<JoinHandle<()>>,
    /// One for each sender.
    inboxes: Vec<Mutex<Receiver<Vec<u8>>>>,
    watch: Arc<Watch>,
}

impl Link {
    pub fn open(cluster: &Cluster, header: &Header, budget: &Budget) -> Result<Self, Failure> {
        let streams = meet(cluster, header, budget)?;
        Self::over(cluster, streams)
            .map_err(|error| lost(format!("the connections cannot be used: {error}")))
    }

    fn over(cluster: &Cluster, streams: Vec<Option<std::net::TcpStream>>) -> io::Result<Self> {
        let (watch, mut sockets) = (Arc::new(Watch::default()), Vec::new());
        for (process, stream) in streams.into_iter().enumerate() {
            if let Some(stream) = &stream {
                stream.set_nodelay(true)?;
                stream.set_read_timeout(Some(cluster.patience.max(5 * BEAT)))?;
                stream.set_write_timeout(Some(cluster.patience.max(5 * BEAT)))?;
            }
            sockets.push(stream.map(|stream| Socket {
                stream,
                name: cluster.name(process),
                watch: watch.clone(),
            }));
        }
        let hooks = Hooks::default();
        let local = ProcessBuilder::new_typed_vector(1, hooks.refill.clone(), None);
        let (mut builders, guard) =
            initialize_networking_from_sockets(local, sockets, cluster.process, 1, hooks)?;
        // It would wait for every reader to end cleanly, which that of a lost process never does.
        std::mem::forget(guard);
        let (outbox, outgoing) = mpsc::channel();
        let (senders, inboxes) = cluster
            .hosts
            .iter()
            .map(|_| mpsc::channel())
            .map(|(to, from)| (to, Mutex::new(from)))
            .unzip();
        let (builder, own, shared) = (builders.swap_remove(0), cluster.clone(), watch.clone());
        let worker = thread::Builder::new().spawn(move || {
            // Without a clock it would never sleep.
            let worker = Worker::new(
                WorkerConfig::default(),
                Allocator::Tcp(builder.build()),
                Some(Instant::now()),
            );
            carry(worker, own, &outgoing, senders, shared.clone());
            let _ = shared.ended.set(());
        })?;
        Ok(Self {
            cluster: cluster.clone(),
            outbox: Some(outbox),
            worker: Some(worker),
            inboxes,
            watch,
        })
    }

    pub fn send(&self, to: usize, message: Vec<u8>) {
        self.post(to, Content::Message(message));
    }

    pub fn stop(&self, reason: &str) {
        (0..self.inboxes.len()).for_each(|to| self.post(to, Content::Stop(reason.into())));
    }

    fn post(&self, to: usize, content: Content) {
        if let Some((outbox, worker)) = self.outbox.as_ref().zip(self.worker.as_ref()) {
            let _ = outbox.send(Letter { from: self.cluster.process, to, content });
            worker.thread().unpark();
        }
    }

    pub fn receive(&self, from: usize, budget: &Budget) -> Result<Vec<u8>, Failure> {
        let inbox = self.inboxes[from].lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            match inbox.recv_timeout(BEAT) {
                Ok(message) => return Ok(message),
                Err(mpsc::RecvTimeoutError::Timeout) => self.check()?,
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    return Err(lost(format!(
                        "{} sent what cannot be read",
                        self.cluster.name(from)
                    )));
                }
            }
            budget.check()?;
        }
    }

    pub fn check(&self) -> Result<(), Failure> {
        self.watch.trouble.get().map_or(Ok(()), |trouble| Err(lost(trouble.clone())))
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.outbox = None;
        if let Some(worker) = self.worker.take() {
            worker.thread().unpark();
            let _ = worker.join();
        }
        // If the process ended before its last words were written, the others would wait for those.
        let end = Instant::now() + FAREWELL;
        while self.watch.flushed.load(Relaxed) + 1 < self.inboxes.len() && Instant::now() < end {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn lost(problem: String) -> Failure {
    Failure::refused(
        problem,
        "start every process again; they go on from the last tier that all have finished",
    )
}

/// Carries letters both ways, until there are no more to send.
fn carry(
    mut worker: Worker,
    cluster: Cluster,
    outgoing: &Receiver<Letter>,
    inboxes: Vec<Sender<Vec<u8>>>,
    watch: Arc<Watch>,
) {
    let (from, processes, mut input) = (cluster.process, inboxes.len(), InputHandle::new());
    let deliver = move |letter: &Letter| match &letter.content {
        Content::Message(bytes) => _ = inboxes[letter.from].send(bytes.clone()),
        Content::Stop(reason) => {
            _ = watch.trouble.set(format!("{} has stopped: {reason}", cluster.name(letter.from)))
        }
        Content::Beat => {}
    };
    worker.dataflow::<u64, _, _>(|scope| {
        let letters = scope.input_from(&mut input).container::<Vec<Letter>>();
        letters.exchange(|letter| letter.to as u64).inspect(deliver);
    });
    // Only a new epoch sends off what is in the exchange's buffers.
    let mut send = move |letter| {
        input.send(letter);
        input.advance_to(input.time() + 1);
    };
    let mut last_beat = Instant::now();
    loop {
        match outgoing.try_recv() {
            Ok(letter) => send(letter),
            Err(TryRecvError::Disconnected) => break,
            Err(TryRecvError::Empty) => {
                if last_beat.elapsed() >= BEAT {
                    (0..processes).for_each(|to| send(Letter { from, to, content: Content::Beat }));
                    last_beat = Instant::now();
                }
                worker.step_or_park(Some(BEAT));
            }
        }
    }
    drop(send);
    let end = Instant::now() + FAREWELL;
    while worker.step_or_park(Some(BEAT)) && Instant::now() < end {}
}
