//! What stands in for `script` in a build without that feature: every script is refused.

use std::sync::Arc;

use super::{
    Progress,
    parameters::{Parameter, Settings},
    table::AnyGame,
    trouble::Trouble,
};
use crate::{Budget, Diagnostic};

pub(crate) const STACK_BYTES: usize = 0;

pub(crate) struct Monitor;

#[allow(clippy::unused_self, reason = "these are the real monitor's signatures")]
impl Monitor {
    pub fn new(_: &Budget, _: &Progress) -> Arc<Self> {
        Arc::new(Self)
    }

    pub fn stop(&self) -> Option<Trouble> {
        None
    }

    pub fn stop_timing(&self) {}

    pub fn printed(&self) -> Vec<String> {
        Vec::new()
    }
}

pub(crate) enum Draft {}

impl Draft {
    pub fn new(_: &str, _: &Arc<Monitor>) -> Result<Self, Diagnostic> {
        Err(Diagnostic::new("this tollens was built without scripts")
            .hint("build it with the feature `scripts`"))
    }

    pub fn text(&self) -> &str {
        match *self {}
    }

    pub fn parameters(&self) -> Vec<Parameter> {
        match *self {}
    }

    pub fn finish(self, _: &Settings) -> Result<Box<dyn AnyGame>, Diagnostic> {
        match self {}
    }
}
