//! What both merge games have round their boards: the hand, orders, the collection and achievements.

use glam::vec2;
use serde_json::Value;

use super::controls::tap_buttons;
use super::tab::Tab;
use super::*;
use crate::input::{GamepadButton, Target};
use crate::ui::Space;

const MERGE_GAMES: [&str; 2] = ["cars", "mansion"];

fn first_visit(game: &str) -> Tab {
    let mut tab = Tab::new(&format!("game={game}&seed=1"));
    tab.click("play");
    tab.resize(Space::window(vec2(390.0, 780.0)));
    tab
}

impl Tab {
    /// The button that the hand is on.
    fn pointed_at(&mut self) -> Option<&'static str> {
        let screen = self.screen();
        let mut buttons = screen.hud.buttons().chain(screen.card.iter().flat_map(|card| card.buttons()));
        buttons.find(|button| button.has_hand).map(|button| button.id)
    }

    /// Does what the hand shows, if it shows anything.
    fn follow_hand(&mut self) -> Option<&'static str> {
        self.tick(1.0);
        if let Some([from_px, to_px]) = self.screen().hud.shown_drag_px {
            self.drag_px(from_px, to_px);
            return Some("drag");
        }
        self.pointed_at().inspect(|id| self.click(id))
    }

    /// Two of a level, and these others beside them.
    fn lay_out(&mut self, level: u8, others: &[u8]) {
        let levels: Vec<_> = [level, level].into_iter().chain(others.iter().copied()).collect();
        let at = |index: usize| levels.get(index).copied().unwrap_or(0);
        let board = match self.entry.id {
            "cars" => json!([[at(0), at(1), 0], [at(2), at(3), 0], [0, 0, 0]]),
            _ => (0..levels.len())
                .map(|index| json!({ "level": at(index), "col": index % 2, "row": index / 2 * 2 }))
                .collect(),
        };
        self.call("setBoard", json!([board]));
    }

    /// Merges the first pair that there is, by what the state says. With none, it produces.
    fn merge_or_produce(&mut self) {
        let board = self.get("board");
        let things: Vec<(Value, [i32; 2])> = match self.entry.id {
            "cars" => (0..9)
                .map(|at| (board[at / 3][at % 3].clone(), [at as i32 % 3, at as i32 / 3]))
                .filter(|thing| thing.0 != 0)
                .collect(),
            _ => board
                .as_array()
                .unwrap()
                .iter()
                .map(|item| {
                    (item["level"].clone(), ["col", "row"].map(|name| item[name].as_i64().unwrap() as i32))
                })
                .collect(),
        };
        let twin = |thing: &(Value, [i32; 2])| {
            Some((thing.1, things.iter().find(|other| other.0 == thing.0 && other.1 != thing.1)?.1))
        };
        match things.iter().find_map(twin) {
            Some((from, to)) => self.drag(from, to),
            None => self.press(&[" "]),
        }
        self.advance(SECOND_US, u64::MAX);
    }
}

#[test]
fn the_hand_shows_the_first_piece_merge_and_upgrade_and_never_comes_back() {
    for (game, ends_with) in [("cars", &["drag", "shop", "buy-keep"][..]), ("mansion", &["drag", "expand"])] {
        let mut tab = first_visit(game);
        let mut shown = Vec::new();
        for _ in 0..60 {
            match tab.follow_hand() {
                Some(step) => shown.push(step),
                None if shown.last() == ends_with.last() => break,
                None => tab.merge_or_produce(),
            }
        }
        shown.dedup();
        assert_eq!((shown.len(), &shown[1..]), (ends_with.len() + 1, ends_with), "{shown:?}");
        tab.call("start", json!([]));
        tab.press(&["n", "n"]);
        for mut tab in [tab.visit(&format!("game={game}")), tab] {
            tab.call("start", json!([]));
            for _ in 0..12 {
                assert_eq!(tab.follow_hand(), None, "{game}");
                tab.merge_or_produce();
            }
        }
    }
}

