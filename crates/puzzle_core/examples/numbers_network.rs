//! Trains a network of the Numbers solver, on boards that it shuffles itself.
//!
//! ```sh
//! cargo run --release -p puzzle_core --features tuning --example numbers_network -- SIDE BOARDS SEED FILE
//! ```

use std::error::Error;

use puzzle_core::numbers::tuning;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [side, boards, seed, path] = &arguments[..] else {
        return Err("usage: numbers_network SIDE BOARDS SEED FILE".into());
    };
    let report = |loss| println!("loss {loss:.3}");
    let file = tuning::train(side.parse()?, boards.parse()?, seed.parse()?, report);
    let file = file.ok_or("SIDE must be 6, 7 or 10")?;
    Ok(std::fs::write(path, file).map_err(|error| format!("{path}: {error}"))?)
}
