//! A solved game, under one rule set or both.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use merels_master::parts::{Class, Subject};
use merels_rules::{Position, Rules};
use merels_solver::{Planes, SolveError};
use merels_tables::{Probe, Tables, Value};

/// Knows the value of every position under one set of rules.
pub trait Oracle: Sync {
    /// Whether it answers fast enough to be asked about every sample.
    fn is_quick(&self) -> bool;
    /// Whether it does so in this position's table.
    fn is_quick_at(&self, _: &Position) -> bool {
        self.is_quick()
    }
    fn value(&self, position: &Position) -> Value;
    fn probe(&self, position: &Position) -> Probe;
}

/// The whole solution under one set of rules. It answers from the planes, where the solver has kept them.
pub struct Solved {
    pub subject: Subject,
    packed: Tables,
    planes: Option<Planes>,
}

impl Solved {
    /// Opens a folder that `merels solve` filled.
    pub fn open(folder: &Path, rules: Rules) -> Result<Solved> {
        let name = folder.display();
        let packed = Tables::open(folder).with_context(|| format!("cannot open the tables in {name}"))?;
        let game = packed.variant();
        let subject = Subject::needed_for(game).with_context(|| format!("{} has no Master", game.title()))?;
        ensure!(packed.rules() == rules, "{name} was solved with {}, not {rules}", packed.rules());
        packed.value(&game.start()).with_context(|| format!("{name} holds only part of the game"))?;
        let planes = match Planes::open(folder) {
            Err(SolveError::NoPlanes(_)) => None,
            other => Some(other.with_context(|| format!("cannot open the planes in {name}"))?),
        };
        Ok(Solved { subject, packed, planes })
    }

    /// For training, which goes through the tables one after another.
    pub fn densely(self) -> Solved {
        self.planes.iter().for_each(Planes::expect_dense_probes);
        self
    }
}

impl Oracle for Solved {
    fn is_quick(&self) -> bool {
        self.planes.is_some()
    }

    fn is_quick_at(&self, position: &Position) -> bool {
        self.planes.as_ref().is_some_and(|planes| planes.value(position).is_some())
    }

    fn value(&self, position: &Position) -> Value {
        let quickly = self.planes.as_ref().and_then(|planes| planes.value(position));
        quickly.unwrap_or_else(|| self.packed.value(position).expect("the tables are whole and sound"))
    }

    fn probe(&self, position: &Position) -> Probe {
        let quickly = self.planes.as_ref().and_then(|planes| planes.probe(position));
        quickly.unwrap_or_else(|| self.packed.probe(position).expect("the tables are whole and sound"))
    }
}

/// What a Master is made from.
pub struct Solution {
    pub subject: Subject,
    pub endless: Box<dyn Oracle>,
    pub ranked: Option<Box<dyn Oracle>>,
}

impl Solution {
    pub fn open(endless: &Path, ranked: Option<&Path>) -> Result<Solution> {
        let endless = Solved::open(endless, Rules::ENDLESS)?.densely();
        let ranked = ranked.map(|folder| Solved::open(folder, Rules::RANKED)).transpose()?;
        let subject = endless.subject;
        ensure!(ranked.as_ref().is_none_or(|it| it.subject == subject), "the two folders hold different games");
        let ranked = ranked.map(|ranked| Box::new(ranked.densely()) as Box<dyn Oracle>);
        Ok(Solution { subject, endless: Box::new(endless), ranked })
    }
}

/// The class of a position with this value under `endless`. `holds` says whether a win or loss is one under `ranked`.
pub fn class(endless: Value, holds: impl FnOnce() -> bool) -> Class {
    match (endless, endless == Value::Draw || holds()) {
        (Value::Draw, _) => Class::Draw,
        (Value::Win, true) => Class::Win,
        (Value::Win, false) => Class::SlowWin,
        (Value::Loss, true) => Class::Loss,
        (Value::Loss, false) => Class::SlowLoss,
    }
}
