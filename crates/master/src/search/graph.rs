//! The positions searched so far, and one step of the best-first search that adds to them.
//!
//! Lines that reach one position share its node. The quiet count is part of a position, so no line meets itself.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use merels_rules::{Game, MoveList, Position, Rules};

use super::bans::Bans;
use super::names::{ByName, NameHasher, name_after_moving};
use super::node::{Aim, Node};
use super::twins::Twins;
use crate::board_code::BoardCode;
use crate::data::Data;
use crate::estimate::{Estimate, Estimator};
use crate::odds::{CERTAIN, MOST, exp, is_certain, ln};

/// No line is followed further.
const MAX_DEPTH: usize = 250;

/// How the search treats the positions of one phase.
struct Tuning {
    /// A child that is this much worse in log-odds gets 1/e of the visits.
    spread: f32,
    /// The temperature at which the children's log-odds are pooled; 0 would be a plain maximum.
    pooling: f32,
    /// The share of a node's own estimate in its value at first.
    own_share: f32,
}

// These gave the fewest misjudged values on hard positions, at 4,000 and at 40,000 nodes.
const PLACING: Tuning = Tuning { spread: 0.6, pooling: 0.55, own_share: 0.35 };
const MOVING: Tuning = Tuning { spread: 0.7, pooling: 0.4, own_share: 0.3 };
/// The visits after which the share of a node's own estimate has halved.
const OWN_VISITS: f32 = 3.0;
/// Moves resemble each other, so pooling overrates having many. This much is taken off for each factor of e in their number.
const LIKENESS: f32 = 0.05;
/// As `Tuning::spread`, in turns. Half of it converted fewer won positions.
const RACE_SPREAD: f32 = 3.0;

impl Tuning {
    #[inline]
    fn of(node: &Node) -> Tuning {
        if node.position.is_placing() { PLACING } else { MOVING }
    }
}

pub(super) struct Graph<'a> {
    pub rules: Rules,
    estimator: Estimator<'a>,
    /// How often each position has occurred in the game since its last placement or removal.
    history: ByName<u32>,
    by_name: ByName<u32>,
    twins: Twins,
    /// By index, for the few nodes that have any.
    bans: HashMap<usize, Bans, BuildHasherDefault<NameHasher>>,
    /// The root is first.
    pub nodes: Vec<Node>,
    edges: Vec<u32>,
    line: Vec<usize>,
    /// The positions looked at, counting one each time that a move leads to it.
    pub work: u64,
    pub depth: u32,
}

