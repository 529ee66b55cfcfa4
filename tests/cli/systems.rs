//! Each book's own rules, layout and restrictions, and a teacher's.

use serde_json::json;

use crate::{
    common::{data, json_lines, piped, tollens},
    grade::{graded, right, wrong},
    lab::Desk,
};

const FORALLX: &[&str] = &["--system", "forallx"];
const HURLEY: &[&str] = &["--system", "hurley"];

/// The flags for each system, and for the basic rules of forall x.
pub const SYSTEMS: [&[&str]; 5] = [
    &["--system", "epp"],
    FORALLX,
    &["--system", "forallx", "--rules", "basic"],
    HURLEY,
    &["--system", "rosen"],
];

#[test]
fn a_book_has_its_own_forms_and_no_others() {
    for (proof, hint) in [
        ("1. M • N ; 2. N  1, Simp", "only `p & q |- p`"),
        ("1. M ; 2. N ∨ M  1, Add", "only `p |- p | q`"),
        ("1. M ∨ N ; 2. ~N ; 3. M  1, 2, DS", "to the letter"),
        ("1. M ⊃ ~N ; 2. N ; 3. ~M  1, 2, MT", "to the letter"),
        ("1. (M • N) • K ; 2. K • (N • M)  1, Com", "more than one step"),
        ("1. ~~~~M ; 2. M  1, DN", "more than one step"),
    ] {
        wrong(proof, HURLEY, &[(proof.split(" ; ").count() as u64, "several_steps", hint)]);
        right(proof);
    }
    wrong("1. p -> q  PR ; 2. p  PR ; 3. q  MP 1, 2", FORALLX, &[(3, "unknown_rule", "by →E")]);
    wrong("1. p  PR ; 2. p & p  &I 1", FORALLX, &[(2, "citation", "cite it twice")]);
    wrong("1. r -> ~~p  PR ; 2. r -> p  DNE 1", FORALLX, &[(2, "several_steps", "")]);
    wrong("1. p & q  PR ; 2. q & p  Comm 1", FORALLX, &[(2, "unknown_rule", "forall x has no")]);
    let early_end = "1. | p  AS ; 2. | p | q  vI 1 ; 3. | p  R 1 ; 4. p -> (p | q)  ->I 1-2";
    wrong(early_end, FORALLX, &[(4, "citation", "ends on line 3")]);
}

#[test]
fn with_no_system_each_meaning_of_a_name_is_tried() {
    for (proof, fits) in [
        ("1. M ⊃ N ; 2. M ⊃ (M • N)  1, Abs", json!([])),
        ("1. M ∨ (M • N) ; 2. M  1, Abs", json!(["epp"])),
        ("1. M ⊃ N ; 2. ~N ⊃ ~M  1, Trans", json!(["epp", "hurley"])),
        ("1. M ⊃ N ; 2. N ⊃ K ; 3. M ⊃ K  1, 2, Trans", json!(["epp"])),
        ("1. F(a) ; 2. ∃x F(x)  EI 1", json!(["forallx"])),
        ("1. M ↔ N ; 2. M ; 3. N  ↔E 1, 2", json!(["forallx"])),
    ] {
        assert_eq!(right(proof)["fits"], fits, "{proof}");
    }
    let other_law = "1. ~(p | q) ; 2. ~p & ~q  DeM 1";
    wrong(other_law, &["--without", "laws"], &[(2, "not_allowed", "De Morgan")]);
}

