//! Terms over Booleans, integers and the elements of one domain, and scripts in SMT-LIB 2.6.
//!
//! What is written keeps to the standard, not to what lenient solvers accept.
//!
//! ```
//! use tollens_encodings::smt::{Script, Sort, Term};
//!
//! let mut script = Script::new();
//! let x = script.declare("x", Sort::Int);
//! script.assert(Term::at_most(Term::int(-1), x));
//!
//! let mut text = Vec::new();
//! script.write(&mut text, &[])?;
//! assert!(String::from_utf8_lossy(&text).contains("(assert (<= (- 1) v_x))"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod script;
mod term;

pub use script::{SYMBOL_PREFIX, Script, Sort, symbol_for};
pub use term::Term;
