//! Text in blocks of whole lines, so that a collection can be streamed.

use std::io::{self, BufRead, BufReader, Read};

use super::{
    Diagnostic,
    clean::unify_line_endings,
    decode::{check_is_plain, with_windows_1252},
    limits,
};

const READ_BYTES: usize = 256 << 10;

/// Whole lines, each ended by `\n` except perhaps the input's last.
pub(crate) struct Block {
    pub text: String,
    pub first_line: usize,
}

/// Bytes that may be UTF-16 must come through [`transcoded`](super::transcoded).
pub(crate) struct TextReader<R> {
    reader: BufReader<R>,
    /// What has been read, and not handed over yet.
    pending: Vec<u8>,
    next_line: usize,
    ended: bool,
    /// Whether some bytes were not UTF-8. Windows-1252 is a guess, so users are told.
    pub guessed: bool,
}

impl<R: Read> TextReader<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader: BufReader::with_capacity(READ_BYTES, reader),
            pending: Vec::new(),
            next_line: 1,
            ended: false,
            guessed: false,
        }
    }

    /// All of the input, within the limit of size.
    pub fn read_all(&mut self) -> Result<String, Diagnostic> {
        while !self.ended {
            self.fill()?;
        }
        self.take_text(self.pending.len())
    }

    /// The lines that have arrived. It waits for no more input than the first of them needs.
    pub fn next_block(&mut self) -> Result<Option<Block>, Diagnostic> {
        let mut searched = 0;
        let end = loop {
            if self.ended {
                break self.pending.len();
            }
            // A last `\r` may be half of a `\r\n`.
            let complete =
                self.pending.iter().rposition(|&byte| byte != b'\r').map_or(0, |at| at + 1);
            let unsearched = &self.pending[searched..complete];
            if let Some(last) = unsearched.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')) {
                break searched + last + 1;
            }
            searched = complete;
            self.fill()?;
        };
        if end == 0 {
            return Ok(None);
        }
        let text = unify_line_endings(&self.take_text(end)?).into_owned();
        let first_line = self.next_line;
        self.next_line += text.matches('\n').count();
        Ok(Some(Block { text, first_line }))
    }

    fn fill(&mut self) -> Result<(), Diagnostic> {
        match self.reader.fill_buf() {
            Ok(bytes) => {
                let count = bytes.len();
                self.pending.extend_from_slice(bytes);
                self.reader.consume(count);
                self.ended = count == 0;
                limits::check_size(self.pending.len()).map_err(|error| self.end_with(error))
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(()),
            Err(error) => Err(self.end_with(Diagnostic::new(format!("cannot read: {error}")))),
        }
    }

    /// Hands over the first `length` bytes.
    fn take_text(&mut self, length: usize) -> Result<String, Diagnostic> {
        if self.next_line == 1 {
            check_is_plain(&self.pending).map_err(|error| self.end_with(error))?;
        }
        let rest = self.pending.split_off(length);
        let bytes = std::mem::replace(&mut self.pending, rest);

        Ok(String::from_utf8(bytes).unwrap_or_else(|error| {
            self.guessed = true;
            with_windows_1252(error.as_bytes())
        }))
    }

    fn end_with(&mut self, error: Diagnostic) -> Diagnostic {
        self.ended = true;
        self.pending = Vec::new();
        error
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::transcoded;

    /// Hands over one byte at a time, so that every character and line ending is split.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn lines(reader: impl Read) -> Vec<(usize, String)> {
        let mut reader = TextReader::new(transcoded(reader));
        let mut lines = Vec::new();
        while let Some(block) = reader.next_block().unwrap() {
            lines.extend((block.first_line..).zip(block.text.lines().map(String::from)));
        }
        lines
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        let expected = [(1, "pq → 𝑞".into()), (2, String::new()), (3, "¬q".into())];
        for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
            let plain = format!("pq → 𝑞{ending}{ending}¬q");
            let marked = format!("\u{feff}{plain}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [plain.into_bytes(), marked.into_bytes(), little, big] {
                assert_eq!(lines(&bytes[..]), expected, "{bytes:?}");
                assert_eq!(lines(Trickle(&bytes)), expected, "{bytes:?}");
            }
        }
    }

    #[test]
    fn what_is_not_utf8_is_read_as_windows_1252() {
        for text in ["¬p • café", "¬p", "¬A v ¬B, A |- ¬B"] {
            let bytes = encoding_rs::WINDOWS_1252.encode(text).0;
            let mut reader = TextReader::new(transcoded(&bytes[..]));
            assert_eq!(reader.read_all().unwrap(), text);
            assert!(reader.guessed);
        }
    }

    #[test]
    fn a_stray_byte_leaves_the_utf8_around_it_whole() {
        let bytes = [b"caf\xe9: ", "it doesn’t rain, ¬p".as_bytes()].concat();
        let text = TextReader::new(transcoded(&bytes[..])).read_all().unwrap();
        assert_eq!(text, "café: it doesn’t rain, ¬p");
    }

    #[test]
    fn what_is_not_text_is_refused() {
        let (word, pdf) = (&b"PK\x03\x04\x14\0"[..], b"%PDF-1.7\np");
        let (unmarked_utf16, utf32) = (b"p\0\n\0", b"\xff\xfe\0\0p\0\0\0");
        for bytes in [word, pdf, unmarked_utf16, utf32, b"{\\rtf1\\ansi p}"] {
            assert!(TextReader::new(transcoded(bytes)).read_all().is_err(), "{bytes:?}");
            assert!(TextReader::new(transcoded(bytes)).next_block().is_err(), "{bytes:?}");
        }
    }

    #[test]
    fn an_endless_input_is_refused() {
        assert!(TextReader::new(io::repeat(b'p')).read_all().is_err());
        assert!(TextReader::new(io::repeat(b'p')).next_block().is_err());
    }
}
