//! A frame allocates nothing, from the rules to the renderer's last call into wgpu.

use std::time::Instant;

use super::allocator::{count_allocations, live_blocks};
use super::*;
use crate::render::{Effects, Gpu, Renderer};

pub const FRAME_US: u64 = 16_667;
const SIZE_PX: UVec2 = UVec2::splat(720);
const TIMED_FRAMES: u32 = 8;

/// Twenty rows wobbling under a cloud of droplets.
pub fn busiest_jelly(app: &mut App) {
    let rows = |full_rows: usize| -> Vec<_> {
        (0..20).map(|row| if row < 20 - full_rows { "ILL.ZZJJJS" } else { "IOOTSSTTTI" }).collect()
    };
    app.with_shell(|shell, cx| shell.start(true, cx));
    // A restart throws droplets of its own, which would take up the pool.
    app.tick(2.0);
    app.call("setBoard", json!([rows(7)]));
    app.call("spawn", json!(["O", { "col": 0, "row": -2 }]));
    app.press(&[" "]);
    // By now the rows have popped, and few of their drops have dried.
    app.tick(0.42);
    app.call("setBoard", json!([rows(0)]));
    (0..20).step_by(4).for_each(|row| drop(app.call("poke", json!([5, row]))));
}

fn build_frame(app: &mut App) {
    app.advance(FRAME_US, u64::MAX);
    app.fill_scene(app.cx.viewport);
    app.take_cues().for_each(drop);
}

/// The real renderer, on wgpu's back end that checks every call and draws nothing.
pub struct NoopRenderer {
    pub gpu: Gpu,
    renderer: Renderer,
    output: wgpu::TextureView,
    has_drawn: bool,
}

impl NoopRenderer {
    pub fn new(scene: &Scene) -> Self {
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        (descriptor.backends, descriptor.flags) = (wgpu::Backends::NOOP, wgpu::InstanceFlags::empty());
        descriptor.backend_options.noop.enable = true;
        let adapter =
            pollster::block_on(wgpu::Instance::new(descriptor).request_adapter(&Default::default()));
        let gpu = pollster::block_on(Gpu::open(adapter.unwrap())).unwrap();
        let format = wgpu::TextureFormat::Rgba8Unorm;
        let output = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: SIZE_PX.x, height: SIZE_PX.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        });
        Self {
            renderer: Renderer::new(&gpu, scene, format),
            output: output.create_view(&Default::default()),
            gpu,
            has_drawn: false,
        }
    }

    /// Steps and draws. Returns how many passes that took.
    pub fn run_frame(&mut self, app: &mut App, effects: Effects) -> u32 {
        build_frame(app);
        self.renderer.draw(&self.gpu, &app.scene, effects, SIZE_PX, &self.output, None).passes
    }

    /// Only one frame in ten is drawn, since wgpu is slow without optimisation.
    fn count_allocations(&mut self, app: &mut App, frames: u32) -> u64 {
        if !std::mem::replace(&mut self.has_drawn, true) {
            // The first frame makes the render targets.
            self.run_frame(app, Effects::ALL);
        }
        count_allocations(|| {
            for frame in 0..frames {
                if frame % 10 == 0 { _ = self.run_frame(app, Effects::ALL) } else { build_frame(app) }
            }
        })
    }
}

#[test]
fn stepping_and_drawing_allocate_nothing() {
    assert_eq!(count_allocations(|| drop(std::hint::black_box(vec![0]))), 1);
    for game in GAMES {
        let mut app = App::started(game.id, 3);
        let mut renderer = NoopRenderer::new(&app.scene);
        for round in 0..40 {
            app.play_at_random(round, 3);
            app.call("start", json!([]));
            app.tick(0.3);
            app.press(&[" ", "ArrowLeft"]);
            assert_eq!(
                renderer.count_allocations(&mut app, 30),
                0,
                "a frame of {} allocates, in round {round}",
                game.id
            );
        }

        let mut demo =
            App::new(&AppOptions { game, demo: true, ..AppOptions::default() }, Platform::default());
        // Twice round the loop. Other demos stop before they deal again, which allocates as any new game does.
        let frames = if ["clay", "2048"].contains(&game.id) { 480 } else { 165 };
        assert_eq!(
            NoopRenderer::new(&demo.scene).count_allocations(&mut demo, frames),
            0,
            "a step or a frame of {}'s demo allocates",
            game.id
        );
    }
}

#[test]
fn the_busiest_jelly_frame_allocates_nothing() {
    let mut app = App::started("jelly", 3);
    let mut renderer = NoopRenderer::new(&app.scene);
    busiest_jelly(&mut app);
    assert!(app.get("droplets").as_u64() >= Some(400));
    assert_eq!(renderer.count_allocations(&mut app, TIMED_FRAMES), 0);
    assert!(app.get("droplets").as_u64() >= Some(400), "the cloud outlasts the benchmark's frames");
    assert_eq!(renderer.count_allocations(&mut app, 90), 0);
}

#[test]
fn resizing_leaves_nothing_behind_in_wgpu() {
    let mut app = App::started("jelly", 3);
    let NoopRenderer { gpu, mut renderer, output, .. } = NoopRenderer::new(&app.scene);
    build_frame(&mut app);
    let mut blocks_after_resizes = || {
        for side_px in 32..52 {
            renderer.draw(&gpu, &app.scene, Effects::ALL, UVec2::splat(side_px), &output, None);
        }
        live_blocks()
    };
    assert_eq!(blocks_after_resizes(), blocks_after_resizes());
}

#[test]
#[ignore = "a benchmark, run by `cargo xtask bench`"]
fn bench_a_frame_of_jelly() {
    let mut app = App::started("jelly", 7);
    let round = |_| {
        busiest_jelly(&mut app);
        let began = Instant::now();
        (0..TIMED_FRAMES).for_each(|_| build_frame(&mut app));
        (began.elapsed() / TIMED_FRAMES, app.get("droplets").as_u64().unwrap())
    };
    let mut rounds: Vec<_> = (0..301).map(round).collect();
    rounds.sort_unstable();
    let (time, droplets) = rounds[rounds.len() / 2];
    assert!(droplets >= 400);
    println!(
        "\njelly, 20 rows wobbling under {droplets} droplets: rules, springs and scene take {time:.0?} a frame"
    );
}
