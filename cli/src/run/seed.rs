//! The option `--seed`, for the commands that make random choices.

use clap::Args;

use super::printer::print_message;
use crate::error::Error;

#[derive(Args)]
pub struct SeedOption {
    /// The seed for the random choices. The same seed always gives the same puzzles [default: a
    /// random seed, which is printed on standard error]
    #[arg(long)]
    seed: Option<u64>,
}

impl SeedOption {
    /// Returns the seed that the user gave. If there is none, chooses a random seed and prints it
    /// on standard error.
    pub fn get_or_random(&self) -> Result<u64, Error> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let bits = getrandom::u64().map_err(|error| {
            Error::failed(format!("the system gave no random seed ({error}); pass one with --seed"))
        })?;
        // Keep only 48 bits, because spreadsheets and JavaScript round larger numbers.
        let seed = bits >> 16;
        print_message(format!("seed {seed}"));
        Ok(seed)
    }
}
