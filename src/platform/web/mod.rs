//! The page: a thin layer of web-sys. winit is not used here, because it cannot see synthetic keys.

mod browser_gpu;
mod canvas;
mod clip;
mod dom;
mod embed;
mod events;
mod files;
mod focus;
mod gamepads;
mod history;
mod hook;
mod interface;
mod js;
mod loading;
mod pointers;
mod recovery;
mod requests;
mod speaker;
mod storage;
mod widgets;

use std::cell::{OnceCell, RefCell};
use std::rc::{Rc, Weak};

use glam::Vec2;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, MediaQueryList, UrlSearchParams, Window, console};

use canvas::Canvas;
use gamepads::GamepadReader;
use history::History;
use interface::Interface;
use recovery::Recovery;
use speaker::Speaker;

use crate::api::url::PageOptions;
use crate::app::{App, DrawnFrame};
use crate::game::Request;
use crate::input::{Gamepads, Input};
use crate::storage::Store;
use crate::ui::{Rect, Space, Viewport};

const USUAL_TEXT_PX: f32 = 16.0;

type SharedPage = Rc<RefCell<Page>>;

struct Page {
    app: App,
    canvas: Canvas,
    recovery: Recovery,
    interface: Interface,
    history: History,
    /// `None` before the first gesture, and where there is no audio. The game then plays in silence.
    speaker: Option<Speaker>,
    /// The element that the style sheet sizes to the part of the viewport that is free.
    stage: Element,
    /// Elements that it sizes to the safe area, and to the browser's default text.
    safe_area: Element,
    text_probe: Element,
    reduced_motion: Option<MediaQueryList>,
    coarse_pointer: Option<MediaQueryList>,
    /// For work that finishes later.
    this: Weak<RefCell<Self>>,
    /// The game that the renderer and the speaker were made for.
    game_id: &'static str,
    has_had_gesture: bool,
    /// `None` where pads may not be used.
    gamepads: Option<GamepadReader>,
    was_muted: bool,
    is_ready: bool,
    is_loading: bool,
    /// What a clip's frames are read back through, while one is being made.
    clip_reader: Option<web_sys::CanvasRenderingContext2d>,
    is_slice_queued: bool,
    /// The ids of the host's seeks that are yet to be drawn.
    seeks_to_answer: Vec<JsValue>,
}

fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

fn document() -> Document {
    window().document().expect("a window has a document")
}

fn root() -> Element {
    document().document_element().expect("a document has a root")
}

fn is_framed() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

fn element(id: &str) -> Element {
    document().get_element_by_id(id).expect("index.html has this id")
}

fn rect_of(element: &Element) -> Rect {
    let rect = element.get_bounding_client_rect();
    let [left, top, right, bottom] =
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|px| px as f32);
    Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) }
}

/// Sets the title, and the attribute that the game's style sheet selects by.
fn show_game_name(App { entry, cx, .. }: &App) {
    document().set_title(cx.branding.title(entry.listing));
    let _ = root().set_attribute("data-theme", entry.id);
}

fn micros(milliseconds: f64) -> u64 {
    (milliseconds * 1000.0) as u64
}

fn now_us() -> u64 {
    micros(window().performance().map_or(0.0, |performance| performance.now()))
}

