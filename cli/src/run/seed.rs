//! The option of the commands that make something at random.

use clap::Args;

use super::printer::tell;
use crate::error::Error;

#[derive(Args)]
pub struct SeedOption {
    /// The seed for the random choices. The same seed always gives the same puzzles [default: a
    /// random seed, which is printed on standard error]
    #[arg(long)]
    seed: Option<u64>,
}

impl SeedOption {
    /// The seed that was given, or else a new one, which is reported on standard error.
    pub fn get_or_draw(&self) -> Result<u64, Error> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let bits = getrandom::u64().map_err(|error| {
            Error::failed(format!("the system gave no random seed ({error}); pass one with --seed"))
        })?;
        // 48 bits survive a spreadsheet or JavaScript, which round larger numbers.
        let seed = bits >> 16;
        tell(format!("seed {seed}"));
        Ok(seed)
    }
}
