//! Training: which samples to show, how fast to learn, and how to carry on after a stop.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use merels_master::parts::{Inputs, Networks, Subject};

use crate::model::{Model, as_vector, gradient};
use crate::samples::Sample;

/// The samples of one stack that make one step of its layers.
const BATCH: usize = 512;
/// The least priority, out of 255: how often even a sample that the network finds trivial is shown again.
const FLOOR: f32 = 8.0;
/// A gradient this large earns the top priority, and a smaller one is applied only now and then.
const TELLING: f32 = 0.15;
/// The rates at the start: a half of those that did best in runs of 12 million samples, as longer runs want less.
const ROW_RATE: f32 = 5e-5;
const STACK_RATE: f32 = 1.5e-3;
/// The samples between two saves.
const STRETCH: u64 = 20_000_000;

/// What a network and its file are called.
pub fn name(subject: Subject, network: usize) -> &'static str {
    if subject == Subject::Nine { ["placing", "moving"][network] } else { subject.variant().name() }
}

/// A network in training, and its file.
pub struct Student {
    pub model: Model,
    /// The samples shown so far.
    pub shown: u64,
    file: PathBuf,
}

impl Student {
    /// Carries on from the file in `folder`, or starts afresh if there is none.
    pub fn open(folder: &Path, subject: Subject, network: usize) -> Result<Student> {
        let file = folder.join(name(subject, network)).with_extension("weights");
        let (mut model, mut shown) = (Model::new(subject, network), [0; 8]);
        match fs::read(&file) {
            Ok(bytes) => {
                let mut parts = model.bytes();
                parts.push(&mut shown);
                let size: usize = parts.iter().map(|part| part.len()).sum();
                ensure!(bytes.len() == size, "{} holds a network of another shape", file.display());
                parts.into_iter().flatten().zip(bytes).for_each(|(to, byte)| *to = byte);
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error).with_context(|| format!("cannot read {}", file.display())),
        }
        Ok(Student { model, shown: u64::from_le_bytes(shown), file })
    }

    pub fn save(&mut self) -> Result<()> {
        let mut bytes = self.model.bytes().concat();
        bytes.extend(self.shown.to_le_bytes());
        replace(&self.file, &bytes)
    }

    /// Learns from a pool until `until` samples have been shown. The rate falls in a straight line to 0 at `total`.
    /// `so_far` are the rounded networks as they stand, unless nothing has been learnt yet.
    pub fn learn(&mut self, pool: Vec<Vec<Sample>>, so_far: Option<&Networks>, until: u64, total: u64) -> Result<()> {
        let mut random = Rng::with_seed(self.shown);
        let mut queues: Vec<_> = pool.into_iter().map(|samples| Queue::new(samples, so_far)).collect();
        while self.shown < until {
            let (end, mut tally) = (until.min(self.shown + STRETCH), Tally::default());
            while self.shown < end {
                // The stacks go through their samples at the same pace.
                let next = queues.iter_mut().enumerate().filter(|(_, queue)| !queue.samples.is_empty());
                let (stack, queue) =
                    next.min_by(|a, b| a.1.laps.total_cmp(&b.1.laps)).context("there are no samples")?;
                let pace = (1.0 - self.shown as f64 / total as f64) as f32;
                queue.teach(&mut self.model, ROW_RATE * pace, &mut random, &mut tally);
                self.model.step(stack, STACK_RATE * pace);
                self.shown += BATCH as u64;
            }
            self.save()?;
            eprintln!(
                "{} of {} million shown, lap {:.1}: {:.2}% of values misjudged",
                self.shown / 1_000_000,
                total / 1_000_000,
                queues[0].laps,
                100.0 * tally.wrong / tally.weight,
            );
        }
        Ok(())
    }
}

/// A game's networks as they stand in `folder`, rounded to integers.
pub fn networks(folder: &Path, subject: Subject) -> Result<Networks> {
    let mut networks = Networks::zeros_for(subject);
    for (i, network) in networks.0[..subject.stacks().len()].iter_mut().enumerate() {
        Student::open(folder, subject, i)?.model.export(network);
    }
    Ok(networks)
}

/// Writes a file so that a stop half way leaves the old one.
pub fn replace(file: &Path, bytes: &[u8]) -> Result<()> {
    let draft = file.with_extension("new");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, file));
    written.with_context(|| format!("cannot write {}", file.display()))
}

#[derive(Default)]
struct Tally {
    weight: f64,
    wrong: f64,
}

/// One stack's samples, gone through in laps.
///
/// Most positions soon teach nothing, so time goes to those that the network still gets wrong. A sample that it
/// nearly knows may be shown on one lap in ten; when it is shown, it then counts ten times. Skipping it thus
/// saves time without changing what the network learns on average.
struct Queue {
    samples: Vec<Sample>,
    /// Each sample's chance of being shown, out of 255.
    priorities: Vec<u8>,
    next: usize,
    laps: f64,
}

