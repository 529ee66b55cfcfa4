//! An equation as it is worked on paper, with its words one above another.

/// Each row's sign and word, if a printed equation is words with `+` and `-` between them, or one `*`, and a result. The
/// first row has no sign, and the last has `=`.
pub(crate) fn rows(equation: &str) -> Option<Vec<[&str; 2]>> {
    let (left, right) = equation.split_once(" = ")?;
    let (sum, result) = if right.contains(' ') { (right, left) } else { (left, right) };
    let parts: Vec<&str> = [""].into_iter().chain(sum.split(' ')).collect();
    let (rows, []) = parts.as_chunks::<2>() else { return None };
    let is_sign = |sign: &str| matches!(sign, "" | "+" | "-") || (sign == "*" && rows.len() == 2);
    let is_word = |word: &str| !word.contains([' ', '(', ')', '^', '-', ';']);
    let is_plain = rows.iter().all(|[sign, word]| is_sign(sign) && is_word(word));
    (rows.len() > 1 && is_plain && is_word(result)).then(|| [rows, &[["=", result]]].concat())
}
