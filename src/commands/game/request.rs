//! What `solve` and `play` are asked.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::Args;
use serde::{Deserialize, Serialize};

use crate::game::{Progress, Workplace};

/// A game, and how to solve it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = game::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The game's name and any parameters, such as `connect4 width=5 height=4`.
    #[cfg_attr(feature = "serve", schema(required = true))]
    pub input: String,
    /// A game in Rhai. The name in `input` is then just what to call it.
    #[serde(skip)]
    pub script: Option<String>,
    /// What [`Solved::save`](super::Solved::save) wrote, to be read in place of solving. It supplies what
    /// `input` and `moves` leave out, and must agree with the rest.
    #[serde(skip)]
    pub saved: Option<Vec<u8>>,
    /// The folders of a game that was solved on disk, in place of `saved`.
    #[serde(skip)]
    pub(crate) folders: Vec<PathBuf>,
    /// Where to solve it, if not in memory.
    #[serde(skip)]
    pub(crate) workplace: Option<Workplace>,
    /// Which positions to solve.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub positions: Positions,
    /// Whether to give the line of best play.
    pub line: bool,
    /// How many threads to use. The default is one for each core.
    #[cfg_attr(feature = "serve", schema(value_type = Option<usize>, minimum = 1))]
    pub threads: Option<NonZeroUsize>,
    /// The bytes that solving may take. The default is two thirds of those that are free.
    pub memory: Option<usize>,
    /// Seconds for solving.
    pub timeout: Option<f64>,
    /// Where to report how far solving has got.
    #[serde(skip)]
    pub progress: Progress,
}

/// Where a game starts, and which of its positions count as one.
#[derive(Clone, Debug, Default, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = game::Positions))]
#[serde(default)]
#[group(skip)]
#[non_exhaustive]
pub struct Positions {
    /// Start from the position after these moves, such as a1,b2
    #[arg(long, alias = "after", allow_hyphen_values = true, value_parser = crate::input::no_flag)]
    pub moves: Vec<String>,
    /// Count mirror images as one position. A script's symmetry is checked on every position
    #[arg(long)]
    pub symmetry: bool,
    /// Do so, and check a built-in game's symmetry too
    #[arg(long)]
    pub prove_symmetry: bool,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}
