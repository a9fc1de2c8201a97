//! Writes the masks, planes and results of a block's games.

use super::{
    Buffers, Episode, Space,
    action_sets::load,
    block::{Block, Settings},
    observation::{MARKED, PIECE_PLANES, marked, piece_planes},
};
use crate::{
    board::{Color, Word},
    kernels::{
        Instructions,
        spread::{Pattern, Spread, SpreadWork, Spreader},
    },
};

/// Directions come in fours.
const DIRECTIONS_AT_ONCE: usize = 4;

/// Knows where each square goes in a mask and in a plane.
#[derive(Clone, Debug)]
pub(super) struct Encoder {
    pub(super) spreader: Spreader,
    /// By mover, the pattern of the actions that differ only in their square.
    actions: [Pattern; 2],
    /// By mover, the pattern of a plane.
    planes: [Pattern; 2],
}

impl Encoder {
    #[inline]
    pub(super) fn new(space: &Space) -> Encoder {
        let squares = space.movement().squares();
        Encoder {
            spreader: Spreader::new(Instructions::best()),
            actions: Color::ALL.map(|mover| {
                Pattern::new(space.square_count(), squares, |bit| {
                    space.number(mover, bit)
                })
            }),
            planes: Color::ALL.map(|mover| {
                Pattern::new(space.plane_len(), squares, |bit| space.cell(mover, bit))
            }),
        }
    }

    /// Writes all that a step gives, to the block's part of the buffers.
    #[inline]
    pub(super) fn write_step<T: Copy + From<bool>, E: From<Episode>>(
        &self,
        settings: &Settings,
        block: &Block,
        buffers: Buffers<'_, T, E>,
    ) {
        self.observe(settings, block, buffers.masks, buffers.planes);
        buffers.rewards.fill(0.0);
        buffers.episodes.fill_with(|| Episode::Running.into());
        for ending in &block.endings {
            buffers.rewards[ending.game] = ending.value.reward;
            buffers.episodes[ending.game] = ending.value.episode.into();
        }
    }

    /// Writes the block's masks and planes.
    #[inline(never)]
    pub(super) fn observe<T: Copy + From<bool>>(
        &self,
        settings: &Settings,
        block: &Block,
        masks: &mut [bool],
        planes: &mut [T],
    ) {
        self.spreader.run(Observing {
            encoder: self,
            settings,
            block,
            masks,
            planes,
        });
        let len = settings.space.observation_len();
        for partial in &block.partial_moves {
            let mover = block.games[partial.game].state.turn;
            let planes = &mut planes[partial.game * len..][..len];
            partial.value.write(&settings.space, mover, planes);
        }
    }
}

/// Writes every game's mask, and its planes as they are between two moves.
struct Observing<'a, T> {
    encoder: &'a Encoder,
    settings: &'a Settings,
    block: &'a Block,
    masks: &'a mut [bool],
    planes: &'a mut [T],
}

impl<T: Copy + From<bool>> SpreadWork for Observing<'_, T> {
    #[cfg_attr(optimized, inline(always))]
    fn run(mut self, spreader: impl Spread) {
        if self.settings.space.movement().is_wide() {
            self.write_masks::<u128>(spreader);
            self.write_planes::<u128>(spreader);
        } else {
            self.write_masks::<u64>(spreader);
            self.write_planes::<u64>(spreader);
        }
    }
}

impl<T: Copy + From<bool>> Observing<'_, T> {
    #[cfg_attr(optimized, inline(always))]
    fn write_masks<W: Word>(&mut self, spreader: impl Spread) {
        let space = &self.settings.space;
        let movement = *space.movement();
        let directions = movement.lines().jumps().len();
        let squares = space.square_count();
        let stop = usize::from(space.stop_action());
        let masks = self.masks.chunks_exact_mut(space.actions());
        let legal = self.block.legal.chunks_exact(self.settings.sets.words);
        for ((game, words), mask) in self.block.games.iter().zip(legal).zip(masks) {
            let pattern = &self.encoder.actions[game.state.turn as usize];
            for first in (0..directions).step_by(DIRECTIONS_AT_ONCE) {
                let mut sets = [W::NONE; DIRECTIONS_AT_ONCE];
                for (offset, set) in sets.iter_mut().enumerate() {
                    *set = load(words, first + offset);
                }
                spreader.spread(pattern, sets, &mut mask[first * squares..]);
            }
            if !movement.forces_captures() {
                mask[stop] = load::<W>(words, directions).any();
            }
            if movement.has_huffing() {
                let huffs = load::<W>(words, directions + 1);
                spreader.spread(pattern, [huffs], &mut mask[stop + 1..]);
            }
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn write_planes<W: Word>(&mut self, spreader: impl Spread) {
        let space = &self.settings.space;
        let movement = *space.movement();
        let len = space.plane_len();
        let planes = self.planes.chunks_exact_mut(space.observation_len());
        for (game, planes) in self.block.games.iter().zip(planes) {
            let state = &game.state;
            let pattern = &self.encoder.planes[state.turn as usize];
            spreader.spread(pattern, piece_planes::<W>(state.board()), planes);
            planes[PIECE_PLANES * len..MARKED * len].fill(false.into());
            if movement.remembers() {
                let marks = marked::<W>(&movement, state);
                spreader.spread(pattern, [marks], &mut planes[MARKED * len..]);
            }
        }
    }
}