impl<'a> Graph<'a> {
    /// A graph of the game's position, which must not be over, and its children.
    pub fn new(data: &'a Data, game: &Game) -> Graph<'a> {
        let (root, rules) = (*game.position(), game.rules());
        let mut history = ByName::default();
        for earlier in game.positions().iter().rev().take((root.quiet() as usize).saturating_add(1)) {
            *history.entry(earlier.key()).or_default() += 1;
        }
        let mut graph = Graph {
            rules,
            estimator: Estimator::new(data, rules),
            history,
            by_name: ByName::default(),
            twins: Twins::default(),
            bans: Some((0, Bans::of(game))).filter(|(_, bans)| !bans.are_none()).into_iter().collect(),
            nodes: vec![Node::new(root, Estimate::known(None, 0), false)],
            edges: Vec::new(),
            line: Vec::new(),
            work: 0,
            depth: 1,
        };
        graph.expand(0);
        graph
    }

    /// A node's children, each with its index, in the order of its legal moves.
    #[inline]
    pub fn children(&self, node: &Node) -> impl Iterator<Item = (usize, &Node)> + Clone {
        let edges = &self.edges[node.first_edge as usize..][..node.children.into()];
        edges.iter().map(|&index| (index as usize, &self.nodes[index as usize]))
    }

    /// Follows the most promising line from a child of the root, expands its end, and brings the news back.
    /// The aim is that of the player at the root.
    pub fn deepen(&mut self, child: usize, mut aim: Aim) {
        self.line.clear();
        self.work += 1;
        let mut next = Some(child);
        while let Some(index) = next.filter(|_| self.line.len() < MAX_DEPTH) {
            aim = aim.opposed();
            self.line.push(index);
            let node = &mut self.nodes[index];
            node.visits[aim as usize] += 1.0;
            if node.children == 0 {
                self.expand(index);
                break;
            }
            next = self.most_promising(&self.nodes[index], aim);
        }
        self.depth = self.depth.max(self.line.len() as u32 + 1);
        while let Some(index) = self.line.pop() {
            self.update(index);
        }
    }

    /// The open child to look at next. Each gets visits in proportion to the exponential of its value.
    #[inline]
    pub fn most_promising(&self, node: &Node, aim: Aim) -> Option<usize> {
        let spread = if aim.is_race() { RACE_SPREAD } else { Tuning::of(node).spread };
        let (mut best, mut chosen) = (f32::MIN, None);
        for (index, child) in self.children(node) {
            let promise = child.value_before(aim) - spread * ln(1.0 + child.visits_before(aim));
            if promise > best && child.is_open_before(aim) {
                (best, chosen) = (promise, Some(index));
            }
        }
        chosen
    }

    /// Gives a node its children if it has none yet. Its parents hear of them on their next descent.
    pub fn open(&mut self, index: usize) {
        if self.nodes[index].children == 0 {
            self.expand(index);
            self.update(index);
        }
    }

    /// The moves of a node that is not over, in the order of its children.
    pub fn moves(&self, index: usize) -> MoveList {
        self.bans_at(index).allowed(&self.nodes[index].position, self.rules)
    }

    #[inline]
    fn bans_at(&self, index: usize) -> Bans {
        self.bans.get(&index).copied().unwrap_or_default()
    }

    fn expand(&mut self, index: usize) {
        let Node { position, over: false, .. } = self.nodes[index] else { return };
        let (moves, bans) = (self.moves(index), self.bans_at(index));
        self.nodes[index].first_edge = self.edges.len() as u32;
        self.nodes[index].children = moves.len() as u8;
        self.work += moves.len() as u64;
        for turn in moves {
            let child = position.play(turn);
            let (key, bans) = (BoardCode::of(&child), bans.after(turn, &child));
            // Symmetric images are one node, except while sliding: there, repetition tells them apart.
            let name = if turn.from.is_none() { key.0 } else { name_after_moving(&child, bans) };
            let fresh = self.nodes.len() as u32;
            let index = *self.by_name.entry(name).or_insert(fresh);
            self.edges.push(index);
            if index == fresh {
                if !bans.are_none() {
                    self.bans.insert(fresh as usize, bans);
                }
                let mut node = self.judge(child, key, bans);
                if turn.from.is_some() && bans.are_none() && !node.over {
                    self.twins.introduce(&mut node, &self.nodes);
                }
                self.nodes.push(node);
            }
        }
    }

    #[inline]
    fn judge(&mut self, position: Position, key: BoardCode, bans: Bans) -> Node {
        if bans.block(&position, self.rules) {
            return Node::new(position, Estimate::known(Some(1), 0), true);
        }
        if let Some(outcome) = position.outcome(self.rules) {
            return Node::new(position, Estimate::known(outcome.winner.map(|_| 1), 0), true);
        }
        let seen = if position.quiet() == 0 { 0 } else { self.history.get(&position.key()).copied().unwrap_or(0) };
        if self.rules.repetitions().is_some_and(|count| seen + 1 >= count) {
            return Node::new(position, Estimate::known(None, 0), true);
        }
        let mut estimate = self.estimator.estimate(&position, key);
        if seen > 0 {
            // Whoever came back here was getting nowhere, so the estimate of their win has proved too hopeful.
            let own = usize::from(position.side() != self.nodes[0].position.side());
            if !is_certain(estimate.odds[own]) {
                estimate.odds[own] -= seen as f32;
                estimate.apparent[own] -= seen as f32;
            }
            estimate.distance[own] += 8.0 * seen as f32;
        }
        Node::new(position, estimate, false)
    }

    /// Recomputes a node's answers from its children's.
    ///
    /// A plain maximum would trust the one child that the network most overrates, and forget that several half-open
    /// doors are likelier to hold an open one. So the children's odds are pooled, and the node's own estimate keeps a
    /// share that shrinks as the search below it grows.
    fn update(&mut self, index: usize) {
        let node = &self.nodes[index];
        if node.over {
            return;
        }
        let mut least = [f32::MAX; 4];
        for (_, child) in self.children(node) {
            least = std::array::from_fn(|i| if child.values[i] < least[i] { child.values[i] } else { least[i] });
        }
        // Each aim is met best by the child in which the opponent's opposite aim is met worst. A race takes a turn more.
        let [their_win, their_hold, their_hurry, their_resist] = least;
        let mut values = [-their_hold, -their_win, -their_resist - 1.0, -their_hurry + 1.0];
        let Tuning { pooling, own_share, .. } = Tuning::of(node);
        let mut pooled = [0.0; 2];
        let sharpness = 1.0 / pooling;
        for (_, child) in self.children(node) {
            pooled = std::array::from_fn(|i| pooled[i] + exp((least[i] - child.values[i]) * sharpness));
        }
        for i in 0..2 {
            if is_certain(node.values[i]) {
                values[i] = node.values[i];
            } else if values[i].abs() < CERTAIN {
                let searched = values[i] + pooling * ln(pooled[1 - i]) - LIKENESS * ln(node.children.into());
                let share = own_share / (1.0 + node.visits[i] / OWN_VISITS);
                values[i] = (searched + share * (node.apparent[i] - searched)).clamp(-MOST, MOST);
            }
        }
        self.nodes[index].values = values;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::Book;
    use crate::list::List;
    use crate::network::Networks;
    use crate::subject::Subject;

    /// Holds every line of up to `depth` turns against the game, which knows its bans. Returns how many it met.
    fn compare(graph: &mut Graph, index: usize, game: &mut Game, depth: u32) -> u32 {
        assert_eq!(graph.nodes[index].over, game.outcome().is_some());
        let mut bans = u32::from(game.barred().is_some());
        if depth > 0 && game.outcome().is_none() {
            graph.open(index);
            assert_eq!(graph.moves(index), game.legal_moves(), "{}", game.position());
            let children: Vec<usize> = graph.children(&graph.nodes[index]).map(|(child, _)| child).collect();
            for (turn, child) in game.legal_moves().into_iter().zip(children) {
                game.play(turn);
                bans += compare(graph, child, game, depth - 1);
                game.undo();
            }
        }
        bans
    }

    #[test]
    fn every_node_of_morabaraba_has_the_bans_of_its_own_past() {
        let (subject, book, endings) = (Subject::Twelve, Book::default(), List::default());
        let data = Data { subject, networks: Networks::zeros_for(subject), book, endings };
        let start = "WWW.B.../W.W...../.B.BB.B. w 0 0 0 morabaraba".parse().unwrap();
        let mut game = Game::from_position(start, Rules::RANKED);
        for turn in ["d7-d6xg1", "c3-c4", "a7-d7"] {
            assert!(compare(&mut Graph::new(&data, &game), 0, &mut game, 3) > 0);
            game.try_move(turn.parse().unwrap()).unwrap();
        }
    }
}
