//! Downloads from a loopback server that each test starts.

#![cfg(feature = "download")]

mod exports;
mod faults;
mod fixture;
mod norms;
mod server;
mod sharing;
