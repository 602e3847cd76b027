//! Builds that report to Python and stop on Ctrl-C.
//!
//! Python runs signal handlers only on its main thread, so the work goes to another thread while
//! the calling one listens. Workers wait for the listener only between stages.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use pyo3::prelude::*;
use w3c3::{Builder, Progress};

use crate::convert::warn;
use crate::error::OrRaise;

/// How often signals are checked, and steps reported.
const TICK: Duration = Duration::from_millis(50);

#[derive(Default)]
struct State {
    /// The steps of all stages so far.
    steps: AtomicU64,
    cancelled: AtomicBool,
}

struct Stage {
    name: String,
    first_step: u64,
    total: Option<u64>,
}

enum Event {
    Stage(Stage),
    Note(String),
}

struct Relay {
    events: SyncSender<Event>,
    state: Arc<State>,
}

// A send fails only once the listener has raised, and by then the work is cancelled.
impl Progress for Relay {
    fn stage(&self, name: &str, total: u64) {
        let (first_step, total) = (self.state.steps.load(Relaxed), (total > 0).then_some(total));
        let _ = self.events.send(Event::Stage(Stage { name: name.into(), first_step, total }));
    }

    fn advance(&self, steps: u64) {
        self.state.steps.fetch_add(steps, Relaxed);
    }

    fn note(&self, message: &str) {
        let _ = self.events.send(Event::Note(message.into()));
    }

    fn cancelled(&self) -> bool {
        self.state.cancelled.load(Relaxed)
    }
}

/// Runs `work`, calling `callback(stage, done, total)` on this thread. An exception from the
/// callback or from a signal handler stops the work, and is raised once it has stopped.
pub fn watched<T: Send>(
    py: Python<'_>,
    builder: Builder,
    callback: Option<Py<PyAny>>,
    work: impl FnOnce(Builder) -> w3c3::Result<T> + Send,
) -> PyResult<T> {
    let ((events, inbox), state) = (mpsc::sync_channel(0), Arc::new(State::default()));
    let builder = builder.progress(Arc::new(Relay { events, state: state.clone() }));
    let outcome = py.detach(|| {
        std::thread::scope(|scope| {
            let worker = std::thread::Builder::new().spawn_scoped(scope, || work(builder))?;
            let heard = listen(&inbox, &state, callback.as_ref());
            state.cancelled.store(heard.is_err(), Relaxed);
            drop(inbox);
            let outcome = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            heard.map(|()| outcome)
        })
    });
    outcome?.or_raise()
}

/// Returns when the builder, which holds the sender, is dropped.
fn listen(inbox: &Receiver<Event>, state: &State, callback: Option<&Py<PyAny>>) -> PyResult<()> {
    let report = |stage: &Option<Stage>, steps: u64| {
        Python::attach(|py| {
            py.check_signals()?;
            let Some((callback, stage)) = callback.zip(stage.as_ref()) else { return Ok(()) };
            callback.call1(py, (&stage.name, steps - stage.first_step, stage.total)).map(drop)
        })
    };
    let mut current = None;
    loop {
        match inbox.recv_timeout(TICK) {
            Ok(Event::Stage(next)) => {
                report(&current, next.first_step)?;
                current = Some(next);
            }
            Ok(Event::Note(message)) => Python::attach(|py| warn(py, &message))?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return report(&current, state.steps.load(Relaxed));
            }
        }
        report(&current, state.steps.load(Relaxed))?;
    }
}
