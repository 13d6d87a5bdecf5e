//! The showroom's card: the lasting bonuses, and starting again for one more.

use super::controls::{CarsCommand::Prestige, Keys};
use super::rules::{Bonus, Economy, Rules, TOP_RANK, Upgrade};
use crate::command::Command;
use crate::game::CardBody;
use crate::ui::{Button, Place, Role, Widget};

/// By `Bonus`: its button's command and id, and the name of each rank.
const BONUSES: [(&Keys, &str, [&str; TOP_RANK as usize]); Bonus::ALL.len()] = [
    (&Keys::Own(Prestige(Bonus::Sponsor)), "choose-sponsor", ["Sponsor", "Sponsor II", "Sponsor III"]),
    (&Keys::Own(Prestige(Bonus::Workshop)), "choose-workshop", ["Workshop", "Workshop II", "Workshop III"]),
    (&Keys::Own(Prestige(Bonus::PitCrew)), "choose-pit-crew", ["Pit Crew", "Pit Crew II", "Pit Crew III"]),
];

pub fn name(bonus: Bonus) -> &'static str {
    BONUSES[bonus as usize].2[0]
}

/// The start of the run after one more rank of a bonus.
fn next_run(economy: &Economy, bonus: Bonus) -> Economy {
    let mut ranks = economy.ranks;
    ranks[bonus as usize] += 1;
    Economy::with_bonuses(economy.tuning, ranks)
}

/// What the next rank adds.
fn description(economy: &Economy, bonus: Bonus) -> String {
    let next = next_run(economy, bonus);
    let levels = next.spawn_levels();
    match (bonus, economy.ranks[bonus as usize]) {
        (Bonus::Sponsor, _) => format!("Merges and orders pay {}x", next.sponsor_percent() as f64 / 100.0),
        (Bonus::Workshop, 1) => {
            format!("Start with Paint Shop level {}", next.tier(Upgrade::Paint))
        }
        (Bonus::Workshop, _) => {
            format!("Start with cars {}-{}, {}% keep", levels.start(), levels.end(), next.keep_percent())
        }
        (Bonus::PitCrew, 0) => "Start with turbo and a valet".into(),
        (Bonus::PitCrew, 1) => "Start with the fastest valet".into(),
        (Bonus::PitCrew, _) => format!("Start with Adverts level {}", next.tier(Upgrade::Adverts)),
    }
}

fn choice(bonus: Bonus, rules: &Rules) -> Widget {
    let ((choose, id, names), rank) = (BONUSES[bonus as usize], rules.economy.ranks[bonus as usize]);
    let button = Button::new(id, names[usize::from(rank.min(TOP_RANK - 1))], Command::Game(choose));
    let caption = if rank < TOP_RANK { description(&rules.economy, bonus) } else { "Yours already".into() };
    let role = if rules.can_prestige(bonus) { Role::Plain } else { Role::Disabled };
    Widget::Buttons(vec![button.caption(caption).role(role)])
}

fn stakes_warning(stakes: u8) -> String {
    match stakes {
        1 => String::new(),
        _ => format!(" The new run takes {stakes} supercars, and its late upgrades cost {stakes}x."),
    }
}

pub fn card(rules: &Rules) -> CardBody {
    let (economy, (made, needed)) = (&rules.economy, rules.top_cars());
    let choosable = Bonus::ALL.into_iter().find(|&bonus| rules.can_prestige(bonus));
    let (heading, note, go_on) = match choosable {
        _ if economy.ranks != [0; _] && rules.highest_seen() == 0 => {
            ("A new trophy!", format!("Your bonus is ready.{}", stakes_warning(economy.stakes())), "Let's go")
        }
        Some(bonus) => {
            let warning = stakes_warning(next_run(economy, bonus).stakes());
            (
                "Pick a bonus",
                format!("It lasts, but cars, coins and upgrades start again.{warning}"),
                "Not now",
            )
        }
        None if economy.ranks == [TOP_RANK; _] => {
            ("Showroom", "Every trophy is yours.".into(), "Keep driving")
        }
        None if needed == 1 => {
            ("Showroom", "Reach level 15 to start again with one of these.".into(), "Back to the cars")
        }
        None => (
            "Showroom",
            format!("The next bonus takes {needed} supercars. You have {made}."),
            "Back to the cars",
        ),
    };
    let choices = Bonus::ALL
        .map(|bonus| choice(bonus, rules))
        .into_iter()
        .filter(|_| rules.highest_seen() > 0 || economy.ranks == [0; _]);
    let safe = Button::new("resume", go_on, Command::Resume).primary();
    CardBody {
        buttons: vec![safe],
        ..CardBody::new(heading, Place::Aside, [Widget::Note(note)].into_iter().chain(choices))
    }
}