/// The priority that a gradient of this size earns.
fn earned(error: f32) -> f32 {
    (255.0 * error / TELLING).max(FLOOR)
}

impl Queue {
    /// The rounded networks tell which samples are trivial, several times as fast as a first lap would.
    fn new(samples: Vec<Sample>, so_far: Option<&Networks>) -> Queue {
        let first_priority = |&sample: &Sample| match so_far {
            Some(networks) => earned(gradient(as_vector(networks.judge(sample.key)), sample).abs().reduce_add()) as u8,
            None => u8::MAX,
        };
        Queue { priorities: samples.iter().map(first_priority).collect(), samples, next: 0, laps: 0.0 }
    }

    fn teach(&mut self, model: &mut Model, rate: f32, random: &mut Rng, tally: &mut Tally) {
        /// No sample pulls harder, however long it has been passed over.
        const STRONGEST: f32 = 3.0;

        let (mut picks, mut count, mut passed) = ([0; BATCH + 8], 0, 0);
        while count < BATCH {
            for roll in random.u64(..).to_le_bytes() {
                picks[count] = self.next;
                count += usize::from(roll <= self.priorities[self.next]);
                self.next = if self.next + 1 == self.samples.len() { 0 } else { self.next + 1 };
            }
            passed += 8;
        }
        self.laps += f64::from(passed) / self.samples.len() as f64;
        let batch: [_; BATCH] =
            std::array::from_fn(|i| (self.samples[picks[i]], Inputs::of(self.samples[picks[i]].key)));
        for (n, (&i, (sample, inputs))) in picks.iter().zip(batch.iter().copied()).enumerate() {
            let pass = model.forward(inputs, &batch[(n + 1) % BATCH].1);
            let gradient = gradient(pass.outputs, sample);
            let error = gradient.abs().reduce_add();
            let priority = f32::from(self.priorities[i]);
            let weight = 255.0 / priority;
            self.priorities[i] = earned(error).max(priority / 6.0) as u8;

            let [win, loss, ..] = gradient.abs().to_array();
            tally.weight += f64::from(weight);
            tally.wrong += if win.max(loss) > 0.25 { f64::from(weight) } else { 0.0 };
            if weight * error > TELLING * random.f32() {
                model.backward(&pass, gradient * ((weight * error).clamp(TELLING, STRONGEST) / error), rate);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use merels_master::parts::{BoardCode, Class};
    use merels_rules::{Position, Rules};

    use super::*;

    /// Positions after 12 random turns, called won if the mover has more slides than the opponent.
    fn lesson(count: usize, seed: u64) -> Vec<Sample> {
        let mut random = Rng::with_seed(seed);
        let mut sample = || {
            let turn =
                |position: Position, _| position.play(random.choice(position.legal_moves(Rules::ENDLESS)).unwrap());
            let position = (0..12).fold(Position::START, turn);
            let slides = |pieces| position.board().slides(pieces, position.empty());
            let won = slides(position.mover()) > slides(position.opponent());
            Sample { key: BoardCode::of(&position), class: if won { Class::Win } else { Class::Draw }, distance: 0 }
        };
        (0..count).map(|_| sample()).collect()
    }

    #[test]
    fn a_network_learns_a_rule_and_keeps_it_when_saved_and_rounded() {
        let folder = tempfile::tempdir().unwrap();
        let samples = lesson(50_000, 1);
        let mut pool = vec![Vec::new(); Subject::Nine.stacks()[0]];
        let stack = Inputs::of(samples[0].key).stack;
        pool[stack] = samples;
        Student::open(folder.path(), Subject::Nine, 0).unwrap().learn(pool, None, 256_000, 256_000).unwrap();

        let (student, networks) =
            (Student::open(folder.path(), Subject::Nine, 0).unwrap(), networks(folder.path(), Subject::Nine).unwrap());
        assert_eq!(student.shown, 256_000);
        let (mut wrong, mut drift, mut size) = (0, 0.0, 0.0);
        for sample in lesson(1000, 2) {
            let (rounded, inputs) = (networks.judge(sample.key).endless[0], Inputs::of(sample.key));
            let unrounded = student.model.forward(inputs, &inputs).outputs.to_array()[0];
            wrong += u32::from((rounded > 0.0) != (sample.class == Class::Win));
            drift += (rounded - unrounded).abs();
            size += unrounded.abs();
        }
        assert!(wrong < 50, "{wrong} of 1000 are wrong");
        assert!(drift < 0.03 * size, "rounding moves the log-odds by {drift} in {size}");
    }
}
