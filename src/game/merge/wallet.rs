//! Money that can neither go below nothing nor overflow.

use serde_json::Value;

use crate::ui::{Role, grouped};

/// Far past anything that play needs, and still exact in JavaScript.
const MAX_MONEY: u64 = 999_999_999_999_999;

/// Its JSON is part of a checkpoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Wallet {
    money: u64,
    has_paid: bool,
}

impl Wallet {
    pub fn holding(money: u64) -> Self {
        Self { money: money.min(MAX_MONEY), has_paid: false }
    }

    /// The argument of the test hook's `setMoney`.
    pub fn from_hook(value: &Value) -> Result<Self, String> {
        let money = value.as_u64().filter(|&money| money <= MAX_MONEY);
        money
            .map(Self::holding)
            .ok_or_else(|| format!("n must be a whole number from 0 to {}", grouped(MAX_MONEY)))
    }

    pub fn money(self) -> u64 {
        self.money
    }

    pub fn is_sound(self) -> bool {
        self.money <= MAX_MONEY
    }

    /// Whether it has bought anything, even for nothing.
    pub fn has_paid(self) -> bool {
        self.has_paid
    }

    pub fn earn(&mut self, money: u64) {
        self.money = self.money.saturating_add(money).min(MAX_MONEY);
    }

    /// `None` is the price of what is not for sale.
    pub fn covers(self, price: Option<u64>) -> bool {
        price.is_some_and(|price| price <= self.money)
    }

    /// The look of a button that buys something at this price.
    pub fn role_for(self, price: Option<u64>) -> Role {
        if self.covers(price) { Role::Primary } else { Role::Disabled }
    }

    /// Returns whether it could.
    pub fn pay(&mut self, price: Option<u64>) -> bool {
        let rest = price.and_then(|price| self.money.checked_sub(price));
        rest.inspect(|&money| *self = Self { money, has_paid: true }).is_some()
    }
}
