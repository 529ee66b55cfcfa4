//! A sentence as words, with contractions written out.

use std::rc::Rc;

use super::lexicon::{self, Class};
use crate::{formula::Head, input::Span};

/// What a word does for the logic of its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    If,
    Then,
    OnlyIf,
    Iff,
    Unless,
    Implies,
    Otherwise,
    And,
    But,
    Or,
    Nor,
    Both,
    Either,
    Neither,
    ButNotBoth,
    /// It makes a conditional hold both ways.
    NotOtherwise,
    /// It adds nothing to "or".
    OrBoth,
    /// "It is not the case that".
    Denial,
    /// "Although" and "since", which assert both of their clauses.
    Although,
    /// What no truth table can express.
    Unsupported,
    Comma,
    Semicolon,
    Colon,
    Open,
    Close,
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub text: Rc<str>,
    pub lower: Rc<str>,
    pub span: Span,
    pub role: Option<Role>,
    /// What it stands for, if it is a whole bracketed sentence.
    pub group: Option<Rc<Tree>>,
}

impl Word {
    /// A word that the text does not have.
    pub fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            lower: text.to_lowercase().into(),
            span: Span::default(),
            role: None,
            group: None,
        }
    }

    pub fn respelled(&self, text: &str) -> Self {
        Self { span: self.span, ..Self::new(text) }
    }

    pub fn is(&self, class: Class) -> bool {
        // The capital in "Will", "May" and "plan A" makes a name.
        let is_name =
            self.is_capitalised() && (lexicon::is(&self.lower, Class::Modal) || &*self.text == "A");
        !is_name && lexicon::is(&self.lower, class)
    }

    pub fn is_auxiliary(&self) -> bool {
        lexicon::is_auxiliary(&self.lower) && !self.is_capitalised()
    }

    pub fn among(&self, words: &[&str]) -> bool {
        words.contains(&&*self.lower)
    }

    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    pub fn is_name(&self) -> bool {
        self.is_capitalised() && &*self.text != "I"
    }

    pub fn has(&self, roles: &[Role]) -> bool {
        self.role.is_some_and(|role| roles.contains(&role))
    }
}

/// A sentence's logical form. A word can stand for a whole one, and its clauses are words.
#[derive(Clone, Debug)]
pub(super) enum Tree {
    /// The wordings that a clause may have once what it shares with others is filled in, the likeliest
    /// first. One that the argument has elsewhere is taken.
    Clause(Vec<Vec<Word>>),
    Node(Head, Vec<Tree>),
    /// A conditional whose consequent is said first.
    Backwards(Box<[Tree; 2]>),
}

pub(super) fn text(words: &[Word]) -> String {
    let mut text = String::new();
    for (at, word) in words.iter().enumerate() {
        let joins = at == 0
            || word.among(&[",", ";", ":", ")"])
            || words[at - 1].among(&["("])
            || (&*word.text == "not" && &*words[at - 1].text == "can");
        text.extend([if joins { "" } else { " " }, &word.text]);
    }
    text
}
