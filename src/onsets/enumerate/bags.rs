//! The multisets of cubes that can be put together into one formula.
//!
//! That is a matter of counting: there must be one operand more than there are binary cubes.

use crate::onsets::{Cube, bag::Bag};

/// Each such bag from `least` to `most` that has this many relations.
pub(super) fn between(least: Bag, most: Bag, relations: usize) -> Vec<Bag> {
    let mut bags = Vec::new();
    if most.contains(least) {
        // Operators come first, since they fix the number of operands.
        let mut faces: Vec<Cube> = most.faces().collect();
        faces.reverse();
        let wanted = Wanted { operands: 1, relations };
        Walk { least, most, bags: &mut bags }.extend(Bag::default(), &faces, wanted);
    }
    bags
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Wanted {
    operands: usize,
    relations: usize,
}

struct Walk<'a> {
    least: Bag,
    most: Bag,
    bags: &'a mut Vec<Bag>,
}

impl Walk<'_> {
    fn extend(&mut self, mut bag: Bag, faces: &[Cube], wanted: Wanted) {
        let Some((&cube, faces)) = faces.split_first() else {
            self.bags.extend((wanted == Wanted { operands: 0, relations: 0 }).then_some(bag));
            return;
        };
        for count in self.least[cube]..=self.most[cube] {
            bag[cube] = count;
            let count = usize::from(count);
            let operands = (wanted.operands + count * cube.arity()).checked_sub(count);
            let relations = wanted.relations.checked_sub(count * usize::from(cube.is_relation()));
            let (Some(operands), Some(relations)) = (operands, relations) else { break };
            self.extend(bag, faces, Wanted { operands, relations });
        }
    }
}
