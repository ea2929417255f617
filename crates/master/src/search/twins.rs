//! Twins: nodes with the same board, which sliding reaches at different quiet counts.
//!
//! The network overrates some boards, and a search refutes them one by one. If each twin started afresh, a player could
//! keep a refuted hope alive for ever by stepping out and back, and the search would believe in wins that are only
//! shuffling. So a new node starts from what the search has found out about its twin.

use super::names::ByName;
use super::node::{Aim, Node};
use crate::odds::{MOST, is_certain};

// These two gave the fewest misjudged values on hard positions from games between Normal and Expert.
/// The share of what the search has learnt about its twin that a new node takes over.
const INHERITED: f32 = 0.7;
/// How far the log-odds move towards a draw for each turn that a node comes later than its twin.
const PER_WASTED_TURN: f32 = 0.2;

/// For each board, the index of its node with the lowest quiet count.
#[derive(Default)]
pub(super) struct Twins(ByName<u32>);

impl Twins {
    /// Corrects the estimate of a node that is about to be appended to `nodes`, if it has a twin among them.
    #[inline]
    pub fn introduce(&mut self, node: &mut Node, nodes: &[Node]) {
        let index = nodes.len() as u32;
        let earliest = self.0.entry(node.position.key()).or_insert(index);
        let Some(twin) = nodes.get(*earliest as usize) else { return };
        let wasted_turns = node.position.quiet().saturating_sub(twin.position.quiet()) as f32;
        for (aim, towards_a_draw) in [(Aim::Win, -1.0), (Aim::Hold, 1.0)] {
            let i = aim as usize;
            if !is_certain(node.values[i]) {
                let learnt = twin.values[i].clamp(-MOST, MOST) - twin.apparent[i];
                let shift = INHERITED * learnt + towards_a_draw * PER_WASTED_TURN * wasted_turns;
                node.values[i] = (node.values[i] + shift).clamp(-MOST, MOST);
                node.apparent[i] = node.values[i];
            }
        }
        if node.position.quiet() < twin.position.quiet() {
            *earliest = index;
        }
    }
}