#[test]
fn each_restriction_has_its_message() {
    for (proof, flags, line, message) in [
        ("1. F(a)  PR ; 2. ∀x F(x)  ∀I 1", FORALLX, 2, "the premise on line 1"),
        (
            "1. | F(a)  AS ; 2. | ∀x F(x)  ∀I 1 ; 3. F(a) → ∀x F(x)  →I 1-2",
            FORALLX,
            2,
            "open assumption on line 1",
        ),
        (
            "1. ∀x R(x, x)  PR ; 2. R(a, a)  ∀E 1 ; 3. ∀x R(x, a)  ∀I 2",
            FORALLX,
            3,
            "not every occurrence of `a`",
        ),
        ("1. ∀x R(x, x)  PR ; 2. R(a, b)  ∀E 1", FORALLX, 2, "not every occurrence of `x`"),
        ("1. ∀x R(a, x)  PR ; 2. ∃x ∀x R(x, x)  ∃I 1", FORALLX, 2, "`x` is captured"),
        (
            "1. ∃x F(x)  PR ; 2. | F(a)  AS ; 3. | F(a)  R 2 ; 4. F(a)  ∃E 1, 2-3",
            FORALLX,
            4,
            "`a` is not new",
        ),
        ("1. (x)(∃y)Rxy ; 2. (∃y)Ryy  1, UI", HURLEY, 2, "`y` is captured"),
        ("1. (∃x)Mx ; 2. Ma  1, EI", HURLEY, 2, "stands in the conclusion"),
        ("1. (x)Mx ; 2. Ma  1, UI ; 3. (x)Mx  2, UG", HURLEY, 3, "takes a variable"),
        ("1. (∃x)Mx ; 2. My  1, EI ; 3. (∃x)Mx  2, EG", HURLEY, 2, "takes a name"),
        (
            "1. (x)(∃y)Rxy ; 2. (∃y)Rxy  1, UI ; 3. Rxa  2, EI ; 4. (x)Rxa  3, UG ; 5. (∃y)(x)Rxy  4, EG",
            HURLEY,
            4,
            "line 3",
        ),
        // The rules of two books, each of which is sound in its own.
        ("1. ∃x F(x)  PR ; 2. F(a)  EI 1 ; 3. ∀x F(x)  ∀I 2", &[], 3, "names a particular thing"),
        (
            "1. | ∃y R(a, y)  AS ; 2. | R(a, b)  EI 1 ; 3. ∃y R(a, y) → R(a, b)  CP 1-2 ; \
             4. ∀x (∃y R(x, y) → R(x, b))  ∀I 3 ; 5. ∃z ∀x (∃y R(x, y) → R(x, z))  ∃I 4",
            &[],
            4,
            "line 2",
        ),
    ] {
        wrong(proof, flags, &[(line, "restriction", message)]);
    }
}

#[test]
fn a_step_that_does_not_follow_gets_a_countermodel() {
    let answer = graded("1. ∃x F(x)  PR ; 2. ∀x F(x)  ∀E 1", FORALLX);
    let error = &answer["errors"][0];
    assert_eq!(error["kind"], "does_not_follow");
    assert_eq!(error["model"]["size"], 2);
    assert_eq!(error["model"]["predicates"]["F"].as_array().unwrap().len(), 1);
}

#[test]
fn layouts() {
    for proof in [
        "M \\/ N :PR ;   M :AS ;   N \\/ M :\\/I 2 ; -- ;   N :AS ;   N \\/ M :\\/I 5 ; N \\/ M :\\/E 1,2-3,5-6",
        "M :PR ; ~M :PR ; !? :~E 1,2 ; N :X 3",
        "Ax(Fx -> Ax) :PR ; Fa :PR ; Fa -> Aa :AE 1 ; Aa :->E 2,3 ; ExAx :EI 4",
        "a = b :PR ; F(a) :PR ; F(b) :=E 1,2 ; b=b :=I",
        "Step  Reason ; 1. ¬(p ∧ q)  Premise ; 2. ¬p ∨ ¬q  by the second De Morgan law from (1)",
        "1. (x)(Fx ⊃ Gx)  / (x)(~Gx ⊃ ~Fx) ; 2. Fy ⊃ Gy  1, UI ; 3. ~Gy ⊃ ~Fy  2, Trans ; 4. (x)(~Gx ⊃ ~Fx)  3, UG",
    ] {
        right(proof);
    }
    piped(&["grade"], "Show: P -> P\n  P :AS\n:CD 2").says(2, "`Show:` lines");
    piped(&["grade"], "Show: q\n1. p & q  premise\n2. q  Simp 1").says(0, "Correct");
}

