//! `merels levels`.

use crate::rule_options::VariantOption;
use merels_engine::{Level, Rung};
use merels_rules::Variant;
use serde_json::json;
use std::io::{self, Write};
use std::process::ExitCode;

/// List the ladder of opponents, the weakest first
///
/// A rung's number can stand wherever a level is named. Ratings are on the Elo scale, and points are what a ranked win
/// earns in the page. Only Nine Men's Morris has points. Six Men's Morris has no rung above Expert.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  merels levels\n  merels levels --json\n  merels play --level 3")]
pub struct Options {
    /// Print a JSON object for each rung
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: VariantOption,
}

impl Options {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let mut output = io::stdout().lock();
        if !self.json {
            writeln!(output, "rung  level   rating  points")?;
        }
        let variant = self.game.variant.unwrap_or_default();
        for (rung, rating) in Rung::all().filter_map(|rung| Some((rung, rung.rating_in(variant)?))) {
            let (number, name) = (rung.number(), rung.name());
            if self.json {
                writeln!(output, "{}", json!({"rung": number, "level": name, "rating": rating}))?;
            } else {
                let points = rung.earns().filter(|_| variant == Variant::Nine).map_or(0, Level::points);
                writeln!(output, "{number:>4}  {:<6}  {rating:>6}  {points:>6}", name.unwrap_or(""))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
