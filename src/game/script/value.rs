//! A script's values as bytes. Equal values get equal bytes, which unlike the values can be ordered.

use rhai::{Array, Dynamic, Map};

use crate::game::Position;

/// Bytes in a position.
const BYTES: usize = 16 << 10;

/// Levels of arrays and maps inside one another.
const DEPTH: usize = 32;

// Each value starts with one of these, unless it is a small integer, which is a lower byte alone.
const NOTHING: u8 = 0xf0;
const FALSE: u8 = 0xf1;
const TRUE: u8 = 0xf2;
const INTEGER: u8 = 0xf3;
const CHARACTER: u8 = 0xf4;
const STRING: u8 = 0xf5;
const ARRAY: u8 = 0xf6;
const MAP: u8 = 0xf7;
/// Ends a string, an array or a map. It is no part of UTF-8.
const END: u8 = 0xff;

/// What is added to a small integer.
const BIAS: i64 = 16;

/// The bytes of a position, or what it is that makes it none.
pub(super) fn encode(value: &Dynamic) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    write(value, 0, &mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

fn write(value: &Dynamic, depth: usize, bytes: &mut Vec<u8>) -> Result<(), String> {
    if depth > DEPTH {
        return Err(format!("a position that is nested past the limit of {DEPTH} levels"));
    }
    let write_text = |text: &str, bytes: &mut Vec<u8>| bytes.extend(text.bytes().chain([END]));
    if let Ok(integer) = value.as_int() {
        if let Some(small) =
            u8::try_from(integer.saturating_add(BIAS)).ok().filter(|&small| small < NOTHING)
        {
            bytes.push(small);
        } else {
            bytes.push(INTEGER);
            integer.write(bytes);
        }
    } else if let Ok(flag) = value.as_bool() {
        bytes.push(if flag { TRUE } else { FALSE });
    } else if let Ok(character) = value.as_char() {
        bytes.push(CHARACTER);
        write_text(character.encode_utf8(&mut [0; 4]), bytes);
    } else if let Ok(text) = value.as_immutable_string_ref() {
        bytes.push(STRING);
        write_text(&text, bytes);
    } else if let Ok(items) = value.as_array_ref() {
        bytes.push(ARRAY);
        items.iter().try_for_each(|item| write(item, depth + 1, bytes))?;
        bytes.push(END);
    } else if let Ok(map) = value.as_map_ref() {
        bytes.push(MAP);
        // A map's keys come in order.
        for (key, item) in map.iter() {
            bytes.push(STRING);
            write_text(key, bytes);
            write(item, depth + 1, bytes)?;
        }
        bytes.push(END);
    } else if value.is_unit() {
        bytes.push(NOTHING);
    } else {
        return Err(format!("a position that holds {}", kind(value)));
    }
    if bytes.len() > BYTES {
        return Err(format!("a position that is larger than the limit of {} KiB", BYTES >> 10));
    }
    Ok(())
}

pub(super) fn decode(mut bytes: &[u8]) -> Dynamic {
    read(&mut bytes, 0).unwrap_or_default()
}

fn read(bytes: &mut &[u8], depth: usize) -> Option<Dynamic> {
    fn text<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
        let (text, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == END)?);
        *bytes = &rest[1..];
        str::from_utf8(text).ok()
    }
    let ends = |bytes: &mut &[u8]| bytes.strip_prefix(&[END]).map(|rest| *bytes = rest).is_some();
    Some(match u8::read(bytes).filter(|_| depth <= DEPTH)? {
        NOTHING => Dynamic::UNIT,
        tag @ (FALSE | TRUE) => (tag == TRUE).into(),
        INTEGER => i64::read(bytes)?.into(),
        CHARACTER => text(bytes)?.chars().next()?.into(),
        STRING => text(bytes)?.into(),
        ARRAY => {
            let mut items = Array::new();
            while !ends(bytes) {
                items.push(read(bytes, depth + 1)?);
            }
            items.into()
        }
        MAP => {
            let mut map = Map::new();
            while bytes.first() == Some(&STRING) {
                *bytes = &bytes[1..];
                map.insert(text(bytes)?.into(), read(bytes, depth + 1)?);
            }
            ends(bytes).then_some(map)?.into()
        }
        small => (i64::from(small) - BIAS).into(),
    })
}

/// What a value is, for a message.
pub(super) fn kind(value: &Dynamic) -> String {
    match value.type_name() {
        "()" => "nothing".into(),
        "i64" | "bool" => format!("`{value}`"),
        "string" | "char" => {
            format!("the text {}", crate::input::prose::quoted(&value.to_string()))
        }
        "f64" => "a number with a fraction".into(),
        "array" => "an array".into(),
        "Fn" => "a function".into(),
        other if other.contains("StepRange") => "a range with a step".into(),
        other => format!("a {other}"),
    }
}
