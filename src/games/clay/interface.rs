//! The badges, the buttons by the board, and the cards.

use super::share::{self, Format};
use super::{ClayCommand, HINT_SEEN_KEY, Keys, VIBRATION_OFF_KEY, listing::LISTING};
use crate::command::{CardKind, Command};
use crate::game::slide::rules::{Rules, UNDOS};
use crate::game::{CardBody, Context};
use crate::storage::Best;
use crate::ui::Role::{Disabled, Plain, Switch};
use crate::ui::{Button, Hud, Place, Stat, Widget};

const MODE_LABELS: [&str; 3] = ["Classic", "Roomy", "Daily"];
const TOGGLE_VIBRATION: Command = Command::Game(&Keys::Own(ClayCommand::ToggleVibration));
const SAVE_TALL: Command = Command::Game(&Keys::Own(ClayCommand::SavePicture(Format::Tall)));
const SAVE_WIDE: Command = Command::Game(&Keys::Own(ClayCommand::SavePicture(Format::Wide)));
const COPY_RESULT: Command = Command::Game(&Keys::Own(ClayCommand::CopyResult));

/// The score that a link dared the player to beat.
fn challenge(rules: &Rules, cx: &Context) -> Option<Stat> {
    let beat = cx.launch.beat?;
    Some(Stat::number("beat", if rules.position.score > beat { "You beat" } else { "Beat" }, beat))
}

fn daily_result(best: Best) -> Option<Stat> {
    best.today.map(|score| Stat::number("today", "Today", score))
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
    let badges = [record].into_iter().chain(daily_result(best)).chain(challenge(rules, cx));
    let modes = LISTING.modes.iter().zip(MODE_LABELS).enumerate().map(|(index, (&mode, label))| {
        Button::new(mode, label, Command::SelectMode(index)).role(Switch { on: mode == rules.variant.mode })
    });
    let hint =
        (!cx.store.is_on(HINT_SEEN_KEY)).then_some(Widget::Text("Swipe to slide. Matching blobs merge."));
    CardBody {
        place: Place::Aside,
        above: vec![Widget::Badges(badges.collect()), Widget::Buttons(modes.collect())],
        primary_label: Some("Start"),
        below: hint.into_iter().collect(),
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
    let stats = Widget::Stats(stats.into_iter().chain(daily_result(best)).collect());
    let copy_label = if cx.has_just_done(COPY_RESULT) { "Copied!" } else { "Copy result text" };
    CardBody {
        buttons: vec![
            Button::new("save-image", "Save image", SAVE_TALL),
            Button::new("copy-result", copy_label, COPY_RESULT),
        ],
        below: vec![Widget::Buttons(vec![undo_button(rules), title_button("Menu")])],
        ..CardBody::new("All squished!", Place::Aside, [stats])
    }
}

fn exhibit_card(cx: &Context) -> CardBody {
    let (shown, is_saved) = cx.outcome.unwrap_or((SAVE_TALL, true));
    let note =
        if is_saved { "Saved to your downloads." } else { "Hold or right-click the picture to save it." };
    let format = |id, label, command| Button::new(id, label, command).role(Switch { on: command == shown });
    CardBody {
        buttons: vec![format("save-image", "Tall", SAVE_TALL), format("save-wide", "Wide", SAVE_WIDE)],
        ..CardBody::new("Your exhibit", Place::Aside, [Widget::ShareImage, Widget::Text(note)])
    }
}
