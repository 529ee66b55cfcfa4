//! Bytes to text.

use std::io::Read;

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Diagnostic;

/// Drops a byte-order mark, and turns the UTF-16 that one announces into UTF-8. Other bytes pass unchanged.
pub(crate) fn transcoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// Reads the bytes that are not UTF-8 as Windows-1252.
///
/// The rest stays UTF-8, or one pasted byte would garble each "doesn’t" and lose its negation. A statistical
/// detector will not do: chardetng takes `¬A v ¬B` for Big5, and so each negation for a new atom.
pub(super) fn with_windows_1252(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

/// Refuses a file that is not plain text, by its start.
pub(super) fn check_is_plain(start: &[u8]) -> Result<(), Diagnostic> {
    let problem = if content_inspector::inspect(start).is_binary() {
        "this is not text: it is a binary file such as a Word document or a PDF, or has a NUL character"
    } else if start.starts_with(br"{\rtf") {
        // TextEdit saves this by default, and its markup would be read as words of the argument.
        "this file is rich text (RTF)"
    } else {
        return Ok(());
    };
    Err(Diagnostic::new(problem).hint("save it as plain text, in UTF-8"))
}
