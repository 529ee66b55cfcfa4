//! Positions as bytes.

use std::fmt::Debug;

/// A position of a [`Game`](super::Game): anything that can be ordered and written as bytes.
///
/// Integers, `bool`, and tuples, arrays and vectors of positions are positions already. The smaller
/// the type, the more of a game fits into memory.
pub trait Position: Ord + Clone + Debug + Send + Sync {
    /// Adds its bytes. Files are smallest if positions that are close in order start alike.
    fn write(&self, bytes: &mut Vec<u8>);

    /// Takes what [`write`](Self::write) added from the start of `bytes`.
    fn read(bytes: &mut &[u8]) -> Option<Self>;

    /// The memory that it owns beyond its own size, which counts against the limit.
    fn heap_bytes(&self) -> usize {
        0
    }

    /// Its bytes as a number, and how many they are, if that is one to eight.
    #[doc(hidden)]
    fn number(&self, scratch: &mut Vec<u8>) -> Option<(u64, usize)> {
        scratch.clear();
        self.write(scratch);
        number_of(scratch)
    }
}

#[inline]
fn number_of(bytes: &[u8]) -> Option<(u64, usize)> {
    let mut word = [0; 8];
    word[8_usize.checked_sub(bytes.len())?..].copy_from_slice(bytes);
    (!bytes.is_empty()).then_some((u64::from_be_bytes(word), bytes.len()))
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Position for $integer {
            #[inline]
            fn write(&self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_be_bytes());
            }

            #[inline]
            fn read(bytes: &mut &[u8]) -> Option<Self> {
                let (own, rest) = bytes.split_first_chunk()?;
                *bytes = rest;
                Some(Self::from_be_bytes(*own))
            }

            #[inline]
            fn number(&self, _: &mut Vec<u8>) -> Option<(u64, usize)> {
                number_of(&self.to_be_bytes())
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 i8 i16 i32 i64 i128);

impl Position for usize {
    fn write(&self, bytes: &mut Vec<u8>) {
        (*self as u64).write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        u64::read(bytes)?.try_into().ok()
    }
}

impl Position for bool {
    fn write(&self, bytes: &mut Vec<u8>) {
        bytes.push((*self).into());
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(u8::read(bytes)? != 0)
    }
}

macro_rules! tuples {
    ($(($($index:tt $part:ident)*))*) => {$(
        impl<$($part: Position),*> Position for ($($part,)*) {
            fn write(&self, bytes: &mut Vec<u8>) {
                $(self.$index.write(bytes);)*
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                Some(($($part::read(bytes)?,)*))
            }

            fn heap_bytes(&self) -> usize {
                0 $(+ self.$index.heap_bytes())*
            }
        }
    )*};
}

tuples!((0 A 1 B) (0 A 1 B 2 C) (0 A 1 B 2 C 3 D));

impl<T: Position, const N: usize> Position for [T; N] {
    fn write(&self, bytes: &mut Vec<u8>) {
        for item in self {
            item.write(bytes);
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        (0..N).map(|_| T::read(bytes)).collect::<Option<Vec<T>>>()?.try_into().ok()
    }

    fn heap_bytes(&self) -> usize {
        self.iter().map(T::heap_bytes).sum()
    }
}

impl<T: Position> Position for Vec<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        (self.len() as u32).write(bytes);
        for item in self {
            item.write(bytes);
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        (0..u32::read(bytes)?).map(|_| T::read(bytes)).collect()
    }

    fn heap_bytes(&self) -> usize {
        let own = (self.capacity() * size_of::<T>()).next_multiple_of(16);
        own + self.iter().map(T::heap_bytes).sum::<usize>()
    }
}
