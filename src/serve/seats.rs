//! A number of seats for work, and who gets the next one that is free.
//!
//! Seats go to those who have waited longest, as long as they prove easy. But behind one hard request there
//! may be hundreds, so a seat that has met one turns to the other end of the queue, and back again when it
//! meets one there. However long a burst is, neither those who came before it nor those who came after it
//! wait for it to be tried.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use tokio::sync::oneshot;

/// The most requests that a seat takes from the newest end in a row, so that a stream of easy ones does not
/// starve the oldest.
const NEWEST_IN_A_ROW: usize = 8;

/// When a request came. Those of a burst reach the queue in another order, as their tasks happen to run.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Arrival(pub Instant);

pub(super) struct Seats(Mutex<Queue>);

struct Queue {
    free_seats: usize,
    waiting: VecDeque<(Arrival, oneshot::Sender<Seat>)>,
}

/// It goes to the next request when it is dropped.
pub(super) struct Seat {
    /// `None` once it has been passed on.
    seats: Option<Arc<Seats>>,
    /// How many requests it has still to take from the newest end, the present one included.
    newest_left: usize,
    /// Whether its request needed longer than the seat is for.
    pub has_met_hard_work: bool,
}

impl Seats {
    pub fn new(count: usize) -> Arc<Self> {
        Arc::new(Self(Mutex::new(Queue { free_seats: count, waiting: VecDeque::new() })))
    }

    /// Joins the queue. Dropping the result leaves it.
    pub fn join(self: &Arc<Self>, arrival: Arrival) -> oneshot::Receiver<Seat> {
        let (sender, receiver) = oneshot::channel();
        let mut queue = self.queue();
        if queue.free_seats == 0 {
            let place = queue.waiting.partition_point(|(other, _)| *other <= arrival);
            queue.waiting.insert(place, (arrival, sender));
        } else {
            queue.free_seats -= 1;
            drop(queue);
            _ = sender.send(self.seat(0));
        }
        receiver
    }

    pub fn has_free_seat(&self) -> bool {
        self.queue().free_seats > 0
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn seat(self: &Arc<Self>, newest_left: usize) -> Seat {
        Seat { seats: Some(self.clone()), newest_left, has_met_hard_work: false }
    }

    /// Who is next at one end. If nobody is, the seat is free.
    fn next(&self, is_newest: bool) -> Option<oneshot::Sender<Seat>> {
        let mut queue = self.queue();
        let next = if is_newest { queue.waiting.pop_back() } else { queue.waiting.pop_front() };
        queue.free_seats += usize::from(next.is_none());
        next.map(|(_, sender)| sender)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let Some(seats) = self.seats.take() else { return };
        let newest_left = match (self.has_met_hard_work, self.newest_left) {
            (true, 0) => NEWEST_IN_A_ROW,
            (true, _) => 0,
            (false, left) => left.saturating_sub(1),
        };
        while let Some(next) = seats.next(newest_left > 0) {
            match next.send(seats.seat(newest_left)) {
                Ok(()) => return,
                Err(mut unwanted) => unwanted.seats = None,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::{Arrival, NEWEST_IN_A_ROW, Seats};

    fn now() -> Arrival {
        Arrival(Instant::now())
    }

    /// The order in which one seat tries requests that are all waiting, given whether each is hard.
    fn order(are_hard: &[bool]) -> Vec<usize> {
        let seats = Seats::new(1);
        let mut waiting: Vec<_> = are_hard.iter().map(|_| seats.join(now())).collect();
        let mut order = Vec::new();
        while let Some((index, mut seat)) =
            (0..waiting.len()).find_map(|index| Some((index, waiting[index].try_recv().ok()?)))
        {
            seat.has_met_hard_work = are_hard[index];
            order.push(index);
        }
        assert_eq!(order.len(), are_hard.len());
        order
    }

    #[test]
    fn easy_requests_are_tried_in_the_order_in_which_they_came() {
        assert!(order(&[false; 100]).is_sorted());
    }

    #[test]
    fn easy_requests_before_and_after_a_burst_wait_for_one_of_its_requests_at_most() {
        for burst in [24, 980] {
            let are_hard = [vec![false; 10], vec![true; burst], vec![false; 8]].concat();
            let first = &order(&are_hard)[..19];
            assert_eq!(first.iter().filter(|&&index| are_hard[index]).count(), 1);
        }
    }

    #[test]
    fn the_oldest_are_not_starved() {
        let easy_stream = [vec![true], vec![false; 500]].concat();
        assert_eq!(order(&easy_stream)[NEWEST_IN_A_ROW + 1], 1);
        assert_eq!(order(&[true, false, true, true])[..3], [0, 3, 1]);
    }

    #[test]
    fn the_queue_is_in_order_of_arrival() {
        let (seats, start) = (Seats::new(1), Instant::now());
        let [first, mut late, mut early] =
            [0, 2, 1].map(|seconds| seats.join(Arrival(start + Duration::from_secs(seconds))));
        drop(first);
        assert!(late.try_recv().is_err() && early.try_recv().is_ok());
    }

    #[test]
    fn no_seat_is_lost_to_a_client_that_has_left() {
        let seats = Seats::new(1);
        let [first, second, mut third] = [(); 3].map(|()| seats.join(now()));
        drop(second);
        assert!(third.try_recv().is_err());
        drop(first);
        assert!(third.try_recv().is_ok());
        let [mut fourth, mut fifth] = [(); 2].map(|()| seats.join(now()));
        let seat = fourth.try_recv();
        assert!(seat.is_ok() && fifth.try_recv().is_err());
    }
}
