//! Functions of arrays that keep to the limits, in place of Rhai's own.
//!
//! Rhai's `pad` overflows in reckoning the size, and leaves the keys of maps out of it. Its `sort` and
//! `dedup` carry on after their comparison has failed, be it for passing a limit.

use std::{mem, sync::Arc};

use rhai::{Array, Dynamic, Engine, FnPtr, FuncRegistration, NativeCallContext};

use super::sandbox::{Fallible, Monitor};

type Context<'a> = NativeCallContext<'a>;

pub(super) fn register(engine: &mut Engine, monitor: &Arc<Monitor>) {
    let changing = |name| FuncRegistration::new(name).with_purity(false);
    let monitor = monitor.clone();
    changing("pad").register_into_engine(
        engine,
        move |context: Context<'_>, array: &mut Array, length: i64, item: Dynamic| {
            pad(context.engine(), &monitor, array, length, &item)
        },
    );
    for (name, change) in [("sort", sort as Change), ("sort_by", sort), ("dedup", dedup)] {
        changing(name).register_into_engine(
            engine,
            move |context: Context<'_>, array: &mut Array, by: FnPtr| change(&context, array, &by),
        );
        changing(name).register_into_engine(
            engine,
            move |context: Context<'_>, array: &mut Array, by: &str| {
                change(&context, array, &FnPtr::new(by)?)
            },
        );
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |context: Context<'_>, mut array: Array, by: FnPtr| {
            sort(&context, &mut array, &by).map(|()| array)
        });
    }
}

type Change = fn(&Context<'_>, &mut Array, &FnPtr) -> Fallible<()>;

fn pad(
    engine: &Engine,
    monitor: &Monitor,
    array: &mut Array,
    length: i64,
    item: &Dynamic,
) -> Fallible<()> {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(array.len());
    for added in 1..=missing {
        if let Some(limit) = monitor.limit() {
            return limit.fail();
        }
        array.push(item.clone());
        // Measuring goes through the whole array, so it waits until twice as much has been added.
        if added.is_power_of_two() {
            let whole = Dynamic::from_array(mem::take(array));
            engine.ensure_data_size_within_limits(&whole)?;
            *array = whole.into_array()?;
        }
    }
    Ok(())
}

/// Binary insertion, which is stable. The standard sort cannot be stopped, and may panic if the comparison
/// is no order.
fn sort(context: &Context<'_>, array: &mut Array, by: &FnPtr) -> Fallible<()> {
    for next in 1..array.len() {
        let (mut low, mut high) = (0, next);
        while low < high {
            let middle = low.midpoint(high);
            let order = by.call_raw(context, None, [array[next].clone(), array[middle].clone()])?;
            let Ok(is_before) = order.as_int().map(|sign| sign < 0).or(order.as_bool()) else {
                return Err("a comparison must give a whole number, true or false".into());
            };
            if is_before {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        array[low..=next].rotate_right(1);
    }
    Ok(())
}

fn dedup(context: &Context<'_>, array: &mut Array, by: &FnPtr) -> Fallible<()> {
    let mut kept = Array::new();
    for item in array.iter() {
        let is_repeated = match kept.last() {
            Some(last) => {
                by.call_raw(context, None, [last.clone(), item.clone()])?.as_bool() == Ok(true)
            }
            None => false,
        };
        if !is_repeated {
            kept.push(item.clone());
        }
    }
    *array = kept;
    Ok(())
}
