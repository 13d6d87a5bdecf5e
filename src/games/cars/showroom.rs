//! The showroom's card: the lasting bonuses, and starting again for one more.

use super::controls::{CarsCommand::Prestige, Keys};
use super::rules::{Bonus, Economy, Rules, TOP_RANK, Upgrade};
use crate::command::Command;
use crate::game::CardBody;
use crate::ui::{Button, Icon, Offer, Place, Role, Widget};

/// Each with its button's command and id.
const BONUSES: [(Bonus, &Keys, &str, &str, Icon); 3] = [
    (Bonus::Sponsor, &Keys::Own(Prestige(Bonus::Sponsor)), "choose-sponsor", "Sponsor", Icon::Star),
    (Bonus::Workshop, &Keys::Own(Prestige(Bonus::Workshop)), "choose-workshop", "Workshop", Icon::Hammer),
    (Bonus::PitCrew, &Keys::Own(Prestige(Bonus::PitCrew)), "choose-pit-crew", "Pit Crew", Icon::Bolt),
];

pub fn name(bonus: Bonus) -> &'static str {
    BONUSES[bonus as usize].3
}

/// What a run that starts with this economy has from a bonus.
fn description(start: &Economy, bonus: Bonus) -> String {
    let (levels, valet_us) = (start.spawn_levels(), start.valet_us().unwrap_or(0));
    match bonus {
        Bonus::Sponsor => format!("Merges and orders pay {}x.", start.sponsor_percent() as f64 / 100.0),
        Bonus::Workshop => {
            let paint = if start.tier(Upgrade::Paint) > 0 { ", and rare paint" } else { "" };
            format!(
                "Start 5x5 with cars {}-{}, {}% keep{paint}.",
                levels.start(),
                levels.end(),
                start.keep_percent()
            )
        }
        Bonus::PitCrew => {
            let adverts = if start.tier(Upgrade::Adverts) > 0 { ", and adverts" } else { "" };
            format!("Start with turbo, a {} s valet{adverts}.", valet_us / 1_000_000)
        }
    }
}

pub fn card(rules: &Rules) -> CardBody {
    let Economy { tuning, ranks, .. } = rules.economy;
    let offer = |(bonus, choose, id, name, icon): (Bonus, &'static Keys, _, _, _)| {
        let (rank, mut next_ranks) = (ranks[bonus as usize], ranks);
        next_ranks[bonus as usize] = TOP_RANK.min(rank + 1);
        let description = description(&Economy::with_bonuses(tuning, next_ranks), bonus);
        let status = if rank > 0 { format!("You have rank {rank}") } else { String::new() };
        let button = Button::new(id, if rank < TOP_RANK { "Choose" } else { "MAX" }, Command::Game(choose));
        let button = Some(button.role(if rules.can_prestige(bonus) { Role::Plain } else { Role::Disabled }));
        Widget::Offer(Offer { icon, name, description, status, levels: (rank, TOP_RANK), button })
    };
    let (note, go_on) = match rules.top_cars() {
        _ if ranks == [TOP_RANK; _] => ("Every trophy is yours. What a shelf!".into(), "Keep driving"),
        _ if ranks != [0; _] && rules.highest_seen() == 0 => {
            ("A new trophy, and a fresh start.".into(), "Let's go")
        }
        (made, needed) if made == needed => (
            "Choose a bonus to start again. Your cars, coins and upgrades go, and the bonus stays.".into(),
            "Not now",
        ),
        (_, 1) => {
            ("Reach level 15, and you can start again with a lasting bonus.".into(), "Back to the cars")
        }
        (made, needed) => {
            (format!("The next bonus takes {needed} level 15 cars. You have {made}."), "Back to the cars")
        }
    };
    let list = [Widget::Note(note)].into_iter().chain(BONUSES.map(offer)).collect();
    let title = Widget::TitleBar { title: "Showroom", money: None };
    let safe = Button::new("resume", go_on, Command::Resume).primary();
    CardBody {
        buttons: vec![safe],
        ..CardBody::new("Showroom", Place::SidePanel, [title, Widget::List(list)])
    }
}
