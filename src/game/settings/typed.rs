//! Reads what a person has typed as they meant it, or says why it cannot.

use super::Kind;
use crate::ui::grouped;

const MAX_CHARACTERS: usize = 24;

/// A choice comes as its index, and a colour as `#rrggbb`.
pub fn read(text: &str, kind: Kind) -> Result<u32, String> {
    let allowed = |value: &u32| kind.range().contains(value);
    match kind {
        Kind::Choice { first, .. } => {
            let value = text.parse().ok().and_then(|index| first.checked_add(index));
            value.filter(allowed).ok_or_else(|| "Pick one of these.".into())
        }
        Kind::Colour => {
            let value = text.strip_prefix('#').and_then(|hex| u32::from_str_radix(hex, 16).ok());
            value.filter(allowed).ok_or_else(|| "Pick a colour.".into())
        }
        Kind::Number { low, high, scale, unit, .. } => {
            let [low, high] = [low, high].map(|limit| match limit % scale {
                0 => grouped((limit / scale).into()),
                _ => (f64::from(limit) / f64::from(scale)).to_string(),
            });
            let text = text.trim().to_lowercase().replace('\u{d7}', "x");
            let text = text.trim_matches(|each: char| {
                each.is_whitespace() || "$+".contains(each) || unit.contains(each)
            });
            let (is_negative, text) =
                text.strip_prefix(['-', '\u{2212}']).map_or((false, text), |rest| (true, rest));
            let (whole, fraction) =
                split(text, scale > 1).ok_or(format!("Type a number from {low} to {high}."))?;
            let (fraction, places) = (fraction.trim_end_matches('0'), scale.ilog10() as usize);
            if fraction.len() > places {
                return Err(
                    if scale == 1 { "Use a whole number." } else { "Use two decimals at most." }.into()
                );
            }
            let value = format!("0{whole}{fraction:0<places$}")
                .parse()
                .ok()
                .filter(|&value| value == 0 || !is_negative);
            value.filter(allowed).ok_or(format!("Keep it from {low} to {high}."))
        }
    }
}

/// The digits before and after the decimal mark, which may be a point or a comma. A lone mark before
/// three digits parts thousands, unless the setting takes fractions, since none of those reaches 1,000.
fn split(text: &str, takes_fractions: bool) -> Option<(String, &str)> {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let ungrouped = |text: &str| {
        let groups: Vec<&str> =
            text.split(|each: char| each.is_whitespace() || ",.'\u{2019}_".contains(each)).collect();
        let is_grouped = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
        let fits = groups.len() == 1 || (is_grouped && groups[1..].iter().all(|group| group.len() == 3));
        Some(groups.concat()).filter(|digits| fits && is_digits(digits))
    };
    if text.len() > MAX_CHARACTERS || !text.contains(|each: char| each.is_ascii_digit()) {
        return None;
    }
    let as_whole = || Some((ungrouped(text)?, ""));
    let as_decimal = || {
        let (whole, fraction) = text.rsplit_once(['.', ','])?;
        Some((ungrouped(whole)?, is_digits(fraction).then_some(fraction)?))
    };
    if takes_fractions { as_decimal().or_else(as_whole) } else { as_whole().or_else(as_decimal) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COINS: Kind = Kind::whole(0, 100_000, 100, "");
    const TIMES: Kind = Kind::decimal(10, 1000, "x");

    #[test]
    fn numbers_are_read_as_people_write_them() {
        for text in [
            "1000",
            "1 000",
            "1,000",
            "1.000",
            "1'000",
            "1\u{202f}000",
            " $1,000.00 ",
            "+1000",
            "1.000,0",
            "01000",
        ] {
            assert_eq!(read(text, COINS), Ok(1000), "{text}");
        }
        for text in ["1.5", "1,5", "1,50", "1.500", "1.5x", "\u{d7}1,5", "1.5 X"] {
            assert_eq!(read(text, TIMES), Ok(150), "{text}");
        }
        assert_eq!([".5", "2.", "10"].map(|text| read(text, TIMES)), [Ok(50), Ok(200), Ok(1000)]);
    }

    #[test]
    fn anything_else_is_refused_with_the_reason() {
        for (text, kind, reason) in [
            ("", COINS, "Type a number from 0 to 100,000."),
            (" ", TIMES, "Type a number from 0.1 to 10."),
            ("1 5", COINS, "Type a number"),
            ("1e3", COINS, "Type a number"),
            ("NaN", TIMES, "Type a number"),
            ("1,2,3", COINS, "Type a number"),
            ("1,5", COINS, "Use a whole number."),
            ("0.500", COINS, "Use a whole number."),
            ("1.255", TIMES, "Use two decimals"),
            ("-5", COINS, "Keep it from 0 to 100,000."),
            ("100 001", COINS, "Keep it from"),
            ("99999999999999999999", COINS, "Keep it from"),
            ("0,09", TIMES, "Keep it from 0.1 to 10."),
            ("1 000", TIMES, "Keep it from"),
            ("3", Kind::Choice { first: 3, labels: &["a", "b", "c"] }, "Pick one"),
            ("#1234567", Kind::Colour, "Pick a colour"),
        ] {
            let why = read(text, kind).expect_err(text);
            assert!(why.starts_with(reason), "{text}: {why}");
        }
    }
}
