//! Example programs for w3c3.