impl Page {
    /// Tells the game how large the page is now.
    fn measure(&mut self) -> Vec2 {
        self.app
            .cx
            .set_system_reduces_motion(self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches));
        let space = Space {
            safe: rect_of(&self.safe_area),
            is_touch: self.coarse_pointer.as_ref().is_some_and(MediaQueryList::matches),
            text_scale: (rect_of(&self.text_probe).size().x / USUAL_TEXT_PX).max(1.0),
        };
        // The interface decides how much room the game has.
        if self.app.set_space(space) {
            self.settle();
        }
        let size = rect_of(&self.canvas.element).size();
        let pixel_ratio = self.app.quality().pixel_ratio(window().device_pixel_ratio() as f32);
        self.app.set_viewport(Viewport {
            size,
            free: rect_of(&self.stage),
            pixel_ratio,
            has_interface: true,
        });
        size
    }

    /// Carries out what the game has asked for: another game, requests, sounds and the interface.
    fn settle(&mut self) {
        let entry = self.app.entry;
        if std::mem::replace(&mut self.game_id, entry.id) != entry.id {
            self.canvas.loader = Default::default();
            self.speaker.iter_mut().for_each(|speaker| speaker.load(entry.sounds));
            show_game_name(&self.app);
            let _ = self.history.follow(&self.app);
        }
        self.app.take_requests().for_each(|request| self.carry_out(request));
        if std::mem::replace(&mut self.was_muted, self.app.cx.is_muted) != self.app.cx.is_muted {
            self.speaker.iter_mut().for_each(|speaker| speaker.fade_all_but(0));
        }
        // A sound that the browser refuses is skipped.
        self.app.take_cues().for_each(|cue| _ = self.speaker.as_mut().map(|speaker| speaker.play(cue)));
        self.app.take_host_events().into_iter().for_each(embed::announce);
        if let Some(screen) = self.app.take_screen() {
            self.interface.show(&screen);
            let _ = self.history.follow(&self.app);
            self.speaker.iter_mut().for_each(|speaker| speaker.set_gain_and_music(&self.app));
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request.clone() {
            // Before a real gesture, the browser would refuse with an error.
            Request::Vibrate { milliseconds } if self.has_had_gesture => {
                window().navigator().vibrate_with_duration(milliseconds);
            }
            Request::Vibrate { .. } => {}
            Request::FocusField(id) => focus::focus_field(id),
            Request::MoveFocus(way) => {
                focus::step(way)
                    .map(|(id, text)| self.app.input(now_us(), Input::Edit { id: &id, text: &text }));
            }
            Request::PressFocus { otherwise } => match focus::focused_control() {
                Some(control) => events::press(self, &control, now_us()),
                None => drop(otherwise.map(|id| self.app.input(now_us(), Input::Click(id)))),
            },
            Request::PickFile => files::choose(),
            Request::SaveText { file_name, text } => {
                self.app.finish_request(request, requests::download_blob(&text.into(), "", &file_name));
            }
            Request::CopyText(text) => {
                self.when_ready(requests::copy_text(&text), |page, done| {
                    page.app.finish_request(request, done)
                });
            }
            Request::SaveClip { file_name, gif } => {
                let bytes = js_sys::Uint8Array::from(&*gif);
                self.app.finish_request(request, requests::download_blob(&bytes, "image/gif", &file_name));
            }
            Request::SavePicture { file_name, size_px } => {
                // The canvas is borrowed, and drawn again before the browser next shows it.
                self.app.fill_share_image(size_px);
                let url = self.has_gpu().then(|| self.canvas.snapshot(&self.app.scene, size_px)).flatten();
                let done = url.as_ref().is_some_and(|url| requests::download(url, &file_name));
                self.interface.share_image_url = url.unwrap_or_default();
                self.app.finish_request(request, done);
            }
        }
    }

    /// Waits for the browser's answer while the page goes on.
    fn when_ready<T>(
        &self,
        answer: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        let page = self.this.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let answer = answer.await;
            let Some(page) = page.upgrade() else { return };
            then(&mut page.borrow_mut(), answer);
            page.borrow_mut().settle();
        });
    }

    fn report_drawn(&mut self, drawn: DrawnFrame) {
        self.app.device_stats.last_frame = drawn;
        if !std::mem::replace(&mut self.is_ready, true) {
            let _ = root().set_attribute("data-ready", "1");
            let renderer = self.canvas.gpu.backend_name();
            embed::announce(
                self.app.run().event("ready", json!({ "game": self.game_id, "renderer": renderer })),
            );
        }
        self.seeks_to_answer.drain(..).for_each(|id| embed::reply(&id, Ok(Value::Null)));
    }

    fn frame(&mut self, now_us: u64) {
        if !self.has_gpu() {
            return;
        }
        if !self.load_picture() {
            return self.settle();
        }
        if let Some(pads) = self.gamepads.as_mut().map(GamepadReader::read) {
            self.gamepads.take_if(|_| pads.is_none());
            if pads.as_ref().is_some_and(Gamepads::is_any_pressed) && gamepads::has_had_gesture() {
                self.wake_speaker();
            }
            self.app.gamepads(now_us, pads.unwrap_or_default());
        }
        self.canvas.is_timed = self.app.cx.device_stats.is_some();
        self.canvas
            .take_gpu_seconds()
            .into_iter()
            .for_each(|seconds| self.app.device_stats.add_gpu_time(seconds));
        let size = self.measure();
        let ratio = window().device_pixel_ratio() as f32;
        if self.canvas.needs_resize(size, self.app.quality().pixel_ratio(ratio)) {
            self.app.invalidate_picture();
        }
        // A scene may grow as it is filled.
        if !self.record_clip() && self.app.frame(now_us) && self.load_picture() {
            let quality = self.app.quality();
            match self.canvas.draw(&self.app.scene, size, quality.pixel_ratio(ratio), quality.effects) {
                Some(drawn) => self.report_drawn(drawn),
                None => self.app.invalidate_picture(),
            }
        }
        self.settle();
        self.speaker.iter_mut().for_each(Speaker::tend);
    }
}

