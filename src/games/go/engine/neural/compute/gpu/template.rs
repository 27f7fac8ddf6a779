//! Writes out a kernel's loops and choices before it is compiled.
//!
//! wgpu guards every loop against running for ever, and after that drivers no longer unroll it. So the inner loops
//! are written as `#for i in COUNT` … `#end`, whose lines are repeated with each number in place of `$i`.
//! `#if NAME` … `#else` … `#end` keeps the first part unless the constant is 0.

/// Names and their values. Each also becomes a WGSL constant.
pub type Constants = [(&'static str, usize)];

pub fn expand(text: &str, constants: &Constants) -> String {
    let declarations = constants.iter().map(|(name, value)| format!("const {name} = {value}u;\n"));
    part(&mut text.lines(), constants).0 + &declarations.collect::<String>()
}

/// Expands up to the next `#else` or `#end` of this depth, and tells whether it was `#else`.
fn part<'a>(lines: &mut impl Iterator<Item = &'a str>, constants: &Constants) -> (String, bool) {
    let value = |word: &str| {
        let named = constants.iter().find(|(name, _)| *name == word);
        named.map(|&(_, value)| value).or(word.parse().ok()).unwrap_or(0)
    };
    let mut text = String::new();
    while let Some(line) = lines.next() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["#end"] => break,
            ["#else"] => return (text, true),
            ["#for", name, "in", count] => {
                let (body, name) = (part(lines, constants).0, format!("${name}"));
                text.extend((0..value(count)).map(|number| body.replace(&name, &number.to_string())));
            }
            ["#if", name] => {
                let (first, has_second) = part(lines, constants);
                let second = if has_second { part(lines, constants).0 } else { String::new() };
                text += if value(name) == 0 { &second } else { &first };
            }
            _ => text.extend([line, "\n"]),
        }
    }
    (text, false)
}

#[cfg(test)]
mod tests {
    use super::expand;

    #[test]
    fn loops_and_choices_nest() {
        let text = "#for i in N\n#if ABSENT\nno\n#else\n#for j in 2\na$i$j\n#end\n#end\n#end\nlast";
        assert_eq!(expand(text, &[("N", 2)]), "a00\na01\na10\na11\nlast\nconst N = 2u;\n");
    }
}
