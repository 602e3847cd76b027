//! The stages of long work: a bar on a terminal, and a line with its time as each one ends.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use w3c3::Progress;

use super::tell;

const BAR: &str = "{msg:28} {wide_bar} {percent:>3}%  {eta:>4} left";
const SPINNER: &str = "{msg:28} {spinner} {elapsed}";

pub struct Stages {
    quiet: bool,
    current: Mutex<Option<Stage>>,
}

struct Stage {
    name: String,
    started: Instant,
    /// Draws nothing unless standard error is a terminal.
    bar: ProgressBar,
}

impl Stages {
    /// Shows the stages of `work`. A stage that fails gets no line.
    pub fn show<T>(quiet: bool, work: impl FnOnce(Arc<dyn Progress>) -> Result<T>) -> Result<T> {
        let stages = Arc::new(Self { quiet, current: Mutex::new(None) });
        let result = work(stages.clone());
        let last = stages.with(Option::take);
        last.into_iter().for_each(|stage| stage.end(result.is_ok()));
        result
    }

    fn with<T>(&self, act: impl FnOnce(&mut Option<Stage>) -> T) -> T {
        act(&mut self.current.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Stage {
    fn start(name: &str, total: u64) -> Self {
        let style = ProgressStyle::with_template(if total > 0 { BAR } else { SPINNER });
        let style = style.expect("the templates are constants");
        let bar = ProgressBar::new(total).with_style(style).with_message(name.to_owned());
        bar.enable_steady_tick(Duration::from_millis(200));
        Self { name: name.into(), started: Instant::now(), bar }
    }

    fn end(self, succeeded: bool) {
        self.bar.finish_and_clear();
        if succeeded {
            tell(format_args!("{:28} {:6.1} s", self.name, self.started.elapsed().as_secs_f64()));
        }
    }
}

impl Progress for Stages {
    fn stage(&self, name: &str, total: u64) {
        self.with(|current| {
            current.take().into_iter().for_each(|stage| stage.end(true));
            *current = (!self.quiet).then(|| Stage::start(name, total));
        });
    }

    fn advance(&self, steps: u64) {
        self.with(|current| current.iter().for_each(|stage| stage.bar.inc(steps)));
    }

    /// Notes concern the result, so `--quiet` leaves them.
    fn note(&self, message: &str) {
        let say = || tell(format_args!("note: {message}"));
        self.with(|current| match current {
            Some(stage) => stage.bar.suspend(say),
            None => say(),
        });
    }
}
