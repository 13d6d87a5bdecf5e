//! Which key was meant, whatever the keyboard's layout and whether or not Shift is down.

use std::collections::BTreeMap;

/// What a US keyboard types at these places, without Shift and with it.
const US_SYMBOLS: [(&str, &str, &str); 21] = [
    ("Backquote", "`", "~"),
    ("Digit1", "1", "!"),
    ("Digit2", "2", "@"),
    ("Digit3", "3", "#"),
    ("Digit4", "4", "$"),
    ("Digit5", "5", "%"),
    ("Digit6", "6", "^"),
    ("Digit7", "7", "&"),
    ("Digit8", "8", "*"),
    ("Digit9", "9", "("),
    ("Digit0", "0", ")"),
    ("Minus", "-", "_"),
    ("Equal", "=", "+"),
    ("BracketLeft", "[", "{"),
    ("BracketRight", "]", "}"),
    ("Backslash", "\\", "|"),
    ("Semicolon", ";", ":"),
    ("Quote", "'", "\""),
    ("Comma", ",", "<"),
    ("Period", ".", ">"),
    ("Slash", "/", "?"),
];

fn us_symbols(code: &str) -> Option<(&'static str, &'static str)> {
    US_SYMBOLS.iter().find(|place| place.0 == code).map(|&(_, plain, shifted)| (plain, shifted))
}

/// A letter or a mark of another script. Vietnamese has Latin letters past the others.
fn is_outside_latin(name: &str) -> bool {
    let is_latin_or_symbol =
        |first| matches!(first, '\0'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' | '\u{2000}'..='\u{2bff}');
    name.chars().next().is_some_and(|first| !is_latin_or_symbol(first))
}

/// Browsers do not say what a key would have typed without Shift, so this learns it.
#[derive(Default)]
pub struct KeyboardLayout {
    plain_names: BTreeMap<String, String>,
}

impl KeyboardLayout {
    /// The names that a key may be bound by, the likeliest first. `code` is its place, and may be empty.
    pub fn names(&mut self, code: &str, name: &str, is_shift_down: bool) -> Vec<String> {
        let us = us_symbols(code);
        let is_symbol = name.parse().is_ok_and(|typed: char| !typed.is_alphabetic());
        let plain = if is_symbol && (is_shift_down || us.is_some_and(|(_, shifted)| shifted == name)) {
            self.plain_names.get(code).map(String::as_str).or(us.map(|(plain, _)| plain))
        } else {
            None
        };
        let mut names: Vec<String> = plain.into_iter().chain([name]).map(Into::into).collect();
        if !is_shift_down {
            // Without Shift, what it typed is the truth, also where a US keyboard would need Shift for it.
            names.reverse();
        }
        if is_outside_latin(&names[0]) {
            let letter = code.strip_prefix("Key").map(str::to_lowercase);
            names.extend(letter.or(us.map(|(plain, _)| plain.into())));
        }
        if !is_shift_down && !code.is_empty() {
            self.plain_names.insert(code.into(), name.into());
        }
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_letter_outside_the_latin_alphabet_goes_by_its_place() {
        let mut layout = KeyboardLayout::default();
        assert_eq!(layout.names("KeyZ", "\u{44f}", false), ["\u{44f}", "z"]);
        assert_eq!(layout.names("Comma", "\u{431}", true), ["\u{431}", ","]);
        assert_eq!(layout.names("KeyZ", "y", false), ["y"]);
        assert_eq!(layout.names("Semicolon", "\u{f6}", false), ["\u{f6}"]);
        assert_eq!(layout.names("", "\u{44f}", false), ["\u{44f}"]);
    }

    #[test]
    fn a_shifted_symbol_goes_by_what_its_key_types_alone() {
        let mut layout = KeyboardLayout::default();
        assert_eq!(layout.names("Comma", "<", true), [",", "<"]);
        // A French keyboard has its comma where a US one has M.
        assert_eq!(layout.names("KeyM", "?", true), ["?"]);
        layout.names("KeyM", ",", false);
        assert_eq!(layout.names("KeyM", "?", true), [",", "?"]);
    }
}
