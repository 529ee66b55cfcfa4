//! Verbs and their forms.

use std::sync::OnceLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::noun::without_s;

/// The plain form, the past, and the participle if it differs from the past.
const IRREGULAR: &str = "arise arose arisen,awake awoke awoken,bear bore borne,beat beat beaten,become became become,\
    begin began begun,bend bent,bet bet,bid bid,bind bound,bite bit bitten,bleed bled,blow blew blown,\
    break broke broken,breed bred,bring brought,build built,burst burst,buy bought,cast cast,catch caught,\
    choose chose chosen,cling clung,come came come,cost cost,creep crept,cut cut,deal dealt,dig dug,do did done,\
    draw drew drawn,drink drank drunk,drive drove driven,eat ate eaten,fall fell fallen,feed fed,feel felt,\
    fight fought,find found,flee fled,fling flung,fly flew flown,forbid forbade forbidden,forget forgot forgotten,\
    forgive forgave forgiven,freeze froze frozen,get got gotten,give gave given,go went gone,grow grew grown,\
    hang hung,have had,hear heard,hide hid hidden,hit hit,hold held,hurt hurt,keep kept,kneel knelt,\
    know knew known,lay laid,lead led,leave left,lend lent,let let,light lit,lose lost,make made,mean meant,\
    meet met,mislead misled,mistake mistook mistaken,overcome overcame overcome,overhear overheard,\
    oversleep overslept,overtake overtook overtaken,pay paid,put put,quit quit,read read,ride rode ridden,\
    ring rang rung,rise rose risen,run ran run,say said,see saw seen,seek sought,sell sold,send sent,set set,\
    shake shook shaken,shine shone,shoot shot,show showed shown,shrink shrank shrunk,shut shut,sing sang sung,\
    sink sank sunk,sit sat,slay slew slain,sleep slept,slide slid,speak spoke spoken,spend spent,spin spun,\
    split split,spread spread,spring sprang sprung,stand stood,steal stole stolen,stick stuck,sting stung,\
    strike struck,swear swore sworn,sweep swept,swim swam swum,swing swung,take took taken,teach taught,\
    tear tore torn,tell told,think thought,throw threw thrown,understand understood,upset upset,wake woke woken,\
    wear wore worn,undergo underwent undergone,weave wove woven,shed shed,speed sped,\
    weep wept,win won,withdraw withdrew withdrawn,write wrote written";

/// Regular verbs. A final consonant that doubles is written twice, after a `+`.
const REGULAR: &str = "accept accuse achieve act add admire admit+t agree allow announce answer apologize appear \
    apply approve argue arrest arrive ask attack attend avoid bake bark beg+g behave believe belong blame bloom \
    boil borrow brake breathe burn bury call cancel care carry cause celebrate change charge chase cheat check \
    cheer chirp claim clean clear climb close collapse collect commit+t compete compile complain complete confess \
    contain continue converge convict cook copy count cover crash create cross cry damage dance decide decline \
    decrease defeat deliver deny depart depend deserve destroy develop die differ disagree disappear discover \
    divide doubt dream dress drop+p drown dry earn elect employ end enjoy enroll enter equal erupt escape exceed \
    exercise exist expand expect expire explain explode fail faint fear fill finish fire fit+t fix flash float \
    flood flow focus follow forge form gain graduate greet guard guess hail halt happen harm hate heat help hike hire \
    hope hunt hurry ignore imply improve include increase insist invest invite jog+g join jump kick kill kiss \
    knock lack land last laugh leak learn lie lift like limp listen live load lock look love manage marry matter \
    melt miss move murder need notice obey occur+r offer open order overflow overheat owe own pack paint panic+k \
    park pass perform pick plan+n plant play poison possess pour practice practise pray prefer+r prepare press \
    prevent print produce promise promote protect prove pull punish purr push qualify rain raise reach react \
    realise realize receive recover reduce refuse register reject relax release remain remember remove rent repair \
    repeat reply report require rescue resign respond rest retire return ripen roar rob+b roll ruin rust sail \
    satisfy save score scream search seem serve share shop+p shout sign skate ski skip+p slip+p slow smell smile \
    smoke snore snow soar solve sound spill spoil stab+b start starve stay stop+p study submit+t succeed suffer \
    support suppose surrender survive suspect talk taste terminate test testify thrive touch train travel trust try \
    turn type unlock use vanish visit vote wait walk want warn wash watch water wave weigh whistle wilt wish wonder \
    work worry yell adore adopt affect amuse annoy appreciate assign attract conduct consume \
    crawl deceive despise detect detest dislike display dissolve distrust donate edit emit encrypt envy fade \
    frighten function glitter glow grade hug+g hum+m inspect install intersect invent migrate operate orbit \
    outnumber please precede publish reboot recommend recycle reflect resemble respect restart review \
    sparkle surround tolerate update upgrade value volunteer yawn";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::english) enum Form {
    Plain,
    /// After "she".
    Third,
    Past,
    Participle,
    Ing,
}

