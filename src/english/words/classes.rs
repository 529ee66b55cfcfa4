//! The words that the grammar must know, by class. Any other is known by its place and its ending.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::pronouns::PERSONS;

macro_rules! classes {
    ($($(#[$doc:meta])* $class:ident: $words:literal;)*) => {
        #[derive(Clone, Copy)]
        pub(in crate::english) enum Class {
            $($(#[$doc])* $class),*
        }

        const WORDS: &[&str] = &[$($words),*];
    };
}

// Nouns are listed in the singular, and verbs in their plain form. The personal pronouns are added from their table.
classes! {
    Determiner: "a an the this that these those some every each all no any another either neither most many few several \
        much";
    /// All of them are personal pronouns.
    Possessive: "";
    Preposition: "in on at under over behind beside by near inside outside from to for with without of into onto \
        above below beneath across along among amongst between during through throughout toward towards upon within \
        about against around off past than as like unlike before after until till since beyond despite via per up down \
        underneath alongside";
    /// After a noun these say where the thing is, whatever the noun.
    Locative: "in on at under over behind beside near inside outside from above below beneath among within around \
        underneath aboard";
    Particle: "up down out off on in over away back around about along through apart aside forward";
    Pronoun: "there this that someone somebody something everyone everybody everything nobody nothing anyone anybody \
        anything one none";
    Reflexive: "oneself";
    Be: "am is are was were be been being";
    Have: "have has had having";
    Do: "do does did";
    Modal: "will would shall can could may might must should ought";
    /// "She may not go" does not deny "she may go".
    Opaque: "must should may might";
    /// They are never nouns, verbs or adjectives.
    Logical: "and or nor but if unless then not never only both iff else otherwise whether because although though \
        whereas who whom whose which what where why how when whenever while whoever whatever except such implies entails \
        provided so half more less fewer least exactly conversely respectively versa ever very too";
    /// They start a clause that says when, where or why.
    Subordinator: "before after until till while where wherever";
    Asking: "who whom whose which what where why how whether when";
    /// Verbs that can take a clause with no "that".
    Reporting: "say think know believe claim hope fear doubt suspect swear report deny admit insist wish ask wonder \
        tell prove show promise suppose expect realize realise decide agree hear feel imagine dream pretend guess assume \
        notice discover remember forget learn find see regret predict announce understand mean suggest";
    /// Verbs whose object can be the subject of a plain verb: "saw Ann leave".
    Perceiving: "see hear watch feel notice make let help have";
    /// Verbs whose object need not be any one thing: a unicorn can be sought.
    Intensional: "want need seek owe lack require expect imagine wish hope desire resemble become remain seem appear \
        look search hunt wait ask order promise deserve prevent avoid plan dream pretend draw refuse deny fake demand \
        prefer offer miss stay";
    /// Verbs that, with a bare plural, may be about all of its kind.
    Attitude: "like love hate fear dislike admire respect trust distrust enjoy detest despise understand know adore \
        envy believe mind";
    /// Verbs for a state, which may end, and not for an event, which stays done.
    Stative: "have own possess live love like hate know believe want need belong contain lack fear trust admire \
        respect understand owe weigh cost work";
    /// "Gives Ann a book" is "gives a book to Ann".
    Giving: "give send sell lend show hand pass teach tell offer owe pay mail throw grant award read";
    /// What is being made is not there yet.
    Making: "build write bake paint make compose knit cook design invent";
    /// What a number can be by arithmetic alone.
    Arithmetic: "positive negative nonnegative nonzero even odd prime composite integer rational irrational square";
    /// They add nothing to what is claimed.
    Discourse: "also indeed certainly actually surely definitely regardless anyway however moreover furthermore \
        nevertheless nonetheless therefore thus hence consequently";
    /// At the start of a sentence, nor do these.
    Opener: "and but yet clearly obviously evidently really";
    /// "She often does not come" does not deny "she often comes".
    /// Those of `Doubting` are added.
    Frequency: "always often sometimes usually seldom rarely frequently occasionally only just still already even almost \
        nearly hardly scarcely barely necessarily generally normally typically once ever soon";
    /// What follows one of these is not asserted.
    Doubting: "perhaps maybe possibly probably allegedly supposedly apparently reportedly presumably seemingly \
        purportedly reputedly ostensibly arguably conceivably hopefully";
    /// Of `Frequency`, the ones that belong to the word after them, and cannot stand elsewhere.
    Focusing: "only just even";
    /// Words that weaken a claim.
    Hedge: "probably possibly perhaps maybe sometimes likely able can could may might fairly somewhat rather quite \
        about roughly";
    Adverb: "here there home abroad now today tomorrow yesterday tonight again well hard fast late early far long \
        together alone twice once yet ago outside inside indoors outdoors upstairs downstairs overnight forever \
        everywhere somewhere anywhere nowhere elsewhere instead enough first last next much more less most best better \
        worse online overtime downtown ahead later earlier afterwards ashore aboard sometime anymore daily so right \
        wrong";
    Manner: "quickly slowly loudly quietly softly carefully carelessly happily sadly freely soundly badly gladly \
        eagerly easily bravely gently politely rudely neatly silently swiftly steadily gracefully";
    Degree: "very too so quite rather fairly more less most least as well really somewhat much far ill half";
    Time: "today tomorrow yesterday tonight now day night morning afternoon evening noon midnight week weekend month \
        year semester term season summer winter spring autumn time hour minute holiday monday tuesday wednesday thursday \
        friday saturday sunday january february march april june july august september october november december o'clock \
        dawn dusk";
    Measure: "kilo kilogram gram pound ounce ton tonne metre meter kilometre kilometer centimetre centimeter \
        millimeter mile yard foot inch litre liter gallon degree dollar euro cent penny percent second minute hour day \
        week month year century point credit time volt watt o'clock a.m p.m mph kg km cm gigabyte megabyte byte acre";
    /// What "it" does or is without standing for anything.
    Weather: "rain rainy snow snowy hail sleet drizzle thunder sunny cloudy windy foggy stormy humid noon midnight \
        daytime nighttime monday tuesday wednesday thursday friday saturday sunday o'clock";
    /// The same, though a thing can be so too.
    Ambient: "pour freeze freezing cold hot warm cool wet dry dark light late early night day morning evening summer \
        winter spring autumn weekend weekday holiday time";
    /// What two are or do together, and not each alone.
    Collective: "together married marry friend enemy sibling brother sister twin cousin partner neighbor neighbour \
        roommate classmate colleague rival related alike similar different equal identical parallel perpendicular \
        congruent equivalent disjoint coprime meet agree disagree differ collide couple pair team same other share \
        engaged divorced adjacent distinct unequal compatible incompatible consistent inconsistent quarrel argue fight \
        kiss hug intersect overlap match gather combine mix separate connected opposite acquainted apart";
    /// What two may have done together, though neither did it alone.
    Shareable: "lift carry move build write compose own buy rent pay earn spend weigh cost make form surround fill \
        cover outnumber found raise push pull paint finish complete produce collect invent design cook bake eat drink \
        total add hold support defeat beat";
    /// What a kind can be, though none of its members is.
    OfKinds: "widespread extinct rare common numerous scarce abundant plentiful endangered";
    /// Relations with laws of their own, as "equal" and "above" have.
    Ordering: "than above below before after left right north south east west inside within contain precede follow \
        exceed ancestor descendant subset part multiple divisible divide factor divisor between next near beside behind \
        under over outrank outweigh parent child mother father son daughter husband wife";
    /// A predicate with one of these has logic inside it that is not read.
    Delicate: "than as most least more less same only what whatever whoever where wherever until while";
    /// With a modifier, these nouns only give it something to stand on.
    Dummy: "thing person creature individual being object item one";
    /// Nouns whose plural is their singular.
    Invariant: "fish sheep deer trout salmon cod moose swine series species aircraft offspring bison shrimp squid \
        goldfish shellfish";
    Plural: "police cattle poultry folk clergy";
    /// Nouns and titles that are for a man, and for a woman.
    Man: "mr mister sir lord king prince duke count man boy father son brother husband uncle waiter butler gentleman \
        grandfather nephew actor monk bachelor";
    Woman: "mrs ms miss madam lady queen princess duchess countess woman girl mother daughter sister wife aunt \
        waitress maid grandmother niece actress nun";
    MansName: "abe adam alan albert andrew ben bert bill bob brian carl charles dan daniel david ed edward eric frank \
        fred george harry henry ivan jack james jim joe john jose juan kevin leonardo luke mark michael mike paul \
        peter richard robert roger socrates steve thomas tim tom victor william sam max ted ken ray carlos omar ahmed \
        raj marco pedro luis hugo oscar felix leo noah liam owen gary dave greg jeff matt nick phil ron tony plato \
        aristotle zeus neville harrison";
    WomansName: "ada alice amy ann anna anne barbara beth betty carol claire cleo diana dorothy elizabeth ellen emily \
        emma eve grace helen irene jane jill julia karen kate laura linda lisa lucy maria mary nancy olivia rachel \
        rose ruth sally sara sarah sophie sue susan mira rita fiona erin ava irma nina tina lena maya priya elena \
        sofia clara anita carla dana eva hannah jenny jessica lily lynn mia molly nora paula tara vera wendy zoe";
    Person: "cook chef teacher student doctor nurse lawyer judge suspect witness thief guard captain pilot driver \
        chauffeur steward gardener baker farmer manager boss friend roommate neighbor neighbour child baby president \
        senator professor detective officer defendant victim killer murderer culprit pirate sailor mate engineer player \
        coach author artist singer customer patient candidate clerk owner librarian janitor curator knight knave spy \
        person adult parent kid infant son daughter uncle aunt cousin sibling twin guest member citizen resident \
        employee employer worker soldier hero coward poet dreamer banker logician philosopher scientist surgeon dentist \
        athlete actor tenor lunatic miser saint criminal fool genius tourist visitor passenger client delegate voter \
        graduate freshman sophomore junior senior major scholar pupil tutor critic expert novice amateur volunteer \
        applicant participant accountant assistant attendant servant tenant agent architect astronaut monk priest bishop \
        juror mayor governor politician diplomat executive secretary programmer enemy rival colleague partner relative \
        stranger liar cheat glutton teenager human vegetarian vegan gymnast acrobat clown wizard witch cadet recruit \
        veteran mechanic carpenter plumber tailor barber butcher grocer merchant shepherd inmate intern apprentice \
        champion contestant referee umpire";
    Animal: "animal cat dog horse cow pig sheep goat hen duck goose bird fish mouse rat rabbit squirrel bear lion \
        tiger wolf fox eagle owl hawk deer elephant monkey gorilla ape whale dolphin shark snake frog toad lizard turtle \
        bee wasp ant spider kitten puppy donkey camel zebra giraffe kangaroo penguin parrot robin sparrow crow swan \
        hedgehog badger crocodile unicorn dragon pet mammal reptile insect bat otter beaver leopard panda";
    /// Nouns for what is plainly nobody.
    Thing: "stone rock car house book table chair tree flower apple number triangle square circle box door window \
        lamp key river mountain planet star machine computer program city ball cup pen coin road bridge building plant \
        fruit metal";
    /// Nouns that often open a sentence, and are no names.
    Mass: "water money food time rain snow school class work life grass love oxygen fire inflation unemployment \
        demand crime traffic dinner lunch today tomorrow yesterday gold copper iron coffee tea milk sugar salt logic \
        exercise power production pollution education practice music";
    Adjective: "red blue green yellow white black brown grey gray pink purple orange round rough smooth quiet loud \
        cold hot warm cool wet dry kind nice furry smart happy sad angry glad ill sick well healthy alive dead awake \
        asleep open shut empty full clean dirty neat safe true false even odd prime whole real rich poor wise sane mad \
        brave fierce tame wild honest polite rude calm busy lazy idle free ready late early fair dull sweet sour bitter \
        ripe raw fresh stale soft hard sharp blunt flat straight dark bright pale blind deaf bald mortal human male \
        female guilty innocent present absent right wrong correct sure certain afraid proud shy bold cruel gentle modest \
        humble vain tidy ugly pretty friendly lonely lovely lively silly holy deadly costly likely unlikely elderly \
        daily lucky hungry thirsty sleepy sunny rainy cloudy windy snowy foggy stormy noisy salty spicy funny greedy \
        grumpy cranky sober drunk fit solid liquid pure rare common secure acute obtuse rigid valid vivid timid stupid \
        rapid naked wicked sacred interesting boring exciting charming amusing annoying surprising willing cunning \
        missing outstanding able aware alone fond";
    /// A small elephant is small for an elephant, and need not be small.
    Gradable: "small large big little tiny huge tall short long high low good bad great fine clever competent \
        skilful skillful skilled talented excellent strong weak fast slow quick heavy light old young new cheap \
        expensive easy difficult wide narrow deep thick thin successful leading major minor legal criminal nuclear \
        poor beautiful wonderful terrible awful brilliant elegant graceful careful careless keen frequent regular";
    /// A fake gun is no gun.
    Privative: "fake false counterfeit toy imaginary artificial would-be fictional fictitious mock imitation pretend \
        phony bogus";
    /// A stone lion or an alleged thief may be none.
    Doubtful: "former alleged supposed potential possible future past previous suspected apparent stuffed model \
        stone plastic paper wooden rubber chocolate guinea sea teddy ex so-called self-proclaimed prospective aspiring \
        retired failed forged decoy likely probable accused presumed reputed putative purported";
    /// Words that may deny what stands beside them.
    Negative: "not no never fail refuse lack avoid stop deny forget neglect miss cease without free hardly seldom \
        rarely unable false prevent skip quit decline";
    Abbreviation: "mr mrs ms dr prof st jr sr mt vs etc e.g i.e a.m p.m";
}

/// Words of which one usually holds where the other does not.
const OPPOSITES: &str = "alive dead,open closed,open shut,guilty innocent,true false,even odd,on off,wet dry,win lose,\
    pass fail,succeed fail,remember forget,awake asleep,present absent,right wrong,empty full,\
    rich poor,happy sad,hot cold,early late,clean dirty,sick well,sick healthy,stay leave,stay go,\
    accept reject,rise fall,increase decrease,inside outside,knight knave,married single,\
    cheap expensive,good bad,day night,positive negative,male female,live die,safe dangerous,\
    easy hard,catch miss,large small,big small,tall short,long short,high low,fast slow,old young,\
    old new,strong weak,heavy light,light dark,bright dull,loud quiet,noisy quiet,soft hard,\
    tame wild,brave cowardly,wise foolish,clever stupid,sane mad,sane lunatic,polite rude,kind cruel,\
    busy idle,fresh stale,rough smooth,sharp blunt,up down,in out,above below,before after,\
    love hate,like hate,work broken,ill well,ill healthy,sober drunk,mortal eternal,\
    friend enemy,truth lie,allow forbid,prime composite,public private,free busy,start stop,\
    continue stop,easy difficult,wide narrow,thick thin,rare common,approve reject,admit deny,\
    attend skip,keep lose,find lose,acquit convict,thrive die,survive die,awake sleep,man woman,\
    boy girl,adult child,natural artificial,real fake,genuine fake,guilty acquit,more less,\
    greater less,greater smaller";

/// Before an adjective these nearly always make its contrary.
pub(in crate::english) const NEGATING_PREFIXES: [&str; 6] = ["un", "in", "im", "ir", "il", "dis"];

impl Class {
    pub fn has(self, word: &str) -> bool {
        Self::any_has(&[self], word)
    }

    pub fn is_first_name(word: &str) -> bool {
        Self::any_has(&[Self::MansName, Self::WomansName], word)
    }

    pub fn any_has(classes: &[Self], word: &str) -> bool {
        static CLASSES: LazyLock<FxHashMap<&str, u64>> = LazyLock::new(|| {
            let mut classes = FxHashMap::default();
            let mut add = |bit: usize, words: &'static str| {
                words
                    .split_ascii_whitespace()
                    .for_each(|word| *classes.entry(word).or_default() |= 1 << bit);
            };
            WORDS.iter().enumerate().for_each(|(bit, words)| add(bit, words));
            add(Class::Frequency as usize, WORDS[Class::Doubting as usize]);
            for person in PERSONS {
                add(Class::Pronoun as usize, person.subject);
                add(Class::Pronoun as usize, person.object);
                add(Class::Determiner as usize, person.possessive);
                add(Class::Possessive as usize, person.possessive);
                add(Class::Logical as usize, person.independent);
                add(Class::Reflexive as usize, person.reflexive);
            }
            classes
        });
        CLASSES
            .get(word)
            .is_some_and(|own| classes.iter().any(|&class| own >> class as u32 & 1 == 1))
    }
}

pub(crate) fn is_auxiliary(word: &str) -> bool {
    !["be", "been", "being", "having"].contains(&word)
        && Class::any_has(&[Class::Be, Class::Have, Class::Do, Class::Modal], word)
}

/// Whether a "not" beside this adverb denies less than the whole clause.
pub(in crate::english) fn resists_negation(adverb: &str) -> bool {
    Class::Frequency.has(adverb) && !["ever", "still", "already"].contains(&adverb)
}

/// Whether the word belongs to the frame of a sentence, and is no noun, verb or adjective.
pub(in crate::english) fn is_closed(word: &str) -> bool {
    use Class::{Be, Determiner, Do, Have, Logical, Modal, Preposition, Pronoun, Reflexive};
    word != "like"
        && Class::any_has(
            &[Determiner, Preposition, Pronoun, Reflexive, Be, Have, Do, Modal, Logical],
            word,
        )
}

/// Whether a noun is for somebody, to judge by the lists and its ending.
pub(in crate::english) fn is_personal(noun: &str) -> bool {
    let noun = noun.rsplit('-').next().unwrap_or(noun);
    let has_ending =
        noun.len() > 5 && ["ist", "ian", "man", "eer"].iter().any(|end| noun.ends_with(end));
    let is_agent = noun
        .strip_suffix("er")
        .or(noun.strip_suffix("or"))
        .is_some_and(super::verb::is_listed_stem);
    Class::any_has(&[Class::Person, Class::Man, Class::Woman], noun)
        || ((has_ending || is_agent) && !Class::Thing.has(noun))
}

/// The words that may be a word's opposite: those that are listed, and what is left without a prefix.
pub(in crate::english) fn opposites(word: &str) -> Vec<&str> {
    static LISTED: LazyLock<FxHashMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let mut listed: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
        for (first, second) in OPPOSITES.split(',').filter_map(|pair| pair.split_once(' ')) {
            listed.entry(first).or_default().push(second);
            listed.entry(second).or_default().push(first);
        }
        listed
    });
    let prefixes = NEGATING_PREFIXES.iter().chain(&["non", "a", "ab", "mis", "anti", "ill-"]);
    let bare = prefixes.filter_map(|prefix| word.strip_prefix(prefix));
    let bare = bare.chain(["less", "-free"].iter().filter_map(|ending| word.strip_suffix(ending)));
    bare.filter(|rest| rest.len() > 2)
        .chain(LISTED.get(word).into_iter().flatten().copied())
        .collect()
}

/// Whether the full stop after a word is its own. `next` is the text that follows.
pub(crate) fn is_abbreviation(word: &str, next: &str) -> bool {
    let is_title = word.starts_with(char::is_uppercase) && !word.contains('.');
    (Class::Abbreviation.has(&word.to_lowercase())
        || word.contains('.') && word.len() <= 5 && !word.contains(char::is_numeric))
        && (is_title || next.starts_with(char::is_lowercase))
}
