//! Terms and atoms without variables. Each is stored once, after its arguments.

use indexmap::{Equivalent, IndexMap};
use rustc_hash::FxBuildHasher;

use crate::formula::{Role, Symbol};

pub(super) type Id = u32;

#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub atom: Id,
    pub sign: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Application(pub Symbol, pub Box<[Id]>);

/// The same, borrowed, to look one up by.
#[derive(Hash)]
pub(super) struct Query<'a>(pub Symbol, pub &'a [Id]);

impl Equivalent<Application> for Query<'_> {
    fn equivalent(&self, key: &Application) -> bool {
        self.0 == key.0 && *self.1 == *key.1
    }
}

/// Something for each of some applications, in the order in which they came.
pub(super) type Table<T> = IndexMap<Application, T, FxBuildHasher>;

/// With each, its [depth](super::strategy::Depth).
#[derive(Default)]
pub(super) struct Terms(Table<u32>);

impl Terms {
    pub fn add(&mut self, symbol: Symbol, arguments: &[Id], depth: u32) -> Id {
        let known = self.0.get_index_of(&Query(symbol, arguments));
        known.unwrap_or_else(|| self.0.insert_full(Application(symbol, arguments.into()), depth).0)
            as Id
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, id: Id) -> (Symbol, &[Id]) {
        let (Application(symbol, arguments), _) =
            self.0.get_index(id as usize).expect("an id is an index");
        (*symbol, arguments)
    }

    pub fn depth(&self, id: Id) -> u32 {
        self.0[id as usize]
    }

    pub fn has_constant(&self, roles: &[Role]) -> bool {
        self.0.keys().any(|key| roles.get(key.0.index()) == Some(&Role::Function(0)))
    }
}