#[test]
fn what_prove_writes_in_a_system_is_graded_in_it() {
    for flags in SYSTEMS {
        for argument in [
            "p | q, p -> r, q -> r |- r",
            "p <-> q |- ~q <-> ~p",
            "p xor q, exactly(1, q, r), true |- p <-> r",
            "p |- p",
            "forall x. (A(x) -> B(x)), exists x. ~B(x) |- ~forall x. A(x)",
            "exists x. (D(x) -> forall y. D(y))",
            "forall x. exists y. R(x, y) |- forall x. exists y. exists z. (R(x, y) & R(y, z))",
            "a = b, c = b, P(f(a)) |- P(f(c))",
            "All men are mortal. Socrates is a man. So Socrates is mortal.",
        ] {
            for format in ["text", "markdown"] {
                let proof = tollens(&[&["prove", argument, "--format", format], flags].concat());
                let grading = [&["grade", "--strict", "--against", argument], flags].concat();
                piped(&grading, &proof.says(0, "Valid").stdout).says(0, "Correct");
            }
        }
    }
}

#[test]
fn json_has_ascii_and_the_books_names() {
    let answer = tollens(&["prove", "--json", "--system", "forallx", "p ∨ q ⊢ q ∨ p"]).json();
    let last = json!({"formula": "q | p", "rule": "∨E", "from": [1, 2, 3, 4, 5], "depth": 0, "written": "q ∨ p", "reason": "∨E 1, 2-3, 4-5"});
    assert_eq!(answer["steps"][5], last);
    assert_eq!(answer["steps"][1]["rule"], "assumption");
}

#[test]
fn chains_keep_to_the_books_laws() {
    for flags in [FORALLX, HURLEY, &["--system", "rosen"]] {
        let chain =
            tollens(&[&["equiv", "~(p -> (q & r))", "(p & ~q) | (p & ~r)"], flags].concat());
        piped(&[&["grade", "--strict"], flags].concat(), &chain.says(0, "steps").stdout)
            .says(0, "chain");
    }
    let unchanged = tollens(&["equiv", "p", "p", "--system", "hurley"]).stdout;
    piped(&["grade", "--system", "hurley"], unchanged).says(0, "chain");
    tollens(&["equiv", "p | (p & q)", "p", "--system", "hurley"])
        .says(3, "the laws that Hurley has");
}

#[test]
fn a_teachers_system() {
    let desk = Desk::new();
    for name in ["epp", "forallx", "hurley", "rosen"] {
        let file = desk.file("own.txt", &tollens(&["rules", "--system", name, "--file"]).stdout);
        let proofs = [name, &file]
            .map(|system| tollens(&["prove", "--system", system, "~(p | q) |- ~q"]).stdout);
        assert!(proofs[0] == proofs[1] && proofs[0].contains("proved"));
    }
    let course = ["--system", "tests/formats/system-2.txt"];
    assert_eq!(graded("1. p & q ; 2. q  split 1", &course)["correct"], true);
    wrong("1. p ; 2. p | q  Add 1", &course, &[(2, "unknown_rule", "Logic 101 has no")]);
    tollens(&[&["prove", "p |- p | q"], &course[..]].concat()).says(3, "rules that are allowed");

    for (file, message) in [
        ("rule: back\n  p -> q, q |- p", "fails with p false and q true"),
        ("rule: swap\n  p -> q == q -> p", "not sound"),
        ("rule: all\n  A(c) |- forall x. A(x)", "not sound"),
        ("rule: any\n  exists x. A(x) |- A(c)  where c is a name", "not sound"),
        ("rule: wide\n  x1 |- x1 & x2", "operands of a chain"),
        ("rule: wide\n  ~(x1 | x2) |- ~x2", "operands of a chain"),
        ("rule: wide\n  x1, x2 |- atmost(5, x1, x2)", "operands of a chain"),
        ("rule: wide\n  x1 | x2, x1 -> r, x2 -> s |- r", "operands of a chain"),
        ("rule: wide\n  x1 | x2 |- x1 & x2", "fails with x1"),
        ("rule: empty\nrule: same\n  p |- p", "has no form"),
        ("name: x\n  p |- p", "belongs to no rule"),
        ("layout: wide\nrule: same\n  p |- p", "the choices are"),
        ("rule: same\n  p & |- p", "own.txt:2"),
    ] {
        tollens(&["rules", "--system", &desk.file("own.txt", file)]).says(2, message);
    }
    tollens(&["prove", "p |- p", "--system", "copi"]).says(2, "the built-in ones are");
}