/// For each spelling with one initial, the verbs and forms that it can be. A run that words a short argument needs few
/// initials, and would spend a twentieth of its time on the others.
#[derive(Default)]
struct Known {
    /// Each spelling's first entry.
    forms: FxHashMap<CompactString, usize>,
    /// A verb, its form, and the next entry with the same spelling.
    entries: Vec<(&'static str, Form, Option<usize>)>,
    pasts: FxHashMap<&'static str, CompactString>,
}

impl Known {
    fn add(&mut self, spelling: CompactString, plain: &'static str, form: Form) {
        let new = self.entries.len();
        self.entries.push((plain, form, None));
        let mut last = *self.forms.entry(spelling).or_insert(new);
        while let Some(next) = self.entries[last].2 {
            last = next;
        }
        self.entries[last].2 = (last != new).then_some(new);
    }
}

fn joined(stem: &str, ending: &str) -> CompactString {
    CompactString::new(stem) + ending
}

fn known(word: &str) -> &'static Known {
    static KNOWN: [OnceLock<Known>; 27] = [const { OnceLock::new() }; 27];
    let initial = word.bytes().next().filter(u8::is_ascii_lowercase);
    let place = initial.map_or(26, |letter| usize::from(letter - b'a'));
    KNOWN[place].get_or_init(|| initial.map(char::from).map(with_initial).unwrap_or_default())
}

/// The verbs of which some form starts so.
fn with_initial(initial: char) -> Known {
    let mut known = Known::default();
    let mut add = |plain: &'static str, stem: &str, past: &str, participle: &str| {
        let ing = match stem.strip_suffix("ie") {
            Some(front) => joined(front, "ying"),
            None => joined(
                stem.strip_suffix('e').filter(|front| !front.ends_with('e')).unwrap_or(stem),
                "ing",
            ),
        };
        known.add(past.into(), plain, Form::Past);
        known.add(participle.into(), plain, Form::Participle);
        known.add(plain.into(), plain, Form::Plain);
        known.add(third(plain).into(), plain, Form::Third);
        known.add(ing, plain, Form::Ing);
        known.pasts.entry(plain).or_insert_with(|| past.into());
    };
    for verb in
        IRREGULAR.split(',').filter(|verb| verb.split(' ').any(|form| form.starts_with(initial)))
    {
        let parts: Vec<&str> = verb.split(' ').collect();
        // Whether "run" doubles its `n` is not listed, so both spellings are known.
        for stem in [parts[0], &joined(parts[0], &parts[0][parts[0].len() - 1..])] {
            add(parts[0], stem, parts[1], parts[parts.len() - 1]);
        }
    }
    for verb in REGULAR.split_ascii_whitespace().filter(|verb| verb.starts_with(initial)) {
        let (plain, doubled) = verb.split_once('+').unwrap_or((verb, ""));
        let stem = joined(plain, doubled);
        let past = regular_past(&stem);
        add(plain, &stem, &past, &past);
    }
    add("get", "gett", "got", "got");
    for (plain, past) in [
        ("learn", "learnt"),
        ("burn", "burnt"),
        ("dream", "dreamt"),
        ("cancel", "cancelled"),
        ("travel", "travelled"),
        ("prove", "proven"),
    ] {
        add(plain, plain, past, past);
    }
    known
}

