//! `merels review`.

use super::replay::RecordFile;
use crate::open_tables::OpenTables;
use crate::rule_options::RuleOptions;
use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use merels_coach::{Assessment, Explanation, Judge, QuickEstimator, Review, TurnReview, Value, Verdict};
use merels_master::Master;
use merels_notation::{Cause, Record};
use merels_rules::{Game, Move, Rules, Side, Variant};
use merels_tables::{TableError, Tables};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Grade each turn of a record, and explain the mistakes
///
/// A blunder throws away a win or a draw. With tables the verdicts are exact; without, they are Master's estimates.
/// Six Men's Morris is solved on the spot, so it is always exact.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  merels review game.pgn\n  merels review game.pgn --tables tables --json")]
pub struct Options {
    #[command(flatten)]
    file: RecordFile,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// The folder that `merels solve` wrote
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleOptions,
}

#[derive(serde::Serialize)]
struct Report {
    turns: Vec<Turn>,
    exact: bool,
}

#[derive(serde::Serialize)]
struct Turn {
    #[serde(rename = "move")]
    played: String,
    verdict: &'static str,
    best: String,
    before: String,
    after: String,
    score: f32,
    /// The reason for a blunder.
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Why>,
    /// The reason for a lesser mistake: a doubtful turn, or a mill given away or missed.
    #[serde(skip_serializing_if = "Option::is_none")]
    slip: Option<Why>,
}

#[derive(serde::Serialize)]
struct Why {
    kind: &'static str,
    line: Vec<String>,
    better: Vec<String>,
    /// The points that the reason is about.
    points: Vec<&'static str>,
    text: String,
}

/// A turn's grade, and the reason if it was a mistake.
struct Graded {
    turn: TurnReview,
    why: Option<Explanation>,
}

impl Options {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let tables = self.tables.as_ref().map(Tables::open).transpose()?;
        let named = match (&tables, self.rules.named()) {
            (Some(tables), Some(_)) => Some(self.rules.for_tables(tables)?),
            // Sliding with three pieces is legal either way, but being blocked with three is not.
            (Some(tables), None) if !tables.rules().flying() && tables.variant().has_flying() => Some(tables.rules()),
            (_, named) => named,
        };
        let solved = tables.as_ref().map(|tables| self.rules.variant_for_tables(tables.variant())).transpose()?;
        // Records are of Nine Men's Morris anyway, and one that is not should be told which game it fits.
        let variant = self.rules.variant().or(solved.filter(|&solved| solved != Variant::Nine));
        let mut sixes = Vec::new();
        self.file.each(named, variant, |record, place, output| {
            if self.rules.variant().is_none() {
                refuse_if_overruled(&record)?;
            }
            let tables = match &tables {
                None if record.game.variant() == Variant::Six => Some(solved_six(&mut sixes, record.game.rules())?),
                given => given.as_ref(),
            };
            let turns = match tables {
                Some(tables) => grade(&under_tables(&record, tables)?, tables, tables)?,
                None => {
                    let master = Master::embedded_for(record.game.variant()).context("this game has no Master")?;
                    grade(&record.game, master, &QuickEstimator(master))?
                }
            };
            if self.json {
                let report = Report { turns: turns.iter().map(Turn::from).collect(), exact: tables.is_some() };
                return Ok(writeln!(output, "{}", serde_json::to_string(&report)?)?);
            }
            place.write_heading(&record, output)?;
            Ok(describe(&turns, tables.is_some(), output)?)
        })
    }
}

/// The tables of Six Men's Morris under these rules, which are solved once for all the records that share them.
fn solved_six(known: &mut Vec<OpenTables>, rules: Rules) -> anyhow::Result<&Tables> {
    let place = known.iter().position(|tables| tables.is_for(Variant::Six, rules)).unwrap_or(known.len());
    if place == known.len() {
        known.push(OpenTables::of_six(rules)?);
    }
    Ok(&known[place])
}

/// Tables say which game a record is only if the record does not.
fn refuse_if_overruled(record: &Record) -> Result<(), TableError> {
    record.warnings.iter().try_for_each(|warning| match warning.cause {
        Cause::Overruled { found, wanted } => Err(TableError::OtherVariant { solved: wanted, asked: found }),
        _ => Ok(()),
    })
}

