//! Listing and counting the models of a formula, as far as the limits allow.

use num_bigint::BigUint;
use tollens_encodings::Cnf;

use super::{components::count_models, listing::Listing, model::Model, models::Models};
use crate::{Budget, Reason, error::Halt, input::limits::COUNTED_SOLUTIONS};

/// Up to this many models are counted by listing them, which copes with hard formulas.
const FEW_MODELS: usize = 2_000;

/// Listing costs a pass over the whole formula for each model, so a large one goes over to splitting sooner.
const FEW_VALUES: usize = 4_000_000;

/// What a search found before it ended.
pub(crate) struct Found<T> {
    pub value: T,
    pub complete: bool,
    /// Why it ended early, unless that was a limit on the number of models.
    pub reason: Option<Reason>,
}

impl<T> Found<T> {
    fn new(value: T, complete: Result<bool, Halt>) -> Result<Self, Halt> {
        let complete = Halt::settle(complete)?;
        Ok(Self { value, complete: complete == Ok(true), reason: complete.err() })
    }
}

/// Up to `limit` models that differ in the first `width` variables, each as `decode` checks and reads it.
pub(crate) fn list<T>(
    cnf: &Cnf,
    width: usize,
    limit: usize,
    budget: &Budget,
    decode: impl Fn(&Model) -> Result<T, Halt>,
) -> Result<Found<Vec<T>>, Halt> {
    let mut listing = Listing::new(limit, width);
    let mut search = || {
        let mut models = Models::new(cnf, width, budget)?;
        while let Some(model) = models.next()? {
            if listing.offer(decode(&model)?).is_break() {
                return Ok(false);
            }
        }
        Ok(true)
    };
    let complete = search();
    Found::new(listing.items, complete)
}

/// How many models of a satisfiable formula differ in the first `width` variables, or a lower bound.
///
/// If those variables `determine_the_rest`, a formula with many models is split into components.
pub(crate) fn count(
    cnf: &Cnf,
    width: usize,
    determine_the_rest: bool,
    budget: &Budget,
    check: impl Fn(&Model) -> Result<(), Halt>,
) -> Result<Found<BigUint>, Halt> {
    let few = (FEW_VALUES / cnf.var_count().max(1)).clamp(1, FEW_MODELS) as u64;
    let mut count = BigUint::from(1u8);
    let mut search = || {
        let mut models = Models::new(cnf, width, budget)?;
        for listed in 1..=COUNTED_SOLUTIONS {
            let Some(model) = models.next()? else { return Ok(true) };
            check(&model)?;
            count = listed.into();
            if listed == few && determine_the_rest {
                match count_models(cnf, width, budget) {
                    Ok(all) if all < count => {
                        return Err(Halt::Fault("fewer models were counted than listed"));
                    }
                    Ok(all) => {
                        count = all;
                        return Ok(true);
                    }
                    // Listing may still get there.
                    Err(Reason::Memory) => {}
                    Err(reason) => return Err(reason.into()),
                }
            }
        }
        Ok(false)
    };
    let complete = search();
    Found::new(count, complete)
}
