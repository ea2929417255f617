//! What the solved game says.

use anyhow::{Context, ensure};
use merels_coach::{Answer, Goal, Puzzle, Value};
use merels_rules::{Move, Position, Rules, Variant};
use merels_tables::Tables;
use std::path::Path;

/// The solution of one game under one set of rules.
pub struct Proof(Tables);

impl Proof {
    pub fn open(folder: impl AsRef<Path>) -> anyhow::Result<Proof> {
        let tables = Tables::open(&folder).with_context(|| format!("cannot open {:?}", folder.as_ref()))?;
        ensure!(tables.rules().flying(), "the tables must be solved with flying on");
        Ok(Proof(tables))
    }

    pub fn variant(&self) -> Variant {
        self.0.variant()
    }

    pub fn rules(&self) -> Rules {
        self.0.rules()
    }

    /// The value for the player to move, if its table is there.
    pub fn value(&self, position: &Position) -> Option<Value> {
        self.0.value(position).ok()
    }

    /// The moves that give the mover this value.
    pub fn keepers(&self, position: &Position, value: Value) -> Option<Vec<Move>> {
        let mut keepers = Vec::new();
        for turn in position.legal_moves(Puzzle::RULES) {
            if -self.value(&position.play(turn))? == value {
                keepers.push(turn);
            }
        }
        Some(keepers)
    }

    /// Checks that at each step the answers are exactly the moves that keep the goal.
    pub fn verify(&self, puzzle: &Puzzle) -> anyhow::Result<()> {
        let game = puzzle.position.variant();
        ensure!(game == self.variant(), "a puzzle is of {}, but the tables are not", game.title());
        let value = if puzzle.goal == Goal::Win { Value::Win } else { Value::Draw };
        self.verify_step(&puzzle.position, value, &puzzle.answers)
            .with_context(|| format!("puzzle {} fails with {}", puzzle.id(), self.rules()))
    }

    fn verify_step(&self, position: &Position, value: Value, answers: &[Answer]) -> anyhow::Result<()> {
        let (found, mut keepers) =
            self.value(position).zip(self.keepers(position, value)).context("a table is missing")?;
        ensure!(found == value, "{position} is a {found}, not a {value}");
        let mut accepted: Vec<Move> = answers.iter().map(|answer| answer.turn).collect();
        keepers.sort();
        accepted.sort();
        ensure!(accepted == keepers, "{position} accepts {accepted:?}, but {keepers:?} keep the {value}");
        answers.iter().try_for_each(|answer| {
            let Some((reply, next)) = &answer.then else { return Ok(()) };
            self.verify_step(&position.play(answer.turn).play(*reply), value, next)
        })
    }
}