fn under_tables(record: &Record, tables: &Tables) -> anyhow::Result<Game> {
    let (own, solved) = (record.game.rules(), tables.rules());
    if !record.names_rules {
        return Ok(record.game.clone().judged_by(solved));
    }
    ensure!(
        tables.is_for(tables.variant(), own),
        "the record was played with {own}, but the tables were solved with {solved}; leave out --tables for an \
         estimate, or name the tables' rules to judge it by those"
    );
    Ok(record.game.clone())
}

fn grade(game: &Game, judge: &dyn Judge, guide: &dyn Judge) -> anyhow::Result<Vec<Graded>> {
    let mut review = Review::new(game);
    let bar = ProgressBar::new(review.remaining() as u64).with_finish(ProgressFinish::AndClear);
    let mut turns = Vec::new();
    loop {
        let before = review.game().clone();
        let Some(turn) = review.step(judge)? else { return Ok(turns) };
        turns.push(Graded { turn, why: turn.why(guide, &before)? });
        bar.inc(1);
    }
}

impl From<&Graded> for Turn {
    fn from(Graded { turn, why }: &Graded) -> Turn {
        let why = why.as_ref().map(Why::from);
        let (why, slip) = if turn.verdict == Verdict::Blunder { (why, None) } else { (None, why) };
        Turn {
            played: turn.played.to_string(),
            verdict: turn.verdict.code(),
            best: turn.best.to_string(),
            before: turn.before.value().to_string(),
            after: turn.after.value().to_string(),
            score: rounded_score(turn),
            why,
            slip,
        }
    }
}

impl From<&Explanation> for Why {
    fn from(why: &Explanation) -> Why {
        Why {
            kind: why.kind,
            line: names(&why.line),
            better: names(&why.better),
            points: why.points().into_iter().map(|point| point.name()).collect(),
            text: why.to_string(),
        }
    }
}

fn names(turns: &[Move]) -> Vec<String> {
    turns.iter().map(Move::to_string).collect()
}

fn rounded_score(turn: &TurnReview) -> f32 {
    // Adding zero turns -0 into 0.
    (turn.white_score() * 100.0).round() / 100.0 + 0.0
}

fn standing(turn: &TurnReview) -> String {
    let leader = match turn.after.value() {
        Value::Win => Some(turn.side),
        Value::Loss => Some(!turn.side),
        Value::Draw => None,
    };
    match (turn.after, leader) {
        (Assessment::Exact { .. }, Some(side)) => format!("{side} wins"),
        (Assessment::Exact { .. }, None) => "draw".to_owned(),
        (Assessment::Estimate { .. }, _) => format!("{:+.2}", rounded_score(turn)),
    }
}

fn describe(turns: &[Graded], exact: bool, output: &mut dyn Write) -> io::Result<()> {
    let source =
        if exact { "Exact, from the tables." } else { "Master's estimate, from -1 (Black wins) to +1 (White wins)." };
    writeln!(output, "{source}\n\nturn  side   move      standing    verdict")?;
    for Graded { turn, why } in turns {
        let remark = match turn.thrown_away() {
            Some(value) if exact => format!(": threw away a {value}; {} keeps it", turn.best),
            Some(value) => format!(": probably threw away a {value}; {} looks better", turn.best),
            None if turn.verdict == Verdict::Doubtful => format!(": {} looks safer", turn.best),
            None => String::new(),
        };
        let (number, side, played, verdict) = (turn.number, turn.side, turn.played, turn.verdict.code());
        writeln!(output, "{number:>4}  {side}  {played:<8}  {:<10}  {verdict}{remark}", standing(turn))?;
        if let Some(why) = why {
            explain(played, why, output)?;
        }
    }
    let [white, black] = Side::BOTH.map(|side| {
        turns.iter().filter(|Graded { turn, .. }| turn.side == side && turn.verdict == Verdict::Blunder).count()
    });
    writeln!(output, "\nBlunders: White {white}, Black {black}")
}

fn explain(played: Move, why: &Explanation, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "      {why}")?;
    writeln!(output, "      line:   {}", [vec![played.to_string()], names(&why.line)].concat().join(" "))?;
    writeln!(output, "      better: {}", names(&why.better).join(" "))
}
