//! Solved games as files. `docs/solved-games.md` describes the format.

use std::io::{self, BufRead, BufReader, Read, Write};

use flate2::{Compression, CrcWriter, bufread::DeflateDecoder, write::DeflateEncoder};
use serde::{Deserialize, Serialize};

use super::{
    Failure, Game, Options, Position, Score, Solution,
    identity::Identity,
    leb128,
    solve::rechecked,
    solver::{Graph, Scores, Tier, Work},
};
use crate::{Budget, input::format::GAME_MAGIC};

/// The [part](crate::Diagnostic::part) that an error is about, if that is a saved game.
pub(crate) const SOLVED_GAME: &str = "the solved game";
const VERSION: u32 = 1;
const END: &[u8; 4] = b"end\n";

/// Positions or scores that are written or read at a time.
const BATCH: usize = 1 << 14;

/// What a file says of itself.
#[derive(Deserialize, Serialize)]
struct Header<T> {
    game: T,
    symmetry: bool,
    /// Whether the symmetry is known to hold for all that can be reached from the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    proved: bool,
}

/// A file whose version and checksum are right.
pub(crate) struct Saved<'a> {
    header: &'a [u8],
    body: &'a [u8],
}

fn refused(problem: &str) -> Failure {
    Failure::File(format!("the solved game {problem}"))
}

fn malformed<E>(_: E) -> Failure {
    refused("is malformed, though its checksum is right")
}

impl<'a> Saved<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Failure> {
        let truncated = || refused("is truncated: its end is missing");
        let Some(rest) = bytes.strip_prefix(GAME_MAGIC.as_bytes()) else {
            let is_cut = !bytes.is_empty() && GAME_MAGIC.as_bytes().starts_with(bytes);
            return Err(if is_cut {
                truncated()
            } else {
                Failure::File("this is not a solved game".into())
            });
        };
        let (version, rest) = split_line(rest).ok_or_else(truncated)?;
        let altered = || refused("has been altered: its checksum is wrong");
        match str::from_utf8(version).ok().and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(other) => {
                return Err(refused(&format!(
                    "is in format {other}, and this tollens reads format {VERSION}"
                )));
            }
            None => return Err(altered()),
        }
        let Some((rest, sum)) = rest.strip_suffix(END).and_then(<[u8]>::split_last_chunk) else {
            let has_tail = rest.windows(END.len()).rev().take(BATCH).any(|bytes| bytes == END);
            return Err(if has_tail {
                refused("has been altered: there is more after its end")
            } else {
                truncated()
            });
        };
        if crc32fast::hash(&bytes[..bytes.len() - sum.len() - END.len()])
            != u32::from_be_bytes(*sum)
        {
            return Err(altered());
        }
        let (header, body) = split_line(rest).ok_or_else(|| malformed(()))?;
        Ok(Self { header, body })
    }

    /// What was saved to say which game it is, and whether symmetry was used.
    pub fn header<T: Deserialize<'a>>(&self) -> Result<(T, bool), Failure> {
        let Header { game, symmetry, .. } =
            serde_json::from_slice(self.header).map_err(malformed)?;
        Ok((game, symmetry))
    }

    /// The solution, to be asked about what can be reached from its start, or from `position`.
    pub fn read<G: Game>(
        &self,
        mut game: G,
        position: Option<&G::Position>,
        options: &Options,
        budget: &Budget,
    ) -> Result<Solution<G>, Failure> {
        let header: Header<serde::de::IgnoredAny> =
            serde_json::from_slice(self.header).map_err(malformed)?;
        let work = Work::new(options, budget);
        let body = BufReader::with_capacity(64 << 10, DeflateDecoder::new(self.body));
        let mut reader = Reader { body, previous: Vec::new(), work: &work };
        let start = reader.position()?;
        if header.symmetry {
            game = rechecked(game, &start, position, header.proved, options, &work)?;
        }
        work.restart();
        let mut tiers: Vec<Tier<G::Position>> = Vec::new();
        for _ in 0..reader.number()? {
            let tier = reader.tier()?;
            if tiers.last().is_some_and(|last| last.number >= tier.number) {
                return Err(malformed(()));
            }
            tiers.push(tier);
        }
        Ok(Solution { graph: Graph { game, is_symmetric: header.symmetry }, start, tiers })
    }
}

fn split_line(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    Some((&bytes[..end], &bytes[end + 1..]))
}

