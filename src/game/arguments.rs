//! The arguments of a test hook call, read with errors that name them.

use std::ops::RangeInclusive;

use serde_json::Value;

#[derive(Clone, Copy)]
pub struct Arguments<'a>(pub &'a [Value]);

impl<'a> Arguments<'a> {
    /// A missing argument is null.
    pub fn get(self, index: usize) -> &'a Value {
        self.0.get(index).unwrap_or(&Value::Null)
    }

    pub fn whole(value: &Value, name: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
        let whole = value.as_i64().and_then(|number| i32::try_from(number).ok());
        (whole.filter(|number| range.contains(number)))
            .ok_or_else(|| format!("{name} must be a whole number from {} to {}", range.start(), range.end()))
    }
}
