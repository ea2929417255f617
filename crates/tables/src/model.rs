//! Codes a symbol as the questions "is it 0?", "is it 1?" and so on. The logit of each answer is a sum of weights,
//! one for each of the symbol's contexts, which are fitted to the table and stored with it.

use crate::canvas::each_column;
use crate::coder::{Answer, Decoder, EVEN, YES, answer, encode};
use crate::panels::PARENTS;

use crate::weights::code_weights;

/// How many contexts a symbol has.
pub const CONTEXTS: usize = 8;
/// How many values a context can take.
pub const VALUES: usize = 1024;

/// The value of each context, below [`VALUES`].
pub type Contexts = [u16; CONTEXTS];

/// The contexts of a row's positions, laid out for vector code to fill in.
pub struct RowContexts<const W: usize>(pub [[u16; W]; CONTEXTS]);

impl<const W: usize> RowContexts<W> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        RowContexts([[0; W]; CONTEXTS])
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, column: usize, contexts: Contexts) {
        for (row, context) in self.0.iter_mut().zip(contexts) {
            row[column] = context;
        }
    }

    /// The contexts of one position.
    #[inline(always)]
    pub fn get(&self, column: usize) -> Contexts {
        let mut contexts = [0; CONTEXTS];
        for (context, row) in contexts.iter_mut().zip(&self.0) {
            *context = row[column];
        }
        contexts
    }
}

/// Whatever is done with symbols: writing, reading, or collecting them to fit a model.
pub trait Channel {
    /// Whether [`Channel::symbol`] returns the symbol that it is given.
    const KNOWS: bool;

    /// Passes one symbol. A reader ignores `known`.
    fn symbol(&mut self, contexts: &Contexts, known: u8) -> u8;

    /// Passes the symbols in some columns of a row, with a bit in `columns` for each. Only for a channel that knows.
    #[inline(always)]
    fn symbols<const W: usize>(&mut self, contexts: &RowContexts<W>, known: &[u8; W], columns: u128) {
        for at in each_column(columns) {
            self.symbol(&contexts.get(at), known[at]);
        }
    }

    /// For each rank, the byte of each column's parent. A channel may know a faster way.
    #[inline(always)]
    fn pick_parents<const W: usize>(&self, row: &[u8; W], parents: &[[u8; W]; PARENTS]) -> [[u8; W]; PARENTS] {
        parents.map(|columns| columns.map(|column| row[usize::from(column)]))
    }
}

/// Added to each weight in memory, so that two can be summed in one word with no borrow between them.
const BIAS: i16 = EVEN as i16 / CONTEXTS as i16;

/// A number for each of `N` questions, as little-endian bytes, so that two can be read as one word.
type Row<const N: usize> = [[u8; 2]; N];

/// Weights for symbols from 0 to `N`, which take `N` questions.
pub struct Model<const N: usize>(Box<[[Row<N>; VALUES]; CONTEXTS]>);

impl<const N: usize> Model<N> {
    /// A model from the weights for each value of each context in turn. Missing ones are 0.
    pub fn new(weights: impl IntoIterator<Item = [i8; N]>) -> Model<N> {
        let mut all = vec![[[BIAS.to_le_bytes(); N]; VALUES]; CONTEXTS];
        all.as_flattened_mut()
            .iter_mut()
            .zip(weights)
            .for_each(|(to, from)| *to = from.map(|weight| (i16::from(weight) + BIAS).to_le_bytes()));
        Model(all.into_boxed_slice().try_into().expect("there are as many tables as contexts"))
    }

    /// The weights, packed.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut answers = Vec::new();
        let rows = self.0.as_flattened().iter().map(|row| row.map(|weight| (i16::from_le_bytes(weight) - BIAS) as i8));
        code_weights(rows, |logit, yes| {
            answers.push(answer(logit, yes));
            yes
        });
        encode(&answers)
    }

    /// One question's weights for each value of each context in turn. Eight add up to an [`Answer`] of "no".
    pub fn weights(&self, question: usize) -> impl Iterator<Item = u8> {
        self.0.as_flattened().iter().map(move |row| row[question][0])
    }

    /// For each symbol, [`YES`] at the question that names it.
    const NAMED: [Row<N>; 32] = {
        let (mut rows, mut symbol) = ([[[0; 2]; N]; 32], 0);
        while symbol < N {
            rows[symbol][symbol] = YES.to_le_bytes();
            symbol += 1;
        }
        rows
    };

    /// Writes a symbol's answers, and returns how many they are. `room` must hold `N`, and all may be spoilt.
    #[inline(always)]
    pub fn answer(&self, contexts: &Contexts, symbol: u8, room: &mut [Answer]) -> usize {
        room[..N].copy_from_slice(&self.add_logits(contexts, &Self::NAMED[usize::from(symbol) % 32]));
        N.min(usize::from(symbol) + 1)
    }

    /// The memory that a model takes.
    pub const BYTES: usize = size_of::<[[Row<N>; VALUES]; CONTEXTS]>();

    /// Far more than [`Model::to_bytes`] gives.
    pub const LONGEST: usize = 4 * CONTEXTS * VALUES * N;

    /// Reads what [`Model::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Model<N> {
        let mut decoder = Decoder::new(bytes);
        Model::new(code_weights(std::iter::repeat_n([0; N], CONTEXTS * VALUES), |logit, _| decoder.get(logit)))
    }

    /// Each question's logit, plus [`EVEN`] and its number in `start`.
    #[inline(always)]
    fn add_logits(&self, contexts: &Contexts, start: &Row<N>) -> [u16; N] {
        let row = |context: usize| &self.0[context][contexts[context] as usize % VALUES];
        // Written out, since the compiler turns a loop over the contexts into vector code that picks single weights.
        let [a, b, c, d, e, f, g, h]: [_; CONTEXTS] = [row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)];
        let mut sums = [0; N];
        if N == 2 {
            let word = |row: &Row<N>| row.as_flattened().try_into().map_or(0, u32::from_le_bytes);
            let both = word(start) + word(a) + word(b) + word(c) + word(d) + word(e) + word(f) + word(g) + word(h);
            (sums[0], sums[1]) = (both as u16, (both >> 16) as u16);
        } else {
            for (question, sum) in sums.iter_mut().enumerate() {
                let of = |row: &Row<N>| u16::from_le_bytes(row[question]);
                *sum = of(start) + of(a) + of(b) + of(c) + of(d) + of(e) + of(f) + of(g) + of(h);
            }
        }
        sums
    }
}

/// Reads symbols.
pub struct Reader<'a, const N: usize>(pub &'a Model<N>, pub Decoder<'a>);

impl<const N: usize> Channel for Reader<'_, N> {
    const KNOWS: bool = false;

    #[inline(always)]
    fn symbol(&mut self, contexts: &Contexts, _: u8) -> u8 {
        let sums = self.0.add_logits(contexts, &[[0; 2]; N]);
        sums.into_iter().position(|sum| self.1.get(sum as i16 - EVEN as i16)).unwrap_or(N) as u8
    }
}
