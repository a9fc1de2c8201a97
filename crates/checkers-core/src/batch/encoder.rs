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
        let ranks = usize::from(space.movement().ranks);
        Encoder {
            spreader: Spreader::new(Instructions::best()),
            actions: Color::ALL.map(|mover| {
                Pattern::new(space.square_count(), ranks, squares, |bit| {
                    space.number(mover, bit)
                })
            }),
            planes: Color::ALL.map(|mover| {
                Pattern::new(space.plane_len(), ranks, squares, |bit| {
                    space.cell(mover, bit)
                })
            }),
        }
    }

    /// Writes all that a step gives, to the block's part of the buffers.
    #[inline]
    pub(super) fn write_step<T: Copy + From<bool>, E: From<Episode>>(
        &self,
        settings: &Settings,
        block: &Block,
        buffers: &mut Buffers<'_, T, E>,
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
            let mover = block.games[partial.game].position.state.turn;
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

/// The sizes that decide the loops over one game's mask and planes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Sizes {
    directions: usize,
    squares: usize,
    plane_len: usize,
    /// Whether there are actions that do not land, or a plane of marked pieces.
    has_extras: bool,
}

impl Sizes {
    const EIGHT_BY_EIGHT: Sizes = Sizes::usual(8);
    const TEN_BY_TEN: Sizes = Sizes::usual(10);

    /// Those of a diagonal game with forced captures, on a square board.
    const fn usual(side: usize) -> Sizes {
        Sizes {
            directions: DIRECTIONS_AT_ONCE,
            squares: side * side / 2,
            plane_len: side * side,
            has_extras: false,
        }
    }

    #[inline]
    fn of(space: &Space) -> Sizes {
        let movement = space.movement();
        Sizes {
            directions: movement.lines().jumps().len(),
            squares: space.square_count(),
            plane_len: space.plane_len(),
            has_extras: !movement.forces_captures() || movement.remembers(),
        }
    }
}

impl<T: Copy + From<bool>> SpreadWork for Observing<'_, T> {
    #[cfg_attr(optimized, inline(always))]
    fn run(self, spreader: impl Spread) {
        // With constant sizes the loops unroll and lose their bounds checks, so the two usual
        // boards have their own copies.
        let space = &self.settings.space;
        match Sizes::of(space) {
            sizes if space.movement().is_wide() => self.write::<u128>(sizes, spreader),
            Sizes::EIGHT_BY_EIGHT => self.write::<u64>(Sizes::EIGHT_BY_EIGHT, spreader),
            Sizes::TEN_BY_TEN => self.write::<u64>(Sizes::TEN_BY_TEN, spreader),
            sizes => self.write::<u64>(sizes, spreader),
        }
    }
}

impl<T: Copy + From<bool>> Observing<'_, T> {
    #[cfg_attr(optimized, inline(always))]
    fn write<W: Word>(self, sizes: Sizes, spreader: impl Spread) {
        let Sizes {
            directions,
            squares,
            plane_len,
            ..
        } = sizes;
        let space = &self.settings.space;
        let movement = *space.movement();
        let stop = directions * squares;
        let mut masks = self.masks.chunks_exact_mut(space.actions());
        let mut planes = self.planes.chunks_exact_mut(space.observation_len());
        let mut legal = self.block.legal.chunks_exact(self.settings.sets.words);
        for game in &self.block.games {
            let (Some(words), Some(mask), Some(planes)) =
                (legal.next(), masks.next(), planes.next())
            else {
                return;
            };
            let state = &game.position.state;
            let of_actions = &self.encoder.actions[state.turn as usize];
            let of_planes = &self.encoder.planes[state.turn as usize];
            for first in (0..directions).step_by(DIRECTIONS_AT_ONCE) {
                let mut sets = [W::NONE; DIRECTIONS_AT_ONCE];
                for (offset, set) in sets.iter_mut().enumerate() {
                    *set = load(words, first + offset);
                }
                spreader.spread(of_actions, squares, sets, &mut mask[first * squares..]);
            }
            spreader.spread(
                of_planes,
                plane_len,
                piece_planes::<W>(state.board()),
                planes,
            );
            planes[PIECE_PLANES * plane_len..MARKED * plane_len].fill(false.into());

            if !sizes.has_extras {
                continue;
            }
            if !movement.forces_captures() {
                mask[stop] = load::<W>(words, directions).any();
            }
            if movement.has_huffing() {
                let huffs = load::<W>(words, directions + 1);
                spreader.spread(of_actions, squares, [huffs], &mut mask[stop + 1..]);
            }
            if movement.remembers() {
                let marks = marked::<W>(&movement, state);
                spreader.spread(
                    of_planes,
                    plane_len,
                    [marks],
                    &mut planes[MARKED * plane_len..],
                );
            }
        }
    }
}