#[test]
fn an_overlooked_pair_hops_twice_and_a_board_with_no_pair_never() {
    for game in MERGE_GAMES {
        let mut tab = first_visit(game);
        let hops_at = |tab: &mut Tab| {
            let is_hopping = |second: &u32| {
                tab.tick(if *second == 0 { 0.1 } else { 1.0 });
                tab.get("sleeping") == false
            };
            let mut seconds: Vec<_> = (0..40).filter(is_hopping).collect();
            // A hop takes over a second to settle.
            seconds.dedup_by(|later, first| *later == *first + 1);
            seconds
        };
        tab.lay_out(1, &[3]);
        assert_eq!(hops_at(&mut tab), [7, 14], "{game}");
        tab.drag([0, 0], [1, 0]);
        tab.tick(4.0);
        assert_eq!(hops_at(&mut tab), [0; 0], "{game}");
    }
}

#[test]
fn an_order_is_told_and_is_handed_over_by_button_key_or_pad_even_while_it_is_held() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| tab.click("hand-over"),
        |tab| tab.press(&["h"]),
        |tab| tap_buttons(tab, &[GamepadButton::RightTrigger]),
    ];
    for (game, hand_over) in MERGE_GAMES.into_iter().flat_map(|game| ways.map(|way| (game, way))) {
        let mut tab = first_visit(game);
        tab.tick(20.0);
        tab.lay_out(5, &[]);
        assert_eq!((tab.get("orders"), tab.screen().hud.order), (json!([]), None));
        tab.drag([0, 0], [1, 0]);
        let (order, screen) = (tab.get("orders")[0].clone(), tab.screen());
        let customer = format!("{} wants level", order["customer"].as_str().unwrap());
        assert!(
            screen.speech.contains(&customer) && screen.hud.description.contains(&customer),
            "{}",
            screen.speech
        );
        assert_eq!(screen.hud.order.unwrap().price, order["pay"].as_u64());
        hand_over(&mut tab);
        assert!(tab.toasts()[0].starts_with("Not yet"));

        let wanted: Vec<u8> = serde_json::from_value(order["levels"].clone()).unwrap();
        tab.lay_out(wanted[0], &wanted[1..]);
        let (money, at_px) = (tab.get("money").as_u64().unwrap(), tab.centre([0, 0]));
        tab.tap(&Target::Board, at_px);
        hand_over(&mut tab);
        assert_eq!((tab.get("orders"), tab.get("picked")), (json!([]), Value::Null), "{game}");
        assert_eq!(tab.get("money"), money + order["pay"].as_u64().unwrap());
        tab.tick(4.0);
        assert_eq!((tab.get("sleeping"), tab.get("achievements")[0].is_string()), (json!(true), true));
    }
}

#[test]
fn the_collection_names_only_what_is_found_and_a_model_turns_under_a_finger() {
    for game in MERGE_GAMES {
        let mut tab = first_visit(game);
        tab.lay_out(2, &[]);
        tab.drag([0, 0], [1, 0]);
        assert_eq!(tab.get("found"), json!([2, 3]));
        tab.press(&["p"]);
        tab.click("collection");
        tab.resize(Space::window(vec2(390.0, 780.0)));
        assert!(tab.words().contains("Level 3. Found: 2 of") && !tab.words().contains("Not found"));
        tab.press(&["ArrowRight"]);
        assert!(tab.screen().speech.starts_with("Not found yet. Level 4"));

        let (room, hash) = (tab.cx.viewport.free, tab.get("hash"));
        tab.tap(&Target::Board, room.centre() + 8.0);
        assert!(tab.has_button("turn"));
        let picture = |tab: &mut Tab| {
            tab.tick(4.0);
            tab.call("getSpringHash", json!([]))
        };
        let (at_rest, again) = (picture(&mut tab), picture(&mut tab));
        tab.now_us += SECOND_US;
        tab.stroke(&Target::Board, &[room.centre(), room.centre() + vec2(90.0, 0.0)]);
        let dragged = picture(&mut tab);
        tab.press(&["ArrowUp"]);
        assert!(at_rest == again && dragged != at_rest && picture(&mut tab) != dragged, "{game}");
        tab.click("back");
        assert_eq!((tab.card(), tab.get("hash")), (Some("pause"), hash));
    }
}

fn career(tab: &mut Tab) -> (Value, Value, String) {
    tab.call("start", json!([]));
    tab.press(&["t"]);
    let words = tab.words();
    tab.press(&["t"]);
    (tab.get("found"), tab.get("achievements"), words)
}

