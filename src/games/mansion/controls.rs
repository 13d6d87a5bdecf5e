//! Pointers and keys as carrying and panning.

use glam::{IVec2, Vec2};

use super::motion::{Motion, Target, middle};
use super::picking::Picker;
use super::rules::{Action, Item, MAX_SIDE};
use crate::games::merge::{Dragger, Gesture};
use crate::input::Input;
use crate::ui::Rect;

/// Each with the way that it moves the picture, which is against the way that the player looks.
const PAN_KEYS: [([&str; 2], Vec2); 4] = [
    (["a", "arrowleft"], Vec2::X),
    (["d", "arrowright"], Vec2::NEG_X),
    (["w", "arrowup"], Vec2::Y),
    (["s", "arrowdown"], Vec2::NEG_Y),
];
/// An item that is carried this near the side of the screen pans it.
const EDGE_PX: f32 = 36.0;

#[derive(Clone, Copy)]
enum Grip {
    /// With its corner's offset from the ground under the pointer.
    Item(u32, Vec2),
    /// With the pan as it was.
    Ground(Vec2),
}

pub enum Intent {
    Act(Action),
    Lift,
    /// A press on a locked building.
    Rattle(Item),
}

#[derive(Default)]
pub struct Controls {
    dragger: Dragger<Grip>,
    /// The carried item, and where the pointer was last.
    carrying: Option<(u32, Vec2, Vec2)>,
    keys_down: [[bool; 2]; 4],
}

fn small(tile: IVec2) -> [i8; 2] {
    tile.clamp(IVec2::splat(-MAX_SIDE), IVec2::splat(2 * MAX_SIDE)).as_i8vec2().into()
}

impl Controls {
    /// Returns whether it was one of them.
    pub fn read_pan_key(&mut self, input: Input<'_>) -> bool {
        let Input::Key { name, down } = input else { return false };
        let names = PAN_KEYS.iter().flat_map(|(names, _)| names);
        let key = names.zip(self.keys_down.as_flattened_mut()).find(|(key, _)| **key == name);
        key.map(|(_, is_down)| *is_down = down).is_some()
    }

    pub fn read(&mut self, input: Input<'_>, picker: &Picker<'_>, motion: &mut Motion) -> Option<Intent> {
        let (can_pan, pan_px, mut locked) =
            (picker.site.size.max_element() == MAX_SIDE, motion.pan.at_px(1.0), None);
        let pick = |at_px| match picker.item_at(at_px) {
            Some(item) if picker.site.is_locked(item.id) => locked.replace(item).and(None),
            Some(item) => Some(Grip::Item(item.id, item.corner.as_vec2() - picker.layout.place_at(at_px))),
            None => can_pan.then_some(Grip::Ground(pan_px)),
        };
        match self.dragger.read(input, pick) {
            None => return locked.map(Intent::Rattle),
            Some(Gesture::Hovered(at_px)) => motion.hovered = picker.item_at(at_px).map(|item| item.id),
            Some(Gesture::Pressed(Grip::Item(id, _))) => {
                let item = picker.site.find(id)?;
                motion.hovered = None;
                motion.carry(id, middle(item), Target::Place(item));
                return Some(Intent::Lift);
            }
            Some(Gesture::Dragged { thing: Grip::Item(id, offset), at_px, .. }) => {
                self.carrying = Some((id, offset, at_px));
                self.aim(picker, motion);
            }
            Some(Gesture::Dropped { thing: Grip::Item(id, offset), at_px, .. }) => {
                self.carrying = Some((id, offset, at_px));
                let target = self.aim(picker, motion);
                self.carrying = None;
                return Some(Intent::Act(match target? {
                    Target::Match { onto, at, .. } => Action::Merge { item: id, onto, at: small(at) },
                    Target::Place(to) | Target::Wrong(to) => Action::Move { item: id, to: small(to.corner) },
                }));
            }
            Some(Gesture::Pressed(Grip::Ground(from_px))) => motion.pan.held_px = Some(from_px),
            Some(Gesture::Dragged { thing: Grip::Ground(from_px), by_px, .. }) => {
                motion.pan.held_px = Some(from_px + by_px)
            }
            Some(Gesture::Dropped { .. } | Gesture::Released(_)) => self.put_down(picker, motion),
        }
        None
    }

    fn aim(&self, picker: &Picker<'_>, motion: &mut Motion) -> Option<Target> {
        let (id, offset, at_px) = self.carrying?;
        let (item, corner) = (picker.site.find(id)?, picker.layout.place_at(at_px) + offset);
        let target = picker.target(item, corner, at_px);
        motion.carry(id, corner + item.size() as f32 / 2.0, target);
        Some(target)
    }

    /// Each step: pushes the camera, and keeps a carried item under the hand as the site moves.
    pub fn steer(&self, picker: &Picker<'_>, free: Rect, motion: &mut Motion) {
        let pressed = PAN_KEYS.iter().zip(self.keys_down).filter(|(_, down)| down.contains(&true));
        let mut push: Vec2 = pressed.map(|((_, way), _)| *way).sum();
        if let Some((.., at_px)) = self.carrying.filter(|_| motion.pan.limit_px.x > 0.0) {
            push.x += f32::from(at_px.x < free.min.x + EDGE_PX) - f32::from(at_px.x > free.max.x - EDGE_PX);
        }
        motion.pan.push = push * f32::from(picker.site.size.max_element() == MAX_SIDE);
        self.aim(picker, motion);
    }

    fn put_down(&mut self, picker: &Picker<'_>, motion: &mut Motion) {
        (self.carrying, motion.pan.held_px) = (None, None);
        let item = motion.hand.and_then(|(id, _)| picker.site.find(id));
        item.map(|item| motion.let_go(item.id, middle(item)));
    }

    /// Lets go of everything that is held.
    pub fn release_all(&mut self, picker: &Picker<'_>, motion: &mut Motion) {
        self.put_down(picker, motion);
        *self = Self::default();
    }
}
