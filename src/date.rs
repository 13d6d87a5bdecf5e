//! UTC dates, which everywhere else are days since 1970, as text.

use time::{Date, Month, OffsetDateTime};

const EPOCH: Date = OffsetDateTime::UNIX_EPOCH.date();

fn calendar_date(day: u32) -> Date {
    Date::from_julian_day(EPOCH.to_julian_day().saturating_add_unsigned(day)).unwrap_or(EPOCH)
}

/// As in "2026-12-25".
pub fn iso(day: u32) -> String {
    calendar_date(day).to_string()
}

pub fn parse_iso(text: &str) -> Result<u32, String> {
    let parse = || {
        let mut parts = text.split('-');
        let (year, month, day) = (parts.next()?, parts.next()?.parse::<u8>().ok()?, parts.next()?);
        let date =
            Date::from_calendar_date(year.parse().ok()?, Month::try_from(month).ok()?, day.parse().ok()?);
        u32::try_from(date.ok()?.to_julian_day() - EPOCH.to_julian_day()).ok().filter(|&day| iso(day) == text)
    };
    parse().ok_or_else(|| "it must be a date from 1970 on, written like 2026-12-25".into())
}

/// As in "25 December 2026".
pub fn long(day: u32) -> String {
    let date = calendar_date(day);
    format!("{} {} {}", date.day(), date.month(), date.year())
}

/// As in "25 Dec", with the year if it is not today's.
pub fn short(day: u32, today: u32) -> String {
    let date = calendar_date(day);
    let year =
        if date.year() == calendar_date(today).year() { String::new() } else { format!(" {}", date.year()) };
    format!("{} {:.3}{year}", date.day(), date.month().to_string())
}

/// "Today", or the day of the week.
pub fn name(day: u32, today: u32) -> &'static str {
    const WEEKDAYS: [&str; 7] =
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
    if day == today {
        "Today"
    } else {
        WEEKDAYS[usize::from(calendar_date(day).weekday().number_days_from_monday())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_written_and_read_back() {
        let day = 20_812;
        assert_eq!([iso(day), long(day), short(day, day)], ["2026-12-25", "25 December 2026", "25 Dec"]);
        assert_eq!((short(day, day + 7).as_str(), name(day, day + 7)), ("25 Dec 2026", "Friday"));
        assert_eq!(parse_iso("2026-12-25"), Ok(day));
        for bad in ["", "2026-02-30", "2026-1-5", "1969-12-31", "2026-12-25-1", "25-12-2026", "<b>"] {
            assert!(parse_iso(bad).is_err(), "{bad}");
        }
    }
}
