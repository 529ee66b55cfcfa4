//! What answers are held to, and the grade of each.

use std::sync::Arc;

use super::{Answer, Flaw, Kind, Mistake, Model, Reading, Request};
use crate::{
    Budget, Diagnostic, Error, Id, Rules,
    document::{self, Expect, Options},
    error::Halt,
    formula::{Argument, pool::Lens},
    input::{Mention, advice, clean},
    interpretation::{self, Question},
    notation::Constants,
    proof::{
        System, Toolkit,
        grade::{self, Fault, Standard, assigned},
        read::{self, Countermodel, Submission, Written, sheet},
        system::{Purpose, RuleSet, books::BOOKS},
    },
};

/// The part of the input that an error in `against` names.
pub(crate) const AGAINST: &str = "the argument that was set";

/// The system, the rules and the exercises of a request, which are read once for all its answers.
pub(crate) struct Marking {
    system: Arc<System>,
    rules: RuleSet,
    /// What the system forgives, of the laws that are not forbidden.
    lens: Lens,
    exercises: Vec<Argument>,
    /// Each exercise's title, if there are several.
    pub titles: Vec<String>,
    constants: Option<Constants>,
}

/// An answer as it was read.
pub(crate) struct Task {
    /// The index of its exercise, if one was set and it is known which.
    pub exercise: Option<usize>,
    /// None if it is missing.
    submission: Option<Result<Submission, Diagnostic>>,
}

impl Marking {
    pub fn new(request: &Request, budget: &Budget) -> Result<Self, Error> {
        let budget = budget.within_seconds(request.timeout);
        let system = match &request.system {
            Some(text) => System::chosen(text, &budget)?,
            None => Arc::clone(System::mixed()),
        };
        let rules = Rules::allowed(&system, request.rules.as_ref(), request.without.as_ref())?;
        let kept = Rules::allowed(&system, None, request.without.as_ref())?;
        let toolkit = Toolkit::new(&system, system.usable(false));
        let is_kept = |purpose| toolkit.law(purpose).is_none_or(|law| kept.contains(law));
        let lens = Lens {
            order: system.forgives.order && is_kept(Purpose::Order),
            grouping: system.forgives.grouping && is_kept(Purpose::Grouping),
            negation: system.forgives.negation && is_kept(Purpose::DoubleNegation),
        };
        let constants = request.notation.constants.clone();
        let options = Options::first_order(Expect::Argument, constants.as_ref());
        let read = |text| interpretation::argument(text?, &Question::Verdict, &options, &budget);
        let texts = request.against.iter().flat_map(|text| document::sheet(text, &options));
        let exercises: Vec<Argument> =
            texts.map(read).collect::<Result<_, Error>>().map_err(|error| error.within(AGAINST))?;
        let title = |(number, own): (usize, &Argument)| {
            own.title.clone().unwrap_or_else(|| format!("Exercise {number}"))
        };
        let titles = (1..).zip(&exercises).map(title).filter(|_| exercises.len() > 1).collect();
        Ok(Self { system, rules, lens, exercises, titles, constants })
    }

    /// The answers of a text. With a sheet, there is at least one for each exercise, in their order.
    pub fn tasks(&self, text: &str) -> Vec<Task> {
        let read = |text: &str, exercise: Option<usize>| {
            let vocabulary = exercise.map(|own| &self.exercises[own].vocabulary);
            let submissions =
                read::submissions(text, self.constants.as_ref(), vocabulary, &self.system);
            submissions
                .into_iter()
                .map(|submission| Task { exercise, submission: Some(submission) })
                .collect::<Vec<_>>()
        };
        if self.titles.is_empty() {
            return read(text, self.exercises.len().checked_sub(1));
        }
        let mut tasks = Vec::new();
        for sheet::Section { exercise, text } in sheet::sections(&clean(text), &self.titles) {
            match exercise {
                Ok(Some(_)) if text.trim().is_empty() => {}
                Ok(exercise @ Some(_)) => tasks.extend(read(&text, exercise)),
                Ok(None) => tasks.extend(
                    read::unheaded_answer(&text)
                        .map(|error| Task { exercise: None, submission: Some(Err(error)) }),
                ),
                Err(error) => tasks.push(Task { exercise: None, submission: Some(Err(error)) }),
            }
        }
        let is_missing =
            |exercise: &usize| tasks.iter().all(|task| task.exercise != Some(*exercise));
        let missing: Vec<usize> = (0..self.titles.len()).filter(is_missing).collect();
        tasks.extend(missing.into_iter().map(|own| Task { exercise: Some(own), submission: None }));
        tasks.sort_by_key(|task| task.exercise);
        tasks
    }