impl<G: Game> Solution<G> {
    /// Writes the solution as a file. `name` should tell the game and its parameters from all others.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn save(&self, name: &str, mut out: impl Write) -> io::Result<()> {
        self.write(&Identity::named(name), &mut out)
    }

    /// Reads what [`save`](Self::save) wrote for the same game, under the same name.
    ///
    /// # Errors
    ///
    /// If the file is truncated, altered or of another name, its symmetry is false, or a limit is reached.
    pub fn load(
        game: G,
        name: &str,
        bytes: &[u8],
        options: &Options,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let saved = Saved::open(bytes)?;
        if let Some(difference) = Identity::named(name).difference(&saved.header()?.0) {
            return Err(refused(&format!("does not match: {difference}")));
        }
        saved.read(game, None, options, budget)
    }

    pub(crate) fn write(&self, game: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
        let mut out = CrcWriter::new(out);
        let symmetry = self.graph.is_symmetric;
        let header = serde_json::to_string(&Header { game, symmetry, proved: symmetry })?;
        writeln!(out, "{GAME_MAGIC}{VERSION}\n{header}")?;
        write_body(&self.start, &self.tiers, &mut out)?;
        let sum = out.crc().sum().to_be_bytes();
        out.get_mut().write_all(&[&sum[..], END].concat())
    }
}

fn write_body<P: Position>(start: &P, tiers: &[Tier<P>], out: &mut dyn Write) -> io::Result<()> {
    let mut body = DeflateEncoder::new(out, Compression::new(2));
    let mut writer = Writer::default();
    writer.position(start);
    writer.number(tiers.len() as u64);
    for tier in tiers {
        writer.number(tier.number);
        writer.number(tier.len() as u64);
        // Positions and scores each compress better among their own kind.
        for (first, batch) in (0..).step_by(BATCH).zip(tier.positions.chunks(BATCH)) {
            for position in batch {
                writer.position(position);
            }
            (first..first + batch.len())
                .for_each(|index| writer.number(tier.scores.get(index).code().into()));
            body.write_all(&writer.bytes)?;
            writer.bytes.clear();
        }
    }
    body.try_finish()
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    previous: Vec<u8>,
    current: Vec<u8>,
}

impl Writer {
    fn number(&mut self, number: u64) {
        leb128::write(number, &mut self.bytes);
    }

    /// Writes only how it differs from the position before it.
    fn position(&mut self, position: &impl Position) {
        self.current.clear();
        position.write(&mut self.current);
        let shared = self.current.iter().zip(&self.previous).take_while(|(a, b)| a == b).count();
        let is_resized = self.current.len() != self.previous.len();
        self.number(2 * shared as u64 + u64::from(is_resized));
        if is_resized {
            self.number(self.current.len() as u64);
        }
        self.bytes.extend(&self.current[shared..]);
        std::mem::swap(&mut self.current, &mut self.previous);
    }
}

struct Reader<'a> {
    body: BufReader<DeflateDecoder<&'a [u8]>>,
    previous: Vec<u8>,
    work: &'a Work<'a>,
}

impl Reader<'_> {
    #[inline]
    fn number(&mut self) -> Result<u64, Failure> {
        let next_byte = || {
            let byte = *self.body.fill_buf().ok()?.first()?;
            self.body.consume(1);
            Some(byte)
        };
        leb128::read(next_byte).ok_or(()).map_err(malformed)
    }

    fn length(&mut self) -> Result<usize, Failure> {
        self.number()?.try_into().map_err(malformed)
    }

    fn position<P: Position>(&mut self) -> Result<P, Failure> {
        let mark = self.length()?;
        if mark % 2 == 1 {
            let length = self.length()?;
            self.work.charge(length)?;
            self.previous.resize(length, 0);
        }
        let own = self.previous.get_mut(mark / 2..).ok_or(()).map_err(malformed)?;
        self.body.read_exact(own).map_err(malformed)?;
        P::read(&mut &self.previous[..]).ok_or(()).map_err(malformed)
    }

    fn tier<P: Position>(&mut self) -> Result<Tier<P>, Failure> {
        let (number, length) = (self.number()?, self.length()?);
        let mut bytes = length.saturating_mul(size_of::<P>()).saturating_add(Tier::<P>::OVERHEAD);
        let mut charge = self.work.charge(bytes.saturating_add(length))?;
        let mut tier = Tier::new(number, Vec::with_capacity(length), Scores::with_capacity(length));
        while tier.len() < length {
            self.work.budget.check()?;
            let count = BATCH.min(length - tier.len());
            for _ in 0..count {
                let position: P = self.position()?;
                bytes += position.heap_bytes();
                tier.positions.push(position);
            }
            let score = |_| Score::from_stored(self.number()?).ok_or_else(|| malformed(()));
            let scores = (0..count).map(score).collect::<Result<Vec<_>, Failure>>()?;
            tier.scores.extend(&scores);
            charge.resize(bytes + tier.scores.bytes())?;
            self.work.found(count);
            self.work.solved(count);
        }
        charge.keep();
        if tier.positions.is_sorted_by(|a, b| a < b) { Ok(tier) } else { Err(malformed(())) }
    }
}
