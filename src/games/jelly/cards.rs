//! The start card with its modes, the pause card, and the result.

use super::ENTRY;
use super::controls::{HALF_TURN, HARD_DROP, HOLD, LEFT, REDO, RIGHT, SOFT_DROP, TURN, TURN_BACK, UNDO};
use super::hud::{challenge, main_stats};
use super::rules::{DIG_ROWS, Mode, Rules};
use super::settings::{DIG, DIG_NAMES, MODE, MODE_NAMES, Preferences};
use super::statistics::{self, race_time};
use super::wording::Wording;
use crate::command::{CardKind, Command};
use crate::date;
use crate::game::{CardBody, Context, Hints};
use crate::rules::Ruleset;
use crate::shapes::alphabet::title_lines;
use crate::storage::Best;
use crate::ui::{Button, Place, Role, Stat, Widget, grouped};

/// By `Mode`: a word or two under its name, and a line.
const MODE_WORDS: [(&str, &str); Mode::ALL.len()] = [
    ("endless", "Stack on as it gets faster."),
    ("40 lines", "Clear 40 lines as fast as you can."),
    ("2 minutes", "Score all you can in 2 minutes."),
    ("no hurry", "No clock, no losing, and undo."),
    ("get down", "Race down through cloudy jelly."),
    ("one deal", "One Sprint a day, the same for all."),
];
const MODES_IN_ROW: usize = 3;
const DIG_IDS: [&str; DIG_ROWS.len()] = ["dig-10", "dig-18", "dig-100"];
const MODES: Button = Button::new("title", "Modes", Command::Open(CardKind::Start));

const HINTS: Hints = Hints {
    keys: &[
        (&[LEFT, RIGHT], "Move"),
        (&[TURN], "Rotate"),
        (&[SOFT_DROP], "Soft drop"),
        (&[HARD_DROP], "Hard drop"),
        (&[TURN_BACK], "Rotate back"),
        (&[HOLD], "Hold"),
        (&[Command::Pause], "Pause"),
        (&[Command::NewGame], "Restart"),
        (&[Command::Mute], "Mute"),
        (&[Command::Cinema], "Cinema"),
        (&[HALF_TURN], "Half turn"),
        (&[UNDO], "Undo"),
        (&[REDO], "Redo"),
    ],
    gestures: &[
        ("Drag", "Move"),
        ("Tap", "Rotate"),
        ("Pull", "Soft drop"),
        ("Flick", "Hard drop"),
        ("Flick up", "Rotate back"),
    ],
};
/// The start card shows just enough to begin, and only Zen has the last two keys.
const START_CARD_HINTS: usize = 4;
const ZEN_KEYS: usize = 2;

pub fn card(kind: CardKind, rules: &Rules, best: Best, cx: &Context) -> CardBody {
    match kind {
        CardKind::Start => start(rules, best, cx),
        CardKind::Pause => {
            let keys =
                &HINTS.keys[..HINTS.keys.len() - if rules.contest.mode == Mode::Zen { 0 } else { ZEN_KEYS }];
            CardBody {
                buttons: vec![MODES],
                hints: Some(Hints { keys, ..HINTS }),
                ..CardBody::new("Paused", Place::Centre, [])
            }
        }
        _ => result(rules, best, cx),
    }
}

fn daily_stats(rules: &Rules, best: Best, cx: &Context) -> Vec<Stat> {
    let Some(day) = rules.contest.day else { return Vec::new() };
    let label = if day == cx.today() { "Today" } else { "That day" };
    let stats = [
        Some(Stat { id: "day", label: "Daily", value: date::short(day, cx.today()) }),
        best.of_day.map(|time_ms| Stat { id: "today", label, value: race_time(time_ms) }),
        (best.streak_days > 0).then(|| Stat::number("streak", "Streak", best.streak_days.into())),
    ];
    stats.into_iter().flatten().collect()
}

fn choice(id: &'static str, label: &'static str, setting: &'static str, index: usize, on: bool) -> Button {
    Button::new(id, label, Command::Choose(setting, index as u32)).role(Role::Switch { on })
}

