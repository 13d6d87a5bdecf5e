//! Gives a capture the scene and the sounds of a demo or a replay at any time, without waiting for it.

use std::rc::Rc;

use glam::{UVec2, Vec2};

use super::close_up::CloseUp;
use super::demo_player::{DemoPlayer, LOOP_US, loop_time_us};
use crate::audio::{Cue, Music};
use crate::game::{Context, Entry, Platform, Shot};
use crate::render::Scene;
use crate::replay::{CheckedReplay, ReplayPlayer};
use crate::ui::{Viewport, grouped};

#[derive(Clone)]
pub enum CaptureSubject {
    Demo(&'static Entry),
    Replay(Rc<CheckedReplay>),
}

impl CaptureSubject {
    pub fn entry(&self) -> &'static Entry {
        match self {
            Self::Demo(entry) => entry,
            Self::Replay(replay) => replay.entry,
        }
    }

    pub fn length_us(&self) -> u64 {
        match self {
            Self::Demo(_) => LOOP_US,
            Self::Replay(replay) => replay.length_us(),
        }
    }

    /// A demo wraps round. A replay stays at its first picture before it, and its last after it.
    pub fn time_us(&self, seconds: f64) -> u64 {
        match self {
            Self::Demo(_) => loop_time_us(seconds),
            Self::Replay(replay) => ((seconds * 1e6).round() as u64).min(replay.length_us()),
        }
    }
}

enum Player {
    Demo(DemoPlayer),
    Replay(Box<ReplayPlayer>),
}

pub struct CaptureSource {
    /// What is drawn, which starts as what the page would draw.
    pub shot: Shot,
    player: Player,
    cx: Context,
    scene: Scene,
    /// With a second source, which plays ahead to find the action.
    close_up: Option<(CloseUp, Box<Self>)>,
}

impl CaptureSource {
    pub fn new(subject: &CaptureSubject, size_px: UVec2) -> Self {
        let (mut cx, mut scene) = (Context::new(Platform::default(), Default::default()), Scene::default());
        cx.viewport = Viewport::whole(size_px.as_vec2());
        let player = match subject {
            CaptureSubject::Demo(entry) => {
                Player::Demo(DemoPlayer::new((entry.open_demo)(&mut scene), 0, true, &mut cx))
            }
            CaptureSubject::Replay(replay) => {
                Player::Replay(Box::new(ReplayPlayer::new(replay.clone(), &mut scene, &mut cx)))
            }
        };
        let shot = if matches!(subject, CaptureSubject::Demo(_)) { Shot::Cinema } else { Shot::Play };
        Self { shot, player, cx, scene, close_up: None }
    }

    /// A source that closes in on the action by a factor of 1 or more, and is drawn at this many pixels to one.
    pub fn zoomed(subject: &CaptureSubject, size_px: UVec2, zoom: f32, pixel_ratio: f32) -> Self {
        let mut source = Self::new(subject, size_px);
        source.cx.viewport.pixel_ratio = pixel_ratio;
        let close_up = || (CloseUp::new(source.cx.viewport, zoom), Box::new(Self::new(subject, size_px)));
        Self { close_up: (zoom > 1.0).then(close_up), ..source }
    }

    /// For the meshes that suit it. A demo's particles are part of its timeline, so they stay.
    pub fn set_quality(&mut self, quality: super::Quality) {
        self.scene.prefers_coarse_meshes = quality.prefers_coarse_meshes();
        self.cx.viewport.pixel_ratio = quality.pixel_ratio(1.0);
    }

    /// Where the action is at a time. Outside its length a demo wraps round, and a replay holds.
    fn focus_px(&mut self, time_us: i64) -> Vec2 {
        let time_us = match self.player {
            Player::Demo(_) => time_us.rem_euclid(LOOP_US as i64),
            Player::Replay(_) => time_us.max(0),
        };
        drop(self.seek(time_us as u64));
        match &self.player {
            Player::Demo(player) => player.focus_px(&self.cx.viewport),
            Player::Replay(player) => player.game.focus_px(&self.cx.viewport),
        }
    }

    /// Goes to a time, in either direction, and returns the sounds that it passed.
    pub fn seek(&mut self, time_us: u64) -> impl Iterator<Item = Cue> + use<> {
        match &mut self.player {
            Player::Demo(player) => player.seek(time_us, &mut self.cx),
            Player::Replay(player) => {
                if time_us < player.time_us() {
                    player.rewind(&mut self.cx);
                }
                player.run_to(time_us, u64::MAX, &mut self.cx);
            }
        }
        self.cx.cues.take().into_iter()
    }

    /// Where a seek to this time has to play on from: here, or the start if it lies behind.
    pub fn seek_start_us(&self, time_us: u64) -> u64 {
        match &self.player {
            // A demo wraps round, so it never has far to go.
            Player::Demo(_) => time_us,
            Player::Replay(player) if player.time_us() <= time_us => player.time_us(),
            Player::Replay(_) => 0,
        }
    }

    /// The score, or the money, at the time of the last seek.
    pub fn score_text(&self) -> String {
        let state = match &self.player {
            Player::Demo(player) => player.state(),
            Player::Replay(player) => player.game.rules().state(""),
        };
        let number = |field: &str| state[field].as_u64().map(grouped);
        number("money").map_or_else(|| number("score").unwrap_or("0".into()), |money| format!("${money}"))
    }

    /// The music of a replay. A demo is too short for any.
    pub fn music(&self) -> Option<Music> {
        let Player::Replay(player) = &self.player else { return None };
        player.game.music(&self.cx)
    }

    pub fn scene_at(&mut self, time_us: u64) -> &Scene {
        drop(self.seek(time_us));
        let viewport = match &mut self.close_up {
            Some((close_up, scout)) => close_up.viewport(time_us as i64, |at_us| scout.focus_px(at_us)),
            None => self.cx.viewport,
        };
        match &self.player {
            Player::Demo(player) => player.draw(viewport, self.shot, &mut self.scene),
            Player::Replay(player) => player.game.draw(viewport, self.shot, &mut self.scene),
        }
        &self.scene
    }
}
