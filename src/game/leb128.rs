//! Numbers in unsigned LEB128: seven bits to a byte, lowest first.
//!
//! How long the next number is cannot be predicted, so the functions for many numbers do not branch on that.

use std::hint::select_unpredictable;

#[inline]
pub(super) fn write(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline]
pub(super) fn read(mut next_byte: impl FnMut() -> Option<u8>) -> Option<u64> {
    let (mut number, mut shift) = (0, 0);
    while shift < 64 {
        let byte = next_byte()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
        shift += 7;
    }
    None
}

/// Writes the difference of each number from the one before, modulo 2⁶⁴.
pub(super) fn write_differences(numbers: impl Iterator<Item = u64>, bytes: &mut Vec<u8>) {
    const BUFFER: usize = 1024;
    let (mut previous, mut buffer, mut length) = (0, [0; BUFFER], 0);
    for number in numbers {
        let difference = number.wrapping_sub(previous);
        previous = number;
        if difference < 1 << 21 && length <= BUFFER - 4 {
            let (word, used) = short(difference as u32);
            buffer[length..length + 4].copy_from_slice(&word.to_le_bytes());
            length += used;
        } else {
            bytes.extend(&buffer[..length]);
            length = 0;
            write(difference, bytes);
        }
    }
    bytes.extend(&buffer[..length]);
}

/// The bytes of a number of up to 21 bits, and how many they are.
#[inline]
fn short(number: u32) -> (u32, usize) {
    let (has_second, has_third) = (u32::from(number >= 1 << 7), u32::from(number >= 1 << 14));
    let groups = number & 0x7f | number << 1 & 0x7f00 | number << 2 & 0x7f_0000;
    (groups | has_second << 7 | has_third << 15, (1 + has_second + has_third) as usize)
}

/// The numbers whose differences these are, if there are just so many.
pub(super) fn read_differences(bytes: &[u8], count: usize) -> Option<Vec<u64>> {
    let mut numbers = vec![0; count];
    let (mut sum, mut shift, mut finished) = (0_u64, 0_u32, 0);
    for &byte in bytes {
        sum = sum.wrapping_add(u64::from(byte & 0x7f).wrapping_shl(shift));
        *numbers.get_mut(finished)? = sum;
        finished += usize::from(byte < 0x80);
        shift = select_unpredictable(byte < 0x80, 0, shift.wrapping_add(7));
    }
    (finished == count).then_some(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_numbers_are_written_as_each_would_be() {
        let edges = (0..64).flat_map(|bit| [(1_u64 << bit) - 1, 1 << bit]);
        let differences: Vec<u64> = edges.chain(0..).take(1000).collect();
        let (mut numbers, mut sum, mut expected) = (Vec::new(), 0_u64, Vec::new());
        for difference in differences {
            sum = sum.wrapping_add(difference);
            numbers.push(sum);
            write(difference, &mut expected);
        }
        let mut bytes = Vec::new();
        write_differences(numbers.iter().copied(), &mut bytes);
        assert_eq!(bytes, expected);
        assert_eq!(read_differences(&bytes, 1000), Some(numbers));
        assert_eq!(read_differences(&bytes, 999), None);
        assert_eq!(read_differences(&bytes[..bytes.len() - 1], 1000), None);
    }
}