#[test]
fn statistics_and_achievements_outlast_a_reload_a_new_game_and_an_older_import_and_travel_in_a_save() {
    for game in MERGE_GAMES {
        let mut tab = first_visit(game);
        (0..9).for_each(|_| tab.merge_or_produce());
        tab.save(true);
        let older = SaveFile::of(&tab.cx.store);
        let mut toasts = Vec::new();
        for _ in 0..55 {
            tab.merge_or_produce();
            tab.frame(0);
            toasts.extend(tab.toasts());
        }
        let before = career(&mut tab);
        assert!(toasts.contains(&"Achievement: Getting the Knack".into()), "{toasts:?}");
        assert!(
            before.1.as_array().unwrap().contains(&json!("merges-25")) && before.2.contains("\"1:04\""),
            "{before:?}"
        );
        tab.reload();
        assert_eq!(career(&mut tab), before);
        tab.press(&["n", "n"]);
        assert_eq!(career(&mut tab), before);

        let mut elsewhere = first_visit(game);
        elsewhere.import(&SaveFile::read(SaveFile::export(&tab.cx.store).as_bytes()).unwrap());
        tab.import(&older);
        assert_eq!([career(&mut elsewhere), career(&mut tab)], [before.clone(), before]);
    }
}

#[test]
fn a_replay_and_an_edited_game_add_nothing_to_the_records() {
    for game in MERGE_GAMES {
        let mut tab = first_visit(game);
        (0..9).for_each(|_| tab.merge_or_produce());
        let (replay, stored) =
            (tab.call("getReplay", json!([])), (tab.save(true), SaveFile::export(&tab.cx.store)));
        tab.call("openReplay", json!([replay]));
        tab.tick(30.0);
        tab.call("start", json!([]));
        tab.lay_out(6, &[]);
        tab.drag([0, 0], [1, 0]);
        tab.tick(10.0);
        assert!(tab.get("found").as_array().unwrap().contains(&json!(7)));
        assert_eq!(((), SaveFile::export(&tab.cx.store)), stored, "{game}");
    }
}

#[test]
fn the_win_card_has_the_time_and_the_best_and_leads_to_a_second_run_that_asks_before_it_is_lost() {
    let mut tab = first_visit("cars");
    let win_after = |tab: &mut Tab, seconds| {
        tab.tick(seconds);
        tab.lay_out(14, &[]);
        tab.drag([0, 0], [1, 0]);
        tab.tick(2.0);
        tab.words()
    };
    assert_eq!(win_after(&mut tab, 500.0).matches("8:20").count(), 2);
    tab.clicks(&["showroom", "resume"]);
    assert_eq!(tab.card(), None);
    tab.clicks(&["shop", "showroom", "choose-sponsor", "resume"]);
    assert_eq!((tab.card(), tab.get("won"), &tab.get("bonuses")["sponsor"]), (None, json!(false), &json!(1)));
    tab.press(&["n"]);
    assert!(tab.words().contains("bonuses go with it"));
    tab.click("resume");
    let second = win_after(&mut tab, 300.0);
    assert!(second.contains("New best!") && second.matches("5:00").count() == 2, "{second}");
    assert!(tab.get("achievements").as_array().unwrap().contains(&json!("win-fast")));
}

#[test]
fn two_windows_on_one_game_count_its_time_once() {
    let mut first = first_visit("mansion");
    (0..3).for_each(|_| first.merge_or_produce());
    first.save(true);
    let mut second = first.visit("game=mansion");
    second.call("start", json!([]));
    [&mut first, &mut second].into_iter().for_each(|tab| tab.tick(60.0));
    assert_eq!(first.cx.store.number("mansion.best.total.played-us"), 63 * SECOND_US);
}

#[test]
fn a_replay_has_no_lesson() {
    let mut tab = first_visit("cars");
    tab.resize(Space::window(vec2(900.0, 500.0)));
    tab.call("openReplay", json!([super::replays::fixture("cars")]));
    tab.tick(60.0);
    assert!(tab.screen().hud.progress.unwrap().label.starts_with("19"));
}
