//! A reload returns to the same card, game and records, and the address names what is on screen.

use super::tab::{TODAY, Tab};
use super::*;
use crate::game::Request;
use crate::ui::Widget;

fn place(tab: &mut Tab) -> [serde_json::Value; 5] {
    ["game", "mode", "card", "hash", "best"].map(|field| tab.get(field))
}

fn assert_survives_reload(tab: &mut Tab) {
    let before = place(tab);
    tab.reload();
    assert_eq!(place(tab), before);
}

#[test]
fn a_clay_game_over_with_undos_left_outlasts_a_reload_the_menu_and_a_new_visit() {
    let mut tab = Tab::new("game=clay");
    tab.slide_until("gameover");
    assert_survives_reload(&mut tab);
    tab.clicks(&["more", "title", "play"]);
    assert_eq!(tab.card(), Some("gameover"));
    let mut next = tab.visit("game=clay");
    next.click("play");
    assert_eq!(place(&mut next), place(&mut tab));
    next.press(&["z"]);
    assert_eq!((next.card(), next.get("undos")), (None, json!(2)));
}

#[test]
fn clays_game_over_leads_with_playing_again_and_sharing() {
    let mut tab = Tab::new("game=clay");
    tab.slide_until("gameover");
    let shown = |tab: &mut Tab| {
        let rows = tab.screen().card.unwrap().widgets.into_iter();
        let rows = rows.filter_map(|widget| if let Widget::Buttons(row) = widget { Some(row) } else { None });
        rows.flatten().map(|button| button.label).collect::<Vec<_>>()
    };
    assert_eq!(shown(&mut tab), ["Play again", "Save image", "Make a clip", "Copy result"]);
    tab.click("more");
    assert_eq!(shown(&mut tab)[4..], ["Undo", "Menu", "Watch replay", "Save replay"]);
}

#[test]
fn a_finished_game_outlasts_a_reload_but_not_a_new_visit() {
    let mut tab = Tab::new("game=2048");
    tab.slide_until("gameover");
    assert_survives_reload(&mut tab);
    assert_eq!(tab.visit("game=2048").get("moves"), 0);
}

#[test]
fn a_win_card_outlasts_a_reload_and_a_hosts_pause() {
    let mut tab = Tab::new("mode=roomy&seed=1");
    tab.slide_until("win");
    for command in ["pause", "resume"] {
        tab.host_command(0, &json!(command), &json!(null)).unwrap();
        assert_eq!(tab.card(), Some("win"));
    }
    assert_survives_reload(&mut tab);
    tab.click("resume");
    assert_survives_reload(&mut tab);
}

#[test]
fn a_best_that_was_beaten_before_a_reload_is_still_new() {
    for (best, heading) in [("20", "New best!"), ("9000", "Game over")] {
        let first = Tab::new("game=jelly");
        first.storage.write("jelly.best", Some(best));
        let mut tab = first.visit("game=jelly");
        tab.call("start", json!([]));
        tab.press(&[" ", " ", " "]);
        tab.reload();
        tab.click("resume");
        // Left alone, it tops out with no more points.
        tab.advance(600 * SECOND_US, 1);
        assert_eq!(tab.screen().card.unwrap().label, heading);
        tab.reload();
        assert_eq!(tab.screen().card.unwrap().label, heading);
    }
}

#[test]
fn the_address_follows_the_mode_and_a_challenge_keeps_to_its_own() {
    let mut tab = Tab::new("beat=20");
    let has_challenge = |tab: &mut Tab| tab.words().contains("Beat");
    assert!(has_challenge(&mut tab));
    tab.click("roomy");
    assert_eq!((tab.query().as_str(), has_challenge(&mut tab)), ("game=clay&mode=roomy", false));
    assert!(tab.words().contains("5x5") && tab.words().contains("wild"));
    tab.click("classic");
    assert_eq!((tab.query().as_str(), has_challenge(&mut tab)), ("game=clay&mode=classic&beat=20", true));
    tab.click("jelly");
    assert_eq!(tab.query(), "game=jelly");
}

#[test]
fn a_daily_has_its_date_on_screen_and_in_a_link_that_opens_the_same_puzzle() {
    let mut tab = Tab::new("mode=daily&day=2026-12-22");
    let board = tab.get("board");
    assert_ne!(board, Tab::new("mode=daily").get("board"));
    tab.slide_until("gameover");
    assert!(tab.stat("day") == "22 Dec" && tab.words().contains("22 Dec"));
    tab.click("copy-result");
    let Some(Request::CopyText(text)) = tab.take_requests().last() else { panic!("nothing was copied") };
    let query = text.split_once("https://example.com/?").unwrap().1;
    assert!(text.starts_with("Clay Merge Daily, 22 December 2026: made a"), "{text}");
    assert_eq!(query, format!("mode=daily&day=2026-12-22&beat={}", tab.get("score")));

    let mut friend = Tab::new(query);
    assert!(friend.get("board") == board && friend.words().contains("Beat"));
    friend.click("day-1");
    assert_eq!((friend.query().as_str(), friend.words().contains("Beat")), ("game=clay&mode=daily", false));
}

#[test]
fn an_unfinished_daily_is_offered_beside_todays_and_neither_loses_the_other() {
    let mut old = Tab::new("mode=daily&day=2026-12-22");
    old.make_progress();
    let mut tab = old.visit("mode=daily");
    assert!(tab.words().contains("Tuesday") && tab.words().contains("Today"));
    tab.click("day-1");
    tab.make_progress();
    assert_survives_reload(&mut tab);
    let todays = tab.get("hash");

    let mut elsewhere = Tab::new("mode=daily");
    elsewhere.import(&SaveFile::read(SaveFile::export(&tab.cx.store).as_bytes()).unwrap());
    for (day, hash) in [("day-0", old.get("hash")), ("day-1", todays)] {
        elsewhere.click(day);
        assert_eq!(elsewhere.get("hash"), hash);
        assert_survives_reload(&mut elsewhere);
    }
}

#[test]
fn todays_daily_is_still_there_after_a_link_to_another_day() {
    for plays_the_link in [false, true] {
        let mut todays = Tab::new("mode=daily");
        todays.make_progress();
        let mut linked = todays.visit("mode=daily&day=2026-12-22&beat=20");
        linked.save(true);
        if plays_the_link {
            linked.make_progress();
        }
        for query in ["mode=daily", "mode=classic"] {
            let mut next = linked.visit(query);
            next.click("daily");
            assert_eq!(next.get("hash"), todays.get("hash"), "{query} {plays_the_link}");
            next.save(true);
        }
    }
}

#[test]
fn a_streak_counts_days_in_a_row_up_to_today_or_yesterday() {
    let mut tab = Tab::new("mode=daily");
    // As the first release stored its latest daily.
    tab.storage.write("clay.daily.day", Some(&(TODAY - 1).to_string()));
    tab.storage.write("clay.daily.score", Some("40"));
    let streaks = [None, Some(TODAY - 3), Some(TODAY), Some(TODAY - 2)].map(|day| {
        if let Some(day) = day {
            tab = tab.visit(&format!("mode=daily&day={}", crate::date::iso(day)));
            tab.slide_until("gameover");
        }
        tab.shell().unwrap().best(&tab.cx).streak_days
    });
    assert_eq!(streaks, [1, 1, 2, 4]);
    assert!(tab.words().contains(r#"label: "Streak", value: "4""#));
}
