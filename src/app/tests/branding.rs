//! A page that a site has limited to some games, or given a name and an address of its own.

use serde_json::Value;

use super::tab::Tab;
use super::*;
use crate::api::url::PageOptions;

#[test]
fn a_limited_page_has_no_way_to_the_other_games() {
    let mut tab = Tab::new("games=clay,2048");
    assert_eq!(tab.get("game"), "clay");
    assert!(tab.has_button("2048") && !tab.has_button("jelly") && !tab.input(0, Input::Click("cars")));
    let replay = include_str!("../../../tests/replays/jelly.json");
    for (command, value, named) in
        [("game", "jelly", "are: clay, 2048"), ("openReplay", replay, "does not have")]
    {
        assert!(tab.host_command(0, &json!(command), &json!(value)).unwrap_err().contains(named));
    }
    tab.open_file(Ok(replay.into()));
    assert_eq!((tab.card(), tab.get("game")), (Some("notice"), json!("clay")));
    assert!(!Tab::new("games=cars").has_button("cars"), "one game needs no list");
}

#[test]
fn an_address_narrows_what_was_built_and_never_widens_it() {
    let read = |query: &[(&str, &str)]| {
        let find =
            |pairs: &[(&str, &str)], name: &str| Some(pairs.iter().find(|pair| pair.0 == name)?.1.to_owned());
        let built = [("game", "cars"), ("games", "cars 2048"), ("title", "Wheels")];
        let PageOptions { app, warnings, .. } =
            PageOptions::read(|name| find(&built, name), |name| find(query, name));
        (app.branding.title(app.game.listing), app.branding.only_games.len(), warnings.len())
    };
    assert_eq!(read(&[]), ("Wheels", 2, 0));
    assert_eq!(read(&[("games", "2048")]), ("Classic 2048", 1, 0));
    for wider in [("games", "jelly,cars"), ("game", "jelly"), ("mode", "daily")] {
        assert_eq!(read(&[wider]), ("Wheels", 2, 1), "{wider:?}");
    }
}

#[test]
fn a_name_of_its_own_replaces_the_games_on_its_cards_and_in_its_scene() {
    for game in GAMES.iter().filter(|game| RELEASED_GAMES.contains(&game.id)) {
        let scene = |tab: &mut Tab| (tab.tick(1.0), tab.call("getSpringHash", json!([]))).1;
        let mut plain = Tab::new(&format!("game={}&seed=1", game.id));
        for title in ["Gummy Drop", "<i>\u{679c}\u{51bb}"] {
            let mut tab = Tab::new(&format!("game={}&games={0}&seed=1&title={title}", game.id));
            let is_lettered = scene(&mut tab) != scene(&mut plain) && title.is_ascii();
            assert_eq!(tab.words().contains(title), !is_lettered, "{} {title}", game.id);
            assert!(!format!("{:?}", tab.screen()).contains(game.listing.title), "{}", game.id);
            assert!(tab.query().ends_with(title));
        }
    }
    let mut tab = Tab::new("game=jelly&title=Gummies");
    tab.call("start", json!([]));
    tab.clear(4);
    assert_eq!(tab.toasts()[0], "QUAD");
    tab.host_command(0, &json!("game"), &json!("2048")).unwrap();
    assert_eq!((tab.query(), tab.get("card")), ("game=2048".into(), Value::from("start")));
}

#[test]
fn shared_text_has_the_sites_name_and_address() {
    let mut tab = Tab::new("game=2048&seed=1&title=Tiles&share=https://example.org/play?id#top");
    tab.slide_until("gameover");
    tab.click("copy-result");
    let Some(Request::CopyText(text)) = tab.take_requests().next() else { panic!("nothing was copied") };
    assert!(
        text.starts_with("Tiles: reached ") && text.ends_with("? https://example.org/play?id&game=2048#top"),
        "{text}"
    );
}
