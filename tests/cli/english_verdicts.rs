//! The constructions of English, and the verdicts that may and may not be given on them.

use serde_json::Value;

use crate::common::{data, json_lines, piped};

/// Each text's verdict, or "refused". They are checked as one sheet.
fn verdicts(texts: &[&str]) -> Vec<String> {
    let answers = piped(&["check", "--json"], texts.join("\n\n")).lines();
    assert_eq!(answers.len(), texts.len());
    answers.iter().map(verdict).collect()
}

fn verdict(answer: &Value) -> String {
    answer["verdict"].as_str().unwrap_or("refused").into()
}

#[track_caller]
fn each_is(allowed: &[&str], texts: &[&str]) {
    let wrong: Vec<_> =
        texts.iter().zip(verdicts(texts)).filter(|own| !allowed.contains(&&*own.1)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn relations_quantifiers_and_pronouns_are_read() {
    each_is(
        &["valid"],
        &[
            "Every dog chases some cat. All cats are animals. So every dog chases an animal.",
            "Tom is taller than Mira. So Tom is taller than someone.",
            "Nobody trusts a liar. Tom is a liar. So nobody trusts Tom.",
            "Every student read at least two books. Ann is a student. So Ann read a book.",
            "Exactly one student passed. Ann is a student who passed. Bob is a student who passed. So Ann is Bob.",
            "Everyone except Tom passed. So Tom did not pass.",
            "Everyone except Tom passed. Mira is not Tom. So Mira passed.",
            "Tom is faster than every other runner. Mira is a runner. Mira is not Tom. So Tom is faster than Mira.",
            "Only doctors treat patients. Ann treats a patient. So Ann is a doctor.",
            "Tom loves only Mira. Tom loves Ann. So Ann is Mira.",
            "Every farmer who owns a donkey beats it. Pedro is a farmer. Pedro owns Ned. Ned is a donkey. So Pedro beats Ned.",
            "If a farmer owns a donkey, he feeds it. Tom is a farmer who owns a donkey. So Tom feeds a donkey.",
            "Every man loves his mother. Tom is a man. So Tom loves Tom's mother.",
            "The book was written by Ann. So Ann wrote the book.",
            "Ann gave Bob a book. So Ann gave someone a book.",
            "Some critic admires every painter. So every painter is admired by some critic.",
            "There is a barber who shaves everyone who does not shave himself. So some barber shaves himself.",
            "No one who owns a cat is lonely. Ann owns a cat. So Ann is not lonely.",
            "Every friend of Tom is a friend of Ann. Bob is Tom's friend. So Bob is Ann's friend.",
            "Ann's father is a doctor. All doctors are rich. So the father of Ann is rich.",
            "Dogs are mammals. Mammals are animals. So dogs are animals.",
            "A whale is a mammal. Moby is a whale. So Moby is a mammal.",
            "Dogs barked. All dogs are animals. So some animals barked.",
            "Whoever smokes coughs. Tom smokes. So Tom coughs.",
            "Tom, who is a baker, rises early. So some baker rises early.",
            "All students whose parents are rich have cars. Ann is a student whose parents are rich. So Ann has a car.",
            "The man who stole the car is in jail. So some man stole the car.",
            "Every number is even or odd. Seven is a number. Seven is not even. So seven is odd.",
            "There are no unicorns. So no unicorn has a horn.",
            "Not everyone who studies passes. So someone studies and does not pass.",
            "Nothing is both red and green. The ball is red. So the ball is not green.",
            "Every book that Ann owns is old. Ann owns Emma. Emma is a book. So Emma is old.",
            "Tom speaks to everyone. So Tom speaks to Mira.",
            "All horses are animals. So all heads of horses are heads of animals.",
            "Some cat sleeps, and it purrs. So some cat that sleeps purrs.",
            "For all integers n, if n is even, then n is not odd. The integer k is odd. So k is not even.",
            "No singular matrix has an inverse. The matrix M has an inverse. So the matrix M is not singular.",
            "Gems are costly if they are flawless. Some gems are flawless. So some gems are costly.",
            "Each of the 40 laptops has a webcam. So every laptop has a webcam.",
            "If a program has an error, it fails. This program has an error. So this program fails.",
            "Nina, a pilot, speaks Dutch. So some pilot speaks Dutch.",
            "No uninvited guests are welcome. Some clerks are welcome guests. So some clerks are invited.",
            "If it rains, the road will be wet. It rained. So the road was wet.",
            "If Ann were rich, she would travel. Ann does not travel. So Ann is not rich.",
            "Ann is taller than Bob and Carl. So Ann is taller than Carl.",
            "Ann is fond of Bob and a lawyer. So Ann is fond of Bob.",
            "All old men and women are wise. Tom is an old man. So Tom is wise.",
            "If Ann had won, she would have cheered. Ann did not cheer. So Ann did not win.",
            "Only some birds fly. So some birds do not fly.",
            "Only those who pay enter. Tom enters. So Tom pays.",
            "A number is even if it is a square. Four is a number. Four is a square. So four is even.",
            "Ann gave every child a toy. Tom is a child. So Ann gave Tom a toy.",
            "Tom gave a book to Mira. So Tom gave Mira a book.",
            "Three men sang. So some man sang.",
            "Ann is the only student who passed. Bob is a student who passed. So Bob is Ann.",
            "The only student who passed is Ann. Bob is a student who passed. So Bob is Ann.",
            "For all people x and y, if x is a friend of y, then y is a friend of x. Nora is a friend of Ivan. So Ivan is a friend of Nora.",
            "Mary Ward is Jane Bell. Mary Ward writes. Hugo does not write. So Hugo is not Jane Bell.",
            "There is at most one king. Ames is a king. Burke is a king. So Ames is identical to Burke.",
            "No one who has failed the road test drives. Ann has failed the road test. So Ann does not drive.",
            "Ann sings and Bob hums or Cy claps. Cy does not clap. So Bob hums.",
        ],
    );
}

#[test]
fn what_does_not_follow_is_invalid() {
    each_is(
        &["invalid"],
        &[
            "Ann read at least two books. So Ann read at least three books.",
            "Every painter is admired by some critic. So some critic admires every painter.",
            "Dogs barked. Rex is a dog. So Rex barked.",
            "Mira sings. So Mira dances.",
            "Zero dogs bark. So some dog barks.",
            "Socrates is Greek. Plato is Greek. So Socrates is Plato.",
            "Tom owns a cat. So Tom owns a dog.",
            "All cats are mammals. All dogs are mammals. So all cats are dogs.",
            "All dog owners are happy. All cat owners are happy. So all dog owners are cat owners.",
            "All black cats are lucky. Tom is a cat. So Tom is lucky.",
            "If Tom is happy, I sing. Mira is happy. So I sing.",
            "If it rains, the street is wet. It snows. So the street is wet.",
            "All surgeons are doctors. Mira is not a surgeon. So Mira is not a doctor.",
            "Everyone loves someone. So someone loves everyone.",
            "Tom or Mira sings. Tom sings. So Mira does not sing.",
            "If Tom is older than Mira, he pays. Tom pays. So Tom is older than Mira.",
            "If most birds fly, the sky is full. The sky is full. So most birds fly.",
            "If Tom passes the exam, Tom passes the course. Tom passes the course. So Tom passes the exam.",
            "If Tom studies, he will pass. Tom will pass. So Tom studies.",
            "Tom is older than Mira. Mira is older than Zed. If it rains, I stay. I stay. So it rains.",
        ],
    );
}

#[test]
fn what_a_pronoun_implies_is_asked_and_not_denied() {
    each_is(
        &["refused"],
        &[
            "Mira used her desk. So Mira is female.",
            "Zed likes himself. All men are mortal. So Zed is mortal.",
            "Mira sings. She dances. So Mira is not a man.",
        ],
    );
    each_is(&["invalid"], &["Zed is a man. He is wise. So Zed is mortal."]);
}

#[test]
fn valid_rests_only_on_steps_that_always_hold() {
    each_is(
        &["invalid", "refused"],
        &[
            "Tom seeks a unicorn. So there is a unicorn.",
            "Tom wants a car. All cars are machines. So Tom wants a machine.",
            "Tom believes that it rains. So it rains.",
            "Tom almost won. So Tom won.",
            "Tom may leave. So Tom leaves.",
            "Tom must leave. So Tom leaves.",
            "Tom can swim. So Tom swims.",
            "Tom was rich. So Tom is rich.",
            "Tom will be rich. So Tom is rich.",
            "If Tom studies, he will be rich. Tom studies. So Tom is rich.",
            "Tom has few friends. So Tom has a few friends.",
            "Tom and Mira carried the piano. So Tom carried the piano.",
            "Tom and Mira are a couple. So Tom is a couple.",
            "Tom and Mira met. So Tom met.",
            "Dumbo is a small elephant. All elephants are animals. So Dumbo is a small animal.",
            "Tom is an alleged thief. So Tom is a thief.",
            "Tom is a former senator. So Tom is a senator.",
            "Tom is a dog owner. So Tom is a dog.",
            "Tom tried to sing and dance. So Tom danced.",
            "Tom pretended that Mira sings and Zed rows. So Zed rows.",
            "Tom hopes Mira swims and Zed rows. So Zed rows.",
            "It is possible that Tom sings and Mira hums. So Mira hums.",
            "It is unlikely that Tom sings and Mira hums. So Mira hums.",
            "Tom denied that Mira swims or Zed rows. Tom did not deny that Mira swims. So Zed rows.",
            "Tom ordered fish and chips. So Tom ordered chips and Tom is a fish.",
            "Tom never won. So Tom will not win.",
            "Tom did not win. So Tom never won.",
            "Tom owns a car. So Tom owns the car.",
            "Mira owns a car. So Mira owns someone.",
            "The key is in the drawer. So someone is in the drawer.",
            "Tom is smoking. So Tom smokes.",
            "Tom nearly drowned yesterday. So Tom drowned.",
            "Tom is not very tall. So Tom is not tall.",
            "Tom is too tired to work. So Tom works.",
            "If John meets Bill, he is happy. John meets Bill. So John is happy.",
            "If the cat sees the dog, it runs. The cat sees the dog. So the dog runs.",
            "Tom sings and Mira hums or Zed claps. So Tom sings.",
            "Two and two is four. So two is four.",
            "Tom paid one hundred and five dollars. So Tom paid five dollars.",
            "The rope is between two and three metres long. So the rope is three metres long.",
            "Tom has little money. So Tom has money.",
            "Tom certainly does not know. So Tom knows.",
            "Tom does not know whether it rains or it snows. Tom knows whether it rains. So it snows.",
            "Tom can have tea or coffee. Tom cannot have tea. So Tom can have tea.",
            "Tom would sing if he could. So Tom sings.",
            "Tom is married to Mira and Ann is married to Bob. So Tom is married to Bob.",
            "Tom is a good thief. All thieves are men. So Tom is a good man.",
            "Most birds fly. Tweety is a bird. So Tweety flies.",
            "Tom cut the rope. So Tom cuts the rope.",
            "Tom is \"rich\". So Tom is rich and happy.",
            "Tom likes C#. So Tom likes C.",
            "The temperature is -5. So the temperature is 5.",
            "Tom was supposed to leave. So Tom left.",
            "Everyone is mortal. So every rock is mortal.",
            "Some dogs bark. Some dogs bite. So some dogs bark and bite.",
            "Tom and Mira own a boat. So Tom owns a boat.",
            "Tom and Mira ate the whole cake. So Tom ate the whole cake.",
            "Tom and Mira scored ten points. So Tom scored ten points.",
            "Hydrogen and oxygen make water. So hydrogen makes water.",
            "The students surrounded the hall. Tom is a student. So Tom surrounded the hall.",
            "Dogs are widespread. Rex is a dog. So Rex is widespread.",
            "Tom believes that Cicero is bald. Cicero is Tully. So Tom believes that Tully is bald.",
            "Ann is in room #4. So Ann is in room #5.",
            "The pole is two and a half yards long. So the pole is two.",
            "Ann is taller than Bob and Carl. So Ann is Carl.",
            "Mice are afraid of dogs and cats. So mice are cats.",
            "Ann is with a doctor and a lawyer. So Ann is a lawyer.",
            "If Tom is sleeping, he is quiet. Tom sleeps. So Tom is quiet.",
            "If Ann lives in Paris, she will vote. Ann lived in Paris. So Ann will vote.",
            "If Ann were rich, she would travel. Ann was rich. So Ann travels.",
            "If Ann had won, she would have cheered. Ann wins. So Ann cheered.",
            "Bob sings. So Ann is a b.",
            "Only some birds fly. Tom flies. So Tom is a bird.",
            "Only a few birds fly. Tom flies. So Tom is a bird.",
            "According to Ann, it rains and Bob sings. So Bob sings.",
            "Perhaps it rains and Bob sings. So Bob sings.",
            "Three men lifted the piano. So some man lifted the piano.",
            "Everyone is mortal. So everything is mortal.",
            "Ann is a beautiful dancer. So Ann is beautiful.",
            "Tom is an accused thief. So Tom is a thief.",
            "All good thieves are rich. Tom is a good person. Tom is a thief. So Tom is rich.",
            "Students are missing. Tom is a student. So Tom is missing.",
            "Tom worships a god. So there is a god.",
            "Tom is afraid of a ghost. So there is a ghost.",
            "Tom believes in a god. So there is a god.",
            "Tom is building a house. So there is a house.",
            "Allegedly a ghost sings. So there is a ghost.",
            "Ann drinks tea or coffee every day. So Ann drinks tea every day or Ann drinks coffee every day.",
            "Every day Ann walks or runs. So every day Ann walks or every day Ann runs.",
            "Ann is a student who passed. So Ann is the only student who passed.",
            "Ann is a student who passed. So the only student who passed is Ann.",
            "At least 0 dogs bark. So some dog barks.",
            "Ann would stay. So Ann will stay.",
        ],
    );
}

#[test]
fn invalid_is_withheld_where_the_words_could_make_it_valid() {
    each_is(
        &["valid", "refused"],
        &[
            "Everyone except Tom passed. So Mira passed.",
            "Tom is Mira's brother. So Mira is Tom's sibling.",
            "Tom is married to Mira. So Mira is married to Tom.",
            "Tom is older than Mira. So Mira is younger than Tom.",
            "Tom is older than Mira. So Mira is not older than Tom.",
            "Tom is in Paris. Paris is in France. So Tom is in France.",
            "Most birds fly. Most birds sing. So some birds fly and sing.",
            "Tom has ten cats. So Tom has at least nine cats.",
            "Tom has three cats. So Tom has two cats.",
            "If Tom is over 18, he votes. Tom is 20. So Tom votes.",
            "If Tom fails, he cries. Tom does not pass. So Tom cries.",
            "Tom must leave. So Tom may leave.",
            "Tom swims. So Tom can swim.",
            "If Tom is ill, he stays. Tom is sick. So Tom stays.",
            "If the shop is closed, we leave. The shop is not open. So we leave.",
            "If Tom often sings, Ann leaves. Tom sings often. So Ann leaves.",
            "All men are mortal. Socrates is human. So Socrates is mortal.",
            "Tom runs quickly. So Tom runs.",
            "Tom knows that it rains. So it rains.",
            "Tom is the tallest boy. Bob is another boy. So Tom is taller than Bob.",
            "Someone stole the cake. He was hungry. So someone hungry stole the cake.",
            "If it is raining, Tom is wet. Rain is falling. So Tom is wet.",
            "All swimmers are fit. Tom swims. So Tom is fit.",
            "No gods are mortal. Zeus is a god. So Zeus is immortal.",
            "Tom lacks a key. So Tom does not have a key.",
            "Tom is dead. So Tom is not alive.",
            "If Tom has a car, he drives. Tom owns a car. So Tom drives.",
            "The lamp is on. So the lamp is not off.",
            "Tom never smokes. So Tom does not always smoke.",
            "Tom always sings. So Tom sometimes sings.",
            "Tom sold Mira a car. So Mira bought a car.",
            "Tom gave a book to Mira. So Tom gave Mira a book.",
            "Ann has a dog. Bob has another dog. So there are at least two dogs.",
            "All three students passed. So at least three students passed.",
            "Both students passed. So at least two students passed.",
            "Neither student passed. So some student did not pass.",
            "Every student except Ann passed. So Ann is a student.",
            "x > 5. So x is positive.",
            "Ann declines to waltz. So Ann does not waltz.",
            "Zorro is Diego. Zorro fights. Hugo does not fight. So Hugo is not Diego.",
            "Ames is the same as Burke. Ames sings. So Burke sings.",
            "Wherever there is smoke, there is fire. There is smoke in the attic. So there is fire in the attic.",
            "Tom eats what is fried. The fish is fried. So Tom eats the fish.",
            "Tortoises are never in a hurry. Animals that are never in a hurry live long. So tortoises live long.",
        ],
    );
}

#[test]
fn readings_that_differ_are_refused() {
    each_is(
        &["refused"],
        &[
            "All old men and women are wise. Ann is a woman. So Ann is wise.",
            "Old men and women are wise. Ann is a woman. So Ann is wise.",
            "If Tom calls Bob, he is happy. Tom calls Bob. So Bob is happy.",
            "Tom loves his mother. So does Bob. So Bob loves Bob's mother.",
            "Tom loves his mother, and Bob does too. So Bob loves Tom's mother.",
            "Ann sings even if it rains. It does not rain. So Ann sings.",
            "Ann asks if it rains. It rains. So Ann asks.",
        ],
    );
}

/// How many of a set's answers are right, refused and wrong.
fn shares(set: &str, answer: impl Fn(&Value) -> (String, String)) -> [usize; 3] {
    let mut shares = [0; 3];
    for (given, expected) in json_lines(&data(&format!("logic/{set}.jsonl"))).iter().map(answer) {
        let is_right =
            expected.strip_prefix("not ").map_or(given == expected, |barred| given != barred);
        shares[if is_right {
            0
        } else if given == "refused" {
            1
        } else {
            2
        }] += 1;
    }
    shares
}

#[test]
#[ignore = "needs the collection of known answers"]
fn the_known_answers_are_given_or_withheld() {
    let checked = |case: &Value| {
        let text = case.get("text").unwrap_or(&case["english"]).as_str().unwrap();
        let expected = case["expect"].as_str().unwrap_or(if case["valid"] == true {
            "valid"
        } else {
            "invalid"
        });
        (verdict(&piped(&["check", "--json"], text).json()), expected.to_owned())
    };
    let compared = |case: &Value| {
        let key = case["key"].as_object().unwrap().iter();
        let key: String = key
            .map(|(name, sentence)| format!("{name}: {}\n", sentence.as_str().unwrap()))
            .collect();
        let text = key + case["english"].as_str().unwrap();
        let answer =
            piped(&["equiv", "--json", "-", case["formula"].as_str().unwrap()], text).json();
        (
            answer["equivalent"].as_bool().map_or("refused".into(), |is| is.to_string()),
            "true".into(),
        )
    };
    // `docs/english.md` states these.
    assert_eq!(shares("english-kinds", checked), [42, 0, 0]);
    assert_eq!(shares("proofwriter", checked), [100, 0, 0]);
    assert_eq!(shares("fracas", checked), [58, 95, 0]);
    assert_eq!(shares("english-arguments", checked), [14, 2, 0]);
    assert_eq!(shares("english-sentences", compared), [41, 8, 0]);
}

#[test]
fn an_irregular_plural_is_read_as_a_regular_one_is() {
    let measured = |unit| {
        format!(
            "The rod measures 3 {unit}. Whatever measures at least 2 {unit} is long. So the rod is long."
        )
    };
    let [metres, inches, feet] = ["metres", "inches", "feet"].map(measured);
    each_is(&["refused"], &[&metres, &inches, &feet]);
    each_is(
        &["valid"],
        &[
            "All boys sing. They dance. Tom is a boy. So Tom dances.",
            "All men sing. They dance. Tom is a man. So Tom dances.",
        ],
    );
    piped(&["check"], "A: there are no police\n~A |- ~A").says(0, "There are police.");
}

#[test]
fn neither_of_denies_as_neither_nor_does() {
    each_is(
        &["valid"],
        &[
            "Ann and Bob sing. Neither of them likes anyone. So Ann does not like Cy.",
            "Neither of Ann and Bob likes anyone. So Ann does not like Cy.",
        ],
    );
}

#[test]
fn a_time_is_told_in_one_way_everywhere() {
    each_is(
        &["valid"],
        &[
            "Every cat in box 4 sleeps. So every cat in box 4 is in box 4.",
            "Every cat in room 1024 sleeps. So every cat in room 1024 is in room 1024.",
            "Ann won in May. So Ann won.",
            "Ann won in 1999. So Ann won.",
        ],
    );
    each_is(&["invalid"], &["When Ann calls, Bob eats the baked cake. So Ann calls."]);
    each_is(&["refused"], &["When Ann called, Bob yodeled. So Ann called."]);
}

#[test]
fn a_hint_offers_no_letter_that_a_sentence_has() {
    let text = "If P, the light is on. It is true that P. So the light is not off.";
    piped(&["check"], text).says(2, "put `Q: the light is on`");
}

#[test]
fn a_pronoun_keeps_its_possessive() {
    piped(&["check"], "He sings. Ann believes that his dog barks. So he sings.")
        .says(0, "that his dog barks\n");
}

#[test]
fn a_name_or_a_noun_is_no_modal() {
    let argument = |end| format!("If Ann studies, {end}. Ann studied. So {end}.");
    let arguments = ["Will sings", "Bob opens a can"].map(argument);
    each_is(&["refused"], &arguments.each_ref().map(String::as_str));
}

#[test]
fn a_denial_takes_the_number_of_the_noun_that_was_parsed() {
    for (key, denial) in [
        ("there are no cats here", "There are cats here."),
        ("Ann has no dog that barks", "Ann has a dog that barks."),
        ("there is no sheep", "There is a sheep."),
    ] {
        piped(&["check"], format!("A: {key}\n~A |- ~A")).says(0, denial);
    }
}

#[test]
fn a_name_with_two_numbers_of_letters_is_two_symbols() {
    let key = "F(x): x is fat\nF: it is Friday\n";
    piped(&["check"], format!("{key}Ann is fat. It is Friday. So Ann is fat.")).says(0, "Valid");
    piped(&["check"], format!("{key}Ann is fat. So it is Friday.")).says(1, "Invalid");
}

#[test]
fn a_hyphen_is_no_comma_and_a_price_is_one_word() {
    each_is(&["invalid"], &["Cola is a sugar\u{2011}free drink. So Cola is free."]);
    each_is(&["valid"], &["Ann is a non\u{2011}smoker. So Ann is not a smoker."]);
    piped(&["check"], "Ann has £1,000. So Ann has £1,000.").says(0, "Ann has £1,000\n");
}

#[test]
fn only_before_an_adjective_leaves_a_conditional_as_it_is() {
    let claim = "Bob drinks only bottled water";
    each_is(&["valid"], &[&format!("{claim} if he travels. Bob travels. So {claim}.")]);
}

#[test]
fn any_of_a_list_is_read_as_any_of_a_noun_is() {
    each_is(
        &["valid"],
        &[
            "Any of Ann, Bob and Carl can win. So Ann can win.",
            "Ann passes only if she can answer any question. Ann passes. So Ann can answer any question.",
            "Ann can beat any of Bob and Carl. So Ann can beat Bob.",
            "Ann does not like any of Bob and Carl. So Ann does not like Bob.",
            "If any of Ann and Bob sings, Carl dances. Ann sings. So Carl dances.",
        ],
    );
}

#[test]
fn only_the_modal_of_a_consequent_s_own_verb_makes_it_future() {
    let argument = |end| format!("If Ann sings, {end}. Ann sang. So {end}.");
    let present =
        ["Bob loses his will", "Bob is going home", "Bob likes the man who can swim"].map(argument);
    each_is(&["refused"], &present.each_ref().map(String::as_str));
    let future =
        ["Bob will leave", "Bob is going to leave", "Bob is sad and Carl will leave"].map(argument);
    each_is(&["valid"], &future.each_ref().map(String::as_str));
}

#[test]
fn so_before_any_auxiliary_is_an_echo() {
    each_is(
        &["valid"],
        &[
            "Ann can swim. So can Bob. Therefore Bob can swim.",
            "The boys were late. So were the girls. Therefore the girls were late.",
        ],
    );
}

#[test]
fn a_countermodel_tells_two_symbols_of_one_name_apart() {
    let key = "F(x): x is fat\nF: it is Friday\n";
    let answer = piped(&["check", "--json"], format!("{key}Ann is fat. So it is Friday.")).json();
    assert_eq!(answer["model"]["glosses"]["F"], "x is fat");
    assert_eq!(answer["model"]["glosses"]["F_"], "it is Friday");
}

#[test]
fn any_is_asked_about_where_it_may_mean_each_or_some() {
    each_is(
        &["refused"],
        &[
            "Ann passes only if she takes any of algebra and biology. Ann passes. So Ann takes algebra.",
            "Ann passes only if she takes any course. Ann passes. Algebra is a course. So Ann takes algebra.",
            "Any of Ann or Bob is guilty. So Ann is guilty.",
            "Only Carl likes any of Ann and Bob. Dan likes Ann. So Dan is Carl.",
        ],
    );
}

#[test]
fn an_adverb_that_hedges_is_no_name_and_asserts_nothing() {
    each_is(
        &["invalid", "refused"],
        &[
            "Ann very probably sings. So someone sings.",
            "Ann very often sings. Ann very often does not sing. So pigs fly.",
            "Ann sings sometimes. Ann does not sing sometimes. So pigs fly.",
            "Reportedly some dog barks. So there is a dog.",
        ],
    );
}

#[test]
fn an_inverted_condition_and_a_denied_future_are_read() {
    each_is(
        &["valid"],
        &[
            "If Ann had sung, Bob would have left. So had Ann sung, Bob would have left.",
            "If Ann sings, Bob will dance. So should Ann sing, Bob will dance.",
            "If it rains, I'm not going to swim. It will rain. So I'm not going to swim.",
        ],
    );
}