#[test]
fn countermodels_are_graded() {
    let argument = "forall x. exists y. R(x, y), P(f(a)) |- exists y. forall x. R(x, y)";
    let grade = |answer: &str| piped(&["grade", "--against", argument], answer);
    grade(&tollens(&["check", argument]).stdout).says(0, "Correct");
    grade("Domain: Al, Bo\nR(x, y): ⟨Al, Al⟩, ⟨Bo, Bo⟩\nP: Bo\na: Al\nf(Al) = Bo, f(Bo) = Bo")
        .says(0, "Correct");
    let rest = "P = {1}; a = 1; f = {(1, 1), (2, 1)}";
    grade(&format!("invalid: D = {{1, 2}}, R = {{(1, 2), (2, 2)}}; {rest}"))
        .says(1, "the conclusion");
    grade(&format!("domain = {{1, 2}}; R = {{(1, 2)}}; {rest}")).says(1, "premise 1");
    grade(&format!("domain = {{1, 2}}; {rest}")).says(1, "meant by `R`");
    grade(&format!("domain = {{1, 2}}; R = {{(1, 3)}}; {rest}"))
        .says(2, "`3` is not in the domain");
    grade(&format!("domain = {{1, 2}}; R = {{1}}; {rest}")).says(2, "expected 2 elements");
    for more in [" ∪ {(2, 2)}", ", {(2, 2)}", "\nR(2, 2)", "\n(2, 2) is in R", "\n(2, 2)"] {
        grade(&format!("domain = {{1, 2}}; {rest}; R = {{(1, 1)}}{more}"))
            .says(2, "write a model as");
    }
    grade("It is invalid.").says(1, "gives no domain");
    tollens(&["grade", "domain = {1}; F = {}; a = 1", "--against", "forall x. F(x) |- F(a)"])
        .says(1, "is valid");
}

#[test]
fn a_sheet_is_matched_by_title_or_number() {
    let desk = Desk::new();
    let (sheet, key) = (desk.path("sheet.txt"), desk.path("key.txt"));
    tollens(&["generate", "--worksheet", "6", "--seed", "1", "-o", &sheet, "--key", &key])
        .says(0, "");
    let answers = tollens(&["grade", "--json", &key, "--against", &sheet]).says(0, "").lines();
    assert!(answers.len() == 6 && answers[3]["exercise"] == "Exercise 4");

    let against = ["grade", "--format", "csv", "--against", "examples/proofs/sheet.txt"];
    let results = |text: &str| {
        let table = piped(&against, text).stdout;
        let cells = |row: &str| row.split(',').skip(1).take(2).collect::<Vec<_>>().join(" ");
        table.lines().skip(1).map(cells).collect::<Vec<_>>()
    };
    assert_eq!(
        results(
            "Al\n\n## Problem 3\n1. p & q  PR\n2. q  &E 1\n3. q | r  vI 2\n\n1) invalid: p = T, q = F"
        ),
        ["Exercise 1 incorrect", "Exercise 2 missing", "Exercise 3 correct"]
    );
    assert_eq!(
        results("1. p -> q  PR\n2. q  MP 1\nExercise 2:\ndomain = {}\nExercise 9:\n")[..4],
        [" unreadable", " unreadable", "Exercise 1 missing", "Exercise 2 unreadable"]
    );

    let puzzles = desk.file("puzzles.txt", "Puzzle 3:\np -> q, q |- p\nPuzzle 4:\np | q |- p\n");
    let answers = "3. invalid: p = F, q = T\n4. invalid: p = F, q = T\n";
    piped(&["grade", "--against", &puzzles], answers).says(0, "Correct");
    let headed =
        "Homework 4: Al\nPuzzle 3. invalid: p = F, q = T\npuzzle 4 invalid: p = F, q = T\n";
    assert_eq!(
        piped(&["grade", "--json", "--against", &puzzles], headed).says(0, "").lines().len(),
        2
    );
}

