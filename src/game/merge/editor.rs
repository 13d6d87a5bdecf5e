//! Edit mode. A game lists its settings, and this shows, checks and remembers them.

use crate::game::Store;
use crate::game::settings::{Form, Values};
use crate::ui::Role::{Disabled, Plain, Primary};
use crate::ui::{Button, Card, Place, Widget};

pub struct Editor {
    /// The rules that new games are dealt with.
    pub rules: Values,
    /// These apply at once.
    pub looks: Values,
    /// What they are stored under.
    prefix: String,
    draft: Values,
    form: Form,
}

impl Editor {
    pub fn new(game_id: &str, rules: Values, looks: Values, store: &Store) -> Self {
        let prefix = format!("{game_id}.edit");
        let [rules, looks] = [rules, looks].map(|values| values.stored(&prefix, store));
        Self { draft: rules.clone(), rules, looks, prefix, form: Form::default() }
    }

    pub fn open(&mut self) {
        (self.draft, self.form) = (self.rules.clone(), Form::default());
    }

    pub fn has_problem(&self) -> bool {
        self.form.has_problem()
    }

    pub fn has_new_rules(&self) -> bool {
        self.draft != self.rules
    }

    pub fn adopt_rules(&mut self, store: &mut Store) {
        self.rules = self.draft.clone();
        self.rules.keep(&self.prefix, store);
    }

    pub fn reset(&mut self, store: &mut Store) {
        (self.draft, self.looks, self.form) = (self.draft.defaults(), self.looks.defaults(), Form::default());
        self.looks.keep(&self.prefix, store);
    }

    pub fn edit(&mut self, id: &str, text: &str, store: &mut Store) {
        self.form.edit(&mut self.draft, id, text);
        self.form.edit(&mut self.looks, id, text);
        self.looks.keep(&self.prefix, store);
    }

    pub fn card(&self) -> Card {
        let [rules, looks] = [&self.draft, &self.looks].map(|values| self.form.fields(values));
        let place = if looks.is_empty() { Place::Sheet } else { Place::Drawer };
        let done = Button::new("done", "Done", if self.has_problem() { Disabled } else { Primary });
        let widgets = vec![
            Widget::TitleBar { title: "Edit mode", money: None },
            Widget::List([rules, looks].concat()),
            Widget::Buttons(vec![Button::new("reset", "Reset to default", Plain), done]),
        ];
        Card { id: "edit", label: "Edit mode", place, widgets }
    }
}
