//! Patches the DOM to match a tree of nodes. Elements that stay keep their focus, presses and
//! animations. Text only ever goes in as text.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use super::document;

const SVG: &str = "http://www.w3.org/2000/svg";

#[derive(Default)]
pub struct Node {
    tag: &'static str,
    /// With the tag, this decides whether an element is kept or made anew.
    key: String,
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Node>,
    element: Option<Element>,
}

impl Node {
    pub fn new(tag: &'static str, class: &str) -> Self {
        let node = Self { tag, key: class.into(), ..Self::default() };
        if class.is_empty() { node } else { node.with("class", class) }
    }

    pub fn mounted_on(element: Element) -> Self {
        Self { element: Some(element), ..Self::default() }
    }

    pub fn keyed(self, key: impl ToString) -> Self {
        Self { key: key.to_string(), ..self }
    }

    pub fn with(mut self, attribute: &'static str, value: impl ToString) -> Self {
        self.attributes.push((attribute, value.to_string()));
        self
    }

    /// What a screen reader takes it for, and calls it.
    pub fn role(self, role: &str, label: &str) -> Self {
        self.with("role", role).with("aria-label", label)
    }

    pub fn text(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Becomes `wanted`, changing as little as it can. The browser only refuses names that are not
    /// valid, and all of ours are constants.
    pub fn patch(&mut self, wanted: Self) {
        let Some(element) = &self.element else { return };
        let is_dropped = |name: &str| wanted.attributes.iter().all(|new| new.0 != name);
        for (name, _) in self.attributes.iter().filter(|old| is_dropped(old.0)) {
            let _ = element.remove_attribute(name);
        }
        for (name, value) in wanted.attributes.iter().filter(|new| !self.attributes.contains(new)) {
            let _ = element.set_attribute(name, value);
        }
        // A box shows its attribute only until someone types in it, and they must not be interrupted.
        if let Some(value) = wanted.attributes.iter().find(|(name, _)| *name == "value")
            && (!self.attributes.contains(value) || document().active_element().as_ref() != Some(element))
        {
            element.unchecked_ref::<HtmlInputElement>().set_value(&value.1);
        }
        if self.text != wanted.text {
            element.set_text_content(Some(&wanted.text));
        }
        (self.attributes, self.text) = (wanted.attributes, wanted.text);

        let mut old = std::mem::take(&mut self.children).into_iter();
        for child in wanted.children {
            let kept = old.as_slice().iter().position(|old| (old.tag, &old.key) == (child.tag, &child.key));
            old.by_ref().take(kept.unwrap_or(0)).for_each(Self::remove);
            let mut node = kept
                .and_then(|_| old.next())
                .unwrap_or_else(|| child.create(element, old.as_slice().first()));
            node.patch(child);
            self.children.push(node);
        }
        old.for_each(Self::remove);
    }

    fn create(&self, parent: &Element, before: Option<&Self>) -> Self {
        let element = match self.tag {
            "svg" | "path" => document().create_element_ns(Some(SVG), self.tag),
            tag => document().create_element(tag),
        };
        let before = before.and_then(|node| node.element.as_deref());
        let element = element.ok().filter(|element| parent.insert_before(element, before).is_ok());
        Self { tag: self.tag, key: self.key.clone(), element, ..Self::default() }
    }

    fn remove(self) {
        self.element.inspect(Element::remove);
    }
}
