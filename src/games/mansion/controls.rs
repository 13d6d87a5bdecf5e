//! Pointers, the cursor and keys as carrying, panning and zooming.

mod bindings;
mod pinch;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use glam::{IVec2, Vec2};

pub use bindings::*;
use pinch::{Pinch, PinchStep};

use super::motion::{MAX_ZOOM, Motion, Target, middle};
use super::picking::{Picker, exact_target};
use super::rules::{Action, Item, MAX_SIDE, Site};
use crate::game::Control;
use crate::game::merge::{Cursor, Dragger, Gesture, Stroke};
use crate::input::Pointer;

/// An item that is carried this near the side of the screen pans it, and so does the cursor.
const EDGE_PX: f32 = 36.0;
/// Two presses of the key reach the closest.
const ZOOM_STEP: f32 = 1.55;
/// The cursor holds an item this far behind another, so that both can be seen.
const HELD_BACK_TILES: f32 = 0.16;

#[derive(Clone, Copy)]
enum Grip {
    /// With its corner's offset from the ground under the pointer.
    Item(u32, Vec2),
    /// With the pan as it was, and where the pointer was pressed.
    Ground(Vec2, Vec2),
}

pub enum Intent {
    Act(Action),
    Lift(Item),
    PutBack,
    /// A press on a locked building.
    Rattle(Item),
    /// The cursor has come to this tile, or has found nothing there to pick up.
    Look(IVec2),
}

#[derive(Default)]
pub struct Controls {
    dragger: Dragger<Grip>,
    pinch: Pinch,
    /// The dragged item, and where the pointer was last.
    carrying: Option<(u32, Vec2, Vec2)>,
    /// The pan keys and arrows that are down, and panning.
    pan_keys: ArrayVec<Keys, 8>,
    cursor: Cursor,
    /// The item that a tap or the cursor has picked up, and the tile of it that the cursor has.
    picked: Option<(u32, IVec2)>,
    /// What was picked before this drag began, in case the drag ends as a tap.
    picked_before_drag: Option<(u32, IVec2)>,
}

fn small(tile: IVec2) -> [i8; 2] {
    tile.clamp(IVec2::splat(-MAX_SIDE), IVec2::splat(2 * MAX_SIDE)).as_i8vec2().into()
}

fn drop_on(target: Target, id: u32) -> Intent {
    Intent::Act(match target {
        Target::Match { onto, at, .. } => Action::Merge { item: id, onto, at: small(at) },
        Target::Place(to) | Target::Wrong(to) => Action::Move { item: id, to: small(to.corner) },
    })
}

fn can_pan(picker: &Picker) -> bool {
    picker.site.size.max_element() == MAX_SIDE || picker.is_zoomed
}

fn bring_into_view(tile: IVec2, picker: &Picker, motion: &mut Motion) {
    let (at_px, free) = (picker.layout.project(tile.as_vec2() + 0.5, 0.0), picker.layout.viewport.free);
    motion.pan.nudge(at_px.max(free.min + EDGE_PX).min(free.max - EDGE_PX) - at_px);
}

impl Controls {
    pub fn picked(&self, site: &Site) -> Option<Item> {
        site.find(self.picked?.0)
    }

    /// Until the cursor shows, it waits where the last piece arrived. A zoomed view goes there too.
    pub fn follow_purchase(&mut self, item: Item, picker: &Picker, motion: &mut Motion) {
        if picker.is_zoomed && !self.dragger.is_held() {
            bring_into_view(item.corner, picker, motion);
        }
        if self.cursor.shown().is_none() && self.picked.is_none() {
            self.cursor.move_to(item.corner);
        }
    }

    pub fn read(&mut self, control: Control<Keys>, picker: &Picker, motion: &mut Motion) -> Option<Intent> {
        // On a site that pans, the arrows pan until Enter has called the cursor.
        let arrows_pan = can_pan(picker) && self.cursor.shown().is_none();
        match control {
            Control::Press(Keys::Own(MansionCommand::UpgradeSpawn)) => {
                return Some(Intent::Act(Action::UpgradeSpawn));
            }
            Control::Press(Keys::Own(MansionCommand::Expand)) => return Some(Intent::Act(Action::Expand)),
            Control::Press(Keys::Own(MansionCommand::Landscape(feature))) => {
                return Some(Intent::Act(Action::Landscape(feature)));
            }
            Control::Press(Keys::Own(MansionCommand::Zoom)) => {
                let at_cursor =
                    self.cursor.shown().map(|tile| picker.layout.project(tile.as_vec2() + 0.5, 0.0));
                let point_px =
                    at_cursor.map_or(Vec2::ZERO, |at_px| at_px - picker.layout.viewport.free.centre());
                motion
                    .pan
                    .zoom_about(point_px, if motion.pan.wanted_zoom() < MAX_ZOOM { ZOOM_STEP } else { 0.0 });
            }
            Control::Press(key @ (Keys::Own(MansionCommand::Pan(_)) | Keys::MoveCursor(_)))
                if arrows_pan || matches!(key, Keys::Own(_)) =>
            {
                self.pan_keys.retain(|held| *held != key);
                self.pan_keys.push(key);
                return None;
            }
            Control::Release(key) => self.pan_keys.retain(|held| *held != key),
            Control::Interrupt => self.release_all(picker, motion),
            _ => {}
        }
        let intent = self.read_cursor(control, picker, motion);
        let Control::Pointer(pointer) = control else { return intent };
        match self.pinch.read(pointer, self.dragger.is_held() && motion.hand.is_some()) {
            None => return self.read_pointer(pointer, picker, motion),
            Some(PinchStep::Began) => {
                let pinch = std::mem::take(&mut self.pinch);
                self.release_all(picker, motion);
                self.pinch = pinch;
            }
            Some(PinchStep::Moved { from_px, by_px, factor }) => {
                motion.pan.zoom_about(from_px - picker.layout.viewport.free.centre(), factor);
                motion.pan.shift(by_px);
            }
            Some(PinchStep::Ignored) => {}
        }
        None
    }

