//! The small words of English, and the few others that the grammar must know, by class.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

macro_rules! classes {
    ($($(#[$doc:meta])* $class:ident: $words:literal;)*) => {
        #[derive(Clone, Copy)]
        pub(super) enum Class {
            $($(#[$doc])* $class),*
        }

        const WORDS: &[&str] = &[$($words),*];
    };
}

classes! {
    Article: "a an the";
    Determiner: "a an the this that these those my your his her its our their some every each all no any \
        another either neither most many few several much";
    Preposition: "in on at under over behind beside by near next inside outside from to for with without of \
        into onto above below beneath across along among between during through toward towards upon within \
        about against around off past than as";
    Pronoun: "i you he she it we they there this that someone somebody something everyone everybody \
        everything nobody nothing anyone anybody anything one none";
    PluralSubject: "i you we they people children men women police mice geese sheep fish these those";
    Be: "am is are was were be been being";
    Have: "have has had";
    Do: "do does did";
    Modal: "will would shall can could may might must should ought";
    /// "He may not go" does not deny "he may go".
    WeakModal: "may might should ought";
    /// Words that start a clause inside another.
    Subordinator: "that who whom whose which what where why how whether before after until while because \
        when if";
    /// Verbs that can take a clause as their object.
    Reporting: "say think know believe claim hope fear doubt suspect swear report deny admit insist wish ask \
        wonder tell prove show promise suppose expect realize realise decide agree hear feel";
    /// Verbs after whose "to" a name is a place.
    Moving: "go come fly drive walk run move travel return sail get ride";
    /// Words that add nothing to what is claimed.
    Filler: "also too indeed really certainly actually surely definitely clearly obviously regardless anyway \
        however moreover furthermore nevertheless nonetheless instead therefore";
    /// "She often does not come" does not deny "she often comes".
    Frequency: "always often sometimes usually seldom rarely frequently occasionally probably possibly perhaps \
        only just still already even";
    Vague: "both either neither most many few several much only any anyone anybody anything half exactly at more fewer less one two \
        three four five six seven eight nine ten";
    Quantifier: "neither all every each some no none most many few several any only everyone everybody everything \
        someone somebody something nobody nothing anyone anybody anything";
    /// What two do together, and not each alone.
    Collective: "together married marry friends enemies siblings brothers sisters twins cousins partners \
        neighbors neighbours roommates classmates colleagues rivals related alike similar different equal \
        identical parallel perpendicular congruent equivalent disjoint coprime met meet meets agree agreed \
        disagree disagreed differ collide collided couple pair team same other share shared make makes";
    /// What "it" does or is without standing for anything.
    Ambient: "rain rains rained raining rainy snow snows snowed snowing snowy hail hails hailed hailing pour \
        pours poured pouring freezes freezing thunders sunny cloudy windy foggy stormy cold hot warm cool \
        humid dark late early night day daytime nighttime morning evening noon midnight summer winter spring \
        autumn weekend weekday holiday time monday tuesday wednesday thursday friday saturday sunday";
    Male: "mr mister sir lord king prince duke count man boy father son brother husband uncle waiter butler \
        abe adam alan albert andrew ben bert bill bob brian carl charles dan daniel david ed edward eric \
        frank fred george harry henry ivan jack james jim joe john jose juan kevin leonardo luke mark michael \
        mike paul peter richard robert roger socrates steve thomas tim tom victor william";
    Female: "mrs ms miss madam lady queen princess duchess countess woman girl mother daughter sister wife \
        aunt waitress maid ada alice amy ann anna anne barbara beth betty carol claire cleo diana dorothy \
        elizabeth ellen emily emma eve grace helen irene jane jill julia karen kate laura linda lisa lucy \
        maria mary nancy olivia rachel rose ruth sally sara sarah sophie sue susan";
    Person: "cook chef teacher student doctor nurse lawyer judge suspect witness thief guard captain pilot \
        driver chauffeur steward gardener baker farmer manager boss friend roommate neighbor neighbour child \
        baby president senator professor detective officer defendant victim killer murderer culprit pirate \
        sailor mate engineer player coach author artist singer customer patient candidate clerk owner \
        librarian janitor curator knight knave spy";
    /// Nouns that often open a sentence, and are no names.
    CommonNoun: "things people children men women water money food time rain snow school class work life grass \
        love oxygen fire inflation unemployment demand crime traffic dinner lunch today tomorrow yesterday";
    Abbreviation: "mr mrs ms dr prof st jr sr mt vs etc e.g i.e a.m p.m";
}

/// Words of which one usually holds where the other does not.
const OPPOSITES: &str = "alive dead,open closed,open shut,guilty innocent,true false,even odd,on off,wet dry,\
    win lose,pass fail,succeed fail,remember forget,awake asleep,present absent,right wrong,empty full,\
    rich poor,happy sad,hot cold,early late,clean dirty,sick well,sick healthy,stay leave,stay go,accept reject,\
    rise fall,increase decrease,inside outside,knight knave,married single,cheap expensive,good bad,day night,\
    positive negative,male female,live die,safe dangerous,easy hard,catch miss";

pub(super) fn is(word: &str, class: Class) -> bool {
    static CLASSES: LazyLock<FxHashMap<&str, u32>> = LazyLock::new(|| {
        let mut classes = FxHashMap::default();
        for (bit, words) in WORDS.iter().enumerate() {
            words.split(' ').for_each(|word| *classes.entry(word).or_default() |= 1 << bit);
        }
        classes
    });
    CLASSES.get(word).is_some_and(|classes| classes >> class as u32 & 1 == 1)
}

pub(super) fn is_auxiliary(word: &str) -> bool {
    !["be", "been", "being"].contains(&word)
        && [Class::Be, Class::Have, Class::Do, Class::Modal]
            .into_iter()
            .any(|class| is(word, class))
}

/// Whether the word says little by itself.
pub(crate) fn is_small(word: &str) -> bool {
    is_auxiliary(word)
        || word == "not"
        || [Class::Determiner, Class::Preposition, Class::Pronoun, Class::Be]
            .into_iter()
            .any(|class| is(word, class))
}

pub(super) fn are_opposites(a: &str, b: &str) -> bool {
    let has_prefix = |long: &str, short: &str| {
        short.len() > 3
            && long.strip_suffix(short).is_some_and(|prefix| {
                ["un", "in", "im", "ir", "il", "dis", "non", "non-"].contains(&prefix)
            })
    };
    has_prefix(a, b)
        || has_prefix(b, a)
        || OPPOSITES
            .split(',')
            .filter_map(|pair| pair.split_once(' '))
            .any(|pair| pair == (a, b) || pair == (b, a))
}

/// A noun's singular, if it looks plural.
pub(super) fn singular(noun: &str) -> Option<String> {
    const IRREGULAR: [(&str, &str); 9] = [
        ("people", "person"),
        ("children", "child"),
        ("mice", "mouse"),
        ("geese", "goose"),
        ("feet", "foot"),
        ("teeth", "tooth"),
        ("thieves", "thief"),
        ("wolves", "wolf"),
        ("wives", "wife"),
    ];
    let irregular = IRREGULAR.iter().find(|pair| pair.0 == noun).map(|pair| pair.1.to_owned());
    irregular
        .or_else(|| Some(format!("{}man", noun.strip_suffix("men")?)))
        .or_else(|| without_s(noun).filter(|_| noun.len() < 7 || !noun.ends_with("ics")))
}

/// Every word of which a noun could be the plural.
pub(super) fn singulars(noun: &str) -> impl Iterator<Item = String> {
    const ENDINGS: [(&str, &str); 15] = [
        ("ses", "s"),
        ("zzes", "z"),
        ("ves", "f"),
        ("ves", "fe"),
        ("yses", "ysis"),
        ("eses", "esis"),
        ("ices", "ex"),
        ("ices", "ix"),
        ("i", "us"),
        ("ia", "ium"),
        ("ria", "rion"),
        ("ena", "enon"),
        ("ae", "a"),
        ("xen", "x"),
        ("s", ""),
    ];
    let changed = ENDINGS
        .iter()
        .filter_map(|(plural, singular)| Some(format!("{}{singular}", noun.strip_suffix(plural)?)));
    singular(noun).into_iter().chain(changed).filter(|word| !word.is_empty())
}

/// The word without the ending of a plural, or of a verb after "she".
pub(super) fn without_s(word: &str) -> Option<String> {
    let stem = word
        .strip_suffix('s')
        .filter(|stem| stem.len() > 1 && !stem.ends_with(['s', 'u', 'i', '\'']))?;
    Some(match (stem.strip_suffix("ie"), stem.strip_suffix('e')) {
        (Some(front), _) if front.len() > 1 => format!("{front}y"),
        (_, Some(front))
            if ["ss", "sh", "ch", "x", "zz", "o"].iter().any(|end| front.ends_with(end)) =>
        {
            front.into()
        }
        _ => stem.into(),
    })
}

/// Whether the full stop after a word is its own. `next` is the text that follows.
pub(crate) fn is_abbreviation(word: &str, next: &str) -> bool {
    let lower = word.to_lowercase();
    let is_title = word.starts_with(char::is_uppercase) && !word.contains('.');
    (is(&lower, Class::Abbreviation)
        || word.contains('.') && word.len() <= 5 && !word.contains(char::is_numeric))
        && (is_title || next.starts_with(char::is_lowercase))
}

/// The indefinite article for a word in lower case.
pub(super) fn article(word: &str) -> &'static str {
    if word.starts_with(['a', 'e', 'i', 'o', 'u']) && !word.starts_with("uni") { "an" } else { "a" }
}
