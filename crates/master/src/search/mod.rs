//! The search as the root sees it: where to spend the budget.

mod analysis;
mod bans;
mod choice;
mod graph;
mod lead;
mod names;
mod node;
mod opponent;
mod shares;
mod traps;
mod twins;

use merels_rules::{Game, Move};

use self::graph::Graph;
use self::node::{Aim, Node};
use self::shares::Shares;
use self::traps::Traps;
use crate::data::Data;
use crate::odds::{chance, exp, is_certain};
use crate::subject::Subject;
use crate::{Budget, Chances, Choice, Scored};

/// The descents between two decisions at the root.
const ROUND: u32 = 12;

/// The descents of a round that go to the favourite move. Errors on the tuning set change little around it.
const CHECKS: u32 = 4;

/// Safety comes first: traps are weighed only when the search has had this many nodes, and this many times theirs.
const HEAD_START: u64 = 3000;
const SAFETY_SHARE: u64 = 3;

struct Candidate {
    turn: Move,
    node: usize,
    /// From 0 to 1, by the seed.
    luck: f32,
    /// The chance that a fallible opponent soon goes wrong after it.
    trap: f32,
}

pub(crate) struct Search<'a> {
    graph: Graph<'a>,
    candidates: Vec<Candidate>,
    /// A chance of winning that is too small to put before a good trap: none until the traps are weighed.
    faint_hope: f32,
}

/// How far from settled some log-odds are: 1 at evens, 0 when certain.
fn doubt(log_odds: f32) -> f32 {
    if is_certain(log_odds) { 0.0 } else { exp(-log_odds.abs() * 0.3) }
}

impl<'a> Search<'a> {
    /// `None` if the game is over, or is not one that this data plays.
    pub fn new(data: &'a Data, game: &Game, seed: u64) -> Option<Search<'a>> {
        let moves = game.legal_moves();
        if moves.is_empty() || Subject::needed_for(game.variant()) != Some(data.subject) {
            return None;
        }
        let graph = Graph::new(data, game);
        let candidate = |(i, (turn, (node, _))): (usize, (Move, (usize, &Node)))| {
            let mix = |x: u64| (x ^ x >> 31).wrapping_add(1).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let luck = mix(mix(mix(mix(seed) ^ game.position().key()) ^ i as u64)) >> 40;
            Candidate { turn, node, luck: luck as f32 / (1 << 24) as f32, trap: 0.0 }
        };
        let candidates = moves.into_iter().zip(graph.children(&graph.nodes[0])).enumerate().map(candidate).collect();
        Some(Search { graph, candidates, faint_hope: 0.0 })
    }

    /// Searches for the move to play.
    pub fn best(mut self, mut budget: Budget) -> Choice {
        // 1. Look at every reply to every move, which finds those that lose.
        for i in 0..self.candidates.len() {
            let node = self.candidates[i].node;
            if self.graph.nodes[node].children == 0 && !self.is_spent(&mut budget) {
                self.graph.deepen(node, Aim::Hold);
            }
        }
        // 2. Share each round among the questions that are still open, by how much doubt is left in each.
        let (mut shares, mut traps) = (Shares::new(), Traps::new(&self.graph));
        while self.candidates.len() > 1 && !self.is_spent(&mut budget) {
            let favourite = self.favourite();
            let (favourite, tempting) = (favourite.node, self.tempting(favourite));
            let needs = self.needs(&self.graph.nodes[favourite]);
            let total: f32 = needs.iter().map(|(_, need)| need).sum();
            let traps_are_due = total == 0.0 || self.graph.work >= HEAD_START + (SAFETY_SHARE + 1) * traps.work;
            if traps_are_due && !traps.is_done() && self.weigh_traps(&mut traps, &mut budget) {
                continue;
            }
            if total == 0.0 {
                break;
            }
            for step in 0..ROUND {
                let aim = shares.next_aim(&needs);
                // 3. The favourite may not be the safest move, so it gets checks of its own.
                let check = step < CHECKS && self.graph.nodes[favourite].is_open_before(aim);
                let rival = || self.graph.most_promising(&self.graph.nodes[0], aim).unwrap_or(favourite);
                self.graph.deepen(if check { favourite } else { rival() }, aim);
                if self.is_spent(&mut budget) {
                    break;
                }
            }
            // 4. So does a move with a better trap, which may yet prove as safe.
            for node in tempting.into_iter().flat_map(|node| [node; 2 * CHECKS as usize]) {
                self.graph.deepen(node, Aim::Hold);
            }
        }
        let Scored { turn, chances, exact } = self.scored(self.favourite());
        Choice { turn, chances, exact, nodes: self.graph.work, depth: self.graph.depth }
    }

    fn is_spent(&self, budget: &mut Budget) -> bool {
        // Once every line has ended, descents find nothing new; the second limit ends such a search.
        let size = self.graph.nodes.len();
        size >= Budget::MAX_POSITIONS || self.graph.work > 50 * size as u64 || budget.is_spent(self.graph.work)
    }

    /// The aims worth searching for, each with its weight.
    fn needs(&self, favourite: &Node) -> [(Aim, f32); 3] {
        let (win, hold) = (self.best_value(Aim::Win), favourite.value_before(Aim::Hold));
        let hold = if hold > 0.0 { hold } else { self.best_value(Aim::Hold) };
        let (race, odds) = if hold > 0.0 { (Aim::Hurry, win) } else { (Aim::Resist, -hold) };
        let racing = odds > 2.0 && favourite.is_open_before(race);
        [(Aim::Win, doubt(win)), (Aim::Hold, doubt(hold)), (race, if racing { doubt(4.0) } else { 0.0 })]
    }

    fn scored(&self, candidate: &Candidate) -> Scored {
        let [win, hold] = [Aim::Win, Aim::Hold].map(|aim| self.graph.nodes[candidate.node].value_before(aim));
        let exact = is_certain(win) && is_certain(hold);
        let (win, loss) = (chance(win), chance(-hold));
        // The two come from separate searches, which may claim a little too much between them.
        let [win, loss] = [win, loss].map(|it| it / (win + loss).max(1.0));
        Scored { turn: candidate.turn, chances: Chances { win, draw: (1.0 - win - loss).max(0.0), loss }, exact }
    }
}
