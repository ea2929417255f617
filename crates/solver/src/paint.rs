//! Copies a panel out of a solved table, into the canvases that the coder works on.

use crate::job::Solved;
use crate::kernel::{Kernel, Places};
use crate::plane::BYTE_ORDER;
use merels_tables::internal::{Canvas, Panel, SQUARES};

/// Fills in each position's mark for a loss, a draw or a win.
#[inline(always)]
pub fn paint_values<const W: usize>(
    kernel: Kernel,
    solved: &Solved,
    panel: &Panel,
    marks: [u8; 3],
    canvas: &mut Canvas<W>,
) {
    let (squares, layout) = (&*SQUARES, &solved.wins.layout);
    let middle = squares.entry(panel.middle);
    let start = layout.starts[squares.orbit_index(middle)];
    // A row of the panel is one byte of each tile in a row of tiles. A column is one bit of one of those bytes.
    let (mut offsets, mut bits) = ([0; W], [0u8; W]);
    for ((offset, bit), column) in offsets.iter_mut().zip(&mut bits).zip(panel.columns) {
        let inner = squares.entry(column.square);
        (*offset, *bit) = (8 * u16::from(inner.orbit), 1 << inner.image);
    }
    let places = Places::new(&offsets, panel.columns.len());
    // Hidden from the compiler, which would otherwise choose among them in 32 bits.
    let [loss, draw, win] = marks.map(std::hint::black_box);
    let (wins, losses) = (solved.wins.bytes(), solved.losses.bytes());
    for (line, row) in canvas.iter_mut().zip(panel.rows) {
        let outer = squares.entry(row.square);
        let first =
            8 * (start + layout.row(middle.class, outer.class, outer.orbit)) + (usize::from(outer.image) ^ BYTE_ORDER);
        let (wins, losses) = (kernel.pick(&wins[first..], &places), kernel.pick(&losses[first..], &places));
        for at in 0..W {
            let unless_won = if losses[at] & bits[at] != 0 { loss } else { draw };
            line[at] = if wins[at] & bits[at] != 0 { win } else { unless_won };
        }
    }
}

/// Fills in each position's distance.
#[inline(always)]
pub fn paint_distances<const W: usize>(solved: &Solved, distances: &[u8], panel: &Panel, canvas: &mut Canvas<W>) {
    let (squares, layout) = (&*SQUARES, &solved.wins.layout);
    let middle = squares.entry(panel.middle);
    let start = layout.half_starts[squares.orbit_index(middle)];
    let mut columns = [0u16; W];
    for (offset, column) in columns.iter_mut().zip(panel.columns) {
        let inner = squares.entry(column.square);
        *offset = 64 * u16::from(inner.orbit) + u16::from(inner.image);
    }
    for (line, row) in canvas.iter_mut().zip(panel.rows) {
        let outer = squares.entry(row.square);
        let first = 64 * (start + layout.row(middle.class, outer.class, outer.orbit)) + 8 * usize::from(outer.image);
        let distances = &distances[first..];
        // Four at a time, which is faster. The columns past the panel's repeat the row's first byte.
        for (four, columns) in
            line.as_chunks_mut::<4>().0.iter_mut().zip(&columns.as_chunks::<4>().0[..panel.columns.len().div_ceil(4)])
        {
            for (distance, &column) in four.iter_mut().zip(columns) {
                *distance = distances[usize::from(column)];
            }
        }
    }
}
