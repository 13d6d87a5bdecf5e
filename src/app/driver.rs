//! Shorthand for tests that play through the hook.

use serde_json::{Value, json};

use super::App;
use crate::input::Input;
use crate::ui::Screen;

impl App {
    pub fn call(&mut self, name: &str, arguments: Value) -> Value {
        self.hook(0, name, arguments.as_array().unwrap()).unwrap()
    }

    pub fn get(&mut self, field: &str) -> Value {
        self.call("getState", json!([]))[field].clone()
    }

    pub fn press(&mut self, keys: &[&str]) {
        keys.iter().for_each(|key| drop(self.call("press", json!([key]))));
    }

    pub fn tick(&mut self, seconds: f64) {
        self.call("tick", json!([seconds]));
    }

    pub fn screen(&mut self) -> Screen {
        self.host.screen_is_stale = true;
        self.take_screen().unwrap()
    }

    pub fn card(&mut self) -> Option<&'static str> {
        self.screen().card.map(|card| card.id)
    }

    pub fn click(&mut self, id: &str) {
        assert!(self.input(0, Input::Click(id)), "nothing took the click on {id}");
    }
}