    /// Moves the cursor, and the item that it holds.
    fn read_cursor(
        &mut self,
        control: Control<Keys>,
        picker: &Picker,
        motion: &mut Motion,
    ) -> Option<Intent> {
        let (site, held) = (picker.site, self.picked(picker.site).zip(self.picked.map(|(_, grip)| grip)));
        let (grip, size) = held.map_or((IVec2::ZERO, 1), |(item, grip)| (grip, item.size()));
        let stroke = self.cursor.read(control, [grip, site.size - size + grip], held.is_some());
        motion.cursor = self.cursor.shown();
        // A key in the middle of a drag only ends the drag.
        let stroke = stroke.map(|stroke| if self.dragger.is_held() { Stroke::PutBack } else { stroke })?;
        let (Stroke::Moved(tile) | Stroke::Chose(tile)) = stroke else {
            self.release_all(picker, motion);
            return Some(Intent::PutBack);
        };
        bring_into_view(tile, picker, motion);
        let Some((item, _)) = held else {
            let found =
                site.items.iter().copied().find(|item| item.holds(tile) && stroke == Stroke::Chose(tile));
            return Some(match found {
                None => Intent::Look(tile),
                Some(item) if site.is_locked(item.id) => Intent::Rattle(item),
                Some(item) => {
                    self.picked = Some((item.id, tile - item.corner));
                    self.lift(item, picker, motion)
                }
            });
        };
        let target = self.aim_by_cursor(picker.site, motion)?;
        if stroke == Stroke::Chose(tile) {
            self.picked = None;
            return Some(drop_on(target, item.id));
        }
        Some(Intent::Look(tile))
    }

    fn aim_by_cursor(&self, site: &Site, motion: &mut Motion) -> Option<Target> {
        let (tile, (id, grip)) = self.cursor.shown().zip(self.picked)?;
        let item = site.find(id)?;
        let placed = Item { corner: tile - grip, ..item };
        let target = exact_target(site, item, placed, tile);
        let held_back = if matches!(target, Target::Place(_)) { 0.0 } else { HELD_BACK_TILES };
        motion.carry(id, middle(placed) - held_back, target);
        Some(target)
    }

    fn lift(&mut self, item: Item, picker: &Picker, motion: &mut Motion) -> Intent {
        self.put_down(picker, motion);
        motion.hovered = None;
        motion.carry(item.id, middle(item), Target::Place(item));
        Intent::Lift(item)
    }

    fn read_pointer(&mut self, pointer: Pointer, picker: &Picker, motion: &mut Motion) -> Option<Intent> {
        let (pan_px, picked, mut locked) = (motion.pan.at_px(1.0), self.picked(picker.site), None);
        let is_match = |item: Item| picked.is_some_and(|picked| picked.matches(item));
        let is_bystander = |item: Item| picked.is_some_and(|picked| picked != item) && !is_match(item);
        let pick = |at_px| match picker.item_at(at_px, motion) {
            Some(item) if is_bystander(item) && picker.means_empty_tile(at_px, item) => {
                Some(Grip::Ground(pan_px, at_px))
            }
            Some(item) if picker.site.is_locked(item.id) && is_match(item) => {
                Some(Grip::Ground(pan_px, at_px))
            }
            Some(item) if picker.site.is_locked(item.id) => locked.replace(item).and(None),
            Some(item) => Some(Grip::Item(item.id, item.corner.as_vec2() - picker.layout.place_at(at_px))),
            None => (can_pan(picker) || picked.is_some()).then_some(Grip::Ground(pan_px, at_px)),
        };
        let Some(gesture) = self.dragger.read(pointer, picker.layout.tile_width_px() / 2.0, pick) else {
            return locked.map(Intent::Rattle);
        };
        self.read_gesture(gesture, picker, motion)
    }

