//! Some positions, or their scores, compressed. `docs/large-games.md` describes the format.

use lz4_flex::block::{compress_prepend_size, decompress_size_prepended, uncompressed_size};

use crate::game::{Position, Score, leb128, solver::Scores};

/// LZ4 can shrink nothing by more than this.
const BEST_RATIO: usize = 256;

pub(super) fn bytes_of(value: &impl Position) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.write(&mut bytes);
    bytes
}

/// How long a block is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Life {
    /// It is read once. To compress differences, which are short already, would cost more than it saves.
    Brief,
    Lasting,
}

/// Of positions that are all numbers of one width, only the differences are kept.
pub(super) fn pack_positions<P: Position>(positions: &[P], life: Life) -> Vec<u8> {
    match as_differences(positions) {
        Some(bytes) if life == Life::Brief => as_literals(&bytes),
        Some(bytes) => compress_prepend_size(&bytes),
        None => {
            let mut bytes = heading(0, positions.len());
            positions.iter().for_each(|position| position.write(&mut bytes));
            compress_prepend_size(&bytes)
        }
    }
}

/// An LZ4 block that is one run of literals, after its size.
fn as_literals(bytes: &[u8]) -> Vec<u8> {
    let mut block = Vec::from((bytes.len() as u32).to_le_bytes());
    block.push((bytes.len().min(15) as u8) << 4);
    if let Some(more) = bytes.len().checked_sub(15) {
        block.resize(block.len() + more / 255, 255);
        block.push((more % 255) as u8);
    }
    block.extend(bytes);
    block
}

fn as_differences<P: Position>(positions: &[P]) -> Option<Vec<u8>> {
    let (mut scratch, mut is_uniform) = (Vec::new(), true);
    let (_, width) = positions.first()?.number(&mut scratch)?;
    let numbers = positions.iter().map(|position| {
        let (number, own_width) = position.number(&mut scratch).unwrap_or_default();
        is_uniform &= own_width == width;
        number
    });
    let mut bytes = heading(width, positions.len());
    leb128::write_differences(numbers, &mut bytes);
    is_uniform.then_some(bytes)
}

/// The start of a block, with room for the rest.
fn heading(width: usize, count: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(2 * count);
    leb128::write(width as u64, &mut bytes);
    leb128::write(count as u64, &mut bytes);
    bytes
}

/// They are in order, but may repeat.
pub(super) fn unpack_positions<P: Position>(block: &[u8]) -> Option<Vec<P>> {
    let bytes = decompress(block)?;
    let mut rest = &bytes[..];
    let (width, count) = (next_number(&mut rest)?, next_number(&mut rest)?);
    if width > 8 || count > bytes.len() as u64 {
        return None;
    }
    let positions: Vec<P> = if width == 0 {
        (0..count).map(|_| P::read(&mut rest)).collect::<Option<_>>()?
    } else {
        let numbers = leb128::read_differences(rest, count as usize)?;
        let position = |number: &u64| P::read(&mut &(number << (64 - 8 * width)).to_be_bytes()[..]);
        // With a stand-in for what cannot be read, the loop has no exit, and is vectorised.
        let (first, mut are_read) = (position(numbers.first()?)?, true);
        let or_first = |number| {
            let read = position(number);
            are_read &= read.is_some();
            read.unwrap_or_else(|| first.clone())
        };
        let positions = numbers.iter().map(or_first).collect();
        are_read.then_some(positions)?
    };
    positions.is_sorted().then_some(positions)
}

pub(super) fn pack_scores(scores: &Scores) -> Vec<u8> {
    match scores {
        Scores::Near(codes) if codes.is_ascii() => compress_prepend_size(codes),
        _ => {
            let mut bytes = Vec::with_capacity(scores.len());
            for index in 0..scores.len() {
                leb128::write(scores.get(index).code().into(), &mut bytes);
            }
            compress_prepend_size(&bytes)
        }
    }
}

pub(super) fn unpack_scores(block: &[u8]) -> Option<Scores> {
    let bytes = decompress(block)?;
    if bytes.is_ascii() {
        return Some(Scores::Near(bytes));
    }
    let (mut rest, mut scores) = (&bytes[..], Vec::with_capacity(bytes.len()));
    while !rest.is_empty() {
        scores.push(Score::from_stored(next_number(&mut rest)?)?);
    }
    Some(Scores::Far(scores))
}

fn decompress(block: &[u8]) -> Option<Vec<u8>> {
    let (size, _) = uncompressed_size(block).ok()?;
    (size <= BEST_RATIO * block.len()).then(|| decompress_size_prepended(block).ok())?
}

#[inline]
fn next_number(bytes: &mut &[u8]) -> Option<u64> {
    leb128::read(|| bytes.split_off_first().copied())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn literals_of_any_length_are_read_by_lz4() {
        for length in 1..600 {
            let bytes: Vec<u8> = (0..length).map(|place: usize| place as u8).collect();
            assert_eq!(decompress(&as_literals(&bytes)), Some(bytes));
        }
    }
}
