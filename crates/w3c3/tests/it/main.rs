//! The library as a program uses it, mostly on the embedded encyclopedia.

mod absences;
mod budgets;
mod building;
mod corpora;
mod damage;
mod exports;
mod fixture;
mod formats;
mod resuming;
mod scores;
mod search;
mod tamper;
mod weights;
