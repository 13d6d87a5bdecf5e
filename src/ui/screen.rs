//! Everything that the interface shows at one moment. Ids are stable, so a platform can patch in place.

use glam::Vec2;

use super::{Arrangement, Button, Card, PadShape, Plot, Space, Theme, Toast};

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub theme: &'static Theme,
    pub hud: Hud,
    pub toasts: Vec<Toast>,
    pub card: Option<Card>,
    pub banner: Option<Banner>,
    pub stats_panel: Option<StatsPanel>,
    pub arrangement: Arrangement,
    /// Whether cards and toasts should arrive with no animation.
    pub reduced_motion: bool,
    /// What a screen reader is to say as this screen arrives.
    pub speech: String,
}

impl Screen {
    pub fn new(
        theme: &'static Theme,
        hud: Hud,
        toasts: Vec<Toast>,
        card: Option<Card>,
        banner: Option<Banner>,
        space: &Space,
    ) -> Self {
        let arrangement = Arrangement::new(space, theme.layout, &hud, card.as_ref(), banner.is_some());
        let (stats_panel, reduced_motion, speech) = (None, false, String::new());
        Self { theme, hud, toasts, card, banner, stats_panel, arrangement, reduced_motion, speech }
    }

    /// The toasts to draw: as many as fit their place in the smallest text, and always the first. A screen
    /// reader gets the others all the same.
    pub fn drawn_toasts(&self) -> impl Iterator<Item = &Toast> + Clone {
        const CHARACTER_PX: f32 = 7.7;
        const PADDING_PX: Vec2 = Vec2::new(27.0, 25.0);
        let room = self.arrangement.toasts.unwrap_or_default().size();
        let toasts = self.toasts.iter().filter(|toast| !toast.in_scene);
        let (mut count, mut end) = (0, Vec2::Y * PADDING_PX.y);
        for toast in toasts.clone() {
            let width = toast.text.len() as f32 * CHARACTER_PX + PADDING_PX.x;
            end = if end.x + width > room.x {
                Vec2::new(width, end.y + PADDING_PX.y)
            } else {
                end + Vec2::X * width
            };
            count += usize::from(end.y <= room.y);
        }
        toasts.take(count.max(1))
    }

    pub fn button(&self, id: &str) -> Option<&Button> {
        let banner = self.banner.iter().map(|banner| &banner.button);
        self.card
            .iter()
            .flat_map(Card::buttons)
            .chain(self.hud.buttons())
            .chain(banner)
            .chain(self.stats_panel.iter().map(|panel| &panel.button))
            .find(|button| button.id == id)
    }
}

/// A warning across the top, which stays whatever else is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub text: &'static str,
    pub button: Button,
}

/// What the device is and how fast it draws. It floats over the top left of the board.
#[derive(Clone, Debug, PartialEq)]
pub struct StatsPanel {
    pub stats: Vec<Stat>,
    pub button: Button,
}

impl StatsPanel {
    /// As it is copied or printed.
    pub fn text(game_title: &str, stats: &[Stat]) -> String {
        let lines = stats.iter().map(|Stat { label, value, .. }| format!("{label}: {value}\n"));
        format!("{game_title}, Squishbox {}\n{}", env!("CARGO_PKG_VERSION"), lines.collect::<String>())
    }
}

/// The interface round the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hud {
    /// Replaces the theme of the game's listing.
    pub theme: Option<&'static Theme>,
    /// The game's name, before the stats.
    pub heading: Option<&'static str>,
    pub stats: Vec<Stat>,
    /// Where the stats stand when there is room for them beside the board.
    pub stats_anchor: Option<Anchor>,
    pub live_stats: Option<LiveStats>,
    /// Words for things in the scene, where its own lettering would be too small or too coarse to read.
    pub labels: Vec<Label>,
    /// The status pill's text.
    pub status: Option<String>,
    /// Small round buttons in the corner.
    pub tools: Vec<Button>,
    /// Large buttons next to the board.
    pub actions: Vec<Button>,
    /// How near the player is to the goal.
    pub progress: Option<Progress>,
    /// What a customer asks for. It has a row of its own.
    pub order: Option<Button>,
    /// A hand shows a new player a drag from the first of these to the second.
    pub shown_drag_px: Option<[Vec2; 2]>,
    /// Big buttons for thumbs, which only a touch screen shows.
    pub touch_pad: Option<TouchPad>,
    /// A replay's controls. They have the foot of the frame to themselves.
    pub transport: Option<Transport>,
    /// The board in words, for a screen reader.
    pub description: String,
}

impl Hud {
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        let pad = self.touch_pad.iter().flat_map(|pad| &pad.buttons);
        let transport = self.transport.iter().flat_map(|transport| &transport.buttons);
        self.tools.iter().chain(&self.actions).chain(&self.order).chain(pad).chain(transport)
    }

    /// A game with a heading has all of its interface in one block.
    pub fn has_actions_in_header(&self) -> bool {
        self.heading.is_some()
    }
}

/// Small figures, one to a line, that hang from a place in the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveStats {
    pub anchor: Anchor,
    pub stats: Vec<Stat>,
    pub plot: Option<Plot>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TouchPad {
    pub buttons: Vec<Button>,
    /// By `PadShape`: rows of the ids of buttons. A gap is the board's place.
    pub grids: [Vec<Vec<Option<&'static str>>>; 3],
}

impl TouchPad {
    /// Those that this shape has, in reading order.
    pub fn buttons_in(&self, shape: PadShape) -> Vec<&Button> {
        let mut ids: Vec<_> = self.grids[shape as usize].iter().flatten().flatten().collect();
        ids.dedup();
        ids.into_iter().filter_map(|&id| self.buttons.iter().find(|button| button.id == id)).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Transport {
    /// A change comes back as `Input::Edit`, with a share.
    pub scrubber_id: &'static str,
    /// How far through it is, from 0 to 1.
    pub share: f64,
    pub clock: String,
    /// The last is the widest.
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub label: String,
    pub done: u8,
    pub steps: u8,
}

/// A place in the scene, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    pub top_centre_px: Vec2,
    pub width_px: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub text: &'static str,
    pub bottom_centre_px: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub id: &'static str,
    pub label: &'static str,
    pub value: String,
}

impl Stat {
    pub fn number(id: &'static str, label: &'static str, number: u64) -> Self {
        Self { id, label, value: grouped(number) }
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// Minutes and whole seconds, after the hours if there are any.
pub fn clock(time_us: u64) -> String {
    let seconds = time_us / 1_000_000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [0, 999, 1000, 6420, 1_002_030].map(super::grouped),
            ["0", "999", "1,000", "6,420", "1,002,030"]
        );
    }
}
