//! The cards and buttons that both merge games have.

use std::fmt::{self, Display};

use super::achievements::Goal;
use super::career::win_ms;
use super::collection::Collection;
use super::controls::{ACHIEVEMENTS, COLLECTION};
use super::{Board, Career, Counter, MergeCommand, MergeRules, OpenOrder, Order};
use crate::command::Command;
use crate::game::{CardBody, Context};
use crate::ui::{Button, Icon, Offer, Place, Role, Stat, Widget, clock, grouped};

const US_PER_MINUTE: u64 = 60_000_000;

type Keys<B> = MergeCommand<<B as Board>::Command>;

fn time_stat(id: &'static str, label: &'static str, time_ms: Option<u64>) -> Stat {
    Stat {
        id,
        label,
        value: time_ms.map_or("None yet".into(), |time_ms| clock(time_ms.saturating_mul(1000))),
    }
}

pub fn pause<B: Board>(cx: &Context) -> CardBody {
    let collection = Button::new("collection", "Collection", Command::Open(COLLECTION));
    let achievements = Button::new("achievements", "Awards", Command::Open(ACHIEVEMENTS));
    let row = [collection, achievements].into_iter().chain(B::pause_button(cx)).collect();
    CardBody {
        below: vec![Widget::Buttons(row)],
        hints: Some(B::TEXT.hints),
        ..CardBody::new("Paused", Place::Centre, [])
    }
}

pub fn win<B: Board>(career: &Career, rules: &B::Rules) -> CardBody {
    let (time_ms, best_ms) = (win_ms(rules), career.fastest_win_ms());
    let is_new_best = time_ms == best_ms && career.count(Counter::Wins) > 1;
    let badges = [
        time_ms.map(|_| time_stat("time", "Time", time_ms)),
        best_ms.map(|_| time_stat("best", if is_new_best { "New best!" } else { "Best" }, best_ms)),
        Some(Stat::number("merges", "Merges", rules.tally().count(Counter::Merges))),
    ];
    let widgets = [Widget::Text(B::TEXT.win_text), Widget::Badges(badges.into_iter().flatten().collect())];
    let body = CardBody::new(B::TEXT.win_heading, Place::Aside, widgets).primary(B::TEXT.keep_going);
    CardBody { buttons: vec![B::win_button(rules)], ..body }
}

pub fn result_text<B: Board>(rules: &B::Rules, cx: &Context) -> String {
    let (listing, prize) = (B::ENTRY.listing, B::short_name(B::Rules::TOP_LEVEL));
    let time = win_ms(rules).map(|time_ms| format!(" in {}", clock(time_ms * 1000))).unwrap_or_default();
    let merges = grouped(rules.tally().count(Counter::Merges));
    let (title, link) = (cx.branding.title(listing), cx.link(&format!("game={}", listing.id)));
    format!("{title}: made the {prize}{time}, with {merges} merges. Can you do it faster?{link}")
}

/// The chosen exhibit's name, and a line about it.
pub fn exhibit_words<B: Board>(collection: &Collection, career: &Career) -> (&'static str, String) {
    let (name, note) = B::exhibit_words(collection.chosen);
    let found = (0..B::EXHIBIT_COUNT).filter(|&index| career.exhibit(index).is_found).count();
    let name = if career.exhibit(collection.chosen).is_found { name } else { "Not found yet" };
    (name, format!("{note}. Found: {found} of {}.", B::EXHIBIT_COUNT))
}

pub fn collection<B: Board>(collection: &Collection, career: &Career) -> CardBody {
    let (name, note) = exhibit_words::<B>(collection, career);
    let look = if collection.is_close_up { "See all" } else { "Look closer" };
    let browse = vec![
        Button::with_icon("previous", "Previous", Icon::Left, Keys::<B>::LEFT.command).compact(),
        Button::new("look", look, Keys::<B>::PICK.command).primary(),
        Button::with_icon("next", "Next", Icon::Right, Keys::<B>::RIGHT.command).compact(),
    ];
    let turn = collection.is_close_up.then_some(Button::new("turn", "Turn", Keys::<B>::UP.command));
    let others = turn.into_iter().chain([Button::new("back", "Back", Command::Back)]).collect();
    CardBody::new(name, Place::Aside, [Widget::Note(note), Widget::Buttons(browse), Widget::Buttons(others)])
}

pub fn achievements<B: Board>(career: &Career, rules: &B::Rules) -> CardBody {
    let count = |id, label, counter| Stat::number(id, label, career.count(counter));
    let played = Stat { id: "played", label: "Played", value: clock(career.count(Counter::PlayedUs)) };
    let statistics = [
        Widget::Section("Statistics"),
        Widget::Badges(vec![count("merges", "Merges", Counter::Merges), played]),
        Widget::Badges(vec![
            count("earned", "Earned", Counter::Earned),
            count("orders", "Orders", Counter::Orders),
        ]),
        Widget::Badges(vec![
            count("wins", "Wins", Counter::Wins),
            time_stat("fastest", "Fastest win", career.fastest_win_ms()),
        ]),
    ];
    let rows = |is_wanted: bool| {
        career.achievements::<B>().filter(move |each| each.1 == is_wanted).map(|(achievement, is_earned)| {
            let status = match (&achievement.goal, career.progress(&achievement.goal, rules)) {
                _ if is_earned => "Done!".into(),
                (Goal::Count(Counter::PlayedUs, _), (done, needed)) => {
                    format!("{} of {} minutes", done / US_PER_MINUTE, needed / US_PER_MINUTE)
                }
                (_, (_, 1)) => String::new(),
                (_, (done, needed)) => format!("{} of {}", grouped(done), grouped(needed)),
            };
            let (icon, name, description) =
                (achievement.icon, achievement.name, achievement.description.into());
            Widget::Offer(Offer {
                icon,
                name,
                description,
                status,
                levels: (is_earned.into(), 1),
                button: None,
            })
        })
    };
    let section = |heading, is_earned| {
        rows(is_earned).next().map(|_| Widget::Section(heading)).into_iter().chain(rows(is_earned))
    };
    let list = statistics.into_iter().chain(section("Earned", true)).chain(section("Still to earn", false));
    let title = Widget::TitleBar { title: "Achievements", money: None };
    CardBody::new("Achievements", Place::Sheet, [title, Widget::List(list.collect())])
}

/// Such as "Ada wants level 7 and 5".
pub fn wish(order: Order) -> impl Display {
    fmt::from_fn(move |words| {
        write!(words, "{} wants", order.customer())?;
        ["level", "and"]
            .into_iter()
            .zip(order.levels())
            .try_for_each(|(word, level)| write!(words, " {word} {level}"))
    })
}

pub fn order_words(OpenOrder { order, pay, is_ready }: OpenOrder) -> impl Display {
    let ready = if is_ready { " It is ready to hand over." } else { "" };
    fmt::from_fn(move |words| write!(words, "{}, and pays {pay}.{ready}", wish(order)))
}

pub fn order_button<B: Board>(OpenOrder { order, pay, is_ready }: OpenOrder) -> Button {
    let (label, verb, role) =
        if is_ready { ("Hand over", "", Role::Primary) } else { (order.customer(), "wants ", Role::Plain) };
    let caption = match order.levels().collect::<Vec<_>>()[..] {
        [level] => format!("{verb}Lv {level} {}", B::short_name(level)),
        ref levels => format!("{verb}Lv {} + Lv {}", levels[0], levels[1]),
    };
    let button = Button::with_icon("hand-over", label, Icon::Person, Keys::<B>::HAND_OVER.command);
    Button { price: Some(pay), ..button.role(role).caption(caption) }
}
