//! Shares a search's descents among the questions that are open.

use super::node::Aim;

/// How many descents each of `N` questions is owed.
pub(super) struct Shares<const N: usize>([f32; N]);

impl<const N: usize> Shares<N> {
    pub fn new() -> Self {
        Shares([0.0; N])
    }

    /// The aim of the next descent. Over many descents, each question gets a share in proportion to its weight.
    /// Some weight must be above zero.
    pub fn next_aim(&mut self, needs: &[(Aim, f32); N]) -> Aim {
        let (owed, total) = (&mut self.0, needs.iter().map(|(_, weight)| weight).sum::<f32>());
        owed.iter_mut().zip(needs).for_each(|(owed, (_, weight))| *owed += weight / total);
        let most = (0..N).max_by(|&a, &b| owed[a].total_cmp(&owed[b])).unwrap_or(0);
        owed[most] -= 1.0;
        needs[most].0
    }
}
