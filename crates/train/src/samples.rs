//! Positions to learn from: those one move away from games between players who seldom err.
//!
//! The planes of a large game do not fit in memory. So all games advance together, table by table, and each table is
//! read from the disk only once.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use fastrand::Rng;
use merels_master::parts::{BoardCode, Class, Inputs, Networks, Subject};
use merels_rules::{Point, Position, Rules, Setup, Side};
use merels_tables::Value;

use crate::solution::{Solution, class};

/// One game in this many follows the network's taste, once there is a network. Such a game gives more samples than a
/// random one, and they are the tense positions that a search visits.
const GUIDED_ONE_IN: u32 = 4;
/// Good games seldom come down to a few pieces, so one in this many starts there.
const ENDING_ONE_IN: u32 = 8;
/// Many pieces do not always beat a few that fly, so one ending in this many sets seven or eight against three or four.
const LOPSIDED_ONE_IN: u32 = 4;
/// A random player makes any move at all once in this many turns, and a guided one more often.
const SLIP_ONE_IN: u32 = 20;
const GUIDED_SLIP_ONE_IN: u32 = 5;
/// The first turns are all slips, so that a game which is won from the start has level positions too.
const CARELESS_TURNS: u32 = 2;
/// The successors that a random player's turn yields at least. It yields more where good moves are rare.
const LEAST_SUCCESSORS: usize = 4;
/// A game is dropped after this many turns without a placement or removal.
const PATIENCE: u32 = 16;
/// Where the player who leads by so many pieces also wins, there is little to learn. Such a game is soon dropped.
const ROUT: i32 = 2;
/// The chance of that at each turn. It is greater in a table without planes, where probes are slow.
const ROUT_DROPPED: f32 = 0.2;
const SLOW_ROUT_DROPPED: f32 = 0.75;
/// The first turns have so few positions that one in sixteen teaches them all.
const FIRST_TURNS: u32 = 7;
/// Drawing mostly waits for the disk, so it takes this many threads on any machine.
const THREADS: u64 = 4;
/// The games that each thread plays first, to see how many samples a game gives.
const TRIAL_GAMES: usize = 100;

/// A position and what is to be learnt of it.
#[derive(Clone, Copy)]
#[repr(Rust, packed)]
pub struct Sample {
    pub key: BoardCode,
    pub class: Class,
    /// Under `endless`; 0 if there is none.
    pub distance: u8,
}

/// A position and its value under `endless`.
type Valued = (Position, Value);

/// A game under way.
#[derive(Clone, Copy)]
struct Line {
    now: Valued,
    /// How much noise is added to the network's taste; `None` for random players.
    temperature: Option<f32>,
    /// The turns left, if this only shows how a blunder is punished.
    aside: Option<u8>,
}

/// How far a game has come. No turn lowers it, and all positions of a stage lie in a few tables.
fn stage(position: &Position) -> (u32, Reverse<u32>) {
    (position.placed(), Reverse(position.total(Side::White) + position.total(Side::Black)))
}

fn all_placed(position: &Position) -> bool {
    position.hand(Side::White) + position.hand(Side::Black) == 0
}

/// Whether Master would ask a network about this position.
fn needs_network(position: &Position) -> bool {
    position.outcome(Rules::ENDLESS).is_none() && !BoardCode::of(position).is_ending()
}

struct Sampler<'a> {
    solution: &'a Solution,
    network: usize,
    guide: Option<&'a Networks>,
    random: Rng,
    stacks: Vec<Vec<Sample>>,
}

