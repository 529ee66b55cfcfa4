//! The encodings that are chosen by name: one of each kind to export or solve with, or several to compare.

use clap::Args;
use serde::{Deserialize, Serialize};

use crate::input::Words;

/// How to encode a problem. What is left out is what tollens itself would choose.
#[derive(Clone, Debug, Default, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(default)]
#[command(next_help_heading = "Encodings")]
#[group(skip)]
#[non_exhaustive]
pub struct Encodings {
    /// The encoding, from `tollens encodings KIND`. For a model's integers: auto, direct, order or log
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    /// For at most one inside it, such as pairwise or ladder, from `tollens encodings amo`
    #[arg(long, value_name = "NAME")]
    pub amo: Option<String>,
    /// For other counts, such as sequential or totalizer, from `tollens encodings card`
    #[arg(long, value_name = "NAME")]
    pub card: Option<String>,
    /// For weighted sums: bdd, generalised-totalizer, sequential-weight or adder
    #[arg(long, value_name = "NAME")]
    pub pb: Option<String>,
}

/// Encodings to compare. Each of the first list is tried with each choice from the others inside it.
#[derive(Clone, Debug, Default, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(default)]
#[group(skip)]
#[non_exhaustive]
pub struct EncodingLists {
    /// The encodings, from `tollens encodings KIND` [default: all]
    #[arg(long, value_name = "A,B", value_delimiter = ',', alias = "encodings")]
    #[serde(deserialize_with = "Words::deserialize_list")]
    #[cfg_attr(feature = "serve", schema(value_type = Words))]
    pub encoding: Vec<String>,
    /// Encodings of at most one to put inside each
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    #[serde(deserialize_with = "Words::deserialize_list")]
    #[cfg_attr(feature = "serve", schema(value_type = Words))]
    pub amo: Vec<String>,
    /// Encodings of other counts to put inside each
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    #[serde(deserialize_with = "Words::deserialize_list")]
    #[cfg_attr(feature = "serve", schema(value_type = Words))]
    pub card: Vec<String>,
    /// Encodings of weighted sums to put inside each
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    #[serde(deserialize_with = "Words::deserialize_list")]
    #[cfg_attr(feature = "serve", schema(value_type = Words))]
    pub pb: Vec<String>,
}

impl From<Encodings> for EncodingLists {
    fn from(Encodings { encoding, amo, card, pb }: Encodings) -> Self {
        let [encoding, amo, card, pb] = [encoding, amo, card, pb].map(Vec::from_iter);
        Self { encoding, amo, card, pb }
    }
}

impl EncodingLists {
    pub(crate) fn is_empty(&self) -> bool {
        [&self.encoding, &self.amo, &self.card, &self.pb].iter().all(|names| names.is_empty())
    }

    /// Each way to take one name for each kind of constraint that has any.
    pub(super) fn insides(&self) -> impl Iterator<Item = [Option<&str>; 3]> {
        let [amo, card, pb] = [&self.amo, &self.card, &self.pb].map(|names| each_or_none(names));
        itertools::iproduct!(amo, card, pb).map(<[_; 3]>::from)
    }
}

pub(super) fn each_or_none(names: &[impl AsRef<str>]) -> Vec<Option<&str>> {
    if names.is_empty() {
        vec![None]
    } else {
        names.iter().map(|name| Some(name.as_ref())).collect()
    }
}