    pub fn grade(&self, task: Task, request: &Request, budget: &Budget) -> Result<Answer, Error> {
        let budget = budget.within_seconds(request.timeout);
        let (set, title) = (
            task.exercise.map(|own| &self.exercises[own]),
            task.exercise.and_then(|own| self.titles.get(own)),
        );
        let named = |error: Diagnostic| match title {
            Some(title) => error
                .within(title)
                .for_item(Some(Id::new(&serde_json::Value::from(&**title).to_string()))),
            None => error,
        };
        let faults = |objections: Result<Vec<String>, Halt>| {
            Ok(objections?
                .into_iter()
                .map(|message| Fault::new(1, Mistake::NoCounterexample, message))
                .collect())
        };
        let mut answer = match (task.submission.transpose().map_err(named)?, set) {
            (Some(Submission::Proof(written)), _) => self.proof(&written, set, request, &budget)?,
            (_, None) => return Err(Error::Internal("an answer was read for no argument")),
            (Some(Submission::Counterexample(values)), Some(set)) => {
                let named = values
                    .iter()
                    .map(|&(atom, value)| (set.vocabulary.name(atom).to_owned(), value));
                let faults = faults(assigned::objections(&values, set, &budget));
                Answer {
                    counterexample: Some(named.collect()),
                    ..answer(faults, Kind::Counterexample, set)?
                }
            }
            (Some(Submission::Countermodel(model)), Some(set)) => {
                let faults = faults(assigned::objections_to_model(
                    model.as_ref().map(|own| &own.structure),
                    set,
                    &budget,
                ));
                let model = model.ok().map(|Countermodel { structure, elements }| {
                    // Its sentences would call the elements by their numbers.
                    Model {
                        elements,
                        sentences: Vec::new(),
                        ..Model::of(&structure, &set.vocabulary)
                    }
                    .into()
                });
                Answer { model, ..answer(faults, Kind::Counterexample, set)? }
            }
            (None, Some(set)) => {
                let fault = Fault::new(
                    1,
                    Mistake::Missing,
                    "no answer has this exercise's title or number above it",
                );
                answer(Ok(vec![fault]), Kind::Missing, set)?
            }
        };
        if title.is_some() {
            (answer.exercise, answer.reading.title) = (title.cloned(), title.cloned());
        }
        Ok(answer)
    }

    fn proof(
        &self,
        written: &Written,
        set: Option<&Argument>,
        request: &Request,
        budget: &Budget,
    ) -> Result<Answer, Error> {
        let Written { proved, lines, is_chain, stated } = written;
        let is_about_form = !request.strict
            && self.lens != Lens::STRICT
            && set.is_some_and(assigned::is_about_form);
        let lens =
            |forgiven: Lens| if request.strict || is_about_form { Lens::STRICT } else { forgiven };
        let standard = Standard {
            system: &self.system,
            lens: lens(self.lens),
            rules: self.rules,
            is_chain: *is_chain,
        };
        let faults =
            grade::faults(lines, &proved.vocabulary, standard, budget).map(|mut faults| {
                if let Some(set) = set.or(stated.as_ref()) {
                    faults.extend(assigned::departures(lines, set, &proved.vocabulary, standard));
                    faults.sort_by_key(|fault| fault.line);
                }
                faults
            });
        let kind = if *is_chain { Kind::Chain } else { Kind::Proof };
        let mut answer =
            Answer { length: lines.len() - proved.premises.len(), ..answer(faults, kind, proved)? };
        for flaw in &mut answer.errors {
            flaw.text_line =
                lines.iter().find(|line| line.number == flaw.line).and_then(|line| line.place);
        }
        answer.reading.notes.extend(is_about_form.then(|| {
            advice![
                "the exercise is about order or double negations, so it was graded as under ",
                Mention::Switch("strict")
            ]
        }));
        if request.system.is_none() && answer.correct == Some(true) {
            let fits = BOOKS.iter().map(|book| {
                let system = (book.get)();
                let standard = Standard {
                    system,
                    lens: lens(system.forgives),
                    rules: system.all().collect(),
                    ..standard
                };
                Ok(grade::passes(lines, &proved.vocabulary, standard, budget)?
                    .then(|| book.name.to_owned()))
            });
            answer.fits = Halt::settle(fits.filter_map(Result::transpose).collect())?.ok();
        }
        Ok(answer)
    }
}

fn answer(
    faults: Result<Vec<Fault>, Halt>,
    kind: Kind,
    argument: &Argument,
) -> Result<Answer, Error> {
    let faults = Halt::settle(faults)?;
    let flaw = |Fault { line, mistake, message, counterexample, model, fallacy, rule }| Flaw {
        text_line: None,
        line,
        message,
        kind: mistake,
        counterexample: counterexample.map(|values| *values),
        model: model.map(|model| *model),
        fallacy,
        rule,
    };
    Ok(Answer {
        correct: faults.as_ref().ok().map(Vec::is_empty),
        kind,
        reason: faults.as_ref().err().copied(),
        errors: faults.unwrap_or_default().into_iter().map(flaw).collect(),
        length: 0,
        counterexample: None,
        model: None,
        fits: None,
        exercise: None,
        reading: Reading::of(argument),
    })
}
