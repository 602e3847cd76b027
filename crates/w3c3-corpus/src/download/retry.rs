//! Which failures are worth another attempt, and how long to wait for it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::Error;

const LONGEST_BACKOFF: Duration = Duration::from_secs(120);
/// A server that asks for a longer pause is reported rather than waited for.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(3600);

/// A failed attempt at a request.
pub(super) enum Failure {
    Final(Error),
    /// Another attempt may succeed, once the pause that the server asked for is over.
    Passing {
        error: Error,
        retry_after: Duration,
    },
    /// The attempt broke off, but got further than any before it.
    Advanced(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Final(error)
    }
}

impl Failure {
    pub(super) fn passing(error: Error) -> Self {
        Self::Passing { error, retry_after: Duration::ZERO }
    }

    pub(super) fn of_status(url: &str, status: u16, retry_after: Option<&str>) -> Self {
        let error = Error::Status { url: url.into(), status };
        let pause = retry_after.and_then(|value| parse_retry_after(value, SystemTime::now()));
        let retry_after = pause.unwrap_or_default();
        if matches!(status, 408 | 429 | 500..) && retry_after <= LONGEST_RETRY_AFTER {
            Self::Passing { error, retry_after }
        } else {
            Self::Final(error)
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Backoff {
    pub(super) retries: u32,
    pub(super) first_delay: Duration,
}

impl Backoff {
    /// The pause before the next retry when `done` are behind us, or `None` to give up.
    pub(super) fn delay(self, done: u32) -> Option<Duration> {
        let doubled = self.first_delay.saturating_mul(2u32.saturating_pow(done));
        (done < self.retries).then_some(doubled.min(LONGEST_BACKOFF.max(self.first_delay)))
    }
}

/// `Retry-After` holds seconds or a date (RFC 9110, section 10.2.3).
fn parse_retry_after(value: &str, now: SystemTime) -> Option<Duration> {
    if let Ok(seconds) = value.trim().parse() {
        return Some(Duration::from_secs(seconds));
    }
    let then = Duration::from_secs(unix_time(value)?);
    Some(then.saturating_sub(now.duration_since(UNIX_EPOCH).ok()?))
}

/// Reads a date in the form that HTTP servers must send: `Sun, 06 Nov 1994 08:49:37 GMT`.
fn unix_time(date: &str) -> Option<u64> {
    // Years start in March here, which puts the leap day last.
    const MONTHS: [&str; 12] =
        ["Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec", "Jan", "Feb"];
    const DAYS_BEFORE_1970: u64 = 719_469;

    let fields: Vec<_> = date.trim().split([' ', ':']).collect();
    let [_, day, month, year, hour, minute, second, "GMT"] = fields[..] else { return None };
    let number = |field: &str| field.parse::<u16>().ok().map(u64::from);
    let month = MONTHS.iter().position(|&name| name == month)? as u64;
    let year = number(year)?.checked_sub(month / 10)?;
    let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5;
    let days = (days + number(day)?).checked_sub(DAYS_BEFORE_1970)?;
    Some(((days * 24 + number(hour)?) * 60 + number(minute)?) * 60 + number(second)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn delays_double_up_to_a_cap_and_then_end() {
        let backoff = Backoff { retries: 9, first_delay: Duration::from_secs(1) };
        let delays = (0..).map_while(|done| backoff.delay(done)).map(|delay| delay.as_secs());
        assert_eq!(delays.collect::<Vec<_>>(), [1, 2, 4, 8, 16, 32, 64, 120, 120]);
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let now = UNIX_EPOCH + Duration::from_secs(784_111_777);
        let seconds = |value| parse_retry_after(value, now).map(|pause| pause.as_secs());
        assert_eq!(seconds("120"), Some(120));
        assert_eq!(seconds("Sun, 06 Nov 1994 08:50:07 GMT"), Some(30));
        assert_eq!(seconds("Sat, 05 Nov 1994 08:50:07 GMT"), Some(0));
        assert_eq!(seconds("soon"), None);
        assert_eq!(unix_time("Thu, 29 Feb 2024 00:00:00 GMT"), Some(1_709_164_800));
    }
}
