//! Bytes to text.

use std::io::Read;

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops a byte-order mark, and turns the UTF-16 that one announces into UTF-8. Other bytes pass unchanged.
pub(crate) fn transcoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// Reads the bytes that are not UTF-8 as Windows-1252.
///
/// A statistical detector will not do: chardetng takes `¬A v ¬B` for Big5, and so each negation for a new atom.
pub(super) fn with_windows_1252(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}
