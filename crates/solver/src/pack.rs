//! Packs a solved table into its files.

use crate::SolveError;
use crate::fit::fit;
use crate::job::Solved;
use crate::kernel::{FirstWeights, Kernel, LANES};
use crate::paint::{paint_distances, paint_values};
use crate::symbols::Symbols;
use crate::tally::count_orbits;
use crate::work::write_atomically;
use merels_tables::internal::{
    Answer, Canvas, DISTANCE_QUESTIONS, Kind, Manifest, Model, NARROW, Panel, Panels, VALUE_QUESTIONS, WIDE,
    code_distances, code_values, join_stretches, write_table,
};
use merels_tables::{Summary, Value};
use rayon::prelude::*;
use std::io::{self, Write};
use std::path::Path;

/// A model is fitted to one stretch in this many, and to stretches of about [`FEWEST_SAMPLES`] positions at least.
const SAMPLED: u32 = 64;
const FEWEST_SAMPLES: u64 = 194_400;

/// One file of one table.
struct Packer<'a> {
    kernel: Kernel,
    folder: Manifest,
    solved: &'a Solved,
    /// The number that stands for a loss, a draw and a win.
    marks: [u8; 3],
    /// Empty when values are packed.
    distances: &'a [u8],
    panels: &'a Panels,
}

/// The blocks that are coded together, so that a kernel finds stretches of like length to code side by side.
const BATCH: u32 = 16;

impl Packer<'_> {
    /// Room for the symbols of any stretch. Its last panel may start at its very end, and a long distance takes four.
    fn most_symbols(&self) -> usize {
        2 * 4 * self.panels.stretch_len() as usize
    }

    /// Lists the symbols of a stretch's panels, of the kind that takes `N` questions.
    fn list<const N: usize>(&self, panels: &[(u64, Panel)], symbols: &mut Symbols) {
        if self.folder.version.panel_side() >= NARROW {
            self.list_on::<N, WIDE>(panels, symbols);
        } else if self.kernel.has_longest_vectors() {
            self.list_on::<N, LANES>(panels, symbols);
        } else {
            self.list_on::<N, NARROW>(panels, symbols);
        }
    }

    /// The same, on canvases with rows of `W`.
    fn list_on<const N: usize, const W: usize>(&self, panels: &[(u64, Panel)], symbols: &mut Symbols) {
        let (id, rules) = (self.solved.id, self.folder.rules);
        self.kernel.run(
            #[inline(always)]
            |kernel| {
                let mut lister = symbols.start(kernel);
                let (mut values, mut distances): (Canvas<W>, Canvas<W>) = ([[0; W]; W], [[0; W]; W]);
                for (_, panel) in panels {
                    paint_values(kernel, self.solved, panel, self.marks, &mut values);
                    if N == DISTANCE_QUESTIONS {
                        paint_distances(self.solved, self.distances, panel, &mut distances);
                        code_distances(&mut lister, id, rules, panel, &values, &mut distances);
                    } else {
                        code_values(&mut lister, id, rules, panel, &mut values);
                    }
                }
            },
        );
    }

    /// A model fitted to stretches that are evenly spread.
    fn model<const N: usize>(&self) -> io::Result<Model<N>> {
        let stretches = self.panels.stretches();
        let fewest = (FEWEST_SAMPLES / self.panels.stretch_len()) as u32;
        let count = u64::from((stretches / SAMPLED).max(fewest).min(stretches));
        let sample = |symbols: &mut Symbols, index: u64| {
            let stretch = ((2 * index + 1) * u64::from(stretches) / (2 * count)) as u32;
            self.list::<N>(&self.panels.stretch(stretch), symbols);
            symbols.samples()
        };
        let samples = (0..count).into_par_iter().map_init(|| Symbols::with_room(self.most_symbols()), sample);
        fit(samples.collect(), stretches as f32 / count as f32)
    }

    /// The model and the blocks, of the kind that takes `N` questions.
    fn pack<const N: usize>(&self) -> io::Result<(Vec<u8>, Vec<Vec<u8>>)> {
        let model = self.model::<N>()?;
        let first_weights = FirstWeights::of(&model);
        let (stretches, in_a_block) = (self.panels.stretches(), self.folder.version.stretches_in_a_block());
        let code_batch = |(symbols, room): &mut (Symbols, Vec<Answer>), batch: u32| {
            let own = batch * BATCH * in_a_block..stretches.min((batch + 1) * BATCH * in_a_block);
            let panels = self.panels.in_stretches(own.clone());
            let start =
                |stretch| panels.partition_point(|(at, _)| *at < u64::from(stretch) * self.panels.stretch_len());
            let answers = |stretch| {
                self.list::<N>(&panels[start(stretch)..start(stretch + 1)], symbols);
                let len = self.kernel.run(
                    #[inline(always)]
                    |kernel| kernel.answer((&model, &first_weights), symbols, room),
                );
                room[..len].to_vec()
            };
            let coded = self.kernel.encode(&own.map(answers).collect::<Vec<_>>());
            coded.chunks(in_a_block as usize).map(join_stretches).collect::<Vec<_>>()
        };
        let scratch = || (Symbols::with_room(self.most_symbols()), vec![0; N * (self.most_symbols() + LANES)]);
        let batches = (0..stretches.div_ceil(BATCH * in_a_block)).into_par_iter().with_max_len(8);
        Ok((model.to_bytes(), batches.map_init(scratch, code_batch).flatten_iter().collect()))
    }
}

fn summary(kernel: Kernel, solved: &Solved) -> Summary {
    let layout = &solved.wins.layout;
    let all: u64 = layout.middles().into_par_iter().map(|middle| count_orbits(kernel, layout, middle, None)).sum();
    let (wins, losses) = (solved.wins.count(kernel), solved.losses.count(kernel));
    let longest = solved.longest.map(|(distance, board)| (distance, solved.id.position(board)));
    Summary { wins, losses, draws: all - wins - losses, longest }
}

/// Writes the table's files into `dir`.
pub fn pack(kernel: Kernel, folder: Manifest, solved: &Solved, dir: &Path) -> Result<(), SolveError> {
    let (id, summary) = (solved.id, summary(kernel, solved));
    let panels = &folder.panels(id);
    let order = summary.by_frequency();
    let marks = Value::ALL.map(|value| order.iter().take_while(|&&other| other != value).count() as u8);
    let packer = |marks, distances| Packer { kernel, folder, solved, marks, distances, panels };
    Kind::of(id).par_iter().try_for_each(|&kind| {
        let (model, blocks) = match kind {
            Kind::Values if !id.stores_values() => Default::default(),
            Kind::Values => packer(marks, &[]).pack::<VALUE_QUESTIONS>()?,
            Kind::Distances => {
                let distances = solved.distances.as_ref().map_or(&[][..], |distances| &distances.0);
                packer(Value::ALL.map(|value| value as u8), distances).pack::<DISTANCE_QUESTIONS>()?
            }
        };
        let bytes = write_table(kind, id, folder, &summary, &model, &blocks);
        // No sync: a resumed run checks every checksum, and makes a torn file again.
        write_atomically(&dir.join(kind.file(id)), |file| file.write_all(&bytes))
    })
}
