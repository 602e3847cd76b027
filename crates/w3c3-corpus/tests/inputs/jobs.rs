use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use rayon::ThreadPoolBuilder;
use w3c3_core::{Job, Progress};
use w3c3_corpus::Error;

use crate::{articles, build, dump, inputs, page};

const MIB: usize = 1 << 20;

#[derive(Default)]
struct Listener {
    total: AtomicU64,
    done: AtomicU64,
    notes: Mutex<Vec<String>>,
    cancels: bool,
}

impl Progress for Listener {
    fn stage(&self, _: &str, total: u64) {
        self.total.fetch_add(total, Ordering::Relaxed);
    }

    fn advance(&self, steps: u64) {
        self.done.fetch_add(steps, Ordering::Relaxed);
    }

    fn note(&self, message: &str) {
        self.notes.lock().unwrap().push(message.into());
    }

    fn cancelled(&self) -> bool {
        self.cancels && self.done.load(Ordering::Relaxed) > 0
    }
}

/// About 3 MB, which is several chunks under a small budget and one under a large one.
fn large_dump() -> String {
    let mut random = fastrand::Rng::with_seed(3);
    let mut text = |number| match number % 5 {
        0 => format!("#REDIRECT [[P{}]]", random.u32(..4000)),
        _ => (0..70)
            .map(|_| format!("w{} [[P{}]] ", random.u32(..90_000), random.u32(..4000)))
            .collect(),
    };
    dump("en", &Vec::from_iter((0..3000).map(|number| page(&format!("P{number}"), &text(number)))))
}

#[test]
fn threads_and_budget_do_not_change_the_bytes() {
    let (_folder, inputs) = inputs(&[large_dump()]);
    let [first, second] = [(1, 96 * MIB), (3, 1024 * MIB)].map(|(threads, memory)| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| build(&inputs, &Job::new(memory, Arc::new(())))).unwrap()
    });
    assert_eq!(first.store().fingerprint(), second.store().fingerprint());
    assert_eq!((first.articles(), first.summary().links), (2400, 2400 * 70));
}

#[test]
fn dictionaries_that_outgrow_the_budget_fail() {
    let pool = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let read = |text| pool.install(|| build(&inputs(&[text]).1, &Job::new(42 * MIB, Arc::new(()))));
    assert!(read(dump("en", &[page("Otter", "Swims.")])).is_ok());
    assert!(matches!(read(large_dump()), Err(Error::Core(w3c3_core::Error::Memory { .. }))));
}

#[test]
fn a_page_given_twice_counts_once_and_is_reported() {
    let (otter, heron) = (page("Otter", "First."), page("Heron", "Wades."));
    let parts =
        [dump("en", &[otter, heron.clone()]), dump("en", &[heron, page("Otter", "Second.")])];
    let listener = Arc::new(Listener::default());
    let corpus = build(&inputs(&parts).1, &Job::new(1024 * MIB, listener.clone())).unwrap();
    assert_eq!(articles(&corpus), ["Otter: first", "Heron: wades"]);
    assert!(listener.notes.lock().unwrap()[0].ends_with(r#"2, such as "Heron""#));
    let steps = [&listener.total, &listener.done].map(|steps| steps.load(Ordering::Relaxed));
    assert_eq!(steps, [parts.concat().len() as u64; 2]);
}

#[test]
fn a_cancelled_job_stops() {
    let job = Job::new(1024 * MIB, Arc::new(Listener { cancels: true, ..Listener::default() }));
    let result = build(&inputs(&[dump("en", &[page("Otter", "Swims.")])]).1, &job);
    assert!(matches!(result, Err(Error::Core(w3c3_core::Error::Cancelled))));
}
