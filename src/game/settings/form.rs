//! Settings as fields on a card, with whatever has been typed into them and refused.

use super::{Kind, Values, typed};
use crate::ui::{Control, Field, Widget};

#[derive(Default)]
pub struct Form {
    /// Each refused setting, with the text that is still in its box and the reason.
    problems: Vec<(&'static str, String, String)>,
}

impl Form {
    pub fn has_problem(&self) -> bool {
        !self.problems.is_empty()
    }

    /// Text that is refused leaves the setting as it was, and so does the id of some other setting.
    pub fn edit(&mut self, values: &mut Values, id: &str, text: &str) {
        let Some((setting, value)) = values.find_mut(id) else { return };
        self.problems.retain(|problem| problem.0 != id);
        match typed::read(text, setting.kind) {
            Ok(number) => *value = number,
            Err(reason) => self.problems.push((setting.id, text.into(), reason)),
        }
    }

    pub fn fields(&self, values: &Values) -> Vec<Widget> {
        let mut widgets = Vec::new();
        for (setting, value) in values.all() {
            let problem = self.problems.iter().find(|problem| problem.0 == setting.id);
            let control = match setting.kind {
                Kind::Choice { first, labels } => {
                    Control::Choice { labels, chosen: (value - first) as usize }
                }
                Kind::Colour => Control::Colour(value),
                Kind::Number { low, high, step, scale, unit } => {
                    let [value, low, high, step] =
                        [value, low, high, step].map(|each| f64::from(each) / f64::from(scale));
                    let text = problem.map_or_else(|| value.to_string(), |problem| problem.1.clone());
                    Control::Number { text, unit, value, low, high, step }
                }
            };
            let problem = problem.map(|problem| problem.2.clone());
            widgets.extend(setting.section.map(Widget::Section));
            widgets.push(Widget::Field(Field { id: setting.id, label: setting.label, control, problem }));
        }
        widgets
    }
}
