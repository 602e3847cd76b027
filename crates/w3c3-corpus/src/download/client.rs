//! HTTP requests with time-outs, retries and cancellation.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ureq::http::{Method, Request, StatusCode, Uri, header};
use ureq::{Agent, Body};
use w3c3_core::Job;

use super::retry::{Backoff, Failure};
use super::{Downloader, Error, Result};

pub(super) type Response = ureq::http::Response<Body>;

/// Far above any folder index or checksum list.
const LONGEST_TEXT: u64 = 8 << 20;
const CANCELLATION_POLL: Duration = Duration::from_millis(100);

/// The network side of one download, shared by its threads.
pub(super) struct Client<'a> {
    pub(super) job: &'a Job,
    agent: Agent,
    backoff: Backoff,
    aborted: AtomicBool,
}

impl<'a> Client<'a> {
    pub(super) fn new(options: &Downloader, job: &'a Job) -> Result<Self> {
        let timeout = Some(options.timeout);
        let config = Agent::config_builder()
            .user_agent(user_agent(options.contact.as_deref())?)
            // Ranges and checksums count the bytes of the file as it is stored.
            .accept_encoding("identity")
            .http_status_as_error(false)
            // An idle connection would count against the server's limit.
            .max_idle_connections(0)
            .timeout_resolve(timeout)
            .timeout_connect(timeout)
            .timeout_send_request(timeout)
            .timeout_recv_response(timeout)
            .timeout_per_read(timeout)
            .build();
        Ok(Self { job, agent: config.into(), backoff: options.backoff, aborted: false.into() })
    }

    /// A small text file, or `None` if the server has no such file.
    pub(super) fn text(&self, url: &str) -> Result<Option<String>> {
        let fetched = self.retry(url, || {
            let body = self.request(Method::GET, url, 0)?.into_body();
            let bytes = body.into_with_config().limit(LONGEST_TEXT).read_to_vec();
            bytes.map_err(|cause| failure(url, cause))
        });
        match fetched {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(Error::Status { status: 404 | 410, .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// A file's length, if the server tells it. Only progress depends on it, so a refusal is
    /// no error, but a request to slow down is obeyed.
    pub(super) fn size(&self, url: &str) -> Result<Option<u64>> {
        self.retry(url, || match self.request(Method::HEAD, url, 0) {
            Ok(response) => {
                Ok(header_text(&response, header::CONTENT_LENGTH).and_then(|n| n.parse().ok()))
            }
            Err(busy @ Failure::Passing { error: Error::Status { status: 429 | 503, .. }, .. }) => {
                Err(busy)
            }
            Err(_) => Ok(None),
        })
    }

    /// One attempt at the bytes from `offset` on. A response is a success, or says that `offset`
    /// is past the end.
    pub(super) fn request(
        &self,
        method: Method,
        url: &str,
        offset: u64,
    ) -> Result<Response, Failure> {
        let is_http = |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https"));
        let uri = url.parse().ok().filter(is_http).ok_or_else(|| Error::Url(url.into()))?;
        let is_local = matches!(uri.host(), Some("localhost" | "127.0.0.1" | "[::1]"));
        let mut request = Request::builder().method(method).uri(uri);
        if offset > 0 {
            request = request.header(header::RANGE, format!("bytes={offset}-"));
        }
        let mut request = request.body(()).map_err(|_| Error::Url(url.into()))?;
        if is_local {
            // A proxy from the environment cannot reach a mirror on this machine.
            request = self.agent.configure_request(request).proxy(None).build();
        }
        let response = self.agent.run(request).map_err(|cause| failure(url, cause))?;
        let status = response.status();
        if status.is_success() || (offset > 0 && status == StatusCode::RANGE_NOT_SATISFIABLE) {
            return Ok(response);
        }
        Err(Failure::of_status(url, status.as_u16(), header_text(&response, header::RETRY_AFTER)))
    }

    /// Repeats `attempt` until it succeeds, fails for good or has used up its retries.
    pub(super) fn retry<T>(
        &self,
        url: &str,
        mut attempt: impl FnMut() -> Result<T, Failure>,
    ) -> Result<T> {
        let mut retries = 0;
        loop {
            self.advance(0)?;
            let (error, retry_after) = match attempt() {
                Ok(value) => return Ok(value),
                Err(Failure::Final(error)) => return Err(error),
                Err(Failure::Passing { error, retry_after }) => (error, retry_after),
                Err(Failure::Advanced(error)) => {
                    retries = 0;
                    (error, Duration::ZERO)
                }
            };
            let Some(delay) = self.backoff.delay(retries) else { return Err(error) };
            let delay = delay.max(retry_after);
            let cause = match error {
                Error::Status { status, .. } => format!("HTTP {status}"),
                Error::Network { cause, .. } => cause.to_string(),
                other => other.to_string(),
            };
            self.job.note(&format!("{url}: {cause}; retrying in {:.0} s", delay.as_secs_f64()));
            self.wait(delay)?;
            retries += 1;
        }
    }

    /// Sleeps, but not through a cancellation.
    pub(super) fn wait(&self, mut left: Duration) -> Result<()> {
        while !left.is_zero() {
            self.advance(0)?;
            let nap = left.min(CANCELLATION_POLL);
            std::thread::sleep(nap);
            left -= nap;
        }
        Ok(())
    }

    /// Reports bytes done, and fails if the download should stop.
    pub(super) fn advance(&self, bytes: u64) -> Result<()> {
        let stop = self.job.advance(bytes).is_err() || self.aborted.load(Ordering::Relaxed);
        if stop { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Stops the other threads at their next step.
    pub(super) fn abort(&self) {
        self.aborted.store(true, Ordering::Relaxed);
    }
}

pub(super) fn header_text(response: &Response, name: header::HeaderName) -> Option<&str> {
    response.headers().get(name)?.to_str().ok()
}

fn user_agent(contact: Option<&str>) -> Result<String> {
    let client = concat!("w3c3/", env!("CARGO_PKG_VERSION"));
    match contact.map(str::trim) {
        None | Some("") => Ok(client.into()),
        Some(contact) if contact.bytes().all(|byte| matches!(byte, b' '..=b'~')) => {
            Ok(format!("{client} ({contact})"))
        }
        Some(contact) => Err(Error::Contact(contact.into())),
    }
}

fn failure(url: &str, cause: ureq::Error) -> Failure {
    use ureq::Error::{BodyStalled, ConnectionFailed, HostNotFound, Io, Protocol, Timeout};
    let passing = match &cause {
        // This is how a rejected certificate arrives.
        Io(cause) if cause.kind() == io::ErrorKind::InvalidData => false,
        Io(_) | Timeout(_) | HostNotFound | ConnectionFailed | Protocol(_) | BodyStalled => true,
        _ => false,
    };
    let error = Error::Network { url: url.into(), cause: cause.into_io() };
    if passing { Failure::passing(error) } else { Failure::Final(error) }
}
