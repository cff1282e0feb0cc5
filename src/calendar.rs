//! Days as the server's users count them: in the machine's own time zone.

use std::sync::LazyLock;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan, ZonedDateTime};

fn local(unix: i64) -> ZonedDateTime {
    static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);
    Timestamp::from_second(unix).unwrap_or_default().to_zoned_datetime(ZONE.clone())
}

/// The day on which a Unix time falls.
pub fn day(unix: i64) -> Date {
    local(unix).date()
}

/// The Unix time of an hour and minute on the same day as `unix`.
pub fn same_day_at(unix: i64, hour: i8, minute: i8) -> i64 {
    let at = local(unix).with().hour(hour).minute(minute).second(0).build();
    at.map_or(unix, |at| at.timestamp().as_second())
}

/// The Monday that begins a day's week.
pub fn monday(day: Date) -> Date {
    day.saturating_sub(day.weekday().to_monday_zero_offset().days())
}
