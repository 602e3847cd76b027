//! Files that are wrong inside yet pass their checksums. The `index` fuzz target shares this.

mod container;
mod edit;
mod queries;

pub use container::Container;
pub use edit::Edit;
pub use queries::{run_every_query, small_corpus};