pub(in crate::english) fn third(plain: &str) -> String {
    match consonant_y(plain) {
        _ if plain == "have" => "has".into(),
        Some(front) => [front, "ies"].concat(),
        None if ["s", "sh", "ch", "x", "z", "o"].iter().any(|end| plain.ends_with(end)) => {
            [plain, "es"].concat()
        }
        None => [plain, "s"].concat(),
    }
}

pub(in crate::english) fn past(plain: &str) -> String {
    known(plain).pasts.get(plain).map_or_else(|| regular_past(plain), |past| past.as_str().into())
}

fn regular_past(stem: &str) -> String {
    consonant_y(stem).map_or_else(
        || [stem.strip_suffix('e').unwrap_or(stem), "ed"].concat(),
        |front| [front, "ied"].concat(),
    )
}

fn consonant_y(word: &str) -> Option<&str> {
    word.strip_suffix('y').filter(|front| !front.ends_with(['a', 'e', 'o', 'u']))
}

/// The plain form of the listed verb of which the word is this form.
pub(in crate::english) fn listed(word: &str, form: Form) -> Option<&'static str> {
    let Known { forms, entries, .. } = known(word);
    let places = std::iter::successors(forms.get(word).copied(), |&at| entries[at].2);
    places.map(|at| entries[at]).find(|entry| entry.1 == form).map(|entry| entry.0)
}

/// Whether some listed verb has this spelling in any of its forms.
pub(in crate::english) fn is_listed(word: &str) -> bool {
    known(word).forms.contains_key(word)
}

/// Whether a listed verb is so spelled before an ending, as `bak` and `swimm` are.
pub(in crate::english) fn is_listed_stem(stem: &str) -> bool {
    listed(&format!("{stem}ing"), Form::Ing).is_some()
}

/// What the plain form could be, the likeliest first.
pub(in crate::english) fn stems(word: &str, form: Form) -> Vec<String> {
    let ending = match form {
        Form::Plain => return vec![word.to_owned()],
        Form::Third => {
            return without_s(word)
                .into_iter()
                .flat_map(|stem| [stem.clone(), stem + "e"])
                .collect();
        }
        Form::Past | Form::Participle => "ed",
        Form::Ing => "ing",
    };
    let stem =
        word.strip_suffix(ending).filter(|stem| stem.contains(['a', 'e', 'i', 'o', 'u', 'y']));
    stem.map_or_else(Vec::new, respellings)
}

/// The words that are spelt as `stem` before an ending, the likeliest first: "carri" is "carry", and "stopp" "stop".
pub(crate) fn respellings(stem: &str) -> Vec<String> {
    if stem.len() <= 2 || !stem.is_ascii() {
        return Vec::new();
    }
    let (front, last) = stem.split_at(stem.len() - 1);
    let mut stems = vec![stem.to_owned(), format!("{stem}e")];
    let needs_e =
        ["at", "iz", "is", "ur", "v", "c", "u", "g", "z", "ul", "bl", "pl", "tl", "dl", "kl", "gl"]
            .iter()
            .any(|end| stem.ends_with(end));
    if last == "i" {
        stems.insert(0, format!("{front}y"));
    } else if front.ends_with(last) {
        stems.insert(usize::from("lsfz".contains(last)), front.to_owned());
    } else if needs_e && !stem.ends_with("ng") && !stem.ends_with("eat") {
        stems.swap(0, 1);
    }
    stems
}
