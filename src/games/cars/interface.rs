//! The buttons round the grid, the toasts, and the words of the cards.

use super::controls::{Keys, OPEN_SHOP, SCRAP, TOGGLE_AUTO_MERGE};
use super::editions::EDITIONS;
use super::rules::{Event, Rules, TOP_LEVEL};
use super::scene::NAMES;
use super::{MUSIC_OFF_KEY, speech};
use crate::command::Command;
use crate::game::merge::CardText;
use crate::game::{Context, Hints};
use crate::ui::{Button, Hud, Icon, Progress, Role, Toasts, grouped};

pub const TEXT: CardText = CardText {
    pitch: "Drag a car onto its twin to merge.",
    hints: Hints {
        keys: &[
            (Keys::ARROWS, "Cursor"),
            (&[Keys::PRODUCE], "Spawn"),
            (&[Keys::PICK.command], "Pick up, drop"),
            (&[OPEN_SHOP], "Shop"),
            (&[Keys::PUT_BACK.command], "Put back"),
            (&[TOGGLE_AUTO_MERGE], "Auto-merge"),
            (&[SCRAP], "Scrap"),
            (&[Keys::HAND_OVER.command], "Hand over"),
        ],
        gestures: &[("Drag", "Merge"), ("Hold", "Keep spawning")],
    },
    money: "Coins",
    win_heading: "The Ultimate Supercar!",
    win_text: "From rust to riches. It is all yours.",
    keep_going: "Keep driving",
    lessons: ["Spawn two of a kind", "Drag a car onto its twin", "Buy your first upgrade"],
};

/// Cheers an event, or says what to do next when that may not be plain.
pub fn announce(event: Event, rules: &Rules, toasts: &mut Toasts) {
    match event {
        Event::GridFull | Event::Spawned { .. } if rules.is_jammed() => {
            toasts.replace(format_args!("No pairs. Drag a car to the scrap bin"))
        }
        Event::GridFull => toasts.replace(format_args!("Full up! Drag a car onto its twin")),
        Event::Spawned { level, is_new: true, .. } | Event::Merged { level, is_new: true, .. } => {
            toasts.replace(format_args!("New! {}", NAMES[usize::from(level) - 1]))
        }
        Event::Limited(_, index) => toasts.replace(format_args!("Rare! {}", EDITIONS[index].name)),
        // It is frequent, and must not cut rarer news short.
        Event::Merged { kept: true, .. } if toasts.is_empty() => toasts.replace(format_args!("Kept one!")),
        Event::HandedOver { coins, .. } => toasts.replace(format_args!("Thank you! +{}", grouped(coins))),
        Event::Scrapped(_) => toasts.replace(format_args!("Scrapped")),
        _ => {}
    }
}

fn switch(id: &'static str, label: &'static str, icon: Icon, command: Command, on: bool) -> Button {
    let button = Button::with_icon(id, label, icon, command);
    button.role(Role::Switch { on }).caption(if on { "On" } else { "Off" })
}

pub fn hud(mut shared: Hud, rules: &Rules, cx: &Context) -> Hud {
    let label = match (rules.highest_seen(), rules.top_cars()) {
        (0, _) => "Spawn your first car".into(),
        _ if rules.has_bonus_waiting() => "A bonus waits in the shop".into(),
        _ if rules.is_valet_stuck() => "The valet needs more room".into(),
        (TOP_LEVEL, (made, needed)) if made < needed => format!("Supercars: {made} of {needed}"),
        (level, _) => NAMES[usize::from(level) - 1].into(),
    };
    let music = switch("music", "Music", Icon::Music, Keys::TOGGLE_MUSIC, !cx.store.is_on(MUSIC_OFF_KEY));
    let spawn = Button::new("spawn", "Spawn", Keys::PRODUCE).holdable();
    let spawn = match rules.is_full() {
        true => spawn.caption("Grid is full"),
        false => Button { price: Some(rules.next().1), ..spawn.primary() },
    };
    let auto = switch("auto", "Auto", Icon::Bolt, TOGGLE_AUTO_MERGE, rules.is_auto_merging());
    let auto = match rules.economy.has_auto_merge {
        true => auto,
        false => Button { command: OPEN_SHOP, ..auto.caption("In the shop") },
    };
    shared.tools.push(Button::with_icon("shop", "Shop", Icon::Cart, OPEN_SHOP).primary());
    Hud {
        progress: Some(Progress { label, done: rules.highest_seen(), steps: TOP_LEVEL }),
        actions: vec![music, spawn, auto],
        description: speech::describe(rules),
        ..shared
    }
}