#[test]
#[ignore = "needs the collection of known answers"]
fn the_proofs_of_forall_x_are_graded_as_labelled_and_matched_in_length() {
    let (mut ours, mut theirs) = (0, 0);
    for case in json_lines(&data("logic/fitch-proofs.jsonl")) {
        let answer =
            piped(&["grade", "--json", "--system", "forallx"], case["proof"].as_str().unwrap())
                .json();
        let mut lines: Vec<_> =
            answer["errors"].as_array().unwrap().iter().map(|error| &error["line"]).collect();
        lines.dedup();
        assert_eq!(json!(lines), case["wrong_lines"], "{}", case["id"]);
        if lines.is_empty() {
            let proved =
                piped(&["prove", "--json", "--batch", "--system", "forallx"], case.to_string())
                    .json();
            ours += proved["steps"].as_array().unwrap().len() as u64;
            theirs += case["length"].as_u64().unwrap();
        }
    }
    assert!(10 * ours <= 12 * theirs, "{ours} lines for {theirs}");
}

#[test]
#[ignore = "needs the collection of known answers"]
fn every_valid_argument_has_a_proof_in_each_system() {
    for name in
        ["forallx", "pelletier", "epp", "knights", "first-order-forallx", "first-order-pelletier"]
    {
        let path = data(&format!("logic/{name}.jsonl"));
        for flags in SYSTEMS {
            let answers =
                tollens(&[&["prove", "--json", "--timeout", "120", &path], flags].concat()).lines();
            let cases = json_lines(&path);
            assert_eq!(answers.len(), cases.len());
            for (case, answer) in cases.iter().zip(answers) {
                assert_eq!(
                    answer["steps"].is_array(),
                    case["valid"] == true,
                    "{} {flags:?}",
                    case["id"]
                );
            }
        }
    }
}

#[test]
fn subproofs_as_books_draw_them() {
    right(
        "1 | A ∨ B ;   |--- ; 2 | | A ;   | |--- ; 3 | | B ∨ A  ∨I 2 ; 4 | | B ;   | |--- ; 5 | | B ∨ A  ∨I 4 ; \
         6 | B ∨ A  ∨E 1, 2-3, 4-5",
    );
    let unclosed = "1. B  PR ; 2. | A  AS ; 3. | B  R 1 ; 4. | A → B  →I 2-3";
    wrong(
        unclosed,
        FORALLX,
        &[(2, "open_assumption", "left open"), (4, "open_assumption", "still open")],
    );
    wrong("1. ∃x F(x)  PR ; 2. F(a)  ∃E 1", FORALLX, &[(2, "citation", "needs a subproof")]);
    piped(&["grade"], "a. p → q\nb. ~q\n1. ~p  by (a), (b), modus tollens").says(2, "by a letter");
}