/// About `count` shuffled samples for one network, by stack.
pub fn draw(
    solution: &Solution,
    network: usize,
    count: usize,
    guide: Option<&Networks>,
    seed: u64,
) -> Vec<Vec<Sample>> {
    let no_samples = || vec![Vec::new(); solution.subject.stacks()[network]];
    let draw_share = |thread: u64| {
        let mut sampler =
            Sampler { solution, network, guide, random: Rng::with_seed(seed + thread), stacks: no_samples() };
        sampler.play(TRIAL_GAMES);
        let from_trial: usize = sampler.stacks.iter().map(Vec::len).sum();
        sampler.play(TRIAL_GAMES * (count / THREADS as usize).saturating_sub(from_trial) / from_trial.max(1));
        sampler.stacks
    };
    let mut stacks = no_samples();
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS).map(|thread| scope.spawn(move || draw_share(thread))).collect();
        for share in threads.into_iter().map(|thread| thread.join().expect("drawing does not panic")) {
            stacks.iter_mut().zip(share).for_each(|(all, some)| all.extend(some));
        }
    });
    let mut random = Rng::with_seed(seed);
    stacks.iter_mut().for_each(|samples| random.shuffle(samples));
    stacks
}

impl Sampler<'_> {
    fn play(&mut self, games: usize) {
        let mut waiting: BTreeMap<_, Vec<Line>> = BTreeMap::new();
        let mut lines: Vec<Line> = (0..games).filter_map(|_| self.new_line()).collect();
        loop {
            lines.into_iter().for_each(|line| waiting.entry(stage(&line.now.0)).or_default().push(line));
            let Some((_, earliest)) = waiting.pop_first() else { break };
            lines = earliest.into_iter().flat_map(|line| self.advance(line)).flatten().collect();
        }
    }

    fn new_line(&mut self) -> Option<Line> {
        let is_ending = self.random.u32(..ENDING_ONE_IN) == 0;
        let start = if is_ending { self.random_ending()? } else { self.solution.subject.variant().start() };
        let is_guided = self.guide.is_some() && self.random.u32(..GUIDED_ONE_IN) == 0;
        let temperature = is_guided.then(|| 0.4 + 2.5 * self.random.f32());
        let line = Line { now: (start, self.solution.endless.value(&start)), temperature, aside: None };
        self.goes_on(&line).then_some(line)
    }

    fn random_ending(&mut self) -> Option<Position> {
        let is_lopsided = self.random.u32(..LOPSIDED_ONE_IN) == 0;
        let [white, black] = if is_lopsided { [7..=8, 3..=4] } else { [3..=6, 3..=6] }.map(|it| self.random.usize(it));
        let mut points: Vec<Point> = Point::all().collect();
        self.random.shuffle(&mut points);
        let pieces = [&points[..white], &points[white..][..black]].map(|points| points.iter().copied().collect());
        let side = Side::BOTH[self.random.usize(..2)];
        Setup { pieces, hands: [0, 0], side, quiet: 0 }.check_as(self.solution.subject.variant()).ok()
    }

    /// Plays a turn, and returns the lines that go on from it.
    fn advance(&mut self, line: Line) -> [Option<Line>; 2] {
        let (next, blunder) = self.turn(line);
        let next = Line { now: next, aside: line.aside.map(|turns| turns - 1), ..line };
        // A search must also know how a blunder is punished, so follow some for a turn or three.
        let followed = blunder.filter(|it| line.aside.is_none() && self.wants(it.0.placed() + 1));
        let followed = followed.filter(|_| self.random.u32(..3) == 0);
        let aside = followed.map(|now| Line { now, aside: Some(self.random.u8(1..=3)), ..line });
        [Some(next), aside].map(|line| line.filter(|line| self.goes_on(line)))
    }

    fn goes_on(&mut self, &Line { now: (position, value), aside, .. }: &Line) -> bool {
        let lead = position.total(position.side()) as i32 - position.total(!position.side()) as i32;
        let is_rout = lead >= ROUT && value == Value::Win || lead <= -ROUT && value == Value::Loss;
        let dropped = || if self.solution.endless.is_quick_at(&position) { ROUT_DROPPED } else { SLOW_ROUT_DROPPED };
        let is_past_placing = self.solution.subject == Subject::Nine && self.network == 0 && position.placed() >= 17;
        needs_network(&position)
            && position.quiet() < PATIENCE
            && aside != Some(0)
            && !is_past_placing
            && !(is_rout && self.random.f32() < dropped())
    }

    /// How little the network likes a move, give or take noise.
    fn dislike(&mut self, networks: &Networks, next: &Position, temperature: f32) -> i32 {
        if next.outcome(Rules::ENDLESS).is_some() {
            return i32::MIN;
        }
        let [loses, wins] = networks.judge(BoardCode::of(next)).endless.map(|odds| odds.max(-12.0));
        let noise = (-self.random.f32().max(1e-9).ln()).ln();
        (1000.0 * ((loses - wins) / 2.0 + temperature * noise)) as i32
    }

    /// Goes through the successors, at random or as the guide likes them, until one keeps the value. Returns that, or
    /// now and then the very first; and the first that throws the value away.
    fn turn(&mut self, Line { now: (position, value), temperature, .. }: Line) -> (Valued, Option<Valued>) {
        let mut moves = position.legal_moves(Rules::ENDLESS);
        let is_careless = position.placed() < CARELESS_TURNS;
        let guide = self.guide.zip(temperature).filter(|_| !is_careless);
        match guide {
            Some((networks, heat)) => moves.sort_by_cached_key(|&it| self.dislike(networks, &position.play(it), heat)),
            None => self.random.shuffle(&mut moves),
        }
        let slip_one_in = if guide.is_some() { GUIDED_SLIP_ONE_IN } else { SLIP_ONE_IN };
        let slips = is_careless || self.random.u32(..slip_one_in) == 0;
        let wanted = self.wants(position.placed() + 1);
        let (mut chosen, mut blunder) = (None, None);
        for (i, group) in moves.chunks(if wanted { LEAST_SUCCESSORS } else { 1 }).enumerate() {
            if chosen.is_some() && !(wanted && guide.is_some() && i < 2) {
                break;
            }
            // Probing a group before looking at any answer lets the cache misses overlap.
            let mut found = [(position, value); LEAST_SUCCESSORS];
            for (slot, &turn) in found.iter_mut().zip(group) {
                slot.0 = position.play(turn);
                slot.1 = self.solution.endless.value(&slot.0);
            }
            for &next in &found[..group.len()] {
                self.keep(next);
                chosen = chosen.or(Some(next).filter(|_| slips || -next.1 == value));
                blunder = blunder.or(Some(next).filter(|_| -next.1 != value));
            }
        }
        (chosen.expect("some move keeps the value"), blunder)
    }

    /// Whether the network learns from all positions with so many placements made.
    fn wants(&self, placed: u32) -> bool {
        match (self.solution.subject, self.network) {
            (Subject::Nine, 0) => (FIRST_TURNS..18).contains(&placed),
            (Subject::Nine, _) => placed >= 18,
            _ => placed >= FIRST_TURNS,
        }
    }

    fn keep(&mut self, (position, value): Valued) {
        let early = self.network == 0 && position.placed() < FIRST_TURNS && self.random.u32(..16) == 0;
        if (early || self.wants(position.placed())) && needs_network(&position) {
            let sample = self.labelled(&position.with_quiet(0), value);
            self.stacks[Inputs::of(sample.key).stack].push(sample);
        }
    }

    /// Without the planes of `ranked`, a win counts as one there unless its own distance is already too long.
    fn labelled(&self, position: &Position, value: Value) -> Sample {
        let Solution { endless, ranked, .. } = self.solution;
        let has_distance = value != Value::Draw && all_placed(position);
        let distance = if has_distance { endless.probe(position).distance.unwrap_or(0) } else { 0 };
        let holds = || match ranked {
            Some(ranked) if ranked.is_quick() => ranked.value(position) == value,
            _ => Some(distance) <= Rules::RANKED.quiet_limit(),
        };
        Sample { key: BoardCode::of(position), class: class(value, holds), distance: distance as u8 }
    }
}
