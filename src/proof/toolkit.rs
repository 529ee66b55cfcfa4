//! Which of the rules that are allowed does each job that a search needs done. A rule is known by its form.

use std::sync::LazyLock;

use super::system::{Cites, Condition, Form, Purpose, RuleId, RuleSet, System};
use crate::formula::{
    Head,
    pool::{FormulaId, Pool},
};

macro_rules! jobs {
    ($($job:ident $form:literal,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Job {
            $(#[doc = concat!("`", $form, "`")] $job),*
        }

        const FORMS: &[&str] = &[$($form),*];
    };
}

jobs! {
    Repeat "p |- p",
    Tollens "p -> q, ~q |- ~p",
    Join "p, q |- p & q",
    TakeLeft "p & q |- p",
    TakeRight "p & q |- q",
    AddRight "p |- p | q",
    AddLeft "q |- p | q",
    DropLeft "p | q, ~p |- q",
    DropRight "p | q, ~q |- p",
    Chain "p -> q, q -> r |- p -> r",
    CasesByConditionals "p | q, p -> r, q -> r |- r",
    CasesBySubproofs "p | q, [p ... r], [q ... r] |- r",
    Conditional "[p ... q] |- p -> q",
    Biconditional "[p ... q], [q ... p] |- p <-> q",
    Clash "~p, p |- false",
    Explosion "false |- p",
    DenyByFalse "[p ... false] |- ~p",
    DenyByPair "[p ... q & ~q] |- ~p",
    DenyBySwappedPair "[p ... ~q & q] |- ~p",
    DenyByTwoLines "[p ... q, ~q] |- ~p",
    AffirmByTwoLines "[~p ... q, ~q] |- p",
    AffirmByFalse "[~p ... false] |- p",
    AffirmByPair "[~p ... q & ~q] |- p",
    AffirmBySwappedPair "[~p ... ~q & q] |- p",
    Undeny "~~p |- p",
    Generalize "A(c) |- forall x. A(x) where c is arbitrary",
    NameBySubproof "exists x. A(x), [A(c) ... p] |- p where c is arbitrary",
    NameByLine "exists x. A(x) |- A(c) where c is new",
    DropFalse "p | false == p",
    DropTwin "p | p == p",
    Complement "p & ~p == false",
    Absorb "p | (p & q) == p",
}

/// How a line is a contradiction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Absurdity {
    False,
    /// `q & ~q`
    Pair,
    /// `~q & q`
    SwappedPair,
}

impl Absurdity {
    pub fn of(pool: &Pool, formula: FormulaId) -> Option<Self> {
        match *pool.split(formula, Head::AND) {
            [left, right] if pool.negation(left) == Some(right) => Some(Self::Pair),
            [left, right] if pool.negation(right) == Some(left) => Some(Self::SwappedPair),
            _ => (pool.head(formula) == Head::Constant(false)).then_some(Self::False),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Toolkit<'s> {
    pub system: &'s System,
    pub rules: RuleSet,
    jobs: [Option<RuleId>; FORMS.len()],
    /// By purpose, the first law that has it.
    laws: [Option<RuleId>; Purpose::Other as usize + 1],
}

impl<'s> Toolkit<'s> {
    pub fn new(system: &'s System, rules: RuleSet) -> Self {
        static SAMPLES: LazyLock<Vec<Form>> =
            LazyLock::new(|| FORMS.iter().map(|text| Form::sample(text)).collect());
        let may_assume = rules.contains(RuleId::ASSUMPTION);
        let jobs = std::array::from_fn(|job| {
            let sample = &SAMPLES[job];
            system
                .having(rules, sample)
                .filter(|_| may_assume || !sample.cites.contains(&Cites::Subproof))
        });
        let mut toolkit = Self { system, rules, jobs, laws: Default::default() };
        // The search ends such a subproof in `q & ~q`, and the layout makes two lines of that.
        for (job, stand_in) in
            [(Job::DenyByPair, Job::DenyByTwoLines), (Job::AffirmByPair, Job::AffirmByTwoLines)]
        {
            toolkit.jobs[job as usize] = toolkit.get(job).or(toolkit.get(stand_in));
        }
        for (law, form) in toolkit.forms().filter(|own| !own.1.is_first_order) {
            if let Some(purpose) = form.purpose {
                toolkit.laws[purpose as usize].get_or_insert(law);
            }
        }
        toolkit
    }

    /// Every rule of the usual system.
    pub fn usual() -> Toolkit<'static> {
        static USUAL: LazyLock<Toolkit<'static>> =
            LazyLock::new(|| Toolkit::new(System::usual(), System::usual().all().collect()));
        *USUAL
    }

    pub fn get(&self, job: Job) -> Option<RuleId> {
        self.jobs[job as usize]
    }

    pub fn has(&self, job: Job) -> bool {
        self.get(job).is_some()
    }

    pub fn law(&self, purpose: Purpose) -> Option<RuleId> {
        self.laws[purpose as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = RuleId> + use<'s> {
        self.system.among(self.rules)
    }

    /// Each form of each rule.
    pub fn forms(&self) -> impl Iterator<Item = (RuleId, &'s Form)> + use<'s> {
        let system = self.system;
        self.iter().flat_map(move |rule| system[rule].forms.iter().map(move |form| (rule, form)))
    }

    /// Whether every valid argument has a proof: it is a built-in system, and no rule is left out.
    pub fn is_complete(&self) -> bool {
        self.system.is_built_in && self.system.usable(false).without(self.rules).is_empty()
    }

    pub fn counting(&self) -> Option<RuleId> {
        self.system.counting().filter(|&rule| self.rules.contains(rule))
    }

    /// The rule that denies an assumption which has led to such a line.
    pub fn denial(&self, end: Absurdity) -> Option<RuleId> {
        self.get([Job::DenyByFalse, Job::DenyByPair, Job::DenyBySwappedPair][end as usize])
    }

    /// The rule that affirms a formula whose denial has led to such a line.
    pub fn affirmation(&self, end: Absurdity) -> Option<RuleId> {
        self.get([Job::AffirmByFalse, Job::AffirmByPair, Job::AffirmBySwappedPair][end as usize])
    }

    pub fn can_refute(&self) -> bool {
        self.has(Job::DenyByFalse) || self.has(Job::DenyByPair)
    }

    /// Whether only `false` will end an indirect proof.
    pub fn refutes_by_false(&self) -> bool {
        self.has(Job::DenyByFalse) && !self.has(Job::DenyByPair)
    }

    /// The rule that takes `~~p` to `p`.
    pub fn undenial(&self) -> Option<RuleId> {
        self.law(Purpose::DoubleNegation).or(self.get(Job::Undeny))
    }

    /// Whether a formula and its negation refute any assumption, be that affirmed or denied.
    pub fn can_argue_indirectly(&self) -> bool {
        let ways = [(Job::Clash, Absurdity::False), (Job::Join, Absurdity::Pair)];
        let way = ways.into_iter().find(|&(job, end)| self.has(job) && self.denial(end).is_some());
        way.is_some_and(|(_, end)| self.affirmation(end).or(self.undenial()).is_some())
    }

    /// Whether anything follows from a formula and its negation.
    pub fn can_explode(&self) -> bool {
        (self.has(Job::Clash) && self.has(Job::Explosion))
            || (self.has(Job::AddRight) && self.has(Job::DropLeft))
    }

    /// Whether such a line will do for the end of an indirect proof.
    pub fn ends_refutation(&self, end: Absurdity) -> bool {
        self.denial(end).is_some() || !self.can_refute()
    }

    /// The lines that it takes to repeat one, if that can be done.
    pub fn repetition(&self) -> Option<usize> {
        if self.has(Job::Repeat) {
            Some(1)
        } else {
            (self.has(Job::Join) && self.has(Job::TakeLeft)).then_some(2)
        }
    }

    /// Whether "all" must be shown for a variable, and not for a name.
    pub fn generalizes_variables(&self) -> bool {
        self.get(Job::Generalize).is_some_and(|rule| {
            self.system[rule].forms.iter().any(|form| form.has_condition(Condition::Variable))
        })
    }
}
