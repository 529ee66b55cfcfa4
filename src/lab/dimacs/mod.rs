//! DIMACS files.

mod file;
mod read;

pub(crate) use self::{
    file::{Dimacs, projection},
    read::Truncation,
};
