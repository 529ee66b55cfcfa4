//! The sizes and speeds of our encodings, beside those of RustSAT that have the same name.

#[path = "../../common/mod.rs"]
mod common;

use rustsat::{
    encodings::{am1, card, pb},
    instances::{BasicVarManager, Cnf, ManageVars},
    types::{
        Lit,
        constraints::{CardConstraint, PbConstraint},
    },
};
use tollens_encodings::{Choice, at_most_one, cardinality};

const N: usize = 1000;

type Peer = fn(Vec<Lit>, usize, &mut Cnf, &mut BasicVarManager);

fn one<E: am1::Encode + From<Vec<Lit>>>(
    lits: Vec<Lit>,
    _: usize,
    cnf: &mut Cnf,
    vars: &mut BasicVarManager,
) {
    E::from(lits).encode(cnf, vars).expect("memory");
}

fn totalizer(lits: Vec<Lit>, k: usize, cnf: &mut Cnf, vars: &mut BasicVarManager) {
    if let CardConstraint::Ub(bound) = CardConstraint::new_ub(lits, k) {
        <card::Totalizer as card::BoundUpper>::encode_ub_constr(bound, cnf, vars).expect("memory");
    }
}

fn adder(lits: Vec<Lit>, k: usize, cnf: &mut Cnf, vars: &mut BasicVarManager) {
    if let PbConstraint::Ub(bound) =
        PbConstraint::new_ub(lits.into_iter().map(|lit| (lit, 1)), k as isize)
    {
        <pb::BinaryAdder as pb::BoundUpper>::encode_ub_constr(bound, cnf, vars).expect("memory");
    }
}

fn main() {
    // Its groups are set to the same sizes as ours.
    let peers: [(&str, usize, Peer); 8] = [
        ("pairwise", 1, one::<am1::Pairwise>),
        ("ladder", 1, one::<am1::Ladder>),
        ("binary", 1, one::<am1::Bitwise>),
        ("commander", 1, one::<am1::Commander<3>>),
        ("product", 1, one::<am1::TwoProduct>),
        ("bimander", 1, one::<am1::Bimander<2>>),
        ("totalizer", 50, totalizer),
        ("adder", 50, adder),
    ];
    println!(
        "| Encoding | k | Our variables | Theirs | Our clauses | Theirs | Our time | Ratio to theirs |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, k, peer) in peers {
        let mut choice = Choice::default();
        choice.at_most_one = at_most_one::ALL.iter().find(|encoding| encoding.name == name);
        choice.cardinality = cardinality::ALL.iter().find(|encoding| encoding.name == name);
        let (mut ours, mut theirs) = ((0, 0), (0, 0));
        let mut encode_ours = || {
            let mut cnf = tollens_encodings::Cnf::unnamed();
            let lits: Vec<_> = (0..N).map(|index| cnf.new_var(index).positive()).collect();
            choice.at_most(&mut cnf, &lits, k).expect("it is small enough");
            ours = (cnf.var_count() - N, cnf.clauses().len());
        };
        let mut encode_theirs = || {
            let (mut cnf, mut vars) = (Cnf::new(), BasicVarManager::default());
            peer((0..N).map(|_| vars.new_lit()).collect(), k, &mut cnf, &mut vars);
            theirs = (vars.n_used() as usize - N, cnf.len());
        };
        let [time, peer_time] = common::medians(31, [&mut encode_ours, &mut encode_theirs]);
        let (milliseconds, ratio) = (time * 1e3, time / peer_time);
        println!(
            "| {name} | {k} | {} | {} | {} | {} | {milliseconds:.2} ms | {ratio:.2} |",
            ours.0, theirs.0, ours.1, theirs.1
        );
    }
}
