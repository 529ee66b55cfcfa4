//! The answer of `check` for an argument with quantifiers, predicates or identity.

use super::{
    Model,
    time::Time,
    verdict::{Answer, Classification, Verdict},
};
use crate::{
    Error, Reason,
    formula::Argument,
    input::Advice,
    validity::first_order::{Decision, Question, minimal},
};

pub(super) fn answer(
    argument: &Argument,
    question: Question<'_>,
    time: &Time,
) -> Result<Answer, Error> {
    let decision = question.decide(time.for_verdict())?;
    let (mut answer, budget) =
        (Answer::new(argument, Verdict::unknown(Reason::Incomplete)), time.for_details());
    let is_lone = argument.premises.is_empty();
    answer.verdict = match decision {
        Decision::Unknown { reason, ruled_out } => {
            Verdict::Unknown { reason, ruled_out: Some(ruled_out) }
        }
        Decision::Refuted(_) if is_lone => {
            answer.classification = Some(Classification::LogicalTruth);
            Verdict::Valid { needed: Some(Vec::new()), consistent: Some(true) }
        }
        Decision::Refuted(core) => {
            let consistent = Question(argument.premises()).decide(&budget.half())?.is_satisfiable();
            let needed = answer.reading.core_numbers(
                minimal::minimal_premises(question, core, &budget)?,
                "the conclusion",
            );
            Verdict::valid(needed, consistent, "logical truth", &mut answer.reading)
        }
        Decision::Model(structure) => {
            if is_lone {
                answer.classify(argument, &budget)?;
            } else {
                answer.reading.notes.extend(
                    minimal::note_on_empty_terms(argument, &structure, &budget)?.map(Advice::from),
                );
            }
            Verdict::countermodel(argument, Some(Model::of(&structure, &argument.vocabulary)))
        }
    };
    Ok(answer)
}
