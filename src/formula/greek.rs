//! Greek letters and their LaTeX commands.

#[rustfmt::skip]
const LETTERS: [(&str, char); 37] = [
    ("alpha", 'α'), ("beta", 'β'), ("gamma", 'γ'), ("delta", 'δ'), ("epsilon", 'ε'),
    ("varepsilon", 'ε'), ("zeta", 'ζ'), ("eta", 'η'), ("theta", 'θ'), ("iota", 'ι'),
    ("kappa", 'κ'), ("lambda", 'λ'), ("mu", 'μ'), ("nu", 'ν'), ("xi", 'ξ'), ("pi", 'π'),
    ("rho", 'ρ'), ("sigma", 'σ'), ("tau", 'τ'), ("upsilon", 'υ'), ("varphi", 'φ'), ("phi", 'φ'),
    ("phi", 'ϕ'), ("chi", 'χ'), ("psi", 'ψ'), ("omega", 'ω'), ("Gamma", 'Γ'), ("Delta", 'Δ'),
    ("Theta", 'Θ'), ("Lambda", 'Λ'), ("Xi", 'Ξ'), ("Pi", 'Π'), ("Sigma", 'Σ'), ("Upsilon", 'Υ'),
    ("Phi", 'Φ'), ("Psi", 'Ψ'), ("Omega", 'Ω'),
];

pub(crate) fn letter(command: &str) -> Option<char> {
    LETTERS.iter().find(|(name, _)| *name == command).map(|&(_, letter)| letter)
}

pub(crate) fn command(letter: char) -> Option<&'static str> {
    LETTERS.iter().find(|(_, other)| *other == letter).map(|&(name, _)| name)
}
