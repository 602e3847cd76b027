//! What the examples share: their two arguments, and what stands in for each.
//!
//! ```text
//! cargo run --release -p w3c3-examples --example NAME [-- INDEX [NORMS]]
//! ```

#[cfg(feature = "full")]
pub mod stand_ins;

use std::env::args_os;

use anyhow::Result;
use w3c3::Index;

/// The index that the first argument names, or else the toy one.
pub fn index() -> Result<Index> {
    match args_os().nth(1) {
        Some(path) => Ok(Index::open(path)?),
        #[cfg(feature = "full")]
        None => {
            println!("No index was given: using the toy encyclopedia, which is model-written.");
            Ok(w3c3::demo::index()?)
        }
        #[cfg(not(feature = "full"))]
        None => anyhow::bail!("this build only opens indexes; give one from `w3c3 demo -o INDEX`"),
    }
}

/// What `read` finds in the folder that the second argument names, or else a `stand_in`.
#[cfg(feature = "full")]
pub fn norms<T>(
    read: fn(&w3c3::eval::norms::Folder) -> w3c3::eval::Result<T>,
    stand_in: fn() -> T,
) -> Result<T> {
    let Some(path) = args_os().nth(2) else {
        println!("No norms were given: using model-labelled stand-ins, which are no one's data.\n");
        return Ok(stand_in());
    };
    Ok(read(&w3c3::eval::norms::Folder::open(path)?)?)
}
