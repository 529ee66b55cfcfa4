//! Systems of rules, as values. The grader, the searches and the clue game ask one, and name no rule themselves.
//!
//! | File | Job |
//! |---|---|
//! | `value`, `rule`, `form` | A system, its rules and their forms |
//! | `purpose`, `widening` | What a law is good for, and forms for chains of any length |
//! | `file`, `form_text`, `soundness` | Reading one, and proving its rules sound |
//! | `books` | The built-in ones |
//! | `names`, `style` | How a rule's name is read, and how a proof is written |
//! | `by_name` | Rules as the library's requests and answers name them |

pub(crate) mod books;
mod by_name;
mod file;
pub(crate) mod form;
mod form_text;
mod names;
mod purpose;
mod rule;
mod soundness;
mod style;
mod value;
mod widening;

pub use self::by_name::{Rule, Rules};
pub(crate) use self::{
    form::{Cites, Condition, Form},
    names::{connective, gist},
    purpose::Purpose,
    rule::{CHAINS, Definition, Kind, RuleId, RuleSet},
    style::{Layout, Style, latex_sign},
    value::System,
};

impl Form {
    /// A form that the code has written down, to ask a system for.
    pub fn sample(text: &str) -> Self {
        let source = crate::input::Source::new(text);
        form_text::read(&source, text, false).expect("a sample is well written").0
    }
}
