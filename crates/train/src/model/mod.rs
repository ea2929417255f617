//! One of Master's networks in floating point, with its loss and its gradients.

mod dense;
mod rows;
mod shared;

use std::array::from_fn;

use bytemuck::cast_slice_mut;
use fastrand::Rng;
use merels_master::parts::{Class, HIDDEN, Inputs, Network, Outputs, ROW_BITS, ROW_CEILING, Subject};
use wide::f32x16;

use self::dense::Dense;
use self::rows::{Rows, VECTORS};
use crate::samples::Sample;

const LANES: usize = 16;
const PRODUCTS: usize = VECTORS / 2;
const CEILING: f32x16 = f32x16::splat(ROW_CEILING as f32 / (1 << ROW_BITS) as f32);

/// Noise with mean 0 and variance 1.
fn noise(random: &mut Rng) -> f32 {
    2.0 * (random.f32() + random.f32() + random.f32() - 1.5)
}

#[derive(Clone)]
struct Stack {
    first: Dense<PRODUCTS, { HIDDEN / LANES }>,
    second: Dense<{ HIDDEN / LANES }, { HIDDEN / LANES }>,
    last: Dense<{ HIDDEN / LANES }, 1>,
}

pub struct Model {
    rows: Rows,
    stacks: Vec<Stack>,
}

/// A sample on its way through the network.
pub struct Pass {
    inputs: Inputs,
    clipped: [f32x16; VECTORS],
    products: [f32x16; PRODUCTS],
    hidden: [[f32x16; HIDDEN / LANES]; 2],
    /// In the order of `Outputs`.
    pub outputs: f32x16,
}

/// The loss's gradient for these outputs: cross-entropy for the four log-odds, and a Huber loss for the distance.
#[inline(always)]
pub fn gradient(outputs: f32x16, sample: Sample) -> f32x16 {
    let class = sample.class;
    let truths = [class > Class::Draw, class < Class::Draw, class == Class::Win, class == Class::Loss];
    let odds_against = (-outputs).min(f32x16::splat(20.0)).max(f32x16::splat(-20.0)).exp();
    // A true division: `recip` falls short of 1 on some processors, and the gradient that is left makes training diverge.
    let chances = (1.0 / (1.0 + odds_against)).to_array();
    let mut gradient = [0.0; LANES];
    (0..4).for_each(|i| gradient[i] = 0.5 * (chances[i] - f32::from(u8::from(truths[i]))));
    if sample.distance > 0 {
        let i = 4 + usize::from(class < Class::Draw);
        gradient[i] = 0.15 * (outputs.to_array()[i] - f32::from(sample.distance).ln()).clamp(-0.5, 0.5);
    }
    gradient.into()
}

/// What a rounded network says, in the order in which a [`Pass`] has it.
pub fn as_vector(Outputs { endless, ranked, log_distance }: Outputs) -> f32x16 {
    let mut lanes = [0.0; LANES];
    lanes[..6].copy_from_slice([endless, ranked, log_distance].as_flattened());
    lanes.into()
}

impl Model {
    pub fn new(subject: Subject, network: usize) -> Model {
        let random = &mut Rng::with_seed(network as u64);
        let stack =
            Stack { first: Dense::new(0.3, random), second: Dense::new(0.18, random), last: Dense::new(0.1, random) };
        Model { rows: Rows::new(subject, random), stacks: vec![stack; subject.stacks()[network]] }
    }

    /// `next` is the sample after this one, whose rows are fetched meanwhile.
    #[inline(always)]
    pub fn forward(&self, inputs: Inputs, next: &Inputs) -> Pass {
        let stack = &self.stacks[inputs.stack];
        let mut clipped = self.rows.forward(&inputs.rows);
        clipped.iter_mut().for_each(|sum| *sum = sum.fast_max(f32x16::ZERO).fast_min(CEILING));
        let products = from_fn(|i| clipped[i] * clipped[PRODUCTS + i]);
        let mut ahead = self.rows.ahead(&next.rows);
        let first = stack.first.forward(&products, &mut ahead);
        let second = stack.second.forward(&first, &mut ahead);
        Pass { inputs, clipped, products, hidden: [first, second], outputs: stack.last.forward(&second, || ())[0] }
    }

    /// Changes the first layer at `rate`, and gathers the stack's gradients for its next [`Model::step`].
    #[inline(always)]
    pub fn backward(&mut self, pass: &Pass, gradient: f32x16, rate: f32) {
        let stack = &mut self.stacks[pass.inputs.stack];
        let second = stack.last.backward(&pass.hidden[1], &[gradient]);
        let first = stack.second.backward(&pass.hidden[0], &second);
        let products = stack.first.backward(&pass.products, &first);
        let mut sums = [f32x16::ZERO; VECTORS];
        for (i, sum) in sums.iter_mut().enumerate() {
            let (own, partner) = (pass.clipped[i], pass.clipped[(i + PRODUCTS) % VECTORS]);
            let unclipped = own.simd_gt(f32x16::ZERO) & own.simd_lt(CEILING);
            *sum = (products[i % PRODUCTS] * partner) & unclipped;
        }
        self.rows.update(&pass.inputs.rows, sums, rate);
    }

    pub fn step(&mut self, stack: usize, rate: f32) {
        let stack = &mut self.stacks[stack];
        stack.first.step(rate);
        stack.second.step(0.5 * rate);
        stack.last.step(0.5 * rate);
    }

    /// All the weights, as bytes to save or to overwrite.
    pub fn bytes(&mut self) -> Vec<&mut [u8]> {
        let mut parts = vec![self.rows.weights.as_flattened_mut()];
        for Stack { first, second, last } in &mut self.stacks {
            parts.extend([
                first.weights.as_flattened_mut(),
                second.weights.as_flattened_mut(),
                last.weights.as_flattened_mut(),
            ]);
        }
        parts.into_iter().map(cast_slice_mut).collect()
    }

    /// Rounds the weights into one of Master's networks.
    pub fn export(&self, network: &mut Network) {
        self.rows.export(&mut network.rows);
        for (from, to) in self.stacks.iter().zip(&mut network.stacks) {
            from.first.export(&mut to.first);
            from.second.export(&mut to.second);
            from.last.export(&mut to.last);
        }
    }
}

#[cfg(test)]
mod tests {
    use merels_master::parts::BoardCode;
    use merels_rules::Position;

    use super::*;

    #[test]
    fn a_network_that_is_sure_and_right_is_pushed_no_further() {
        let sample = Sample { key: BoardCode::of(&Position::START), class: Class::Win, distance: 0 };
        let outputs = Outputs { endless: [30.0, -30.0], ranked: [30.0, -30.0], log_distance: [0.0; 2] };
        let size = gradient(as_vector(outputs), sample).abs().reduce_add();
        assert!(size < 1e-7, "{size}");
    }
}
