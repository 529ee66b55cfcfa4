//! The forms of the personal pronouns.

/// Which form of a verb a subject takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::english) enum Agreement {
    Singular,
    Plural,
    Speaker,
}

/// Each form has its words with spaces between them, and may have none.
pub(in crate::english) struct Person {
    pub subject: &'static str,
    pub object: &'static str,
    /// Before a noun.
    pub possessive: &'static str,
    /// With no noun, if that is another word.
    pub independent: &'static str,
    pub reflexive: &'static str,
    pub agreement: Agreement,
}

impl Person {
    /// The subject's form, as it is written.
    pub fn written(&self) -> &'static str {
        if self.subject == "i" { "I" } else { self.subject }
    }
}

const fn person(
    [subject, object, possessive, independent, reflexive]: [&'static str; 5],
    agreement: Agreement,
) -> Person {
    Person { subject, object, possessive, independent, reflexive, agreement }
}

pub(in crate::english) const PERSONS: [Person; 7] = [
    person(["i", "me", "my", "mine", "myself"], Agreement::Speaker),
    person(["you", "you", "your", "yours", "yourself yourselves"], Agreement::Plural),
    person(["he", "him", "his", "", "himself"], Agreement::Singular),
    person(["she", "her", "her", "hers", "herself"], Agreement::Singular),
    person(["it", "it", "its", "", "itself"], Agreement::Singular),
    person(["we", "us", "our", "ours", "ourselves"], Agreement::Plural),
    person(["they", "them", "their", "theirs", "themselves themself"], Agreement::Plural),
];

/// The person of which a word in small letters is a form.
pub(in crate::english) fn person_of(word: &str) -> Option<&'static Person> {
    PERSONS.iter().find(|person| {
        let forms = [
            person.subject,
            person.object,
            person.possessive,
            person.independent,
            person.reflexive,
        ];
        forms.into_iter().flat_map(str::split_whitespace).any(|form| form == word)
    })
}

/// Whether it is such as "me", and not such as "you".
pub(in crate::english) fn is_object_only(word: &str) -> bool {
    PERSONS.iter().any(|person| person.object == word && person.subject != word)
}