    fn read_gesture(
        &mut self,
        gesture: Gesture<Grip>,
        picker: &Picker,
        motion: &mut Motion,
    ) -> Option<Intent> {
        let picked = self.picked(picker.site);
        let is_match = |item: Item| picked.is_some_and(|picked| picked.matches(item));
        match gesture {
            Gesture::Hovered(at_px) => motion.hovered = picker.item_at(at_px, motion).map(|item| item.id),
            // A match waits to see whether this is the second tap, or a drag of its own.
            Gesture::Pressed(Grip::Item(id, _)) => {
                let item = picker.site.find(id).filter(|&item| !is_match(item) && picked != Some(item))?;
                self.picked = None;
                return Some(self.lift(item, picker, motion));
            }
            Gesture::Dragged(Grip::Item(id, offset), at_px)
            | Gesture::Dropped(Grip::Item(id, offset), at_px) => {
                if self.carrying.is_none() {
                    self.picked_before_drag = self.picked;
                }
                if self.picked.take().is_some_and(|(picked, _)| picked != id) {
                    self.put_down(picker, motion);
                }
                self.carrying = Some((id, offset, at_px));
                let target = self.aim(picker, motion);
                if let Gesture::Dropped(..) = gesture {
                    self.carrying = None;
                    return Some(drop_on(target?, id));
                }
            }
            Gesture::Tapped(thing, at_px) => {
                self.take_back_drag(picker, motion);
                return self.tap(thing, at_px, picker, motion);
            }
            Gesture::Pressed(Grip::Ground(pan_px, _)) => {
                motion.pan.held_px = can_pan(picker).then_some(pan_px)
            }
            Gesture::Dragged(Grip::Ground(pan_px, from_px), at_px) => {
                motion.pan.held_px = can_pan(picker).then_some(pan_px + (at_px - from_px))
            }
            Gesture::Dropped(Grip::Ground(..), _) => motion.pan.held_px = None,
            Gesture::Released(_) => self.release_all(picker, motion),
        }
        None
    }

    /// A very short drag ends as a tap. This leaves everything as it was just after the press.
    fn take_back_drag(&mut self, picker: &Picker, motion: &mut Motion) {
        let Some((dragged, ..)) = self.carrying else { return };
        self.picked = self.picked_before_drag;
        if let Some(item) = self.picked(picker.site).or(picker.site.find(dragged)) {
            self.lift(item, picker, motion);
        }
    }

    /// The first tap picks an item up, and the second says where it goes.
    fn tap(&mut self, thing: Grip, at_px: Vec2, picker: &Picker, motion: &mut Motion) -> Option<Intent> {
        motion.pan.held_px = None;
        let Some(item) = self.picked(picker.site) else {
            let Grip::Item(id, _) = thing else { return None };
            self.picked = Some((id, IVec2::ZERO));
            self.cursor.move_to(picker.site.find(id)?.corner);
            return None;
        };
        self.picked = None;
        let tapped = match thing {
            Grip::Item(id, _) => picker.site.find(id),
            Grip::Ground(..) => picker.item_at(at_px, motion),
        };
        let Some(target) = picker.tapped_target(item, tapped, at_px) else {
            self.put_down(picker, motion);
            return Some(Intent::PutBack);
        };
        Some(drop_on(target, item.id))
    }

    fn aim(&self, picker: &Picker, motion: &mut Motion) -> Option<Target> {
        let (id, offset, at_px) = self.carrying?;
        let (item, corner) = (picker.site.find(id)?, picker.layout.place_at(at_px) + offset);
        let target = picker.target(item, corner, at_px, motion);
        motion.carry(id, corner + item.size() as f32 / 2.0, target);
        Some(target)
    }

    /// Each step: pushes the camera, and aims a carried item again, since the site may move or fill under it.
    pub fn steer(&self, picker: &Picker, motion: &mut Motion) {
        let look = |key: &Keys| match *key {
            Keys::Own(MansionCommand::Pan(way)) | Keys::MoveCursor(way) => way,
            _ => IVec2::ZERO,
        };
        // The picture moves against the way that the player looks.
        let mut push = (-self.pan_keys.iter().map(look).sum::<IVec2>().signum()).as_vec2();
        if let Some((.., at_px)) = self.carrying {
            let inner = picker.layout.viewport.free.shrunk(EDGE_PX);
            let inward = Vec2::from(at_px.cmplt(inner.min)) - Vec2::from(at_px.cmpgt(inner.max));
            push += inward * Vec2::from(motion.pan.limit_px.cmpgt(Vec2::ZERO));
        }
        motion.pan.push = push * f32::from(can_pan(picker));
        self.aim(picker, motion).or_else(|| self.aim_by_cursor(picker.site, motion));
        // The gates may have merged a new piece into the one that a tap has picked up, which put that down.
        let is_down = |item: &Item| motion.find(item.id).is_some_and(|piece| piece.body.carried_to.is_none());
        if let Some(item) = self.picked(picker.site).filter(is_down) {
            motion.carry(item.id, middle(item), Target::Place(item));
        }
    }

    fn put_down(&mut self, picker: &Picker, motion: &mut Motion) {
        (self.carrying, motion.pan.held_px) = (None, None);
        let item = motion.hand.and_then(|(id, _)| picker.site.find(id));
        item.map(|item| motion.let_go(item.id, middle(item)));
    }

    /// Lets go of everything that is held.
    fn release_all(&mut self, picker: &Picker, motion: &mut Motion) {
        self.put_down(picker, motion);
        *self = Self { cursor: self.cursor, ..Self::default() };
    }
}
