//! The checks on a site's own name and address. The tools compile this file too, for their flags.

const MAX_TITLE_CHARACTERS: usize = 40;
const MAX_ADDRESS_BYTES: usize = 500;

pub fn parse_title(text: &str) -> Result<String, String> {
    let title = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_good =
        (1..=MAX_TITLE_CHARACTERS).contains(&title.chars().count()) && !title.contains(char::is_control);
    is_good.then_some(title).ok_or_else(|| format!("it must be from 1 to {MAX_TITLE_CHARACTERS} characters"))
}

pub fn parse_share_address(text: &str) -> Result<String, String> {
    let host = ["https://", "http://"].iter().find_map(|scheme| text.strip_prefix(scheme));
    let is_good = host
        .is_some_and(|host| host.starts_with(|first: char| first.is_alphanumeric() || first == '['))
        && text.len() <= MAX_ADDRESS_BYTES
        && !text.contains(|each: char| each.is_whitespace() || each.is_control());
    is_good.then(|| text.into()).ok_or_else(|| "it must be an https:// or http:// address".into())
}
