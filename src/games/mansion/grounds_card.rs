//! The card that sells the grounds, and has the themes, the music and the picture.

use super::controls::MansionCommand::{ChooseTheme, Landscape};
use super::controls::{Keys, SAVE_PICTURE};
use super::rules::{Feature, Rules, TOP_LEVEL, grounds};
use super::themes::{SiteTheme, THEMES};
use super::{MUSIC_OFF_KEY, Mansion};
use crate::command::Command;
use crate::game::merge::Career;
use crate::game::{CardBody, Context};
use crate::ui::{Button, Icon, Offer, Place, Role, Widget};

/// By `Feature`: its button's command and id, its name and its icon.
const STOCK: [(&Keys, &str, &str, Icon); Feature::ALL.len()] = [
    (&Keys::Own(Landscape(Feature::Lawn)), "buy-lawn", "Lawn", Icon::Grass),
    (&Keys::Own(Landscape(Feature::Paths)), "buy-paths", "Paths", Icon::Path),
    (&Keys::Own(Landscape(Feature::Hedges)), "buy-hedges", "Hedges", Icon::Hedge),
    (&Keys::Own(Landscape(Feature::Lamps)), "buy-lamps", "Lamps", Icon::Lamp),
    (&Keys::Own(Landscape(Feature::Pond)), "buy-pond", "Pond", Icon::Drip),
    (&Keys::Own(Landscape(Feature::Gates)), "buy-gates", "Gates", Icon::Gate),
    (&Keys::Own(Landscape(Feature::Fountain)), "buy-fountain", "Fountain", Icon::Fountain),
    (&Keys::Own(Landscape(Feature::Tree)), "buy-tree", "Blossom Tree", Icon::Tree),
];

pub const SAVE_PICTURE_BUTTON: Button = Button::new("save-image", "Save picture", SAVE_PICTURE);

pub fn name(feature: Feature) -> &'static str {
    STOCK[feature as usize].2
}

fn description(feature: Feature) -> String {
    match feature {
        Feature::Lawn => format!("Buildings earn {}% more.", grounds::LAWN_INCOME_PERCENT),
        Feature::Paths => "Buy brings two pieces at once.".into(),
        Feature::Hedges => format!("Orders pay {}% more.", grounds::HEDGES_ORDER_PERCENT),
        Feature::Lamps => format!("Buildings earn {}% more.", grounds::LAMPS_INCOME_PERCENT),
        Feature::Pond => format!("1 cabin in {} comes out as a house.", grounds::POND_ONE_IN),
        Feature::Gates => "New pieces merge by themselves, if there is room.".into(),
        Feature::Fountain => format!("1 house in {} skips a level.", grounds::FOUNTAIN_ONE_IN),
        Feature::Tree => format!("Each one earns you {}% more.", grounds::TREE_INCOME_PERCENT),
    }
}

fn feature_row(feature: Feature, rules: &Rules) -> Widget {
    let ((buy, id, name, icon), price) = (STOCK[feature as usize], rules.grounds().price(feature));
    let button = Button::new(id, if price.is_some() { "Buy" } else { "OWNED" }, Command::Game(buy));
    let button = Some(Button { price, ..button.role(rules.wallet.role_for(price)) });
    let levels = (rules.grounds().count(feature), feature.limit());
    Widget::Offer(Offer {
        icon,
        name,
        description: description(feature),
        status: String::new(),
        levels,
        button,
    })
}

fn theme_row(theme: &SiteTheme, is_chosen: bool, career: &Career) -> Widget {
    let lock = theme.unlock.as_ref().filter(|unlock| !career.has_earned::<Mansion>(unlock.achievement_id));
    let button = match lock {
        Some(_) => {
            Button::new(theme.id, "Locked", Command::Game(&Keys::Own(ChooseTheme(None)))).role(Role::Disabled)
        }
        None if is_chosen => {
            Button::new(theme.id, "In use", Command::Game(theme.choose)).role(Role::Disabled)
        }
        None => Button::new(theme.id, "Use", Command::Game(theme.choose)),
    };
    let status = lock.map_or("", |unlock| unlock.how);
    row(theme.icon, theme.name, theme.description, status, button)
}

fn row(icon: Icon, name: &'static str, description: &str, status: &str, button: Button) -> Widget {
    let (description, status) = (description.into(), status.into());
    Widget::Offer(Offer { icon, name, description, status, levels: (0, 1), button: Some(button) })
}

pub fn card(mansion: &Mansion, rules: &Rules, career: &Career, cx: &Context) -> CardBody {
    let on = !cx.store.is_on(MUSIC_OFF_KEY);
    let music =
        Button::new("music", if on { "On" } else { "Off" }, Keys::TOGGLE_MUSIC).role(Role::Switch { on });
    let save = Button { label: "Save", ..SAVE_PICTURE_BUTTON };
    let picture = row(Icon::Folder, "Picture", "Your Mansion in its grounds, to keep.", "", save);
    let list = (Feature::ALL.map(|feature| feature_row(feature, rules)).into_iter())
        .chain([Widget::Section("Themes and music")])
        .chain(THEMES.iter().map(|theme| theme_row(theme, theme.season == mansion.season, career)))
        .chain([row(Icon::Music, "Music", "A gentle tune to build to.", "", music)])
        .chain((rules.highest_level() == TOP_LEVEL).then_some(picture));
    let title = Widget::TitleBar { title: "Grounds", money: Some(rules.wallet.money()) };
    CardBody::new("Grounds", Place::SidePanel, [title, Widget::List(list.collect())])
}
