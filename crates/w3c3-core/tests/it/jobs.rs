use std::sync::Arc;

use w3c3_core::{Error, Job, Progress};

#[test]
fn reserved_memory_counts_against_the_budget() {
    let job = Job::new(100, Arc::new(())).reserving(20).reserving(10);
    assert_eq!((job.memory(), job.spare_after("a table", 70).unwrap()), (70, 0));
    let error = job.spare_after("a table", 71).unwrap_err();
    assert!(matches!(error, Error::Memory { what: "a table", needed: 101, budget: 100 }));
}

#[test]
fn a_cancelled_job_fails_at_its_next_step() {
    struct Cancelled;
    impl Progress for Cancelled {
        fn cancelled(&self) -> bool {
            true
        }
    }
    assert!(matches!(Job::new(0, Arc::new(Cancelled)).advance(0), Err(Error::Cancelled)));
    Job::default().advance(1).unwrap();
}
