//! Settings as fields on a card, with whatever has been typed into them and refused.

use super::{Kind, Values, typed};
use crate::storage::Store;
use crate::ui::{Field, FieldControl, Widget};

pub struct Form {
    pub groups: [Values; 2],
    /// Each refused setting, with the text that is still in its box and the reason.
    problems: Vec<(&'static str, String, String)>,
}

impl Form {
    pub fn new(groups: [Values; 2]) -> Self {
        Self { groups, problems: Vec::new() }
    }

    /// The id of the first field whose text was refused.
    pub fn problem(&self) -> Option<&'static str> {
        self.problems.first().map(|problem| problem.0)
    }

    /// Sets a number to the step that is nearest to this share of its range.
    pub fn slide(&mut self, id: &str, share: f32) {
        if let Some((setting, value)) = self.groups.iter_mut().find_map(|values| values.find_mut(id))
            && let Kind::Number { low, high, step, .. } = setting.kind
        {
            *value = (low + step * (share * (high - low) as f32 / step as f32).round() as u32).min(high);
            self.problems.retain(|problem| problem.0 != id);
        }
    }

    /// Text that is refused leaves the setting as it was.
    pub fn edit(&mut self, id: &str, text: &str) {
        let Some((setting, value)) = self.groups.iter_mut().find_map(|values| values.find_mut(id)) else {
            return;
        };
        self.problems.retain(|problem| problem.0 != id);
        match typed::read(text, setting.kind) {
            Ok(number) => *value = number,
            Err(reason) => self.problems.push((setting.id, text.into(), reason)),
        }
    }

    pub fn reset(&mut self) {
        self.groups.iter_mut().for_each(Values::reset);
        self.problems.clear();
    }

    pub fn store(&self, store: &mut Store) {
        self.groups.iter().for_each(|values| values.store(store));
    }

    pub fn fields(&self) -> Vec<Widget> {
        let mut widgets = Vec::new();
        for (setting, value) in self.groups.iter().flat_map(Values::all) {
            let problem = self.problems.iter().find(|problem| problem.0 == setting.id);
            let control = match setting.kind {
                Kind::Choice { first, labels } => {
                    FieldControl::Choice { labels, chosen: (value - first) as usize }
                }
                Kind::Colour => FieldControl::Colour(value),
                Kind::Number { low, high, step, scale, unit } => {
                    let [value, low, high, step] =
                        [value, low, high, step].map(|each| f64::from(each) / f64::from(scale));
                    let text = problem.map_or_else(|| value.to_string(), |problem| problem.1.clone());
                    FieldControl::Number { text, unit, value, low, high, step }
                }
            };
            let problem = problem.map(|problem| problem.2.clone());
            widgets.extend(setting.section.map(Widget::Section));
            widgets.push(Widget::Field(Field { id: setting.id, label: setting.label, control, problem }));
        }
        widgets
    }
}
