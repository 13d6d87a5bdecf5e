//! Edit mode. A game lists its settings, and this shows, checks and remembers them.

mod typed;
mod values;

pub use values::{Kind, Setting, Values};

use crate::games::Store;
use crate::ui::Role::{Disabled, Plain, Primary};
use crate::ui::{Button, Card, Control, Field, Place, Widget};

pub struct Editor {
    /// The rules that new games are dealt with.
    pub rules: Values,
    /// These apply at once.
    pub looks: Values,
    game_id: &'static str,
    draft: Values,
    /// Each refused setting, with the text that is still in its box and the reason.
    problems: Vec<(&'static str, String, String)>,
}

impl Editor {
    pub fn new(game_id: &'static str, rules: Values, looks: Values, store: &Store) -> Self {
        let [rules, looks] = [rules, looks].map(|values| values.stored(game_id, store));
        Self { draft: rules.clone(), rules, looks, game_id, problems: Vec::new() }
    }

    pub fn open(&mut self) {
        self.draft = self.rules.clone();
        self.problems.clear();
    }

    pub fn has_problem(&self) -> bool {
        !self.problems.is_empty()
    }

    pub fn has_new_rules(&self) -> bool {
        self.draft != self.rules
    }

    pub fn adopt_rules(&mut self, store: &mut Store) {
        self.rules = self.draft.clone();
        self.rules.keep(self.game_id, store);
    }

    pub fn reset(&mut self, store: &mut Store) {
        (self.draft, self.looks) = (self.draft.defaults(), self.looks.defaults());
        self.looks.keep(self.game_id, store);
        self.problems.clear();
    }

    /// Text that is refused leaves the setting as it was.
    pub fn edit(&mut self, id: &str, text: &str, store: &mut Store) {
        self.problems.retain(|problem| problem.0 != id);
        for values in [&mut self.draft, &mut self.looks] {
            let Some((setting, value)) = values.find_mut(id) else { continue };
            match typed::read(text, setting.kind) {
                Ok(number) => *value = number,
                Err(reason) => self.problems.push((setting.id, text.into(), reason)),
            }
        }
        self.looks.keep(self.game_id, store);
    }

    fn field(&self, setting: &Setting, value: u32) -> Widget {
        let problem = self.problems.iter().find(|problem| problem.0 == setting.id);
        let control = match setting.kind {
            Kind::Choice { first, labels } => Control::Choice { labels, chosen: (value - first) as usize },
            Kind::Colour => Control::Colour(value),
            Kind::Number { low, high, step, scale, unit } => {
                let [value, low, high, step] =
                    [value, low, high, step].map(|each| f64::from(each) / f64::from(scale));
                let text = problem.map_or_else(|| value.to_string(), |problem| problem.1.clone());
                Control::Number { text, unit, value, low, high, step }
            }
        };
        let problem = problem.map(|problem| problem.2.clone());
        Widget::Field(Field { id: setting.id, label: setting.label, control, problem })
    }

    pub fn card(&self) -> Card {
        let mut list = Vec::new();
        for (setting, value) in self.draft.all().chain(self.looks.all()) {
            list.extend(setting.section.map(Widget::Section));
            list.push(self.field(setting, value));
        }
        let done = Button::new("done", "Done", if self.has_problem() { Disabled } else { Primary });
        let widgets = vec![
            Widget::TitleBar { title: "Edit mode", money: None },
            Widget::List(list),
            Widget::Buttons(vec![Button::new("reset", "Reset to default", Plain), done]),
        ];
        let place = if self.looks.all().next().is_some() { Place::Drawer } else { Place::Sheet };
        Card { id: "edit", label: "Edit mode", place, widgets }
    }
}
