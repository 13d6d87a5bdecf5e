//! The badges, the buttons by the board, and the cards.

use super::share::{self, Format};
use super::{ClayCommand, HINT_SEEN_KEY, Keys, VIBRATION_OFF_KEY, listing::LISTING};
use crate::command::{CardKind, Command};
use crate::date;
use crate::game::slide::rules::{Rules, UNDOS};
use crate::game::{CardBody, Context};
use crate::shapes::alphabet::title_lines;
use crate::storage::Best;
use crate::ui::Role::{Disabled, Plain, Switch};
use crate::ui::{Button, Hud, Place, Stat, Widget};

/// Each mode's name, and what it is.
const MODES: [(&str, &str); 3] = [
    ("Classic", "A 4x4 tray and three undos."),
    ("Roomy", "A 5x5 tray, with room to breathe."),
    ("Daily", "One puzzle a day, the same for all."),
];
const WILD_TIP: &str = "A rainbow wild matches any blob.";
const TOGGLE_VIBRATION: Command = Command::Game(&Keys::Own(ClayCommand::ToggleVibration));
const SAVE_TALL: Command = Command::Game(&Keys::Own(ClayCommand::SavePicture(Format::Tall)));
const SAVE_WIDE: Command = Command::Game(&Keys::Own(ClayCommand::SavePicture(Format::Wide)));

/// The score that a link dared the player to beat.
fn challenge(rules: &Rules, cx: &Context) -> Option<Stat> {
    let beat = cx.challenge(&LISTING, Some(rules.variant.mode), rules.variant.daily.then_some(rules.day))?;
    Some(Stat::number("beat", if rules.position.score > beat { "You beat" } else { "Beat" }, beat))
}

fn daily_date(rules: &Rules, cx: &Context) -> Option<Stat> {
    rules.variant.daily.then(|| Stat { id: "day", label: "Daily", value: date::short(rules.day, cx.today()) })
}

/// The date, the best score on it, and the streak.
fn daily_stats(rules: &Rules, best: Best, cx: &Context) -> impl Iterator<Item = Stat> {
    let label = if rules.day == cx.today() { "Today" } else { "That day" };
    let streak = (best.streak_days > 0).then(|| Stat::number("streak", "Streak", best.streak_days.into()));
    [daily_date(rules, cx), best.of_day.map(|score| Stat::number("today", label, score)), streak]
        .into_iter()
        .flatten()
}

fn undo_button(rules: &Rules) -> Button {
    let button =
        Button::new("undo", "Undo", Keys::UNDO.command).role(if rules.can_undo() { Plain } else { Disabled });
    Button { pins: Some((rules.undos_left, UNDOS)), ..button }
}

fn title_button(label: &'static str) -> Button {
    Button::new("title", label, Command::Open(CardKind::Start))
}

pub fn hud(mut board: Hud, rules: &Rules, cx: &Context) -> Hud {
    board.stats.splice(..0, daily_date(rules, cx));
    board.stats.extend(challenge(rules, cx));
    let new_game = Button::new("new-game", "New game", Command::NewGame);
    Hud { actions: vec![new_game, undo_button(rules), Button::new("menu", "Menu", Command::Pause)], ..board }
}

pub fn card(kind: CardKind, rules: &Rules, best: Best, cx: &Context) -> CardBody {
    match kind {
        CardKind::Start => title_card(rules, best, cx),
        CardKind::Pause => {
            let on = !cx.store.is_on(VIBRATION_OFF_KEY);
            let label = if on { "Vibration on" } else { "Vibration off" };
            let vibration = Button::new("vibration", label, TOGGLE_VIBRATION).role(Switch { on });
            CardBody {
                buttons: vec![title_button("Modes")],
                below: cx.can_vibrate.then(|| Widget::Buttons(vec![vibration])).into_iter().collect(),
                ..CardBody::new("Menu", Place::Centre, []).primary("Keep squishing")
            }
        }
        CardKind::Win => CardBody {
            buttons: vec![undo_button(rules)],
            ..CardBody::new("Clay Titan!", Place::Aside, [Widget::Text("You made 2048. What a lump!")])
                .primary("Keep squishing")
        },
        CardKind::Picture => exhibit_card(cx),
        _ => game_over_card(rules, best, cx),
    }
}

fn title_card(rules: &Rules, best: Best, cx: &Context) -> CardBody {
    let record = Stat::number("best", "Best", best.value.unwrap_or(0));
    let badges = [record].into_iter().chain(daily_stats(rules, best, cx)).chain(challenge(rules, cx));
    let modes = LISTING.modes.iter().zip(MODES).enumerate().map(|(index, (&mode, (label, _)))| {
        Button::new(mode, label, Command::SelectMode(index)).role(Switch { on: mode == rules.variant.mode })
    });
    let chosen = LISTING.modes.iter().position(|&mode| mode == rules.variant.mode).unwrap_or(0);
    let hint = match cx.space.is_touch {
        _ if cx.store.is_on(HINT_SEEN_KEY) => None,
        true => Some("Swipe to slide. Matching blobs merge."),
        false => Some("Use the arrows. Matching blobs merge."),
    };
    CardBody {
        heading: cx.branding.own_title(&LISTING).filter(|title| title_lines(title).is_none()),
        place: Place::Aside,
        above: vec![
            Widget::Badges(badges.collect()),
            Widget::Buttons(modes.collect()),
            Widget::Text(MODES[chosen].1),
        ],
        primary_label: Some("Start"),
        below: vec![Widget::Note(hint.map_or(WILD_TIP.into(), |hint| format!("{hint}\n{WILD_TIP}")))],
        ..CardBody::default()
    }
}

fn game_over_card(rules: &Rules, best: Best, cx: &Context) -> CardBody {
    let (tile, rank) = share::highest(rules);
    let stats = [
        Stat { id: "rank", label: "Your rank", value: rank.into() },
        Stat::number("score", "Score", rules.position.score),
        Stat { id: "tile", label: "Biggest", value: tile.to_string() },
        Stat::number("moves", "Moves", rules.position.moves.into()),
    ];
    let daily = rules.variant.daily.then(|| Widget::Badges(daily_stats(rules, best, cx).collect()));
    CardBody {
        buttons: vec![Button::new("save-image", "Save image", SAVE_TALL)],
        folded: vec![undo_button(rules), title_button("Menu")],
        ..CardBody::new("All squished!", Place::Aside, [Widget::Stats(stats.into())].into_iter().chain(daily))
    }
}

fn exhibit_card(cx: &Context) -> CardBody {
    let (shown, note) = (cx.outcome.map_or(SAVE_TALL, |(command, _)| command), cx.picture_note());
    let format = |id, label, command| Button::new(id, label, command).role(Switch { on: command == shown });
    CardBody {
        buttons: vec![format("save-image", "Tall", SAVE_TALL), format("save-wide", "Wide", SAVE_WIDE)],
        ..CardBody::new("Your exhibit", Place::Aside, [Widget::ShareImage, Widget::Text(note)])
    }
}
