//! Reads boards from pictures.
