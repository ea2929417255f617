//! Searches that judge a position for the coach, and choose no move.

use super::node::Aim;
use super::shares::Shares;
use super::{Search, doubt};
use crate::odds::{CERTAIN, ln};
use crate::{Budget, Scored};

// With a lower bar, fewer blunders were found in games between Normal and Expert.
/// The log-odds beyond which a position's value is believed after `FIRST_NODES`.
const SURE_AT_FIRST: f32 = 7.0;
const FIRST_NODES: f32 = 2000.0;
/// How much lower that bar lies each time that the search has grown by a factor of e.
const EASING: f32 = 0.7;

impl Search<'_> {
    /// Searches for the value of every move, the most doubtful first.
    pub fn weigh_every_move(&mut self, mut budget: Budget) {
        while !self.is_spent(&mut budget) {
            let questions = self.candidates.iter().flat_map(|it| [(it.node, Aim::Win), (it.node, Aim::Hold)]);
            let urgencies = questions.map(|(index, aim)| {
                let node = &self.graph.nodes[index];
                (doubt(node.value_before(aim)) / (1.0 + node.visits_before(aim)), index, aim)
            });
            match urgencies.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((urgency, index, aim)) if urgency > 0.0 => self.graph.deepen(index, aim),
                _ => break,
            }
        }
    }

    /// Searches the best moves for up to so many more nodes, as long as the position's own value is in doubt. Most
    /// positions are plain at once, so the few hard ones can have many.
    pub fn settle_value(&mut self, nodes: u64) {
        let start = self.graph.work;
        let (mut budget, mut shares) = (Budget::nodes(start.saturating_add(nodes)), Shares::new());
        while !self.is_spent(&mut budget) {
            let answers = [Aim::Hold, Aim::Win].map(|aim| (aim, self.best_value(aim)));
            let bar = SURE_AT_FIRST - EASING * ln(1.0 + (self.graph.work - start) as f32 / FIRST_NODES);
            if answers.iter().all(|(_, odds)| odds.abs() > bar) {
                break;
            }
            let aim = shares.next_aim(&answers.map(|(aim, odds)| (aim, doubt(odds))));
            let Some(child) = self.graph.most_promising(&self.graph.nodes[0], aim) else { break };
            self.graph.deepen(child, aim);
        }
    }

    /// The best answer that any move has for this aim.
    pub(super) fn best_value(&self, aim: Aim) -> f32 {
        self.graph.children(&self.graph.nodes[0]).map(|(_, child)| child.value_before(aim)).fold(-CERTAIN, f32::max)
    }

    /// Every move with its chances as they stand, best first.
    pub fn into_ranking(mut self) -> Vec<Scored> {
        let mut moves = Vec::new();
        while !self.candidates.is_empty() {
            let next = self.scored(self.favourite());
            self.candidates.retain(|candidate| candidate.turn != next.turn);
            moves.push(next);
        }
        moves
    }
}
