//! Makes a looping GIF of a replay's best moment, a frame at a time. The platform draws each frame.

use std::rc::Rc;

use glam::UVec2;

use super::{CheckedReplay, ReplayPlayer};
use crate::animation::{GifEncoder, PaletteBuilder};
use crate::game::{Context, Shot};
use crate::render::Scene;
use crate::ui::{Layout, Viewport};

const FPS: u32 = 20;
const FRAME_US: u64 = 1_000_000 / FPS as u64;
/// How long before the moment the clip starts, and how long after it the clip ends.
const BUILD_UP_US: u64 = 1_200_000;
const FOLLOW_THROUGH_US: u64 = 1_800_000;
/// A seek shows the game at rest, so this much is played unseen.
const RUN_UP_US: u64 = 1_000_000;
pub const CLIP_SIZE_PX: UVec2 = UVec2::splat(432);
/// A tall board would be a thin strip, so it is closed in on until its width fills the clip.
const TALL_ZOOM: f32 = 2.1;

enum Stage {
    /// The frames that the palette is chosen from are drawn first.
    Sampling(PaletteBuilder),
    Encoding(Box<GifEncoder<Vec<u8>>>),
    Done(Rc<[u8]>),
}

pub struct ClipRecorder {
    player: ReplayPlayer,
    /// It takes the player's sounds, so that they are not heard.
    cx: Context,
    start_us: u64,
    /// The number of each frame to draw: the palette's, and then all of them.
    schedule: Vec<u32>,
    frames_drawn: usize,
    stage: Stage,
}

impl ClipRecorder {
    /// For a replay of the game whose scene is showing.
    pub fn new(replay: Rc<CheckedReplay>, outer: &Context) -> Self {
        let (moment_us, mut cx) = (replay.best_moment_us(), outer.for_clip());
        let until_prize_us = if replay.victory_us().is_some() { replay.entry.ending_delay_us } else { 0 };
        let frames = ((BUILD_UP_US + until_prize_us + FOLLOW_THROUGH_US) / FRAME_US) as u32;
        let zoom = if replay.entry.listing.theme.layout == Layout::Tall { TALL_ZOOM } else { 1.0 };
        // A game always fills a scene the same way, so the copy's ids suit the scene that is showing.
        let mut player = ReplayPlayer::new(replay, &mut Scene::default(), &mut cx);
        player.seek(moment_us.saturating_sub(FRAME_US), &mut cx);
        let whole = Viewport::whole(CLIP_SIZE_PX.as_vec2());
        let half_px = whole.size / zoom / 2.0;
        cx.viewport =
            whole.magnified(zoom, player.game.focus_px(&whole).clamp(half_px, whole.size - half_px));
        Self {
            player,
            cx,
            start_us: moment_us.saturating_sub(BUILD_UP_US),
            schedule: PaletteBuilder::frames_to_sample(frames).chain(0..frames).collect(),
            frames_drawn: 0,
            stage: Stage::Sampling(PaletteBuilder::default()),
        }
    }

    pub fn gif(&self) -> Option<&Rc<[u8]>> {
        if let Stage::Done(gif) = &self.stage { Some(gif) } else { None }
    }

    pub fn percent_done(&self) -> usize {
        100 * self.frames_drawn / self.schedule.len()
    }

    /// Fills the scene with the frame that `add_frame` is waiting for.
    pub fn fill_scene(&mut self, scene: &mut Scene) {
        let Some(&frame) = self.schedule.get(self.frames_drawn) else { return };
        if frame == 0 {
            self.player.seek(self.start_us.saturating_sub(RUN_UP_US), &mut self.cx);
        }
        self.player.run_to(self.start_us + u64::from(frame) * FRAME_US, u64::MAX, &mut self.cx);
        self.player.game.draw(self.cx.viewport, Shot::Cinema, scene);
    }

    pub fn add_frame(&mut self, rgb: &[u8]) {
        const WRITABLE: &str = "memory takes any write";
        self.frames_drawn += 1;
        let next = self.schedule.get(self.frames_drawn);
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done(Rc::default())) {
            Stage::Sampling(mut palette) => {
                palette.add(rgb);
                let encoder =
                    |palette| GifEncoder::new(Vec::new(), palette, CLIP_SIZE_PX, FPS).expect(WRITABLE);
                if next == Some(&0) {
                    Stage::Encoding(encoder(&palette).into())
                } else {
                    Stage::Sampling(palette)
                }
            }
            Stage::Encoding(mut gif) => {
                gif.add_frame(rgb).expect(WRITABLE);
                if next.is_none() {
                    Stage::Done(gif.finish().expect(WRITABLE).into())
                } else {
                    Stage::Encoding(gif)
                }
            }
            done => done,
        };
    }
}