fn start(rules: &Rules, best: Best, cx: &Context) -> CardBody {
    let (mode, rows) = (rules.contest.mode as usize, rules.contest.garbage_rows);
    let modes: [_; Mode::ALL.len()] = std::array::from_fn(|index| {
        choice(Mode::IDS[index], MODE_NAMES[index], MODE.id, index, index == mode)
            .caption(MODE_WORDS[index].0)
    });
    let depths = (0..DIG_ROWS.len())
        .map(|index| choice(DIG_IDS[index], DIG_NAMES[index], DIG.id, index, DIG_ROWS[index] == rows));
    let mut line = MODE_WORDS[mode].1.to_owned();
    let next_mode = Preferences::stored(cx).rules.mode as usize;
    if next_mode != mode {
        line += &format!("\nYour next game is {}.", MODE_NAMES[next_mode]);
    }
    if best.streak_days > 0 {
        line += &format!("\nYour streak: {}.", best.streak_days);
    }
    if let Some(Stat { value, .. }) = challenge(rules, cx) {
        line += &format!("\nCan you beat {value}?");
    }
    let grid = modes.chunks(MODES_IN_ROW).map(<[_]>::to_vec).chain((rows > 0).then(|| depths.collect()));
    CardBody {
        heading: Some(Wording::of(cx).title).filter(|title| title_lines(title).is_none()),
        place: Place::UnderTitle,
        above: vec![Widget::Choices(grid.collect()), Widget::Note(line)],
        below: vec![Widget::Text("Press any key or tap to play")],
        hints: Some(Hints {
            keys: &HINTS.keys[..START_CARD_HINTS],
            gestures: &HINTS.gestures[..START_CARD_HINTS],
        }),
        ..CardBody::default()
    }
}

fn result(rules: &Rules, best: Best, cx: &Context) -> CardBody {
    let mut stats = main_stats(rules, best.value);
    let is_race = rules.contest.goal_lines().is_some();
    match (is_race, rules.finished) {
        (true, true) => {
            stats[0].value = race_time(rules.played_us.div_ceil(1000));
            stats.remove(1);
        }
        (true, false) => {
            stats.swap(0, 1);
            stats.remove(2);
        }
        (false, _) => drop(stats.remove(2)),
    }
    if let Some(dare) = challenge(rules, cx) {
        stats[1] = dare;
    }
    let heading = match rules.finished {
        _ if best.is_new => "New best!",
        true if is_race => "You did it!",
        true => "Time is up!",
        false => "Game over",
    };
    let (daily, plots) = (
        daily_stats(rules, best, cx),
        [statistics::pace_plot(rules), statistics::progress_plot(rules, &cx.store)],
    );
    let (plots, next_mode) =
        (Vec::from_iter(plots.into_iter().flatten()), Preferences::stored(cx).rules.mode);
    let figures = [
        Some(Widget::Stats(stats)),
        (!daily.is_empty()).then_some(Widget::Badges(daily)),
        Some(Widget::Figures(statistics::stats(rules, cx))),
        (!plots.is_empty()).then_some(Widget::Plots(plots)),
    ];
    CardBody {
        primary_caption: (next_mode != Mode::Marathon || rules.contest.mode != next_mode)
            .then(|| MODE_NAMES[next_mode as usize].into()),
        buttons: vec![MODES],
        ..CardBody::new(heading, Place::High, figures.into_iter().flatten())
    }
}

/// The text to share, if the game has a result. It ends with a challenge link, if the game has an address.
pub fn result_text(rules: &Rules, cx: &Context) -> Option<String> {
    let (result, contest) = (rules.record()?.value.filter(|&value| value > 0), rules.contest);
    let date = contest.day.map(|day| format!(", {}", date::long(day))).unwrap_or_default();
    let unit = if contest.mode == Mode::Dig { "rows" } else { "lines" };
    let feat = match (contest.goal_lines(), result) {
        (Some(goal), Some(time_ms)) => format!("{goal} {unit} in {}", race_time(time_ms)),
        (Some(goal), None) => format!("{} of {goal} {unit}", goal - rules.lines_to_go()?),
        (None, _) => format!("{} points and {} lines", grouped(rules.score.points), rules.score.lines),
    };
    // A link cannot say how deep a Dig is, so it has no time to beat.
    let beat =
        result.filter(|_| contest.mode != Mode::Dig).map(|beat| format!("&beat={beat}")).unwrap_or_default();
    let day = contest.day.map(|day| format!("&day={}", date::iso(day))).unwrap_or_default();
    let (id, name) = (Mode::IDS[contest.mode as usize], MODE_NAMES[contest.mode as usize]);
    let link = cx.link(&format!("game={}&mode={id}{day}{beat}", ENTRY.id));
    Some(format!("{} {name}{date}: {feat}. Can you beat it?{link}", Wording::of(cx).title))
}
