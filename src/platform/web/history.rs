//! The address and the history entry, kept true to what is on screen.

use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

use super::{is_framed, window};
use crate::api::url::ScreenParameters;
use crate::app::App;
use crate::shell::ResumePoint;

pub struct History {
    /// What the address stands for, which it need not spell out.
    parameters: ScreenParameters,
    point: Option<ResumePoint>,
    /// The player has gone back or forward, to an entry that must be brought up to date and not added to.
    pub has_travelled: bool,
}

/// `None` on a new visit.
pub fn resume_point() -> Option<ResumePoint> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

fn address(parameters: &ScreenParameters) -> Result<String, JsValue> {
    let location = window().location();
    let query = UrlSearchParams::new_with_str(&location.search()?)?;
    for (name, value) in parameters {
        value.as_ref().map_or_else(|| query.delete(name), |value| query.set(name, value));
    }
    Ok(format!("?{}{}", query.to_string(), location.hash()?))
}

impl History {
    pub fn new(app: &App) -> Self {
        let mut parameters = app.screen_parameters();
        // With no date the address stands for today's daily, which an unfinished one may have come before.
        parameters
            .iter_mut()
            .filter(|(name, _)| *name == "day" && app.cx.launch.day.is_none())
            .for_each(|day| day.1 = None);
        Self { parameters, point: None, has_travelled: false }
    }

    /// Fails in a frame that may not touch its history.
    pub fn follow(&mut self, app: &App) -> Result<(), JsValue> {
        let (parameters, has_travelled) = (app.screen_parameters(), std::mem::take(&mut self.has_travelled));
        let is_other_game = parameters[0] != self.parameters[0];
        let needs_address = has_travelled || parameters != self.parameters;
        // A reload hides the page first, and the pause card that this opens is not where the player was.
        let shell = app.shell().filter(|shell| !shell.is_away || needs_address);
        let point = shell.map(|shell| shell.resume_point(&app.cx)).or(self.point.clone());
        if !needs_address && point == self.point {
            return Ok(());
        }
        let state = JsValue::from(point.as_ref().and_then(|point| serde_json::to_string(point).ok()));
        let address = needs_address.then(|| address(&parameters)).transpose()?;
        (self.parameters, self.point) = (parameters, point);
        // A frame shares its host's Back button.
        match is_other_game && !has_travelled && !is_framed() {
            true => window().history()?.push_state_with_url(&state, "", address.as_deref()),
            false => window().history()?.replace_state_with_url(&state, "", address.as_deref()),
        }
    }
}
