//! The desktop window: winit for events, egui for the interface and cpal for sound.

mod accessibility;
mod audio_output;
mod buttons;
mod cards;
mod dialogs;
mod events;
mod figures;
mod files;
mod gamepads;
mod graphics;
mod hud;
mod offer;
mod overlay;
mod paint;
mod requests;
mod session;
mod sheet;
mod speaker;
mod synced_writes;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod transport;

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use session::Session;

use crate::app::AppOptions;
use crate::render::GpuError;

/// The display paces frames that are drawn. This paces the looks at whether one is needed.
const POLL_INTERVAL: Duration = Duration::from_millis(4);
const HIDDEN_POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, thiserror::Error)]
pub enum DesktopError {
    #[error("there is no display to open a window on (`squishbox render` needs none)")]
    NoDisplay,
    #[error("cannot open a window: {0}")]
    NoWindow(#[from] winit::error::OsError),
    #[error("the window system failed: {0}")]
    EventLoop(#[from] winit::error::EventLoopError),
    #[error(transparent)]
    Gpu(#[from] GpuError),
}

pub fn play(options: AppOptions) -> Result<(), DesktopError> {
    let event_loop = EventLoop::with_user_event().build().map_err(|_| DesktopError::NoDisplay)?;
    let mut program = Program::new(options, &event_loop);
    event_loop.run_app(&mut program)?;
    program.outcome
}

struct Program {
    options: AppOptions,
    proxy: EventLoopProxy<accesskit_winit::Event>,
    session: Option<Session>,
    outcome: Result<(), DesktopError>,
    next_poll: Instant,
}

impl Program {
    fn new(options: AppOptions, event_loop: &EventLoop<accesskit_winit::Event>) -> Self {
        Self {
            options,
            proxy: event_loop.create_proxy(),
            session: None,
            outcome: Ok(()),
            next_poll: Instant::now(),
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: DesktopError) {
        self.outcome = Err(error);
        event_loop.exit();
    }
}

impl ApplicationHandler<accesskit_winit::Event> for Program {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.session.is_none() {
            match Session::open(event_loop, self.proxy.clone(), &self.options) {
                Ok(session) => self.session = Some(session),
                Err(error) => self.fail(event_loop, error),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(session) = &mut self.session else { return };
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested if session.is_hidden => {}
            WindowEvent::RedrawRequested => {
                if let Err(error) = session.frame() {
                    self.fail(event_loop, error.into());
                }
            }
            event => session.handle(&event),
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: accesskit_winit::Event) {
        if let Some(session) = &mut self.session {
            session.overlay.handle_screen_reader(event.window_event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(session) = &mut self.session else { return };
        if Instant::now() >= self.next_poll {
            session.poll();
            let is_hidden = session.is_hidden;
            self.next_poll = Instant::now() + if is_hidden { HIDDEN_POLL_INTERVAL } else { POLL_INTERVAL };
            if !is_hidden {
                session.asked_for_frame = true;
                session.window.request_redraw();
            }
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_poll));
    }

    /// The surface must go while its display is still there.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut session) = self.session.take() {
            session.app.save(true);
        }
    }
}