fn animate(page: SharedPage) {
    // The callback asks for the next frame, so it must be able to name itself.
    let callback = Rc::new(OnceCell::new());
    let itself = callback.clone();
    let on_frame = Closure::<dyn Fn(f64)>::new(move |now_ms| {
        if recovery::has_stopped() {
            return;
        }
        let _ = itself.get().map(|next| window().request_animation_frame(next));
        match page.try_borrow_mut() {
            Ok(mut page) => page.frame(micros(now_ms)),
            // An exception from the browser has passed through wasm, which cannot tidy up after one.
            Err(_) => recovery::stop("the game was interrupted by an error"),
        }
    });
    let _ = window().request_animation_frame(callback.get_or_init(|| on_frame.into_js_value().into()));
}

fn read_options() -> PageOptions {
    let query = UrlSearchParams::new_with_str(&window().location().search().unwrap_or_default()).ok();
    PageOptions::read(|name| root().get_attribute(&format!("data-{name}")), |name| query.as_ref()?.get(name))
}

/// Starts the page. Resolves to false if neither WebGPU nor WebGL2 works.
#[wasm_bindgen(js_name = startPage)]
pub async fn start_page() -> bool {
    std::panic::set_hook(Box::new(|panic| recovery::stop(&panic.to_string())));
    let mut options = read_options();
    options.warnings.iter().for_each(|warning| console::warn_1(&warning.into()));
    options.app.resume = history::resume_point();
    if options.app.demo {
        let _ = root().set_attribute("data-demo", "1");
    }
    // Its database opens while the GPU does.
    let store = if options.app.demo { Store::default() } else { storage::open() };
    let Some(canvas) = canvas::open(options.backend).await else { return false };
    // WebGL2 opens without a wait, which would make one long task of that and the game.
    recovery::sleep(0).await;

    let app = App::new(&options.app, requests::platform(store, canvas.gpu.backend_name()));
    show_game_name(&app);
    let page = Rc::new_cyclic(|this| {
        RefCell::new(Page {
            this: this.clone(),
            game_id: app.entry.id,
            has_had_gesture: false,
            gamepads: GamepadReader::new().filter(|_| !options.app.demo),
            canvas,
            recovery: Recovery::default(),
            interface: Interface::new(element("interface")),
            history: History::new(&app),
            speaker: None,
            stage: element("stage"),
            safe_area: element("safe-area"),
            text_probe: element("text-probe"),
            coarse_pointer: window().match_media("(pointer: coarse)").ok().flatten(),
            reduced_motion: window().match_media("(prefers-reduced-motion: reduce)").ok().flatten(),
            was_muted: app.cx.is_muted,
            is_ready: false,
            is_loading: false,
            clip_reader: None,
            is_slice_queued: false,
            seeks_to_answer: Vec::new(),
            app,
        })
    });
    page.borrow_mut().announce_gpu();
    page.borrow_mut().measure();
    if options.test_hook {
        hook::expose(&page);
    }
    if !options.app.demo {
        events::listen(&page);
    }
    events::on(&page, &["message"], embed::receive);
    events::on(&page, &["resize"], |page, _: &web_sys::Event| _ = page.measure());
    events::on(&page, &["popstate"], |page, event: &web_sys::Event| {
        events::commit_typing(page, event);
        page.history.has_travelled = true;
        page.app.switch_to(read_options().app.game);
        page.app.cx.screen_is_stale = true;
    });
    page.borrow_mut().queue_slice();
    animate(page);
    true
}
