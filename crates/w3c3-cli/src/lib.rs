//! The w3c3 command.
