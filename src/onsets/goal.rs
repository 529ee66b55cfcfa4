//! The goals that number cubes can make.

use itertools::Itertools;
use serde::Serialize;

/// A grouping of number cubes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::Goal))]
#[non_exhaustive]
pub struct Goal {
    /// The grouping, such as `2 * (1 + 3)`.
    pub expression: String,
    /// How many cards it asks for.
    pub value: usize,
}

/// A way to join the number cubes `a`, `b` and `c`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form {
    pattern: &'static str,
    value: fn([usize; 3]) -> usize,
    /// Of the orders of the cubes that only swap operands, the one to show.
    is_in_order: fn([usize; 3]) -> bool,
}

impl Form {
    pub const ALL: &'static [Self] = &[
        Self { pattern: "a", value: |[a, ..]| a, is_in_order: |_| true },
        Self { pattern: "a + b", value: |[a, b, _]| a + b, is_in_order: |[a, b, _]| a <= b },
        Self { pattern: "a + b + c", value: |[a, b, c]| a + b + c, is_in_order: |n| n.is_sorted() },
        Self { pattern: "a * b", value: |[a, b, _]| a * b, is_in_order: |[a, b, _]| a <= b },
        Self { pattern: "a * b * c", value: |[a, b, c]| a * b * c, is_in_order: |n| n.is_sorted() },
        Self {
            pattern: "a * b + c",
            value: |[a, b, c]| a * b + c,
            is_in_order: |[a, b, _]| a <= b,
        },
        Self {
            pattern: "a * (b + c)",
            value: |[a, b, c]| a * (b + c),
            is_in_order: |[_, b, c]| b <= c,
        },
    ];

    pub const SUMS: &'static [Self] = Self::ALL.split_at(3).0;
}

/// Every different grouping of some of the `numbers`, by value.
pub(crate) fn groupings(numbers: &[usize], forms: &[Form]) -> Vec<Goal> {
    let mut goals = Vec::new();
    for form in forms {
        let length = form.pattern.matches(['a', 'b', 'c']).count();
        for mut chosen in numbers.iter().copied().permutations(length) {
            chosen.resize(3, 0);
            let cubes = [chosen[0], chosen[1], chosen[2]];
            let fill = |text: String, (letter, cube): (char, usize)| {
                text.replace(letter, &cube.to_string())
            };
            let expression = ('a'..).zip(cubes).fold(form.pattern.into(), fill);
            let goal = Goal { expression, value: (form.value)(cubes) };
            if (form.is_in_order)(cubes) && !goals.contains(&goal) {
                goals.push(goal);
            }
        }
    }
    goals.sort_by_key(|goal| (goal.value, goal.expression.len()));
    goals
}
