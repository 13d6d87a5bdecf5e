//! One model of a press, for every button, slider and board, with any number of pointers. A press belongs to
//! what was under it as it began, and ends with its own pointer.

use glam::Vec2;

use super::{Phase, Pointer, SWIPE_PX, TAP_SLOP_PX};
use crate::command::CardKind;

/// A press this soon after another, and this near it, was aimed at the same thing.
const REPEAT_US: u64 = 400_000;
const REPEAT_PX: f32 = 40.0;
/// Room for two hands, so that play never allocates.
const FINGERS: usize = 10;

/// What lies under a pointer as it goes down. Ids are those of the `Screen`.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Board,
    /// A part of a card that is none of the below.
    Card,
    Button(String),
    /// One of a field's choices, by its index.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "egui has its own"))]
    Choice(String, usize),
    /// With the places of its lowest and highest values across the viewport.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "egui has its own"))]
    Slider(String, [f32; 2]),
}

/// Two of these differ if something else may have come under a finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenId {
    pub game_id: &'static str,
    pub mode: usize,
    pub card: Option<CardKind>,
    /// How many cards, folds and replays are open.
    pub depth: usize,
}

/// How a target takes a press that repeats one on an earlier screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Guard {
    /// It stays where it is on every screen, so it takes a press that repeats one on itself.
    Fixed,
    /// It only plays the game, so it ignores one repeat and takes the next.
    Light,
    /// It ignores repeats until they stop.
    Strict,
}

#[derive(Clone)]
pub struct Press {
    pub target: Target,
    /// Its latest event.
    pub pointer: Pointer,
    from_px: Vec2,
    /// The furthest that it has been from there.
    travel_px: f32,
    /// Which way it first went further than a tap's wobble.
    went_sideways: Option<bool>,
    /// The screen that it was aimed at.
    screen: ScreenId,
    guard: Guard,
    is_void: bool,
}

impl Press {
    pub fn is_swipe(&self) -> bool {
        self.travel_px >= SWIPE_PX
    }

    pub fn is_click(&self) -> bool {
        self.pointer.phase == Phase::Up && !self.is_swipe()
    }

    /// A finger may be about to scroll, so it moves a slider only once it has tapped it or gone along it.
    pub fn moves_slider(&self) -> bool {
        let is_tap = self.pointer.phase == Phase::Up && self.went_sideways.is_none();
        self.pointer.phase != Phase::Cancel
            && (!self.pointer.is_touch || is_tap || self.went_sideways == Some(true))
    }
}

pub struct Presses {
    down: Vec<Press>,
    /// The clicks that a new press may be repeating.
    recent: Vec<Press>,
}

impl Default for Presses {
    fn default() -> Self {
        Self { down: Vec::with_capacity(FINGERS), recent: Vec::with_capacity(FINGERS) }
    }
}

impl Presses {
    /// Returns whether it counts. It does not if it repeats a click on what is no longer there.
    pub fn begin(&mut self, pointer: Pointer, target: Target, guard: Guard, screen: ScreenId) -> bool {
        self.recent.retain(|click| pointer.stamp_us < click.pointer.stamp_us.saturating_add(REPEAT_US));
        let repeated = self.recent.iter().rfind(|click| click.from_px.distance(pointer.at_px) < REPEAT_PX);
        let is_same_button = |click: &Press| guard == Guard::Fixed && click.target == target;
        let aimed_at = repeated.filter(|click| !is_same_button(click)).map_or(screen, |click| click.screen);
        let (screen, is_void, from_px) = (aimed_at, aimed_at != screen, pointer.at_px);
        let (travel_px, went_sideways) = (0.0, None);
        self.down.push(Press { target, pointer, from_px, travel_px, went_sideways, screen, guard, is_void });
        !is_void
    }

    pub fn is_down(&self, pointer_id: i32) -> bool {
        self.down.iter().any(|press| press.pointer.id == pointer_id)
    }

    /// The press that this event is part of, unless it does not count. Once its screen has gone, a press is
    /// cancelled and heard of no more.
    pub fn follow(&mut self, pointer: Pointer, screen: ScreenId) -> Option<Press> {
        let index = self.down.iter().position(|press| press.pointer.id == pointer.id)?;
        let press = &mut self.down[index];
        let moved_px = pointer.at_px - press.from_px;
        press.pointer = pointer;
        press.travel_px = press.travel_px.max(moved_px.abs().max_element());
        if press.travel_px > TAP_SLOP_PX {
            press.went_sideways.get_or_insert(moved_px.x.abs() > moved_px.y.abs());
        }
        let mut seen = (!press.is_void).then(|| press.clone());
        if press.screen != screen {
            press.is_void = true;
            seen.iter_mut().for_each(|seen| seen.pointer.phase = Phase::Cancel);
        }
        if matches!(pointer.phase, Phase::Up | Phase::Cancel) {
            let press = self.down.remove(index);
            if press.is_click() && (seen.is_some() || press.guard != Guard::Light) {
                self.recent.drain(..self.recent.len().saturating_sub(FINGERS - 1));
                self.recent.push(press);
            }
        }
        seen
    }

    /// The latest event of a pointer that is down, if any is.
    pub fn any_down(&self) -> Option<Pointer> {
        self.down.first().map(|press| press.pointer)
    }

    /// Whoever has pressed a key is no longer repeating a tap.
    pub fn forget_clicks(&mut self) {
        self.recent.clear();
    }

    /// Lets time pass that the device's clock does not see.
    pub fn age_clicks(&mut self, elapsed_us: u64) {
        self.recent.retain_mut(|click| {
            click.pointer.stamp_us = click.pointer.stamp_us.saturating_sub(elapsed_us);
            elapsed_us < REPEAT_US
        });
    }
}