#[test]
fn reasons_as_rosen_words_them() {
    for proof in [
        "1. ∃x P(x)  Premise ; 2. P(c) for some element c  Existential instantiation from (1) ; 3. ∃y P(y)  EG 2",
        "p ∨ false ; ≡ p  by the identity law for F",
        "(p ∨ q) ∨ r ; ≡ q ∨ (r ∨ p)  by the associative and commutative laws",
        "(p → q) ∧ (q → r) ; ≡ (¬p ∨ q) ∧ (¬q ∨ r)  implication law, twice",
    ] {
        assert_eq!(graded(proof, &["--system", "rosen"])["correct"], true, "{proof}");
    }
}

#[test]
fn a_system_with_other_habits() {
    let file = Desk::new();
    let system = file.file(
        "own.txt",
        "premise: A\nassumption: A\nrule: R\n p |- p\nrule: MPP\n p -> q, p |- q\nrule: &I\n p, q |- p & q\n\
         rule: ~I\n [p ... q, ~q] |- ~p\nrule: ~E\n [~p ... q, ~q] |- p",
    );
    for argument in ["p -> q, ~q |- ~p", "~~p |- p"] {
        let proof = tollens(&["prove", argument, "--system", &system]);
        piped(
            &["grade", "--system", &system, "--against", argument],
            &proof.says(0, "proved").stdout,
        )
        .says(0, "Correct");
    }
}

#[test]
fn models_as_books_write_them() {
    for model in [
        "Domain: 1, 2\nF(x): 1\na: 1",
        "Domain: a, b; Fa = T, Fb = F",
        "Domain: a, b #2 things\nF = {a}",
        "Domain: a, b  % two things\nF = {a}  // only the first",
        "Domain: a, b; Fa = \\top, Fb = FALSE",
        "domain = {1, 2}\nextension(F) = {2}\nreferent(a) = 2",
    ] {
        piped(&["grade", "--against", "F(a) |- forall x. F(x)"], model).says(0, "Correct");
    }
    piped(&["grade", "--against", "F(a) |- forall x. F(x)"], "D = {Al, Bo}; F = {Bo}; a = Al")
        .says(1, "F = {Bo}");
}

#[test]
fn a_sound_law_is_not_stretched() {
    let desk = Desk::new();
    for (law, from, to) in [
        ("atmost(1, p, q) == ~(p & q)", "atmost(1, a, b, c)", "atmost(1, ~(a & b), c)"),
        (
            "(forall x. A(x)) & (exists y. B(y)) == forall x. exists y. (A(x) & B(y))",
            "forall x. exists x. (F(x) & G(x))",
            "(forall x. F(x)) & (exists x. G(x))",
        ),
    ] {
        let system = desk.file("own.txt", format!("rule: own\n{law}"));
        wrong(
            &format!("1. {from}  PR ; 2. {to}  own 1"),
            &["--system", &system],
            &[(2, "does_not_follow", "")],
        );
    }
}

#[test]
fn a_rule_for_quantifiers_is_known_by_its_form() {
    let (desk, book) = (Desk::new(), tollens(&["rules", "--system", "forallx", "--file"]).stdout);
    let general = "rule: GCP\n[A(c) ... B(c)] |- forall x. (A(x) -> B(x))  where c is arbitrary";
    let system = desk.file("own.txt", format!("{general}\n{book}"));
    tollens(&["prove", "--system", &system, "exists x. (F(x) & G(x)) |- exists x. F(x)"])
        .says(0, "∃E");
}

#[test]
fn each_sign_of_a_rule_s_name_is_set_in_latex() {
    let desk = Desk::new();
    let system = desk.file("own.txt", "rule: ⇒E\n  p -> q, p |- q");
    tollens(&["prove", "p -> q, p |- q", "--system", &system, "--format", "latex"])
        .says(0, "${\\Rightarrow}$E 1, 2");
}

#[test]
fn a_variable_is_no_name_however_its_index_is_written() {
    for variable in ["x1", "x_1", "x₁"] {
        let proof = format!("1. ∀y F(y)  PR\n2. F({variable})  ∀E 1\n3. ∃y F(y)  ∃I 2");
        piped(&["grade", "--system", "forallx"], proof).says(1, "is a variable");
    }
}
