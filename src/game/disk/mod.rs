//! The same solver, with its sorted runs on disk and split among processes.
//!
//! A tier is taken in batches that fit into memory. Forwards, each batch's children become a run on disk, and a tier is
//! the union of its runs. Backwards, a batch's moves are put in the order of their targets, whose scores one sweep
//! then fetches. All processes take the same steps, and one that is alone is a team of one.
//!
//! | File | Job |
//! |---|---|
//! | `block`, `store`, `run` | Compressed blocks, a file of them, and a sorted run of them with its index |
//! | `journal`, `header`, `folder` | What a folder says of itself, and its tiers |
//! | `job`, `batches`, `waiting` | The sizes that fit the memory, a tier in batches, and the runs that are not yet merged |
//! | `forward`, `backward` | The two passes |
//! | `moves`, `fetch` | A batch's moves, and the scores of their targets |
//! | `team`, `holders`, `handover` | Messages between processes, which of them holds a position, and getting it there |
//! | `stored` | The result, in which positions are looked up |

mod backward;
mod batches;
mod block;
mod fetch;
mod folder;
mod forward;
mod handover;
mod header;
mod holders;
mod job;
mod journal;
mod moves;
mod run;
mod store;
mod stored;
mod team;
mod waiting;

pub(crate) use self::folder::Folder;
pub use self::{
    stored::{Stored, Workplace},
    team::Cluster,
};
