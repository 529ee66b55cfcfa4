//! The forms of the personal pronouns.

/// Each field has its words with spaces between them, and may have none.
pub(in crate::english) struct Person {
    pub subject: &'static str,
    pub object: &'static str,
    /// Before a noun.
    pub possessive: &'static str,
    /// With no noun, if that is another word.
    pub independent: &'static str,
    pub reflexive: &'static str,
}

impl Person {
    /// The subject's form, as it is written.
    pub fn written(&self) -> &'static str {
        if self.subject == "i" { "I" } else { self.subject }
    }
}

const fn person(
    [subject, object, possessive, independent, reflexive]: [&'static str; 5],
) -> Person {
    Person { subject, object, possessive, independent, reflexive }
}

pub(in crate::english) const PERSONS: [Person; 7] = [
    person(["i", "me", "my", "mine", "myself"]),
    person(["you", "you", "your", "yours", "yourself yourselves"]),
    person(["he", "him", "his", "", "himself"]),
    person(["she", "her", "her", "hers", "herself"]),
    person(["it", "it", "its", "", "itself"]),
    person(["we", "us", "our", "ours", "ourselves"]),
    person(["they", "them", "their", "theirs", "themselves themself"]),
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
